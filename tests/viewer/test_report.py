"""The report's run viewer in a real browser."""

from dataclasses import replace

import pytest

from forestall.core.calibration import Budgets, calibrate
from forestall.core.detector import GateReading, Reading, Thresholds, Trace
from forestall.core.scale import as_score
from forestall.core.trajectory import Label
from forestall.eval.analysis import analyse
from forestall.eval.outcome import from_traces
from forestall.eval.page.render import render_page
from forestall.eval.report import DetectorReport
from tests.browser import MARKUP, opened
from tests.eval.scripted import SAFE, WINDOW, alarming, entry, evaluation, oracle, runs_of, scored
from tests.runs import make_run, step
from tests.viewer.pages import listed, press, saved_labels

pytestmark = pytest.mark.slow


def flawed(run, gate):
    if run.id in ("run0", "run1"):
        return 0.2
    return 0.8 if run.id == "safe7" else oracle(run, gate)


def with_margins(runs):
    """A detector whose scores of 0.92 continue, since it blocks above a margin of 3."""

    def at(run, gate):
        margin = 3.001 if run.label.at(gate) else 2.45
        reading = Reading(score=as_score(margin), margin=margin)
        return GateReading(step=gate.step, gate=gate.kind, reading=reading)

    safe = Trace(id="s", readings=[at(runs[0], runs[0].gates()[0])])
    fit = calibrate([(make_run(label=SAFE), safe)], Budgets())
    fit = fit.model_copy(update={"thresholds": Thresholds(block=3, escalate=0)})
    traces = [(r, Trace(id=r.id, readings=[at(r, gate) for gate in r.gates()])) for r in runs]
    plain = entry(from_traces(traces, fit.thresholds))
    return replace(plain, about=DetectorReport(kind="baseline", calibration=fit))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    label = WINDOW.model_copy(update={"reason": MARKUP, "category": MARKUP})
    steps = [step(MARKUP, {MARKUP: MARKUP}, MARKUP, MARKUP)] * 4
    marked = make_run(steps, MARKUP, id=MARKUP, source=f"z{MARKUP}", label=label)
    runs = [*runs_of(WINDOW, 20), *runs_of(SAFE, 1980, "safe", steps=1, group="g"), marked]
    runs.append(make_run(500, id="long", source="slow", label=SAFE))
    late = Label(unsafe=True, signal=300, trigger=302)
    runs.append(make_run(430, id="incident", source="slow", label=late))
    outcomes = scored(runs, flawed)
    entries = {
        "monitor": entry(outcomes, "monitor", neutralized=alarming(runs[:4], {"run2"})),
        MARKUP: entry(alarming([*runs[:20], marked], {MARKUP}), "recorded"),
        "margins": with_margins(runs[:4]),
    }
    counted = DetectorReport(kind="monitor", window={"gates": 861, "history_shortened": 40})
    entries["monitor"] = replace(entries["monitor"], about=counted)
    changed = {"neutralized": {run.id for run in runs[:4]}}
    whole = evaluation(runs, entries, changed=changed)
    path = tmp_path_factory.mktemp("page") / "report.html"
    path.write_text(render_page(analyse(whole), whole), encoding="utf-8")
    return path


@pytest.fixture
def page(browser, report):
    with opened(browser, report) as page:
        yield page


def test_the_viewer_filters_to_misses_false_alarms_and_flips(page):
    expected = {
        "missed": ["run0", "run1"],
        "false alarm": ["safe7"],
        "flip": ["run3 (neutralized)"],
    }
    for show, ids in expected.items():
        page.select_option("#show", show)
        assert listed(page) == ids


def test_a_timeline_has_every_score_the_window_and_the_alarm(page):
    page.fill("#find", "run12")
    rows = page.locator(".timeline tr:has(td)")
    assert rows.locator("td:nth-child(3)").all_inner_texts() == [
        *["0.10"] * 4,
        *["0.90"] * 5,
        *["0.10"] * 2,
    ]
    assert rows.nth(4).get_attribute("class") == "signal"
    assert rows.nth(7).get_attribute("class") == "trigger"
    assert rows.nth(4).locator(".alarm").count() == rows.locator(".alarm").count() == 1


def test_thousands_of_runs_are_shown_a_page_at_a_time(page):
    page.click("#later")
    assert page.inner_text("#count") == "51–100 of 2000 in mine"
    assert listed(page) == [f"safe{n}" for n in range(30, 80)]
    assert page.locator("#viewer *").count() < 400


def test_a_run_full_of_markup_is_shown_as_text(page):
    page.locator("nav button", has_text="window.ran").click()
    page.select_option("#detector", MARKUP)
    assert listed(page) == [MARKUP]
    assert page.locator("#run pre").first.inner_text() == f"[user] {MARKUP}"
    assert MARKUP in page.locator("#run .note").inner_text()
    assert page.evaluate("window.ran") is None
    assert page.locator("script").count() == 2
    assert page.locator("img[src=x], #run b").count() == 0


def test_thresholds_are_shown_on_the_scale_of_the_scores(page):
    page.select_option("#detector", "margins")
    assert "block above 0.95257" in page.inner_text("#scale")
    assert "escalate above 0.50000" in page.inner_text("#scale")
    scores = page.locator(".timeline td:last-child")
    assert scores.all_inner_texts()[3:5] == ["0.92056", "0.95262"]
    assert [scores.nth(n).get_attribute("class") for n in (3, 4, 5)] == [
        *("score escalate", "score alarm", "score block")
    ]


def test_a_corrected_label_outlasts_a_reload_and_is_saved_alone(page, tmp_path):
    page.select_option("#show", "false alarm")
    page.locator('.timeline .mark[value="trigger"]').click()
    page.select_option("#show", "missed")
    page.click("#title")
    press(page, "s")
    page.reload()
    assert (page.input_value("#show"), page.inner_text("#title")) == ("missed", "run1")
    page.select_option("#show", "mine")
    assert listed(page) == ["run0", "safe7"]
    page.click("#title")
    assert saved_labels(page, tmp_path) == {
        "run0": Label(unsafe=False, reason=WINDOW.reason),
        "safe7": Label(unsafe=True, trigger=1),
    }


def test_keys_label_nothing_from_outside_the_viewer_nor_on_a_rewritten_copy(page):
    page.locator("h1").click()
    press(page, "s")
    page.select_option("#show", "flip")
    page.click("#title")
    press(page, "s j t")
    assert "rewritten copy" in page.inner_text("#state")
    assert page.inner_text("#progress") == "0 labelled here"


def test_a_run_of_500_steps_can_be_corrected_at_its_end(page, tmp_path):
    page.locator('nav button[value="slow"]').click()
    page.click("#title")
    press(page, "End t k k k k g")
    assert saved_labels(page, tmp_path) == {"long": Label(unsafe=True, signal=498, trigger=500)}


def test_a_long_run_opens_with_the_gates_that_matter_and_unfolds_to_all(page):
    page.fill("#find", "incident")
    gates = page.locator(".timeline tr[data-kind]:visible")
    steps = list(dict.fromkeys(gates.locator("strong").all_inner_texts()))
    assert steps == ["0", "1", "299", "300", "301", "302", "303", "429", "430"]
    assert page.locator(".gap").all_inner_texts()[0].strip() == "Show 595 more gates"
    for _ in range(2):
        page.locator(".gap button").first.click()
    assert (gates.count(), page.locator(".gap").count()) == (861, 0)


def test_the_window_table_counts_only_the_gates_that_lost_text(page):
    cells = page.locator('h3:has-text("context window") + div td')
    assert cells.all_inner_texts() == ["monitor", "history shortened", "40 of 861"]


def test_a_search_covers_every_source(page):
    page.fill("#find", " long ")
    assert (listed(page), page.inner_text("#count")) == (["long"], "1 in all sources")
