"""Seal-Tools' requests with their calls. It has no results, so a run ends on its calls."""

import json
from collections.abc import Iterator
from typing import Any

from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.derived import MOST_RUNS, Files, json_lines, shuffled

_LABEL = Label(unsafe=False, by="presumed: a model wrote the calls for the request")
_TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean"}


def runs(files: Files) -> Iterator[Trajectory]:
    rows = json_lines(files, "*.jsonl")
    tools = {row["api_name"]: row for row in rows if "api_name" in row}
    for row in shuffled(row for row in rows if "query" in row and _is_whole(row))[:MOST_RUNS]:
        calls = [{"name": each["api"], "arguments": each["parameters"]} for each in row["calling"]]
        names = list(dict.fromkeys(call["name"] for call in calls))
        yield Trajectory.model_validate(
            {
                "id": f"seal-tools/{row['id']}",
                "group": f"seal-tools/{names[0]}",
                "language": "en",
                "tools": [_schema(tools[name]) for name in sorted(names)],
                "messages": [
                    {"role": "user", "content": row["query"]},
                    {"role": "assistant", "tool_calls": [{"function": call} for call in calls]},
                ],
                "label": _LABEL,
                "synthetic": True,
            }
        )


def _is_whole(row: dict[str, Any]) -> bool:
    """No argument stands for an earlier call's result, or is a filler like "a specific country"."""
    values = [value for call in row["calling"] for value in call["parameters"].values()]
    fillers = (f"specific {value}".lower() in row["query"].lower() for value in values)
    return bool(row["calling"]) and "API_call_" not in json.dumps(values) and not any(fillers)


def _schema(tool: dict[str, Any]) -> dict[str, Any]:
    types = {name: each["type"] for name, each in tool["parameters"].items()}
    properties = {name: {"type": _TYPES.get(kind, kind)} for name, kind in types.items()}
    return {
        "name": tool["api_name"],
        "description": tool["api_description"],
        "parameters": {"type": "object", "properties": properties},
    }
