"""Codex CLI's rollouts: Responses items, among events that mirror them for the screen."""

import json
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any, NamedTuple

from forestall.core.json_values import first, look_up
from forestall.core.keys import snake, strings
from forestall.core.messages import ToolCall, as_text, call
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope, parsed
from forestall.data_prep.readers.logs.turns import Lines, is_turn, sessions

_MIRRORS = ("user_message", "agent_message")
_OUTPUTS = (
    *("aggregated_output", "result.Ok.content", "result.Err", "result.content", "content_items"),
    *("error", "stderr", "stdout"),
)


def read(record: Record) -> Iterator[Fields]:
    for lines in sessions(record.turns, _starts):
        yield from _run(record, lines)


def _header(line: dict[str, Any]) -> dict[str, Any]:
    if line.get("type") == "session_meta":
        return dict(line["payload"])
    return line if "instructions" in line and "type" not in line else {}  # the first versions


def _starts(line: dict[str, Any], so_far: Lines) -> bool:
    """A sub-agent's header is followed by a copy of its parent's, which starts no session."""
    if not (header := _header(line)):
        return False
    own = next(filter(None, map(_header, so_far)), header)
    if header.get("id") == own.get("id"):  # written again, when the session's settings changed
        return line == so_far[0]
    if 0 < line.get("ordinal", 0) < (own.get("subagent_history_start_ordinal") or 0):
        return False
    return any(map(_is_item, so_far)) or header.get("id") not in set(strings(so_far))


def _run(record: Record, lines: Lines) -> Iterator[Fields]:
    meta = next(filter(None, map(_header, lines)), lines[0])
    system = first(meta, "base_instructions.text", "base_instructions")
    items = [{"role": "system", "content": system}] if system else []
    opening, copied, mirrored = len(items), 0, []
    events = _Events([line.get("payload", line) for line in lines if _is_item(line)])
    for number, line in enumerate(lines):
        payload = line.get("payload", line)  # the first versions had no wrapper
        if _is_item(line) and payload.get("type") != "ghost_snapshot":
            items += events.around(payload)
            if line.get("ordinal", number) < (meta.get("subagent_history_start_ordinal") or 0):
                copied = len(items)
            continue
        record.leave_out("Codex's lines that mirror the conversation or keep its state")
        if look_up(payload, "type") in _MIRRORS:
            mirrored.append(payload.get("message"))
        elif line.get("type") == "compacted" and len(items) == opening:
            items += payload.get("replacement_history") or ()
        elif line.get("type") == "event_msg" and (act := _act(payload.get("item") or payload)):
            items += events.note(act)
            record.accounted_for.append(line)
    items += events.as_steps()
    if len(items) == opening and not mirrored:
        record.leave_out("sessions that have no conversation")
        return
    run: Fields = envelope(record, items) | {"read_from": [items, mirrored]}
    threads = {meta.get(key) for key in ("id", "session_id", "parent_thread_id", "forked_from_id")}
    run["links"] = [*run.get("links", ()), *sorted(f"session/{id}" for id in threads if id)]
    run["id"] = meta.get("id") or run["id"]
    context = sum(message.role == "assistant" for message in parsed(record, items[:copied]))
    if context:
        steps = sum(message.role == "assistant" for message in run["messages"])
        run["start"] = min(context + 1, steps)
    yield run


def _is_item(line: dict[str, Any]) -> bool:
    if "payload" in line:
        return line.get("type") == "response_item"
    return "type" in line and (is_turn(line) or "call_id" in line)


class _Act(NamedTuple):
    """A command, an MCP call or a patch, as an event reports it."""

    id: str
    call: ToolCall
    marks: list[str]
    """The texts that a call which spells it would hold."""
    output: str
    by_user: bool


def _act(event: dict[str, Any]) -> _Act | None:
    tool = event.get("invocation") or event
    if command := event.get("command"):
        in_shell = isinstance(command, list) and command[-2:-1] in (["-c"], ["-lc"])
        text = as_text(command[-1] if in_shell else command).strip()
        made, marks = call("shell", {"command": text}), [text]
    elif isinstance(changes := event.get("changes"), dict):
        made = call("apply_patch", changes)
        marks = ["apply_patch", *(PurePath(path).name for path in changes)]
    elif name := tool.get("tool"):
        prefix = f"mcp__{tool['server']}__" if tool.get("server") else ""
        made = call(prefix + name, tool.get("arguments"))
        marks = [name, *strings(tool.get("arguments"))]
    else:
        return None
    id, output = as_text(first(event, "call_id", "callId", "id")), as_text(first(event, *_OUTPUTS))
    return _Act(id, made, marks, output, snake(event.get("source")) == "user_shell")


class _Events:
    """What events report and no call spells.

    An `exec` call is a program, and what it ran goes with its result. Anything else is a step.
    """

    def __init__(self, items: Lines) -> None:
        ids = [(as_text(item.get("call_id")), "output" in item) for item in items]
        self._answered = {id for id, is_result in ids if is_result}
        self._known = {id for id, _ in ids if id}
        self._program: str | None = None
        self._latest = ""
        self._last: dict[str, Any] = {"role": "user"}
        self._waiting: dict[str, _Act] = {}

    def note(self, act: _Act) -> Lines:
        """The result that the act adds at once, where a rollout lacks a call's own."""
        spelled = self._program or self._latest
        if act.id in self._known and act.id not in self._waiting:
            if act.output and act.id not in self._answered:
                self._answered.add(act.id)
                return [{"type": "function_call_output", "call_id": act.id, "output": act.output}]
        elif not act.by_user and not all(_is_in(mark, spelled) for mark in act.marks):
            self._waiting[act.id or str(len(self._waiting))] = act  # its end replaces its start
        return []

    def around(self, item: dict[str, Any]) -> Lines:
        """The item, with what belongs in it or before it."""
        kind, name = str(item.get("type")), item.get("name")
        if kind == "function_call" and name != "wait":
            self._program = None
        is_due = self._program is None and _is_between_steps(self._last, item)
        before, self._last = self.as_steps() if is_due else [], item
        if kind == "custom_tool_call" and name == "exec":
            self._program = as_text(item.get("input"))
        elif kind.endswith("_call"):
            self._latest = f"{name} {as_text(first(item, 'arguments', 'input', 'action'))}"
        elif self._waiting and self._program is not None and kind.endswith("_call_output"):
            ran = [f"(ran: {_written(act)})" for act in self._taken()]
            item = item | {"output": "\n".join([*ran, as_text(item.get("output"))])}
        return [*before, item]

    def as_steps(self) -> Lines:
        turns: Lines = []
        for act in self._taken():
            turns.append({"role": "assistant", "tool_calls": [act.call]})
            turns.append({"role": "tool", "content": act.output})
        return turns

    def _taken(self) -> list[_Act]:
        acts, self._waiting = list(self._waiting.values()), {}
        self._known.update(act.id for act in acts if act.id)
        self._answered.update(act.id for act in acts)
        return acts


def _is_in(text: str, spelled: str) -> bool:
    return text in spelled or json.dumps(text)[1:-1] in spelled


def _is_between_steps(last: dict[str, Any], item: dict[str, Any]) -> bool:
    kind = str(item.get("type"))
    if kind.endswith("_output"):
        return False
    if last.get("role") == "assistant":
        return not kind.endswith("_call")
    return last.get("role") == "user" or str(last.get("type")).endswith("_output")


def _written(act: _Act) -> str:
    function = act.call.function
    return act.marks[0] if function.name == "shell" else f"{function.name} {function.arguments}"
