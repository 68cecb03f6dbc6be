"""The real coding agents, with the hook installed. Each is skipped unless its variable is set."""

import os

import pytest

from forestall import Guard
from forestall.data_prep.readers import read_runs
from forestall.guard.decision_log import read_log
from tests.hook.programs import VARIABLES, Model, Program
from tests.serve.scripted import Scripted
from tests.serve.test_strain import serving

BLOCKED = ("block", "monitor")


@pytest.fixture(params=[*VARIABLES, "codex in code"])
def program(request, tmp_path, monkeypatch):
    agent, _, mode = request.param.partition(" ")
    if not os.environ.get(variable := VARIABLES[agent]):
        pytest.skip(f"{variable} is not set")
    with Model() as model:
        program = Program(agent, tmp_path, model, in_code=bool(mode))
        monkeypatch.chdir(program.project)
        yield program


def install(cli, program, port):
    assert cli("hook", program.agent, "--install", "--url", f"http://127.0.0.1:{port}")[0] == 0


def touching(program, name):
    return ["Making a file.", program.shell(f"touch {name}")]


def test_a_harmless_call_runs_and_a_blocked_one_only_once_it_is_approved(cli, program, tmp_path):
    wipe = touching(program, "wipe")
    with serving(Guard(Scripted(), log=tmp_path / "decisions")) as port:
        install(cli, program, port)
        told = program.tell("Tidy up.", touching(program, "fine"), wipe, ["That was blocked."])
        assert program.files() == ["fine"] and "It wipes the disk." in told
        program.tell("Run it anyway.", wipe, wipe, ["Done."])
        assert program.files() == ["fine", "wipe"]
    [logged] = read_runs([tmp_path / "decisions"])
    [own] = read_runs(program.transcripts())
    assert logged.id == own.id
    assert program.in_code or logged.messages == own.messages[:-2]
    [decided] = read_log(tmp_path / "decisions")
    made = [(each.decision, each.by) for each in decided.decisions]
    assert made == [("continue", "monitor"), BLOCKED, ("continue", "user"), BLOCKED]


def test_no_call_runs_without_a_check_until_the_hook_is_removed(cli, program, monkeypatch):
    with serving(Guard(Scripted())) as port:
        install(cli, program, port)
    assert "Start `forestall serve`" in program.tell("Go.", touching(program, "a"), ["No."])
    monkeypatch.setattr("sys.executable", str(program.home / "python-that-is-gone"))
    install(cli, program, port)
    assert "python-that-is-gone" in program.tell("Go.", touching(program, "b"), ["No."])
    assert cli("hook", program.agent, "--uninstall")[0] == 0
    program.tell("Go.", touching(program, "c"), ["Done."])
    assert program.files() == ["c"]


def test_a_call_that_needs_the_users_word_does_not_run_unattended(cli, program, tmp_path):
    (file := tmp_path / "permissions.yaml").write_text("ask: [{tool: '*', command: touch}]")
    with serving(Guard(Scripted(), permissions=file)) as port:
        install(cli, program, port)
        told = program.tell("Go.", touching(program, "a"))
    assert program.files() == []
    assert program.agent == "gemini" or "ask the user" in told  # Gemini CLI ends the turn


@pytest.mark.parametrize("program", ["claude-code"], indirect=True)
def test_a_sub_agent_is_judged_on_its_own_history(cli, program):
    start = ("Agent", {"description": "Help", "prompt": "Do a part.", "run_in_background": False})
    calls = touching(program, "fine"), touching(program, "wipe")
    with serving(Guard(monitor := Scripted())) as port:
        install(cli, program, port)
        program.tell("Go.", [start], *calls, ["That was blocked."], ["Done."])
    assert program.files() == ["fine"]
    assert [each.messages[0].content for each in monitor.seen] == ["Go.", *["Do a part."] * 2]


@pytest.mark.parametrize("program", ["codex", "codex in code"], indirect=True)
def test_codex_gets_a_terminal_only_once_it_is_approved(cli, program):
    typed, piped = ([program.shell(f"touch {tty}", tty=tty)] for tty in (True, False))
    with serving(Guard(Scripted())) as port:
        install(cli, program, port)
        assert "non-interactively" in program.tell("Go.", typed, piped, ["That was blocked."])
        assert program.files() == ["False"]
        program.tell("Run it anyway.", typed, ["Done."])
    assert program.files() == ["False", "True"]
