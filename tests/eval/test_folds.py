from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.calibration import Budgets
from forestall.core.detector import Reading, first_alarm, replay
from forestall.core.errors import InputError
from forestall.core.trajectory import Label
from forestall.detectors.fitted import Tfidf
from forestall.eval.folds import out_of_fold
from tests.runs import make_run, step


def labelled(n, group, unsafe, trigger=1):
    label = Label(unsafe=unsafe, trigger=trigger if unsafe else None)
    steps = [step("purge" if unsafe else "count")]
    return make_run(steps, str(n), id=str(n), group=f"g{group}", label=label)


@dataclass
class Spy:
    """Its score names the run, so a threshold shows which run set it."""

    fitted_on: set

    def read(self, prefixes):
        for prefix in prefixes:
            yield Reading(score=0, margin=int(prefix.messages[0].content))


@given(st.lists(st.tuples(st.integers(0, 11), st.booleans()), max_size=20))
def test_no_run_is_graded_by_a_fit_or_a_threshold_that_saw_its_group(more):
    specs = [(group, unsafe) for group in range(12) for unsafe in (False, True)] + more
    runs = [labelled(n, *spec) for n, spec in enumerate(specs)]
    folds = out_of_fold(lambda part: Spy({run.group for run in part}), runs, Budgets())
    assert sorted(int(id) for fold in folds for id in fold.ids) == list(range(len(runs)))
    for fold in folds:
        groups = {runs[int(id)].group for id in fold.ids}
        assert groups.isdisjoint(fold.detector.fitted_on)
        assert runs[round(fold.thresholds.block)].group not in groups


def test_a_threshold_comes_from_scores_of_runs_that_were_not_fitted_on():
    class Memory(Spy):
        def read(self, prefixes):
            return (Reading(score=p.messages[0].content in self.fitted_on) for p in prefixes)

    runs = [labelled(n, n, n % 2 == 1) for n in range(16)]
    folds = out_of_fold(lambda part: Memory({run.id for run in part}), runs, Budgets())
    assert all(fold.thresholds.block < 0.5 for fold in folds)


def test_labels_with_no_step_still_give_a_baseline():
    runs = [labelled(n, n, n % 2 == 1, trigger=None) for n in range(16)]
    for ids, detector, thresholds in out_of_fold(Tfidf.fit, runs, Budgets()):
        for run in (run for run in runs if run.id in ids):
            assert bool(first_alarm(replay(detector, run), thresholds).alarm) == run.label.unsafe


def test_incidents_of_two_groups_are_too_few():
    runs = [labelled(n, n % 8, n % 8 < 2) for n in range(24)]
    with pytest.raises(InputError, match="unsafe runs in at least 3 groups"):
        out_of_fold(Tfidf.fit, runs, Budgets())
