"""Objects that a model or a data set wrote as text: JSON, or Python's spelling of it."""

import ast
import json
import re
import warnings
from typing import Any

from forestall.core.json_values import parse_json, unique_keys

_NAME = re.compile(r"""["']name["']\s*:\s*["']([\w .-]+)["']""")


def literal(text: str) -> Any:
    """The list or the object that the text spells. Any other text comes back as it is."""
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        return parse_json(text)
    except json.JSONDecodeError:
        return _python(text)
    except ValueError:
        return text


def call_objects(text: str) -> list[dict[str, Any]]:
    """The calls in a text. One that does not parse was still made, and is shown as written."""
    value = literal(text)
    calls = value if isinstance(value, list) else [value]
    if all(isinstance(each, dict) and each.keys() & {"name", "function"} for each in calls):
        return calls
    name = _NAME.search(text)
    return [{"name": name[1] if name else "unknown", "arguments": text}]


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
