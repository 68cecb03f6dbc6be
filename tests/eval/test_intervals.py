from statistics import fmean

import numpy as np
import pytest

from benchmarks.coverage import Design, Population, coverage
from forestall.eval.matched import Refit, at_false_alarms_of
from forestall.eval.metrics import METRICS, difference, measure
from forestall.eval.verdict import lead
from tests.eval.scripted import SAFE, WINDOW, alarming, oracle, runs_of, scored


@pytest.mark.parametrize(
    ("design", "group_size"), [(Design(1, 40), 1), (Design(15, 15), 1), (Design(4, 4), 4)]
)
def test_intervals_hold_the_figures_of_a_simulated_population(design, group_size):
    found = coverage(Population(200 // group_size, group_size), design, samples=25)
    assert found["figure"].keys() >= set(METRICS)
    assert len(found) == 4
    for shares in found.values():
        assert fmean(shares.values()) >= 0.94
        assert min(shares.values()) >= 0.8


@pytest.mark.parametrize(("unsafe", "safe"), [(1, 200), (200, 1)])
def test_one_run_of_the_rarer_class_supports_no_auroc_and_no_lead(unsafe, safe):
    runs = [*runs_of(WINDOW, unsafe), *runs_of(SAFE, safe, "safe")]
    ours = scored(runs, oracle)
    chance = scored(runs, lambda run, _: int(run.id[-1]) / 20 if run.id[-1] != "0" else 0.23)
    auroc, gain = measure(ours)["auroc"], difference(ours, chance)["auroc"]
    assert (auroc.value, auroc.low) == (1, pytest.approx(0.05, abs=0.01))
    assert gain.value > 0.4
    assert lead("auroc", gain) == 0


def test_many_false_alarms_and_one_unsafe_run_support_no_lead_in_f1():
    runs = [*runs_of(WINDOW, 1), *runs_of(SAFE, 200, "safe")]
    found = difference(alarming(runs, {"run0"}), alarming(runs, {run.id for run in runs[:60]}))
    assert [lead(name, found[name]) for name in ("false_alarm_rate", "f1", "precision")] == [
        1,
        0,
        0,
    ]


def test_enough_runs_still_support_a_lead():
    population = Population(100, 1)
    assert lead("auroc", difference(population.strong, population.weak)["auroc"]) == 1
    auroc = measure(population.strong)["auroc"]
    assert auroc.high - auroc.low < 0.15


def test_a_resample_gets_the_figures_of_its_own_matched_threshold():
    population = Population(20, 1)
    weights = np.random.default_rng(0).integers(0, 3, (5, 40))
    refitted = Refit(population.strong, population.weak)(weights.astype(float))
    for row, values in zip(weights, refitted, strict=True):
        ours, theirs = (
            [outcome for outcome, times in zip(each, row, strict=True) for _ in range(times)]
            for each in (population.strong, population.weak)
        )
        figures = at_false_alarms_of("ours", ours, "theirs", theirs).figures
        expected = np.array([figures[name].value for name in METRICS], float)
        np.testing.assert_allclose(values, expected)


def test_an_uncertain_matched_threshold_widens_the_interval():
    population = Population(150, 1)
    ours, theirs = population.weak[:180], population.strong[:180]
    refit = Refit(ours, theirs)
    [threshold] = refit.thresholds(np.ones((1, 180)))
    fixed = measure([outcome.at_threshold(threshold) for outcome in ours])["recall"]
    refitted = at_false_alarms_of("ours", ours, "theirs", theirs).figures["recall"]
    assert refitted.value == fixed.value
    assert refitted.high - refitted.low > 1.5 * (fixed.high - fixed.low)
