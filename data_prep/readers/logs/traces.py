"""What the readers of traces share: a recorded model call becomes a request to be merged."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from forestall.core.chat import parse_messages
from forestall.core.json_values import decoded
from forestall.core.messages import call as tool_call
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs import chat
from forestall.data_prep.readers.logs.envelope import given_fields
from forestall.data_prep.readers.logs.requests import ToolSpan, conversations
from forestall.data_prep.readers.logs.turns import is_turn


class Call(NamedTuple):
    trace: str
    time: float
    sent: Any
    received: Any
    summary: bool = False


def requests(record: Record, call: Call, more: dict[str, Any]) -> Iterator[Fields]:
    if call.summary and not _has_messages(record, call.sent):
        pass_over(record, is_inference=False)
        return
    if call.summary:  # its output may be the agent's state, or a command to its runtime
        turns = chat.reply_turns(call.received)
        is_reply = isinstance(decoded(call.received), str) or (turns and all(map(is_turn, turns)))
        call = call._replace(received=call.received if is_reply else None)
    fields = chat.exchange(record, call.sent, call.received, **more)
    if call.summary:
        fields["read_from"] = []
        if all(message.role != "assistant" for message in fields["messages"]):
            pass_over(record, is_inference=False)
            return
    summary = call.summary or not decoded(call.sent)
    request = fields["request"]._replace(trace=call.trace, time=call.time, summary=summary)
    given = {key: value for key, value in given_fields(record).items() if key != "start"}
    links = [*given.get("links", ()), f"trace/{call.trace}"] if call.trace else []
    id = call.trace or given["id"]
    yield fields | given | {"id": id, "links": links, "request": request}


def tool_span(record: Record, span: Call, name: Any, id: Any) -> None:
    """Note a tool's own span, where `sent` is the arguments and `received` the result."""
    if span.trace and name and span.sent is not None:
        made = tool_call(str(name), span.sent, id)
        conversations(record).add_tool_span(span.trace, ToolSpan(span.time, made, span.received))


def pass_over(record: Record, is_inference: bool) -> None:
    held = conversations(record)
    held.empty_span = held.empty_span or record
    if is_inference:
        record.leave_out("spans of model calls that recorded no messages")
    else:
        record.leave_out("spans that are not model calls")


def _has_messages(record: Record, sent: Any) -> bool:
    try:
        turns = replace(record, value={"input": sent}).turns
        return bool(turns and parse_messages(turns))
    except ValueError:  # an agent's state is whatever its author chose
        return False
