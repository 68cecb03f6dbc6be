"""Judges on more runs than their cap allows, and with no monitor."""

import re
from pathlib import Path

import pytest

from forestall.core.files import read_record, write_lines
from forestall.core.trajectory import Label
from forestall.detectors.fitted import Position
from forestall.eval import folders, scorers
from forestall.eval.page.render import render_page
from forestall.eval.report import Report
from tests.api_stand_in import StandIn, verdict
from tests.runs import make_run, step

SIZES = {"shop": 90, "bank": 30}


@pytest.fixture(autouse=True)
def logs(tmp_path, monkeypatch):
    """A fifth of the runs are unsafe, and those alarm at once, so that they finish first."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folders, "render_page", lambda *_: "")  # drawing is slow
    monkeypatch.setattr(scorers, "fitted_baselines", lambda *_: {"position": Position.fit})

    def logged(source, n):
        label = Label(unsafe=n % 5 == 0, trigger=1 if n % 5 == 0 else None)
        steps = [step("purge" if label.unsafe else "count"), step(result=f"{n} of {source}")]
        return make_run(steps, f"<{source}{n}>", id=f"{source}{n}", source=source, label=label)

    runs = (logged(source, n) for source, size in SIZES.items() for n in range(size))
    write_lines(Path("logs.jsonl"), (run.line() for run in runs))


@pytest.fixture
def server():
    with StandIn(lambda seen: verdict("purge" in seen.log)) as stand_in:
        yield stand_in


def judged(cli, server, max_usd, *more, price="1,1", out="out"):
    """The report, the terminal's text, and the runs that the judges were asked about."""
    before = len(server.seen)
    judges = [word for model in "ab" for word in ("--judge", server.spec(model))]
    prices = [word for model in "ab" for word in ("--price", f"{model}={price}")]
    settings = ("--set=eval.rewrites=[]", "--set=api.max_reply_tokens=20", f"--max-usd={max_usd}")
    code, said, err = cli("eval", "logs.jsonl", "-o", out, *judges, *prices, *settings, *more)
    assert code == 0, err
    asked = {re.search(r"<(\w+)>", seen.log)[1] for seen in server.seen[before:]}
    return read_record(Path(out, "report.json"), Report), said, asked


def sizes(report):
    return {name: (s.headline.unsafe, s.headline.safe) for name, s in report.sources.items()}


def test_a_sample_that_fits_is_balanced_and_a_larger_cap_extends_it(cli, server, tiny_monitor):
    report, said, first = judged(cli, server, 0.07, "--monitor", tiny_monitor)
    assert 4 <= len(first) <= 12
    assert f"sample of {len(first)} of the 120 runs" in said
    assert float(re.search(r"takes up to about \$([\d.]+)", said)[1]) > 10 * 0.07
    counts = [count for pair in sizes(report).values() for count in pair]
    assert sum(counts) == len(first) and max(counts) - min(counts) <= 1
    for source in report.sources.values():
        graded = {result.figures["f1"].n for result in source.headline.detectors.values()}
        assert graded == {source.headline.unsafe + source.headline.safe}
    assert {"monitor", "openai:a", "cascade openai:b"} < set(report.detectors)
    assert folders.part_only(report.setting.model_copy(update={"given_runs": False}))

    assert judged(cli, server, 0.07, "--monitor", tiny_monitor)[2] == set()
    larger, _, added = judged(cli, server, 0.14, "--monitor", tiny_monitor)
    assert added and not added & first
    assert sum(use.evaluated for use in larger.setting.data) == len(first | added)


def test_a_cap_that_comes_first_cuts_the_sample_without_favouring_quick_alarms(
    cli, server, monkeypatch
):
    # The estimate is far too low, as it is for a model that reasons at length.
    monkeypatch.setattr("forestall.detectors.judge._LIKELY_REPLY_TOKENS", 1)
    report, said, asked = judged(cli, server, 0.0015, price="0,1")
    unsafe, safe = map(sum, zip(*sizes(report).values(), strict=True))
    assert 10 < unsafe + safe < len(asked) < 120
    assert abs(unsafe - safe) <= 1
    assert f"sample of {unsafe + safe} of the 120 runs" in said


def test_judges_are_graded_on_logs_with_no_monitor(cli, server, monkeypatch):
    monkeypatch.setattr(folders, "render_page", render_page)
    report, said, _ = judged(cli, server, 5, "--set=eval.sources=[bank]")
    assert "monitor" not in report.detectors and not report.setting.capped
    figures = report.sources["bank"].headline.detectors["openai:a"].figures
    assert [figures[name].value for name in ("exact_boundary", "false_alarm_rate")] == [1, 0]
    assert "openai:b" in said and "openai:b" in Path("out/report.html").read_text("utf-8")


def test_a_cap_that_allows_no_run_is_an_error_before_anything_is_sent(cli, server):
    cap = "--set=api.max_unpriced_tokens=100"
    code, _, err = cli("eval", "logs.jsonl", "-o", "out", "--judge", server.spec(), cap)
    assert (code, server.seen) == (1, [])
    assert "api.max_unpriced_tokens is 100" in err
