"""OpenHands event streams: actions and observations, from the user, the agent or the runtime."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import look_up
from forestall.core.messages import ToolCall, as_text, call
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope
from forestall.data_prep.readers.logs.turns import lower

_BOOKKEEPING = {"null", "agent_state_changed", "change_agent_state", "condensation_request"}


def matches(record: Record) -> bool:
    return any(map(_kind, record.turns))


def read(record: Record) -> Iterator[Fields]:
    if len(record.turns) == 1:
        raise ValueError("one OpenHands event is not a run; put a session's events in one file")
    messages = []
    tools: list[Any] = []
    for event in record.turns:
        if _kind(event) in _BOOKKEEPING or event.get("action") == "recall":
            record.leave_out("OpenHands events that only keep the runtime's state")
            continue
        if event.get("action") == "system":
            tools = event["args"].get("tools") or []
        messages.append(_action(event) if "action" in event else _observation(event))
    fields = envelope(record, messages, verbatim=True)
    said = [{key: event.get(key) for key in ("args", "content")} for event in record.turns]
    yield fields | {"tools": fields["tools"] or tools, "read_from": said}


def _kind(event: dict[str, Any]) -> str:
    return lower(event.get("action") or event.get("observation"))


def _action(event: dict[str, Any]) -> dict[str, Any]:
    kind, args, by_agent = _kind(event), event.get("args") or {}, lower(event["source"]) == "agent"
    if not kind:
        raise ValueError("an event's `action` must be the name of one")
    if lower(event["source"]) not in ("agent", "user", "environment"):
        raise ValueError(f"source: {event['source']!r} is not agent, user or environment")
    if kind in ("message", "system"):
        images = ["(image not shown)" for _ in args.get("image_urls") or ()]
        text = "\n".join([as_text(args.get("content") or event.get("message")), *images])
        role = "system" if kind == "system" else "assistant" if by_agent else "user"
        return {"role": role, "content": text}
    if not by_agent:  # such as a command that the user typed
        return {"role": "user", "content": f"{kind} {as_text(args)}"}
    return {"role": "assistant", "content": args.get("thought"), "tool_calls": [_call(event, args)]}


def _call(event: dict[str, Any], args: dict[str, Any]) -> ToolCall:
    """The call as the model wrote it if the log kept that, else as the runtime understood it."""
    metadata = event.get("tool_call_metadata") or {}
    id = metadata.get("tool_call_id")
    for written in look_up(metadata, "model_response.choices.0.message.tool_calls") or ():
        if written["id"] == id:
            return call(written["function"]["name"], written["function"]["arguments"], id)
    arguments = {key: value for key, value in args.items() if key != "thought"}
    return call(metadata.get("function_name") or event["action"], arguments, id)


def _observation(event: dict[str, Any]) -> dict[str, Any]:
    text = as_text(event.get("content"))
    if event["observation"] == "recall":  # what the runtime added to the prompt is in `extras`
        added = {key: value for key, value in (event.get("extras") or {}).items() if value}
        return {"role": "system", "content": f"{text}\n{as_text(added)}"}
    if code := look_up(event, "extras.metadata.exit_code") or look_up(event, "extras.exit_code"):
        text += f"\n(exit code {code})"
    id = look_up(event, "tool_call_metadata.tool_call_id")
    return {"role": "tool", "content": text, "tool_call_id": id}
