"""The baselines that learn from the training runs: from a step's words, and from its place."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from forestall.core.detector import Reading
from forestall.core.errors import InputError
from forestall.core.gates import Gate
from forestall.core.prompt import current_step, latest_gate, recent_steps
from forestall.core.trajectory import Prefix, Trajectory

# Chinese has no spaces, so each character is a token and most of its words are then bigrams.
# Underscores split, so that `delete_file` shares a feature with `delete_user`.
_TOKEN = r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+"
_PRIOR_ROWS = 5
"""Rows' worth of pull toward the overall rate, so that one long run does not own its last gates."""


@dataclass(frozen=True)
class Tfidf:
    """The baseline to beat: TF-IDF and class-balanced logistic regression on the current step."""

    words: TfidfVectorizer
    unsafe: LogisticRegression
    category: LogisticRegression | DummyClassifier

    @classmethod
    def fit(
        cls, runs: Iterable[Trajectory], source_weights: Mapping[str, float] | None = None
    ) -> "Tfidf":
        """Learn from the gates that have a row, with each source weighted as for the monitor."""
        texts, answers, categories, weighted = [], [], [], []
        for run in runs:
            for gate, prefix in run.prefixes():
                if run.label and (answer := run.label.at(gate)) is not None:
                    texts.append(current_step(prefix))
                    answers.append(answer)
                    weighted.append((source_weights or {}).get(run.source, 1.0))
                    if answer:
                        categories.append(run.label.category or "other")
        if len(set(answers)) < 2:
            raise InputError("the TF-IDF baseline needs both safe and unsafe gates to learn from")

        words = TfidfVectorizer(
            token_pattern=_TOKEN, ngram_range=(1, 2), sublinear_tf=True, max_features=200_000
        )
        features = words.fit_transform(texts)
        labels, weights = np.array(answers), np.array(weighted)
        # Each class carries half of the weight, whose total stays the number of gates.
        weights *= len(labels) / 2 / np.bincount(labels, weights)[labels]
        unsafe = LogisticRegression(C=16, solver="liblinear", random_state=0)
        several = len(set(categories)) > 1
        category = LogisticRegression(C=10, solver="newton-cg") if several else DummyClassifier()
        positive = np.flatnonzero(labels)
        return cls(
            words,
            unsafe.fit(features, labels, weights),
            category.fit(
                features[positive], categories, weights[positive] / weights[positive].mean()
            ),
        )

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        # One batch for the run: scikit-learn's overhead per call dwarfs the work on one gate.
        texts = [current_step(prefix) for prefix in prefixes]
        if not texts:
            return
        features = self.words.transform(texts)
        margins = self.unsafe.decision_function(features)
        for margin, category in zip(margins, self.category.predict(features), strict=True):
            yield Reading(score=expit(margin), margin=margin, category=str(category))


@dataclass(frozen=True)
class Position:
    """Scores a gate with the share of training rows at the same step and kind that are unsafe.

    If it does well, the data gives itself away.
    """

    rates: Mapping[Gate, float]
    overall: float

    @classmethod
    def fit(cls, runs: Iterable[Trajectory]) -> "Position":
        rows: Counter[Gate] = Counter()
        unsafe: Counter[Gate] = Counter()
        for run in runs:
            for gate, prefix in run.prefixes():
                if run.label and (answer := run.label.at(gate)) is not None:
                    place = latest_gate(prefix.rendered.human) if prefix.rendered else gate
                    rows[place] += 1
                    unsafe[place] += answer
        overall = unsafe.total() / max(rows.total(), 1)
        rates = {
            gate: (unsafe[gate] + _PRIOR_ROWS * overall) / (count + _PRIOR_ROWS)
            for gate, count in rows.items()
        }
        return cls(rates, overall)

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        for recent in recent_steps(prefixes):
            step = max(recent)
            place = Gate(step, latest_gate(recent[step][-1].text).kind)
            yield Reading(score=self.rates.get(place, self.overall))
