"""`forestall decisions`: what a guard stopped, and what it would have stopped while observing."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from forestall.core.errors import InputError
from forestall.core.terminal import printable
from forestall.guard.decision_log import LoggedDecision, read_log


def decisions(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A decision log.")],
    escalations: Annotated[
        bool, typer.Option("--escalations", help="List the escalations too.")
    ] = False,
) -> None:
    """List the blocks in a decision log, with those that observe mode only reported."""
    runs = list(read_log(folder))
    if not runs:
        raise InputError(f"{folder} holds no decision log")
    wanted = ("block", "escalate") if escalations else ("block",)
    alarms = [(each, run.id) for run in runs for each in run.decisions if each.alarm in wanted]
    for each, id in sorted(alarms, key=lambda pair: pair[0].time):
        score = "no score" if each.score is None else f"score {each.score:.4f}"
        where = f"step {each.step} {each.gate}, {score}, by {each.by}"
        print(printable(f"{each.time}  {_outcome(each):<14}  {id}  ({where})"))
        print(printable(f"    {each.reason or ''}", 300))
    counts = Counter(name for run in runs for name in set(map(_outcome, run.decisions)))
    names = ("would block", "block", "would escalate", "escalate")
    print(f"Of {len(runs)} runs: " + ", ".join(f"{name} {counts[name]}" for name in names))


def _outcome(decision: LoggedDecision) -> str:
    return f"would {decision.observed}" if decision.observed else decision.decision
