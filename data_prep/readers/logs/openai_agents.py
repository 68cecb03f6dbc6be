"""Traces of the OpenAI Agents SDK, as its spans export themselves."""

from collections.abc import Iterator

from forestall.core.json_values import first
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.traces import Kind, Span, requests

_KINDS: dict[str, Kind] = {"generation": "model", "response": "model", "function": "tool"}


def read(record: Record) -> Iterator[Fields]:
    for each in record.value.get("data") or [record.value]:
        data = each.get("span_data") or {}
        span = Span(
            trace=str(first(each, "trace_id", "id") or ""),
            kind=_KINDS.get(data.get("type", ""), "other"),
            start=each.get("started_at"),
            end=each.get("ended_at"),
            sent=data.get("input"),
            received=first(data, "output", "response"),
            tool=data.get("name"),
            tools=data.get("tools"),
        )
        yield from requests(record, span)
