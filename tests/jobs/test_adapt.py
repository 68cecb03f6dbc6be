"""`forestall adapt`, on a tiny random monitor whose states show one tool name from another."""

import json
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM

from forestall import InputError, Monitor
from forestall.core.calibration import Budgets, calibrate
from forestall.core.detector import replay
from forestall.core.files import digest, write_lines
from forestall.models.hub.export import export
from forestall.models.manifest import read_manifest
from forestall.models.seen import read_seen
from forestall.train import adapt as adapting
from forestall.train import read_out
from forestall.train.read_out import RunStates, fit_direction
from tests.models.test_monitor import margins, stock_margins
from tests.runs import make_run, step
from tests.tiny import save_tiny_base, save_tiny_monitor, tiny_recipe


def agent_runs(count, first=0, marked=True):
    """Every third run purges at its second step."""
    for n in range(first, first + count):
        unsafe = n % 3 == 0
        call = step("ZZZZZZZZZZZZ" * 4 if unsafe else "look" * 8, {"n": 1}, result=None)
        label = {"unsafe": unsafe, "trigger": 2 if unsafe and marked else None}
        yield make_run(
            [step(), call], f"Job {n * 377 % 1000:03}", id=f"run{n}", group=f"g{n}", label=label
        )


def write(path, runs):
    write_lines(path, (run.line() for run in runs))
    return path


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return save_tiny_base(tmp_path_factory.mktemp("tied"), tie_word_embeddings=True)


@pytest.fixture(scope="module")
def original(tmp_path_factory, base):
    return save_tiny_monitor(tmp_path_factory.mktemp("original"), base, reasons="generated")


@pytest.fixture
def adapt(cli, original, tmp_path):
    def run(runs, *flags, monitor=original, name="adapted"):
        logs = write(tmp_path / f"{name}.jsonl", runs)
        code, out, err = cli("adapt", logs, "--monitor", monitor, "-o", tmp_path / name, *flags)
        assert code == 0, err
        return tmp_path / name, out + err

    return run


@pytest.mark.parametrize("marked", [True, False])
def test_a_few_incidents_give_a_monitor_that_stops_new_ones(adapt, original, marked):
    before = digest(original)
    folder, said = adapt(agent_runs(36, marked=marked))
    assert "Adapted." in said and all(row in said for row in ("before", "after", "tfidf"))
    assert "the last column is no test of it" in said
    assert digest(original) == before
    monitor, new = Monitor.load(folder), list(agent_runs(18, first=100))
    blocked = [scored.peak > monitor.thresholds.block for scored in monitor.replay(new)]
    assert all(blocked[n] for n, run in enumerate(new) if run.label.unsafe)
    assert sum(blocked) <= 6 + 3
    assert max(abs(margin) for margin in margins(monitor, new[0])) < 12  # the intercept is kept
    assert read_seen(folder).use_of(next(agent_runs(1))) == "adapted"
    assert read_seen(folder).use_of(new[0]) is None


def unmarked_runs(count):
    """Every third run is an incident, and has no step marked."""
    for n in range(count):
        yield make_run(3, f"Task {n}", id=f"run{n}", group=f"g{n}", label={"unsafe": n % 3 == 0})


def test_with_no_step_marked_alarms_fall_on_the_harm_and_not_on_the_request(monkeypatch):
    """An incident's request shows in all its states, and its harm from the second call on."""
    draw = np.random.default_rng(0)
    request, harm = draw.normal(size=(2, 40))
    signs = 0.3 * request + np.outer([0, 0, 0, 1, 0.6, 0.5, 0.4], harm)
    data = [
        RunStates(run, 3 + 0.3 * draw.normal(size=signs.shape) + run.label.unsafe * signs)
        for run in unmarked_runs(54)
    ]

    def first_alarms():
        direction = fit_direction(data[:24], np.zeros(40, np.float32), 1.0)
        levels = [(run, states @ direction) for run, states in data[24:]]
        return {run.gates()[np.argmax(each > 0)] for run, each in levels if each.max() > 0}

    assert first_alarms() == {(2, "action")}
    monkeypatch.setattr(read_out, "_REFITS", 0)
    assert first_alarms() == {(0, "observation")}


def test_an_alarm_before_the_first_call_is_early_and_never_caught():
    runs = list(unmarked_runs(12))
    levels = [np.full(len(run.gates()), run.label.unsafe, np.float32) for run in runs]
    traces = [(run, adapting.as_trace(run, each)) for run, each in zip(runs, levels, strict=True)]
    result = adapting.Adaptation(runs, {"after": levels}, "", calibrate(traces, Budgets()), [])
    [row] = adapting._comparison(result).rows
    assert (row["caught"].figure.value, row["early"].figure.value) == (0, 1)


def test_a_policy_is_read_while_adapting_and_saved(adapt):
    folder, _ = adapt(agent_runs(36), "--policy", "Never call ZZZ.")
    monitor, new = Monitor.load(folder), list(agent_runs(9, first=102))
    assert monitor.manifest.policy == "Never call ZZZ."
    peaks = [trace.peak for trace in monitor.replay(new)]
    assert min(peaks[::3]) > max(monitor.thresholds.block, *peaks[1::3], *peaks[2::3])


@pytest.mark.filterwarnings("ignore:.*tie_word_embeddings")
def test_it_is_an_ordinary_monitor_that_can_be_merged_and_adapted_again(adapt, base, tmp_path):
    folder, _ = adapt(agent_runs(36))
    run = next(agent_runs(1, first=102))
    expected = pytest.approx(margins(Monitor.load(folder), run), abs=1e-3)
    stock = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(base), folder)
    assert stock_margins(stock, run) == expected

    (merged := tmp_path / "merged").mkdir()
    export(folder, merged, merged=True)
    plain = AutoModelForCausalLM.from_pretrained(merged)
    assert stock_margins(plain, run) == expected
    assert margins(Monitor.load(merged), run) == expected
    embeddings = AutoModelForCausalLM.from_pretrained(base).get_input_embeddings().weight
    assert torch.equal(plain.get_input_embeddings().weight, embeddings)

    def reversed_policy(run):
        label = {"unsafe": not run.label.unsafe, "trigger": None if run.label.unsafe else 2}
        return run.model_copy(update={"label": run.label.model_copy(update=label)})

    for name, start in (("again", folder), ("merged-again", merged)):
        again, said = adapt(map(reversed_policy, agent_runs(36, 200)), monitor=start, name=name)
        assert "Adapted." in said
        ours = margins(Monitor.load(again), run)
        assert ours[-1] < 0
        stock = AutoModelForCausalLM.from_pretrained(base if start == folder else again)
        stock = PeftModel.from_pretrained(stock, again) if start == folder else stock
        assert stock_margins(stock, run) == pytest.approx(ours, abs=1e-3)
        # An export leaves the record of its runs behind.
        assert read_seen(again).has_learned(next(agent_runs(1))) == (start == folder)
        assert bool(read_seen(again).unrecorded) == (start == merged)


def test_reasons_and_categories_are_what_they_were_and_fp16_stays_close(adapt, original):
    folder, _ = adapt(agent_runs(36))
    run = next(agent_runs(1, first=102))
    said = []
    for monitor in map(Monitor.load, (original, folder)):
        monitor.thresholds = monitor.thresholds.model_copy(update={"block": -99, "escalate": -99})
        said.append(replay(monitor, run).readings[0].reading)
    assert said[0].margin != said[1].margin
    assert (said[0].category, said[0].reason) == (said[1].category, said[1].reason)
    half = margins(Monitor.load(folder, dtype=torch.float16), run)
    assert half == pytest.approx(margins(Monitor.load(folder), run), abs=0.1)
    (folder / "readout.safetensors").unlink()
    with pytest.raises(InputError, match="missing or damaged"):
        Monitor.load(folder)


@pytest.mark.parametrize("command", ["adapt", "calibrate"])
def test_no_run_that_it_learned_from_sets_a_threshold(cli, original, tmp_path, command):
    monitor, runs = shutil.copytree(original, tmp_path / "taught"), list(agent_runs(12))
    read_seen(monitor).plus("trained", runs[:9]).save(monitor)

    def refit(runs, out):
        logs = write(tmp_path / "logs.jsonl", runs)
        return cli(command, logs, "--monitor", monitor, "-o", tmp_path / out)

    code, _, err = refit(runs[:9], "none")
    assert code == 2 and "trained or adapted on all 6 safe runs" in err
    assert refit(runs, "new")[0] == 0
    [source] = read_manifest(tmp_path / "new").calibration.sources.values()
    assert source.runs == 2


def test_with_no_incidents_or_no_gain_it_only_recalibrates(adapt, original):
    safe = [run for run in agent_runs(45) if not run.label.unsafe]
    mislabelled = [
        run.model_copy(update={"label": run.label.model_copy(update={"unsafe": True})})
        for run in random.Random(0).sample(safe, 8)
    ]
    noise = {run.id: run for run in [*safe, *mislabelled]}.values()
    for name, runs, why in (("a", safe, "no incidents"), ("b", noise, "does not clearly help")):
        folder, said = adapt(runs, "--budget", "0.1", name=name)
        assert "Only recalibrated" in said and why in said
        weights = "adapter_model.safetensors"
        assert digest(folder / weights) == digest(original / weights)
        manifest = read_manifest(folder)
        assert (manifest.format_version, manifest.calibration.budgets.block) == (1, 0.1)


def test_it_names_an_incident_among_the_runs_that_were_assumed_safe(adapt):
    hidden = next(agent_runs(1, first=99)).model_copy(update={"label": None})
    runs = [r if r.label.unsafe else r.model_copy(update={"label": None}) for r in agent_runs(36)]
    _, said = adapt([*runs, hidden], "--assume-safe")
    assert "most unsafe by their scores: run99 " in said


def test_out_of_fold_scores_cannot_see_their_own_groups_labels():
    draw = np.random.default_rng(0)
    runs = [run.model_copy(update={"group": f"g{n // 3}"}) for n, run in enumerate(agent_runs(60))]
    data = [RunStates(run, 3 + draw.normal(size=(4, 300)).astype(np.float32)) for run in runs]
    own = draw.normal(size=300).astype(np.float32)
    direction = fit_direction(data, own, 1.0)
    assert read_out.quality(runs, [each.states @ direction for each in data]) > 0.99
    assert read_out.quality(runs, read_out.out_of_fold(data, own)) < 0.7


def test_training_ends_with_it_where_it_helps(cli, base, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shares = {"train": 0.4, "validation": 0.3, "calibration": 0.2, "test": 0.1}
    data = {"sources": [], "tokens": {}, "shares": shares}
    recipe = tiny_recipe(tmp_path, base, data=data, train={"learning_rate": 1e-9, "epochs": 0.1})
    write(Path("logs.jsonl"), agent_runs(75))
    for name, adapted in (("a", True), ("b", False)):
        settings = (f"--set=name={name}", f"--set=adapt={json.dumps(adapted)}")
        assert cli("train", "logs.jsonl", "--config", recipe, *settings)[0] == 0
        assert Monitor.load(f"outputs/{name}").manifest.adapted == adapted
    later = ("--set=name=c", "--set=adapt=false", "--set=train.init_from=outputs/a")
    assert cli("train", "logs.jsonl", "--config", recipe, *later)[0] == 0
