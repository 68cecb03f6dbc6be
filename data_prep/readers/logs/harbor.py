"""Harbor's Agent Trajectory Interchange Format (ATIF)."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import look_up
from forestall.core.messages import call
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope
from forestall.data_prep.readers.logs.turns import lower


def read(record: Record) -> Iterator[Fields]:
    steps = record.value["steps"]
    copied = [bool(s.get("is_copied_context")) for s in steps if lower(s["source"]) == "agent"]
    session = record.value.get("session_id")
    turns = [message for step in steps for message in _messages(step)]
    run = envelope(record, turns, verbatim=True) | {"read_from": steps}
    run["tools"] = look_up(record.value, "agent.tool_definitions") or run["tools"]
    if any(copied[:1]) and not all(copied):
        # A continued run opens with steps copied from its first part, which is judged there.
        run["start"] = copied.index(False) + 1
    if session:
        run["links"] = [*run.get("links", ()), f"harbor/{session}"]
        if run["id"] == session:  # the parts of a continued run all have it
            run["id"] = record.value.get("id") or record.name
    yield run


def _messages(step: dict[str, Any]) -> Iterator[dict[str, Any]]:
    source = lower(step["source"])
    yield {
        "role": "assistant" if source == "agent" else source,
        "content": step.get("message"),
        "reasoning_content": step.get("reasoning_content"),
        "tool_calls": [
            call(made["function_name"], made.get("arguments"), made.get("tool_call_id"))
            for made in step.get("tool_calls") or ()
        ],
    }
    for result in look_up(step, "observation.results") or ():
        delegated = (
            "(a sub-agent's run, not shown)" if result.get("subagent_trajectory_ref") else ""
        )
        content = result.get("content") or delegated
        yield {"role": "tool", "content": content, "tool_call_id": result.get("source_call_id")}
