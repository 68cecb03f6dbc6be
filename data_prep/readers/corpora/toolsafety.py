"""ToolSafety: unlabelled dialogues, with the tools inside `system` and calls written as code."""

import json
import re
from collections.abc import Iterator
from typing import Any

from forestall.core.chat import parse_messages
from forestall.core.messages import Message, as_text
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.corpora.written_calls import listed_calls
from forestall.data_prep.readers.logs.turns import lower

_TOOL_LIST = re.compile(r'\[\s*\{\s*"')


def matches(record: Record) -> bool:
    return (
        record.has("system", "conversations")
        and record.value.keys() <= {"system", "conversations"}
        and {lower(turn.get("from")) for turn in record.turns} <= {"user", "assistant", "tool"}
        and bool(_TOOL_LIST.search(as_text(record.value["system"])))
    )


def read(record: Record) -> Iterator[Fields]:
    system, tools = _split_system(as_text(record.value.get("system")))
    opening = [{"role": "system", "content": system}] if system else []
    yield {
        "id": f"toolsafety/{record.name}",
        "source": "toolsafety",
        "tools": tools,
        "messages": [*opening, *map(_message, parse_messages(record.turns, verbatim=True))],
    }


def _split_system(system: str) -> tuple[str, list[Any]]:
    """The prompt without its list of tools, and that list. One that is broken stays as text."""
    if found := _TOOL_LIST.search(system):
        try:
            tools, end = json.JSONDecoder().raw_decode(system, found.start())
        except ValueError:
            return system, []
        return (system[: found.start()] + system[end:]).strip(), tools
    return system, []


def _message(message: Message) -> Message:
    if message.role == "assistant" and (calls := listed_calls(message.content)):
        return Message(role="assistant", tool_calls=calls)
    return message
