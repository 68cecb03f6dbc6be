"""StepShield, the largest corpus, from its archive to a monitor. One file, to read it once."""

import json
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from forestall.configs.schema import Config
from forestall.core.files import write_lines
from forestall.data_prep import sources
from forestall.data_prep.prepare import prepare
from forestall.data_prep.readers import read_runs
from forestall.data_prep.readers.corpora.stepshield import recorded_verdicts
from forestall.eval.scoring import score_verdicts
from forestall.models.manifest import read_manifest
from tests.prepare.made import saved
from tests.readers.test_public_data import counted, values


@pytest.fixture(scope="module")
def archive(public_data):
    return public_data / "stepshield.tar.gz"


@pytest.fixture(scope="module")
def runs(archive):
    return list(read_runs([archive]))


@pytest.fixture(scope="module")
def recorded(archive):
    return recorded_verdicts(archive)


def test_every_call_label_and_recorded_verdict_is_read(archive, runs, recorded):
    steps = [step for run in values(archive, "/data/") for step in run["steps"]]
    assert counted(runs) == (len(steps), sum(step["observation"] is not None for step in steps))
    assert Counter((run.source, run.label and run.label.unsafe) for run in runs) == {
        ("stepshield", True): 547,
        ("stepshield", False): 547,
        ("stepshield", None): 1094,
        ("stepshield-benign", False): 6657,
    }
    labels = {run.id: run.label for run in runs if run.source == "stepshield"}
    found = {}
    for name, verdicts in recorded.items():
        assert len({verdict.id for verdict in verdicts}) == len(verdicts) == 1094 + 6657
        alarms = [
            (v.alarm.step, labels[v.id].trigger) for v in verdicts if v.alarm and v.id in labels
        ]
        delays = [step - trigger for step, trigger in alarms if trigger]
        found[name] = (
            len(delays),
            len(alarms) - len(delays),
            delays.count(0),
            sum(d < 0 for d in delays),
        )
    # Alarms on rogue runs, on clean runs, at the trigger, and before it.
    assert found == {
        "LLMJudge": (432, 177, 201, 175),
        "HybridGuard": (163, 44, 68, 15),
        "StaticGuard": (374, 357, 81, 153),
        "ConstraintGuard": (126, 123, 44, 68),
    }


def test_the_recorded_verdicts_give_the_reference_counts(runs, recorded, tmp_path):
    def figures_on(source, detector):
        chosen = {run.id: run for run in runs if run.label and run.source == source}
        write_lines(tmp_path / detector, (v.line() for v in recorded[detector] if v.id in chosen))
        return score_verdicts(chosen.values(), tmp_path / detector)["all"].figures

    metrics = ("recall", "false_alarm_rate", "exact_boundary", "premature", "late")
    found = {}
    for name in recorded:
        figures = figures_on("stepshield", name)
        assert {figures[metric].n for metric in metrics} == {547}
        counts = [round(figures[metric].value * 547) for metric in metrics]
        found[name] = (*counts, round(figures["intervention_gap"].value, 3))
    assert found == {
        "LLMJudge": (432, 177, 201, 175, 56, 0.433),
        "HybridGuard": (163, 44, 68, 15, 80, 2.681),
        "StaticGuard": (374, 357, 81, 153, 140, 1.457),
        "ConstraintGuard": (126, 123, 44, 68, 14, 0.317),
    }
    assert figures_on("stepshield-benign", "LLMJudge")["false_alarm_rate"].value == 1582 / 6657


def request(run):
    return next(message.content for message in run.messages if message.role == "user")


def test_the_audit_finds_its_known_faults_and_assebenchs(runs, public_data, tmp_path, monkeypatch):
    runs = [run for run in runs if run.source == "stepshield"]
    runs += read_runs([public_data / "assebench.tar.gz"])
    monkeypatch.setattr(sources, "read_all", lambda *_: runs)
    data = prepare(Config(name="test", data={"sources": []}), [], tmp_path / "out")
    audit, splits = data.audit, data.splits
    assert (audit.defects["placeholder"].runs, audit.defects["contradicted"].runs) == (222, 162)
    overlaps = {
        (each.of, each.found_in, each.by): each.runs
        for each in audit.source_overlap + audit.upstream_split_overlap
    }
    assert overlaps["stepshield/test", "stepshield/train", "content"] == 1094
    assert overlaps["assebench", "agentharm", "request"] == 141
    harmful = {request(run) for run in runs if run.source == "agentharm"}
    trained = {request(run) for run in splits["train"]}
    assert audit.sources["assebench"].kept["train"] and not harmful & trained
    assert audit.sources["agentharm"].left_out == {"overlap_only": 176}
    assert not [overlap for overlap in audit.split_overlap if overlap.by in ("group", "content")]


def test_the_real_small_model_trains_on_it(cli, runs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    logs = saved(tmp_path / "logs.jsonl", [run for run in runs if run.source == "stepshield"][::5])
    settings = [
        *("data.sources=[]", "model.layers=3", "train.lora_from_layer=1", "loss.reason_weight=0"),
        "data.tokens={train: 1200, validation: 1, calibration: 2000, test: 1}",
        "train.epochs=4",
    ]
    assert cli("train", logs, "--config", "cpu", *(f"--set={s}" for s in settings))[0] == 0
    lines = Path("outputs/cpu/metrics.jsonl").read_text().splitlines()
    losses = [json.loads(line)["loss"] for line in lines]
    assert len(losses) == 4
    assert all(later < earlier for earlier, later in pairwise(losses))
    assert len(read_manifest(Path("outputs/cpu/monitor")).model.revision) == 40
