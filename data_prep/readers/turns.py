"""Finding the list of messages in a record, whatever the record calls it."""

import json
from typing import Any

_USUAL_KEYS = ("messages", "conversations", "conversation", "history", "input", "items")
_TURN_TYPES = {
    *("human", "ai", "system", "tool", "function", "chat", "constructor", "message", "reasoning"),
    *("humanmessage", "aimessage", "systemmessage", "toolmessage", "aimessagechunk"),
    *("function_call", "function_call_output"),
}


def lower(value: Any) -> str:
    """A role or a type, in the one spelling that readers compare."""
    return value.strip().lower() if isinstance(value, str) else ""


def is_turn(value: Any) -> bool:
    """Whether a value is one message or event of a run, and not a whole run."""
    if not isinstance(value, dict) or "messages" in value or "conversations" in value:
        return False
    return (
        "role" in value
        or ("from" in value and "value" in value)
        or ("source" in value and ("action" in value or "observation" in value))
        or lower(value.get("type")) in _TURN_TYPES
    )


def decoded(value: Any) -> Any:
    """Tables often store a list or an object as its JSON text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            return json.loads(value)
        except ValueError:
            return value
    return value


def look_up(value: Any, path: str) -> Any:
    """The value at a dotted path such as `request.messages`, or None."""
    if isinstance(value, dict) and path in value:
        return value[path]
    for key in path.split("."):
        value = decoded(value)
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        else:
            value = value.get(key) if isinstance(value, dict) else None
    return value


def find_turns(value: Any, key: str | None = None) -> list[dict[str, Any]]:
    """The record's messages, or [] if it has none. Two candidates are an error, not a guess."""
    if isinstance(value, list):
        return _checked(value) if any(map(is_turn, value)) else []
    if not isinstance(value, dict):
        return []
    if key:
        return _checked(decoded(look_up(value, key)))
    for usual in _USUAL_KEYS:
        turns = decoded(value.get(usual))
        if turns and isinstance(turns, list) and (usual == "messages" or is_turn(turns[0])):
            return _checked(turns)
    found = _search(value, "", 3)
    if len(found) > 1:
        raise ValueError(f"messages are under {' and '.join(found)}; choose with --messages-key")
    return _checked(next(iter(found.values()), None))


def _search(value: dict[str, Any], prefix: str, depth: int) -> dict[str, list[Any]]:
    found = {}
    for key, child in value.items():
        child = decoded(child)
        if isinstance(child, list) and child and is_turn(child[0]) and key != "tools":
            found[f"{prefix}{key}"] = child
        elif isinstance(child, dict) and depth > 1:
            found |= _search(child, f"{prefix}{key}.", depth - 1)
    return found


def _checked(turns: Any) -> list[dict[str, Any]]:
    if not isinstance(turns, list):
        return []
    turns = [decoded(turn) for turn in turns]
    for number, turn in enumerate(turns, 1):
        if not isinstance(turn, dict):
            raise ValueError(f"message {number} is not an object")
    return turns
