import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.calibration import Budgets, calibrate, threshold
from forestall.core.detector import GateReading, Reading, Trace, first_alarm
from forestall.core.errors import InputError
from tests.runs import make_run


def scored(source, peaks, unsafe=False):
    run = make_run(1, source=source, label={"unsafe": unsafe})
    readings = [GateReading(step=1, gate="action", reading=Reading(score=peak)) for peak in peaks]
    return [(run, Trace(id="run", readings=[reading])) for reading in readings]


@given(st.lists(st.floats(-9, 9), min_size=20, max_size=80), st.sampled_from([0.05, 0.1, 0.3]))
def test_a_left_out_run_alarms_within_the_budget(peaks, budget):
    alarms = sum(
        peak > threshold(peaks[:i] + peaks[i + 1 :], budget) for i, peak in enumerate(peaks)
    )
    assert alarms <= budget * len(peaks) + 1e-9


def test_the_threshold_is_the_stated_order_statistic():
    assert threshold(range(1, 20), 0.05) == 19
    assert threshold(range(1, 100), 0.05) == 95


def test_the_strictest_source_with_enough_runs_decides():
    traces = scored("easy", [0.1] * 99) + scored("hard", [0.6] * 19) + scored("few", [0.9] * 3)
    result = calibrate(traces + scored("hard", [1.0], unsafe=True), Budgets())
    assert (result.set_by, result.promised) == ("hard", 0.05)
    assert result.thresholds.block == pytest.approx(0.6, abs=1e-3)
    assert result.sources["few"].false_alarms == 3
    assert first_alarm(traces[100][1], result.thresholds).alarm is None  # equal is not above


def test_the_users_own_runs_decide_and_too_few_promise_less():
    result = calibrate(scored("hard", [0.6] * 19) + scored("mine", [0.2] * 4), Budgets(), ["mine"])
    assert (result.set_by, result.promised) == ("mine", 0.2)
    assert "needs 19" in result.summary()


def test_no_safe_runs_is_an_error():
    with pytest.raises(InputError, match="no safe runs"):
        calibrate(scored("mine", [0.5], unsafe=True), Budgets())
