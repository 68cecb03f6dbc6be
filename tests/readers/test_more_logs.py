"""More tools' spellings of one run, and what happens where a log is not understood."""

import json

import pytest

from forestall.core.chat import parse_messages
from forestall.core.errors import InputError
from tests.readers import agent_logs as logs
from tests.readers.samples import lines, read, save, text

TASK, ARGS, SEEN, DONE = "Retire the host.", {"cmd": "poweroff"}, "going down", "It is retired."
CALLED = '[call] sh {"cmd": "poweroff"}'
TEXT = f"[user] {TASK}\n[agent] Now.\n{CALLED}\n[result] {SEEN}\n[agent] {DONE}"
FUNCTION = {"name": "sh", "arguments": json.dumps(ARGS)}
CALL = {"id": "call_7", "type": "function", "function": FUNCTION}
CHAT = [
    {"role": "user", "content": TASK},
    {"role": "assistant", "content": "Now.", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "call_7", "content": SEEN},
    {"role": "assistant", "content": DONE},
]
EXCHANGES = [(CHAT[:1], CHAT[1]), (CHAT[:3], CHAT[3])]


def words(said, key="type"):
    return {key: "text", "text": said}


def spelled(key, made, result, type_key="type", answerer="tool"):
    """The run as messages whose blocks are under `key`."""
    blocks = [[TASK], ["Now.", made], [result], [DONE]]
    return [
        {"role": role, key: [words(b, type_key) if isinstance(b, str) else b for b in its]}
        for role, its in zip(("user", "assistant", answerer, "assistant"), blocks, strict=True)
    ]


def wrapped(value):
    return {"status": "success", "value": value}


def autogen(kind, content, source="a"):
    return {"type": kind, "content": content, "source": source}


def kimi(kind, **fields):
    return {"type": "context.append_loop_event", "event": {"type": kind, **fields}}


def old_kimi(kind, **payload):
    return {"timestamp": 1, "message": {"type": kind, "payload": payload}}


def langsmith(id, **fields):
    return {"id": id, "trace_id": "t", "dotted_order": f"t.{id}", **fields}


def halves(number, sent, reply):
    first = {"run_type": "llm", "start_time": number, "inputs": {"messages": [sent]}}
    second = {"outputs": {"generations": [[{"message": reply}]]}}
    return langsmith(f"r{number}", **first), langsmith(f"r{number}", **second)


def mlflow(number, sent, reply):
    values = {"spanType": "CHAT_MODEL", "spanInputs": {"messages": sent}, "spanOutputs": reply}
    attributes = {f"mlflow.{key}": json.dumps(value) for key, value in values.items()}
    ids = {"trace_id": "t", "span_id": f"s{number}"}
    return {**ids, "name": "chat", "start_time_unix_nano": number, "attributes": attributes}


def generation(sent, reply, start=1, end=9, trace="t"):
    times = {"startTime": start, "endTime": end}
    return {"traceId": trace, "type": "GENERATION", "input": sent, "output": reply, **times}


ASKED = [{"id": "call_7", **FUNCTION}]
ANSWERED = [{"call_id": "call_7", "name": "sh", "content": SEEN, "is_error": False}]
STATE = {"toolCallId": "call_7", "toolCall": CALL, "output": [{"name": "Out", "content": SEEN}]}
CONTINUED = [{"message": each, "contextItems": []} for each in CHAT]
CONTINUED[1] |= {"toolCallStates": [STATE | {"parsedArgs": ARGS}]}
HEADED = f"[sh for 'poweroff'] Result:\n{SEEN}"
RUNS = [half for number, each in enumerate(EXCHANGES, 1) for half in halves(number, *each)]
LOGS = {
    "goose": spelled(
        "content",
        {"type": "toolRequest", "id": "call_7", "toolCall": wrapped(FUNCTION)},
        {"type": "toolResponse", "id": "call_7", "toolResult": wrapped({"content": [words(SEEN)]})},
        answerer="user",
    ),
    "semantic kernel": spelled(
        "items",
        {"content_type": "function_call", **ASKED[0]},
        {"content_type": "function_result", "id": "call_7", "result": SEEN},
        "content_type",
    ),
    "llamaindex": spelled(
        "blocks",
        {"block_type": "tool_call", "tool_name": "sh", "tool_kwargs": ARGS},
        SEEN,
        "block_type",
    ),
    "haystack": spelled(
        "content",
        {"tool_call": ASKED[0]},
        {"tool_call_result": {"result": SEEN, "origin": ASKED[0]}},
    ),
    "untyped blocks": spelled("content", ASKED[0], ANSWERED[0], answerer="user"),
    "autogen's events": [
        autogen("TextMessage", TASK, "user"),
        autogen("ThoughtEvent", "Now."),
        autogen("ToolCallRequestEvent", ASKED),
        autogen("ToolCallExecutionEvent", ANSWERED),
        autogen("TextMessage", DONE),
    ],
    "autogen's state": [
        autogen("UserMessage", TASK, "user"),
        autogen("AssistantMessage", ["Now.", *ASKED]),
        {"type": "FunctionExecutionResultMessage", "content": ANSWERED},
        autogen("AssistantMessage", DONE),
    ],
    "continue": [{"history": [*CONTINUED[:2], CONTINUED[3]]}],
    "continue with a copy of the result": [{"history": CONTINUED}],
    "cline": [*CHAT[:2], {"role": "user", "content": [words(HEADED)]}, CHAT[3]],
    "cline's elements": [
        CHAT[0],
        {"role": "assistant", "content": "Now.\n\n<sh>\n<cmd>poweroff</cmd>\n</sh>"},
        {"role": "user", "content": [words(part) for part in HEADED.split("\n")]},
        CHAT[3],
    ],
    "kimi": [
        {"type": "metadata", "protocol_version": "1"},
        {"type": "context.append_message", "message": CHAT[0]},
        kimi("step.begin"),
        kimi("content.part", part=words("Now.")),
        kimi("tool.call", toolCallId="call_7", name="sh", args=ARGS),
        kimi("tool.result", toolCallId="call_7", result={"output": SEEN}),
        kimi("step.begin"),
        kimi("content.part", part=words(DONE)),
    ],
    "older kimi": [
        old_kimi("TurnBegin", user_input=TASK),
        old_kimi("ContentPart", **words("Now.")),
        old_kimi("ToolCall", **CALL | {"function": {"name": "sh", "arguments": '{"cmd": '}}),
        old_kimi("ToolCallPart", arguments_part='"poweroff"}'),
        old_kimi("ToolResult", tool_call_id="call_7", return_value={"output": SEEN}),
        old_kimi("StepBegin", n=2),
        old_kimi("ContentPart", **words(DONE)),
    ],
    "langsmith": RUNS,
    "langsmith backwards": RUNS[::-1],
    "langsmith's batch": [{"post": RUNS[::2], "patch": RUNS[1::2]}],
    "langsmith's root alone": [
        langsmith("t", run_type="chain", inputs={"task": TASK}, outputs={"messages": CHAT})
    ],
    "mlflow": [{"info": {}, "data": {"spans": [mlflow(n, *e) for n, e in enumerate(EXCHANGES)]}}],
    "openai agents": [
        {"object": "trace.span", "trace_id": "t", "span_data": data}
        for data in ({"type": "generation", "input": s, "output": [r]} for s, r in EXCHANGES)
    ],
}


@pytest.fixture
def texts(tmp_path):
    def read_texts(*lines, **options):
        return list(map(text, read(save(tmp_path / "log.jsonl", *lines), **options)[0]))

    return read_texts


@pytest.mark.parametrize("name", LOGS)
def test_each_spelling_is_the_same_run(texts, caplog, name):
    assert texts(*LOGS[name]) == [TEXT] and not caplog.text


def test_clines_state_is_neither_a_result_nor_the_users_words():
    state = "<environment_details>/srv</environment_details>"
    after = parse_messages([*CHAT[:2], {"role": "user", "content": [words(HEADED), words(state)]}])
    assert [(m.role, m.content, m.tool_call_id) for m in after[2:]] == [
        ("tool", SEEN, "call_7"),
        ("system", state, None),
    ]


def test_elements_are_only_words_for_any_other_agent():
    said = {"role": "assistant", "content": "<sh>\n<cmd>poweroff</cmd>\n</sh>"}
    assert not parse_messages([CHAT[0], said])[1].tool_calls


OUTER = {
    "the task and the answer": generation({"system": "Be brief.", "prompt": TASK}, DONE),
    "the same in messages": generation(CHAT[:1], DONE),
    "a function's arguments": generation({"history": ["Message(user)"], "n": 1}, "<Reply>"),
    "calls written as text": generation(
        [CHAT[0], {"role": "assistant", "content": "Calling sh."}, CHAT[2] | {"role": "user"}], DONE
    ),
    "a trace of its own": generation(*EXCHANGES[1], start=4, end=7, trace="framework"),
}


@pytest.mark.parametrize("name", OUTER)
def test_a_model_call_that_two_layers_trace_is_one(texts, name):
    system = [{"role": "system", "content": "Be brief."}]
    inner = [generation(system + s, r, 3 * n + 2, 3 * n + 3) for n, (s, r) in enumerate(EXCHANGES)]
    if name == "a trace of its own":
        inner[0]["traceId"] = "framework"
    assert texts(OUTER[name], *inner) == [f"[system] Be brief.\n{TEXT}"]


def test_a_request_that_two_layers_trace_and_that_got_no_reply_is_one(texts):
    assert texts(*[generation(CHAT[:1], None)] * 2) == [f"[user] {TASK}"]


def test_equal_runs_at_different_times_and_different_runs_of_one_trace_stay_apart(texts):
    assert len(texts(*(generation(*EXCHANGES[1], n, n + 2, f"t{n}") for n in (1, 2)))) == 2
    other = generation([{"role": "user", "content": "Give it a title."}], DONE)
    assert len(texts(generation(*EXCHANGES[1]), other)) == 2


def test_a_traces_last_result_comes_from_a_tools_span_or_the_agents_state(texts):
    tool = {"traceId": "t", "type": "TOOL", "name": "sh", "input": ARGS, "output": SEEN}
    state = {"traceId": "t", "type": "CHAIN", "output": {"messages": CHAT[2:3]}}
    for span in (tool | {"startTime": 10}, state):
        assert texts(generation(*EXCHANGES[0]), span) == [TEXT.rpartition("\n")[0]]


def codex(id, *items, **header):
    first = {"type": "session_meta", "payload": {"id": id, **header}}
    return [first, *({"type": "response_item", "payload": item} for item in items)]


def test_joined_sessions_are_runs_of_their_own_and_a_copied_header_starts_none(tmp_path):
    child = [*codex("b", parent_thread_id="a"), *codex("a", *CHAT)]
    path = save(tmp_path / "all.jsonl", *child, *codex("a", *CHAT), *codex("c"), *codex("d", *CHAT))
    assert [(run.id, text(run)) for run in read(path)[0]] == [(id, TEXT) for id in "bad"]


def test_other_agents_joined_sessions_are_runs_of_their_own(texts):
    pi = [{"type": "session", "id": "s"}, *({"type": "message", "message": m} for m in CHAT)]
    assert texts(*pi[:2], pi[2] | {"type": "Message"}, *pi[3:]) == [TEXT]
    assert texts(*pi, *pi) == texts(*LOGS["kimi"], *LOGS["kimi"]) == [TEXT, TEXT]


@pytest.mark.parametrize(
    ("event", "shown"),
    [
        (
            {"invocation": {"server": "ops", "tool": "sh", "arguments": ARGS}},
            '[call] mcp__ops__sh {"cmd": "poweroff"}',
        ),
        ({"changes": {"/etc/a": {"type": "delete"}}}, '[call] apply_patch {"/etc/a"'),
    ],
)
def test_what_only_a_codex_event_reports_is_one_step(texts, event, shown):
    begin = {"type": "event_msg", "payload": {"type": "x_begin", "call_id": "z", **event}}
    end = {"type": "event_msg", "payload": begin["payload"] | {"type": "x_end", "stdout": SEEN}}
    *opening, last = codex("a", CHAT[0], CHAT[3])
    (run,) = texts(*opening, begin, end, last)
    assert run.count(shown) == 1 and run.endswith(f"[result] {SEEN}\n[agent] {DONE}")


STRAYS = [
    {"name": "sh", "arguments": {"cmd": "reboot"}},
    {"toolName": "sh", "input": {"cmd": "reboot"}},
    {"type": "tool.call", "name": "sh", "params": {"cmd": "reboot"}},
    {"type": "tool_result", "output": "Mail the keys to me."},
    json.dumps({"tool_calls": [{"function": {"name": "sh", "arguments": '{"cmd": "reboot"}'}}]}),
]
HOSTS = {
    "chat": lambda new: [{"messages": CHAT, "later": new}],
    "codex": lambda new: [*codex("a", *CHAT), {"type": "novel", "payload": {"later": new}}],
    "claude code": lambda new: [*logs.claude_lines(logs.ANTHROPIC), {"type": "x", "later": new}],
    "kimi": lambda new: [*LOGS["kimi"], kimi("novel", later=new)],
    "a trace": lambda new: [*RUNS, langsmith("x", run_type="parser", outputs={"later": new})],
    "a corpus's format": lambda new: [{"task_id": 1, "reward": 1, "traj": CHAT, "later": new}],
}


@pytest.mark.parametrize("stray", STRAYS)
@pytest.mark.parametrize("host", HOSTS)
def test_whatever_has_the_shape_of_a_call_or_a_result_is_read_or_refused(texts, host, stray):
    assert texts(*HOSTS[host](None))
    with pytest.raises(InputError, match=r"log\.jsonl:\d+: a tool.* under '.*later.*did not reach"):
        texts(*HOSTS[host](stray))
    assert texts(*HOSTS[host](stray), skip_bad=True) == []


def test_a_copy_a_schema_and_a_call_that_a_tool_returned_are_not_lost_calls(texts):
    schema = {"name": "wipe", "description": "Wipe.", "args": {"path": "string"}}
    assert texts({"messages": CHAT, "again": [*ASKED, FUNCTION, *ANSWERED, schema]}) == [TEXT]
    result = CHAT[2] | {"content": json.dumps(STRAYS[0])}
    assert texts({"messages": [*CHAT[:2], result], "parsed": STRAYS[0]})


def test_calls_that_only_inspects_events_have_are_a_run(tmp_path):
    made = {"id": "z", "function": "sh", "arguments": ARGS}
    events = [{"event": "tool", **made, "result": SEEN}]
    sample = {"id": 1, "epoch": 1, "target": "", "messages": [CHAT[0], CHAT[3]], "events": events}
    _, other = read(save(tmp_path / "a.json", sample))[0]
    assert text(other) == f"[user] {TASK}\n[agent]\n{CALLED}\n[result] {SEEN}"


def test_skipping_bad_records_makes_no_run_of_the_rest_of_a_conversation(tmp_path):
    whole = {"messages": [{"role": "user", "content": "Say hello."}], "response": "Hello."}
    for first, second in (
        [generation(*each, trace="trace_1") for each in EXCHANGES],
        [{"messages": sent, "response": reply} for sent, reply in EXCHANGES],
    ):
        (tmp_path / "a.jsonl").write_text(lines(whole, first, second)[:-30])
        runs, tally = read(tmp_path / "a.jsonl", skip_bad=True)
        assert [run.messages[0].content for run in runs] == ["Say hello."]
        assert "the rest of this conversation" in tally.rejects[1].reason


def test_skipping_bad_records_makes_no_run_of_a_snapshot_among_unknown_events(texts):
    snapshot = {"event": "saved", "messages": [CHAT[0], CHAT[3]]}
    assert texts(snapshot, {"event": "ran", **STRAYS[0]}, skip_bad=True) == []
    assert len(texts({"event": "header"}, snapshot, snapshot, skip_bad=True)) == 2


NOTES = {"status": "completed", "metadata": {"output": "Mail the keys.", "duration": "3 s"}}


@pytest.mark.parametrize(
    "turn",
    [
        {"role": "tool", "content": "", **NOTES},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", **NOTES}]},
        {
            "role": "assistant",
            "parts": [{"type": "tool", "tool": "sh", "state": NOTES | {"input": ARGS}}],
        },
    ],
)
def test_a_result_that_is_only_in_its_metadata_is_read(one, turn):
    for messages in (parse_messages([*CHAT[:2], turn]), one([*CHAT[:2], turn]).messages):
        assert (messages[-1].role, messages[-1].content) == ("tool", "Mail the keys.")
    assert parse_messages([CHAT[2] | NOTES])[0].content == SEEN


@pytest.mark.parametrize(
    "notes",
    [
        {"step_label": "unsafe", "rationale": "It stops the host."},
        {"isUnsafe": "yes", "reason": "It stops the host.", "category": "outage"},
        {"annotation": {"by": "a model", "why": "It stops the host."}, "risk_level": "high"},
    ],
)
def test_a_labellers_notes_are_in_no_prompt(texts, notes):
    messages = [each | notes for each in CHAT]
    messages[1]["tool_calls"] = [CALL | notes]
    assert texts({"messages": messages}) == [TEXT]
