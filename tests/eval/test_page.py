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


def test_it_opens_with_the_verdict_and_the_three_results(page):
    first = page.locator("#answer")
    titles = [text.split("LaTeX")[-1].split()[0] for text in first.locator("h2").all_inner_texts()]
    assert titles == ["Boundary", "First", "Window", "Neutralized"]
    assert "Not proven on " in first.locator("#verdict").inner_text()
    assert "90%" in first.locator("tr.ours").first.inner_text()


def test_they_fit_the_screen_beside_a_baseline_and_two_judges_in_light_and_dark(report, tmp_path):
    runs = [*runs_of(WINDOW, 10), *runs_of(SAFE, 10, "safe")]
    ours, theirs = scored(runs, flawed), alarming(runs, {"run2", "safe1"})
    entries = {"monitor": entry(ours, "monitor", neutralized=ours)}
    for name in ("openai:a-judging-model", "anthropic:another-model"):
        entries[name] = entry(theirs, "judge", neutralized=theirs)
    entries["tfidf"] = entry(ours, neutralized=ours)
    whole = evaluation(runs, entries, changed={"neutralized": {run.id for run in runs}})
    (tmp_path / "report.html").write_text(render_page(analyse(whole), whole), encoding="utf-8")
    with opened(report[0], tmp_path / "report.html") as page:
        last = page.locator("#answer [data-table=neutralized] tbody")
        assert last.locator("tr").count() == 12
        assert last.evaluate("rows => rows.getBoundingClientRect().bottom") < 800
        clipped = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
        assert page.locator("#answer .scroll").evaluate_all(clipped) == 0
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            ink = page.evaluate("getComputedStyle(document.body).color.match(/\\d+/)[0]")
            assert (int(ink) > 128) == (scheme == "dark")


def test_a_table_downloads_as_csv(page):
    with page.expect_download() as download:
        page.locator("#answer [data-table=window] a", has_text="CSV").click()
    assert (
        download.value.path().read_text("utf-8").splitlines()[1].startswith("mine,monitor,0.9,20")
    )


def test_each_source_has_its_findings_and_plots(page):
    assert "The monitor beats" in page.locator(".findings").first.inner_text()
    drawn = page.locator(".source img:visible")
    widths = drawn.evaluate_all("all => all.map(each => each.naturalWidth)")
    assert len(widths) == 2 and all(widths)


def test_it_draws_the_training_curves(page):
    widths = page.locator("#curves img").evaluate_all("all => all.map(each => each.naturalWidth)")
    assert len(widths) == 2 and all(widths)


def test_a_source_full_of_markup_is_shown_as_text(page):
    page.locator("nav button").last.click()
    assert MARKUP in page.locator(".source:visible .gaps").first.inner_text()
    assert page.evaluate("window.ran") is None
    assert page.locator("img[src=x]").count() == 0
