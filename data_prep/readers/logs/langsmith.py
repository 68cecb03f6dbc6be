"""LangSmith's runs, which are spans: whole, nested, or sent in two halves as `post` and `patch`."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first, literal
from forestall.data_prep.readers.containers.records import Fields, Origin, Record
from forestall.data_prep.readers.logs.traces import Kind, Span, requests
from forestall.data_prep.readers.logs.turns import lower

_KINDS: dict[str, Kind] = {"llm": "model", "chat_model": "model", "tool": "tool", "chain": "agent"}
_LISTS = ("post", "patch", "runs", "child_runs")


def read(record: Record) -> Iterator[Fields]:
    halves = record.origin.once(_halves)
    for run, trace in _runs(record.value, ""):
        # The first half is read too, since the second may never come. A reply extends its request.
        run = halves.pop(run["id"], {}) | {key: value for key, value in run.items() if value}
        if not run.keys() >= {"inputs", "outputs"}:
            halves[run["id"]] = run
        kind = _KINDS.get(lower(run.get("run_type")), "other")
        sent, received = run.get("inputs"), run.get("outputs")
        if kind == "tool":
            sent, received = _only(sent, "input"), _only(received, "output") or run.get("error")
        span = Span(
            trace=trace,
            kind=kind,
            start=run.get("start_time"),
            end=run.get("end_time"),
            sent=literal(sent) if isinstance(sent, str) else sent,
            received=received,
            tool=run.get("name"),
            call_id=first(run, "extra.tool_call_id"),
            tools=first(run, "extra.invocation_params.tools"),
        )
        yield from requests(record, span)


def _runs(value: dict[str, Any], trace: str) -> Iterator[tuple[dict[str, Any], str]]:
    if "id" in value:
        trace = str(value.get("trace_id") or trace or value.get("parent_run_id") or value["id"])
        yield value, trace
    for key in _LISTS:
        for each in value.get(key) or ():
            yield from _runs(each, trace)


def _only(value: Any, key: str) -> Any:
    """A run's sides must be objects, so a plain value is put under a key."""
    return value[key] if isinstance(value, dict) and value.keys() == {key} else value


def _halves(origin: Origin) -> dict[str, dict[str, Any]]:
    return {}
