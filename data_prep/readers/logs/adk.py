"""Sessions of Google's Agent Development Kit: events, of which some hold Gemini content."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first, look_up
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope


def read(record: Record) -> Iterator[Fields]:
    # A streamed reply comes in partial events, and then once more whole.
    whole = [e for e in record.turns if look_up(e, "content.parts") and not e.get("partial")]
    record.leave_out(
        "ADK events that are partial or have no content", len(record.turns) - len(whole)
    )
    turns = [
        {
            "role": look_up(event, "content.role")
            or ("user" if event.get("author") == "user" else "model"),
            "parts": look_up(event, "content.parts"),
        }
        for event in _results_after_their_calls(whole)
    ]
    yield envelope(record, turns) | {"read_from": [event.get("content") for event in record.turns]}


def _results_after_their_calls(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Parallel agents' events are interleaved, and a result belongs to its own agent's step."""
    groups: list[list[dict[str, Any]]] = []
    latest: dict[str, list[dict[str, Any]]] = {}
    for event in events:
        branch = str(event.get("branch") or "")
        result = first(event["content"], "parts.0.functionResponse", "parts.0.function_response")
        if not (result and branch and branch in latest):
            groups.append([])
            latest[branch] = groups[-1]
        latest[branch].append(event)
    return [event for group in groups for event in group]
