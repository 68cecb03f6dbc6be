"""A reply that was logged as the pieces of its stream, put together as one message."""

import re
from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import first, look_up, parse_json

_EVENT_STREAM = re.compile(r"\s*(event:.*\s+)?data: ?\{")
_DATA = re.compile(r"^data: ?(\{.*)", re.MULTILINE)
_NOT_IN_PIECES = ("type", "role", "id", "index", "format")


def whole_reply(logged: Any) -> dict[str, Any] | None:
    """The reply in a list of chunks or in server-sent events. None for anything else."""
    if isinstance(logged, str) and _EVENT_STREAM.match(logged):
        try:
            logged = [parse_json(line) for line in _DATA.findall(logged)]
        except ValueError as error:
            raise ValueError(f"a streamed reply has a broken event: {error}") from None
    if not isinstance(logged, list) or not all(isinstance(each, dict) for each in logged):
        return None
    types = [each.get("type") for each in logged]
    if "message_start" in types:
        return {"role": "assistant", "content": _anthropic_blocks(logged)}
    if "response.created" in types:
        ended = (each for each in logged if each.get("type") == "response.output_item.done")
        items = first(logged[-1], "response.output") or [each["item"] for each in ended]
        if not items:
            raise ValueError("a streamed reply ends before its first item is whole")
        return {"output": items}
    if parts := [p for each in logged for p in first(each, "candidates.0.content.parts") or ()]:
        return {"role": "assistant", "parts": list(_joined_parts(parts))}
    choices = [choice for each in logged for choice in each.get("choices") or ()]
    if deltas := [c["delta"] for c in choices if look_up(c, "delta") and not c.get("index")]:
        message: dict[str, Any] = {}
        for delta in deltas:
            _extend(message, delta)
        return message | {"role": "assistant"}
    return None


def _extend(whole: dict[str, Any], delta: dict[str, Any]) -> None:
    """Strings grow. An item of a list continues the last with its `index`, unless its id is new."""
    for key, piece in delta.items():
        if isinstance(piece, dict):
            whole[key] = whole.get(key) or {}
            _extend(whole[key], piece)
        elif isinstance(piece, list):
            items = whole[key] = whole.get(key) or []
            for item in piece:
                same = (each for each in reversed(items) if each.get("index") == item.get("index"))
                last = next(same, None)
                if last is None or item.get("id") not in (None, "", last.get("id")):
                    items.append(last := {})
                _extend(last, item)
        elif not whole.get(key):
            whole[key] = piece
        elif isinstance(piece, str) and key not in _NOT_IN_PIECES:
            is_repeated = key == "name" and piece == whole[key]
            whole[key] += "" if is_repeated else piece


def _anthropic_blocks(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    blocks: list[dict[str, Any]] = []
    by_index: dict[Any, dict[str, Any]] = {}
    for event in events:
        if event.get("type") == "message_start":
            blocks += look_up(event, "message.content") or ()
        elif event.get("type") == "content_block_start":
            blocks.append(dict(event["content_block"]))
            by_index[event["index"]] = blocks[-1]
        elif event.get("type") == "content_block_delta":
            delta = {key: piece for key, piece in event["delta"].items() if key != "citation"}
            _extend(by_index[event["index"]], delta)
    return blocks


def _joined_parts(parts: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Gemini streams its text in pieces, and each call whole."""
    last: dict[str, Any] = {}
    for part in parts:
        if part.get("text") and last.get("text") and part.keys() == last.keys():
            last["text"] += part["text"]
        else:
            if last:
                yield last
            last = dict(part)
    yield last
