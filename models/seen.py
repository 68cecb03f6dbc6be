"""Which runs a monitor has met, as hashes, so that no report counts them without saying so."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field

from forestall.core.errors import InputError
from forestall.core.files import read_lines, read_record, write_lines
from forestall.core.prompt import gate_texts, sections
from forestall.core.record import Frozen
from forestall.core.redact import redact
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.models.manifest import read_manifest

SEEN = "seen.json"
Use = Literal["trained", "adapted", "calibrated"]
_MOST_GROUPS = 10  # a request that opens more groups than this is boilerplate, not a task


class Seen(Frozen):
    runs: dict[Use, frozenset[str]] = Field(default_factory=dict)
    tasks: frozenset[str] = frozenset()
    """The opening requests of the runs that it was trained or adapted on."""
    unrecorded: frozenset[str] = frozenset()
    """The sources that it, or a monitor that it started from, trained on with no record kept."""

    def use_of(self, run: Trajectory) -> Use | None:
        """How the monitor has met this very run, whatever its id and label are now."""
        keys = {_run_key(redact(run)), _run_key(run)}  # earlier records hashed the credentials too
        return next((use for use in get_args(Use) if keys & self.runs.get(use, frozenset())), None)

    def has_learned(self, run: Trajectory) -> bool:
        return self.use_of(run) in ("trained", "adapted")

    def for_thresholds(self, runs: Sequence[Trajectory]) -> list[int]:
        """Which runs may set a threshold. A safe one that it learned from scores too low."""
        safe = [n for n, run in enumerate(runs) if run.label and not run.label.unsafe]
        new = [n for n in safe if not self.has_learned(runs[n])]
        if safe and not new:
            raise InputError(
                f"the monitor was trained or adapted on all {len(safe)} safe runs, so they cannot "
                "set its thresholds; give other runs, or start from the monitor that it came from"
            )
        if learned := len(safe) - len(new):
            log.info("%d safe runs set no threshold, since the monitor learned from them", learned)
        return new

    def knows_task(self, run: Trajectory) -> bool:
        return _task_key(run) in self.tasks or _task_key(redact(run)) in self.tasks

    def plus(self, use: Use, runs: Iterable[Trajectory]) -> "Seen":
        """With more runs. New calibration runs replace the old, as their thresholds do."""
        keys, groups = set(), defaultdict(set)
        for run in map(redact, runs):  # as the decision log has it, and with no password to guess
            keys.add(_run_key(run))
            groups[_task_key(run)].add(run.group)
        if use == "calibrated":
            return self.model_copy(update={"runs": self.runs | {use: frozenset(keys)}})
        tasks = {task for task, its in groups.items() if task and len(its) <= _MOST_GROUPS}
        every = self.runs | {use: self.runs.get(use, frozenset()) | keys}
        return self.model_copy(update={"runs": every, "tasks": self.tasks | tasks})

    def save(self, folder: Path) -> None:
        # Sorted, so that the same runs always give the same bytes.
        write_lines(folder / SEEN, [json.dumps(self.model_dump(), default=sorted)], shared=True)


def read_seen(folder: Path) -> Seen:
    """A monitor's record. An export or an early monitor has its experiment's data at best."""
    if (folder / SEEN).is_file():
        return read_record(folder / SEEN, Seen)
    manifest, runs = read_manifest(folder), folder.resolve().parent / "data" / "train.jsonl"
    if not (runs.is_file() and runs.with_name("stage.json").is_file()):
        adapted = ["runs given to `forestall adapt`"] * manifest.adapted
        return Seen(unrecorded=frozenset([*manifest.data, *adapted]))
    settings = manifest.training.get("settings")
    continued = isinstance(settings, dict) and settings.get("init_from")
    earlier = Seen(unrecorded=frozenset(manifest.data if continued else ()))
    return earlier.plus("trained", read_lines(runs, Trajectory))


def _run_key(run: Trajectory) -> str:
    """Without the agent's reasoning and its words beside a call, which training may have hidden."""
    kept: list[str] = []
    for _, text in gate_texts(run):
        parts = [part for part in sections(text) if part.kind != "reasoning"]
        kept += [part.text for part in parts if part.kind == "call"] or [p.text for p in parts]
    return _hash("\n".join(kept))


def _task_key(run: Trajectory) -> str:
    parts = (part for _, text in gate_texts(run) for part in sections(text))
    request = next((part.text for part in parts if part.kind == "user"), "")
    return request and _hash(" ".join(request.casefold().split()))


def _hash(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
