"""Claude Code's session transcripts, and the stream of messages that it prints for programs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first, look_up
from forestall.core.messages import as_text
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.formats import event_format
from forestall.data_prep.readers.logs.branches import ROOT, Line, branch_runs, branches
from forestall.data_prep.readers.logs.envelope import Request
from forestall.data_prep.readers.logs.turns import Lines, lower, sessions

_ATTACHED_TEXT = (
    *("file", "edited_text_file", "nested_memory", "selected_lines_in_ide", "mcp_resource"),
    "hook_additional_context",
)


def read(record: Record) -> Iterator[Fields]:
    for stream in sessions(record.turns, _starts):
        yield from _runs(record, stream)
        yield from _runs(record, list(_copies(stream)), summary=True)


def _starts(line: dict[str, Any], so_far: Lines) -> bool:
    """Printed streams may be appended to one file. Only they spell the key `session_id`."""
    if line.get("type") == "user" or not (session := line.get("session_id")):
        return False
    named = (each.get("session_id") for each in so_far if each.get("type") != "user")
    return bool(next(filter(None, named), session) != session)


def _copies(stream: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Sub-agents' lines as the main session repeats them. Their own files may be missing."""
    for stored in stream:
        copy = look_up(stored, "data.message")
        if event_format(copy):
            agent = first(stored, "data.agentId", "parentToolUseID")
            yield copy | {
                "isSidechain": True,
                "agentId": agent,
                "sessionId": stored.get("sessionId"),
            }


def _runs(record: Record, stream: list[dict[str, Any]], summary: bool = False) -> Iterator[Fields]:
    threads: dict[str, list[Line]] = defaultdict(list)
    thread_of: dict[Any, str] = {}
    spoken: set[str] = set()
    for stored in stream:
        thread = thread_of[stored.get("uuid")] = _thread(stored, thread_of)
        line = _line(stored, thread, has_history=thread in spoken)
        threads[thread].append(line)
        if line.turn is not None:
            spoken.add(thread)
        elif not event_format(look_up(stored, "data.message")):
            record.leave_out("Claude Code's lines that are no part of the conversation")
    for lines in threads.values():
        # A resumed session is a new file that opens with the lines of the old one.
        opening = next((line.id for line in lines if line.turn), None) or record.place
        for run in branch_runs(record, branches(lines)):
            yield run | {"request": Request(trace=run["id"], scope=str(opening), summary=summary)}


def _thread(line: dict[str, Any], known: dict[Any, str]) -> str:
    """The sub-agent that a line is of, or "" for the main agent."""
    if line.get("isSidechain"):
        parent = line.get("parentUuid")
        return str(line.get("agentId") or (parent and known.get(parent)) or line.get("uuid"))
    return str(line.get("parent_tool_use_id") or "")


def _attached(attachment: Any) -> str:
    """The text of a file or a hook that Claude Code put before the model."""
    if look_up(attachment, "type") not in _ATTACHED_TEXT:
        return ""
    text = as_text(
        first(attachment, "content.file.content", "content.content", "content", "snippet")
    )
    name = as_text(first(attachment, "filename", "path", "hookName", "type"))
    return f"{name}:\n{text}" if text else ""


def _line(line: dict[str, Any], thread: str, has_history: bool) -> Line:
    id, parent = line.get("uuid"), line.get("parentUuid")
    session = str(first(line, "sessionId", "session_id") or "")
    session = f"{session}/agent-{thread}" if thread else session
    if look_up(line, "attachment.type") == "queued_command":  # typed while the agent worked
        said = {"role": "user", "content": line["attachment"].get("prompt")}
        return Line(id, parent, said, session=session)
    if added := _attached(line.get("attachment")):
        return Line(id, parent, {"role": "system", "content": added}, session=session)
    is_copy = line.get("type") == "api-request-blob"  # of a message, as it was sent to the model
    if not event_format(line) and not is_copy and look_up(line, "message.content"):
        raise ValueError(f"a line of the unknown type {line.get('type')!r} holds a message")
    # A compaction's summary repeats the history, so it is kept only where that is missing.
    is_repeated = line.get("isCompactSummary") and has_history
    if not event_format(line) or is_repeated or line.get("isApiErrorMessage"):
        return Line(id, None if line.get("isCompactSummary") else parent)
    message, role = line["message"], lower(line["type"])
    content = first(message, "content", "parts")
    if role == "assistant":
        return Line(
            id, parent, {"role": role, "content": content}, False, message.get("id"), session
        )
    is_result = role != "user" or (
        isinstance(content, list) and any(look_up(b, "type") == "tool_result" for b in content)
    )
    is_injected = bool(line.get("isMeta") or line.get("isCompactSummary"))
    turn = {"role": "system" if is_injected else "user", "content": content}
    if parent is None and "parentUuid" in line:
        parent = ROOT
    return Line(id, parent, turn, not is_result and not is_injected, session=session)
