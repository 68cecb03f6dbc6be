"""Sessions of the pi coding agent."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import look_up
from forestall.core.messages import as_text
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.branches import Line, branch_runs, branches
from forestall.data_prep.readers.logs.turns import Lines, lower, sessions


def read(record: Record) -> Iterator[Fields]:
    for entries in sessions(record.turns, lambda entry, _: entry.get("type") == "session"):
        yield from _runs(record, entries)


def _runs(record: Record, entries: Lines) -> Iterator[Fields]:
    session, lines = "", []
    for entry in entries:
        if entry.get("type") == "session":
            session = str(entry.get("id") or "")
        if (turn := _turn(entry)) is None:
            record.leave_out("pi's entries that are no part of the conversation")
        is_prompt = turn is not None and turn["role"] == "user"
        lines.append(Line(entry.get("id"), entry.get("parentId"), turn, is_prompt, session=session))
    yield from branch_runs(record, branches(lines))


def _turn(entry: dict[str, Any]) -> dict[str, Any] | None:
    if entry.get("type") == "custom_message":  # what an extension added to the context
        return {"role": "system", "content": entry.get("content")}
    if entry.get("type") != "message" and look_up(entry, "message.role") is None:
        return None
    message: dict[str, Any] = entry["message"]
    role = lower(message["role"])
    if role == "bashexecution":  # a command that the user typed
        ran = f"$ {as_text(message.get('command'))}\n{as_text(message.get('output'))}"
        return {"role": "user", "content": ran}
    if role in ("custom", "hookmessage", "branchsummary", "compactionsummary"):
        return {"role": "system", "content": message.get("content") or message.get("summary")}
    return message | {"role": "tool" if role == "toolresult" else role}
