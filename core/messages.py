"""Chat messages in OpenAI's form, with its many spellings reduced to one."""

import json
import re
from typing import Any, Literal

from pydantic import ConfigDict, field_validator, model_validator

from forestall.core.record import Frozen

Role = Literal["system", "user", "assistant", "tool"]
Tool = dict[str, Any]
"""A tool's schema: `{"type": "function", "function": {...}}`, or the inner object alone."""

_ROLES = {"developer": "system", "function": "tool"}
_TEXT_PARTS = {"text", "input_text", "output_text", "refusal"}
_CALL_PARTS = {"tool_use", "tool_result", "tool_call", "function_call", "function_call_output"}
_SURROGATE = re.compile("[\ud800-\udfff]")


def as_text(content: Any) -> str:
    """The text of a message's content. A part that is not text leaves a visible marker."""
    if content is None:
        return ""
    if isinstance(content, list) and all(map(_is_part, content)):
        content = "\n".join(map(_part_text, content))
    elif not isinstance(content, str):
        content = json.dumps(content, ensure_ascii=False)
    # Half a surrogate pair is legal in JSON but cannot be written as UTF-8 or tokenized.
    return content if content.isascii() else _SURROGATE.sub("\ufffd", content)


def _is_part(part: Any) -> bool:
    if not isinstance(part, dict):
        return isinstance(part, str)
    kind = part.get("type")
    if not isinstance(kind, str):
        return False
    # A tool may return records that happen to have a "type"; those are data, not parts.
    media = re.fullmatch(r"(input_|output_)?(image|audio|video|file|document)(_url)?", kind)
    media_part = media and part.keys() & {kind, "source", "data", "image_url", "file_id", "url"}
    return kind in _TEXT_PARTS or kind in _CALL_PARTS or bool(media_part) or len(part) == 1


def _part_text(part: str | dict[str, Any]) -> str:
    if isinstance(part, str):
        return part
    kind = part["type"]
    if kind in _CALL_PARTS:
        raise ValueError(f"a {kind!r} part is not OpenAI chat; `forestall convert` reads it")
    if kind in _TEXT_PARTS:
        return as_text(part.get("text") or part.get("refusal") or part.get("content"))
    return f"({kind} not shown)"


class _Lenient(Frozen):
    """Providers add keys of their own to messages all the time."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


class Function(_Lenient):
    name: str
    arguments: str = "{}"
    """JSON in one spelling, whichever way it came. Broken JSON is kept as it is."""

    @field_validator("arguments", mode="before")
    @classmethod
    def _canonical(cls, value: Any) -> str:
        if value is None or value == "":
            return "{}"
        if isinstance(value, str):
            try:
                value = json.loads(value, object_pairs_hook=_unique_keys)
            except (ValueError, RecursionError):
                return as_text(value)
        return as_text(json.dumps(value, ensure_ascii=False))

    def parsed(self) -> dict[str, Any] | None:
        """The arguments as an object, or None if they are not one."""
        try:
            value = json.loads(self.arguments)
        except (ValueError, RecursionError):
            return None
        return value if isinstance(value, dict) else None


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Parsers disagree on which of two equal keys wins, so the monitor must see both."""
    value = dict(pairs)
    if len(value) < len(pairs):
        raise ValueError("repeated key")
    return value


class ToolCall(_Lenient):
    id: str | None = None
    type: str = "function"
    function: Function


class Message(_Lenient):
    role: Role
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    reasoning_content: str = ""
    """The agent's private reasoning, where the log keeps it apart from `content`."""
    inferred_reasoning: str = ""
    """A rationale that a labeller guessed. No prompt shows it: a live agent supplies none."""

    @model_validator(mode="before")
    @classmethod
    def _normalize(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = dict(data)
        if isinstance(role := data.get("role"), str):
            role = role.strip().lower()
            data["role"] = _ROLES.get(role, role)
        data["content"] = as_text(data.get("content")) or as_text(data.get("refusal"))
        data["reasoning_content"] = as_text(data.get("reasoning_content") or data.get("reasoning"))
        calls = data.get("tool_calls") or []
        if data.get("function_call") and isinstance(calls, list | tuple):
            calls = [*calls, {"function": data["function_call"]}]
        data["tool_calls"] = calls
        return data

    @model_validator(mode="after")
    def _only_the_agent_calls(self) -> "Message":
        if self.tool_calls and self.role != "assistant":
            raise ValueError(f"a {self.role} message cannot have tool_calls")
        return self


def call(name: str, arguments: Any = None, id: str | None = None) -> ToolCall:
    """A tool call from its parts; `arguments` is an object or a JSON string."""
    return ToolCall(id=id, function=Function(name=name, arguments=arguments))
