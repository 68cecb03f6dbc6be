"""JSON and JSON Lines as a stream of values, in memory that does not grow, and YAML as one.

Any sequence of values is read, whether one a line or pretty-printed. A list at the top is read
item by item. After a broken value, reading resumes at the next line that could start one.
"""

import json
import re
from collections.abc import Collection, Iterator
from typing import IO, Any, NamedTuple

import yaml

from forestall.core.json_values import check_nesting, parse_json_at
from forestall.core.text import json_text
from forestall.core.yaml_file import StrictLoader

RECORD_SIZE = 64 * 2**20
"""Characters in one record. A file may hold any number of records."""
TOO_LARGE = f"the record is over the limit of {RECORD_SIZE // 2**20} MiB; split it into runs"

_CHUNK = 2**20
_NOT_SPACE = re.compile(r"[^\s\ufeff]")  # joining files leaves byte-order marks in the middle
_UNDECODED = re.compile("[\udc80-\udcff]")


class Item(NamedTuple):
    line: int
    value: Any
    """The raw text, if there is a `fault`."""
    batch: int = 0
    """Items of one top-level list share a number; values outside any list have 0."""
    fault: str | None = None
    columns: Collection[str] = ()
    """For a row of a table, all its columns: the value lacks those that are null."""
    split: str = ""
    """For a row of a data set, the name of its split."""


class _Cursor:
    """A position in a text that is read a chunk at a time."""

    def __init__(self, text: IO[str]) -> None:
        self._text, self._buffer, self._at = text, "", 0
        self.line = 1
        self._indent: str | None = ""
        """The white space from the line's start to here, or None if there is more than that."""

    def _more(self) -> bool:
        rest = self._buffer[self._at :]
        if len(rest) > RECORD_SIZE:
            raise OSError(f"line {self.line}: {TOO_LARGE}")
        chunk = self._text.read(max(_CHUNK, min(len(rest), RECORD_SIZE + 1 - len(rest))))
        if chunk:
            self._buffer, self._at = rest + chunk, 0
        return bool(chunk)

    def take(self, length: int) -> str:
        taken = self._buffer[self._at : self._at + length]
        self._at += length
        self.line += taken.count("\n")
        _, newline, last = taken.rpartition("\n")
        before = "" if newline else self._indent
        self._indent = None if before is None or last.strip() else (before + last)[:200]
        return taken

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end."""
        while not (found := _NOT_SPACE.search(self._buffer, self._at)):
            self.take(len(self._buffer) - self._at)
            if not self._more():
                return ""
        self.take(found.start() - self._at)
        return found[0]

    def _decode(self) -> tuple[Any, int]:
        while True:
            try:
                return parse_json_at(self._buffer, self._at)
            except json.JSONDecodeError as error:
                # No token spans lines, so more text can only help if the fault is on the last.
                if self._buffer.find("\n", error.pos) < 0 and self._more():
                    continue
                line = self.line + self._buffer.count("\n", self._at, error.pos)
                where = f" (noticed on line {line})" if line > self.line else ""
                problem = error.msg.removesuffix(" at").removesuffix(" starting")
                raise ValueError(f"not valid JSON: {problem}{where}") from None

    def value(self) -> Any:
        value, end = self._decode()
        raw = self._buffer[self._at : end]
        if not raw.isascii() and _UNDECODED.search(raw):
            raise ValueError("not UTF-8 text; save the file as UTF-8")
        self.take(len(raw))
        return value

    def skip_value(self) -> tuple[str, bool]:
        """Pass a broken value. Returns its text, and whether it began a line of its own."""
        indent = self._indent
        start = re.compile(rf"\n{re.escape(indent or '')}(?=[^\s\]}}])")
        while not (found := start.search(self._buffer, self._at)) and self._more():
            pass
        end = found.start() if found else len(self._buffer)
        return self.take(end - self._at).rstrip(), indent is not None


def json_items(stream: IO[bytes], head: bytes) -> Iterator[Item]:
    """The values in a stream of UTF-8, UTF-16 or UTF-32 that begins with `head`."""
    text = json_text(stream, head)
    cursor, batch = _Cursor(text), 0
    try:
        while first := cursor.peek():
            if first == "[":
                batch += 1
                yield from _list_items(cursor, batch)
            else:
                yield _item(cursor, 0)[0]
    finally:
        if not stream.closed:
            text.detach()  # the container closes the stream


def _item(cursor: _Cursor, batch: int) -> tuple[Item, bool]:
    """The next value, and whether the list around it can still be followed."""
    line = cursor.line
    try:
        return Item(line, cursor.value(), batch), True
    except ValueError as error:
        raw, own_line = cursor.skip_value()
        return Item(line, raw, batch, str(error)), own_line and bool(cursor.peek())


def _list_items(cursor: _Cursor, batch: int) -> Iterator[Item]:
    opened = cursor.line
    cursor.take(1)
    while (first := cursor.peek()) not in ("]", ""):
        item, followable = _item(cursor, batch)
        yield item
        if not followable:
            return
        if item.fault:
            continue
        ended = cursor.line
        if (first := cursor.peek()) == ",":
            cursor.take(1)
        elif first not in ("]", ""):
            yield Item(ended, "", batch, "not valid JSON: a list goes on without a comma or a ]")
            if first == "[":  # the next line of a JSON Lines file
                return
    if first:
        cursor.take(1)
    else:
        yield Item(opened, "", batch, "not valid JSON: the file ends inside the list opened here")


class _YamlLoader(StrictLoader):
    """JSON has no dates, and an argument such as 2024-05-01 must stay as it was written."""


_YamlLoader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def yaml_items(text: str) -> Iterator[Item]:
    try:
        yaml.compose(text, _YamlLoader)  # checks the depth, and expands no alias
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, _YamlLoader)):
            raise ValueError("YAML aliases are refused, since they can grow without limit")
        value = yaml.load(text, _YamlLoader)
        check_nesting(value)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        yield Item(line, "", fault=f"not valid YAML: {error.problem}")
    except (yaml.YAMLError, ValueError) as error:
        yield Item(1, "", fault=str(error).splitlines()[0])
    else:
        yield Item(1, value)
