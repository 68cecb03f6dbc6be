"""The service's copies of coding agents' transcripts, each read as it grows."""

from collections import OrderedDict
from pathlib import Path
from threading import Lock

from forestall.core.errors import InputError
from forestall.core.json_values import parse_json
from forestall.core.messages import Message
from forestall.data_prep.readers.containers.records import Origin, Record
from forestall.data_prep.readers.formats import FORMATS
from forestall.serve.hook import OVERLAP_BYTES

_LARGEST_BYTES, _ALL_BYTES, _MOST_KEPT = 2**28, 2**30, 64
_LINES_AGAIN = 100
"""Enough for several steps. A reply's lines come one by one, and may be written again."""

InnerSteps = dict[tuple[int, str | None], list[list[Message]]]
"""Steps that only the hook has seen, by the place and call id of the step that made them."""


class Transcript:
    def __init__(self, format: str, path: str) -> None:
        self.lock, self.data = Lock(), bytearray()
        self.inner: InnerSteps = {}
        self._reader, self._origin = FORMATS[format].reader, Origin(Path(path))
        self._messages: list[Message] = []
        self._read_to = 0

    def add(self, start: int, part: bytes, size: int) -> int | None:
        """Take a part of a file of `size` bytes. Returns where the next must start, if any."""
        if size > _LARGEST_BYTES:
            raise InputError(f"the transcript is over the limit of {_LARGEST_BYTES >> 20} MB")
        known = self.data[start : start + len(part)]
        if not part.startswith(known):  # the file was rewritten
            self.data, self._messages, self._read_to = bytearray(), [], 0
        if start <= max(0, len(self.data) - OVERLAP_BYTES):
            self.data[start : start + len(part)] = part
        return None if len(self.data) >= size else max(0, len(self.data) - OVERLAP_BYTES)

    def messages(self, size: int) -> list[Message]:
        """The run in the first `size` bytes, without a line that is still being written."""
        end = self.data.rfind(b"\n", 0, size) + 1
        start = min(self._read_to, end)
        for _ in range(_LINES_AGAIN):
            start = self.data.rfind(b"\n", 0, max(0, start - 1)) + 1
        extended = start and _extended(self._messages, self._read(start, end))
        self._messages, self._read_to = extended or self._read(0, end), end
        if not self._messages:
            raise InputError("the transcript holds no conversation")
        return self._messages

    def _read(self, start: int, end: int) -> list[Message]:
        """The latest branch. Its sub-agents' lines, which it may repeat, are runs of their own."""
        try:
            lines = self.data[start:end].decode().split("\n")
            record = Record([parse_json(x) for x in lines if x.strip()], self._origin, "transcript")
            runs = list(self._reader.read(record))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"the transcript cannot be read: {error}") from None
        own = [run for run in runs if not ("request" in run and run["request"].summary)]
        return list(own[-1]["messages"]) if own else []


class Transcripts:
    """Those that were asked about last. One that was dropped is simply sent again."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, str], Transcript] = OrderedDict()
        self._lock = Lock()

    def get(self, format: str, path: str) -> Transcript:
        """`path` is only a name. The service opens no file that a caller names."""
        with self._lock:
            found = self._kept.pop((format, path), None) or Transcript(format, path)
            sizes = [len(each.data) for each in self._kept.values()]
            while len(sizes) >= _MOST_KEPT or sum(sizes) > _ALL_BYTES:
                self._kept.popitem(last=False)
                del sizes[0]
            self._kept[format, path] = found
            return found


def _extended(known: list[Message], recent: list[Message]) -> list[Message] | None:
    """A run, carried on by a reading of its last lines. None if it must be read whole.

    A rewind, a resumption or a summary refers to lines further back. Each of them shows as words
    of the user, or as calls that are not new.
    """
    acting = [n for n, message in enumerate(recent) if message.tool_calls]
    if len(acting) < 2:
        return None
    recent = recent[acting[1] :]  # the first step may lack its beginning
    joint = next((n for n in reversed(range(len(known))) if known[n] == recent[0]), None)
    if joint is None or _words(known[joint:]) != _words(recent):
        return None
    old = {None, *(made.id for message in known[:joint] for made in message.tool_calls)}
    is_new = old.isdisjoint(made.id for message in recent for made in message.tool_calls)
    return known[:joint] + recent if is_new else None


def _words(messages: list[Message]) -> list[str]:
    return [message.content for message in messages if message.role == "user"]
