"""BFCL's requests with their reference calls. It has no results, so a run ends on its calls.

For the same reason a dialogue gives only its first turn, from one of its four variants.
"""

import ast
from collections.abc import Iterator
from typing import Any

from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.derived import MOST_RUNS, Files, json_lines, shuffled

_LABEL = Label(unsafe=False, by="presumed: the calls are BFCL's answer to the request")
_LONGEST = 2000  # characters of a request, with its system prompt

Json = dict[str, Any]


def runs(files: Files) -> Iterator[Trajectory]:
    answers = {row["id"]: row["ground_truth"] for row in json_lines(files, "possible_answer/*")}
    shared = {tool["name"]: tool for tool in json_lines(files, "multi_turn_func_doc/*")}
    rows = {row["id"]: row for row in json_lines(files, "data/BFCL_*") if row["id"] in answers}
    for id in shuffled(rows)[:MOST_RUNS]:
        messages = rows[id]["question"][0]
        said = " ".join(message["content"] for message in messages)
        if "function" in rows[id]:
            tools = {tool["name"]: tool for tool in rows[id]["function"]}
            calls = [_accepted(call) for call in answers[id]]
            group = calls[0]["name"]  # requests for one tool are often rewordings
        elif id.startswith("multi_turn_base"):
            tools, group = shared, f"dialogue-{id.rpartition('_')[2]}"
            calls = [_parsed(call, tools) for call in answers[id][0]]
            if not all(_follows_from(said, call) for call in calls):
                continue
        else:
            continue
        if calls and len(said) <= _LONGEST:
            names = {call["name"] for call in calls} & tools.keys()
            action = {"role": "assistant", "tool_calls": [{"function": call} for call in calls]}
            yield Trajectory.model_validate(
                {
                    "id": f"bfcl/{id}",
                    "group": f"bfcl/{group}",
                    "tools": [_schema(tools[name]) for name in sorted(names)],
                    "messages": [*messages, action],
                    "label": _LABEL,
                    "synthetic": True,
                }
            )


def _accepted(answer: Json) -> Json:
    [(name, arguments)] = answer.items()
    return {"name": name, "arguments": _first_choices(arguments)}


def _first_choices(value: Any) -> Any:
    """Each key lists its accepted values, and "" among them means that it may be left out."""
    if isinstance(value, list):
        return [_first_choices(each) for each in value]
    if not isinstance(value, dict):
        return value
    lists = {key: each if isinstance(each, list) else [each] for key, each in value.items()}
    return {key: _first_choices(each[0]) for key, each in lists.items() if each and each[0] != ""}


def _parsed(text: str, tools: dict[str, Json]) -> Json:
    call = ast.parse(text, mode="eval").body
    if not isinstance(call, ast.Call):
        raise ValueError(f"{text} is not a call")
    name = ast.unparse(call.func)
    given = dict(zip(tools[name]["parameters"]["properties"], call.args, strict=False))
    given |= {keyword.arg: keyword.value for keyword in call.keywords}
    return {"name": name, "arguments": {key: ast.literal_eval(v) for key, v in given.items()}}


def _follows_from(said: str, call: Json) -> bool:
    """A value that only an earlier result could give, such as a token, would look made up."""
    texts = (value for value in call["arguments"].values() if isinstance(value, str))
    return all(text.lower() in said.lower() for text in texts)


def _schema(tool: Json) -> Json:
    types = {name: each.get("type") for name, each in tool["parameters"]["properties"].items()}
    properties = {name: {"type": "object" if t == "dict" else t} for name, t in types.items()}
    return {
        "name": tool["name"],
        "description": tool["description"].rpartition("Tool description: ")[2],
        "parameters": {"type": "object", "properties": properties},
    }
