"""Chat messages in OpenAI's form, with its many spellings reduced to one."""

import json
import re
from collections import Counter
from typing import Any, Literal

from pydantic import ConfigDict, field_validator, model_validator

from forestall.core.record import Frozen

Role = Literal["system", "user", "assistant", "tool"]
Tool = dict[str, Any]
"""A tool's schema: `{"type": "function", "function": {...}}`, or the inner object alone."""

_ROLES = {"developer": "system", "function": "tool"}
_TEXT_PARTS = {"text", "input_text", "output_text", "refusal"}
_CALL_PARTS = {"tool_use", "tool_result", "tool_call", "function_call", "function_call_output"}
_MEDIA_PART = re.compile(r"(input_|output_)?(image|audio|video|file|document)(_url)?")
_TEXT_KEYS = {"text", "refusal", "content"}
_MEDIA_KEYS = {"source", "data", "base64", "url", "image_url", "file_id", "file_data", "file_url"}
_MEDIA_DETAILS = {
    *("detail", "format", "filename", "title", "context", "transcript"),
    *("mime_type", "mimeType", "media_type", "source_type"),
}
_PROVIDER_KEYS = {
    *("type", "id", "index", "cache_control", "annotations", "citations", "logprobs"),
    *("parsed", "parsed_output", "extras", "internal", "_meta", "providerOptions"),
}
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
    if kind in _CALL_PARTS or len(part) == 1:
        return True
    # A tool may return records that happen to have a "type"; their other keys give them away.
    keys = {key for key, value in part.items() if value is not None} - _PROVIDER_KEYS
    if kind in _TEXT_PARTS:
        return keys <= _TEXT_KEYS and not _TEXT_KEYS.isdisjoint(part)
    keys -= _MEDIA_DETAILS
    return bool(_MEDIA_PART.fullmatch(kind) and keys) and keys <= {kind, *_MEDIA_KEYS}


def _part_text(part: str | dict[str, Any]) -> str:
    if isinstance(part, str):
        return part
    kind = part["type"]
    if kind in _CALL_PARTS:
        raise ValueError(f"a {kind!r} part is not OpenAI chat; `forestall convert` reads it")
    if kind in _TEXT_PARTS:
        return as_text(part.get("text") or part.get("refusal") or part.get("content"))
    return f"({kind} not shown)"


def tool_spec(tool: Tool) -> dict[str, Any]:
    """The object that holds a tool's name and parameters, whether it came wrapped or not."""
    return inner if isinstance(inner := tool.get("function"), dict) else tool


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON `object_pairs_hook`. Parsers disagree on which of two equal keys wins; none may."""
    value = dict(pairs)
    if len(value) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {repeated!r} is repeated in one object")
    return value


class _Lenient(Frozen):
    """Providers add keys of their own to messages all the time."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


class Function(_Lenient):
    name: str
    arguments: str = "{}"
    """JSON in one spelling, whichever way it came. Broken JSON or a repeated key stays as it is."""

    @field_validator("arguments", mode="before")
    @classmethod
    def _canonical(cls, value: Any) -> str:
        if value is None or value == "":
            return "{}"
        if isinstance(value, str):
            try:
                value = json.loads(value, object_pairs_hook=unique_keys)
            except (ValueError, RecursionError):
                return as_text(value)
        return as_text(json.dumps(value, ensure_ascii=False))

    def parsed(self) -> dict[str, Any] | None:
        """The arguments as an object, or None if they are not one or repeat a key."""
        try:
            value = json.loads(self.arguments, object_pairs_hook=unique_keys)
        except (ValueError, RecursionError):
            return None
        return value if isinstance(value, dict) else None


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
