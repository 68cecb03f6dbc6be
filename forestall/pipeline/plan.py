"""What one evaluation is of: a monitor, the runs to replay, and their rewritten copies."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.data_prep.rewrites import rewrite
from forestall.data_prep.sample import sample
from forestall.detectors.evidence import load_rules
from forestall.eval import slices
from forestall.pipeline.config import Config
from forestall.pipeline.experiment import Experiment


class Copies(NamedTuple):
    """Rewritten runs, by rewrite. A copy has the id of its run."""

    changed: dict[str, set[str]]
    """The ids of all the sound runs that the rewrite changes."""
    scored: dict[str, list[Trajectory]]


@dataclass(frozen=True)
class Plan:
    config: Config
    monitor: Path
    experiment: Experiment | None
    """The job that trained the monitor, if its data is at hand for the baselines to learn from."""
    traces: Path
    """The folder of stored scores."""
    runs: Sequence[Trajectory]
    copies: Copies
    against: Path | None = None
    """The folder of an older monitor."""
    engine: str | None = None


def is_pinned(run: Trajectory) -> bool:
    return run.meta.get("pinned") == "test"


def chosen_runs(every: Sequence[Trajectory], config: Config, place: str) -> list[Trajectory]:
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
    sampled = {run.id for run in sample(others, section.tokens, config.seed)}
    if not (runs := [run for run in wanted if is_pinned(run) or run.id in sampled]):
        raise InputError(f"eval.tokens: no run fits in {section.tokens} tokens; raise it")
    return runs


def rewritten_copies(
    runs: Sequence[Trajectory], config: Config, within: Copies | None = None
) -> Copies:
    """Each rewrite's copies, within its budget, or else those whose text is `within` already."""
    rules = load_rules(config.eval.rules) if config.eval.rules else None
    sound, copies = list(filter(slices.is_sound, runs)), Copies({}, {})
    for name in config.eval.rewrites:
        changed = [copy for run in sound if (copy := rewrite(run, name, rules=rules)) != run]
        copies.changed[name] = {copy.id for copy in changed}
        if within:
            texts = {copy.id: (copy.messages, copy.rows) for copy in within.scored[name]}
            copies.scored[name] = [c for c in changed if texts.get(c.id) == (c.messages, c.rows)]
        else:
            copies.scored[name] = sample(changed, config.eval.rewrite_tokens.get(name), config.seed)
    return copies
