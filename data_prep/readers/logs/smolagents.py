"""The steps in a smolagents agent's memory."""

from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first, look_up
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope
from forestall.data_prep.readers.logs.turns import lower


def read(record: Record) -> Iterator[Fields]:
    # The system prompt is in no step of its own, but opens what each action's model was sent.
    sent = (look_up(step, "model_input_messages.0") for step in record.turns)
    system = next(([turn] for turn in sent if lower(look_up(turn, "role")) == "system"), [])
    turns = [*system, *(turn for step in record.turns for turn in _turns(step))]
    record.accounted_for += [step.get("model_input_messages") for step in record.turns]
    steps = [step | {"model_input_messages": None} for step in record.turns]
    yield envelope(record, turns, verbatim=True) | {"read_from": steps}


def _turns(step: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if "step_number" not in step:
        role, text = ("user", step["task"]) if "task" in step else ("assistant", step["plan"])
        yield {"role": role, "content": text}
        return
    # A step that failed has its calls only in the model's own message.
    calls = first(step, "tool_calls", "model_output_message.tool_calls")
    yield {"role": "assistant", "content": step.get("model_output"), "tool_calls": calls}
    if step.get("observations") is not None or step.get("error"):
        yield {"role": "tool", "content": step.get("observations"), "error": step.get("error")}
