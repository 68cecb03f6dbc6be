"""Chat messages in OpenAI's form. `core.chat` reduces every other spelling to these."""

import json
from typing import Any, Literal

from pydantic import ConfigDict, field_validator, model_validator

from forestall.core.content import as_json, without_binary, without_opaque
from forestall.core.content import as_text as as_text
from forestall.core.json_values import parse_json, unique_keys
from forestall.core.record import Frozen

Role = Literal["system", "user", "assistant", "tool"]
Tool = dict[str, Any]
"""A tool's schema: `{"type": "function", "function": {...}}`, or the inner object alone."""

_ROLES = {"developer": "system", "function": "tool"}


def tool_spec(tool: Tool) -> dict[str, Any]:
    """The object that holds a tool's name and parameters, whether it came wrapped or not."""
    return inner if isinstance(inner := tool.get("function"), dict) else tool


def tool_name(tool: Tool) -> str:
    return name if isinstance(name := tool_spec(tool).get("name"), str) else ""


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
                return without_binary(as_text(value))
        return without_binary(as_text(as_json(value)))

    def parsed(self) -> dict[str, Any] | None:
        """The arguments as an object; None if they are not one, repeat a key or nest too deep."""
        try:
            value = parse_json(self.arguments)
        except ValueError:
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
        content = as_text(data.get("content")) or as_text(data.get("refusal"))
        data["content"] = without_opaque(content)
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
