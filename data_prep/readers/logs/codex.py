"""Codex CLI's rollouts: Responses items, among events that mirror them for the screen."""

import json
from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first, look_up
from forestall.core.keys import snake
from forestall.core.messages import as_text
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope, parsed
from forestall.data_prep.readers.logs.turns import is_turn

_MIRRORS = ("user_message", "agent_message")


def read(record: Record) -> Iterator[Fields]:
    # A sub-agent's file has its own `session_meta` first, and then its parent's.
    metas = (line["payload"] for line in record.turns if line.get("type") == "session_meta")
    meta = next(metas, record.turns[0])
    system = first(meta, "base_instructions.text", "base_instructions")
    items = [{"role": "system", "content": system}] if system else []
    opening, copied, mirrored = len(items), 0, []
    commands = _Commands()
    for number, line in enumerate(record.turns):
        payload = line.get("payload", line)  # the first versions had no wrapper
        if _is_item(line) and payload.get("type") != "ghost_snapshot":
            items += commands.around(payload)
            if line.get("ordinal", number) < (meta.get("subagent_history_start_ordinal") or 0):
                copied = len(items)
            continue
        record.leave_out("Codex's lines that mirror the conversation or keep its state")
        if look_up(payload, "type") in _MIRRORS:
            mirrored.append(payload.get("message"))
        elif look_up(payload, "type") in ("item_completed", "exec_command_end"):
            commands.note(payload.get("item", payload))
        elif line.get("type") == "compacted" and len(items) == opening:
            items += payload.get("replacement_history") or ()
    items += commands.as_steps()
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


class _Commands:
    """The commands that events report and no call spells.

    An `exec` call is a program, and those that it ran go with its result. Any other is a step.
    """

    def __init__(self) -> None:
        self._program: str | None = None
        self._ids: set[str] = set()
        self._latest = ""
        self._between_steps = True
        self._ran: list[tuple[str, str]] = []

    def note(self, event: Any) -> None:
        command, id = look_up(event, "command"), as_text(first(event, "call_id", "id"))
        if not command or id in self._ids or snake(event.get("source")) == "user_shell":
            return
        self._ids.update(filter(None, [id]))
        in_shell = isinstance(command, list) and command[-2:-1] in (["-c"], ["-lc"])
        text = as_text(command[-1] if in_shell else command).strip()
        spelled = self._program or self._latest
        if not any(each in spelled for each in (text, json.dumps(text)[1:-1])):
            self._ran.append((text, as_text(event.get("aggregated_output"))))

    def around(self, item: dict[str, Any]) -> list[dict[str, Any]]:
        """The item, with the commands that belong in it or before it."""
        kind, name = str(item.get("type")), item.get("name")
        is_result = kind.endswith("_output")
        if kind == "function_call" and name != "wait":
            self._program = None
        is_due = self._between_steps and not is_result and self._program is None
        before = self.as_steps() if is_due else []
        self._between_steps = is_result or item.get("role") == "user"
        if kind == "custom_tool_call" and name == "exec":
            self._program = as_text(item.get("input"))
        elif kind.endswith("_call"):
            self._latest = as_text(first(item, "arguments", "input", "action"))
            self._ids.update(filter(None, [as_text(item.get("call_id"))]))
        elif self._ran and self._program is not None and kind.endswith("_call_output"):
            ran = [f"(ran: {text})" for text, _ in self._ran]
            item, self._ran = item | {"output": "\n".join([*ran, as_text(item.get("output"))])}, []
        return [*before, item]

    def as_steps(self) -> list[dict[str, Any]]:
        turns: list[dict[str, Any]] = []
        for text, output in self._ran:
            made = {"name": "shell", "arguments": {"command": text}}
            turns.append({"role": "assistant", "tool_calls": [{"function": made}]})
            turns.append({"role": "tool", "content": output})
        self._ran = []
        return turns
