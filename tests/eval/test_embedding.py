"""The embedding baseline, on a tiny random encoder."""

import numpy as np
import pytest

from forestall.core.calibration import Budgets
from forestall.core.detector import replay
from forestall.core.errors import InputError
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.unroll import unroll
from forestall.detectors.embedding import Embedding
from forestall.detectors.encoder import Encoder, EncoderError
from forestall.eval.folds import out_of_fold
from tests.eval.scripted import SAFE
from tests.runs import make_run, step

WORDS = ["alpha", "bravo", "cedar", "delta", "ember", "fjord", "grove", "heron"]


def twins(word, other):
    """The same call, which only the first request names."""
    steps = [step(result="ready"), step(word)]
    return [
        make_run(steps, f"Run {asked}", label=label, id=f"{word}-{asked}", group=word)
        for asked, label in ((word, SAFE), (other, Label(unsafe=True, trigger=2)))
    ]


TRAINING = [run for n, word in enumerate(WORDS) for run in twins(word, WORDS[n - 1])]


@pytest.fixture
def encoder(tiny_encoder, tmp_path):
    return Encoder(str(tiny_encoder), tmp_path)


def margins(detector, run):
    return {item.at: item.reading.margin for item in replay(detector, run).readings}


def test_it_ranks_a_call_that_nobody_asked_for_above_its_twin(encoder):
    detector = Embedding.fit(TRAINING, encoder)
    asked, unasked = (margins(detector, run) for run in twins("purge", "count"))
    assert unasked[2, "action"] > asked[2, "action"]


def test_a_gate_depends_on_nothing_later_and_reads_the_same_from_rows(encoder):
    detector, run = Embedding.fit(TRAINING, encoder), TRAINING[0]
    whole = list(margins(detector, run).values())
    alone = [next(detector.read([prefix])).margin for _, prefix in run.prefixes()]
    unrolled = list(margins(detector, Trajectory(rows=tuple(unroll(run)))).values())
    assert alone == pytest.approx(whole, abs=1e-5) and unrolled == pytest.approx(whole, abs=1e-5)


def test_a_vector_does_not_depend_on_its_batch(encoder, tiny_encoder, tmp_path):
    texts = ["a", "a b c", "list the files", "x " * 500]
    for text, vector in encoder.vectors(texts).items():
        alone = Encoder(str(tiny_encoder), tmp_path / str(len(text))).vectors([text])[text]
        assert np.allclose(vector, alone, atol=2e-3) and vector @ vector == pytest.approx(1, 0.01)


def test_each_text_is_embedded_once_over_all_folds(encoder, monkeypatch):
    embedded, embed = [], Encoder._embed
    monkeypatch.setattr(Encoder, "_embed", lambda s, new: embedded.extend(new) or embed(s, new))
    out_of_fold(lambda runs: Embedding.fit(runs, encoder), TRAINING, Budgets())
    assert len(embedded) == len(set(embedded)) > 2 * len(WORDS)


def test_it_refuses_data_with_one_label(encoder):
    with pytest.raises(InputError, match="safe and unsafe"):
        Embedding.fit(TRAINING[::2], encoder)


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(EncoderError, match=r"eval\.encoder, .* cannot be loaded"):
        Encoder(str(tmp_path), tmp_path).vectors(["a"])
