"""Kimi CLI's `wire.jsonl`: an event for each part of a reply, in its old or its new spelling."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first
from forestall.core.keys import snake
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope
from forestall.data_prep.readers.logs.turns import Lines, sessions


def read(record: Record) -> Iterator[Fields]:
    for lines in sessions(record.turns, lambda line, _: "protocol_version" in line):
        threads: dict[str, Lines] = defaultdict(list)
        for line in lines:
            event, thread = _unwrapped(line), ""
            while snake(event.get("type")) == "subagent_event":
                thread += f"/{first(event['payload'], 'parent_tool_call_id', 'task_tool_call_id')}"
                event = event["payload"]["event"]
            if not _add(event, threads[thread]):
                record.leave_out("Kimi CLI's events that are no part of the conversation")
        for thread, turns in threads.items():
            if turns := [turn for turn in turns if turn.get("content") or len(turn) > 2]:
                run = envelope(record, turns) | {"read_from": turns}
                yield run | {"id": f"{run['id']}{thread}", "links": [f"session/{record.name}"]}


def _unwrapped(line: dict[str, Any]) -> dict[str, Any]:
    inner: dict[str, Any] = (
        line.get("event") or ("type" not in line and line.get("message")) or line
    )
    return inner


def _add(event: dict[str, Any], turns: Lines) -> bool:
    """Add an event to the conversation, if it is a part of it."""
    kind, body = snake(event.get("type")), event.get("payload") or event
    if kind == "context_append_message":
        turns.append(body["message"])
    elif kind == "config_update" and body.get("systemPrompt") and not turns:
        turns.append({"role": "system", "content": body["systemPrompt"]})
    elif kind in ("turn_begin", "steer_input"):
        turns.append({"role": "user", "content": body["user_input"]})
    elif kind == "step_begin":
        turns.append({"role": "assistant", "content": []})
    elif kind in ("content_part", "tool_call"):
        part = body.get("part", body) if kind == "content_part" else body | {"type": kind}
        _parts(turns).append(part)
    elif kind == "tool_call_part":
        made = _parts(turns)[-1]
        written = (made["function"].get("arguments") or "") + (body["arguments_part"] or "")
        made["function"] = made["function"] | {"arguments": written}
    elif kind == "tool_result":
        result = first(body, "result", "return_value") or {}
        id, said = first(body, "toolCallId", "tool_call_id"), first(result, "output", "message")
        turns.append({"role": "tool", "tool_call_id": id, "content": said or ""})
    else:
        return False
    return True


def _parts(turns: Lines) -> list[dict[str, Any]]:
    """Those of the latest reply, whose first results may come before its last call."""
    reply = next((turn for turn in reversed(turns) if turn["role"] != "tool"), {})
    if reply.get("role") != "assistant" or not isinstance(reply.get("content"), list):
        turns.append(reply := {"role": "assistant", "content": []})
    parts: list[dict[str, Any]] = reply["content"]
    return parts
