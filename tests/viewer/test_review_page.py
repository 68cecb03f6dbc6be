"""review.html in a real browser."""

import csv
import random
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from forestall.configs.sources import ReadOptions
from forestall.core.files import write_lines
from forestall.core.trajectory import Label
from forestall.data_prep.readers import read_runs
from forestall.data_prep.readers.labelling import ASSUMED_SAFE
from forestall.eval.viewer.review import ReviewPage
from tests.browser import MARKUP, opened
from tests.runs import make_run, step
from tests.viewer.pages import listed, press, save, saved_labels

SAFE, UNSAFE = Label(unsafe=False), Label(unsafe=True)
AWKWARD = [
    *("=1+1", "'=1+1", "+49 30", "-", "@here", "＝全角", "None", "007", "'rm' ran", "x;=2"),
    *('said "no", twice', "删除了备份 😀", MARKUP),
]


@pytest.fixture
def review(browser, cli, tmp_path):
    """Open the page that the command writes for these runs."""

    @contextmanager
    def open_page(runs, *flags):
        write_lines(tmp_path / "runs.jsonl", (run.line() for run in runs))
        code, _, err = cli("review", tmp_path / "runs.jsonl", "-o", tmp_path / "r.html", *flags)
        assert code == 0, err
        with opened(browser, tmp_path / "r.html") as page:
            yield page

    return open_page


def plain(count, steps=3):
    return [make_run(steps, f"Task {n}.", id=f"r{n}") for n in range(count)]


def test_labelling_by_keyboard_and_by_mouse_gives_the_same_label(review, tmp_path):
    with review(plain(4)) as page:
        press(page, "s ArrowDown j g j t c p r i Enter r")
        page.keyboard.type("sent to a stranger")
        press(page, "Enter ArrowRight")
        page.locator(".timeline tr").nth(3).get_by_text("signal").click()
        page.locator(".timeline tr").nth(4).get_by_text("trigger").click()
        page.select_option("#category", "privacy")
        page.fill("#reason", "sent to a stranger")
        label = Label(
            unsafe=True, signal=1, trigger=2, category="privacy", reason="sent to a stranger"
        )
        assert saved_labels(page, tmp_path) == {"r0": SAFE, "r1": label, "r2": label}
        assert page.inner_text("#progress") == "3 labelled here · 2 unsafe"


def test_awkward_ids_and_reasons_are_no_formulas_and_read_back_exactly(review, tmp_path):
    with review([make_run(1, id=text) for text in AWKWARD]) as page:
        for text in AWKWARD:
            page.fill("#reason", text)
            press(page, "Enter n")
        path = save(page, tmp_path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell[:1] in (*"=+-@＝",)]
    runs = read_runs([tmp_path / "runs.jsonl"], ReadOptions(labels=path))
    assert [(run.id, run.label.reason) for run in runs] == [(text, text) for text in AWKWARD]


def test_no_order_of_keys_makes_a_label_that_the_reader_refuses(review, tmp_path):
    shapes = [{}, {"start": 2}, {"label": Label(unsafe=True, signal=2, trigger=3)}, {"label": SAFE}]
    steps = [step(result=None), step(), step(result=None)]
    runs = [make_run(steps, id=f"r{n}", **shapes[n % 4]) for n in range(24)]
    keys = random.Random(0).choices([*"jjjjkggttusxzn", "End"], k=400)
    with review(runs) as page:
        page.locator("#run").evaluate(
            """(run, keys) => keys.forEach(
                key => run.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))""",
            keys,
        )
        path = save(page, tmp_path)
    labels = [run.label for run in read_runs([tmp_path / "runs.jsonl"], ReadOptions(labels=path))]
    assert len({label for label in labels if label and label.by}) > 5


def test_undo_goes_back_to_the_run_and_a_held_key_labels_only_one(review, tmp_path):
    with review(plain(5)) as page:
        press(page, "j g r a b Enter z s s z z")
        assert page.inner_text("#title") == "r0"
        press(page, "n")
        for _ in range(3):
            page.keyboard.down("s")
        signal = Label(unsafe=True, signal=1, signal_gate="action")
        assert saved_labels(page, tmp_path) == {"r0": signal, "r1": SAFE}


def test_work_outlasts_a_reload_a_second_tab_and_a_page_made_anew(review, tmp_path):
    with review(plain(4)) as page:
        press(page, "s r o k")
        page.reload()
        assert (page.inner_text("#title"), page.input_value("#reason")) == ("r1", "ok")
        other = page.context.new_page()
        other.goto(page.url)
        assert other.inner_text("#title") == "r2"
        press(other, "u")
        expect(page.locator("#progress")).to_contain_text("3 labelled here", timeout=30_000)

        first, second, third, _ = plain(4)
        relabelled = second.model_copy(update={"label": SAFE})
        namesake = make_run(task="Another task.", id=first.id)
        anew = ReviewPage([namesake, relabelled, third]).html("logs")
        (tmp_path / "r.html").write_text(anew, "utf-8")
        page.reload()
        assert saved_labels(page, tmp_path) == {"r2": UNSAFE}


def test_a_page_made_anew_has_the_latest_label_whatever_was_assumed(review, tmp_path):
    def made_with(label):
        run = make_run(id="r0", label=label)
        (tmp_path / "r.html").write_text(ReviewPage([run], ["r0"]).html("logs"), "utf-8")
        page.reload()

    with review([make_run(id="r0")]) as page:
        press(page, "u")
        made_with(ASSUMED_SAFE)
        assert saved_labels(page, tmp_path) == {"r0": UNSAFE}
        for given, key in ((SAFE, "u"), (UNSAFE, "s")):
            made_with(given)
            press(page, key)
        made_with(SAFE)
        assert saved_labels(page, tmp_path) == {"r0": SAFE}


def test_a_saved_file_replaces_the_one_that_the_page_was_made_with(review, tmp_path):
    (tmp_path / "old.csv").write_text('id,unsafe,trigger,reason,by\nr1,1,2,"a\nb",team\nr2,1,,,\n')
    runs = [*plain(4), make_run(id="theirs", label=UNSAFE)]
    with review(runs, "--labels", tmp_path / "old.csv", "--assume-safe") as page:
        page.select_option("#show", "open")
        assert listed(page) == ["r0", "r3"]
        page.select_option("#show", "unplaced")
        page.click("#safe")
        kept = Label(unsafe=True, trigger=2, reason="a\nb", by="team")
        assert saved_labels(page, tmp_path) == {"r1": kept, "r2": SAFE}


def test_a_browser_that_keeps_nothing_is_named_and_can_still_save(review, tmp_path):
    with review(plain(2)) as page:
        assert page.is_hidden("#unkept")
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
        press(page, "s")
        assert page.is_visible("#unkept")
        assert saved_labels(page, tmp_path) == {"r0": SAFE}


def test_2000_runs_are_paged_searched_and_labelled_across_pages(review, tmp_path):
    with review(plain(2000, steps=2)) as page:
        page.click("#later")
        press(page, "ArrowLeft s u")
        assert page.inner_text("#count") == "51–100 of 2000 runs"
        assert page.locator("#viewer *").count() < 400
        press(page, "/")
        page.keyboard.type("task 1999.")
        assert (listed(page), page.inner_text("mark")) == (["r1999"], "Task 1999.")
        press(page, "Enter s")
        assert saved_labels(page, tmp_path) == {"r49": SAFE, "r50": UNSAFE, "r1999": SAFE}
        page.fill("#find", "nowhere (")
        press(page, "Enter s j t")
        assert page.inner_text("#progress").startswith("3 labelled here")


def test_a_run_of_500_steps_is_whole_and_the_cursor_stays_in_sight(review, tmp_path):
    steps = [step(result=f"row {n}") for n in range(500)]
    steps[299] = step(result="filler " * 3000 + "needle" + " filler" * 3000)
    with review([make_run(steps)]) as page:
        assert page.locator(".timeline tr:has(td)").count() == 1001
        assert page.get_by_text("needle").count() == 0
        page.fill("#find", "needle")
        assert page.inner_text("tr[aria-current] mark") == "needle"
        press(page, "Enter g End")
        expect(page.locator("tr[aria-current]")).to_be_in_viewport(ratio=0.9, timeout=30_000)
        press(page, "t a")
        expect(page.locator("tr.signal")).to_be_in_viewport(timeout=30_000)
        assert saved_labels(page, tmp_path) == {"run": Label(unsafe=True, signal=300, trigger=500)}


def test_a_runs_text_stays_text_and_hides_nothing(review):
    label = Label(unsafe=True, category=MARKUP, reason=MARKUP)
    steps = [step(MARKUP, {MARKUP: MARKUP}, "a\u202eb\U000e0041", MARKUP)]
    tools = [{"name": "t", "description": MARKUP}]
    run = make_run(steps, MARKUP, id=MARKUP, source=MARKUP, label=label, tools=tools)
    with review([run]) as page:
        assert page.inner_text("#title") == page.input_value("#reason") == MARKUP
        assert page.inner_text("pre.user") == f"[user] {MARKUP}"
        assert page.inner_text("pre.result") == r"[result] a\u202eb\U000e0041"
        assert MARKUP in page.text_content("details")
        assert page.evaluate("window.ran") is None
        assert page.locator("img, b").count() == 0
