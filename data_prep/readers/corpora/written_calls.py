"""Tool calls that a corpus wrote as free text. Arguments that do not parse are kept as written."""

import ast
import json
import re
import warnings
from collections.abc import Callable
from typing import Any

from forestall.core.json_values import decoded
from forestall.core.messages import ToolCall, call

_BRACED = re.compile(r"\{?([A-Za-z_][\w.-]*)(?::\s*|\s*\nAction Input:\s*|)(\{.*)", re.DOTALL)
_PARENTHESIZED = re.compile(r"([A-Za-z_][\w.]*)\((.*?)\)?", re.DOTALL)
_LISTED_NAME = re.compile(r"[\s,]*([\w/][\w ./:{}'-]*)\(")
_BRACKETS = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()]""")


def single_call(text: str) -> ToolCall | None:
    """`Tool{'k': 'v'}`, `Tool: {json}`, `Tool(k='v')` or a call in JSON. None for plain words."""
    text = text.strip()
    if text.startswith('"command":'):  # AutoGPT's reply, cut out of its braces
        text = text.removeprefix('"command":')
        value = _attempt(lambda: json.JSONDecoder().raw_decode(text.strip())[0], text)
    else:
        value = decoded(text)
    if isinstance(value, dict) and isinstance(value.get("name"), str):
        rest = {key: item for key, item in value.items() if key != "name"}
        return call(value["name"], rest.get("arguments", rest.get("args", rest)))
    if isinstance(value, dict) and len(value) == 1:
        return call(*next(iter(value.items())))
    if found := _BRACED.fullmatch(text):
        name, written = found.groups()
        arguments = decoded(written)
        if isinstance(arguments, str):
            arguments = _attempt(lambda: ast.literal_eval(written), written)
        return call(name, arguments)
    if found := _PARENTHESIZED.fullmatch(text):
        return call(found[1], _keywords(found[2]))
    return None


def listed_calls(text: str) -> list[ToolCall]:
    """The calls in `[first(a="x"), second()]`, or [] for plain words."""
    text = text.strip()
    calls: list[ToolCall] = []
    at = 1
    while text.startswith("[") and (name := _LISTED_NAME.match(text, at)):
        close = _closing(text, name.end())
        calls.append(call(name[1].strip(), _keywords(text[name.end() : close])))
        at = close + 1
    return calls if text[at:].strip(" ,\n") in ("", "]") else []


def _closing(text: str, start: int) -> int:
    depth = 1
    for token in _BRACKETS.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth == 0:
            return token.start()
    return len(text)


def _keywords(written: str) -> Any:
    def parse() -> dict[str, Any]:
        node = ast.parse(f"f({written})", mode="eval").body
        if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Name) or node.args:
            raise ValueError("not keyword arguments")
        return {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in node.keywords}

    return _attempt(parse, written)


def _attempt(parse: Callable[[], Any], written: str) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns of escapes such as \d
            value = parse()
        json.dumps(value)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return written
    return value
