"""Langfuse: a trace with its observations, a page of observations, or one a line."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import decoded, first
from forestall.core.messages import Message
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs import chat, traces
from forestall.data_prep.readers.logs.requests import conversations
from forestall.data_prep.readers.logs.spans import seconds
from forestall.data_prep.readers.logs.turns import lower

_LISTS = ("observations", "trace.observations", "data")
_TYPES = {
    *("generation", "span", "event", "agent", "tool", "chain"),
    *("retriever", "evaluator", "embedding", "guardrail"),
}


def matches(record: Record) -> bool:
    return bool(_observations(record.value))


def read(record: Record) -> Iterator[Fields]:
    whole = first(record.value, "trace") or record.value
    for each in _observations(record.value):
        trace = str(first(each, "traceId", "trace_id") or first(whole, "id") or "")
        kind, output = lower(each["type"]), decoded(each.get("output"))
        name = str(each.get("name") or "")
        if kind == "span" and name.startswith("Tool: "):  # from before there was a type for tools
            kind, name = "tool", name.removeprefix("Tool: ")
        if kind == "tool" and (id := first(output, "tool_call_id")):
            result = Message(role="tool", content=output.get("content"), tool_call_id=id)
            conversations(record).add_result(trace, result)
        time = seconds(first(each, "startTime", "start_time"))
        call = traces.Call(trace, time, each.get("input"), output, kind != "generation")
        if kind == "tool":
            traces.tool_span(record, call, name, first(output, "tool_call_id"))
        is_kept = decoded(call.sent) or (kind == "generation" and chat.reply_turns(output))
        if kind in ("generation", "agent", "chain", "span") and is_kept:
            tools = first(each, "modelParameters.tools", "metadata.tools")
            yield from traces.requests(record, call, {"tools": tools})
        else:
            traces.pass_over(record, is_inference=kind == "generation")


def _observations(value: Any) -> list[dict[str, Any]]:
    if _is_observation(value):
        return [value]
    listed = first(value, *_LISTS) if isinstance(value, dict) else None
    return listed if isinstance(listed, list) and _is_observation(listed[0]) else []


def _is_observation(value: Any) -> bool:
    if not isinstance(value, dict) or lower(value.get("type")) not in _TYPES:
        return False
    return "messages" not in value and bool(value.keys() & {"traceId", "startTime", "start_time"})
