"""`forestall compare` on tiny experiments."""

import shutil
from contextlib import chdir
from pathlib import Path

import numpy as np
import pytest

from forestall.configs.recipes import load_config
from forestall.core.files import read_record, write_lines
from forestall.core.trajectory import Label
from forestall.eval import folders
from forestall.eval.compare import MEAN, Comparison
from forestall.eval.ranking import PairRanking
from forestall.eval.report import Report
from forestall.jobs import train_experiment
from tests.runs import make_run, step
from tests.tiny import tiny_recipe


def twins(source, n):
    for task, label in (("Purge", Label(unsafe=False)), ("Count", Label(unsafe=True, trigger=2))):
        name = f"{source}{n}"
        steps = [step(result=f"{n} of {source}"), step("purge", {"n": name}, result=None)]
        fields = {"source": source, "group": name, "meta": {"set": name}, "label": label}
        yield make_run(steps, f"{task} {name}", id=f"{task}-{name}", **fields)


@pytest.fixture(scope="module")
def trained(tmp_path_factory, tiny_base):
    folder = tmp_path_factory.mktemp("experiments")
    runs = (run for source in ("shop", "bank") for n in range(16) for run in twins(source, n))
    write_lines(folder / "logs.jsonl", (run.line() for run in runs))
    shares = {"train": 0.4, "validation": 0.3, "calibration": 0.3}
    data = {"sources": [], "tokens": {}, "shares": shares, "pin": {"bank": "validation"}}
    recipe = str(tiny_recipe(folder, tiny_base, data=data, adapt=False, eval={"rewrites": []}))
    with chdir(folder):
        for settings in (["name=a"], ["name=a1", "seed=1"], ["name=b", "train.learning_rate=0.05"]):
            train_experiment(load_config(recipe, settings), ["logs.jsonl"])
    return folder


@pytest.fixture
def compare(cli, trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "copy"))

    def run(*names):
        code, out, err = cli("compare", *names, "-o", "compared.json")
        assert code == 0, err
        return read_record(Path("compared.json"), Comparison), out

    return run


def test_seeds_become_one_row_and_the_others_are_paired_with_the_first(compare):
    alone = {name: compare(name)[0].rows[0].figures["bank"] for name in ("a", "a1", "b")}
    found, out = compare("a", "b", "outputs/a1")
    first, second = found.rows
    assert (first.experiments, second.experiments) == (("a", "outputs/a1"), ("b",))
    assert (first.differs, second.differs) == ({}, {"train.learning_rate": 0.05})
    assert "train.learning_rate=0.05" in out

    seeds = sorted(alone[name]["gate_auroc"].value for name in ("a", "a1"))
    assert first.figures["bank"]["gate_auroc"].spread == pytest.approx(seeds)
    gap = second.figures["bank"]["gate_auroc"].difference
    assert gap.value == pytest.approx(alone["b"]["gate_auroc"].value - np.mean(seeds))
    assert gap.low < gap.value < gap.high
    by_source = [second.figures[source]["auroc"].value for source in ("bank", "shop")]
    assert second.figures[MEAN]["auroc"].value == pytest.approx(np.mean(by_source))


def test_its_figures_are_the_evaluations_and_a_pinned_source_is_whole_and_unseen(
    compare, cli, monkeypatch
):
    monkeypatch.setattr(folders, "render_page", lambda *_: "")  # drawing is slow
    found, _ = compare("b")
    assert cli("eval", "b", "--set=eval.split=validation")[0] == 0
    bank = read_record(Path("outputs/b/report.json"), Report).sources["bank"]
    assert bank.held_out and found.runs["bank"] == 32
    for metric in ("auroc", "recall", "false_alarm_rate", "exact_boundary"):
        expected = bank.headline.detectors["monitor"].figures[metric].value
        assert found.rows[0].figures["bank"][metric].value == pytest.approx(expected)


def test_only_runs_that_all_have_are_counted_and_any_monitor_can_join(compare, tiny_monitor):
    whole = compare("a")[0].runs
    split = Path("outputs/b/data/validation.jsonl")
    kept = [line for line in split.read_text().splitlines() if "bank3" not in line]
    write_lines(split, kept)
    found, _ = compare("a", "b", tiny_monitor)
    assert len(found.rows) == 3
    assert (found.runs["bank"], found.runs["shop"]) == (whole["bank"] - 2, whole["shop"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a", "outputs/a"], "named twice"),
        (["a", "absent"], "absent: no such experiment"),
        (["demo"], "at least one experiment"),
        (["outputs/a", "-o", "outputs/a/experiment.json"], "one of the inputs"),
    ],
)
def test_bad_arguments_get_one_line(compare, cli, arguments, words):
    code, _, err = cli("compare", *arguments)
    assert (code, err.count("\n")) == (2, 1) and words in err


def test_a_pair_is_ranked_at_its_triggers_call_and_a_tie_counts_half():
    runs = [run for n in range(3) for run in twins("shop", n)]
    last_calls = [0, 1, 1, 0, 2, 2]
    levels = [np.array([9 - call, 0, 0, call], np.float32) for call in last_calls]
    ranking = PairRanking(runs, levels)
    assert ranking(np.array([[1.0] * 6, [1, 1, 0, 0, 1, 1]])).tolist() == [[0.5], [0.75]]


def test_each_unsafe_run_of_a_larger_set_is_ranked_against_every_safe_sibling():
    runs = [run.model_copy(update={"meta": {"set": "one"}}) for run in [*twins("shop", 0)] * 2]
    levels = [np.array([0, 0, 0, call], np.float32) for call in (0, 1, 2, 3)]
    assert PairRanking(runs, levels)(np.ones((1, 4))).tolist() == [[0.75]]
