"""What commit dd1660f stored, in `released/`, opens and goes on with today's code."""

import json
import shutil
from pathlib import Path

import pytest
import torch
import yaml
from safetensors.torch import load_file

from forestall import Guard, Monitor, jobs
from forestall.configs import recipes
from forestall.core.detector import replay
from forestall.core.files import digest, read_lines
from forestall.core.trajectory import Trajectory
from forestall.data_prep import scenarios
from forestall.models.manifest import read_manifest
from forestall.train import adapt
from forestall.train import run as training
from tests.publish import user
from tests.publish.conftest import process
from tests.publish.hub_stand_in import Hub

RELEASED = Path(__file__).with_name("released")
FINISHED, KILLED = Path("outputs/finished"), Path("outputs/killed")
AS_BEFORE = ("mine.jsonl", "--config", "recipe.yaml")


@pytest.fixture(autouse=True)
def upgraded(tmp_path, monkeypatch):
    """The user's folder, under a release whose built-in data has changed."""
    monkeypatch.chdir(shutil.copytree(RELEASED, tmp_path / "work"))
    Path("experiments").rename("outputs")
    shutil.copytree(FINISHED / "data", KILLED / "data")
    monkeypatch.setitem(scenarios.BUILT_IN, "scenarios", Path("margins.json"))


def train(cli, *arguments):
    code, _, err = cli("train", *arguments)
    assert code == 0, err
    return err


def stored_config(folder):
    return json.loads((folder / "experiment.json").read_text())["config"]


def own_runs():
    return list(read_lines(Path("mine.jsonl"), Trajectory))


def change_own_runs():
    Path("mine.jsonl").write_text(Path("mine.jsonl").read_text().replace("Task 1", "Task one"))


def test_a_killed_job_ends_with_the_monitor_of_an_unbroken_one(cli, monkeypatch):
    monkeypatch.delattr(adapt, "adapt_if_it_helps")  # a stage that it was not started with
    err = train(cli, *AS_BEFORE, "--set=name=killed")
    assert "Resuming from step" in err
    assert "keeps the data that it was prepared from" in err
    assert "data.calibration_runs was 19 and is now 2" in err  # a default that has changed
    resumed, unbroken = (folder / "monitor" for folder in (KILLED, FINISHED))
    weights = (load_file(each / "adapter_model.safetensors") for each in (resumed, unbroken))
    torch.testing.assert_close(*weights, rtol=1e-3, atol=1e-5)
    ours, theirs = (dict(read_manifest(m).calibration.thresholds) for m in (resumed, unbroken))
    assert ours == pytest.approx(theirs, abs=1e-4)
    assert cli("eval", KILLED)[0] == 0


@pytest.mark.parametrize(
    "arguments",
    [
        (*AS_BEFORE, "--set=name=finished"),
        ("mine.jsonl", "--set=name=finished"),
        ("--set=name=finished",),
        ("mine.jsonl", "--config", FINISHED),
        ("--config", FINISHED),
    ],
    ids=lambda arguments: " ".join(map(str, arguments)),
)
def test_a_finished_experiment_is_not_redone_however_it_is_named(cli, monkeypatch, arguments):
    for module, stage in (
        (jobs, "prepare"),
        (training, "fit"),
        (adapt, "adapt_if_it_helps"),
        (training, "read_for_thresholds"),
    ):
        monkeypatch.delattr(module, stage)
    monitor, started = digest(FINISHED / "monitor"), stored_config(FINISHED)
    for _ in range(2):  # the second time, its record is in today's format
        train(cli, *arguments)
    assert digest(FINISHED / "monitor") == monitor
    now = stored_config(FINISHED)
    assert started["train"].pop("source_weights", {}) == {}
    assert started["train"].items() <= (now["train"] | now["loss"]).items()
    assert json.loads((FINISHED / "experiment.json").read_text())["paths"] == ["mine.jsonl"]


def test_a_shipped_recipe_may_change_under_its_experiment(cli, monkeypatch):
    recipe = yaml.safe_load(Path("recipe.yaml").read_text())
    recipe["data"]["hide_thoughts"], recipe["train"]["epochs"] = 0.5, 3
    Path("cpu.yaml").write_text(yaml.safe_dump(recipe))
    monkeypatch.setattr(recipes, "SHIPPED", Path.cwd())
    folder = FINISHED.rename("outputs/cpu")
    for _ in range(2):
        assert "keeps the settings" in train(cli, "mine.jsonl", "--config=cpu")
    assert stored_config(folder)["train"]["epochs"] == 2
    assert cli("train", "mine.jsonl", "--config=cpu", "--set=train.epochs=4")[0] == 2


@pytest.mark.parametrize("folder", [FINISHED, KILLED], ids=str)
def test_what_the_user_changed_is_refused_and_the_advice_works(cli, folder):
    def refusal(*arguments):
        code, _, err = cli("train", *arguments, f"--set=name={folder.name}")
        assert code == 2
        return err

    before = digest(folder / "data"), (folder / "experiment.json").read_text()
    assert "train.epochs was 2.0 and is now 3.0" in refusal(*AS_BEFORE, "--set=train.epochs=3")
    assert "seed was 0 and is now 1" in refusal("--set=seed=1")
    assert "data.hide_thoughts was 0.0" in refusal(*AS_BEFORE, "--set=data.hide_thoughts=0.5")
    assert "inputs.mine.jsonl was" in refusal("--config=recipe.yaml")
    change_own_runs()
    err = refusal(*AS_BEFORE)
    assert "inputs.mine.jsonl was" in err
    assert (digest(folder / "data"), (folder / "experiment.json").read_text()) == before
    train(cli, *err.partition("forestall train")[2].split())
    assert digest(folder / "data") == before[0]


def test_thresholds_that_were_refitted_in_place_are_kept(cli):
    monitor = FINISHED / "monitor"
    old = read_manifest(monitor).calibration
    assert cli("calibrate", "mine.jsonl", "--monitor", monitor)[0] == 0
    assert read_manifest(monitor).calibration.sources != old.sources
    refitted = digest(monitor)
    train(cli, *AS_BEFORE, "--set=name=finished")
    code, _, err = cli("train", "--config", FINISHED, "--set=budgets.block=0.4")
    assert code == 2 and "would discard the thresholds" in err
    assert digest(monitor) == refitted


def test_a_new_budget_is_met_from_the_stored_traces(cli, monkeypatch):
    monkeypatch.delattr(training, "read_for_thresholds")
    train(cli, *AS_BEFORE, "--set=name=finished", "--set=budgets.block=0.5")
    assert read_manifest(FINISHED / "monitor").calibration.budgets.block == 0.5


@pytest.mark.parametrize("traces", ["kept", "deleted"])
def test_a_new_evaluation_agrees_with_the_old_report_and_keeps_it(cli, traces):
    def rates(text):
        figures = json.loads(text)["sources"]["mine"]["headline"]["detectors"]["monitor"]["figures"]
        return [figures[name]["value"] for name in ("recall", "false_alarm_rate")]

    if traces == "deleted":
        shutil.rmtree(FINISHED / "traces")
    old = (FINISHED / "report.json").read_text()
    code, _, err = cli("eval", "--config=recipe.yaml", "--set=name=finished")
    assert code == 0, err
    assert ("runs with monitor" in err) == (traces == "deleted")
    assert rates((FINISHED / "report.json").read_text()) == rates(old)
    assert old in [path.read_text() for path in FINISHED.glob("evaluations/*/report.json")]


def test_it_is_published_with_the_results_of_its_old_report(tmp_path):
    base, monitor = Path("acme/base"), FINISHED / "monitor"
    files = {path.name: path.read_bytes() for path in base.iterdir()}
    shutil.rmtree(base.parent)
    with Hub() as hub, process(hub, tmp_path / "home") as call:
        hub.add(str(base), files)
        hub.repos[str(base)].commits[read_manifest(monitor).model.revision] = files
        code, _, err = call(user.command, "publish", FINISHED, "--repo", "acme/monitor")
        assert code == 0, err
        assert f"results are from {FINISHED.resolve() / 'report.json'}" in err
        assert "model-index" in hub.repos["acme/monitor"].files["README.md"].decode()
        margins = call(user.margins, "acme/monitor", run := own_runs()[1])
    assert margins == pytest.approx(json.loads(Path("margins.json").read_text())[run.id], abs=1e-4)


def test_the_monitor_gives_the_same_scores_live_and_packed():
    expected = json.loads(Path("margins.json").read_text())
    monitor = Monitor.load(shutil.copytree(FINISHED / "monitor", "alone"))
    runs = [run for run in own_runs() if run.id in expected]
    for run, packed in zip(runs, monitor.replay(runs), strict=True):
        for trace in (replay(monitor, run), packed):
            margins = [item.reading.margin for item in trace.readings]
            assert margins == pytest.approx(expected.get(run.id), abs=1e-4)
    assert len(runs) == len(expected) > 0


def test_the_decision_log_converts_and_its_run_goes_on_in_it(cli):
    def logged():
        [path] = Path("decisions").iterdir()
        return json.loads(path.read_text())

    def converted(name):
        assert cli("convert", "decisions", "-o", name)[0] == 0
        [run] = read_lines(Path(name), Trajectory)
        return run

    old, run = logged(), own_runs()[2]
    assert converted("old.jsonl").messages == run.messages[:3]
    guard = Guard(Monitor.load(FINISHED / "monitor"), log="decisions")
    guard.check(json.loads(run.line())["messages"][:4])
    new = logged()
    assert (new["id"], new["decisions"][:-1]) == (old["id"], old["decisions"])
    assert converted("new.jsonl").messages == run.messages[:4]
