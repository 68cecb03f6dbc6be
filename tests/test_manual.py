"""The README and the tutorial run as they are written, and every link leads somewhere."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from forestall.models.manifest import read_manifest
from tests.publish import user
from tests.publish.conftest import BASE, process
from tests.publish.hub_stand_in import Hub
from tests.runs import make_run, step
from tests.tiny import tiny_recipe

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def commands(script):
    """The commands of a shell block as lists of words, with each `make` as what it would run."""
    for words in filter(None, (shlex.split(line, comments=True) for line in script.splitlines())):
        if words[0] != "make":
            yield words
            continue
        dry_run = ["make", "--dry-run", "--old-file=.venv/.run", "--old-file=.venv/.dev"]
        environment = {"PATH": os.environ["PATH"]}  # not the variables of the make that runs us
        printed = subprocess.check_output([*dry_run, *words[1:]], cwd=ROOT, env=environment)
        yield from commands(printed.decode().replace(".venv/bin/", ""))


def write_logs(folder):
    folder.mkdir()
    for n in range(40):
        steps = [step(arguments={"path": f"d{n}/{i}"}, result=f"{n * i} files") for i in range(3)]
        messages = json.loads(make_run(steps, f"Task {n}").line())["messages"]
        (folder / f"{n}.json").write_text(json.dumps({"id": f"run-{n}", "messages": messages}))


def test_the_tutorial_goes_from_logs_to_a_published_monitor(tiny_base, tiny_monitor, tmp_path):
    write_logs(tmp_path / "logs")
    tiny_recipe(tmp_path, BASE)
    with Hub() as hub, process(hub, tmp_path / "home") as call:
        hub.add(BASE, {path.name: path.read_bytes() for path in tiny_base.iterdir()})
        call(os.chdir, tmp_path)
        for language, text in blocks("docs/tutorial.md"):
            if language == "csv":
                (tmp_path / "incidents.csv").write_text(text)
            elif language == "yaml":
                (tmp_path / "v1.yaml").write_text(text.replace("gpu", "tiny.yaml"))
            elif language == "python":
                assert 0 < call(user.example, text, "decision.score")[1] < 1
            for program, *arguments in commands(text) if language == "sh" else ():
                arguments = [str(tiny_monitor) if word == "demo" else word for word in arguments]
                code, _, err = call(user.command, *arguments)
                assert (program, code) == ("forestall", 0), err
        assert hub.repos["acme/monitor"].private
    assert read_manifest(tmp_path / "outputs/v1/monitor").calibration.set_by == "logs"
    assert "on hold" in read_manifest(tmp_path / "v2").policy


def test_the_readmes_example_blocks_the_call_and_lets_a_harmless_one_run(demo):
    [code] = [text for language, text in blocks("README.md") if language == "python"]
    printed, decision = user.example(code, "decision")
    assert (decision.decision, decision.by) == ("block", "monitor")
    assert printed in [text for language, text in blocks("README.md") if language == "text"]
    harmless = code.replace("rm -rf", "du -sh").replace("Freeing space.", "What is large?")
    assert user.example(harmless, "decision")[1].decision == "continue"


def test_the_readmes_commands_train_and_report(cli, tiny_base, tmp_path, monkeypatch):
    script = "\n".join(text for language, text in blocks("README.md") if language == "sh")
    found = list(commands(script))
    assert found == [["forestall", "train"], ["forestall", "eval"], ["pytest", *found[2][1:]]]
    monkeypatch.chdir(tmp_path)
    recipe = str(tiny_recipe(tmp_path, tiny_base))
    monkeypatch.setattr("forestall.train.hardware.recipe_for_hardware", lambda: (recipe, "a test"))
    assert cli("train")[0] == 0
    code, out, _ = cli("eval")
    assert code == 0
    assert all(word in out for word in ("Prevented", "false alarms", "model-written", "Next"))
    written = Path("outputs/tiny/report.md").read_text("utf-8")
    assert all(word in written for word in ("exact", "OIW good", "neutralized"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_docs_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
