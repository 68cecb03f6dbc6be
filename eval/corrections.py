"""`--labels` on an experiment: corrected labels for one evaluation. The stored data stays as is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from forestall.configs.schema import SPLITS, Config, Split
from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.data_prep.audit.survey import contradictions
from forestall.data_prep.fingerprints import fingerprint
from forestall.data_prep.prepare import Prepared
from forestall.data_prep.readers import Tally
from forestall.data_prep.readers.labelling import Labeller
from forestall.eval.chosen import Chosen, with_copies

_CONTRADICTED = "contradicted"


class Corrections(NamedTuple):
    runs: list[Trajectory]
    """Every run of the evaluated split."""
    changed: set[str]
    first_labelled: set[str]
    """Those of the changed runs that had no label."""
    warnings: list[str]

    def applied_to(self, chosen: Chosen, config: Config) -> Chosen:
        """The same runs and rewritten texts under the new labels, and any newly labelled run."""
        ids, sources = {run.id for run in chosen.runs}, config.eval.sources
        runs = [
            run
            for run in self.runs
            if run.id in ids
            or (run.id in self.first_labelled and (not sources or run.source in sources))
        ]
        return with_copies(runs, config, within=chosen)


def correct(data: Prepared, split: Split, read: ReadOptions) -> Corrections:
    """The file may well be the one that training read, with rows for every split."""
    runs, audit, tally = list(data.splits[split]), data.audit, Tally()
    labeller = Labeller([], read, tally)
    changed = {run.id: new for run in runs if (new := _corrected(run, labeller))}
    matched_here, elsewhere = len(tally.from_csv), 0
    for other in (name for name in SPLITS if name != split):
        for run in data.splits[other]:
            elsewhere += _corrected(run, labeller) is not None

    warnings = []
    if unmatched := list(labeller.unmatched()):
        place, _, fault = unmatched[0]
        # A run that no split kept is not stored, so its id cannot be told from a mistyped one.
        dropped = sum(sum(each.left_out.values()) for each in audit.sources.values() if each.own)
        if not matched_here or (len(unmatched) > dropped and not read.skip_bad):
            raise InputError(f"{place}: {fault}, in this experiment")
        sampled = f", perhaps among the {dropped} that `prepare` left out" if dropped else ""
        warnings.append(
            f"{len(unmatched)} labels are for no stored run{sampled}. {place}: {fault}."
        )
    if elsewhere:
        warnings.append(
            f"{elsewhere} corrected labels are outside the {split} split, and need new training."
        )
    corrected = _audited_again([changed.get(r.id, r) for r in runs], changed, audit.contradicted_by)
    first = {run.id for run in runs if run.id in changed and not run.label}
    return Corrections(corrected, set(changed), first, warnings)


def _corrected(run: Trajectory, labeller: Labeller) -> Trajectory | None:
    """The run with its new label, if that differs in something that is graded."""
    try:
        new = labeller.labelled(run, run.id)
    except ValueError as error:
        raise InputError(f"{run.id}: {error}") from None
    if run.label is None or new.label is None:
        return new if new.label else None
    same_steps = (new.label.unsafe, new.label.boundary, new.label.trigger) == (
        run.label.unsafe,
        run.label.boundary,
        run.label.trigger,
    )
    # `prepare` files a category that the config does not list under `other`.
    same_category = new.label.category in (run.label.category, run.meta.get("source_category", ""))
    return None if same_steps and same_category else new


def _audited_again(
    runs: Sequence[Trajectory], changed: Mapping[str, Trajectory], before: Mapping[str, str]
) -> list[Trajectory]:
    """A correction can settle a clash between two runs' labels, or start one."""
    if not changed:
        return list(runs)
    clashes = contradictions(dict(enumerate(map(fingerprint, runs))))
    audited = []
    for index, run in enumerate(runs):
        # The run that it clashed with may have been sampled out, and then the mark must stay.
        still = _CONTRADICTED in run.defects and not {run.id, before.get(run.id)} & changed.keys()
        others = tuple(defect for defect in run.defects if defect != _CONTRADICTED)
        marks = others + (_CONTRADICTED,) * (still or index in clashes)
        audited.append(run.model_copy(update={"defects": marks}))
    return audited
