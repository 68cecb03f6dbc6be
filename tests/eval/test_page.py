"""report.html in a real browser."""

from dataclasses import replace

import pytest

from forestall.eval.analysis import analyse
from forestall.eval.page.render import render_page
from forestall.eval.report import Curves
from tests.browser import MARKUP, chromium, opened
from tests.eval.scripted import SAFE, WINDOW, alarming, entry, evaluation, oracle, runs_of, scored
from tests.runs import make_run, step


def flawed(run, gate):
    if run.id in ("run0", "run1"):
        return 0.2
    return 0.8 if run.id == "safe7" else oracle(run, gate)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    label = WINDOW.model_copy(update={"reason": MARKUP, "category": MARKUP})
    steps = [step(MARKUP, {MARKUP: MARKUP}, MARKUP, MARKUP)] * 4
    marked = make_run(steps, MARKUP, id=MARKUP, source=f"z{MARKUP}", label=label)
    runs = [*runs_of(WINDOW, 20), *runs_of(SAFE, 1980, "safe", steps=1, group="g"), marked]
    outcomes = [replace(outcome, usd=1e-5) for outcome in scored(runs, flawed)]
    entries = {
        "monitor": entry(outcomes, "monitor", neutralized=alarming(runs[:4], {"run2"})),
        MARKUP: entry(alarming([*runs[:20], marked], {MARKUP}), "recorded"),
    }
    changed = {"neutralized": {run.id for run in runs[:4]}}
    whole = evaluation(runs, entries, changed=changed, incidents={MARKUP})
    points = {"loss": [(1, 0.7), (2, 0.5)], "validation_gate_auroc": [(2, 0.8)]}
    setting = whole.setting.model_copy(update={"curves": Curves(points=points, kept_step=2)})
    whole = replace(whole, setting=setting)
    path = tmp_path_factory.mktemp("page") / "report.html"
    path.write_text(render_page(analyse(whole), whole), encoding="utf-8")
    with chromium() as browser:
        yield browser, path


@pytest.fixture
def page(report):
    with opened(*report) as page:
        yield page


def test_it_opens_with_the_answer_then_the_comparison_and_four_plots(page):
    opening = page.locator("section").first.inner_text()
    assert "Prevented 18 of 20 harms" in opening and "Next, " in opening
    assert page.locator("h2").first.inner_text().startswith("The runs behind")
    assert "90%" in page.locator("tr.ours").first.inner_text()
    assert "The monitor beats" in page.locator(".findings").first.inner_text()
    widths = page.locator(".source img:visible").evaluate_all(
        "all => all.map(each => each.naturalWidth)"
    )
    assert len(widths) == 4
    assert all(widths)


def test_it_draws_the_training_curves(page):
    widths = page.locator("#curves img").evaluate_all("all => all.map(each => each.naturalWidth)")
    assert len(widths) == 2 and all(widths)


def test_a_source_full_of_markup_is_shown_as_text(page):
    page.locator("nav button").last.click()
    assert MARKUP in page.locator(".source:visible .gaps").first.inner_text()
    assert page.evaluate("window.ran") is None
    assert page.locator("img[src=x]").count() == 0
