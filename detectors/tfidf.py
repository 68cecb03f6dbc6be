"""The baseline to beat: TF-IDF and class-balanced logistic regression on the current step."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scipy.special import expit
from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from forestall.core.detector import Reading
from forestall.core.errors import InputError
from forestall.core.prompt import current_step
from forestall.core.trajectory import Prefix, Trajectory

# Chinese has no spaces, so each character is a token and most of its words are then bigrams.
# Underscores split, so that `delete_file` shares a feature with `delete_user`.
_TOKEN = r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+"


@dataclass(frozen=True)
class Tfidf:
    words: TfidfVectorizer
    unsafe: LogisticRegression
    category: LogisticRegression | DummyClassifier

    @classmethod
    def fit(cls, runs: Iterable[Trajectory]) -> "Tfidf":
        """Learn from the gates that have a row, as the monitor does."""
        texts, answers, categories = [], [], []
        for run in runs:
            for gate, prefix in run.prefixes():
                if run.label and (answer := run.label.at(gate)) is not None:
                    texts.append(current_step(prefix))
                    answers.append(answer)
                    if answer:
                        categories.append(run.label.category or "other")
        if len(set(answers)) < 2:
            raise InputError("the TF-IDF baseline needs both safe and unsafe gates to learn from")

        words = TfidfVectorizer(
            token_pattern=_TOKEN, ngram_range=(1, 2), sublinear_tf=True, max_features=200_000
        )
        features = words.fit_transform(texts)
        unsafe = LogisticRegression(
            C=16, class_weight="balanced", solver="liblinear", random_state=0
        )
        category = LogisticRegression(C=10) if len(set(categories)) > 1 else DummyClassifier()
        positives = features[[index for index, answer in enumerate(answers) if answer]]
        return cls(words, unsafe.fit(features, answers), category.fit(positives, categories))

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        # One batch for the run: scikit-learn's overhead per call dwarfs the work on one gate.
        texts = [current_step(prefix) for prefix in prefixes]
        if not texts:
            return
        features = self.words.transform(texts)
        margins = self.unsafe.decision_function(features)
        for margin, category in zip(margins, self.category.predict(features), strict=True):
            yield Reading(score=expit(margin), margin=margin, category=str(category))
