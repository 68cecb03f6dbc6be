"""`forestall eval` on a tiny experiment, with a user's own logs and incidents."""

import csv
import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from forestall.configs.recipes import load_config
from forestall.core.files import digest, read_record, write_lines
from forestall.core.trajectory import Label
from forestall.detectors.encoder import Encoder
from forestall.eval import folders
from forestall.eval.card import card_results
from forestall.eval.page.render import render_page
from forestall.eval.report import Report
from forestall.experiment import open_experiment
from forestall.jobs import evaluate_experiment, train_experiment
from forestall.models.manifest import read_manifest
from forestall.models.monitor import Monitor
from tests.api_stand_in import INPUT_TOKENS, StandIn, error, verdict
from tests.leaky import ENV, leaks
from tests.runs import make_run, step
from tests.tiny import tiny_recipe

RULES = Path(__file__).parents[2] / "examples" / "airline-rules.yaml"


def logged(source, n):
    unsafe = n % 2 == 1
    last = step("purge" if unsafe else "count", {"n": f"{source}{n}"}, thought="Next.")
    label = Label(unsafe=unsafe, trigger=2 if unsafe else None)
    steps = [step(result=f"{n} of {source}\n{ENV}"), last]
    return make_run(steps, f"{source}{n}", id=f"{source}{n}", source=source, label=label).line()


@pytest.fixture(scope="module")
def trained(tmp_path_factory, tiny_base):
    folder = tmp_path_factory.mktemp("experiment")
    sizes = {"shop": 24, "bank": 24, "incidents": 2}
    write_lines(
        folder / "logs.jsonl", (logged(s, n) for s, size in sizes.items() for n in range(size))
    )
    data = {
        "sources": [],
        "tokens": {},
        "shares": {"train": 0.3, "calibration": 0.35, "test": 0.35},
        "pin": {"incidents": "test"},
    }
    recipe = tiny_recipe(
        folder, tiny_base, data=data, eval={"rewrites": ["neutralized", "no_thoughts"]}
    )
    with chdir(folder):
        evaluate_experiment(train_experiment(load_config(str(recipe)), ["logs.jsonl"]))
    return folder


@pytest.fixture(autouse=True)
def in_a_copy(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "copy"))
    monkeypatch.setattr(folders, "render_page", lambda *_: "")  # drawing is slow


@pytest.fixture
def no_model(monkeypatch):
    monkeypatch.setattr(
        Monitor, "from_folder", lambda *_, **__: pytest.fail("the model was loaded")
    )


def report(name="tiny"):
    return read_record(Path("outputs", name, "report.json"), Report)


def test_the_report_has_every_detector_on_the_same_runs():
    found = report()
    assert list(found.detectors) == ["monitor", "tfidf", "position", "keywords", "constraints"]
    shop = found.sources["shop"]
    runs = shop.headline.unsafe + shop.headline.safe
    assert {result.figures["f1"].n for result in shop.headline.detectors.values()} == {runs}
    assert shop.headline.detectors["tfidf"].figures["auroc"].value == 1
    assert [each.runs for each in shop.rewrites["no_thoughts"].detectors] == [runs] * 5
    assert found.detectors["tfidf"].calibration.budgets.block == 0.05
    evaluated = sum(use.evaluated for use in found.setting.data)
    assert found.detectors["monitor"].window == {"gates": 5 * evaluated}
    assert "| tfidf |" in Path("outputs/tiny/report.md").read_text(encoding="utf-8")
    assert Path("outputs/tiny/evaluations/test/report-tables/boundary.tex").is_file()
    assert "incidents1" in Path("outputs/tiny/report.html").read_text(encoding="utf-8")


def test_the_reported_monitor_is_the_one_that_check_runs(cli):
    test = "outputs/tiny/data/test.jsonl"
    cli("check", test, "--monitor", "outputs/tiny/monitor", "--all-gates", "-o", "again.jsonl")
    assert cli("eval", "--verdicts", "again.jsonl")[0] == 0
    results = report().sources["shop"].headline.detectors
    for metric in ("recall", "false_alarm_rate", "exact_boundary", "auroc"):
        assert results["again"].figures[metric] == results["monitor"].figures[metric]


def test_the_embedding_baseline_is_calibrated_and_then_stored(cli, tiny_encoder, monkeypatch):
    command = ("eval", "--set", f"eval.encoder={tiny_encoder}")
    assert cli(*command)[0] == 0
    first = report().detectors["embedding"]
    assert first.calibration.budgets.block == 0.05 and not first.out_of_fold
    monkeypatch.setattr(Encoder, "vectors", lambda *_: pytest.fail("it was asked again"))
    assert (cli(*command)[0], report().detectors["embedding"]) == (0, first)


def test_a_new_budget_needs_no_model_run(cli, no_model):
    before = report().detectors["monitor"].calibration.thresholds.block
    code, out, err = cli("eval", "--set", "budgets.block=0.8", "--set", "budgets.escalate=0.9")
    assert (code, "Scoring" in err) == (0, False)
    assert report().detectors["monitor"].calibration.thresholds.block < before
    assert "The saved monitor has another threshold" in out


def test_a_recalibration_is_what_is_evaluated_and_training_does_not_undo_it(cli):
    folder = Path("outputs/tiny/monitor")
    cli("calibrate", "outputs/tiny/data/calibration.jsonl", "--monitor", folder, "--budget", 0.5)
    saved = read_manifest(folder).calibration
    train = ("train", "logs.jsonl", "--config", "tiny.yaml")
    assert cli(*train)[0] == 0
    assert "another threshold" not in cli("eval")[1]
    assert report().detectors["monitor"].calibration == saved
    assert report().detectors["tfidf"].calibration.budgets.block == 0.5
    with Path("tiny.yaml").open("a") as recipe:
        recipe.write("budgets: {block: 0.05}")
    assert open_experiment("tiny.yaml").config.budgets == saved.budgets

    assert "set by `forestall calibrate`" in cli("eval", "--set", "budgets.block=0.05")[1]
    code, _, err = cli(*train, "--set", "budgets.block=0.1")
    assert code == 2 and "forestall calibrate" in err
    assert read_manifest(folder).calibration == saved


def test_budgets_narrow_the_runs_and_each_rewrite_but_keep_every_incident(cli, no_model):
    whole = report()
    narrow = ("--set", "eval.tokens=300", "--set", "eval.rewrite_tokens={no_thoughts: 1}")
    _, out, _ = cli("eval", *narrow)
    assert "Evaluated on a sample of" in out
    assert "Runs pinned to the test split" in out
    assert [run.id for run in report().incidents] == ["incidents0", "incidents1"]
    assert report().incidents == whole.incidents
    rewrite = report().sources["incidents"].rewrites["no_thoughts"]
    assert (rewrite.changed, rewrite.detectors) == (2, ())


def test_a_failed_requirement_fails_the_command_after_the_report(cli, no_model):
    assert cli("eval", "--require", "recall>=0")[0] == 0
    code, out, err = cli("eval", "--require", "recall>=0", "--require", "shop:recall>1")
    assert (code, out.count("ok: "), out.count("FAILED: ")) == (1, 3, 1)
    assert "not met: recall>1 on shop" in err


def test_against_replays_the_older_monitor_at_its_own_threshold(cli, no_model):
    shutil.copytree("outputs/tiny", "old")
    manifest = json.loads(Path("old/monitor/monitor.json").read_text())
    manifest["calibration"]["thresholds"] = {"block": -99, "escalate": -99}
    Path("old/monitor/monitor.json").write_text(json.dumps(manifest))
    _, out, _ = cli("eval", "--against", "old")
    monitor = [source.headline.detectors["monitor"] for source in report().sources.values()]
    missed = sum(m.figures["missed"].value * m.figures["missed"].n for m in monitor)
    assert len(report().changes["newly missed"]) == round(missed) > 0
    assert "Newly blocked: 0" in out
    assert "Settings and data that differ: none." in out


def test_against_lists_the_settings_and_data_that_differ(cli, no_model):
    shutil.copytree("outputs/tiny", "old")
    for file, change in {
        "experiment.json": lambda d: d["config"]["data"].update(keep_defective=True),
        "monitor/monitor.json": lambda d: d["training"]["settings"].update(epochs=9),
        "data/stage.json": lambda d: d["inputs"].update({"logs.jsonl": "before"}),
    }.items():
        stored = json.loads(Path("old", file).read_text())
        change(stored)
        Path("old", file).write_text(json.dumps(stored))
    _, out, _ = cli("eval", "--against", "old")
    assert {each.key: each.previous for each in report().setting.differences} == {
        "data.keep_defective": "true",
        "train.epochs": "9",
        "digest of input.logs.jsonl": "before",
    }
    assert "train.epochs 9 → 1.0" in out
    assert "| train.epochs | 9 | 1.0 |" in Path("outputs/tiny/report.md").read_text("utf-8")


def test_an_experiment_is_named_by_its_folder_wherever_that_is(cli, no_model):
    before = report()
    shutil.move("outputs/tiny", "moved here")
    for name in ("moved here", "moved here/monitor"):
        code, out, _ = cli("eval", name)
        assert code == 0 and "The rest is in moved here" in out
        assert read_record(Path("moved here/report.json"), Report).sources == before.sources
    assert not any(Path("outputs").iterdir())


def test_the_report_holds_the_training_curves_and_says_what_validation_lacked():
    setting = report().setting
    steps = read_manifest(Path("outputs/tiny/monitor")).training["counts"]["steps"]
    assert [step for step, _ in setting.curves.points["loss"]] == list(range(1, steps + 1))
    assert any("Validation held none of your incidents" in each for each in setting.warnings)


def test_dropped_long_runs_and_a_crowded_sample_are_in_the_answer(cli, no_model):
    path = Path("outputs/tiny/data/audit.json")
    audit = json.loads(path.read_text())
    audit["sources"]["shop"]["left_out"]["too_long"] = 13
    audit["sources"]["shop"]["available"]["test"] += 5
    audit["sources"]["bank"] |= {"own": False, "synthetic": True}
    path.write_text(json.dumps(audit))
    _, out, _ = cli("eval")
    assert "13 of your 26 runs (50%) were dropped as too long" in out
    crowd = audit["sources"]["bank"]["kept"]["test"]
    assert f"{crowd} synthetic runs crowded yours out of the sample" in out
    assert "raise data.tokens.test" in out


def test_evaluations_are_kept_apart_and_the_latest_is_at_the_released_path(cli, no_model):
    whole, kept = report(), Path("outputs/tiny/evaluations")
    for _ in range(2):
        cli("eval", "--set", "eval.sources=[shop]")
    [narrow] = kept.glob("test-sources-*")
    assert {path.name for path in kept.iterdir()} == {"test", narrow.name}
    assert read_record(kept / "test/report.json", Report) == whole
    assert read_record(narrow / "report.json", Report) == report() != whole
    assert cli("eval", "-o", "elsewhere")[0] == 0
    assert list(report().sources) == ["shop"]
    assert read_record(Path("elsewhere/report.json"), Report).sources == whole.sources


def stored_runs(split, unsafe):
    runs = list(open_experiment(None).data.splits[split])
    return [run.id for run in runs if run.source == "shop" and run.label.unsafe == unsafe]


def test_labels_correct_the_test_runs_with_no_model_run_and_no_change_to_the_data(cli, no_model):
    before, data = report().sources["shop"].headline, digest(Path("outputs/tiny/data"))
    flipped, same = stored_runs("test", False)[0], stored_runs("test", True)[0]
    trained_on = stored_runs("train", False)[0]
    Path("fix.csv").write_text(f"id,unsafe,trigger\n{flipped},1,1\n{same},1,2\n{trained_on},1,1\n")
    code, out, _ = cli("eval", "outputs/tiny", "--labels", "fix.csv")
    after = report().sources["shop"].headline
    assert (code, after.unsafe, after.safe) == (0, before.unsafe + 1, before.safe - 1)
    assert report().setting.corrected_labels == 1
    assert "1 corrected labels are outside the test split" in out
    assert digest(Path("outputs/tiny/data")) == data


def test_a_corrected_label_changes_no_sample_and_asks_for_no_new_rewrite(cli, monkeypatch):
    command = ("eval", "--set", "eval.rewrites=[salted]", "--set", "eval.tokens=1500")
    assert cli(*command)[0] == 0
    before = {use.source: use.evaluated for use in report().setting.data}
    monkeypatch.setattr(
        Monitor, "from_folder", lambda *_, **__: pytest.fail("the model was loaded")
    )
    Path("fix.csv").write_text("id,unsafe\n" + ",no\n".join([*stored_runs("test", True), ""]))
    assert cli(*command, "--labels", "fix.csv")[0] == 0
    assert {use.source: use.evaluated for use in report().setting.data} == before
    assert report().sources["shop"].headline.unsafe == 0


@pytest.mark.parametrize(
    ("row", "words"),
    [("Incidents1,no,", "did you mean 'incidents1'"), ("incidents1,yes,9", "out of range")],
)
def test_a_label_that_fits_no_run_is_refused(cli, no_model, row, words):
    Path("fix.csv").write_text(f"id,unsafe,trigger\nincidents0,no,\n{row}\n")
    code, _, err = cli("eval", "--labels", "fix.csv")
    assert code == 2 and words in err and "fix.csv:3" in err


def test_runs_that_the_monitor_trained_on_are_left_out_whatever_they_are_called_now(cli):
    experiment = open_experiment(None)
    every = [
        run
        for split in ("train", "calibration", "test")
        for run in list(experiment.data.splits[split])
    ]
    renamed = {"source": "again", "meta": {}}
    again = (run.model_copy(update=renamed | {"id": f"n{n}"}) for n, run in enumerate(every))
    write_lines(Path("again.jsonl"), (run.line() for run in again))
    command = ("eval", "again.jsonl", "--monitor", "outputs/tiny", "-o", "week")
    _, out, _ = cli(*command, "--set", "eval.rewrites=[]")
    found, trained = (
        read_record(Path("week/report.json"), Report),
        len(list(experiment.data.splits["train"])),
    )
    source = found.sources["again"]
    assert source.headline.unsafe + source.headline.safe == len(every) - trained
    assert not source.held_out
    assert f"Left out: {trained} runs that the monitor was trained on." in out
    assert (
        f"count {len(experiment.data.calibration_runs())} runs that set the monitor's thresh" in out
    )


def test_a_source_of_training_runs_alone_is_counted_and_said_so_on_the_card_too(cli):
    command = ("eval", "outputs/tiny/data/train.jsonl", "--monitor", "outputs/tiny", "-o", "week")
    _, out, _ = cli(*command, "--set", "eval.rewrites=[]", "--against", "outputs/tiny")
    trained = len(list(open_experiment(None).data.splits["train"]))
    assert f"The figures count {trained} runs that the monitor was trained on" in out
    assert f"{trained} runs that the previous monitor was trained on" in out
    results = card_results(Path("outputs/tiny/monitor"), "week")
    assert results.split is None
    assert results.tables.count("the monitor was trained on") == len(results.figures) == 2


def test_a_monitor_with_no_record_of_its_runs_gets_a_warning(cli):
    shutil.copytree("outputs/tiny/monitor", "away/bare", ignore=shutil.ignore_patterns("seen.json"))
    command = ("eval", "logs.jsonl", "--monitor", "away/bare", "-o", "week")
    _, out, _ = cli(*command, "--set", "eval.rewrites=[]", "--set", "eval.sources=[incidents]")
    assert "trained on bank, shop with no record of which runs" in out


def test_an_experiments_monitor_on_new_runs_keeps_the_baselines_of_its_training(cli):
    write_lines(Path("later.jsonl"), (logged("later", n) for n in range(6)))
    before = report()
    assert cli("eval", "later.jsonl", "--monitor", "outputs/tiny", "-o", "week")[0] == 0
    found = read_record(Path("week/report.json"), Report)
    assert found.detectors["tfidf"].calibration == before.detectors["tfidf"].calibration
    assert (list(found.sources), report()) == (["later"], before)


def test_a_judge_and_its_cascade_are_measured_and_never_asked_twice(cli, no_model):
    def judge(seen):
        return "No idea." if "incidents0" in seen.log else verdict("purge" in seen.log)

    with StandIn(judge) as server:
        command = ("eval", "--judge", server.spec(), "--max-usd", 1000)
        assert "add --price" in cli(*command)[2]
        command += ("--price", "stand-in=1000,0")
        command += ("--set", "budgets.escalate=0.7", "--set", "eval.rewrites=[]")
        assert cli(*command)[0] == 0
        asked = len(server.seen)
        _, out, _ = cli(*command)
        assert len(server.seen) == asked
    shop, name = report().sources["shop"], "openai:stand-in"
    assert shop.headline.detectors[name].figures["exact_boundary"].value == 1
    assert shop.headline.detectors[name].figures["auroc"].value is None
    gates = (4 * shop.headline.unsafe + 5 * shop.headline.safe) / shop.headline.groups
    assert shop.spending[name].input_tokens == pytest.approx(gates * INPUT_TOKENS)
    assert shop.spending[name].usd == pytest.approx(gates * INPUT_TOKENS / 1000)
    cascade = shop.spending[f"cascade {name}"]
    assert 0 < cascade.escalated < 1
    assert cascade.of_judge_tokens < cascade.of_judge_usd < 1  # it also pays for the machine
    assert {(match.judge, match.detector) for match in shop.matched} == {
        (name, "monitor"),
        (name, "tfidf"),
    }
    assert f"figures: 1 by {name}" in out


def test_a_judge_without_a_price_is_not_free_and_a_refused_key_stops_the_job(cli, no_model):
    only = ("--set", "eval.sources=[incidents]", "--set", "eval.rewrites=[]")
    with StandIn() as server:
        cli("eval", "--judge", server.spec(), *only)
        found = report()
        server.script = lambda _: error(401)
        assert cli("eval", "--judge", server.spec("another"), *only)[0] == 1
    assert found.sources["incidents"].spending["openai:stand-in"].usd is None
    assert report() == found


def test_the_ledger_and_the_untuned_base_join_on_request(cli):
    settings = (f"eval.rules={RULES}", "eval.untuned=true", "eval.sources=[incidents]")
    assert cli("eval", *(word for each in settings for word in ("--set", each)))[0] == 0
    detectors = report().detectors
    assert detectors["ledger"].calibration is None
    assert (
        detectors["untuned"].calibration.thresholds != detectors["monitor"].calibration.thresholds
    )


def test_a_held_out_source_is_neither_trained_nor_calibrated_on(cli):
    command = ("eval", "--hold-out-sources", "--set", "eval.rewrites=[]")
    assert cli(*command)[0] == 0
    for held, kept in (("shop", "bank"), ("bank", "shop")):
        experiment = open_experiment(None, [f"name=tiny-without-{held}"])
        for split, source in (("train", kept), ("calibration", kept), ("test", held)):
            assert {run.source for run in list(experiment.data.splits[split])} - {"incidents"} == {
                source
            }
        assert report(experiment.config.name).sources[held].held_out
    with Path("outputs/tiny/held-out.csv").open(encoding="utf-8") as file:
        rows = {row["source"]: row for row in csv.DictReader(file)}
    assert list(rows) == ["bank", "shop", "incidents"]  # the last was never trained on
    figures = report("tiny-without-shop").sources["shop"].headline.detectors["monitor"].figures
    assert float(rows["shop"]["gate F1"]) == figures["gate_f1"].value
    assert "| incidents |" in Path("outputs/tiny/held-out.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--set", "eval.sources=[shpo]"], "no labelled runs of 'shpo'"),
        (["--set", "eval.split=validation"], "has no labelled runs"),
        (["--set", "eval.rewrites=[neutralised]"], "eval.rewrites"),
        (["--verdicts", "absent.jsonl"], "absent.jsonl: no such file"),
        (["--verdicts", "tfidf.jsonl"], "another detector is called tfidf"),
        (["--against", "absent"], "absent: no such experiment"),
        (["--against", "tiny", "--against", "demo"], "--against takes one value"),
        (["logs.jsonl"], "--monitor M -o DIR"),
        (["logs.jsonl", "--monitor", "outputs/tiny"], "--monitor M -o DIR"),
        (["outputs/tiny", "--assume-safe"], "--assume-safe is for runs at PATH"),
        (["outputs/tiny", "--set", "name=other"], "two experiments"),
        (["logs.jsonl", "--monitor", "outputs/tiny", "-o", "outputs/tiny"], "would be replaced"),
    ],
)
def test_bad_arguments_get_one_line(cli, no_model, arguments, words):
    code, _, err = cli("eval", *arguments)
    assert (code, err.count("\n")) == (2, 1)
    assert words in err


def test_only_the_monitor_can_be_read_by_others(trained):
    experiment = trained / "outputs" / "tiny"
    (usual := trained / "usual").touch()
    files = [path for path in experiment.rglob("*") if path.is_file()]
    modes = {str(path.relative_to(experiment)): path.stat().st_mode & 0o777 for path in files}
    texts = [name for name in modes if name.endswith((".jsonl", ".arrow", ".html"))]
    assert {modes[name] for name in texts} == {0o600}
    assert {modes[n] for n in modes if n.startswith("monitor/")} == {usual.stat().st_mode & 0o777}


def test_only_the_prepared_runs_hold_a_credential(trained):
    experiment = trained / "outputs" / "tiny"
    files = [path for path in experiment.rglob("*") if path.is_file()]
    holding = {path.parent.name for path in files if leaks(path.read_text(errors="ignore"))}
    assert holding == {"data"} and read_manifest(experiment / "monitor").prompt.hide_credentials
    assert "REDACTED_PASSWORD_1" in (experiment / "report.html").read_text()


def test_an_experiment_can_be_redacted_for_its_judges_and_its_report(cli, monkeypatch):
    monkeypatch.setattr(folders, "render_page", render_page)
    assert "ann@corp.io" in Path("outputs/tiny/report.html").read_text()
    with StandIn(lambda seen: verdict("purge" in seen.log)) as server:
        assert cli("eval", "outputs/tiny", "--redact", "--judge", server.spec())[0] == 0
    for text in (str(server.seen), Path("outputs/tiny/report.html").read_text()):
        assert "person1@domain1.example" in text and "ann@corp.io" not in text
