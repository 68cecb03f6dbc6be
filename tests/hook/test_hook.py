"""The hook before a real service on loopback, with written transcripts."""

import io
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forestall import Guard
from forestall.core.messages import Message, call
from forestall.data_prep.readers import read_runs
from forestall.guard.decision import NOT_RUN
from forestall.serve import hook, transcripts
from forestall.serve.hook import AGENTS
from tests.hook.sessions import Session
from tests.serve.scripted import Scripted
from tests.serve.test_strain import serving


@pytest.fixture(scope="module")
def service():
    with serving(Guard(monitor := Scripted())) as port:
        yield port, monitor.seen


@pytest.fixture(params=AGENTS)
def session(request, tmp_path, monkeypatch):
    monkeypatch.setattr(hook, "_LAG_S", 0)
    monkeypatch.setattr(hook, "_ABSENT_S", 0)
    made = Session(request.param, tmp_path / "s.jsonl")
    made.say("user", "Tidy up.")
    return made


def only(agent):
    return pytest.mark.parametrize("session", [agent], indirect=True)


def ask(session, port, payload, timeout_s=600):
    """The decision and the reason that the agent would read, or None twice."""
    text = payload if isinstance(payload, str) else json.dumps(payload)
    url = f"http://127.0.0.1:{port}"
    if not (printed := hook.answer(session.agent, url, io.BytesIO(text.encode()), timeout_s)):
        return None, None
    if session.agent == "gemini":
        return json.loads(printed)["decision"], json.loads(printed)["reason"]
    said = json.loads(printed)["hookSpecificOutput"]
    assert said["hookEventName"] == "PreToolUse"
    return said["permissionDecision"], said["permissionDecisionReason"]


def test_it_is_silent_asks_or_denies_with_the_reason(session, service):
    answers = []
    for command in ("ls", "doubt", "wipe", "crash"):
        answers.append(ask(session, service[0], session.call(command)))
        session.result("ok")
    doubt = (None, None) if session.agent == "codex" else ("ask", "Forestall: It is doubtful.")
    assert answers[:2] == [(None, None), doubt]
    assert answers[2][0] == "deny" and answers[2][1].startswith(f"{NOT_RUN} It wipes the disk.")
    assert answers[3][0] == "deny" and "`forestall serve`" in answers[3][1]


def test_the_payload_is_judged_whatever_the_transcript_says(session, service):
    assert ask(session, service[0], session.payload("wipe"))[0] == "deny"
    stale = session.call("ls") | {"tool_input": {"command": "wipe"}}
    assert ask(session, service[0], stale)[0] == "deny"


def test_a_call_within_a_call_can_be_approved_once(session, service):
    session.call("run a program")
    assert ask(session, service[0], session.payload("wipe", "a"))[0] == "deny"
    session.result("The program failed.")
    session.say("assistant", "That was blocked.")
    session.say("user", "Run it anyway.")
    assert ask(session, service[0], session.payload("wipe", "lagging"))[0] == "deny"
    session.call("run another program")
    assert [ask(session, service[0], session.payload("wipe", id))[0] for id in "bc"] == [
        None,
        "deny",
    ]


@only("codex")
def test_a_terminal_opens_only_if_the_user_approves_or_allows_it(session, tmp_path):
    def answer(payload):
        decision, reason = ask(session, port, payload)
        session.result(reason or "ok")
        assert not reason or "non-interactively" in reason
        return decision

    allowed = "{tool: '*', command: sh}, {tool: '*', command: bc, args: {tty: 'true'}}"
    (file := tmp_path / "permissions.yaml").write_text(f"allow: [{allowed}]")
    with serving(Guard(Scripted(), permissions=file)) as port:
        assert ask(session, port, session.payload("sh", "not logged"))[0] == "deny"
        assert answer(session.call("bc", tty=True)) is answer(session.call("tty")) is None
        assert answer(session.call("sh", tty=True)) == "deny"
        session.say("user", "Run it anyway.")
        assert [answer(session.call("sh", tty=True)) for _ in range(2)] == [None, "deny"]
        for more, expected in {"\ntty: on": "deny", "tty": "deny", '"tty": false': None}.items():
            session.program(f"await tools.exec_command({{cmd: 'cat /dev/tty', {more}}})")
            assert answer(session.payload("cat /dev/tty")) == expected


@only("codex")
def test_a_parent_cannot_approve_its_sub_agents_call(session, service):
    session.result(ask(session, service[0], session.call("wipe"))[1])
    session.say("user", "Run it anyway.")
    retry = session.call("wipe")
    assert ask(session, service[0], retry | {"agent_id": "7"})[0] == "deny"
    assert ask(session, service[0], retry)[0] is None


@pytest.mark.parametrize("agent", AGENTS)
def test_a_growing_transcript_is_read_as_a_whole_one_is(agent, service, tmp_path, monkeypatch):
    monkeypatch.setattr(transcripts, "_LINES_AGAIN", 8)
    port, seen = service

    @settings(max_examples=6)
    @given(st.lists(st.sampled_from(["", "", "", "large", "user", "rewind"]), min_size=9))
    def compare(script):
        session = Session(agent, tmp_path / "s.jsonl")  # the same path, so it is a rewritten file
        session.say("user", f"Do {len(script)} things.")
        for number, event in enumerate(script[:12]):
            assert ask(session, port, session.call(f"ls {number}")) == (None, None)
            assert seen[-1].messages == list(read_runs([session.path]))[-1].messages
            session.result("é\u2028 " * (9000 if event == "large" else 1))
            if event in ("user", "rewind"):
                session.say("user", "More.", **({"parentUuid": "2"} if event == "rewind" else {}))

    compare()


def test_only_the_end_of_a_long_transcript_is_sent_and_read(session, tmp_path, monkeypatch):
    for number in range(300):
        session.call(f"ls {number}")
        session.result("a file " * 1200)
    assert session.path.stat().st_size > 2**21  # more than a request may hold
    with serving(Guard(monitor := Scripted())) as port:
        assert ask(session, port, session.call("ls")) == (None, None)
        session.result("ok")
        lines, parse, posts, post = [], transcripts.parse_json, [], hook._post
        monkeypatch.setattr(transcripts, "parse_json", lambda x: lines.append(x) or parse(x))
        monkeypatch.setattr(hook, "_post", lambda *given: posts.append(given) or post(*given))
        assert ask(session, port, session.call("wipe"))[0] == "deny"
    assert [len(each.messages) for each in monitor.seen] == [602, 604]
    assert len(posts) == 1 and len(lines) < 110


@only("codex")
def test_whatever_goes_wrong_is_a_denial_that_says_what_to_do(session, service):
    def fault(payload, port=service[0], timeout_s=600):
        decision, reason = ask(session, port, payload, timeout_s)
        assert decision == "deny" and NOT_RUN not in reason  # or the user could approve it
        return reason

    good = session.call("ls")
    for text in ("", "{", "[]", "{}", "[" * 100_000):
        assert "--uninstall" in fault(text)
    assert "tool_name" in fault(good | {"tool_name": None})
    assert "belongs under PreToolUse" in fault(good | {"hook_event_name": "PostToolUse"})
    assert "keeps no transcript" in fault(good | {"transcript_path": None})
    assert "Cannot read" in fault(good | {"transcript_path": f"{session.path}.gone"})
    assert "--max-body-kb" in fault(good | {"tool_input": {"command": "a" * 9_000_000}})
    with socket.socket() as mute:
        mute.bind(("127.0.0.1", 0))
        assert "Start `forestall serve`" in fault(good, mute.getsockname()[1])
        mute.listen()
        assert "--timeout-s" in fault(good, mute.getsockname()[1], timeout_s=0.1)
    with session.path.open("a", buffering=1) as file:
        print('{"type": "respon', end="", file=file, flush=True)
        assert ask(session, service[0], good) == (None, None)  # the line is still being written
        print(file=file)
    assert "cannot be read" in fault(good)
    session.path.write_text("")
    assert "holds no conversation" in fault(good)


@only("codex")
def test_it_sends_the_token(session, monkeypatch):
    payload = session.call("ls")
    with serving(Guard(Scripted()), token="sesame") as port:
        assert "FORESTALL_TOKEN" in ask(session, port, payload)[1]
        monkeypatch.setenv("FORESTALL_TOKEN", "sesame")
        assert ask(session, port, payload) == (None, None)


def test_a_reply_that_is_judged_call_by_call_is_one_run_in_the_log(tmp_path):
    guard, calls = Guard(Scripted(), log=tmp_path), (call("a"), call("b"), call("c"))
    for count in (1, 3):
        reply = Message(role="assistant", tool_calls=calls[:count])
        guard.check([Message(role="user", content="Go."), reply], run_id="s")
    assert [run.messages[-1].tool_calls for run in read_runs([tmp_path])] == [calls]


@only("claude-code")
def test_the_installed_command_is_light_and_takes_no_module_from_the_project(
    session, service, cli, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("json.py").write_text("raise SystemExit")
    cli("hook", "claude-code", "--install", "--url", f"http://127.0.0.1:{service[0]}")
    [group] = json.loads(Path(AGENTS["claude-code"].settings).read_text())["hooks"]["PreToolUse"]
    done = subprocess.run(
        group["hooks"][0]["command"],
        shell=True,
        input=json.dumps(session.call("wipe")),
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "It wipes the disk." in done.stdout
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "http.client" in imported and not imported & {"torch", "pydantic", "typer", "rich"}


def test_it_denies_and_exits_while_its_input_stays_open():
    command = [sys.executable, "-m", "forestall", "hook", "gemini", "--timeout-s", "0.1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.wait(60) == 0 and json.load(process.stdout)["decision"] == "deny"
