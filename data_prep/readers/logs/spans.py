"""The spans in a trace file: OTLP, Tempo, Jaeger, Zipkin, MLflow, or as an SDK prints one."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from forestall.core.json_values import decoded, first, look_up, parse_json

_RESOURCES = ("resourceSpans", "resource_spans", "batches", "trace.resourceSpans")
_SCOPES = ("scopeSpans", "scope_spans", "instrumentationLibrarySpans")
_TRACE_IDS = ("traceId", "traceID", "trace_id", "context.trace_id", "traceContext.traceId")
_SPAN_IDS = ("spanId", "spanID", "span_id", "context.span_id", "id")
_STARTS = ("startTimeUnixNano", "start_time_unix_nano", "startTime", "start_time", "timestamp")
_ENDS = ("endTimeUnixNano", "end_time_unix_nano", "endTime", "end_time")
_EVENT_NAMES = ("eventName", "event_name", "name")

Attributes = dict[str, Any]


class Stored(NamedTuple):
    trace: str
    name: Any
    start: Any
    end: Any
    attributes: Attributes
    events: list[tuple[str, Attributes]]


def holds_spans(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    if "resourceSpans" in value or "resourceLogs" in value or _is_span(value):
        return True
    resources = first(value, *_RESOURCES)
    if isinstance(resources, list) and first(resources[0], *_SCOPES) is not None:
        return True
    span = first(value, "data.0.spans.0", "data.spans.0", "spans.0")
    return isinstance(span, dict) and (_is_span(span) or {"spanID", "tags"} <= span.keys())


def spans(value: dict[str, Any]) -> Iterator[Stored]:
    if _is_span(value):
        yield _span(value)
        return
    groups = [
        scope for each in first(value, *_RESOURCES) or () for scope in first(each, *_SCOPES) or ()
    ]
    listed = value.get("data") or value  # Jaeger has a list of traces, and MLflow one
    for group in groups or (listed if isinstance(listed, list) else [listed]):
        trace = {"traceID": group.get("traceID")}
        yield from (_span(trace | span) for span in group.get("spans") or ())
    yield from _logged_spans(value)


def _is_span(value: Any) -> bool:
    if not isinstance(value, dict) or "messages" in value:
        return False
    if not value.keys() & {"attributes", "span_attributes", "tags"}:
        return False
    timed = value.keys() & _STARTS and value.keys() & {"name", "operationName", "span_name"}
    has_table = "tags" not in value or isinstance(value["tags"], dict) or "spanID" in value
    return bool(timed and has_table and first(value, *_TRACE_IDS) and first(value, *_SPAN_IDS))


def _span(span: dict[str, Any]) -> Stored:
    events = []
    for event in first(span, "events", "logs") or ():
        fields = _attributes(first(event, "attributes", "fields"))
        events.append((str(event.get("name") or fields.get("event") or ""), fields))
    trace = str(first(span, *_TRACE_IDS) or "")
    attributes = _attributes(first(span, "attributes", "span_attributes", "tags"))
    if "mlflow.spanType" in attributes:  # it stores every value as JSON, even a string
        attributes = {key: _unquoted(value) for key, value in attributes.items()}
        trace = str(attributes.get("mlflow.traceRequestId") or trace)
    times = first(span, *_STARTS), first(span, *_ENDS)
    return Stored(trace, span.get("name"), *times, attributes, events)


def _unquoted(value: Any) -> Any:
    with suppress(ValueError):
        return parse_json(value) if isinstance(value, str) else value
    return value


def _logged_spans(value: dict[str, Any]) -> Iterator[Stored]:
    """Some instrumentations emit each message as a log record that names its span."""
    by_span = defaultdict(list)
    for resource in value.get("resourceLogs") or ():
        for scope in resource.get("scopeLogs") or ():
            for line in scope.get("logRecords") or ():
                by_span[line.get("traceId"), line.get("spanId")].append(line)
    for (trace, _), lines in by_span.items():
        events = []
        for line in lines:
            fields, body = _attributes(line.get("attributes")), decoded(_value(line.get("body")))
            name = first(line, *_EVENT_NAMES) or fields.get("event.name") or ""
            events.append((name, fields | body if isinstance(body, dict) else fields))
        time = first(lines[0], "timeUnixNano", "observedTimeUnixNano")
        yield Stored(str(trace or ""), None, time, None, {}, events)


def _attributes(stored: Any) -> Attributes:
    """By dotted name, whether they were stored as pairs, by such names, or as nested objects."""
    stored = decoded(stored)
    if isinstance(stored, list):
        return {pair["key"]: _value(pair.get("value")) for pair in stored}
    flat: Attributes = {}
    for key, value in (stored or {}).items():
        if isinstance(value, dict) and not key.endswith(("message", "content", "value")):
            flat |= {f"{key}.{inner}": item for inner, item in _attributes(value).items()}
        else:
            flat[key] = value
    return flat


def _value(value: Any) -> Any:
    """OTLP wraps each value in an object that names its type."""
    if not isinstance(value, dict) or len(value) > 1:
        return value
    for key, inner in value.items():
        if key in ("arrayValue", "array_value"):
            return [_value(item) for item in look_up(inner, "values") or ()]
        if key in ("kvlistValue", "kvlist_value"):
            return _attributes(look_up(inner, "values") or [])
        return inner if key.lower().endswith("value") else value
    return None
