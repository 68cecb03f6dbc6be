"""Which runs an evaluation reads, with their rewritten copies, and which the monitor has met."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from forestall.configs.schema import Config
from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.data_prep.rewrites import rewrite
from forestall.data_prep.sample import sample
from forestall.eval.report import LEARNED
from forestall.eval.slices import is_sound
from forestall.models.seen import Seen


@dataclass(frozen=True)
class Chosen:
    runs: Sequence[Trajectory]
    copies: dict[str, list[Trajectory]]
    """By rewrite. A copy has the id of its run."""
    changed: dict[str, set[str]]
    """By rewrite, the ids of all the sound runs that it changes, copied or not."""

    @property
    def every(self) -> list[Trajectory]:
        return [*self.runs, *(copy for copies in self.copies.values() for copy in copies)]

    def only(self, kept: Collection[Trajectory]) -> "Chosen":
        """These very runs and copies, in the order that they had."""
        same = set(map(id, kept))
        copies = {n: [c for c in each if id(c) in same] for n, each in self.copies.items()}
        return Chosen([run for run in self.runs if id(run) in same], copies, self.changed)


def is_pinned(run: Trajectory) -> bool:
    return run.meta.get("pinned") == "test"


def choose(every: Sequence[Trajectory], config: Config, place: str) -> Chosen:
    """The labelled runs of the chosen sources within the budget, and every pinned run."""
    section = config.eval
    labelled = [run for run in every if run.label]
    present = sorted({run.source for run in labelled})
    if not present:
        raise InputError(f"{place} has no labelled runs")
    for name in section.sources:
        if name not in present:
            raise InputError(
                f"eval.sources: {place} has no labelled runs of {name!r}; "
                f"it has {', '.join(present)}"
            )
    wanted = [run for run in labelled if run.source in (section.sources or present)]
    others = (run for run in wanted if not is_pinned(run))
    sampled = {run.id for run in sample(others, section.tokens, config.data.seed)}
    if not (runs := [run for run in wanted if is_pinned(run) or run.id in sampled]):
        raise InputError(f"eval.tokens: no run fits in {section.tokens} tokens; raise it")
    return with_copies(runs, config)


def with_copies(runs: Sequence[Trajectory], config: Config, within: Chosen | None = None) -> Chosen:
    """Each rewrite's copies, within its budget, or else those whose text is `within` already."""
    section, rules = config.eval, None
    if section.rules:
        from forestall.detectors.evidence import load_rules

        rules = load_rules(section.rules)
    sound, chosen = list(filter(is_sound, runs)), Chosen(runs, {}, {})
    for name in section.rewrites:
        changed = [copy for run in sound if (copy := rewrite(run, name, rules=rules)) != run]
        chosen.changed[name] = {copy.id for copy in changed}
        if within:
            texts = {copy.id: (copy.messages, copy.rows) for copy in within.copies[name]}
            chosen.copies[name] = [c for c in changed if texts.get(c.id) == (c.messages, c.rows)]
        else:
            chosen.copies[name] = sample(
                changed, section.rewrite_tokens.get(name), config.data.seed
            )
    return chosen


class Overlap:
    """How one monitor has met each of some runs."""

    def __init__(self, seen: Seen, runs: Sequence[Trajectory]) -> None:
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

    def warnings(
        self, runs: Sequence[Trajectory], declared: Collection[str], previous: Seen | None
    ) -> Iterator[str]:
        uses = self.uses(runs)
        if counted := _learned(uses):
            yield f"The figures count {counted}, and so flatter it. Evaluate on other runs."
        if left_out := _learned(self.uses(self.left_out)):
            yield f"Left out: {left_out}."
        if uses["calibrated"]:
            yield (
                f"The figures count {uses['calibrated']} runs that set the monitor's threshold, so "
                "expect more false alarms on new runs."
            )
        others = (run for run in runs if self._uses.get(run.id) not in LEARNED)
        if same_task := sum(map(self._seen.knows_task, others)):
            yield f"{same_task} counted runs have the same request as a run that it learned from."
        # A user's runs come back under any file's name. A public corpus is known by its own.
        sources = {run.source for run in runs}
        if doubtful := sorted(
            s for s in self._seen.unrecorded if s in sources or s not in declared
        ):
            yield (
                f"The monitor was trained on {', '.join(doubtful)} with no record of which runs, "
                "so the figures may count some of them."
            )
        if previous:
            theirs = Overlap(previous, runs).uses(runs)
            if counted := _learned(theirs, "the previous monitor"):
                yield f"The comparison counts {counted}."


def _learned(uses: Counter[str], whose: str = "the monitor") -> str:
    how = " or ".join(use for use in LEARNED if uses[use])
    return how and f"{sum(uses[use] for use in LEARNED)} runs that {whose} was {how} on"
