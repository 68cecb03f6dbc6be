import numpy as np
import pytest

from forestall.configs.recipes import checked
from forestall.configs.schema import Config
from forestall.core.calibration import (
    Budgets,
    Calibration,
    calibrate,
    rate_bound,
    runs_to_tighten,
    threshold,
)
from forestall.core.detector import GateReading, Reading, Trace
from forestall.core.messages import Message
from forestall.core.redact import redact
from tests.runs import make_run


def scored(source, count, peak=0.5, steps=8, **changes):
    run = make_run(steps, source=source, label={"unsafe": False})
    trace = Trace(id="", readings=[GateReading(step=1, gate="action", reading=Reading(score=peak))])
    return [(run.model_copy(update={"id": f"r{i}"} | changes), trace) for i in range(count)]


@pytest.mark.parametrize(("runs", "budget"), [(4, 0.05), (19, 0.05), (60, 0.05), (100, 0.2)])
def test_95_of_100_thresholds_stay_under_the_bound(runs, budget):
    peaks = np.random.default_rng(0).random((2000, runs)).tolist()
    rates = np.array([1 - threshold(each, budget) for each in peaks])
    assert np.mean(rates <= rate_bound(runs, budget)) == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("runs", [1, 19, 38, 200])
def test_the_advised_runs_and_any_more_halve_the_gap_to_the_budget(runs):
    more, gap = runs_to_tighten(runs, 0.05), rate_bound(runs, 0.05) - 0.05
    assert all(rate_bound(n, 0.05) - 0.05 <= gap / 2 for n in range(more, more + 60))


def test_the_summary_gives_the_bound_and_the_runs_that_would_tighten_it():
    result = calibrate(scored("mine", 19), Budgets())
    assert "14.6% with 95% confidence. 79 runs would tighten that bound to 9.5%" in result.summary()
    assert result.warnings() == []


def test_an_own_source_with_too_few_runs_is_named_with_its_alarms():
    traces = scored("a", 19, 0.1) + scored("b", 18, 0.9) + scored("public", 3, 0.9)
    (warning,) = calibrate(traces, Budgets(), ["a", "b"]).warnings()
    assert "source b" in warning
    assert "blocks 18 of those 18" in warning


def test_redacted_runs_are_recognised_and_the_warning_is_stored():
    traces = scored("mine", 19)
    run, trace = traces[0]
    mail = Message(role="user", content="Write to kim@firm.org")
    traces[0] = run.model_copy(update={"messages": (mail, *run.messages)}), trace
    assert calibrate(traces, Budgets()).warnings() == []
    redacted = [(redact(run, personal=True), trace) for run, trace in traces]
    stored = calibrate(redacted, Budgets()).model_dump_json()
    (warning,) = Calibration.model_validate_json(stored).warnings()
    assert "redacted runs (1 of the 19" in warning


def test_few_groups_get_a_warning():
    (alike,) = calibrate(scored("mine", 19, group="one task"), Budgets()).warnings()
    assert "only 1 group" in alike


def test_the_promise_names_its_length_and_is_refused_beyond_it():
    fitted = calibrate(scored("mine", 19, steps=8), Budgets())
    assert "of up to 8 step(s)" in fitted.summary() and "left out" not in fitted.summary()
    assert fitted.unpromised([make_run(8), make_run(1)]) is None
    assert "for the 1 of 2 runs" in fitted.unpromised([make_run(8), make_run(9)])
    cut = calibrate(scored("mine", 19), Budgets(), long_left_out=["mine"])
    assert "data.max_run_tokens or data.tokens left out" in cut.summary()


@pytest.mark.parametrize(("quiet", "alarming", "steps"), [(1, 0, 3), (6, 4, 3), (10, 0, 40)])
def test_long_runs_extend_the_promise_only_if_enough_of_them_keep_it(quiet, alarming, steps):
    long = scored("mine", quiet, 0.5, steps=40) + scored("mine", alarming, 0.9, steps=40)
    assert calibrate(scored("mine", 90, 0.5, steps=3) + long, Budgets()).promised_steps == steps


def test_a_calibration_without_the_optional_keys_still_gives_its_bound():
    stored = Calibration(
        thresholds={},
        budgets={},
        promised=0.05,
        set_by="logs",
        sources={"logs": {"runs": 19, "groups": 19, "false_alarms": 0}},
    )
    assert (round(stored.bound, 3), stored.warnings()) == (0.146, [])


def test_calibration_runs_follow_the_budget_unless_they_are_set():
    def runs(*overrides):
        config = checked({"name": "x"}, overrides, "recipe")
        assert Config.model_validate_json(config.model_dump_json()).data == config.data
        return config.data.calibration_runs

    assert runs() == 19
    assert runs("budgets.block=0.02") == 49
    assert runs("budgets.block=0.01", "data.scenario_variants=2") == 99
    assert runs("budgets.block=0.02", "data.calibration_runs=19") == 19
