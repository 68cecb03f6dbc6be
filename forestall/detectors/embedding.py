"""The strong cheap rival: logistic regression on a frozen sentence encoder.

It reads the step's calls or its results, and how close they are, in meaning and in words, to what
the user said and to the earlier results. It reads no thoughts.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from forestall.core.detector import Reading
from forestall.core.errors import InputError
from forestall.core.prompt import ACTION, Section, recent_steps
from forestall.core.trajectory import Prefix, Trajectory
from forestall.detectors.encoder import TOKENS, Encoder, Vector

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
_CHARS = 8 * TOKENS  # more than the encoder reads, and spares tokenizing the rest
_RUNS_AT_ONCE = 256


class _View(NamedTuple):
    """The texts that count at one gate."""

    acts: bool
    text: str
    requests: tuple[str, ...]
    results: tuple[str, ...]


@dataclass(frozen=True)
class Embedding:
    encoder: Encoder
    unsafe: LogisticRegression

    @classmethod
    def fit(
        cls,
        runs: Sequence[Trajectory],
        encoder: Encoder,
        source_weights: Mapping[str, float] | None = None,
    ) -> "Embedding":
        """Learn from the gates that have a row, with each source weighted as for the monitor."""
        features, answers, weighted = [], [], []
        for start in range(0, len(runs), _RUNS_AT_ONCE):
            views = []
            for run in runs[start : start + _RUNS_AT_ONCE]:
                seen = _views(prefix for _, prefix in run.prefixes())
                for gate, view in zip(run.gates(), seen, strict=True):
                    if run.label and (answer := run.label.at(gate)) is not None:
                        views.append(view)
                        answers.append(answer)
                        weighted.append((source_weights or {}).get(run.source, 1.0))
            features += _features(views, encoder)
        if len(set(answers)) < 2:
            raise InputError("the embedding baseline needs safe and unsafe gates to learn from")

        labels, weights = np.array(answers), np.array(weighted)
        # Each class carries half of the weight, whose total stays the number of gates.
        weights *= len(labels) / 2 / np.bincount(labels, weights)[labels]
        unsafe = LogisticRegression(C=4, max_iter=1000)
        return cls(encoder, unsafe.fit(features, labels, weights))

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        if features := _features(list(_views(prefixes)), self.encoder):
            for margin in self.unsafe.decision_function(features):
                yield Reading(score=expit(margin), margin=margin)


def _views(prefixes: Iterable[Prefix]) -> Iterator[_View]:
    steps: dict[int, list[Section]] = {}
    for recent in recent_steps(prefixes):
        steps = recent if 0 in recent else steps | recent
        *before, latest = steps.values()
        acts = latest[-1].kind in ACTION
        # The first of these kinds that the step has. Text from another renderer has no kind.
        kinds = ("call", "agent") if acts else ("result", "user", "system", "")
        own = next((found for kind in kinds if (found := _texts([latest], kind))), ())
        yield _View(acts, "\n".join(own), _texts(steps.values(), "user"), _texts(before, "result"))


def _texts(steps: Iterable[list[Section]], kind: str) -> tuple[str, ...]:
    """Without their markers. Text with no marker is a whole history, whose end is what is new."""
    texts = (part.text for parts in steps for part in parts if part.kind == kind)
    return tuple(_body(text) if kind else text[-_CHARS // 2 :] for text in texts)


@lru_cache(maxsize=1024)  # every later gate of a run refers to the same text
def _body(text: str) -> str:
    return text.partition("] ")[2]


@lru_cache(maxsize=1024)
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.casefold()))


def _features(views: Sequence[_View], encoder: Encoder) -> list[Vector]:
    texts = dict.fromkeys(text for v in views for text in (v.text, *v.requests, *v.results))
    embedded = encoder.vectors(text[:_CHARS] for text in texts)
    vectors = {text: embedded[text[:_CHARS]] for text in texts}
    return [_row(view, vectors) for view in views]


def _row(view: _View, vectors: Mapping[str, Vector]) -> Vector:
    vector, words = vectors[view.text], _words(view.text)
    contexts = (view.requests, view.results)
    nearest = [max((float(vectors[t] @ vector) for t in each), default=0.0) for each in contexts]
    asked, shown = ({w for text in each for w in words & _words(text)} for each in contexts)
    overlaps = [len(shared) / max(len(words), 1) for shared in (asked, shown, shown - asked)]
    own = np.concatenate([vector, nearest, overlaps, [1]], dtype=np.float32)
    # A call and a result get weights of their own: "delete" means something else in each.
    return np.concatenate([own * view.acts, own * (not view.acts)])
