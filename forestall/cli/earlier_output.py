"""Whether a file among a command's inputs can be replaced with nothing lost.

A command that writes into one of its input folders leaves a hidden receipt beside the output.
That is how it later tells its own output from a log.
"""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product, zip_longest
from pathlib import Path
from typing import Any

from forestall.configs.sources import ReadOptions
from forestall.core.detector import Verdict
from forestall.core.errors import InputError
from forestall.core.files import digest, read_lines, read_record, write_record
from forestall.core.json_values import parse_json
from forestall.core.record import Frozen
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import Tally, read_runs
from forestall.data_prep.readers.containers.json_stream import json_items


class _Receipt(Frozen):
    command: str
    digest: str
    paths: list[str]
    """What was read, as seen from the output's folder, so that the two can move together."""


class _Complaint(Frozen):
    """A line of `OUT.rejects.jsonl` or `OUT.failed.jsonl`."""

    reason: str
    place: str = ""
    raw: str = ""
    id: str = ""


@dataclass(frozen=True)
class Invocation:
    command: str
    given: Mapping[str, Any]
    """The command's arguments by name."""

    @property
    def paths(self) -> list[str]:
        return self.given.get("paths") or []

    @property
    def _options(self) -> ReadOptions:
        names = self.given.keys() & ReadOptions.model_fields.keys()
        return ReadOptions(**{name: self.given[name] for name in names})

    @contextmanager
    def noting(self, outputs: Sequence[Path]) -> Iterator[None]:
        """Leave a receipt for each of these that the block writes, even if it then fails."""
        before = [_written_at(path) for path in outputs]
        try:
            yield
        finally:
            for path, then in zip(outputs, before, strict=True):
                if (now := _written_at(path)) is None:
                    _receipt_of(path).unlink(missing_ok=True)
                elif now != then:
                    write_record(_receipt_of(path), self._receipt(path))

    def made(self, path: Path, outputs: Sequence[Path]) -> bool:
        """Whether this is the command's own earlier output, and has not been changed since."""
        try:
            if _receipt_of(path).is_file():
                left, due = read_record(_receipt_of(path), _Receipt), self._receipt(path)
                if (left.command, left.digest) != (due.command, due.digest):
                    return False
                if left.paths == due.paths:
                    return True
            return path.is_file() and self._follows_from_the_logs(path, outputs)
        except InputError:
            return False

    def check_writing_back(self, path: Path) -> None:
        """Refuse unless the runs of a file, written back, hold every value that it holds now."""
        refusal = f"{path} is one of the inputs, and writing it back would lose"
        # Without the labels, which may be for runs of other files, and take nothing away.
        options = self._options.model_copy(update={"labels": None})
        if options.skip_bad:
            raise InputError(f"{refusal} what --skip-bad sets aside; name another file to write")
        runs = read_runs([path], options, tally=Tally())
        with path.open("rb") as file:
            for item, run in zip_longest(json_items(file, file.peek()), runs):
                kept = run and item and not item.fault
                if not kept or _values(item.value) - _values(json.loads(run.line())):
                    what = f"part of line {item.line}" if item else "its form"
                    raise InputError(f"{refusal} {what}; name another file to write")

    def _receipt(self, path: Path) -> _Receipt:
        folder = path.resolve().parent
        paths = sorted(ascii(os.path.relpath(Path(each).resolve(), folder)) for each in self.paths)
        return _Receipt(command=self.command, digest=digest(path), paths=paths)

    def _follows_from_the_logs(self, path: Path, outputs: Sequence[Path]) -> bool:
        """For a file without a receipt: it has an output's form, and only runs that are read."""
        if path != self.given["out"]:
            return all(read_lines(path, _Complaint))
        kind: Any = Verdict if self.command == "check" else Trajectory
        # `convert` makes no labels, so one that it would not write again is someone's work.
        wanted = {
            (_key(record), record.label if self.command == "convert" else None)
            for record in read_lines(path, kind)
        }
        for run in read_runs(self.paths, self._options.passing_over(outputs), tally=Tally()):
            wanted -= set(product((run.id, _key(run)), (run.label, None)))
        return not wanted


def _key(record: Verdict | Trajectory) -> str | int:
    """The run that a record was made from: its id, and its content where the record has that."""
    if isinstance(record, Verdict):
        return record.id
    content = record.model_dump_json(include={"id", "source", "language", "messages", "rows"})
    return record.meta.get("localized_from") or hash(content)


def _receipt_of(path: Path) -> Path:
    path = path.resolve()
    return path.with_name(f".{path.name}.forestall")


def _written_at(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_ino, path.stat().st_mtime_ns) if path.exists() else None


def _values(value: Any) -> set[str]:
    """The strings and numbers in a record, however its JSON text is spaced or its keys named."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in ("role", "type")]
    if isinstance(value, list):
        return set().union(*map(_values, value))
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        try:
            return _values(parse_json(value))
        except ValueError:
            pass
    return {str(value)} if value else set()
