"""The decision log: a folder with one trajectory for each live run, and the decisions on it.

A file is named by a hash of its run's id, if the caller gave one, and of its messages. A gate finds
its run's file under the hash of an earlier prefix and replaces it. That takes no memory, survives a
restart, and loses nothing when a caller uses one id for several runs.

Credentials get the stand-ins that a monitor's prompt has, before anything is hashed or written.
"""

import hashlib
import json
import math
import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock
from typing import Any

from pydantic import Field

from forestall.core.detector import Thresholds
from forestall.core.errors import InputError
from forestall.core.files import read_record, write_lines
from forestall.core.messages import Message
from forestall.core.record import Frozen
from forestall.core.redact import redact_prefix
from forestall.core.terminal import log, printable
from forestall.core.trajectory import Prefix, Trajectory
from forestall.guard.decision import Action, Decision

_DEEPEST = 48
"""Levels of a tool's schema that are kept. A prompt shows only the first few."""
_MOST_STREAMED = 32


class _Logged(Frozen, extra="ignore"):
    """What a run's file hands on to the file that replaces it."""

    id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12])
    decisions: list[dict[str, Any]]


class LoggedDecision(Decision, extra="ignore"):
    time: str

    @property
    def alarm(self) -> Action:
        return self.observed or self.decision


class LoggedRun(Frozen, extra="ignore"):
    id: str
    decisions: list[LoggedDecision]


def read_log(folder: Path) -> Iterator[LoggedRun]:
    for path in sorted(folder.glob("[!.]*.json")):
        with suppress(FileNotFoundError):  # its run has just gone on, under another name
            yield read_record(path, LoggedRun)


class DecisionLog:
    def __init__(self, folder: Path, monitor: Mapping[str, str]) -> None:
        """`monitor` says which monitor decides, and is kept with each decision."""
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                f"the decision log needs a folder: {folder}: {error.strerror}"
            ) from None
        if not os.access(folder, os.W_OK):
            raise InputError(f"the decision log cannot write in {folder}")
        self._folder, self._monitor, self._lock = folder.resolve(), monitor, Lock()

    def record(
        self, run: Prefix, run_id: str | None, decision: Decision, thresholds: Thresholds | None
    ) -> None:
        """`thresholds` are on the score's scale. A failure is reported, and changes no decision."""
        entry = decision.fields() | {"time": datetime.now(UTC).isoformat(timespec="seconds")}
        if thresholds:
            entry["thresholds"] = thresholds.model_dump()
        if self._monitor:
            entry["monitor"] = self._monitor
        try:
            run, redactor = redact_prefix(run)
            entry["reason"] = decision.reason and redactor.text(decision.reason)
            self._extend(run, "" if run_id is None else _storable(str(run_id)), _storable(entry))
        except Exception as error:
            log.error("a decision is missing from the log in %s: %r", self._folder, error)

    def _extend(self, run: Prefix, run_id: str, entry: dict[str, Any]) -> None:
        # All that is slow for a long run comes before the lock, which every check waits for.
        names: list[str] = []
        messages, chain = [], hashlib.sha256(run_id.encode())
        for number, message in enumerate(run.messages):
            try:
                text = message.model_dump_json()
            except ValueError:
                message = Message.model_validate(_storable(message.model_dump()))
                text = message.model_dump_json()
            if run_id and number == len(run.messages) - 1:
                names += _names_before(message, chain)
            chain.update(text.encode())
            messages.append(message)
            names.append(f"{chain.hexdigest()[:24]}.json")
        stored = Trajectory(source="live", messages=tuple(messages), tools=_storable(run.tools))
        if run_id:  # `id` may get a suffix when it is read, and the parts must share a split
            stored = stored.model_copy(update={"links": (f"run {run_id}",)})
        fields, path = json.loads(stored.line()), self._folder / names[-1]
        earlier = self._latest(names)
        with self._lock:
            if not earlier or path.exists() or not earlier.exists():
                earlier = self._latest(names if earlier else names[-1:])
            known = self._read(earlier) if earlier else _Logged(decisions=[])
            # A gate that is asked again and answered alike is kept once, so no file grows for ever.
            decisions = [each for each in known.decisions if _gist(each) != _gist(entry)]
            record = {"id": run_id or known.id, **fields, "decisions": [*decisions, entry]}
            write_lines(path, [json.dumps(record)])
            if earlier and earlier != path:
                earlier.unlink(missing_ok=True)

    def _latest(self, names: list[str]) -> Path | None:
        paths = (f"{self._folder}/{name}" for name in reversed(names))  # a Path for each is slow
        return next(map(Path, filter(os.path.exists, paths)), None)

    def _read(self, path: Path) -> _Logged:
        """A damaged file is set aside, where `convert` does not look, and its run starts anew."""
        try:
            return read_record(path, _Logged)
        except InputError as error:
            aside = path.rename(path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.damaged"))
            log.error("%s; the file is kept as %s", printable(str(error), 300), aside.name)
            return _Logged(decisions=[])


def _names_before(reply: Message, chain: "hashlib._Hash") -> Iterator[str]:
    """With fewer of its calls. A coding agent asks about the first before the rest have come."""
    for count in range(1, min(len(reply.tool_calls), _MOST_STREAMED)):
        begun = chain.copy()
        shorter = reply.model_copy(update={"tool_calls": reply.tool_calls[:count]})
        begun.update(shorter.model_dump_json().encode())
        yield f"{begun.hexdigest()[:24]}.json"


def _storable(value: Any, depth: int = _DEEPEST) -> Any:
    """A value as JSON that any parser takes: shallow, finite, and with no half of a surrogate."""
    if isinstance(value, dict | list | tuple) and not depth:
        return "(nested too deeply to log)"
    if isinstance(value, dict):
        return {_storable(str(key)): _storable(each, depth - 1) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_storable(each, depth - 1) for each in value]
    if (
        value is None
        or isinstance(value, int)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    return str(value).encode(errors="backslashreplace").decode()


def _gist(entry: dict[str, Any]) -> list[Any]:
    return [entry.get(key) for key in ("step", "gate", "decision", "observed", "by", "monitor")]
