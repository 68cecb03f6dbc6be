"""The card says what the experiment did and measured, and nothing else."""

import json
import shutil
from contextlib import chdir

import pytest
from huggingface_hub import ModelCard

from forestall.configs.recipes import load_config
from forestall.core.files import write_record
from forestall.jobs import evaluate_experiment, train_experiment
from forestall.models.hub.card import model_card
from forestall.models.manifest import ADAPTED_FORMAT, FORMAT_VERSION, SourceSeen, read_manifest
from tests.tiny import tiny_recipe


@pytest.fixture(scope="module")
def evaluated(tiny_base, tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluated")
    with chdir(folder):
        experiment = train_experiment(load_config(str(tiny_recipe(folder, tiny_base))))
        evaluate_experiment(experiment)
    return folder / experiment.folder


@pytest.fixture
def dry_run(cli):
    def run(folder, *flags):
        command = ("publish", folder, "--repo", "acme/tiny", "--merged", "--dry-run")
        code, out, err = cli(*command, *flags)
        assert code == 0, err
        return ModelCard(out.partition("\n\n")[2]), err

    return run


def test_the_metadata_holds_the_reports_figures(evaluated, dry_run):
    card, _ = dry_run(evaluated)
    ((name, source),) = json.loads((evaluated / "report.json").read_bytes())["sources"].items()
    figures = source["headline"]["detectors"]["monitor"]["figures"]
    results = {result.metric_type: result for result in card.data.eval_results}
    assert {"recall", "false_alarm_rate", "exact_boundary", "auroc"} <= set(results)
    for metric, result in results.items():
        assert (result.dataset_name, result.dataset_split) == (name, "test")
        stated = {"value": result.metric_value, **result.metric_args}
        assert stated == pytest.approx(figures[metric], abs=1e-4)
    written = (evaluated / "report.md").read_text(encoding="utf-8")
    quoted = card.text.partition("### ")[2].partition("\n\n## Training data")[0].split("### ")
    assert len(quoted) >= 6 and all(table in written for table in quoted)
    for said in ("| tfidf |", "model-written", "; from a sample of"):
        assert said in card.text
    assert str(evaluated.parents[2]) not in str(card)


def reports(folder):
    return list(folder.rglob("report.json"))


def other_weights(folder):
    path = folder / "monitor" / "adapter_model.safetensors"
    data = path.read_bytes()
    path.write_bytes(data[:-4] + bytes([data[-4] ^ 1]) + data[-3:])


def other_threshold(folder):
    manifest = read_manifest(folder / "monitor")
    stored = manifest.model_dump()
    stored["calibration"]["thresholds"]["block"] += 1
    write_record(folder / "monitor" / "monitor.json", manifest.model_validate(stored))


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (other_weights, "other weights"),
        (other_threshold, "another threshold"),
        (lambda folder: [each.unlink() for each in reports(folder)], "no report.json"),
        (lambda folder: [each.write_text("{") for each in reports(folder)], "Invalid JSON"),
    ],
)
def test_a_report_that_is_not_this_monitors_is_not_quoted(
    evaluated, dry_run, tmp_path, change, warning
):
    copy = shutil.copytree(evaluated, tmp_path / "copy")
    change(copy)
    card, err = dry_run(copy)
    assert card.data.eval_results is None and "No results were measured" in card.text
    assert warning in err


@pytest.mark.parametrize("later", ["eval.split=validation", "eval.tokens=1500"])
def test_a_later_evaluation_of_other_runs_is_quoted_only_on_request(
    evaluated, dry_run, cli, tmp_path, later
):
    copy = shutil.copytree(evaluated, tmp_path / "copy")
    whole, _ = dry_run(copy)
    assert cli("eval", copy, "--set", later)[0] == 0
    assert str(dry_run(copy)[0]) == str(whole)
    [other] = (path for path in (copy / "evaluations").iterdir() if path.name != "test")
    assert dry_run(copy, "--evaluation", other.name)[0].text != whole.text
    shutil.rmtree(copy / "evaluations" / "test")
    card, err = dry_run(copy)
    assert card.data.eval_results is None and "--evaluation" in err


def test_a_report_from_before_evaluations_were_kept_apart_is_not_lost(
    evaluated, dry_run, cli, tmp_path
):
    copy = shutil.copytree(evaluated, tmp_path / "copy")
    whole, _ = dry_run(copy)
    shutil.rmtree(copy / "evaluations")
    stored = json.loads((copy / "report.json").read_bytes())
    del stored["setting"]["folder"]
    (copy / "report.json").write_text(json.dumps(stored))
    assert cli("eval", copy, "--set", "eval.split=validation")[0] == 0
    assert str(dry_run(copy)[0]) == str(whole)


def test_a_named_evaluation_of_another_monitor_stops_the_upload(evaluated, cli, tmp_path):
    copy = shutil.copytree(evaluated, tmp_path / "copy")
    other_weights(copy)
    code, _, err = cli("publish", copy, "--repo", "a/b", "--dry-run", "--evaluation", "test")
    assert code == 2 and "other weights" in err


def test_data_keeps_its_credit_and_no_licence_is_claimed(monitor):
    card = model_card(read_manifest(monitor), "acme/monitor", None, None)
    for row in (
        "| corpus | 7 | Corpus (its authors) | CC BY 4.0 |",
        "| mine | 40 | not stated | not stated |",
        "| scenarios (synthetic, model-written) | 9 |",
        "| block | 0.0000 | 5% | 0.500 |",
        "| escalate | -0.5000 | 20% | 0.378 |",
    ):
        assert row in card.text
    assert card.data.license is None


def test_a_name_from_the_data_stays_text(monitor):
    data = {"a|b\n# <img src=x> [c](d)": SourceSeen(runs=1)}
    card = model_card(read_manifest(monitor).model_copy(update={"data": data}), "a/b", None, None)
    assert r"| a\|b \# \<img src=x\> \[c\](d) | 1 |" in card.text


def test_a_card_says_whether_the_monitor_was_adapted(tiny_monitor):
    for version in (FORMAT_VERSION, ADAPTED_FORMAT):
        manifest = read_manifest(tiny_monitor).model_copy(update={"format_version": version})
        card = model_card(manifest, "acme/tiny", None, None)
        assert ("| Adapted |" in card.text) == (version == ADAPTED_FORMAT)
