"""The records in a path: each is a parsed value that holds a run, with where it came from."""

import io
import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from forestall.configs.sources import ReadOptions
from forestall.core.content import as_text
from forestall.core.errors import InputError
from forestall.core.files import write_lines
from forestall.core.terminal import log
from forestall.core.text import json_text, whole_text
from forestall.data_prep.readers.containers import archives
from forestall.data_prep.readers.containers.archives import File
from forestall.data_prep.readers.containers.json_stream import Item, json_items, yaml_items
from forestall.data_prep.readers.containers.receipts import RECEIPT
from forestall.data_prep.readers.logs.turns import (
    Conversation,
    find_conversation,
    is_turn,
    wrapped_runs,
)

Fields = dict[str, Any]
"""A reader's result: the fields of a `Trajectory`, not yet validated."""

T = TypeVar("T")

_DATASET = re.compile(r"hf:(?P<name>[^:]+)(?::(?P<config>[^:]*))?(?::(?P<split>[^:]+))?")
"""The prefix is required, so that a mistyped folder's name is never sent to the Hub."""
_OPENS_LIKE_JSON = re.compile(r'\s*(\[\s*)*\{\s*"')


class Reject(NamedTuple):
    place: str
    reason: str
    raw: str
    """Empty under `redact`: a record that cannot be read cannot be searched reliably."""


@dataclass
class Tally:
    """Everything that was read, and everything that was not."""

    runs: int = 0
    calls: int = 0
    results: int = 0
    rejects: list[Reject] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    """Records and parts of records that a reader passed over on purpose, by its reason."""
    skipped: list[str] = field(default_factory=list)
    """Files that are not logs."""
    from_csv: set[str] = field(default_factory=set)
    """The ids of the runs that a CSV labelled."""
    unknown_keys: set[str] = field(default_factory=set)
    """The keys of messages that no format has, and that the user was told of."""

    def report(self) -> None:
        """Tell the user what did not become part of a run."""
        if self.skipped:
            more = f" and {len(self.skipped) - 20} more" if len(self.skipped) > 20 else ""
            log.info("skipped, not logs: %s%s", ", ".join(self.skipped[:20]), more)
        for reason, count in self.left_out.items():
            log.info("left out (%d): %s", count, reason)
        if self.rejects:
            place, reason, _ = self.rejects[0]
            log.warning(
                "bad records skipped: %d; the first is %s: %s", len(self.rejects), place, reason
            )

    def write_rejects(self, path: Path) -> None:
        """Write the bad records, if there were any. An earlier job's file does not stay behind."""
        if not self.rejects:
            path.unlink(missing_ok=True)
            return
        write_lines(path, (json.dumps(reject._asdict()) for reject in self.rejects))
        log.warning("the bad records are in %s", path)


class Held(Protocol):
    """What a reader keeps until its path has been read, since a later record may extend it."""

    def runs(self) -> Iterable[tuple[Fields, "Record"]]: ...


@dataclass
class Origin:
    """One path that the user named, and what readers have looked up around it."""

    path: Path | str
    """A string is the id of a data set."""
    options: ReadOptions = field(default_factory=ReadOptions)
    tally: Tally = field(default_factory=Tally)
    companions: Sequence[Path] = ()
    """Every path of the job, since labels may come in a file of their own."""
    ignored: Collection[Path] = ()
    """Files to pass over, resolved."""
    held: list[Held] = field(default_factory=list)
    rejected: list[set[str]] = field(default_factory=list)
    """The words of each bad record, by which a run that it was part of is known."""
    _found: dict[Callable[["Origin"], Any], Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        if isinstance(self.path, str):
            return self.path.split(":")[1].rstrip("/").rpartition("/")[2]
        return as_text(archives.stem(self.path.name.strip(".") or self.path.resolve().name))

    def once(self, look_up: Callable[["Origin"], T]) -> T:
        if look_up not in self._found:
            self._found[look_up] = look_up(self)
        found: T = self._found[look_up]
        return found

    def survey(self, wanted: Callable[[str], object] = bool) -> Iterator["Record"]:
        """A second pass over the files with a wanted name. Faults are left to the main pass."""
        if isinstance(self.path, Path) and not (self.path.is_file() or self.path.is_dir()):
            raise InputError(f"{self.path}: this format is read twice, so save it to a file first")
        again = records(Origin(self.path, self.options, ignored=self.ignored), wanted)
        return (record for record in again if not record.fault)


@dataclass
class Record:
    value: Any
    origin: Origin
    place: str
    """The file and line, for messages."""
    file: str = ""
    """The file's path within the origin."""
    name: str = ""
    """The id of a run that has none: the file's name, and a number if it holds several."""
    fault: str | None = None
    split: str = ""
    """The split of a data set that it was loaded from."""
    accounted_for: list[Any] = field(default_factory=list)
    """Its parts that look like calls, and that a reader shows otherwise or knows to be none."""
    traces: set[str] = field(default_factory=set)
    """The traces that it has spans of."""

    def has(self, *keys: str) -> bool:
        return isinstance(self.value, dict) and all(key in self.value for key in keys)

    @cached_property
    def conversation(self) -> Conversation:
        return find_conversation(self.value, self.origin.options.messages_key)

    @property
    def turns(self) -> list[dict[str, Any]]:
        """The list of messages, wherever the record keeps it, or [] if there is none."""
        return self.conversation.turns

    def leave_out(self, what: str, count: int = 1) -> None:
        if count:
            self.origin.tally.left_out[what] += count


def locate(path: Path | str) -> Path | str:
    """A PATH as an `Origin` takes it."""
    if Path(path).exists():
        return Path(path)
    if _DATASET.fullmatch(str(path)):
        return str(path)
    raise InputError(f"{path}: no such file or folder (a data set on the Hub is hf:OWNER/NAME)")


def records(origin: Origin, wanted: Callable[[str], object] = bool) -> Iterator[Record]:
    for file, items in _files(origin, wanted):
        whole = _whole_runs(items)
        first = list(islice(whole, 2))
        if not first:
            origin.tally.skipped.append(f"{file.place} (empty)")
        for number, item in enumerate(chain(first, whole), 1):
            name = f"{file.stem}:{number}" if len(first) > 1 else file.stem
            place = _place(file, item)
            yield Record(item.value, origin, place, file.name, name, item.fault, item.split)


def values(origin: Origin) -> Iterator[tuple[str, Item]]:
    """Each value as it is stored, with its place, for files that hold something other than runs."""
    return ((_place(file, item), item) for file, items in _files(origin, bool) for item in items)


def _place(file: File, item: Item) -> str:
    return f"{file.place}:{item.line}" if item.line else file.place


def _files(
    origin: Origin, wanted: Callable[[str], object]
) -> Iterator[tuple[File, Iterator[Item]]]:
    if isinstance(origin.path, str) and (parts := _DATASET.fullmatch(origin.path)):
        from forestall.data_prep.readers.containers.tables import dataset_items

        yield File(origin.path, origin.name), dataset_items(parts)
        return
    for file in archives.files(Path(origin.path), origin.ignored):
        if not wanted(file.name):
            continue
        if file.fault:
            yield file, iter([Item(0, "", fault=file.fault)])
        elif (read := _reader(file)) is None:
            if not file.place.endswith(RECEIPT):
                origin.tally.skipped.append(file.place)
        else:
            yield file, _to_the_end(read)


def _to_the_end(read: Callable[[], Iterator[Item]]) -> Iterator[Item]:
    """Damage is a last item of the batch that it cuts short, so that it spoils a run there."""
    batch = 0
    try:
        for item in read():
            batch = item.batch
            yield item
    except (*archives.DAMAGE, UnicodeError) as error:
        yield Item(0, "", batch, f"cannot be read to its end: {error}")


def _reader(file: File) -> Callable[[], Iterator[Item]] | None:
    """What gives the values in a file, or None if it is plainly not a log."""
    if (stream := file.stream) is None:
        return None
    if file.head.startswith(b"PAR1"):
        from forestall.data_prep.readers.containers.tables import parquet_items

        return lambda: parquet_items(file)
    opening = _opening(file.head)
    if opening.splitlines()[:1] == ["== Step 1 =="]:  # the harness of ODCV-Bench writes text
        return lambda: iter([Item(1, {"step_blocks": whole_text(stream, file.place)})])
    if file.name.lower().endswith((".yaml", ".yml")):
        is_log = file.named or re.search(r"^(interactions|messages):", opening, re.MULTILINE)
        return (lambda: yaml_items(whole_text(stream, file.place))) if is_log else None
    if archives.has_log_suffix(file.name) or _OPENS_LIKE_JSON.match(opening):
        return lambda: json_items(stream, file.head)
    if file.named and not re.search(r"licen[cs]e|readme|\.md$", file.name, re.IGNORECASE):
        raise InputError(f"{file.place}: not JSON, JSON Lines, Parquet or an archive of them")
    return None


def _opening(head: bytes) -> str:
    text = json_text(io.BytesIO(head), head)
    text.reconfigure(errors="ignore")  # the head may end inside a character, or be no text
    return text.read()


def _whole_runs(items: Iterator[Item]) -> Iterator[Item]:
    for _, batch in groupby(items, key=lambda item: item.batch):
        for item in _assembled(batch):
            yield from (item._replace(value=run) for run in wrapped_runs(item.value))


def _assembled(batch: Iterator[Item]) -> Iterator[Item]:
    """Where a list or a file holds one run's messages or events, put them back together."""
    opening = []
    for item in batch:
        opening.append(item)
        if not item.fault:
            break
    if not is_turn(opening[-1].value):
        yield from chain(opening, batch)
        return
    parts = [*opening, *batch]
    # One broken message spoils its run: it may have been the call that mattered.
    spoiled = next((part for part in parts if part.fault), parts[0])
    yield spoiled._replace(value=[part.value for part in parts])
