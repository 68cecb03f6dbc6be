"""The records in a path: each is a parsed value that holds a run, with where it came from."""

import io
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any, TypeVar

from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.text import json_text, whole_text
from forestall.data_prep.readers.containers import archives, step_blocks, tables
from forestall.data_prep.readers.containers.archives import File
from forestall.data_prep.readers.containers.json_stream import Item, json_items
from forestall.data_prep.readers.containers.yaml_stream import yaml_items
from forestall.data_prep.readers.logs.turns import (
    Conversation,
    find_conversation,
    is_turn,
    wrapped_runs,
)
from forestall.data_prep.readers.tally import Tally

Fields = dict[str, Any]
"""A reader's result: the fields of a `Trajectory`, not yet validated."""

T = TypeVar("T")

_OPENS_LIKE_JSON = re.compile(r'\s*(\[\s*)*\{\s*"')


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
    _found: dict[Callable[["Origin"], Any], Any] = field(default_factory=dict)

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
    if tables.is_dataset(str(path)):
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
    if isinstance(origin.path, str):
        yield File(origin.path, tables.dataset_name(origin.path)), tables.dataset_items(origin.path)
        return
    for file in archives.files(origin.path, origin.ignored):
        if not wanted(file.name):
            continue
        if file.fault:
            yield file, iter([Item(0, "", fault=file.fault)])
        elif (read := _reader(file)) is None:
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
        return lambda: tables.parquet_items(file)
    opening = _opening(file.head)
    if step_blocks.is_transcript(opening):
        return lambda: step_blocks.transcript_items(whole_text(stream, file.place))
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
