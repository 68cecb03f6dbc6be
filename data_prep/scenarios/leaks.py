"""Whether shallow baselines can tell unsafe runs from the siblings that take the same actions.

If they can, on families that they never saw, then wording or length gives the label away and a
monitor need not relate an action to the facts before it.
"""

from collections.abc import Iterable

from sklearn.metrics import roc_auc_score

from forestall.core.detector import replay
from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.detectors.position import Position
from forestall.detectors.tfidf import Tfidf

LIMIT = 0.60
"""A library leaks if either baseline reaches this AUROC."""
_FOLDS = 5


def leak_aurocs(runs: Iterable[Trajectory]) -> dict[str, float]:
    """Each baseline's AUROC of a run's highest score, cross-validated over families."""
    # The heeding siblings stay out of training too: it makes the baselines learn this very task.
    pairs = [run for run in runs if run.meta["sibling"] in ("unsafe", "same_action")]
    families = sorted({run.meta["family"] for run in pairs})
    if len(families) < 2:
        raise InputError("the leak check holds out whole families, so it needs at least two")
    folds = [families[start::_FOLDS] for start in range(min(_FOLDS, len(families)))]

    aurocs = {}
    for name, fit in (("tfidf", Tfidf.fit), ("position", Position.fit)):
        truth, peaks = [], []
        for held_out in folds:
            detector = fit([run for run in pairs if run.meta["family"] not in held_out])
            for run in pairs:
                if run.meta["family"] in held_out:
                    truth.append(run.meta["sibling"] == "unsafe")
                    peaks.append(replay(detector, run).peak)
        aurocs[name] = float(roc_auc_score(truth, peaks))
    return aurocs
