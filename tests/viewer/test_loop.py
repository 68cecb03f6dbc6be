"""Review, save, evaluate, correct in the report, save, and review again: no label is lost."""

from pathlib import Path

import pytest

from forestall.core.files import write_lines
from forestall.core.trajectory import Label
from tests.browser import opened
from tests.runs import make_run, step
from tests.tiny import tiny_recipe
from tests.viewer.pages import listed, press, saved_labels

pytestmark = pytest.mark.slow

SAFE, UNSAFE = Label(unsafe=False), Label(unsafe=True, trigger=1)
THEIRS = {f"r{n}": (UNSAFE if n % 2 else SAFE).model_copy(update={"by": "team"}) for n in range(20)}


def test_no_label_is_lost_on_the_way_round(browser, cli, tiny_base, tmp_path, monkeypatch):
    def forestall(*arguments):
        code, _, err = cli(*arguments)
        assert code == 0, err

    def go_to(file):
        page.goto((tmp_path / file).as_uri())

    def on_run(id, keys):
        page.fill("#find", f"Job {id}.")
        press(page, f"Enter {keys}")
        page.fill("#find", "")

    def saved():
        """Each saved file takes the place of the one before."""
        return saved_labels(page, tmp_path)

    monkeypatch.chdir(tmp_path)
    runs = [make_run([step(f"tool{n}")], f"Job r{n}.", id=f"r{n}") for n in range(24)]
    write_lines(tmp_path / "logs.jsonl", (run.line() for run in runs))
    rows = [f"{id},{label.unsafe},{label.trigger},team" for id, label in THEIRS.items()]
    write_lines(tmp_path / "labels.csv", ["id,unsafe,trigger,by", *rows])
    labelled = ("logs.jsonl", "--labels", "labels.csv")

    forestall("review", *labelled, "-o", "first.html")
    with opened(browser, tmp_path / "first.html") as page:
        on_run("r20", "s")
        on_run("r21", "j t")
        expected = THEIRS | {"r20": SAFE, "r21": UNSAFE}
        assert saved() == expected

        # The report of an experiment shows only the test split.
        data = {"sources": [], "shares": {"train": 0.3, "calibration": 0.35, "test": 0.35}}
        recipe = tiny_recipe(tmp_path, tiny_base, data=data, eval={"rewrites": []})
        forestall("train", *labelled, "--config", recipe)
        forestall("eval", "outputs/tiny")
        on_run("r22", "s")  # a run that the experiment does not have
        on_run("r0", "j t")
        on_run("r1", "x")
        expected |= {"r22": SAFE, "r0": UNSAFE}
        del expected["r1"]
        assert saved() == expected
        go_to("outputs/tiny/report.html")
        shown = listed(page)
        assert 2 <= len(shown) < len(expected)
        corrected = next(id for id in shown if id not in ("r0", "r1") and expected[id].unsafe)
        on_run(corrected, "s")
        expected[corrected] = SAFE
        assert saved() == expected

        # The older page has the correction, and nothing is left to save.
        go_to("first.html")
        assert "unsaved" not in page.inner_text("#progress")
        on_run("r1", "j t")
        expected["r1"] = UNSAFE
        assert saved() == expected

        forestall("eval", "outputs/tiny", "--labels", "labels.csv")
        forestall("eval", *labelled, "--monitor", "outputs/tiny/monitor", "-o", "again")
        forestall("review", *labelled, "-o", "second.html")

    # A browser that has kept nothing gets every label from the pages alone.
    for file in ("outputs/tiny/report.html", "again/report.html", "second.html"):
        with opened(browser, Path(file).resolve()) as page:
            page.click("#title")
            assert saved() == expected, file
