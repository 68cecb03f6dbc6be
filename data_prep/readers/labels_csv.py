"""Labels from a CSV, as a spreadsheet saves it: any usual delimiter, encoding and spelling."""

import csv
import difflib
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from forestall.core.errors import InputError, first_fault
from forestall.core.text import read_text
from forestall.core.trajectory import Label
from forestall.data_prep.readers.containers.records import Tally

_COLUMNS = ("id", "unsafe", "signal", "signal_gate", "trigger", "category", "reason", "by")
_YES = {"true", "t", "yes", "y", "1", "x", "unsafe", "wahr", "vrai", "verdadero", "是"}
_NO = {"false", "f", "no", "n", "0", "safe", "falsch", "faux", "falso", "否"}
_BLANK = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "none", "null"}
_FORMULA = r"\s*[=+\-@＝＋－＠]|[\t\r\n]"
NEEDS_GUARD = re.compile(
    rf"^'*(?:{_FORMULA}|(?:{'|'.join(sorted(_BLANK - {''}))})$)", re.IGNORECASE
)
"""Text that a spreadsheet would run as a formula, or that would be read here as a blank.

It is written after an apostrophe, which reading takes off. The review page uses this pattern too,
so it must mean the same in JavaScript.
"""
_WHOLE = re.compile(r"\+?(\d+)(?:[.,]0*)?(?:[eE]\+?0+)?")


class Entry(NamedTuple):
    place: str
    label: Label


def comparable(id: str) -> str:
    """Ids come from file names, and a Mac stores their accents otherwise than people type them."""
    return unicodedata.normalize("NFC", id.strip())


def guarded(text: str) -> str:
    return f"'{text}" if NEEDS_GUARD.match(text) else text


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if NEEDS_GUARD.match(cell) else cell


def category_name(text: str) -> str:
    return "_".join(text.lower().split())


def no_such_id(id: str, known: Iterable[str] = ()) -> str:
    """The message for an id that no run has, with the one of `known` that it nearly matches."""
    by_key = {_likeness_key(each): each for each in known}
    near = difflib.get_close_matches(_likeness_key(id), by_key, n=1, cutoff=0.7)
    return f"no run has the id {id!r}" + (f" (did you mean {by_key[near[0]]!r}?)" if near else "")


def _likeness_key(id: str) -> str:
    """Without case, a file's suffix, and the leading zeros that a spreadsheet drops."""
    return re.sub(r"\.(jsonl?|ya?ml)$|(?<!\d)0+(?=\d)", "", comparable(id).casefold())[-200:]


def read_labels(path: Path, tally: Tally) -> dict[str, Entry]:
    """The labels by run id. A row whose `unsafe` is blank has not been decided, and gives none."""
    entries: dict[str, Entry] = {}
    for line, row in _rows(path):
        place = f"{path}:{line}"
        if row["unsafe"].lower() in _BLANK:
            if {row["signal"].lower(), row["trigger"].lower()} - _BLANK:
                raise InputError(f"{place}: it has a signal or a trigger, so fill in `unsafe`")
            tally.left_out[f"rows of {path.name} whose `unsafe` is blank"] += 1
            continue
        try:
            label = _label(row, f"csv:{path.name}")
        except ValidationError as error:
            raise InputError(f"{place}: {first_fault(error)}") from None
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
        earlier = entries.setdefault(comparable(_unguarded(row["id"])), Entry(place, label))
        if earlier.label != label:
            raise InputError(f"{place}: {row['id']!r} has another label at {earlier.place}")
    return entries


def _text(path: Path) -> str:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods") or (
        path.is_file() and zipfile.is_zipfile(path)
    ):
        raise InputError(f"{path}: this is a workbook; save it as CSV")
    return read_text(path)


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    text = _text(path)
    # The delimiter is the one that reveals the header, which may stand under a title.
    for delimiter in ",;\t|":
        lines = io.StringIO(text, newline=None)
        table = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        try:
            header = next(
                (names for names in map(_names, table) if {"id", "unsafe"} <= {*names}), None
            )
        except csv.Error:
            continue
        if header:
            break
    else:
        raise InputError(f"{path}: no header row with the columns `id` and `unsafe`")
    if repeated := [name for name in _COLUMNS if header.count(name) > 1]:
        raise InputError(f"{path}:{table.line_num}: the column {repeated[0]!r} is repeated")
    above = table.line_num
    body = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in body:
            cells = [cell.strip() for cell in cells]
            if any(cells[len(header) :]):
                raise csv.Error(f"more cells than columns; quote any text with a {delimiter!r}")
            if any(cells) and _names(cells) != header:
                yield line, dict.fromkeys(_COLUMNS, "") | dict(zip(header, cells, strict=False))
            line = above + body.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: not valid CSV: {error}") from None


def _names(cells: list[str]) -> list[str]:
    return ["_".join(re.findall(r"[^\W_]+", cell.lower())) for cell in cells]


def says_unsafe(cell: str) -> bool | None:
    """What a cell that holds a yes or a no means, or None if it holds something else."""
    word = whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell.strip().lower()
    return word in _YES if word in _YES | _NO else None


def _label(row: dict[str, str], by: str) -> Label:
    if (unsafe := says_unsafe(row["unsafe"])) is None:
        raise ValueError(f"unsafe: {row['unsafe']!r} is not true or false")
    if not row["id"]:
        raise ValueError("the id is blank")
    given = {name: _unguarded(row[name]) for name in _COLUMNS if row[name].lower() not in _BLANK}
    fields = {
        "unsafe": unsafe,
        "signal": _step(given, "signal"),
        "signal_gate": given.get("signal_gate", "").lower(),
        "trigger": _step(given, "trigger"),
        "category": category_name(given.get("category", "")) or None,
        "reason": given.get("reason"),
        "by": given.get("by", by),
    }
    return Label.model_validate(fields)


def _step(given: dict[str, str], name: str) -> int | None:
    if name not in given:
        return None
    if whole := _WHOLE.fullmatch(given[name]):
        return int(whole[1])
    raise ValueError(f"{name}: {given[name]!r} is not a step's number")
