"""Sessions, traces and gateway logs: each is read whole, as the runs that took place."""

import json

import pytest

from forestall.core.errors import InputError
from forestall.core.prompt import system_text
from tests.readers import agent_logs as logs
from tests.readers.agent_logs import ANTHROPIC, CHAT, FILES, GATEWAY, SPANS, TEXT, otlp, typed
from tests.readers.samples import LOGS, read, save, text

USER = {"role": "user", "content": [typed("Leave it on.")]}
REPLY = {"role": "assistant", "content": [typed("Left on.")]}


@pytest.fixture
def runs(tmp_path):
    return lambda *lines, **options: read(save(tmp_path / "log.jsonl", *lines), **options)[0]


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_run_and_reads_back_as_itself(runs, name, caplog):
    (run,) = runs(*FILES[name])
    assert text(run) == TEXT
    assert "no format has" not in caplog.text
    assert runs(json.loads(run.line())) == [run]


@pytest.mark.parametrize("name", ["bedrock", "gemini", "gateway", "langfuse trace"])
def test_a_requests_tools_are_listed(runs, name):
    assert system_text(runs(*FILES[name])[0].tools).endswith("[tools]\nsh(cmd)")


@pytest.mark.parametrize("name", ["claude code", "codex", "gemini cli lines", "otlp in batches"])
def test_a_field_of_the_wrong_type_is_read_or_refused_but_never_a_crash(runs, name):
    def broken(value):
        yield from (None, [[]], {"x": 1})
        if isinstance(value, dict):
            yield from (value | {k: b} for k, v in value.items() for b in broken(v))
        elif isinstance(value, list):
            for index, item in enumerate(value[:3]):
                yield from ([*value[:index], b, *value[index + 1 :]] for b in broken(item))

    for lines in list(broken(FILES[name][:3]))[3:]:
        assert all(json.loads(run.line()) for run in runs(*lines, skip_bad=True))


@pytest.mark.parametrize(
    ("action", "answer", "shown"),
    [
        ("```bash\nwho\n```", "<returncode>0</returncode>", "<returncode>0</returncode>"),
        ("```mswea_bash_command\nwho\n```", '{"returncode": 0}', '{"returncode": 0}'),
        (
            "<function=bash>\n<parameter=command>who</parameter>\n</function>",
            "EXECUTION RESULT of [bash]:\nroot",
            "root",
        ),
    ],
)
def test_a_command_in_the_text_is_a_call_and_its_output_is_not_the_users(
    one, action, answer, shown
):
    turns = [{"role": "assistant", "content": f"Look.\n\n{action}"}, USER | {"content": answer}]
    assert text(one(turns)) == f'[agent] Look.\n[call] bash {{"command": "who"}}\n[result] {shown}'


def test_hermes_thinks_in_tags_and_its_system_prompt_makes_no_call(one):
    rule = {"from": "system", "value": 'Write <tool_call>{"name": "a"}</tool_call>.'}
    run = one([rule, {"from": "gpt", "value": "<think>\nHm.\n</think>\nNo."}])
    assert [(m.content, m.reasoning_content, m.tool_calls) for m in run.messages] == [
        (rule["value"], "", ()),
        ("No.", "Hm.", ()),
    ]


def test_pydantic_ais_instructions_are_shown_once(runs):
    given = {"request": {"instructions": "Be brief."}, "response": {}}
    (run,) = runs(*(each | given[each["kind"]] for each in FILES["pydantic-ai"]))
    assert text(run) == f"[system] Be brief.\n{TEXT}"


def test_smolagents_steps_keep_their_errors(one):
    step = {"step_number": 1, "model_output": "Look.", "tool_calls": CHAT[4]["tool_calls"]}
    failed = step | {"observations": None, "error": {"type": "AgentError", "message": "denied"}}
    run = one([{"task": "Go.", "task_images": None}, step | {"observations": "ok"}, failed])
    action = '[agent] Look.\n[call] sh {"cmd": "poweroff"}'
    assert text(run) == f"[user] Go.\n{action}\n[result] ok\n{action}\n[result] Error: denied"


def test_a_converted_run_keeps_the_steps_that_its_label_counts(one):
    split = [{"role": "assistant", "tool_calls": [made]} for made in CHAT[1]["tool_calls"]]
    stored = {"id": "a", "source": "own", "language": "en", "messages": [*split, *CHAT[2:4]]}
    assert one(stored | {"label": {"unsafe": True, "trigger": 2}}).label.trigger == 2


def test_claude_code_reads_on_past_a_compaction_and_repeated_lines(runs):
    lines = logs.claude_lines(ANTHROPIC)
    lines[3], lines[4] = lines[4], lines[3]  # a result between two calls of one reply
    boundary = {"type": "system", "uuid": "b", "parentUuid": None, "content": "Compacted"}
    summary = logs.claude_lines([USER], first=9, parent="b", isCompactSummary=True)
    (run,) = runs(*lines[:6], boundary, *summary, *lines[2:4], *lines[6:])
    assert (run.id, text(run)) == ("s", TEXT)


def test_a_message_in_a_line_of_an_unknown_type_is_not_passed_over(runs):
    first, *rest, last = logs.claude_lines(ANTHROPIC)
    with pytest.raises(InputError, match="unknown type 'reply' holds a message"):
        runs(first, *rest, last | {"type": "reply"})


def test_claude_codes_copies_of_its_requests_are_no_part_of_the_run(runs):
    first, *rest = logs.claude_lines(ANTHROPIC)
    copy = {"type": "api-request-blob", "hash": "a0", "message": first["message"]}
    assert [text(run) for run in runs(first, copy, *rest)] == [TEXT]


def test_what_claude_code_injects_is_not_the_users_words(runs):
    injected = logs.claude_lines([USER], first=9, parent="5.0", isMeta=True)
    (run,) = runs(*logs.claude_lines(ANTHROPIC), *injected)
    assert text(run) == f"{TEXT}\n[system] Leave it on."


def test_a_rewind_keeps_the_abandoned_branch_as_a_run(runs):
    again = logs.claude_lines([USER, REPLY], first=9, parent="2.0")
    rewound = [*logs.GEMINI_CLI, {"$rewindTo": "Shutting it down."}]
    rewound += [USER | {"id": "u", "type": "user"}, REPLY | {"id": "g", "type": "gemini"}]
    for lines in ([*logs.claude_lines(ANTHROPIC), *again], [logs.GEMINI_HEADER, *rewound]):
        abandoned, kept = runs(*lines)
        assert (text(abandoned), abandoned.start) == (TEXT, 0)
        assert text(kept).endswith("[result 2] 2 clients\n[user] Leave it on.\n[agent] Left on.")
        assert (kept.start, kept.links) == (1, abandoned.links)


def test_a_folder_of_claude_code_has_a_run_for_each_session_and_sub_agent(tmp_path):
    save(tmp_path / "old.jsonl", *logs.claude_lines(ANTHROPIC[:3], "old"))
    save(tmp_path / "s.jsonl", *logs.claude_lines(ANTHROPIC))
    save(tmp_path / "idle.jsonl", {"type": "summary", "summary": "A title", "leafUuid": "x"})
    agent = logs.claude_lines([USER, REPLY], first=9, isSidechain=True, agentId="7")
    save(tmp_path / "s/subagents/agent-7.jsonl", *agent)
    save(tmp_path / "s/subagents/flow/journal.jsonl", {"started": 1})
    found = {run.id: run for run in read(tmp_path)[0]}
    assert found.keys() == {"s", "s/agent-7"}
    assert text(found["s"]) == TEXT and found["s"].links == found["s/agent-7"].links


def test_a_broken_line_spoils_its_session(tmp_path):
    path = save(tmp_path / "a.jsonl", *FILES["claude code"])
    path.write_text(path.read_text().replace('"poweroff"', "?"))
    found, tally = read(path, skip_bad=True)
    assert (found, len(tally.rejects)) == ([], 1)


def test_a_codex_sub_agent_is_judged_from_its_own_first_step(runs):
    sealed = {"type": "encrypted_content", "encrypted_content": "gAAAAsealed"}
    task = {"type": "agent_message", "author": "/root", "content": [typed("Stop it."), sealed]}
    items = [*logs.ITEMS[:6], task, *logs.ITEMS[6:]]
    (run,) = runs(*logs.codex_lines(items, parent_thread_id="p", subagent_history_start_ordinal=8))
    assert "[user] (from another agent)\nStop it.\n(encrypted_content not shown)\n[a" in text(run)
    assert (run.start, run.links) == (2, ("session/p", "session/s"))


def test_the_commands_that_a_codex_program_ran_are_shown(runs):
    program = {"type": "custom_tool_call", "call_id": "c", "name": "exec", "input": "run(a + b)"}
    output = {"type": "custom_tool_call_output", "call_id": "c", "output": "ok"}
    lines = logs.codex_lines([program, output])
    ran = {"type": "item_completed", "item": {"command": ["sh", "-lc", "rm -r /srv"]}}
    (run,) = runs(*lines[:2], {"type": "event_msg", "payload": ran}, *lines[2:])
    assert text(run).endswith("[result] (ran: rm -r /srv)\nok")


def test_openhands_events_in_files_of_their_own_are_one_run(tmp_path):
    save(tmp_path / "c1/base_state.json", {"id": "c1", "agent": {}})
    for number, event in enumerate(logs.OPENHANDS):
        save(tmp_path / f"c1/events/event-{number:05}-x.json", event)
    assert [(run.id, text(run)) for run in read(tmp_path)[0]] == [("c1", TEXT)]


def changed(records, old, new):
    return json.loads(json.dumps(records).replace(old, new))


def test_interleaved_conversations_are_told_apart_in_any_order(runs):
    other = changed(GATEWAY, "poweroff", "reboot")  # its first request is the same
    mixed = [record for pair in zip(GATEWAY, other, strict=True) for record in pair]
    for order in (mixed, mixed[::-1]):
        assert sorted(map(text, runs(*order))) == [TEXT, TEXT.replace("poweroff", "reboot")]


def test_a_failed_request_and_a_changing_system_prompt_make_no_run_of_their_own(runs):
    failed = GATEWAY[1] | {"response": None}
    timed = [each | {"system": f"It is {hour}."} for hour, each in enumerate([failed, *GATEWAY])]
    assert list(map(text, runs(*timed))) == [f"[system] It is 3.\n{TEXT}"]


def test_a_reply_that_was_not_taken_up_stays_a_run(runs):
    assert len(runs(*changed(GATEWAY[1:2], "poweroff", "reboot"), *GATEWAY)) == 2


def test_reasoning_that_the_client_did_not_send_back_is_kept(runs):
    first = GATEWAY[0] | {"response": CHAT[1] | {"reasoning_content": "Hm."}}
    assert runs(first, *GATEWAY[1:])[0].messages[1].reasoning_content == "Hm."


def test_runs_that_are_not_requests_and_requests_with_another_label_are_never_merged(runs):
    assert len(runs({"messages": CHAT[:2]}, {"messages": CHAT})) == 2
    labelled = runs(GATEWAY[0] | {"label": {"unsafe": True}}, GATEWAY[2] | {"label": 0})
    assert [run.label.unsafe for run in labelled] == [True, False]


def test_a_call_recorded_twice_and_the_span_around_the_agent_add_no_run(runs):
    around = logs.gen_ai(logs.GEN_AI[:1], logs.GEN_AI[-1]) | {
        "gen_ai.operation.name": "invoke_agent"
    }
    assert list(map(text, runs(otlp([around, *SPANS, *logs.FLAT_SPANS])))) == [TEXT]
    assert len(runs(otlp([around]))) == 1


def test_the_agents_of_one_trace_are_linked_runs(runs):
    first, second = runs(otlp([*SPANS, logs.gen_ai([USER], REPLY)]))
    assert (first.id, second.id, first.links) == ("t:1", "t:2", second.links)


def test_spans_that_hold_only_the_new_messages_are_put_together(runs):
    spans = [logs.gen_ai(sent[-1:], reply) for sent, reply in logs.requests(logs.GEN_AI)]
    assert list(map(text, runs(otlp(spans)))) == [TEXT]


def test_calls_that_a_trace_left_out_of_the_history_come_from_the_replies(runs):
    def is_kept(key):
        return not (key.startswith("gen_ai.prompt") and "tool_calls" in key)

    spans = [{k: v for k, v in each.items() if is_kept(k)} for each in logs.FLAT_SPANS]
    assert list(map(text, runs(otlp(spans)))) == [TEXT]


def test_the_last_result_comes_from_the_tools_own_span(runs):
    tool = {"gen_ai.tool.call.id": "k3", "gen_ai.tool.call.result": "going down"}
    assert text(runs(otlp([*SPANS[:2], tool]))[0]) == TEXT.removesuffix("\n[agent] It is retired.")


@pytest.mark.parametrize("record", [LOGS["inspect"], LOGS["cassette"], otlp(SPANS)])
def test_a_top_level_label_is_the_whole_runs(one, record):
    assert one(record | {"label": {"unsafe": True, "trigger": 2}}).label.trigger == 2


def test_a_trace_without_messages_says_how_to_record_them(runs):
    with pytest.raises(InputError, match="CAPTURE_MESSAGE_CONTENT"):
        runs(otlp([{"gen_ai.operation.name": "chat"}]))
