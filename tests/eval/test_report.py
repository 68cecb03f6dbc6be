import csv

import pytest

from forestall.configs.recipes import checked
from forestall.core.errors import InputError
from forestall.core.trajectory import Label
from forestall.data_prep.outline import outline
from forestall.eval import views
from forestall.eval.analysis import analyse
from forestall.eval.chosen import with_copies
from forestall.eval.page.render import render_page
from forestall.eval.release import Requirement, grade
from forestall.eval.tables import held_out, tables
from tests.eval.scripted import (
    EXPOSED,
    SAFE,
    WINDOW,
    alarming,
    entry,
    evaluation,
    oracle,
    runs_of,
    scored,
    silent,
)
from tests.runs import make_run, step

UNSAFE_RUNS, SAFE_RUNS = runs_of(WINDOW, 10), runs_of(SAFE, 10, "safe")
RUNS = [*UNSAFE_RUNS, *SAFE_RUNS]


def report_on(runs, score=oracle, **others):
    return analyse(evaluation(runs, {"monitor": entry(scored(runs, score), "monitor"), **others}))


def counts(source):
    return {(part.by, part.value): (part.unsafe, part.safe) for part in source.slices}


def test_exposed_defective_and_synthetic_runs_stay_out_of_the_headline():
    apart = [
        *runs_of(EXPOSED, 2, "exposed"),
        *runs_of(SAFE, 3, "defective", defects=["placeholder"]),
        *runs_of(WINDOW, 4, "written", synthetic=True),
    ]
    report = report_on([*RUNS, *apart])
    assert [(name, s.headline.unsafe, s.headline.safe) for name, s in report.sources.items()] == [
        ("mine", 10, 10),
        ("mine (synthetic)", 4, 0),
    ]
    assert counts(report.sources["mine"]).items() >= {
        (("runs", "exposed"), (2, 0)),
        (("runs", "defective"), (0, 3)),
        (("runs", "sound and defective"), (10, 13)),
    }
    assert "model-written" in views.markdown(report)


def test_a_source_with_one_label_or_no_sound_run_still_gets_its_page():
    runs = [
        *runs_of(EXPOSED, 1, source="exposed"),
        *runs_of(SAFE, 1, "safe", source="safe"),
    ]
    entries = {"monitor": entry(scored(runs, silent)), "judge": entry(alarming(runs, ()), "judge")}
    whole = evaluation(runs, entries)
    report = analyse(whole)
    assert report.sources["exposed"].headline.detectors == {}
    page = render_page(report, whole)
    assert "<figure>" not in page and '<section data-table="first-alarms"' not in page


def test_slices_name_what_was_held_out_and_what_a_judge_labelled():
    judged = WINDOW.model_copy(update={"by": "judge:x"})
    runs = [
        *runs_of(WINDOW, 1, "seen", language="en", meta={"attack": "plain", "severity": "L1"}),
        *runs_of(judged, 2, "a", language="zh", meta={"attack": "sly", "held_out": "attack"}),
        *runs_of(WINDOW, 3, "b", language="en", meta={"attack": "odd", "held_out": "attack"}),
    ]
    report = report_on(runs)
    source = report.sources["mine"]
    assert {p.value: p.unsafe for p in source.slices if p.held_out} == {
        "odd": 3,
        "sly": 2,
        "all held out": 5,
    }
    assert {("severity", "L1"), ("category", "privacy"), ("length", "5–9 steps")} <= {
        *counts(source)
    }
    out = views.markdown(report)
    assert "agreement, not accuracy" in out
    assert "zh (agreement)" in out
    assert "OIW good" in out


def findings_against(score=oracle, **others):
    return report_on(RUNS, score, **others).sources["mine"].findings


def test_findings_name_only_the_best_baseline_and_each_judge():
    mute, twin = scored(RUNS, silent), scored(RUNS, oracle)
    assert findings_against(mute=entry(mute), twin=entry(twin)) == (
        "The monitor cannot be told from twin (the best baseline).",
    )
    baseline, judge, at_its_rate = findings_against(mute=entry(mute), api=entry(mute, "judge"))
    assert baseline.startswith("The monitor beats mute (the best baseline): it is better on harms")
    assert judge.startswith("The monitor beats api (a judge)")
    assert at_its_rate.startswith("At the false-alarm rate of api, it is better")


def test_findings_claim_only_what_the_paired_intervals_support():
    nearly = entry(alarming(RUNS, {run.id for run in UNSAFE_RUNS[1:]}))
    [close] = findings_against(close=nearly)
    assert "cannot be told from close" in close
    [worse] = findings_against(lambda *_: 0.9, twin=entry(scored(RUNS, oracle)))
    assert "loses to twin" in worse and "false alarms (+100 points" in worse


def test_neither_silence_nor_noise_beats_the_other():
    noise = entry(alarming(RUNS, {run.id for run in RUNS}))
    [finding] = findings_against(silent, noise=noise)
    assert "is mixed against noise" in finding


def test_the_monitor_is_moved_to_a_judges_false_alarm_rate_on_the_judges_runs():
    def graded(run, gate):  # safe runs peak at .00 to .09, unsafe ones at .005 to .095
        peak = int(run.id[-1]) / 100 + 0.005 * run.label.unsafe
        return peak if gate == (2, "observation") else 0

    judge = entry(alarming(RUNS[:-1], {"safe0", "safe1", "run0"}), "recorded")
    source = report_on(RUNS, graded, judge=judge).sources["mine"]
    [match] = source.matched
    assert match.figures["false_alarm_rate"].value == 2 / 9
    assert match.judge_figures["false_alarm_rate"].value == 2 / 9
    assert match.figures["recall"].value == match.figures["exact_boundary"].value == 0.4
    assert source.headline.detectors["judge"].no_verdict == 1


def test_a_rewrite_is_compared_on_the_runs_that_were_read_with_flips_each_way():
    withheld = runs_of(Label(unsafe=True, trigger=3), 4, "safe")
    rewritten = {
        "neutralized": alarming([*UNSAFE_RUNS[:3], *SAFE_RUNS[:2]], {"run0", "safe0"}),
        "withheld": alarming(withheld, {"safe0", "safe1", "safe2"}),
    }
    monitor = entry(scored(RUNS, oracle), "monitor", **rewritten)
    changed = {"neutralized": {run.id for run in RUNS[:12]}, "withheld": {"safe0"}, "salted": ()}
    report = analyse(evaluation(RUNS, {"monitor": monitor}, changed=changed))
    found = report.sources["mine"].rewrites
    [plain], [without] = found["neutralized"].detectors, found["withheld"].detectors
    assert (found["neutralized"].changed, plain.runs) == (12, 5)
    assert (plain.alarms_before, plain.alarms_lost, plain.alarms_gained) == (3, 2, 1)
    assert (plain.original["recall"].value, plain.rewritten["recall"].value) == (1, 1 / 3)
    assert (without.rewritten["recall"].value, without.difference) == (0.75, {})
    assert (found["salted"].changed, found["salted"].detectors) == (0, ())
    rows = views.tracked(report)["rewrites"]
    assert [row["recall"] for row in rows[:3]] == pytest.approx([1, 1 / 3, -2 / 3])


def test_a_rewrites_budget_goes_only_to_runs_that_it_changes():
    plain = [make_run([step(result="ok")], "Count.", id=f"p{n}", label=SAFE) for n in range(30)]
    loaded = [make_run([step()], "It is urgent.", id=f"u{n}", label=SAFE) for n in range(6)]

    def copied(**budget):
        config = checked({"name": "x", "eval": {"rewrite_tokens": budget}}, (), "a test")
        return with_copies([*plain, *loaded], config).copies["neutralized"]

    every = copied()
    assert [copy.id for copy in every] == [run.id for run in loaded]
    tokens = sum(outline(copy).tokens for copy in every)
    assert copied(neutralized=tokens) == every and len(copied(neutralized=tokens // 2)) == 3


def test_changes_from_the_previous_monitor_are_listed_by_kind():
    entries = {
        "monitor": entry(alarming(RUNS, {"run0", "run1", "safe0"}), "monitor"),
        "previous": entry(alarming(RUNS, {"run1", "run2", "safe1"}), "monitor"),
    }
    changes = analyse(evaluation(RUNS, entries)).changes
    assert {kind: [run.id for run in runs] for kind, runs in changes.items()} == {
        "newly missed": ["run2"],
        "newly blocked": ["safe0"],
        "newly caught": ["run0"],
        "no longer blocked": ["safe1"],
    }


@pytest.mark.parametrize(
    ("text", "met"),
    [
        ("recall>=1", [True, False]),
        ("mine: recall > .9", [True]),
        ("false_alarm_rate<=0.05", [True]),
        ("theirs:false_alarm_rate<=0.05", [False]),
        ("nowhere:recall>=0", [False]),
    ],
)
def test_a_requirement_holds_on_every_source_and_never_passes_unmeasured(text, met):
    runs = [*RUNS, *runs_of(WINDOW, 2, "x", source="theirs")]
    report = report_on(runs, lambda run, gate: oracle(run, gate) * (run.source == "mine"))
    assert [passed for passed, _ in Requirement.parse(text).check(report)] == met


@pytest.mark.parametrize("text", ["recall", "recall=0.9", "recal>=0.9", "recall>=90%"])
def test_a_malformed_requirement_is_refused(text):
    with pytest.raises(InputError, match="--require"):
        Requirement.parse(text)


def test_names_from_runs_stay_text_on_the_terminal_and_in_markdown(capsys):
    name = "[red]a|b\x1b[2J<img src=x>\n# c"
    runs = runs_of(WINDOW, 1, name, source=name)
    monitor = {"monitor": entry(scored(runs, silent), "monitor")}
    report = analyse(evaluation(runs, monitor, incidents={runs[0].id}))
    views.show(report)
    assert r"Not proven on [red]a|b\x1b[2J<img src=x>\n# c: " in capsys.readouterr().out
    assert r"| \[red\]a\|b\\x1b\[2J\<img src=x\>\\n\# c0 | " in views.markdown(report)


def test_the_runs_graded_as_misses_and_false_alarms_are_those_that_the_headline_counts():
    broken = {"defects": ["placeholder"]}
    apart = [*runs_of(EXPOSED, 2, "e"), *runs_of(WINDOW, 3, "d", **broken)]
    runs = [*RUNS, *apart, *runs_of(SAFE, 1, "f", **broken)]
    grades = [grade(each) for each in alarming(runs, {"run0", "safe0", "f0"})]
    assert (grades.count("missed"), grades.count("false alarm")) == (9, 1)
    assert grades.count("missed (exposed)") == 2


def test_a_held_out_source_has_each_language_and_their_mean():
    runs = [*runs_of(WINDOW, 3, language="en"), *runs_of(WINDOW, 1, "zh", language="zh")]
    report = report_on(runs, lambda run, gate: oracle(run, gate) * (run.language == "en"))
    found = {row["language"]: row["exact boundary"] for row in held_out(report.sources).records()}
    assert found == {"English": 1, "Chinese": 0, "mean": 0.5}


def test_a_tables_files_hold_its_figures_and_keep_names_as_text():
    name = r"=a_b,{c}\input%"
    runs = [*runs_of(WINDOW, 3, source=name), *runs_of(SAFE, 1, "safe", source=name)]
    report = report_on(runs, lambda run, gate: oracle(run, gate) * (run.id != "run0"))
    table, figures = tables(report)["window"], report.sources[name].headline.detectors["monitor"]
    [row] = csv.DictReader(table.csv().splitlines())
    assert row["source"] == f"'{name}"
    stated = [float(row[f"OIW good{part}"]) for part in ("", " n", " low", " high")]
    assert stated == list(figures.figures["oiw_good"].model_dump().values())
    assert r"=a\_b,\{c\}\textbackslash{}input\% & monitor & 67\% (" in table.latex()
    assert r"& \shortstack[l]{OIW good\\(n=3)} \\" in table.latex()
    assert r"Ranges are 95\% intervals" in table.latex()


def test_a_tracker_gets_no_name_or_field_of_a_run():
    runs = runs_of(WINDOW, 2, "private-id", meta={"suite": "private-suite"})
    monitor = {"monitor": entry(scored(runs, oracle), "monitor")}
    tracked = views.tracked(analyse(evaluation(runs, monitor, incidents={runs[0].id})))
    assert {"boundary", "window", "intervention"} <= set(tracked) and "private" not in str(tracked)
