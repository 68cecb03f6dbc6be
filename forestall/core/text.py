"""Bytes to text, for every file that a user gives, and finding an id in text."""

import io
import json
import math
import re
from pathlib import Path
from typing import IO

import charset_normalizer

from forestall.core.errors import InputError
from forestall.core.terminal import log

MAX_SIZE = 64 * 2**20
"""Bytes in a file that is read whole."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return whole_text(stream, str(path))
    except (OSError, UnicodeError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def whole_text(stream: IO[bytes], place: str) -> str:
    """All of a stream in UTF-8, UTF-16, UTF-32 or Windows-1252, without its byte-order mark."""
    data = stream.read(MAX_SIZE + 1)
    if len(data) > MAX_SIZE:
        raise OSError(f"over the limit of {MAX_SIZE // 2**20} MiB")
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    text = min(readings, key=_preference, default=None)
    if text is None:
        raise UnicodeError("not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    if text.encoding == "cp1252":
        log.warning("%s is not UTF-8, and is read as Windows-1252", place)
    return str(text)


def _preference(reading: charset_normalizer.CharsetMatch) -> tuple[bool, ...]:
    """The library's own ranking takes short UTF-8, such as "a€café", for Windows-1252."""
    first_line = str(reading).partition("\n")[0]  # UTF-16 taken a byte at a time has NULs there
    return "\0" in first_line, reading.encoding != "utf_8", reading.encoding != "cp1252"


def json_text(stream: IO[bytes], head: bytes) -> io.TextIOWrapper:
    """A stream of JSON that begins with `head`, to be read a part at a time.

    JSON is Unicode, and its first bytes say in which form. A stray byte becomes a lone surrogate,
    so that it spoils one record and not the file.
    """
    return io.TextIOWrapper(stream, json.detect_encoding(head), errors="surrogateescape")


def whole_word(text: str) -> re.Pattern[str]:
    """Finds an id in text, but not R1 in R12 or in R1-2."""
    start = r"(?:(?<=\\n)|(?<!\w)(?<!\w[-.]))"
    return re.compile(rf"{start}{re.escape(text)}(?![-.]?\w)", re.ASCII)
