import pytest

from forestall.core.detector import Trace
from forestall.eval.store import stored
from tests.eval.scripted import SAFE, silent, trace
from tests.runs import make_run

RUNS = [make_run(n, id=str(n)) for n in (1, 2, 3)]


def answer(run):
    return trace(run, silent).model_copy(update={"counts": {"gates": len(run.gates())}})


def asked_about(runs, folder, identity="", detector=answer):
    """The runs that a new store has to score, once its traces are seen to be right."""
    asked = []

    def score(todo):
        asked.extend(todo)
        return map(detector, todo)

    assert stored(score, folder, "a:b/c", identity)(runs) == list(map(detector, runs))
    return asked


def test_a_trace_is_kept_by_content_and_by_detector(tmp_path):
    assert asked_about(RUNS, tmp_path) == RUNS
    relabelled, changed = make_run(2, id="other", label=SAFE), make_run(2, "Another task.", id="2")
    assert asked_about([*RUNS, relabelled, changed], tmp_path) == [changed]
    assert asked_about(RUNS, tmp_path, "another detector") == RUNS


def test_a_job_killed_in_mid_line_resumes_where_it_was(tmp_path):
    def interrupted(run):
        if run.id == "3":
            raise KeyboardInterrupt
        return answer(run)

    with pytest.raises(KeyboardInterrupt):
        asked_about(RUNS, tmp_path, detector=interrupted)
    [path] = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-20])
    assert asked_about(RUNS, tmp_path) == RUNS[1:]
    assert asked_about(RUNS, tmp_path) == []


def test_an_unanswered_run_is_reported_now_and_asked_again_next_time(tmp_path):
    asked_about(RUNS, tmp_path, detector=lambda run: Trace(id=run.id, error="timed out"))
    assert asked_about(RUNS, tmp_path) == RUNS
