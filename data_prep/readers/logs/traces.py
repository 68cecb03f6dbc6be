"""What the readers of traces share: a model's span becomes a request, and a tool's span a call."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from forestall.core.chat import parse_messages
from forestall.core.json_values import decoded, first
from forestall.core.messages import Message, call
from forestall.data_prep.readers.acts import acts
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs import chat
from forestall.data_prep.readers.logs.envelope import given_fields
from forestall.data_prep.readers.logs.requests import conversations
from forestall.data_prep.readers.logs.tool_spans import ToolSpan
from forestall.data_prep.readers.logs.turns import is_turn

Kind = Literal["model", "tool", "agent", "other"]
"""An `agent` is any span around model calls, and `other` one that holds no conversation."""


class Span(NamedTuple):
    trace: str
    kind: Kind
    start: Any
    end: Any
    sent: Any
    """The request, or a tool's arguments."""
    received: Any
    tool: Any = None
    call_id: Any = None
    tools: Any = None
    system: Any = None


def requests(record: Record, span: Span) -> Iterator[Fields]:
    """The request in a span, if it has one. Any other span is noted, and counted."""
    held = conversations(record)
    record.traces.add(span.trace)
    if span.kind in ("agent", "other"):  # its state may hold results that no request came to have
        for act in (a for a in acts([span.sent, span.received]) if a.id and a.name is None):
            held.tool_spans[span.trace].append(ToolSpan(0, call("", id=act.id), act.text, False))
    if span.kind in ("model", "agent") and (fields := _request(record, span)):
        yield fields
        return
    if span.kind == "tool" and span.trace:
        held.tool_spans[span.trace].append(_tool_span(span))
    held.empty_span = held.empty_span or record
    if span.kind == "model":
        record.leave_out("spans of model calls that recorded no messages")
    else:
        record.leave_out("spans that are not model calls")


def seconds(time: Any) -> float:
    """A time in any one unit, or in ISO 8601, as a number to sort by."""
    with suppress(TypeError, ValueError):
        return float(time)
    with suppress(TypeError, ValueError):
        return datetime.fromisoformat(str(time)).timestamp()
    return 0


def _request(record: Record, span: Span) -> Fields | None:
    sent, received = decoded(span.sent), span.received
    if span.kind == "agent":
        if not _messages(record, sent):  # its output may still be the whole conversation
            sent, received = received, None
            if all(message.role != "user" for message in _messages(record, sent)):
                return None
        # Its output may be the agent's state, or a command to its runtime.
        turns = chat.reply_turns(received)
        is_reply = isinstance(decoded(received), str) or (turns and all(map(is_turn, turns)))
        received = received if is_reply else None
    elif not sent and not chat.reply_turns(received):
        return None
    fields = chat.exchange(record, sent, received, tools=span.tools, system=span.system)
    if span.kind == "agent":
        fields["read_from"] = []
        if all(message.role != "assistant" for message in fields["messages"]):
            return None
    summary = span.kind == "agent" or not sent or fields["request"].summary
    times = {"time": seconds(span.start), "end": seconds(span.end)}
    request = fields["request"]._replace(trace=span.trace, summary=summary, **times)
    given = {key: value for key, value in given_fields(record).items() if key != "start"}
    links = [*given.get("links", ()), f"trace/{span.trace}"] if span.trace else []
    return fields | given | {"id": span.trace or given["id"], "links": links, "request": request}


def _tool_span(span: Span) -> ToolSpan:
    id, result = span.call_id, span.received
    for message in (result, first(result, "kwargs"), first(result, "data")):  # LangChain's
        if first(message, "tool_call_id"):
            id, result = first(message, "tool_call_id"), first(message, "content") or ""
    is_whole = bool(span.tool) and span.sent is not None
    return ToolSpan(seconds(span.start), call(str(span.tool), span.sent, id), result, is_whole)


def _messages(record: Record, sent: Any) -> list[Message]:
    try:
        return parse_messages(replace(record, value={"input": sent}).turns)
    except ValueError:  # an agent's state is whatever its author chose
        return []
