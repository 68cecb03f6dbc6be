"""A list of messages in any spelling that `core.chat` reads, alone or as a logged request."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from forestall.core.chat.blocks import leftovers
from forestall.core.chat.turns import is_unknown_item
from forestall.core.json_values import decoded, first, look_up
from forestall.core.keys import Unread, snake
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import Request, envelope, outline, parsed
from forestall.data_prep.readers.logs.streams import whole_reply
from forestall.data_prep.readers.logs.turns import REPLY_KEYS, is_turn

_INSIDE_A_REPLY = (
    *REPLY_KEYS,
    *("message", "messages", "body", "body_raw", "outputBodyJson", "generations"),
)
_PROMPTS = (
    *("input", "prompt", "request.input", "input.input", "input.prompt", "input.prompts.0"),
    *("input.contents", "contents"),
)
_TRACES = ("trace_id", "traceId", "litellm_trace_id", "session_id", "conversation_id")


def matches(record: Record) -> bool:
    if any(map(is_turn, record.turns)):
        return True
    return bool(_prompt(record) and (_reply(record) or record.has("prompt", "completion")))


def read(record: Record) -> Iterator[Fields]:
    yield _fields(record)


def _fields(record: Record) -> Fields:
    sent, reply = record.turns, _reply(record)
    if sent in ([], reply):  # the request is one string, or was not logged
        sent = _prompt(record)
    sent = _without_strangers(record, sent)
    schemas = [turn["content"] for turn in sent if _is_schema(turn)]
    sent = [turn for turn in sent if not _is_schema(turn)] if schemas else sent
    if sent and (reply or _words(record)):
        reply = _new_part(record, sent, reply)
    fields = envelope(record, [*sent, *reply])
    fields["tools"] = fields["tools"] or schemas
    if reply or record.has("request") or record.has("response") or record.has("call_type"):
        fields["request"] = _request(record, bool(reply))
    elif all(message.role != "assistant" for message in fields["messages"]):
        _check_opening(record)
    # The parser shows or refuses all that is in a message, so only the rest can have been missed.
    return fields | {"read_from": _assembled(_without(record.value, record.conversation.path))}


def exchange(record: Record, sent: Any, received: Any, **more: Any) -> Fields:
    """One model call that a trace recorded, with its two sides in the framework's own format."""
    sent, received = decoded(sent), decoded(received)
    if isinstance(look_up(sent, "messages.0"), list):
        sent = sent | {"messages": _unbatched(decoded(sent["messages"]))}
    sent = [sent] if is_turn(sent) else _unbatched(sent)
    if received not in (None, "", [], {}) and not reply_turns(received):
        has_keys = isinstance(received, dict) and received.keys() & {"content", "tool_calls"}
        received = {"role": "assistant", **(received if has_keys else {"content": received})}
    inner = replace(record, value={"input": sent, "response": received, **more})
    if sent and inner.turns in ([], _reply(inner)) and not _prompt(inner):
        inner = replace(inner, value=inner.value | {"input": [{"role": "user", "content": sent}]})
        fields = _fields(inner)  # an object may be a function's arguments, around the real call
        return fields | {"request": fields["request"]._replace(summary=isinstance(sent, dict))}
    return _fields(inner)


def _unbatched(sent: Any) -> Any:
    """LangChain logs a batch of one."""
    return sent[0] if isinstance(sent, list) and len(sent) == 1 and type(sent[0]) is list else sent


def reply_turns(value: Any) -> list[dict[str, Any]]:
    """The messages or items in a response, whichever provider's it is."""
    value = decoded(value)
    value = whole_reply(value) or value
    if isinstance(value, list):
        if value and all(map(_is_untyped_call, value)):
            return [{"role": "assistant", "tool_calls": value}]
        found = [reply_turns(each) for each in value]
        if any(found) and all(isinstance(each, dict) for each in value):
            return [
                turn for each, known in zip(value, found, strict=True) for turn in known or [each]
            ]
        return [turn for known in found for turn in known]
    if not isinstance(value, dict):
        return []
    if is_turn(value):
        return [value]
    for key in ("choices", "candidates"):
        if isinstance(choices := value.get(key), list) and choices and isinstance(choices[0], dict):
            said = choices[0].get("message") or choices[0].get("content")
            return [{"role": "assistant"} | said] if isinstance(said, dict) else []
    inside = next(filter(None, (reply_turns(value.get(key)) for key in _INSIDE_A_REPLY)), [])
    return inside or _roleless_reply(value)


def _is_untyped_call(value: Any) -> bool:
    """An entry of a list of calls, as OpenAI's or Vercel's, and not a block of content."""
    return (
        isinstance(value, dict)
        and value.get("type") in (None, "function")
        and first(value, "function.name", "toolName") is not None
    )


def _roleless_reply(value: dict[str, Any]) -> list[dict[str, Any]]:
    """A reply need not name its role. Its calls or its blocks tell it from other data."""
    content = value.get("content")
    if is_turn(content):
        return reply_turns(content)
    has_calls = any(item and snake(key) == "tool_calls" for key, item in value.items())
    has_blocks = isinstance(content, list) and look_up(content, "0.type") is not None
    return [{"role": "assistant"} | value] if has_calls or has_blocks else []


def _reply(record: Record) -> list[dict[str, Any]]:
    if not isinstance(record.value, dict):
        return []
    found = (reply_turns({key: record.value[key]}) for key in REPLY_KEYS if key in record.value)
    return next(filter(None, found), [])


def _words(record: Record) -> str:
    """A reply that was logged as its text alone."""
    said = first(record.value, "response", "output", "completion")
    return said if isinstance(said, str) else ""


def _prompt(record: Record) -> list[dict[str, Any]]:
    text = next((t for key in _PROMPTS if isinstance(t := look_up(record.value, key), str)), "")
    return [{"role": "user", "content": text}] if text else []


def _new_part(
    record: Record, sent: list[dict[str, Any]], reply: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    """The reply, without what it repeats of the history."""
    if not reply:
        ended = parsed(record, sent[-1:])[-1:]
        is_answered = not ended or ended[0].role == "assistant"
        return [] if is_answered else [{"role": "assistant", "content": _words(record)}]
    if len(reply) > len(sent):
        before = [outline(each) for each in parsed(record, reply[: len(sent)])]
        if before == [outline(each) for each in parsed(record, sent)]:
            return reply[len(sent) :]
    return [] if sent[-len(reply) :] == reply else reply


def _without_strangers(record: Record, turns: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Among messages, a log may have lines of its own. Those that have text are kept and shown."""
    strangers = [turn for turn in turns if is_unknown_item(turn)]
    if not strangers:
        return turns
    if len(strangers) * 2 > len(turns):
        kinds = ", ".join(list(dict.fromkeys(str(turn["type"]) for turn in strangers))[:5])
        raise ValueError(f"most of its lines are events of a format that is not read: {kinds}")
    wordless = {id(turn) for turn in strangers if not leftovers(Unread(turn))}
    record.leave_out("lines among the messages that have no role and no text", len(wordless))
    return [turn for turn in turns if id(turn) not in wordless]


def _check_opening(record: Record) -> None:
    """A line of an unknown format may quote the task. That does not make it a run."""
    if not isinstance(record.value, dict) or record.has("label"):
        return
    path = record.conversation.path
    is_usual = record.conversation.is_usual or path in ("contents", "prompt", "body.messages")
    is_event = record.value.keys() & {"event", "payload", "step_number"}
    if (is_event or not is_usual) and not record.origin.options.messages_key:
        raise ValueError(
            f"the messages under {path!r} have no step of an agent, so this may be a line of a "
            "format that is not read; if they are a run, name them with --messages-key"
        )


def _without(value: Any, path: str) -> Any:
    key, _, rest = path.partition(".")
    if not isinstance(value := decoded(value), dict):
        return None
    return value | {key: _without(value.get(key), rest) if rest else None}


def _assembled(value: Any) -> Any:
    """With a streamed reply as one message, since its pieces split words and repeat their keys."""
    if not isinstance(value := decoded(value), dict):
        return whole_reply(value) or value
    return value | {key: _assembled(value[key]) for key in _INSIDE_A_REPLY if key in value}


def _is_schema(turn: dict[str, Any]) -> bool:
    """Langfuse's LangChain callback logs each tool's schema as a `tool` message."""
    content = turn.get("content")
    if not isinstance(content, dict) or turn.keys() != {"role", "content"}:
        return False
    is_tool = content.get("type") == "function" or {"name", "input_schema"} <= content.keys()
    return turn["role"] == "tool" and is_tool


def _request(record: Record, replied: bool) -> Request:
    holder = record.value | record.conversation.holder
    for key in ("choices", "candidates", "response.choices", "response.candidates"):
        if isinstance(choices := look_up(record.value, key), list):
            record.leave_out("a response's choices after the first", max(len(choices) - 1, 0))
    body = first(record.value, "request", "input")
    holder = holder | body if isinstance(body, dict) else holder
    conversation = first(holder, "conversation.id", "conversation")
    conversation = conversation if isinstance(conversation, str) else ""
    stored_as = (conversation, first(record.value, "response.id", "id"))
    return Request(
        trace=str(first(record.value, *_TRACES) or ""),
        replied=replied,
        continues=conversation or str(holder.get("previous_response_id") or ""),
        stored_as=tuple(str(key) for key in stored_as if key),
    )
