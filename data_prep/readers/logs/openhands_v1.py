"""The events of OpenHands' V1 SDK, each of which names its `kind`."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first, look_up
from forestall.core.messages import as_text
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope

_THOUGHTS = ("reasoning_content", "thinking_blocks")
_NO_RESULT = ("kind", "command", "is_error", "exit_code", "metadata", "full_output_save_dir")
_REFUSALS = {"AgentErrorEvent": "error", "UserRejectObservation": "rejection_reason"}


def read(record: Record) -> Iterator[Fields]:
    turns: list[dict[str, Any]] = []
    tools: list[Any] = []
    reply, calls = None, list[Any]()
    latest = {e.get("tool_call_id"): e for e in record.turns if e["kind"] == "ACPToolCallEvent"}
    for event in record.turns:
        kind = event["kind"]
        if kind == "SystemPromptEvent":
            tools = [_tool(tool) for tool in event.get("tools") or ()]
            parts = [event["system_prompt"], event.get("dynamic_context")]
            turns.append({"role": "system", "content": [part for part in parts if part]})
        elif kind == "MessageEvent":
            turns.append(_message(event))
        elif kind == "ActionEvent":
            if reply is None or event.get("llm_response_id") != reply:
                reply, calls = event.get("llm_response_id"), []
                said = {key: event.get(key) for key in _THOUGHTS} | {
                    "content": event.get("thought")
                }
                turns.append({"role": "assistant", "tool_calls": calls, **said})
            calls.append(_call(event))
        elif kind == "ObservationEvent" or kind in _REFUSALS:
            turns.append(_result(event))
        elif kind == "ACPToolCallEvent":
            turns += _delegated(event, is_last=latest[event.get("tool_call_id")] is event)
        else:
            record.leave_out("OpenHands events that only keep the runtime's state")
    if not turns:
        record.leave_out("sessions that have no conversation")
        return
    fields = envelope(record, turns)
    sources = [
        [first(e, "llm_message", "observation.content"), e.get("thought")] for e in record.turns
    ]
    yield fields | {"tools": fields["tools"] or tools, "read_from": sources}


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    if "function" in tool:
        return tool
    name = first(tool, "name", "title", "annotations.title", "kind")
    return {"name": name, "description": tool.get("description")}


def _message(event: dict[str, Any]) -> dict[str, Any]:
    message = {k: v for k, v in event["llm_message"].items() if k != "responses_reasoning_item"}
    if added := event.get("extended_content"):  # the text of the skills that it set off
        message["content"] = [as_text(message.get("content")), *added]
    return message


def _call(event: dict[str, Any]) -> dict[str, Any]:
    """The call as the model wrote it if the log kept that, else as the runtime understood it."""
    arguments = first(event, "tool_call.arguments", "tool_call.function.arguments")
    if arguments is None:
        arguments = {k: v for k, v in (event.get("action") or {}).items() if k != "kind"}
    return {"id": event.get("tool_call_id"), "name": event["tool_name"], "arguments": arguments}


def _delegated(event: dict[str, Any], is_last: bool) -> list[dict[str, Any]]:
    """A call by another program's agent, which is logged as it starts and again with its result."""
    is_running = event.get("status") in ("pending", "in_progress")
    if is_running and not is_last:
        return []
    id, output = event.get("tool_call_id"), first(event, "raw_output", "content")
    made = {"id": id, "name": event.get("tool_kind") or "tool"}
    made["arguments"] = event.get("raw_input") or {"title": event.get("title")}
    step = {"role": "assistant", "tool_calls": [made]}
    return [step] if is_running else [step, {"role": "tool", "tool_call_id": id, "content": output}]


def _result(event: dict[str, Any]) -> dict[str, Any]:
    result = {"role": "tool", "tool_call_id": event.get("tool_call_id")}
    if key := _REFUSALS.get(event["kind"]):
        return result | {"error": event.get(key) or "The user rejected the call."}
    seen = event["observation"]
    text = first(seen, "content", "output")
    if text is None:
        fields = {key: value for key, value in seen.items() if key not in _NO_RESULT and value}
        text = fields or None
    code = f"\n(exit code {code})" if (code := look_up(seen, "exit_code")) else ""
    return result | {"content": ("Error: " if seen.get("is_error") else "") + as_text(text) + code}
