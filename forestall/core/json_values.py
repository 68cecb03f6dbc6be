"""JSON as every part of Forestall parses it: no repeated key, and no runaway nesting."""

import ast
import json
import re
import warnings
from collections import Counter
from typing import Any

NESTING = 100
"""Levels of lists and objects in one value. Code that walks a value may recurse this far."""
TOO_DEEP = f"the record is nested deeper than the limit of {NESTING} levels"

_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON `object_pairs_hook`. Parsers disagree on which of two equal keys wins; none may."""
    value = dict(pairs)
    if len(value) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {repeated!r} is repeated in one object")
    return value


_DECODER = json.JSONDecoder(object_pairs_hook=unique_keys)


def parse_json(text: str) -> Any:
    """The value that is all of `text`. Any fault is a `ValueError`."""
    value, end = parse_json_at(text, len(text) - len(text.lstrip()))
    if text[end:].strip():
        raise json.JSONDecodeError("Extra data", text, end)
    return value


def parse_json_at(text: str, start: int = 0) -> tuple[Any, int]:
    """The value that begins at a position, and where it ends."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    check_nesting(value)
    if _ESCAPED_SURROGATE.search(text, start, end):  # half a pair cannot be written as UTF-8
        mended = _SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False))
        value = _DECODER.decode(mended)
    return value, end


def check_nesting(value: Any) -> None:
    level: list[Any] = [[value]]
    for _ in range(NESTING + 1):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise ValueError(TOO_DEEP)


def literal(text: str) -> Any:
    """The list or the object that a text spells, in JSON or in Python. Else the text as it is."""
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        return parse_json(text)
    except json.JSONDecodeError:
        return _python(text)
    except ValueError:
        return text


def _python(text: str) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns of escapes such as \d
            tree = ast.parse(text.strip(), mode="eval")
        for node in ast.walk(tree):
            if isinstance(node, ast.Dict):
                unique_keys([(ast.literal_eval(key), None) for key in node.keys if key])
        value = ast.literal_eval(tree)
        json.dumps(value)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return text
    return value


def decoded(value: Any) -> Any:
    """Tables often store a list or an object as its JSON text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            return parse_json(value)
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


def first(value: Any, *paths: str) -> Any:
    """The first value at any of these paths that is not empty, or None."""
    found = (look_up(value, path) for path in paths)
    return next((each for each in found if each not in (None, "", [], {})), None)
