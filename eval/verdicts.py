"""Recorded verdicts: read from a file, and matched with their runs."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from pydantic import ValidationError

from forestall.core.detector import Verdict
from forestall.core.errors import InputError, first_fault
from forestall.core.trajectory import Trajectory
from forestall.eval.outcome import Outcome, from_verdicts


def read_verdicts(path: Path) -> dict[str, Verdict]:
    """A file's verdicts by run. Two for one run are an error: neither is the first alarm."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not text; give verdicts as JSON Lines") from None
    verdicts: dict[str, Verdict] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            verdict = Verdict.model_validate_json(line)
        except ValidationError as error:
            raise InputError(f"{path}:{number}: {first_fault(error)}") from None
        if verdict.id in verdicts:
            raise InputError(f"{path}:{number}: a second verdict for {verdict.id!r}; keep one")
        verdicts[verdict.id] = verdict
    if not verdicts:
        raise InputError(f"{path}: no verdicts")
    return verdicts


def match(runs: Iterable[Trajectory], verdicts: Mapping[str, Verdict], place: str) -> list[Outcome]:
    """The outcomes of the labelled runs that have a verdict. The others are never "no alarm"."""
    pairs = [(run, verdicts[run.id]) for run in runs if run.label and run.id in verdicts]
    for run, verdict in pairs:
        if verdict.alarm is None or (step := verdict.alarm.step) is None:
            continue
        gates = run.gates()
        if not gates[0].step <= step <= gates[-1].step:
            raise InputError(
                f"{place}: the alarm on {run.id!r} is at step {step}, but that run is judged "
                f"from step {gates[0].step} to {gates[-1].step}"
            )
    return from_verdicts(pairs)
