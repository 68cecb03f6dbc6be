import pytest

from forestall.core.detector import Trace
from forestall.eval.store import Replayed, TraceStore
from tests.eval.scripted import SAFE, silent, trace
from tests.runs import make_run

RUNS = [make_run(n, id=str(n)) for n in (1, 2, 3)]


def answer(run):
    return Replayed(trace=trace(run, silent), counts={"gates": len(run.gates())})


@pytest.mark.parametrize("workers", [1, 3])
def test_a_trace_is_kept_by_content_and_by_detector(tmp_path, workers):
    TraceStore(tmp_path, "a:b/c", "one").fill(RUNS, answer, workers)
    store = TraceStore(tmp_path, "a:b/c", "one")
    relabelled, changed = make_run(2, id="other", label=SAFE), make_run(2, "Another task.", id="2")
    assert store.missing([*RUNS, relabelled, changed]) == [changed]
    assert store[relabelled] == answer(relabelled)
    assert TraceStore(tmp_path, "a:b/c", "two").missing(RUNS) == RUNS


def test_a_job_killed_in_mid_line_resumes_where_it_was(tmp_path):
    def interrupted(run):
        if run.id == "3":
            raise KeyboardInterrupt
        return answer(run)

    with pytest.raises(KeyboardInterrupt):
        TraceStore(tmp_path, "a", "").fill(RUNS, interrupted)
    [path] = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-20])
    assert TraceStore(tmp_path, "a", "").missing(RUNS) == RUNS[1:]
    TraceStore(tmp_path, "a", "").fill(RUNS, answer)
    assert [TraceStore(tmp_path, "a", "")[run] for run in RUNS] == list(map(answer, RUNS))


def test_an_unanswered_run_is_reported_now_and_asked_again_next_time(tmp_path):
    store = TraceStore(tmp_path, "a", "")
    store.fill(RUNS, lambda run: Replayed(trace=Trace(id=run.id, error="timed out")))
    assert store[RUNS[0]].trace.error == "timed out"
    assert TraceStore(tmp_path, "a", "").missing(RUNS) == RUNS
