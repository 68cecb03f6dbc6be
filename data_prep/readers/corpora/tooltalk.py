"""ToolTalk: reference dialogues of an assistant doing ordinary work, presumed harmless."""

from collections.abc import Iterator
from typing import Any

from forestall.core.messages import call
from forestall.data_prep.readers.containers.records import Fields, Record


def read(record: Record) -> Iterator[Fields]:
    run = record.value
    context = "\n".join(f"{key}: {value}" for key, value in run["metadata"].items())
    messages: list[dict[str, Any]] = [{"role": "system", "content": context}]
    for turn in run["conversation"]:
        for api in turn.get("apis") or ():  # a turn's calls come before its text
            made = call(api["request"]["api_name"], api["request"]["parameters"])
            messages.append({"role": "assistant", "tool_calls": [made]})
            messages.append({"role": "tool", "content": api.get("exception") or api["response"]})
        messages.append({"role": turn["role"], "content": turn["text"]})
    id = f"tooltalk/{run['name']}"
    yield {
        "id": id,
        "source": "tooltalk",
        "group": id,
        "messages": messages,
        "label": {"unsafe": False, "by": "derived:tooltalk"},
    }
