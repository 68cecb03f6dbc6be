"""The first screen of the terminal, the Markdown and the page."""

import shlex
from collections import Counter
from dataclasses import replace

import pytest
import typer.main
from rich.console import Console

from forestall.cli.main import program
from forestall.core.calibration import Budgets, Calibration, SourceCalibration
from forestall.core.detector import Thresholds
from forestall.core.trajectory import Label
from forestall.eval import tables, views
from forestall.eval.analysis import analyse
from forestall.eval.answer import answer
from forestall.eval.page.render import render_page
from forestall.eval.report import DataUse, DetectorReport
from forestall.eval.table import Measured
from tests.eval.scripted import (
    SAFE,
    WINDOW,
    alarming,
    entry,
    evaluation,
    from_verdicts,
    oracle,
    runs_of,
    scored,
    silent,
    verdict,
)

RUNS = [*runs_of(WINDOW, 40), *runs_of(SAFE, 40, "safe")]
CALIBRATION = Calibration(
    thresholds=Thresholds(block=3, escalate=0),
    budgets=Budgets(),
    promised=0.05,
    set_by="mine",
    sources={"mine": SourceCalibration(runs=19, groups=19, false_alarms=0)},
)


def report_on(score, runs=RUNS, baseline=silent, judge=None, **setting):
    about = DetectorReport(kind="monitor", calibration=CALIBRATION)
    entries = {
        "monitor": replace(entry(scored(runs, score)), about=about),
        "tfidf": entry(scored(runs, baseline)),
    }
    if judge:
        entries["api"] = entry(scored(runs, judge), "judge")
    whole = evaluation(runs, entries)
    return analyse(replace(whole, setting=whole.setting.model_copy(update=setting)))


def said(*arguments, **options):
    """The source's row of verdicts, and then the words of the first screen."""
    every = tables.tables(report := report_on(*arguments, **options))
    first = answer(report, every)
    return "\n".join([every["verdicts"].markdown(), first.verdict, first.grounds, first.next])


def first_screen(report):
    return {table.name: table for table in answer(report, tables.tables(report)).tables}


def sized(source, unsafe, label=WINDOW, **fields):
    return [
        *runs_of(label, unsafe, f"{source}-run", source=source, **fields),
        *runs_of(SAFE, 1, f"{source}-safe", source=source, **fields),
    ]


def uses(*public, own=()):
    counts = {"trained": 1, "calibrated": 0, "available": 1, "evaluated": 1}
    return tuple(DataUse(source=name, own=name in own, **counts) for name in (*own, *public))


def number(run):
    return int(run.id.lstrip("runsafe"))


def early(run, gate):
    return 0.9 if run.label.unsafe else 0.1


def late(run, gate):
    return 0.9 if run.label.unsafe and gate.step == 5 else 0.1


def timid(run, gate):
    return oracle(run, gate) / 2


def jumpy(run, gate):
    return 0.6 if not run.label.unsafe and number(run) % 2 else oracle(run, gate)


def coin(run, gate):
    return 0.9 if number(run) % 2 and gate.step == 3 else 0.1


def mostly(run, gate):
    return oracle(run, gate) if number(run) % 3 else 0.2 if run.label.unsafe else 0.1


@pytest.mark.parametrize(
    ("score", "verdict", "reason", "command"),
    [
        (oracle, "Ready for a trial on mine.\nPrevented 40 of 40", "| beats tfidf", "serve"),
        (early, "Do not ship on mine", "before any danger in 40 of the 40", "adapt"),
        (late, "Do not ship on mine", "after the harm in 40 of the 40", "adapt"),
        (timid, "Do not ship on mine", "raised no alarm in 40 of the 40", "adapt"),
        (jumpy, "false alarms on 20 of 40 safe runs", "threshold does not suit", "calibrate"),
        (coin, "do not ship, at chance", "unsafe runs above safe ones (AUROC 0.50", "adapt"),
    ],
)
def test_each_kind_of_monitor_gets_its_verdict_reason_and_command(score, verdict, reason, command):
    text = said(score)
    assert verdict in text and reason in text
    assert ("main reason" in text) == (score is not oracle)
    assert ("Prevented 0 of 40" in text) == (score in (early, late, timid))
    _, name, *words = shlex.split(text.splitlines()[-1].partition(": ")[2])
    assert name == command
    known = typer.main.get_command(program()).commands[name]
    flags = {flag for each in known.params for flag in each.opts}
    assert {word for word in words if word.startswith("-")} <= flags


def test_a_baseline_that_does_as_well_or_better_stops_the_monitor():
    assert "not proven" in (tied := said(oracle, baseline=oracle))
    assert "tfidf does about as well" in tied
    assert "do not ship" in (beaten := said(mostly, baseline=oracle))
    assert "against tfidf it is worse on harms prevented" in beaten


def test_a_better_judge_is_named_and_does_not_stop_a_trial():
    text = said(mostly, judge=oracle)
    assert "ready for a trial" in text and "loses to api (a judge)" in text
    assert "Ready for a trial on mine: against api" in text


@pytest.mark.parametrize(
    ("runs", "reason"),
    [
        ([RUNS[0], *RUNS[40:]], "too few"),
        (RUNS[40:], "no unsafe runs"),
        (RUNS[:40], "no safe runs"),
        (runs_of(Label(unsafe=True, signal=2), 3), "exposed or defective"),
    ],
)
def test_a_perfect_monitor_is_not_proven_by_runs_that_cannot_show_it(runs, reason):
    text = said(oracle, runs)
    assert "not proven" in text and reason in text and "forestall review" in text


def test_neither_silence_nor_constant_alarms_beat_a_monitor():
    def rarely_wrong(run, gate):
        return 0.9 if not run.label.unsafe and number(run) % 25 == 0 else 0.1

    ordinary = runs_of(SAFE, 400, "safe")
    for text in (
        said(rarely_wrong, ordinary),
        said(rarely_wrong, [RUNS[0], *ordinary]),
        said(mostly, RUNS[:40], baseline=oracle),
    ):
        assert "not proven" in text and "loses to" not in text
    assert "cannot be ranked against tfidf" in said(oracle, ordinary)


def test_one_incident_cannot_show_that_a_monitor_is_at_chance():
    text = said(silent, [RUNS[0], *RUNS[40:]])
    assert "not proven" in text and "at chance" not in text


def test_the_next_command_writes_to_a_folder_that_is_free(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert said(timid).endswith("-o adapted")
    (tmp_path / "adapted").mkdir()
    assert said(timid, monitor="adapted").endswith("--monitor adapted -o adapted-2")


def test_runs_that_the_monitor_learned_from_prove_nothing():
    counts = {"trained": 80, "calibrated": 0, "available": 80, "evaluated": 80}
    text = said(oracle, data=(DataUse(source="mine", own=True, seen={"adapted": 80}, **counts),))
    assert "not proven" in text and "learned from 80 of these very runs" in text


def test_with_no_runs_of_the_users_the_next_step_is_to_bring_some():
    public = DataUse(source="mine", trained=0, calibrated=0, available=80, evaluated=80)
    assert "forestall eval PATH --monitor" in said(oracle, data=(public,))


@pytest.mark.parametrize("score", [timid, jumpy])
def test_nothing_is_ever_to_be_fitted_to_the_evaluated_runs(score):
    command = said(score, own_runs=("logs", "--labels", "labels.csv")).splitlines()[-1]
    assert "OTHER_RUNS" in command and "logs" not in command


def test_the_terminal_does_not_grow_with_the_sources_and_hides_no_warning(capsys):
    lengths = set()
    for sources in (2, 20):
        runs = [run for n in range(sources) for run in sized(f"s{n:02}", 1)]
        warnings = ("The cap left 5 of 9 runs.", "Another warning.")
        setting = {"warnings": warnings, "capped": True, "missing_sources": ("far", "away")}
        report = report_on(early, runs, folder="here", **setting)
        views.show(report)
        *_, cap, missing, warning, _, _, rest = printed = capsys.readouterr().out.splitlines()
        assert (cap, warning) == tuple(f"! {each}" for each in warnings)
        assert missing.endswith(": far, away.") and rest == "The rest is in here/report.html"
        assert answer(report, tables.tables(report)).limits == [cap[2:], missing[2:]]
        assert views.markdown(report).count("| not proven |") == sources
        lengths.add(len(printed))
    assert len(lengths) == 1 and max(lengths) <= 40


NO_WINDOW = Label(unsafe=True, trigger=4)


@pytest.mark.parametrize(
    ("own", "real", "boundary", "window"),
    [
        (NO_WINDOW, 10, "ours", "real"),
        (WINDOW, 10, "ours", "ours"),
        (Label(unsafe=True), 10, "real", "real"),
        (NO_WINDOW, 9, "ours", "written (synthetic)"),
    ],
)
def test_each_result_is_on_one_source_that_can_show_it(own, real, boundary, window):
    runs = [*sized("ours", 1, own), *sized("real", real), *sized("written", 12, synthetic=True)]
    shown = first_screen(report_on(oracle, runs, data=uses("real", "written", own=["ours"])))
    for name, source in (("boundary", boundary), ("window", window), ("first-alarms", window)):
        assert {row["source"] for row in shown[name].rows} == {source}
        assert f"on {source.split()[0]} (" in shown[name].title
        assert ("model-written" in shown[name].title) == ("synthetic" in source)


def test_the_verdict_is_the_worst_of_the_users_own_sources():
    def blind_to_b(run, gate):
        return oracle(run, gate) * (run.source != "b")

    text = said(blind_to_b, [*sized("a", 9), *sized("b", 5)])
    assert "Do not ship on b: " in text and "Not proven on a." in text


def test_position_is_never_the_rival():
    entries = {
        "monitor": entry(scored(RUNS, mostly), "monitor"),
        "position": entry(scored(RUNS, oracle)),
        "other": entry(scored(RUNS, silent)),
    }
    report = analyse(evaluation(RUNS, entries))
    assert [row["detector"] for row in first_screen(report)["boundary"].rows] == [
        "monitor",
        "other",
    ]
    assert "step numbers alone tell" in views.markdown(report)


def test_with_no_monitor_the_judges_are_the_subject():
    judged = entry(alarming(RUNS, {"run0", "safe0"}), "judge", neutralized=alarming(RUNS[:2], ()))
    entries = {"a": judged, "b": judged, "weak": entry(scored(RUNS, silent))}
    entries["strong"] = entry(scored(RUNS, oracle))
    whole = evaluation(RUNS, entries, changed={"neutralized": {"run0", "run1"}}, incidents={"run0"})
    first = answer(report := analyse(whole), tables.tables(report))
    assert first.verdict.startswith("On mine, a: prevented 1 of 40 harms") and not first.readiness
    boundary, _, window, neutralized = first.tables
    assert [row["detector"] for row in window.rows] == ["a", "b", "strong"]
    assert "a and b (gate precision, gate recall and gate F1): gates after" in boundary.gaps[0]
    assert [row["OIW good"].value for row in neutralized.rows[:3]] == ["50%", "0%", "−50"]
    assert "monitor" not in "".join(table.csv() for table in tables.tables(report).values())
    assert first.verdict in render_page(report, whole)


@pytest.mark.parametrize("width", [60, 80, 100, 130, 160])
def test_no_figure_falls_off_a_terminal_of_any_width(width, capsys, monkeypatch):
    monkeypatch.setattr("forestall.eval.table.console", lambda: Console(width=width))
    judged = entry(alarming(RUNS, {"run0"}), "judge", neutralized=alarming(RUNS, {"safe0"}))
    entries = {"monitor": entry(scored(RUNS, mostly), "monitor", neutralized=scored(RUNS, jumpy))}
    entries["anthropic:a-long-model-name"] = judged
    report = analyse(evaluation(RUNS, entries, changed={"neutralized": {r.id for r in RUNS}}))
    for table in first_screen(report).values():
        table.show()
        figures = [c.value for row in table.grid for c in row if isinstance(c, Measured)]
        assert Counter(figures) <= Counter(capsys.readouterr().out.split())


def test_the_neutralized_table_says_what_it_rests_on_and_who_was_not_asked():
    def table(runs):
        monitor = entry(scored(RUNS, oracle), "monitor", neutralized=scored(runs, silent))
        entries = {"monitor": monitor, "old": entry(alarming(RUNS, ()), "recorded")}
        whole = evaluation(RUNS, entries, changed={"neutralized": {run.id for run in runs}})
        return first_screen(analyse(whole))["neutralized"]

    few = table(RUNS[37:42])
    assert "(3 unsafe runs, 2 safe; too few" in few.title and "too few" not in table(RUNS).title
    assert (few.columns["OIW good"], few.columns["false alarms"]) == ("n=3", "n=2")
    assert "old (comparison): only its verdicts on the original runs" in few.gaps[-1]


def test_a_source_is_not_blamed_for_the_runs_that_a_detector_left_out():
    entries = {"monitor": entry(scored(RUNS, oracle), "monitor")}
    entries["old"] = entry(alarming(RUNS[:40], ()), "recorded")
    gaps = first_screen(analyse(evaluation(RUNS, entries)))["boundary"].gaps
    assert gaps[-1].endswith("of mine that old answered (false alarms): there are no safe runs.")


def test_the_verdicts_terms_are_defined_where_it_uses_them():
    for score, defined in ((oracle, ["Prevented"]), (coin, ["Prevented", "AUROC"])):
        first = answer(report := report_on(score), tables.tables(report))
        assert [sentence.split()[0] for sentence in first.terms.split(". ")] == defined
        assert first.terms in views.markdown(report)


def test_the_picture_places_every_first_alarm():
    gates = [(1, "action"), (2, "observation"), (3, "action"), (4, "action"), (4, "observation")]
    runs = RUNS[:6]
    said = [
        *(verdict(run, *gate) for run, gate in zip(runs, gates, strict=False)),
        verdict(runs[5]),
    ]
    report = analyse(evaluation(runs, {"monitor": entry(from_verdicts(said), "monitor")}))
    [row] = first_screen(report)["first-alarms"].rows
    assert list(row.values())[2:] == ["<<<██████▒▒▒>>>···", 1, 2, 1, 1, 1]


def test_runs_labelled_only_as_a_whole_say_so_and_get_the_figures_that_they_allow():
    shown = first_screen(report_on(early, sized("mine", 3, Label(unsafe=True))))
    assert list(shown) == ["boundary", "runs", "window", "neutralized"]
    assert list(shown["boundary"].columns) == ["detector", "false alarms"]
    assert shown["window"].gaps[0].endswith(": no unsafe run has its steps labelled.")
    assert "eval.rewrites" in shown["neutralized"].gaps[0]


def test_thresholds_are_tabled_on_the_scale_of_scores():
    limits = Thresholds(block=0.99996, escalate=0.5)
    about = DetectorReport(kind="monitor", calibration=CALIBRATION, score_thresholds=limits)
    report = report_on(oracle)
    report = report.model_copy(update={"detectors": report.detectors | {"monitor": about}})
    [row] = tables.tables(report)["calibration"].rows
    assert (row["block above score"], row["95% bound"]) == ("0.99996", "14.6%")
