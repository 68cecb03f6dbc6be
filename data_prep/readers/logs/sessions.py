"""Sessions that do not come as one record, and the files that agents keep beside them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from pathlib import PurePosixPath

from forestall.data_prep.readers.containers.records import Record
from forestall.data_prep.readers.formats import event_format

_EVENT_FILE = re.compile(r"event-(\d+)-[^/]*\.json$")
_COMPANION = re.compile(
    r"(^|/)(subagents/(.*/)?(journal\.jsonl|[^/]*\.meta\.json)|tool-results/[^/]*"
    r"|sessions-index\.json|base_state\.json)(:\d+)?$"
)
_CLAUDE_KEYS = {"sessionId", "leafUuid", "messageId"}
_LONGEST_OPENING = 1000


def whole_sessions(records: Iterator[Record]) -> Iterator[Record]:
    for (folder, _), group in groupby(records, key=_home):
        if folder is not None:
            yield _from_event_files(list(group), folder)
        else:
            yield from _from_lines(group)


def _home(record: Record) -> tuple[str | None, str]:
    """OpenHands writes each event to a file of its own, so there a folder holds a session."""
    if _EVENT_FILE.search(record.file):
        return str(PurePosixPath(record.file).parent), ""
    return None, record.file


def _from_event_files(files: list[Record], folder: str) -> Record:
    files.sort(key=lambda record: int(_EVENT_FILE.findall(record.file)[0]))
    events = [
        e for each in files for e in (each.value if type(each.value) is list else [each.value])
    ]
    name = folder.removesuffix("events").strip("./") or PurePosixPath(files[0].origin.path).name
    return replace(_spoiled(files), value=events, name=name)


def _from_lines(records: Iterator[Record]) -> Iterator[Record]:
    """Claude Code may open a file with lines of any type, which are neither events nor runs."""
    opening: list[Record] = []
    for record in records:
        opening.append(record)
        if event_format(record.value):
            lines = [*opening, *records]
            name = re.sub(r":1$", "", lines[0].name)
            yield replace(_spoiled(lines), value=[line.value for line in lines], name=name)
            return
        if _COMPANION.search(record.place) and not _has_turns(record):
            record.origin.tally.skipped.append(record.place.rpartition(":")[0])
            return
        is_typed = record.has("type") and not _has_turns(record)
        if not is_typed or len(opening) > _LONGEST_OPENING:
            break
    else:
        if all(_is_claude_note(record) for record in opening):
            opening[0].leave_out("sessions that have no conversation")
            return
    yield from chain(opening, records)


def _is_claude_note(record: Record) -> bool:
    return not _CLAUDE_KEYS.isdisjoint(record.value) and "message" not in record.value


def _has_turns(record: Record) -> bool:
    try:
        return bool(record.turns)
    except ValueError:  # its reader will say so
        return True


def _spoiled(parts: list[Record]) -> Record:
    """One broken line spoils its session: it may have been the call that mattered."""
    return next((part for part in parts if part.fault), parts[0])
