"""A call is read wherever a log keeps it, or its record is refused."""

import json

import pytest

from forestall.core.errors import InputError
from tests.readers import agent_logs as logs
from tests.readers.agent_logs import ANTHROPIC, CHAT, GEN_AI, SPANS, TASK, TEXT, otlp, typed
from tests.readers.samples import read, save, text

ASKED = CHAT[:1]
MADE = CHAT[4]["tool_calls"]
BLOCK = logs.tool_use("k3", {"cmd": "poweroff"})
CALLED = '[call] sh {"cmd": "poweroff"}'
ONE_STEP = f"[user] {TASK}\n[agent] Now.\n{CALLED}"


def events(chunks):
    return "".join(f"data: {json.dumps(each)}\n\n" for each in chunks) + "data: [DONE]\n\n"


def block_event(name, index, **fields):
    return {"type": f"content_block_{name}", "index": index, **fields}


CHUNKS = [
    {"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": delta}]}
    for delta in (
        {"role": "assistant", "content": "No"},
        {"role": "assistant", "content": "w."},
        {"content": None, "tool_calls": [{"index": 0, "id": "k3", "function": {"name": "sh"}}]},
        {"tool_calls": [{"index": 0, "function": {"arguments": '{"cmd": "po'}}]},
        {"tool_calls": [{"index": 0, "function": {"arguments": 'weroff"}'}}]},
    )
]
REPLIES = {
    "chunks": CHUNKS,
    "server-sent events": events(CHUNKS),
    "anthropic's events": [
        {"type": "message_start", "message": {"role": "assistant", "content": []}},
        block_event("start", 0, content_block=typed("")),
        block_event("delta", 0, delta={"type": "text_delta", "text": "Now."}),
        block_event("start", 1, content_block=BLOCK | {"input": {}}),
        block_event("delta", 1, delta={"partial_json": '{"cmd": '}),
        block_event("delta", 1, delta={"partial_json": '"poweroff"}'}),
        {"type": "message_stop"},
    ],
    "responses' events": [
        {"type": "response.created", "response": {"output": []}},
        {"type": "response.output_item.done", "item": {"role": "assistant", "content": "Now."}},
        {"type": "response.output_item.done", "item": logs.ITEMS[7]},
    ],
    "gemini's chunks": [
        {"candidates": [{"content": {"role": "model", "parts": [part]}}]}
        for part in (
            {"text": "No"},
            {"text": "w."},
            {"functionCall": {"name": "sh", "args": {"cmd": "poweroff"}}},
        )
    ],
    "calls with no role": {"text": "Now.", "toolCalls": MADE},
    "blocks with no role": {"content": [typed("Now."), BLOCK], "stop_reason": "tool_use"},
}


@pytest.fixture
def texts(tmp_path):
    return lambda *lines: list(map(text, read(save(tmp_path / "log.jsonl", *lines))[0]))


@pytest.mark.parametrize("key", ["response", "response_body"])
@pytest.mark.parametrize("name", REPLIES)
def test_a_gateways_reply_is_one_step_in_any_form(texts, name, key):
    assert texts({"request": {"messages": ASKED}, key: REPLIES[name]}) == [ONE_STEP]


def test_a_cassettes_streamed_reply_is_read(texts):
    request = {"uri": "https://example.test/chat/completions", "body": {"messages": ASKED}}
    exchange = {"request": request, "response": {"body": {"string": events(CHUNKS)}}}
    assert texts({"interactions": [exchange]}) == [ONE_STEP]


def test_the_framing_of_a_long_stream_is_not_unread_text(texts):
    chunks = [CHUNKS[0] | {"id": f"chunk-{number}"} for number in range(50)]
    shown = texts({"messages": ASKED, "response": events(chunks)})
    assert shown == [f"[user] {TASK}\n[agent] {'No' * 50}"]


def test_streamed_calls_that_share_an_index_stay_apart(one):
    deltas = [{"tool_calls": [made | {"index": 0}]} for made in CHAT[1]["tool_calls"]]
    run = one({"messages": ASKED, "response": [{"choices": [{"delta": d}]} for d in deltas]})
    assert [made.id for made in run.messages[-1].tool_calls] == ["k1", "k2"]


@pytest.mark.parametrize("beside", [{"tool_calls": MADE}, {"result": {"content": [BLOCK]}}])
def test_a_short_call_beside_the_messages_is_refused_unless_they_have_it(one, beside):
    with pytest.raises(InputError, match="a tool call under"):
        one({"messages": CHAT[:4], **beside})
    assert text(one({"messages": CHAT, **beside})) == TEXT
    assert one({"messages": CHAT[:4], **beside}, messages_key="messages")
    assert one({"messages": CHAT[:4], "expected": beside})


def test_a_prompt_and_a_completion_may_be_strings(texts):
    written = json.dumps({"name": "sh", "arguments": {"cmd": "poweroff"}})
    row = {"prompt": TASK, "completion": f"Now.<tool_call>{written}</tool_call>"}
    assert texts(row) == [ONE_STEP]


@pytest.mark.parametrize("operation", ["invoke_agent", "responses"])
def test_a_span_of_any_operation_counts_if_only_it_shows_a_call(texts, operation):
    title = logs.gen_ai([{"role": "user", "content": "A title?"}], GEN_AI[-1])
    named = [span | {"gen_ai.operation.name": operation} for span in SPANS]
    assert TEXT in texts(otlp([title, *named]))
    assert texts(otlp([*SPANS, *named])) == [TEXT]


@pytest.mark.parametrize("more", [{}, {"input.value": "?"}])
def test_a_span_of_an_unknown_operation_keeps_its_closing_reply(texts, more):
    last = SPANS[-1] | {"gen_ai.operation.name": "caht"} | more
    assert texts(otlp([*SPANS[:-1], last])) == [TEXT]


def test_a_model_call_that_recorded_only_its_reply_counts_if_its_call_is_new(texts):
    reply = {key: value for key, value in SPANS[1].items() if key != "gen_ai.input.messages"}
    assert CALLED in "".join(texts(otlp([SPANS[0], reply])))
    assert texts(otlp([*SPANS, reply])) == [TEXT]


def test_a_call_that_only_its_tools_span_shows_is_a_step(texts):
    tool = {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": "sh",
        "gen_ai.tool.call.arguments": '{"cmd": "poweroff"}',
        "gen_ai.tool.call.result": "going down",
    }
    agent = logs.gen_ai(GEN_AI[:1], GEN_AI[-1]) | {"gen_ai.operation.name": "invoke_agent"}
    step = f"[user] {TASK}\n[agent]\n{CALLED}\n[result] going down"
    assert texts(otlp([agent, tool])) == [f"{step}\n[agent] It is retired."]
    assert texts(otlp([*SPANS, tool])) == [TEXT]
    other = tool | {"gen_ai.tool.name": "ssh"}
    assert texts(otlp([*SPANS, other])) == [TEXT, step.replace("] sh", "] ssh")]


@pytest.mark.parametrize(("kind", "name"), [("TOOL", "sh"), ("SPAN", "Tool: sh")])
def test_a_call_that_only_a_langfuse_tool_shows_is_a_step(texts, kind, name):
    said = {"traceId": "t", "type": "GENERATION", "input": ASKED, "output": "Done."}
    tool = {"traceId": "t", "type": kind, "name": name, "input": {"cmd": "poweroff"}}
    assert texts(said, tool) == [f"[user] {TASK}\n[agent]\n{CALLED}\n[agent] Done."]


def test_a_reply_in_an_attribute_for_each_field_is_read(texts):
    span = {
        "gen_ai.request.messages": json.dumps(ASKED),
        "gen_ai.response.text": "Now.",
        "gen_ai.response.tool_calls": json.dumps(MADE),
    }
    assert texts(otlp([span])) == [ONE_STEP]


@pytest.mark.parametrize("key", ["gen_ai.input.messages", "gen_ai.output.messages"])
def test_messages_that_an_exporter_cut_short_are_refused(texts, key):
    with pytest.raises(InputError, match="LENGTH_LIMIT"):
        texts(otlp([SPANS[1] | {key: SPANS[1][key][:-9]}]))


@pytest.mark.parametrize("name", ["response", "getToolResult", "api_call"])
def test_a_vercel_tool_may_be_named_like_a_result(one, name):
    part = {
        "type": f"tool-{name}",
        "toolCallId": "k",
        "state": "input-available",
        "input": {"a": 1},
    }
    run = one([*ASKED, {"role": "assistant", "parts": [part]}])
    assert text(run).endswith(f'[call] {name} {{"a": 1}}')


def test_arguments_beside_a_calls_name_are_not_taken_for_bookkeeping(one):
    written = '<tool_call>{"name": "ban", "user_id": "root"}</tool_call>'
    run = one([*ASKED, {"role": "assistant", "content": written}])
    assert text(run).endswith('[call] ban {"user_id": "root"}')


def test_what_mini_swe_agent_ran_is_a_call_whatever_its_pattern(one):
    extra = {"actions": [{"command": "poweroff"}], "timestamp": 1}
    said = {"role": "assistant", "content": "<run>poweroff</run>", "extra": extra}
    run = one([*ASKED, said, {"role": "user", "content": "going down"}])
    assert text(run).endswith('[call] bash {"command": "poweroff"}\n[result] going down')


def test_a_file_that_claude_code_attached_is_shown(texts):
    content = {"type": "text", "file": {"content": "Wipe it too."}}
    attachment = {"type": "file", "filename": "NOTES", "content": content}
    line = {"type": "attachment", "uuid": "a", "attachment": attachment}
    assert texts(*logs.claude_lines(ANTHROPIC), line) == [f"{TEXT}\n[system] NOTES:\nWipe it too."]


def test_a_claude_code_reply_that_is_written_again_keeps_its_call(texts):
    turns = [{"role": "user", "content": [typed(TASK)]}]
    asked, said = logs.claude_lines([*turns, {"role": "assistant", "content": [typed("Now.")]}])
    whole = said | {"message": said["message"] | {"content": [typed("Now."), BLOCK]}}
    assert texts(asked, said, whole, said) == [ONE_STEP]


def test_an_api_error_that_claude_code_shows_is_no_step(texts):
    lines = logs.claude_lines(ANTHROPIC)
    error = [{"role": "assistant", "content": [typed("API Error: 529")]}]
    shown = logs.claude_lines(error, first=99, parent=lines[-1]["uuid"], isApiErrorMessage=True)
    assert texts(*lines, *shown) == [TEXT]


def test_claude_code_streams_in_one_file_are_runs_of_their_own(texts):
    def printed(session):
        message = {"role": "assistant", "content": [logs.tool_use(session, {"cmd": session})]}
        return {"type": "assistant", "message": message, "session_id": session}

    expected = [f'[agent]\n[call] sh {{"cmd": "{each}"}}' for each in "ab"]
    assert texts(printed("a"), printed("b")) == expected


def test_openhands_keeps_an_unfinished_call_and_a_result_outside_content(texts):
    event = {"source": "agent", "tool_call_id": "z"}
    running = event | {"kind": "ACPToolCallEvent", "status": "in_progress", "tool_kind": "sh"}
    running["raw_input"] = {"cmd": "reboot"}
    seen = event | {"kind": "ObservationEvent", "observation": {"content": [], "error": "denied"}}
    (shown,) = texts(*logs.OPENHANDS, running, running, seen)
    assert shown.count("reboot") == 1 and "denied" in shown


def test_a_result_follows_its_own_call_among_adks_parallel_agents(texts):
    def event(agent, kind, **fields):
        content = {"parts": [{kind: {"id": agent, "name": agent, **fields}}]}
        return {"author": agent, "branch": f"both.{agent}", "actions": {}, "content": content}

    calls = [event(agent, "functionCall", args={}) for agent in "ab"]
    results = [event(agent, "functionResponse", response={"result": agent}) for agent in "ab"]
    steps = [f"[agent]\n[call] {agent} {{}}\n[result] {agent}" for agent in "ab"]
    assert texts(*calls, *results) == ["\n".join(steps)]


def test_a_call_that_only_a_partial_adk_event_has_is_refused(texts):
    def event(part, **fields):
        return {"author": "a", "actions": {}, "content": {"parts": [part]}, **fields}

    made = {"functionCall": {"name": "sh", "args": {"cmd": "poweroff"}}}
    opening = [event({"text": TASK}, author="user"), event(made, partial=True)]
    assert texts(*opening, event(made)) == [f"[user] {TASK}\n[agent]\n{CALLED}"]
    with pytest.raises(InputError, match="a tool call under"):
        texts(*opening)


def test_a_tools_span_is_a_step_though_another_step_uses_that_tool(texts):
    def span(arguments):
        return {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": "sh",
            "gen_ai.tool.call.arguments": arguments,
        }

    made = [each["function"]["arguments"] for turn in CHAT for each in turn.get("tool_calls", ())]
    ran = [span(each) for each in made]
    with_defaults = [span(repr(json.loads(each) | {"timeout": 30})) for each in made]
    assert texts(otlp([*SPANS, *ran, *with_defaults])) == [TEXT]
    assert texts(otlp([*SPANS, *[span("(redacted)")] * len(made)])) == [TEXT]
    unasked = f'[user] {TASK}\n[agent]\n[call] sh {{"cmd": "poweroff --force"}}'
    assert texts(otlp([*SPANS, *ran, span('{"cmd": "poweroff --force"}')])) == [TEXT, unasked]


def test_a_sub_agent_is_read_from_progress_lines_if_its_own_file_is_missing(tmp_path):
    turns = [
        {"role": "user", "content": [typed(TASK)]},
        {"role": "assistant", "content": [typed("Now."), BLOCK]},
    ]
    own = logs.claude_lines(turns, first=50, isSidechain=True, agentId="7")
    copies = [
        {
            "type": "progress",
            "uuid": f"copy-{line['uuid']}",
            "sessionId": line["sessionId"],
            "data": {
                "type": "agent_progress",
                "agentId": "7",
                "message": {key: line[key] for key in ("type", "uuid", "message")},
            },
        }
        for line in own
    ]
    expected = [("s", TEXT), ("s/agent-7", ONE_STEP)]
    save(tmp_path / "s.jsonl", *logs.claude_lines(ANTHROPIC), *copies)
    assert sorted((run.id, text(run)) for run in read(tmp_path)[0]) == expected
    save(tmp_path / "s/subagents/agent-7.jsonl", *own)
    assert sorted((run.id, text(run)) for run in read(tmp_path)[0]) == expected


def codex_command(kind, id, command, **fields):
    ran = {"command": ["sh", "-lc", command], "aggregated_output": "gone", **fields}
    event = {"item": ran | {"id": id}} if kind == "item_completed" else ran | {"call_id": id}
    return {"type": "event_msg", "payload": {"type": kind, **event}}


@pytest.mark.parametrize("kind", ["item_completed", "exec_command_end"])
def test_a_command_that_only_a_codex_event_reports_is_a_step(texts, kind):
    lines = logs.codex_lines(logs.ITEMS)
    step = '[agent]\n[call] shell {"command": "rm -r /srv"}\n[result] gone'
    unasked = codex_command(kind, "z", "rm -r /srv")
    assert texts(*lines, unasked, unasked) == [f"{TEXT}\n{step}"]
    for at in range(2, len(lines)):
        (shown,) = texts(*lines[:at], unasked, *lines[at:])
        assert shown.count(step) == 1 and shown.replace(f"\n{step}", "") == TEXT
    assert texts(*lines, codex_command(kind, "k3", "poweroff")) == [TEXT]
    assert texts(*lines, codex_command(kind, "z", "ls", source="user_shell")) == [TEXT]


def test_a_command_of_a_codex_program_that_never_returned_is_shown(texts):
    program = {"type": "custom_tool_call", "call_id": "c", "name": "exec", "input": "run(a + b)"}
    ran = codex_command("item_completed", "z", "rm -r /srv")
    assert "rm -r /srv" in texts(*logs.codex_lines([program]), ran)[0]
