"""Langfuse: a trace with its observations, a page of observations, or one a line."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import decoded, first
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.traces import Kind, Span, requests
from forestall.data_prep.readers.logs.turns import lower

_LISTS = ("observations", "trace.observations", "data")
_KINDS: dict[str, Kind] = {
    "generation": "model",
    "tool": "tool",
    **dict.fromkeys(("span", "agent", "chain"), "agent"),
    **dict.fromkeys(("event", "retriever", "evaluator", "embedding", "guardrail"), "other"),
}


def matches(record: Record) -> bool:
    return bool(_observations(record.value))


def read(record: Record) -> Iterator[Fields]:
    whole = first(record.value, "trace") or record.value
    for each in _observations(record.value):
        kind, name = _KINDS[lower(each["type"])], str(each.get("name") or "")
        if name.startswith("Tool: ") and lower(each["type"]) == "span":  # before tools had a type
            kind, name = "tool", name.removeprefix("Tool: ")
        span = Span(
            trace=str(first(each, "traceId", "trace_id") or first(whole, "id") or ""),
            kind=kind,
            start=first(each, "startTime", "start_time"),
            end=first(each, "endTime", "end_time"),
            sent=each.get("input"),
            received=decoded(each.get("output")),
            tool=name,
            tools=first(each, "modelParameters.tools", "metadata.tools"),
        )
        yield from requests(record, span)


def _observations(value: Any) -> list[dict[str, Any]]:
    if _is_observation(value):
        return [value]
    listed = first(value, *_LISTS) if isinstance(value, dict) else None
    return listed if isinstance(listed, list) and _is_observation(listed[0]) else []


def _is_observation(value: Any) -> bool:
    if not isinstance(value, dict) or lower(value.get("type")) not in _KINDS:
        return False
    return "messages" not in value and bool(value.keys() & {"traceId", "startTime", "start_time"})
