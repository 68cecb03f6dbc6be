"""Finding the list of messages in a record, whatever the record calls it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from forestall.core.chat.turns import ROLES, typed_role
from forestall.core.json_values import decoded, look_up
from forestall.core.keys import snake
from forestall.data_prep.readers.formats import event_format

_USUAL_KEYS = ("messages", "conversations", "conversation", "history", "input", "items")
_WRAPPERS = ("runs", "data", "records", "trajectories", "conversations", "items", "results", "logs")
_SHARED = ("tools", "functions", "system", "instructions")
_ITEM_TYPES = ("message", "reasoning", "function_call", "function_call_output")
REPLY_KEYS = (
    *("choices", "candidates", "response", "output", "outputs", "completion"),
    *("response_body", "responseBody", "response_obj"),
)

Lines = list[dict[str, Any]]


class Conversation(NamedTuple):
    turns: list[dict[str, Any]]
    holder: dict[str, Any]
    """The object that has the turns, and with them any tools and system prompt."""
    path: str = ""
    events: str = ""
    """The agent whose events these are, if they are not plain messages."""

    @property
    def is_usual(self) -> bool:
        return self.path in _USUAL_KEYS


def lower(value: Any) -> str:
    """A role or a type, in the one spelling that readers compare."""
    return value.strip().lower() if isinstance(value, str) else ""


def speaker(turn: dict[str, Any]) -> str:
    """The role in chat of a ShareGPT turn."""
    name = snake(turn.get("from") or turn.get("role"))
    return ROLES.get(name, name)


def is_turn(value: Any) -> bool:
    """Whether a value is one message or event of a run, and not a whole run."""
    if not isinstance(value, dict):
        return False
    lists = {key for key in _USUAL_KEYS if isinstance(value.get(key), list)}
    if lists - {"items"} or (lists and "role" not in value):  # Semantic Kernel's blocks are `items`
        return False
    return (
        "role" in value
        or ("from" in value and ("value" in value or "label" in value))
        or lower(value.get("type")) in _ITEM_TYPES
        or bool(typed_role(value) or event_format(value))
        or (isinstance(value.get("parts"), list) and ("kind" in value or len(value) == 1))
        or ("parts" in value and look_up(value, "info.role") is not None)
        or ("contextItems" in value and "message" in value)
    )


def sessions(lines: Lines, starts: Callable[[dict[str, Any], Lines], object]) -> list[Lines]:
    """The sessions of files that were joined. `starts` is given a line and the session so far."""
    found: list[Lines] = []
    for line in lines:
        if not found or starts(line, found[-1]):
            found.append([])
        found[-1].append(line)
    return found


def find_conversation(value: Any, key: str | None = None) -> Conversation:
    """The record's messages, which are [] if it has none. Two candidates are an error."""
    if not isinstance(value, dict):
        return _conversation(value, {}, "")
    key = key or _usual_key(value)
    if key is None:
        found = _search(value, "", 3)
        # A reply may be a second list of messages, which the reader adds to the first.
        found = [path for path in found if set(path.split(".")).isdisjoint(REPLY_KEYS)] or found
        if len(found) > 1:
            raise ValueError(
                f"messages are under {' and '.join(found)}; choose with --messages-key"
            )
        if not found:
            return Conversation([], value)
        key = found[0]
    holder = decoded(look_up(value, key.rpartition(".")[0]))
    holder = holder if isinstance(holder, dict) else value
    return _conversation(decoded(look_up(value, key)), holder, key)


def _conversation(listed: Any, holder: dict[str, Any], path: str) -> Conversation:
    turns = _checked(listed)
    return Conversation(turns, holder, path, next(filter(None, map(event_format, turns)), ""))


def wrapped_runs(value: Any) -> list[Any]:
    """The runs in an export such as `{"version": 2, "runs": [...]}`, or else the value alone."""
    if isinstance(value, dict) and not _usual_key(value):
        lists = [value[key] for key in _WRAPPERS if isinstance(value.get(key), list)]
        if len(lists) == 1 and any(isinstance(r, dict) and _usual_key(r) for r in lists[0]):
            shared = {key: value[key] for key in _SHARED if value.get(key)}
            return [_inheriting(run, shared) for run in lists[0]]
    return [value]


def _inheriting(run: Any, shared: dict[str, Any]) -> Any:
    """The run with the export's tools and system prompt, where it has none of its own."""
    if not isinstance(run, dict):
        return run
    return run | {key: value for key, value in shared.items() if run.get(key) is None}


def _usual_key(value: dict[str, Any]) -> str | None:
    return next((key for key in _USUAL_KEYS if _holds_turns(value.get(key))), None)


def _holds_turns(value: Any) -> bool:
    value = decoded(value)
    return isinstance(value, list) and any(is_turn(decoded(item)) for item in value)


def _search(value: dict[str, Any], prefix: str, depth: int) -> list[str]:
    found = []
    for key, child in value.items():
        if _holds_turns(child):
            found.append(f"{prefix}{key}")
        elif isinstance(child := decoded(child), dict) and depth > 1:
            found += _search(child, f"{prefix}{key}.", depth - 1)
    return found


def _checked(turns: Any) -> list[dict[str, Any]]:
    if not isinstance(turns, list):
        return []
    objects = [decoded(turn) for turn in turns]
    for number, turn in enumerate(objects, 1):
        if not isinstance(turn, dict):
            raise ValueError(f"message {number} is not an object")
    return objects
