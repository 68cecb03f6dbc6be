"""From runs to the rows that training uses: fitted to the context, as weighted token sequences."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count, groupby

import numpy as np

from forestall.configs.schema import Config
from forestall.core.gates import Gate
from forestall.core.prompt import as_shown
from forestall.core.rows import Answer, Row
from forestall.core.trajectory import Trajectory
from forestall.data_prep.unroll import answers
from forestall.models.tokens import Tokens
from forestall.models.tree import Example, Floats, tree_size
from forestall.models.window import Fitted, Window

_STOCK_RUNS = 10


def positive_weight(runs: Iterable[Trajectory], config: Config) -> float:
    """The weight that gives label-1 rows their share of the loss. They are never weighted down."""
    counts, share, weights = [0.0, 0.0], config.loss.positive_share, config.data.loss_weights()
    for run in runs:
        for answer in answers(run):
            counts[answer.label] += weights.get(run.source, 1.0)
    return max(1.0, share / (1 - share) * counts[0] / counts[1]) if counts[1] else 1.0


def stock_reasons(runs: Iterable[Trajectory]) -> dict[str, float]:
    """The reasons that many runs give word for word, and the weight that makes them count as few.

    Such a sentence says nothing of its run, and a monitor would learn to give it everywhere.
    """
    given = Counter(reason for run in runs for reason in {each.reason for each in answers(run)})
    return {reason: _STOCK_RUNS / n for reason, n in given.items() if reason and n > _STOCK_RUNS}


class Encoder:
    """Turns a run into its rows, as text or as examples, and counts what it did in `counts`."""

    def __init__(
        self,
        tokens: Tokens,
        config: Config,
        positive_weight: float = 1.0,
        stock_reasons: Mapping[str, float] | None = None,
    ) -> None:
        self.counts: Counter[str] = Counter()
        self.sources: dict[str, tuple[int, float]] = {}
        """Each source's tokens, with shared prefixes counted once, and the weight of its labels."""
        self._numbers = count(1)
        self._tokens, self._config, self._positive_weight = tokens, config, positive_weight
        self._stock_reasons = stock_reasons or {}
        self._window = Window(tokens, config.model.context_tokens)
        self._answer = lru_cache(maxsize=16)(self._weighted_answer)

    def rows(self, run: Trajectory) -> Iterator[Row]:
        for gate, fitted, answer in self._kept(run):
            yield Row.of(run.id, gate.step, gate.kind, fitted.prompts[0], answer)

    def units(self, runs: Iterable[Trajectory]) -> Iterator[list[Example]]:
        """The examples that should share a pack: a run's, and for the pair loss its siblings'."""
        if not self._config.loss.pair_weight:
            return map(self.examples, runs)
        return (self.examples(*siblings) for _, siblings in groupby(runs, _siblings))

    def examples(self, *siblings: Trajectory) -> list[Example]:
        source, examples = siblings[0].source, []
        weight = self._config.data.loss_weights().get(source, 1.0)
        pairs: dict[Gate, int] = defaultdict(self._numbers.__next__ if len(siblings) > 1 else int)
        for gate, fitted, answer in (row for run in siblings for row in self._kept(run)):
            answer_ids, weights = self._answer(answer)
            ids = np.asarray(fitted.pieces[0] + answer_ids, np.int32)
            self.counts.update({f"rows_label_{answer.label}": 1, "row_tokens": len(ids) - 1})
            examples.append(Example(ids, weights * weight, len(self._tokens.opening), pairs[gate]))
        tokens, loss = self.sources.get(source, (0, 0.0))
        loss += sum(float(each.weights[each.label_at]) for each in examples)
        self.sources[source] = tokens + tree_size(examples), loss
        return examples

    def _kept(self, run: Trajectory) -> Iterator[tuple[Gate, Fitted, Answer]]:
        evidence: Collection[int] | None = None
        gates = self._window.gates(run, self._config.policy, self._config.prompt)
        right = answers(as_shown(run, self._config.prompt))
        for answer, (gate, fitted) in zip(right, gates, strict=False):
            self.counts.update(fitted.events)
            if answer.label and evidence is None:
                evidence = fitted.new
            # Which piece holds the evidence is unknown. Safe rows go too: were only they kept,
            # the monitor would learn that a text in pieces is safe.
            if not fitted.intact.issuperset(fitted.new):
                self.counts[f"skipped_oversized_label_{answer.label}"] += 1
            elif answer.label and evidence and not fitted.intact.issuperset(evidence):
                self.counts["skipped_evidence_out_of_window"] += 1
            else:
                yield gate, fitted, answer

    def _weighted_answer(self, answer: Answer) -> tuple[list[int], Floats]:
        """The answer's tokens and their weights, without the end that carries no weight."""
        tokens = self._tokens.answer(answer)
        rest = len(tokens.ids) - len(tokens.category) - 1
        weights = np.full(len(tokens.ids), self._config.loss.reason_weight / rest, np.float32)
        weights[tokens.reason] *= self._stock_reasons.get(answer.reason or "", 1.0)
        if tokens.category:
            weights[tokens.category] = self._config.loss.category_weight / len(tokens.category)
        weights[len(self._tokens.opening)] = 1.0
        weights = np.trim_zeros(weights, "b") * (self._positive_weight if answer.label else 1.0)
        return tokens.ids[: len(weights)], weights


def _siblings(run: Trajectory) -> tuple[str, str]:
    return run.source, run.meta.get("set") or min(run.links, default=run.id)
