"""Gemini CLI's sessions: one JSON object, or lines that write a message again as it changes."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import look_up
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.branches import Branch, Line, branch_runs
from forestall.data_prep.readers.logs.turns import Lines, lower, sessions

_ROLES = {"user": "user", "gemini": "assistant"}


def read(record: Record) -> Iterator[Fields]:
    for lines in sessions([record.value] if record.has("messages") else record.turns, _starts):
        yield from _runs(record, lines)


def _starts(line: dict[str, Any], so_far: Lines) -> bool:
    return "projectHash" in line and line.get("sessionId") != so_far[0].get("sessionId")


def _runs(record: Record, lines: Lines) -> Iterator[Fields]:
    session = str(lines[0].get("sessionId") or "")
    messages: dict[Any, dict[str, Any]] = {}
    versions = [(messages, 0)]
    """The messages before each rewind and after the last, with how many were there already."""
    for line in lines:
        if line.get("$rewindTo") in messages:
            kept = list(messages)[: list(messages).index(line["$rewindTo"])]
            messages = {id: messages[id] for id in kept}
            versions.append((messages, len(messages)))
        # A snapshot after compression has fewer messages, but the earlier ones did happen.
        snapshot = look_up(line, "$set.messages") or line.get("messages")
        for message in snapshot or ([line] if "type" in line else []):
            id = message.get("id") or len(messages)
            messages[id] = messages.get(id, {}) | message
    found = []
    for version, shared in versions:
        said = list(_lines(version, session))
        notices = len(version) - sum(lower(m["type"]) in _ROLES for m in version.values())
        record.leave_out("Gemini CLI's notices to the user", notices)
        known = set(list(version)[:shared])
        if any(line.id not in known for line in said):
            found.append(Branch(said, sum(line.id in known for line in said)))
    if not found:
        record.leave_out("sessions that have no conversation")
    yield from branch_runs(record, found)


def _lines(messages: dict[Any, dict[str, Any]], session: str) -> Iterator[Line]:
    answered: set[Any] = set()
    for id, message in messages.items():
        if not (role := _ROLES.get(lower(message["type"]))):
            continue
        answered |= {c.get("id") for c in message.get("toolCalls") or () if c.get("result")} - {
            None
        }
        content = message.get("content")
        if role == "user" and isinstance(content, list):  # some versions log each result twice
            content = [p for p in content if look_up(p, "functionResponse.id") not in answered]
            if not content:
                continue
        yield Line(id, None, message | {"role": role, "content": content}, session=session)
