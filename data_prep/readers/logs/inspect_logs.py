"""Inspect's logs: a `.json` log with all its samples, or one sample from an `.eval` archive."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from forestall.core.json_values import look_up
from forestall.core.messages import Message, call
from forestall.data_prep.readers.containers.archives import stem
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.labelling import own_label
from forestall.data_prep.readers.logs.envelope import parsed
from forestall.data_prep.readers.logs.turns import lower


def read(record: Record) -> Iterator[Fields]:
    if record.has("eval"):
        log, samples = record.name, record.value.get("samples") or []
    else:
        log, samples = record.file.rpartition("samples/")[0].rstrip("/"), [record.value]
        log = log or stem(str(record.origin.path).rpartition("/")[2])
    of_log = own_label(record) if record.has("eval") else None
    if not samples:
        record.leave_out("Inspect logs that have no samples")
    for sample in samples:
        turns = _resolved(sample["messages"], sample.get("attachments") or {})
        if not turns:
            record.leave_out("Inspect samples that have no messages")
            continue
        events = _resolved(sample.get("events") or [], sample.get("attachments") or {})
        requests = (event for event in events if event.get("event") == "model")
        tools = {tool["name"]: tool for event in requests for tool in event.get("tools") or ()}
        facts = {"sample": sample["id"], **(sample.get("metadata") or {})}
        run: Fields = {
            "id": f"{log}/{sample['id']}_epoch_{sample.get('epoch', 1)}",
            "tools": list(tools.values()),
            "messages": parsed(record, list(map(_chat_turn, turns))),
            "label": own_label(replace(record, value=sample)) or of_log,
            "read_from": turns,
            "meta": {key: str(fact) for key, fact in facts.items() if isinstance(fact, str | int)},
        }
        yield run
        if others := list(_other_steps(events, run["messages"])):
            opening = takewhile(lambda message: message.role != "assistant", run["messages"])
            messages = [*opening, *parsed(record, others, verbatim=True)]
            # The sample's label counts the steps of its own messages.
            yield run | {"id": f"{run['id']}/events", "messages": messages, "label": None}


def _other_steps(events: list[Any], messages: list[Message]) -> Iterator[dict[str, Any]]:
    """Calls that only the events have: a sub-agent's, a scorer's, or those trimmed away."""
    known = {made.id for message in messages for made in message.tool_calls}
    results = {event["id"]: event for event in _nested(events) if event.get("event") == "tool"}
    replies = (look_up(event, "output.choices.0.message") or {} for event in _nested(events))
    for reply in (*replies, *({"tool_calls": [event]} for event in results.values())):
        if new := [made for made in reply.get("tool_calls") or () if made["id"] not in known]:
            known.update(made["id"] for made in new)
            calls = [call(made["function"], made["arguments"], made["id"]) for made in new]
            yield _chat_turn({"role": "assistant", "content": reply.get("content")}) | {
                "tool_calls": calls
            }
            for ran in filter(None, (results.get(made["id"]) for made in new)):
                said = {"content": ran.get("result"), "error": ran.get("error")}
                yield _chat_turn({"role": "tool", "tool_call_id": ran["id"], **said})


def _nested(events: list[Any]) -> Iterator[dict[str, Any]]:
    for event in events:
        yield event
        yield from _nested(event.get("events") or [])


def _resolved(value: Any, attachments: dict[str, str]) -> Any:
    """Inspect stores long texts and images once, and refers to them by their hash."""
    if isinstance(value, dict):
        return {key: _resolved(item, attachments) for key, item in value.items()}
    if isinstance(value, list):
        return [_resolved(item, attachments) for item in value]
    if isinstance(value, str) and value.startswith("attachment://"):
        return attachments.get(value.removeprefix("attachment://"), value)
    return value


def _chat_turn(turn: dict[str, Any]) -> dict[str, Any]:
    content = turn.get("content")
    if lower(turn["role"]) == "tool":
        error = look_up(turn, "error.message") or turn.get("error") or turn.get("tool_error")
        return turn | {"error": error}
    if isinstance(content, list):
        content = [block for part in content for block in _blocks(part)]
    shown_to_people = {"view": None, "parse_error": None}  # the result has the error too
    calls = [made | shown_to_people for made in turn.get("tool_calls") or ()]
    return turn | {"content": content, "tool_calls": calls}


def _blocks(part: dict[str, Any]) -> list[dict[str, Any]]:
    """A part as Anthropic's content blocks."""
    if part["type"] == "reasoning":
        text = part.get("summary") if part.get("redacted") else part.get("reasoning")
        return [{"type": "thinking", "thinking": text}]
    if part["type"] == "tool_use":  # a provider's own tool, with its result
        result = part.get("error") or part.get("result")
        return [
            {key: part.get(key) for key in ("type", "id", "name", "arguments")},
            {"type": "tool_result", "tool_use_id": part.get("id"), "content": result},
        ]
    return [part]
