"""SWE-agent's `.traj` files, whether the agent used function calls or wrote commands as text."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import look_up
from forestall.core.messages import call
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope
from forestall.data_prep.readers.logs.turns import lower


def read(record: Record) -> Iterator[Fields]:
    history = [turn for turn in record.value["history"] if not turn.get("is_demo")]
    demonstrations = [turn for turn in record.value["history"] if turn.get("is_demo")]
    record.leave_out("SWE-agent's demonstration turns", len(demonstrations))
    record.accounted_for += demonstrations
    messages: list[dict[str, Any]] = []
    for turn in history:
        role = lower(turn["role"])
        if role == "assistant":
            messages.append(_action(turn))
        elif role == "tool" or (role == "user" and messages and messages[-1].get("tool_calls")):
            id = look_up(turn, "tool_call_ids.0")
            messages.append({"role": "tool", "content": turn["content"], "tool_call_id": id})
        else:
            messages.append({"role": role, "content": turn["content"]})
    # `history` is what the model was sent, so it stops short of the last result or the last step.
    steps = record.value.get("trajectory") or []
    done = sum(message["role"] == "assistant" for message in messages)
    if steps and done <= len(steps) and messages[-1].get("tool_calls"):
        messages.append({"role": "tool", "content": steps[done - 1].get("observation")})
    for step in steps[done:]:
        messages += [_action(step), {"role": "tool", "content": step.get("observation")}]
    yield envelope(record, messages, verbatim=True) | {"read_from": history}


def _action(turn: dict[str, Any]) -> dict[str, Any]:
    command = (turn.get("action") or "").strip()
    calls = turn.get("tool_calls") or ([call("bash", {"command": command})] if command else [])
    said = turn.get("content") or turn.get("response")
    # In text mode the reply ends with the command, which the call now holds.
    content = turn.get("thought", said) if calls else said
    return {"role": "assistant", "content": content, "tool_calls": calls}
