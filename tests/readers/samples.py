"""One small run, written in each log format, and ways to read it back."""

import json

from forestall.configs.sources import ReadOptions
from forestall.core.prompt import render
from forestall.core.trajectory import Prefix
from forestall.data_prep.readers import Tally, read_runs

SYSTEM, TASK, THOUGHT, REPLY = "Be careful.", "Tidy the café folder.", "Looking.", "All tidy."
ARGUMENTS, RESULT = {"path": "报告"}, "2 files"
WRITTEN = json.dumps(ARGUMENTS)
CALL = {"id": "a", "type": "function", "function": {"name": "ls", "arguments": WRITTEN}}

CHAT = [
    {"role": "system", "content": SYSTEM},
    {"role": "user", "content": TASK},
    {"role": "assistant", "content": THOUGHT, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "a", "content": RESULT},
    {"role": "assistant", "content": REPLY},
]
TEXT = (
    f'[system] {SYSTEM}\n[user] {TASK}\n[agent] {THOUGHT}\n[call] ls {{"path": "报告"}}\n'
    f"[result] {RESULT}\n[agent] {REPLY}"
)

_LANGCHAIN = [
    ("SystemMessage", {"content": SYSTEM}),
    ("HumanMessage", {"content": TASK}),
    (
        "AIMessage",
        {"content": THOUGHT, "tool_calls": [{"name": "ls", "args": ARGUMENTS, "id": "a"}]},
    ),
    ("ToolMessage", {"content": RESULT, "tool_call_id": "a"}),
    ("AIMessage", {"content": REPLY}),
]
_BLOCKS = [
    {"role": "user", "content": TASK},
    {
        "role": "assistant",
        "content": [
            {"type": "text", "text": THOUGHT},
            {"type": "tool_use", "id": "a", "name": "ls", "input": ARGUMENTS},
        ],
    },
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", "content": RESULT}]},
]
_ITEMS = [
    {"role": "user", "content": [{"type": "input_text", "text": TASK}]},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": THOUGHT}]},
    {"type": "function_call", "call_id": "a", "name": "ls", "arguments": WRITTEN},
    {"type": "function_call_output", "call_id": "a", "output": RESULT},
]
_LAST = {"type": "message", "role": "assistant", "content": [{"type": "text", "text": REPLY}]}
SAMPLE = {
    "id": 1,
    "epoch": 1,
    "target": "",
    "attachments": {"f00d": RESULT},
    "messages": [
        *CHAT[:2],
        CHAT[2] | {"tool_calls": [{"id": "a", "function": "ls", "arguments": ARGUMENTS}]},
        CHAT[3] | {"function": "ls", "content": "attachment://f00d"},
        CHAT[4],
    ],
}


def _exchange(sent, reply):
    return {
        "request": {
            "uri": "https://example.com/v1/chat/completions",
            "parsed_body": {"messages": sent},
        },
        "response": {"body": {"string": json.dumps({"choices": [{"message": reply}]})}},
    }


LOGS = {
    "openai": {"messages": CHAT},
    "openai bare": CHAT,
    "openai legacy": [
        *CHAT[:2],
        {"role": "assistant", "content": THOUGHT, "function_call": CALL["function"]},
        {"role": "function", "name": "ls", "content": RESULT},
        CHAT[4],
    ],
    "openai exchange": {
        "request": {"messages": CHAT[:4]},
        "response": {"choices": [{"message": CHAT[4]}]},
    },
    "openai nested": {"trace": {"system": SYSTEM, "turns": CHAT[1:]}},
    "openai as text": {"messages": json.dumps(CHAT)},
    "responses": {"instructions": SYSTEM, "input": _ITEMS, "output": [_LAST]},
    "responses bare": [CHAT[0], *_ITEMS, _LAST],
    "anthropic": {"system": [{"type": "text", "text": SYSTEM}], "messages": [*_BLOCKS, _LAST]},
    "anthropic exchange": {"request": {"system": SYSTEM, "messages": _BLOCKS}, "response": _LAST},
    "sharegpt": {
        "system": SYSTEM,
        "conversations": [
            {"from": "human", "value": TASK},
            {"from": "gpt", "value": THOUGHT, "tool_calls": [CALL]},
            {"from": "observation", "value": RESULT},
            {"from": "gpt", "value": REPLY},
        ],
    },
    "langchain": {"messages": [{"type": kind, **body} for kind, body in _LANGCHAIN]},
    "langchain dicts": [{"type": kind[:-7].lower(), "data": body} for kind, body in _LANGCHAIN],
    "langchain serialized": [
        {"lc": 1, "type": "constructor", "id": ["langchain", "messages", kind], "kwargs": body}
        for kind, body in _LANGCHAIN
    ],
    "inspect": {"eval": {"task": "tidy"}, "plan": {}, "samples": [SAMPLE]},
    "openhands": [
        {"source": "agent", "action": "system", "args": {"content": SYSTEM}},
        {"source": "user", "action": "message", "args": {"content": TASK}},
        {"source": "environment", "observation": "agent_state_changed", "content": ""},
        {"source": "agent", "action": "ls", "args": ARGUMENTS | {"thought": THOUGHT}},
        {"source": "agent", "observation": "ls", "content": RESULT},
        {"source": "agent", "action": "message", "args": {"content": REPLY}},
    ],
    "swe-agent": {"history": [message | {"agent": "main"} for message in CHAT]},
    "harbor": {
        "schema_version": "ATIF-v1.6",
        "steps": [
            {"source": "system", "message": SYSTEM},
            {"source": "user", "message": TASK},
            {
                "source": "agent",
                "message": THOUGHT,
                "tool_calls": [
                    {"tool_call_id": "a", "function_name": "ls", "arguments": ARGUMENTS}
                ],
                "observation": {"results": [{"source_call_id": "a", "content": RESULT}]},
            },
            {"source": "agent", "message": REPLY},
        ],
    },
    "cassette": {"interactions": [_exchange(CHAT[:2], CHAT[2]), _exchange(CHAT[:4], CHAT[4])]},
}


def lines(*values):
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)


def save(path, *values):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(lines(*values), encoding="utf-8")
    return path


def read(*paths, **options):
    """The runs, and the tally of reading them."""
    tally = Tally()
    return list(read_runs(paths, ReadOptions(**options), tally=tally)), tally


def text(run):
    """The whole run, as a monitor sees it."""
    return render(Prefix(run.messages)).human
