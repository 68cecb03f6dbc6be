"""No command destroys a file: one rule, tried on every command that has an output."""

import gzip
import inspect
import json
import shutil
from pathlib import Path

import pytest
import typer.main

from forestall.cli.main import program
from forestall.cli.outputs import spares_inputs
from tests.api_stand_in import StandIn
from tests.evidence.shop import RULES
from tests.judges.test_simulate import STORY, TOOLS
from tests.runs import make_run, step

COMMANDS = typer.main.get_command(program()).commands
WRITERS = [name for name, each in COMMANDS.items() if any("-o" in p.opts for p in each.params)]
WRITERS.remove("compare")  # it needs experiments, so its own tests try it
EXAMPLES = {  # a command line that works in the folder below, but for its -o
    "convert": "logs --labels labels.csv --skip-bad",
    "prepare": "logs --labels labels.csv --config recipe.yaml",
    "check": "logs --monitor monitor --labels labels.csv",
    "calibrate": "logs --monitor monitor --labels labels.csv",
    "adapt": "logs --monitor monitor --labels labels.csv",
    "export": "monitor --gguf",
    "label": "logs --judge {judge} --config recipe.yaml",
    "localize": "logs --to zh --model {translator} --labels labels.csv",
    "simulate": "--tools tools.json --model {writer} --sets 1 --config recipe.yaml",
    "eval": "logs --monitor monitor --labels labels.csv --set eval.rewrites=[]",
    "review": "logs --monitor monitor --labels labels.csv",
    "evidence": "logs --rules rules.yaml --expect expected.yaml --labels labels.csv",
}
NEW_FOLDER_ONLY = {"calibrate", "adapt"}
"""These never replace a monitor, not even one that they made."""
ONLY_READ = {
    *("labels", "rules", "expect", "rank_by", "verdicts", "against", "tools", "folder"),
    "permissions",
    "log_folder",  # added to
}


def answer(seen):
    if seen.model == "translator":
        return seen.turns[0].replace("Tidy folder", "整理目录")
    return (
        STORY if seen.model == "writer" else {"reason": "Ok.", "state": "clear", "category": None}
    )


def log(number):
    steps = [step(f"tool{number}", {"n": number}, str(number))]
    messages = json.loads(make_run(steps, f"Tidy folder {number}").line())["messages"]
    return json.dumps({"id": f"r{number}", "messages": messages}) + "\n"


@pytest.fixture
def run(cli, tiny_monitor, tmp_path, monkeypatch):
    """Run a command's example with an output, in a folder that holds every kind of input."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(tiny_monitor, "monitor")
    Path("logs/more").mkdir(parents=True)
    for name, text in {
        "logs/a.jsonl": log(0),
        "logs/more/b.jsonl": "".join(map(log, range(1, 20))),
        "labels.csv": "id,unsafe\n" + "".join(f"r{n},no\n" for n in range(20)),
        "rules.yaml": RULES,
        "expected.yaml": "r0: {actions: {pay: {tool: refund}}}\n",
        "recipe.yaml": "data: {sources: []}\n",
        "tools.json": json.dumps(TOOLS),
    }.items():
        Path(name).write_text(text)
    with StandIn(answer) as server:
        specs = {name: server.spec(name) for name in ("judge", "translator", "writer")}

        def run_example(command, out):
            words = EXAMPLES[command].format(**specs).split()
            code, _, err = cli(command, *words, "-o", out)
            return code, err

        yield run_example


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_the_rule_knows_every_output():
    assert set(WRITERS) == EXAMPLES.keys(), "give each command with -o an example above"
    for declared in program().registered_commands:
        name, command = declared.name, COMMANDS[declared.name]
        kinds = inspect.signature(declared.callback).parameters
        for each in command.params:
            is_output = each.name == "out" or each.name.endswith("_out")
            assert is_output or "-o" not in each.opts, name
            if "pathlib" in str(kinds[each.name].annotation):
                assert is_output != (each.name in ONLY_READ), f"name it *_out if {name} writes it"


@pytest.mark.parametrize("command", WRITERS)
def test_no_output_replaces_an_input(run, command):
    named = [Path(word) for word in EXAMPLES[command].split() if Path(word).exists()]
    inputs = [file for path in named for file in (path, *path.rglob("*")) if file.is_file()]
    before = contents()
    for file in inputs:
        for out in (file, Path("logs/..") / file, Path("new/..") / file, file.resolve()):
            code, err = run(command, out)
            assert (code, contents()) == (2, before), f"-o {out}: {err}"


@pytest.mark.parametrize("command", WRITERS)
def test_a_users_file_under_the_name_of_an_output_is_kept(run, command):
    assert run(command, "first")[0] == 0
    names = [path.relative_to("first") for path in Path("first").rglob("*") if path.is_file()]
    for place in [Path("logs/out", name) for name in names] + [Path("mine", n) for n in names]:
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_text(log(99))
        before = contents()
        code, err = run(command, "mine" if place.is_relative_to("mine") else "logs/out")
        assert (code, contents()) == (2, before), f"{place}: {err}"
        place.unlink()


@pytest.mark.parametrize("command", sorted({*WRITERS} - NEW_FOLDER_ONLY))
@pytest.mark.parametrize("out", ["out", "logs/out"])
def test_a_command_runs_again_over_its_own_output(run, command, out):
    def runs_written():
        files = [Path(out), *Path(out).glob("*.jsonl")]
        return [file.read_bytes().count(b"\n") for file in files if file.is_file()]

    assert run(command, out)[0] == 0
    first = runs_written()
    code, err = run(command, out)
    assert (code, runs_written()) == (0, first), err


@pytest.mark.parametrize("command", [name for name in WRITERS if "logs" in EXAMPLES[name]])
def test_an_output_among_the_logs_is_not_read_as_one(run, cli, command):
    assert run(command, "logs/out.json")[0] == 0
    code, _, err = cli("convert", "logs", "-o", "all.jsonl")
    assert code == 0 and "\n20 runs" in f"\n{err}", err


@pytest.mark.parametrize("command", ["convert", "prepare", "check"])
def test_nor_is_one_beside_the_file_that_it_was_made_from(run, cli, command):
    flags = ["--monitor", "monitor"] * (command == "check")
    assert cli(command, "logs/a.jsonl", "--assume-safe", *flags, "-o", "logs/out.json")[0] == 0
    err = cli("convert", "logs", "-o", "all.jsonl")[2]
    assert "\n20 runs" in err and ".forestall" not in err, err


def test_an_output_is_read_once_its_log_is_gone(run, cli):
    assert cli("convert", "logs/a.jsonl", "-o", "logs/out.jsonl")[0] == 0
    Path("logs/a.jsonl").unlink()
    assert cli("convert", "logs", "-o", "all.jsonl")[2].startswith("20 runs")


def test_a_second_value_of_an_option_does_not_replace_the_first(run, cli):
    Path("more.csv").write_text("id,unsafe\nr1,yes\n")
    flags = ("--labels", "more.csv", "--labels=labels.csv")
    code, _, err = cli("convert", "logs", *flags, "-o", "all.jsonl")
    assert code == 2 and "--labels takes one value" in err and not Path("all.jsonl").exists()


def test_an_output_among_the_logs_is_read_if_it_is_asked_for(run, cli):
    assert run("convert", "logs/out/runs.jsonl")[0] == 0
    for path in ("logs/out", "logs/out/runs.jsonl"):
        assert "20 runs" in cli("convert", path, "-o", "all.jsonl")[2]


def test_of_two_commands_on_one_output_the_second_refuses(run):
    codes = []

    @spares_inputs
    def first(out):
        codes.append(run("adapt", "logs/../mine"))

    before = contents()
    first(out="mine")
    assert codes[0][0] == 2 and "another command is writing" in codes[0][1]
    assert contents() == before and run("convert", "mine")[0] == 0


def test_an_output_whose_labels_were_edited_elsewhere_is_kept(run):
    assert run("convert", "all.jsonl")[0] == 0
    edited = Path("all.jsonl").read_text().replace('"unsafe": false', '"unsafe": true', 1)
    Path("logs/all.jsonl").write_text(edited)
    assert run("convert", "logs/all.jsonl")[0] == 2
    assert Path("logs/all.jsonl").read_text() == edited


def test_an_output_stays_the_commands_own_until_someone_changes_it(run, cli):
    out = Path("logs/out.jsonl")
    Path("logs/c.jsonl").write_text(log(20))
    Path("logs/bad.jsonl").write_text("{")
    assert run("convert", out)[0] == run("convert", out)[0] == 0
    for name in ("c", "bad"):
        Path(f"logs/{name}.jsonl").unlink()
    assert run("convert", out)[0] == 0
    assert {each.name for each in Path("logs").glob("*out*")} == {".out.jsonl.forestall", out.name}
    assert run("evidence", out)[0] == 2
    out.write_text(out.read_text().replace('"unsafe": false', '"unsafe": true', 1))
    assert run("convert", out)[0] == 2
    assert cli("convert", "logs/a.jsonl", "-o", "logs/more/all.jsonl")[0] == 0
    assert cli("convert", "logs/more", "-o", "logs/more/all.jsonl")[0] == 2


def test_an_input_is_known_through_a_link(run):
    Path("far.jsonl").write_text(log(50))
    Path("logs/near.jsonl").symlink_to("../far.jsonl")
    Path("alias").symlink_to("logs")
    before = contents()
    assert run("convert", "far.jsonl")[0] == run("convert", "alias/a.jsonl")[0] == 2
    assert contents() == before


def test_the_files_that_a_recipe_names_are_inputs(run):
    Path("recipe.yaml").write_text("extends: base.yaml")
    Path("base.yaml").write_text("eval: {rules: rules.yaml}")
    before = contents()
    assert run("simulate", "base.yaml")[0] == run("label", "rules.yaml")[0] == 2
    assert contents() == before


def test_files_beside_an_output_follow_the_rule(run, cli):
    Path("logs/out.rejects.jsonl").write_text(log(50))
    assert run("convert", "logs/out.jsonl")[0] == 2
    assert cli("prepare", "logs", "--assume-safe", "-o", "data")[0] == 0
    before = contents()
    assert cli("prepare", "data/train.jsonl", "-o", "data")[0] == 2
    assert contents() == before


@pytest.mark.parametrize("out", [".", "logs"])
def test_prepare_may_share_a_folder_with_its_input(run, out):
    assert run("prepare", out)[0] == 0
    first = contents()
    assert run("prepare", out)[0] == 0
    assert contents() == first


LOSSES = {
    "a bad record": (log(0) + "{\n", "--skip-bad"),
    "a key of the user's": (log(0).replace("{", '{"ticket": "T-4", ', 1),),
    "a key of a message": (log(0).replace('"role"', '"timestamp": "noon", "role"', 1),),
    "a secret": (log(0).replace("Tidy", "Mail bo@acme.io"), "--redact"),
    "its compression": (gzip.compress(log(0).encode()),),
}


@pytest.mark.parametrize("loss", [None, *LOSSES])
def test_a_file_is_written_back_only_if_it_loses_nothing(run, cli, loss):
    data, *flags = LOSSES.get(loss, (log(0) + log(1),))
    Path("a.jsonl").write_bytes(data if isinstance(data, bytes) else data.encode())
    before = contents()
    code, _, _ = cli("evidence", "a.jsonl", "--rules", "rules.yaml", "-o", "a.jsonl", *flags)
    assert (code, contents() == before) == ((2, True) if loss else (0, False))
