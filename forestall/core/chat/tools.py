"""Tools' schemas, in the spellings that the prompt's list of tools cannot read as they are."""

from collections.abc import Iterable, Iterator
from typing import Any

from forestall.core.json_values import literal
from forestall.core.keys import plain
from forestall.core.messages import Tool, tool_spec

_GROUPS = ("functionDeclarations", "function_declarations")
_SCHEMAS = ("parameters", "inputSchema", "parametersJsonSchema", "parameters_json_schema")


def parse_tools(tools: Iterable[Any]) -> tuple[Tool, ...]:
    """OpenAI's and Anthropic's tools as they are, and other providers' in OpenAI's form."""
    return tuple(each for number, tool in enumerate(tools) for each in _tools(number, tool))


def _tools(number: int, tool: Any) -> Iterator[Tool]:
    tool = literal(tool) if isinstance(tool, str) else plain(tool)
    if not isinstance(tool, dict):
        raise ValueError(f"tools.{number}: must be an object")
    if group := next((tool[key] for key in _GROUPS if isinstance(tool.get(key), list)), None):
        yield from (_with_parameters(each) for each in group if isinstance(each, dict))
    elif "cachePoint" not in tool:
        yield _with_parameters(tool["toolSpec"] if isinstance(tool.get("toolSpec"), dict) else tool)


def _with_parameters(tool: Tool) -> Tool:
    spec = tool_spec(tool)
    key = next((key for key in _SCHEMAS if spec.get(key)), "")
    schema = literal(spec[key]) if isinstance(spec.get(key), str) else spec.get(key)
    if isinstance(schema, dict) and schema is not spec.get("parameters"):
        schema = schema["json"] if schema.keys() == {"json"} else schema
        spec = {k: v for k, v in spec.items() if k != key} | {"parameters": schema}
        tool = spec if tool_spec(tool) is tool else tool | {"function": spec}
    return tool
