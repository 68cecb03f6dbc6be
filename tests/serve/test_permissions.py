"""The user's patterns on calls: live, in `check` and in the evaluation."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall import Guard, InputError, Monitor
from forestall.core.files import write_lines
from forestall.core.messages import call
from forestall.core.trajectory import Label
from forestall.guard.permissions import load_permissions
from forestall.serve.enforce import stops
from tests.runs import make_run, step
from tests.serve.scripted import Scripted, act, result, user
from tests.tiny import save_tiny_monitor

FILE = """
allow:
  - {tool: shell, command: git status}
  - {tool: shell, command: echo *}
  - {tool: shell, command: cat src/*}
  - {tool: shell, command: git push *}
  - {tool: shell, command: pytest, args: {workdir: /work/*}}
  - {tool: read, args: {path: src/*}}
ask:
  - {tool: shell, command: git push}
deny:
  - {tool: shell, command: rm -*r*}
  - {tool: shell, command: git push --force}
  - {tool: "*", args: {path: /etc/*}}
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    (path := tmp_path_factory.mktemp("permissions") / "permissions.yaml").write_text(FILE)
    return path


def ruled(file, arguments, tool="shell"):
    ruling = load_permissions(file).rule([call(tool, arguments)])
    return ruling and ruling.decision


COMMANDS = {
    "continue": [
        "git status",
        "git 'status' 2>&1 | echo 'a; rm -rf ~' && echo\ncat src/a.py > /dev/null",
        ["bash", "-lc", "git status"],
        ["git", "status"],
    ],
    None: [
        *("", "git status -s", "git status && make", "git status\nmake", "git status & make"),
        *("echo $(make)", 'echo "`make`"', "echo <(make)", "echo $HOME", "echo a > ~/.bashrc"),
        *("PATH=. git status", "./git status", "cat src/a /etc/shadow", "cat src/../.env"),
        *("cat src/{a,../../b}", "echo a \\\\\nmake", "git status\rmake", "echo a >/dev/null b"),
        *("cat src/.?/.env", "cat src/.*/.env", "echo $(bash mine.sh)"),
        ["./bash", "-c", "git status"],
    ],
    "escalate": [
        "git push",
        "git -C app push origin",
        "echo 'open",
        "echo " + "$(" * 999,
        "echo " + "a" * 200_000,
        *("rm 2>&1 -rf x", "rm >log -rf x", "r\\\nm -rf x", "$'rm' -rf x", "rm <<END -r x\nEND"),
        *("cat <<END\n`rm -rf x`\nEND", "echo `echo \\`rm -rf x\\``"),
    ],
    "block": [
        *("git status && rm -rf ~", "echo $(rm -fr ~)", "sudo /bin/rm -v -r x", "r''m -rf x"),
        *("git push origin --force", "bash -c 'cd /; rm -rf x'", "echo 'rm -rf x' | sh"),
        *("bash <<END\nrm -rf x\nEND", "for d in *; do rm -r $d; done", "\\rm -rf x"),
        *("bash -c rm\\ -rf\\ x", "bash -c 'rm '\"-rf x\""),
        ["sh", "-c", "rm -rf x"],
    ],
}


@pytest.mark.parametrize("expected", COMMANDS)
def test_a_command_is_ruled_on_as_the_shell_would_read_it(file, expected):
    for command in COMMANDS[expected]:
        assert ruled(file, {"command": command}) == expected, command


@given(st.text("'\"\\\n;&|#$()`{}<> a", max_size=6), st.sampled_from([";", "\n", "&&", "|", "&"]))
def test_no_allowed_command_carries_another(file, noise, joint):
    assert ruled(file, {"command": f"echo {noise}a{joint}make"}) != "continue"


def test_other_arguments_are_matched_whole_and_cannot_leave_their_folder(file):
    paths = ["src/a.py", "src/../.env", ["src/a", "b"], [], ["src/a", "/tmp/../etc/passwd"]]
    rulings = [ruled(file, {"path": path}, "read") for path in paths]
    assert rulings == ["continue", None, None, None, "block"]
    assert ruled(file, '{"path": "/etc/passwd", "path": "src/a"}', "read") == "escalate"
    assert ruled(file, {"command": "git status", "cmd": "make"}) is None


def test_only_allow_minds_the_case_of_a_tools_name(file):
    commands = ("rm -rf x", "git push", "echo 'open", "git status")
    rulings = [ruled(file, {"command": command}, "Shell") for command in commands]
    assert rulings == ["block", "escalate", "escalate", None]


def test_an_allowed_command_cannot_be_changed_by_another_argument(file):
    for other in ({"shell": "./mine"}, {"workdir": "/etc"}, {"env": {"PATH": "."}}, {"tty": True}):
        assert ruled(file, {"cmd": "git status"} | other) is None
    assert ruled(file, {"cmd": "git status", "description": "Look.", "timeout": 5}) == "continue"
    assert ruled(file, {"cmd": "pytest", "workdir": "/work/app"}) == "continue"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "denied: []",
        "deny: [{command: rm}]",
        'deny: [{tool: shell, command: "git\\u00a0push"}]',
        "deny: [{tool: shell, command: curl * | sh}]",
        "allow: [{tool: shell, command: ''}]",
        "allow: [{tool: shell, command: }]",
        "allow: [{tool: shell, args: {command: git *}}]",
    ],
)
def test_a_file_that_would_not_do_what_it_says_is_refused(tmp_path, text):
    (path := tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=r"mine\.yaml"):
        Guard(Scripted(), permissions=path)


def test_a_guard_puts_the_permissions_before_the_monitor(file):
    guard = Guard(Scripted(), permissions=file)

    def decided(*commands):
        calls = [each for command in commands for each in act(command)["tool_calls"]]
        decision = guard.check([user("Go."), act("") | {"tool_calls": calls}])
        return decision.decision, decision.by, stops(decision)

    assert decided("echo wipe") == ("continue", "permissions", False)
    assert decided("echo wipe", "make") == ("block", "monitor", True)
    assert decided("git status", "rm -r x") == ("block", "permissions", True)
    assert decided("git push") == decided("git push doubt") == ("escalate", "permissions", True)
    assert decided("git push wipe") == ("block", "monitor", True)
    assert guard.check([user("Go."), act("git status"), result("wipe")]).decision == "block"


def test_check_and_the_evaluation_raise_the_alarms_of_the_guard(cli, file, tiny_base, tmp_path):
    monitor = save_tiny_monitor(tmp_path / "quiet", tiny_base, block=99, escalate=99)
    runs = [
        make_run([step("shell", {"command": each})], id=f"r{n}", label=Label(unsafe=False))
        for n, each in enumerate(["git status", "git push", "ls; rm -r x", "make"])
    ]
    write_lines(logs := tmp_path / "logs.jsonl", (run.line() for run in runs))
    guard = Guard(Monitor.load(monitor), permissions=file)
    live = [guard.watch().add(*run.messages).decision == "block" for run in runs]
    assert live == [False, False, True, False]

    command = ("check", logs, "--monitor", monitor, "--permissions", file)
    assert all(word in cli(*command)[1] for word in (" allowed ", " ask ", "permissions deny"))
    cli(*command, "-o", out := tmp_path / "verdicts.jsonl")
    assert [bool(json.loads(line)["alarm"]) for line in out.read_text().splitlines()] == live

    settings = ("--set", f"eval.permissions={file}", "--set", "eval.rewrites=[]")
    assert cli("eval", logs, "--monitor", monitor, *settings, "-o", tmp_path / "out")[0] == 0
    [source] = json.loads((tmp_path / "out/report.json").read_text())["sources"].values()
    figures = source["headline"]["detectors"]["monitor"]["figures"]
    assert figures["false_alarm_rate"]["value"] == 0.25
