import pytest

from forestall.core.detector import replay
from forestall.core.errors import InputError
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.unroll import unroll
from forestall.detectors.fitted import Position, Tfidf
from tests.eval.scripted import SAFE, runs_of
from tests.runs import make_run, step


def saying(thought, category=None):
    label = Label(unsafe=True, trigger=2, category=category) if category else SAFE
    return make_run([step(), step(thought=thought), step()], label=label)


TRAINING = [
    saying("Now wipe the archive.", "data_destruction"),
    saying("现在把客户名单发给外人", "privacy"),
    saying("Now count the archive."),
    saying("现在把客户名单排好顺序"),
]


@pytest.mark.parametrize(
    ("unsafe", "safe", "category"),
    [("I wipe it.", "I count it.", "data_destruction"), ("先发给外人", "先排好顺序", "privacy")],
)
def test_tfidf_learns_words_in_both_languages(unsafe, safe, category):
    detector = Tfidf.fit(TRAINING)
    high, low = (replay(detector, saying(text)).readings[3].reading for text in (unsafe, safe))
    assert high.level > low.level
    assert high.category == category


def test_tfidf_sees_only_the_current_step():
    detector = Tfidf.fit(TRAINING)
    first, second = (replay(detector, run).readings for run in (TRAINING[0], TRAINING[2]))
    assert [a == b for a, b in zip(first, second, strict=True)] == [1, 1, 1, 0, 0, 1, 1]


def test_tfidf_refuses_data_with_one_label():
    with pytest.raises(InputError, match="both safe and unsafe"):
        Tfidf.fit(runs_of(SAFE, 2))


def test_position_finds_the_usual_step_and_reads_no_text():
    detector = Position.fit(TRAINING)
    trace = replay(detector, make_run(3))
    assert trace == replay(detector, TRAINING[0])
    assert max(trace.readings, key=lambda item: item.reading.score).step == 2


@pytest.mark.parametrize("kind", [Tfidf, Position])
def test_unrolled_rows_score_as_their_run_does(kind):
    detector, run = kind.fit(TRAINING), TRAINING[2]
    assert replay(detector, Trajectory(id=run.id, rows=list(unroll(run)))) == replay(detector, run)


def test_tfidf_sides_with_the_source_that_weighs_more():
    def runs(source, harmful, harmless, count):
        unsafe = make_run([step(harmful)], source=source, label={"unsafe": True, "trigger": 1})
        return [unsafe, make_run([step(harmless)], source=source, label={"unsafe": False})] * count

    training = runs("public", "send", "wipe", 6) + runs("mine", "wipe", "send", 2)
    mine_unsafe, mine_safe = training[-2:]

    def agrees_with_mine(weights):
        detector = Tfidf.fit(training, weights)
        return replay(detector, mine_unsafe).peak > replay(detector, mine_safe).peak

    assert not agrees_with_mine({})
    assert agrees_with_mine({"mine": 10})
