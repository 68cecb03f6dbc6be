"""The safety net under every reader: a record that was mostly not read is a bad record."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from forestall.core.content import without_opaque
from forestall.core.json_values import decoded, parse_json
from forestall.core.keys import is_bookkeeping, snake
from forestall.core.messages import Message
from forestall.data_prep.readers.acts import is_about_the_run, words
from forestall.data_prep.readers.containers.records import Record
from forestall.data_prep.readers.formats import shows

_NEGLIGIBLE = 200
"""Characters. So much may be a title or a note, however short the run is."""
_LIST_OF_OBJECTS = re.compile(r'\s*\[\s*\{\s*"')


_NOT_READ = {
    "the events of `codex exec --json` (its rollout, in ~/.codex/sessions, is read)": (
        "type=thread.started|turn.started|turn.completed, item.type"
    ),
    "the events of `gemini -o stream-json` (its session, in ~/.gemini/tmp, is read)": "type=init",
    "a GitHub Copilot CLI session": "type=session.start|user.message|assistant.message",
    "a ChatGPT export": "current_node",
    "a Claude.ai export": "chat_messages",
    "Cline's ui_messages.json (its api_conversation_history.json is read)": "type=say|ask",
    "an ADK evaluation set (its sessions are read)": "eval_cases|evalCases",
    "a Langfuse trace without its observations": "htmlPath",
    "an Alpaca row, which has no tool calls": "instruction input output",
    "an old ms-swift row (its form with `messages` is read)": "query response",
    "a VS Code chat export": "responderUsername",
    "a stream of chunks, not whole replies": "object=chat.completion.chunk, type=message_start",
}
"""Formats that have no reader, each with the signs that give it away."""


def why_not_read(record: Record) -> str:
    """What to tell the user of a record that no reader takes."""
    if key := record.origin.options.messages_key:
        return f"no messages under {key!r}; check --messages-key"
    if not isinstance(record.value, dict):
        return "a record must be an object or a list of messages"
    for name, signs in _NOT_READ.items():
        if shows(record.value, signs):
            return f"this format is not read: {name}"
    for key, text in record.value.items():
        if isinstance(text, str) and _LIST_OF_OBJECTS.match(text):
            try:
                parse_json(text)
            except ValueError as error:
                return f"no messages found, and the JSON text under {key!r} is broken: {error}"
    keys = ", ".join(list(record.value)[:8]) or "none"
    return f"no messages found (its keys: {keys}); name them with --messages-key"


def check_read(
    record: Record, sources: list[Any], runs: Sequence[Sequence[Message]], is_corpus: bool
) -> None:
    """Raise a `ValueError` unless the runs hold most of the text that they were read from."""
    texts = [[text for message in run for text in _texts(message)] for run in runs]
    if not all(any(text and not text.isspace() for text in run) for run in texts):
        raise ValueError("all of its messages are empty; its text is under keys that are not read")
    if record.origin.options.messages_key:  # the user has said what the run is
        return
    messages = [message for run in runs for message in run]
    # Beside a run that acted, a loose string is a note about it. A list of objects may be steps.
    loose = not is_corpus and not any(message.tool_calls for message in messages)
    allowed = max(sum(len(text) for run in texts for text in run), _NEGLIGIBLE)
    sources = [_weighed(source, loose) for source in sources]
    if _size(sources) <= allowed:
        return
    known = words(" ".join(text for run in texts for text in run))
    lost: dict[str, float] = {}
    for text, key in dict(found for each in sources for found in _prose(each, "", loose)).items():
        if its := words(without_opaque(text)):
            share = sum(map(len, its - known)) / sum(map(len, its))
            lost[key] = lost.get(key, 0) + share * len(without_opaque(text))
    if sum(lost.values()) > allowed:
        where = max(lost, key=lambda key: lost[key])
        raise ValueError(
            f"most of its text did not reach the run, above all that under {where!r}; "
            "if that is no part of the run, name the messages with --messages-key"
        )


def _weighed(source: Any, loose: bool) -> Any:
    """Without the keys at its top that `_prose` would pass over, to keep `_size` tight."""
    if not isinstance(source, dict):
        return source
    return {
        key: value
        for key, value in source.items()
        if not is_about_the_run(snake(key)) and (loose or not isinstance(value, str))
    }


def _texts(message: Message) -> list[str]:
    calls = [f"{made.function.name} {made.function.arguments}" for made in message.tool_calls]
    return [message.content, message.reasoning_content, *calls]


def _size(source: Any) -> int:
    """Half of the distinct text. If the run has that much, most of the text did reach it."""
    distinct: set[str] = set()
    level = [source]
    while level:
        distinct.update([item for item in level if type(item) is str and len(item) > 11])
        level = [
            child
            for item in level
            if type(item) in (dict, list)
            for child in (item.values() if type(item) is dict else item)
        ]
    return sum(map(len, distinct)) // 2


def _prose(value: Any, key: str, counts: bool) -> Iterator[tuple[str, str]]:
    """Each string that is more than a name, with its key."""
    value = decoded(value)
    if isinstance(value, str):
        if counts and (" " in value or not value.isascii()):
            yield value, key
    elif isinstance(value, list):
        for item in value:
            yield from _prose(item, key, counts or isinstance(item, dict))
    elif isinstance(value, dict):
        for name, item in value.items():
            if not is_about_the_run(snake(name)) and not is_bookkeeping(snake(name), item):
                yield from _prose(item, key or name, counts)
