"""Runs that the monitor has met before: left out of a report, or else counted and said so."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from forestall.core.trajectory import Trajectory
from forestall.eval.report import LEARNED
from forestall.models.seen import read_seen
from forestall.pipeline.experiment import Experiment
from forestall.pipeline.plan import Plan, is_pinned


class Overlap:
    """How one monitor has met each of some runs."""

    def __init__(
        self, monitor: Path, experiment: Experiment | None, runs: Sequence[Trajectory]
    ) -> None:
        seen = read_seen(monitor)
        if experiment and "calibrated" not in seen.runs:  # a monitor from before there were records
            seen = seen.plus("calibrated", experiment.calibration_runs())
        self._seen, labelled = seen, [run for run in runs if run.label]
        self._uses = {run.id: use for run in runs if (use := seen.use_of(run))}
        learned = [run for run in labelled if self._uses.get(run.id) in LEARNED]
        self.learned = Counter(run.source for run in learned)
        """By source, the runs that it was trained or adapted on."""
        # A source with nothing else is kept, since the user asked for it; so is a pinned run.
        totals = Counter(run.source for run in labelled)
        self.left_out = [
            run
            for run in learned
            if self.learned[run.source] < totals[run.source] and not is_pinned(run)
        ]

    def without_learned(self, runs: Sequence[Trajectory]) -> list[Trajectory]:
        ids = {run.id for run in self.left_out}
        return [run for run in runs if run.id not in ids]

    def uses(self, runs: Sequence[Trajectory]) -> Counter[str]:
        return Counter(self._uses[run.id] for run in runs if run.id in self._uses)

    def warnings(self, plan: Plan) -> Iterator[str]:
        uses = self.uses(plan.runs)
        if counted := _learned(uses):
            yield f"The figures count {counted}, and so flatter it. Evaluate on other runs."
        if left_out := _learned(self.uses(self.left_out)):
            yield f"Left out: {left_out}."
        if uses["calibrated"]:
            yield (
                f"The figures count {uses['calibrated']} runs that set the monitor's threshold, so "
                "expect more false alarms on new runs."
            )
        others = (run for run in plan.runs if self._uses.get(run.id) not in LEARNED)
        if same_task := sum(map(self._seen.knows_task, others)):
            yield f"{same_task} counted runs have the same request as a run that it learned from."
        # A user's runs come back under any file's name. A public corpus is known by its own.
        sources, declared = {run.source for run in plan.runs}, plan.config.data.declared()
        if doubtful := sorted(
            s for s in self._seen.unrecorded if s in sources or s not in declared
        ):
            yield (
                f"The monitor was trained on {', '.join(doubtful)} with no record of which runs, "
                "so the figures may count some of them."
            )
        if plan.against:
            theirs = Overlap(plan.against, None, plan.runs).uses(plan.runs)
            if counted := _learned(theirs, "the previous monitor"):
                yield f"The comparison counts {counted}."


def _learned(uses: Counter[str], whose: str = "the monitor") -> str:
    how = " or ".join(use for use in LEARNED if uses[use])
    return how and f"{sum(uses[use] for use in LEARNED)} runs that {whose} was {how} on"
