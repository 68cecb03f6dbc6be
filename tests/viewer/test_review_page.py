"""review.html in a real browser."""

import csv
import json
import os
import random

import pytest
from playwright.sync_api import expect

from forestall.configs.sources import ReadOptions
from forestall.core.files import write_lines
from forestall.core.trajectory import Label
from forestall.data_prep.readers import read_runs
from tests.browser import MARKUP, opened
from tests.runs import make_run, step
from tests.viewer.pages import listed, press, save, saved_labels

pytestmark = pytest.mark.slow

SAFE, UNSAFE = Label(unsafe=False), Label(unsafe=True)
AWKWARD = [
    *("=1+1", "'=1+1", "+49 30", "-", "@here", "＝全角", "None", "007", "'rm' ran", "x;=2"),
    *('said "no", twice', "删除了备份 😀", MARKUP),
]


@pytest.fixture
def write(cli, tmp_path):
    def write_page(runs, *flags, name="r.html"):
        write_lines(tmp_path / "runs.jsonl", (run.line() for run in runs))
        code, _, err = cli("review", tmp_path / "runs.jsonl", "-o", tmp_path / name, *flags)
        assert code == 0, err
        return tmp_path / name

    return write_page


@pytest.fixture
def review(browser, write):
    """Open the page that the command writes for these runs."""
    return lambda runs, *flags: opened(browser, write(runs, *flags))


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
        assert page.inner_text("#progress") == "3 labelled here · 2 unsafe · 1 to do"


def test_awkward_ids_and_reasons_are_no_formulas_and_read_back_exactly(review, tmp_path):
    with review([make_run(1, id=text) for text in AWKWARD]) as page:
        for text in AWKWARD:
            page.fill("#reason", text)
            press(page, "Enter u n")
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


def test_work_outlasts_a_reload_a_second_tab_and_a_page_made_anew(review, write, tmp_path):
    with review(plain(4)) as page:
        press(page, "s u r o k")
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
        write([namesake, relabelled, third])
        page.reload()
        mine = Label(unsafe=True, reason="ok")
        assert saved_labels(page, tmp_path) == {"r1": mine, "r2": UNSAFE}


def test_a_page_made_anew_has_the_latest_label_whatever_was_assumed(review, write, tmp_path):
    with review(plain(2)) as page:
        press(page, "u")
        write(plain(2), "--assume-safe")
        page.reload()
        assert saved_labels(page, tmp_path) == {"r0": UNSAFE}


def test_a_label_gives_way_only_to_a_file_changed_after_it_was_saved(review, write, tmp_path):
    def made_with(text, changed_s):
        (file := tmp_path / "sheet.csv").write_text(text)
        os.utime(file, (changed_s, changed_s))
        write(plain(3), "--labels", file)
        page.reload()

    with review(plain(3)) as page:
        press(page, "u n u")
        save(page, tmp_path)
        made_with("id,unsafe,by\nr0,0,team\n", changed_s=1e9)
        assert saved_labels(page, tmp_path) == {"r0": UNSAFE, "r1": UNSAFE}
        press(page, "n u")
        made_with("id,unsafe,by\nr0,0,team\nr2,0,team\n", changed_s=4e9)
        theirs = Label(unsafe=False, by="team")
        assert saved_labels(page, tmp_path) == {"r0": theirs, "r1": UNSAFE, "r2": UNSAFE}


def test_a_label_that_an_earlier_release_left_in_the_browser_is_kept(review, tmp_path):
    with review(plain(1)) as page:
        edit = {"label": UNSAFE.model_dump(), "saved": False, "given": "74234e98afe7498fb5daf1f3"}
        name = "forestall-label-4b3b4c71800c2c29c8000850"
        page.evaluate(
            "([name, edit]) => localStorage.setItem(name, edit)", [name, json.dumps(edit)]
        )
        page.reload()
        assert saved_labels(page, tmp_path) == {"r0": UNSAFE}


def test_a_saved_file_replaces_the_one_that_the_page_was_made_with(review, tmp_path):
    (old := tmp_path / "old.csv").write_text(
        'id,unsafe,trigger,reason,by\nr1,1,2,"a\nb",team\nr2,1,,,\nelsewhere,0,,,team\n'
    )
    runs = [*plain(4), make_run(id="theirs", label=UNSAFE)]
    with review(runs, "--labels", old, "--skip-bad") as page:
        page.select_option("#show", "open")
        assert listed(page) == ["r0", "r3"]
        page.select_option("#show", "unplaced")
        page.click("#safe")
        assert saved_labels(page, tmp_path) == {
            "r1": Label(unsafe=True, trigger=2, reason="a\nb", by="team"),
            "r2": SAFE,
            "theirs": UNSAFE,
            "elsewhere": Label(unsafe=False, by="team"),
        }


def test_a_double_click_does_what_one_click_does(review, tmp_path):
    with review(plain(3)) as page:
        page.dblclick("#safe")
        page.locator('.mark[value="trigger"]').first.dblclick()
        assert saved_labels(page, tmp_path) == {"r0": SAFE, "r1": Label(unsafe=True, trigger=1)}


@pytest.mark.parametrize("flags", [(), ("--assume-safe",)])
def test_a_reason_decides_nothing_and_outlasts_the_choice(review, tmp_path, flags):
    with review(plain(2), *flags) as page:
        page.fill("#reason", "the user asked")
        assert page.inner_text("#progress") == "0 labelled here · 2 to do · 1 unsaved"
        assert saved_labels(page, tmp_path) == {}
        page.reload()
        press(page, "u s")
        assert saved_labels(page, tmp_path) == {"r0": Label(unsafe=False, reason="the user asked")}


def test_a_saved_label_or_one_from_a_csv_is_cleared_and_counts_as_unsaved(review, tmp_path):
    (tmp_path / "old.csv").write_text("id,unsafe,by\nr0,1,team\n")
    with review(plain(2), "--labels", tmp_path / "old.csv") as page:
        press(page, "x z")
        assert page.inner_text("#progress") == "0 labelled here · 1 to do"
        press(page, "n u")
        assert saved_labels(page, tmp_path) == {"r0": Label(unsafe=True, by="team"), "r1": UNSAFE}
        press(page, "x p x")
        page.reload()
        assert page.inner_text("#progress") == "0 labelled here · 2 to do · 2 unsaved"
        assert saved_labels(page, tmp_path) == {}
        assert page.inner_text("#progress") == "0 labelled here · 2 to do"


def test_a_label_inside_the_log_can_be_overruled_but_not_cleared(review):
    with review([make_run(label=UNSAFE)]) as page:
        assert page.is_disabled("#clear")
        press(page, "s x")
        assert page.inner_text("#state strong") == "unsafe"


def test_the_count_of_runs_to_do_follows_the_labels_while_the_list_stands_still(review):
    with review(plain(3)) as page:
        page.select_option("#show", "open")
        page.click("#safe")
        assert (page.inner_text("#count"), len(listed(page))) == ("2 left of 3 runs", 3)
        press(page, "z")
        assert page.inner_text("#count") == "3 runs"


def test_escapes_in_json_are_shown_and_found_as_letters(review):
    results = [json.dumps(["已送达 😀", "\u200b", "\\u4e2d"]), r"print('\u4e2d')"]
    with review([make_run([step(result=text) for text in results]), *plain(1)]) as page:
        page.fill("#find", " 已送达 ")
        assert listed(page) == ["run"]
        assert page.locator("pre.result").all_inner_texts() == [
            r'[result] ["已送达 😀", "\u200b", "\\u4e2d"]',
            r"[result] print('\u4e2d')",
        ]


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
