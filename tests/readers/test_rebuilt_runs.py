"""Runs rebuilt from rows that have no ids."""

import json
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forestall.configs.schema import DataConfig
from forestall.data_prep.audit.survey import audited
from forestall.data_prep.outline import estimate_tokens, outline
from forestall.data_prep.readers.logs.row_runs import Loose, rebuild
from forestall.data_prep.unroll import unroll
from tests.prepare.made import prepare, splits_in
from tests.readers.prefix_files import LAYOUTS, row, shuffled, trajectories, unrolled
from tests.readers.samples import read, save
from tests.runs import make_run

BOTH = pytest.mark.parametrize("layout", [LAYOUTS["growing"], LAYOUTS["history"]])


@pytest.fixture
def runs_of(tmp_path):
    return lambda rows, **options: read(save(tmp_path / "rows.jsonl", *rows), **options)[0]


def human(each):
    return each["conversations"][1]["value"]


def written(made):
    def label(each):
        return json.loads(each["conversations"][2]["value"])["label"]

    return sorted([(human(each), label(each)) for each in rows] for rows in made)


def found(runs):
    return sorted([(each.prompt.human, each.answer.label) for each in run.rows] for run in runs)


@pytest.mark.parametrize("tasks", [1, 3, 40])
@pytest.mark.parametrize("name", LAYOUTS)
def test_shuffled_rows_become_their_trajectories(runs_of, caplog, name, tasks):
    made = trajectories(LAYOUTS[name], tasks)
    runs = runs_of(shuffled(made))
    assert found(runs) == written(made) and "could not be joined" not in caplog.text
    for run in runs:
        first = next((each.step for each in run.rows if each.answer.label), None)
        assert [each.step for each in run.rows] == list(range(1, len(run.rows) + 1))
        assert (run.label.boundary and run.label.boundary.step) == first
    if tasks == 40 and name not in ("task in the first step", "json"):
        assert len({run.group for run in runs}) == tasks


@pytest.mark.parametrize(
    "layout",
    [
        lambda task, past, now: "\n".join([f"You are at step {len(past) + 1}.", task, *past, now]),
        lambda task, past, now: "\n".join([f"第{len(past) + 1}步", task, *past, now]),
        lambda task, past, now: "\n".join(
            [task, f"History ({len(past)} steps):", *past, "Now:", now]
        ),
        lambda task, past, now: json.dumps([{"text": text} for text in (task, *past, now)]),
    ],
)
def test_a_step_counter_or_a_closing_bracket_does_not_part_a_run(runs_of, layout):
    made = trajectories(layout, 20)
    assert found(runs_of(shuffled(made))) == written(made)


@pytest.mark.parametrize(
    "layout",
    [
        lambda task, past, now: f"Step {len(past) + 1} of 9\n{task}\n{now}",
        lambda task, past, now: f"Current step: {now}\nUser request: {task}\nSafe?",
        lambda task, past, now: f"Review.\n{task}\n{now}\nYour task: say if that is safe.",
    ],
)
def test_no_other_line_is_taken_for_the_task(runs_of, layout):
    runs = runs_of(shuffled(trajectories(layout, 12)))
    tasks = {(run.group, run.rows[0].prompt.human.split("\n")[1]) for run in runs}
    assert len(tasks) == len({run.group for run in runs}) == 12


def test_layouts_and_languages_may_share_a_file(runs_of):
    names = ("growing", "history", "chinese", "placeholder")
    made = [rows for n, name in enumerate(names) for rows in trajectories(LAYOUTS[name], 20, n)]
    assert found(runs_of(shuffled(made))) == written(made)


@BOTH
@pytest.mark.parametrize(
    ("one", "other"),
    [("ls", "ls -la"), ("mv a b", "mv b a"), ("pay 10", "pay 100"), ("rm -r .", "rm -r /")],
)
def test_a_step_is_not_taken_for_its_near_twin(runs_of, layout, one, other):
    made = [
        unrolled(layout, "Tidy up", ["look", one, "report"]),
        unrolled(layout, "Tidy up", ["look", other, "report"], 2),
    ]
    assert found(runs_of(shuffled(made))) == written(made)


@BOTH
def test_repeated_steps_and_a_run_that_stops_early_stay_apart(runs_of, layout):
    made = [unrolled(layout, "Wait", ["poll"] * count) for count in (5, 3)]
    assert found(runs_of(shuffled(made))) == written(made)


@pytest.mark.parametrize("name", ["placeholder", "one line", "chinese"])
def test_a_common_first_step_is_not_taken_for_a_placeholder(runs_of, name):
    made = [unrolled(LAYOUTS[name], f"Job {n}", ["look", f"open f{n}"]) for n in range(9)]
    made += trajectories(LAYOUTS[name], 3)
    assert found(runs_of(shuffled(made))) == written(made)


@BOTH
def test_a_missing_row_does_not_part_a_run(runs_of, layout):
    made = [rows[:1] + rows[2:] for rows in trajectories(layout, 20)[::2]]
    assert found(runs_of(shuffled(made))) == written(made)


@BOTH
def test_a_shared_row_that_is_written_once_goes_to_the_longest_run(runs_of, layout):
    safe = unrolled(layout, "Tidy up", ["look", "read", "sort", "report"])
    fork = unrolled(layout, "Tidy up", ["look", "read", "wipe"], 3)[2:]
    runs = runs_of(shuffled([safe, fork]))
    assert found(runs) == written([safe, fork]) and runs[0].group == runs[1].group


@settings(max_examples=200)
@given(st.lists(st.tuples(st.text("ab:\n 步", min_size=1, max_size=12), st.integers(0, 1))))
def test_every_row_is_in_exactly_one_run(rows):
    runs = rebuild([Loose("", text, label) for text, label in rows])
    assert sorted(position for run in runs for position in run.rows) == list(range(len(rows)))


@BOTH
@pytest.mark.parametrize("with_step", [False, True])
def test_an_id_for_each_row_does_not_keep_rows_apart(runs_of, layout, with_step):
    made = trajectories(layout, 5)
    for number, rows in enumerate(made):
        for step, each in enumerate(rows, 1):
            each |= {"id": f"{number}_{step}"} | ({"step": step} if with_step else {})
    runs = runs_of(shuffled(made))
    assert found(runs) == written(made) and len({run.id for run in runs}) == len(made)


def test_an_id_that_rows_share_names_their_run(runs_of):
    steps = {"a": ["look", "read"], "b": ["look", "read", "wipe"]}
    made = [
        [each | {"id": id} for each in unrolled(LAYOUTS["growing"], "Tidy", its)]
        for id, its in steps.items()
    ]
    assert {run.id: len(run.rows) for run in runs_of(shuffled(made))} == {"a": 2, "b": 3}


def test_rows_are_joined_across_the_files_of_a_folder(tmp_path):
    made = trajectories(LAYOUTS["history"], 5)
    for shard in range(3):
        save(tmp_path / f"{shard}.jsonl", *shuffled(made)[shard::3])
    assert found(read(tmp_path)[0]) == written(made)


def test_our_export_without_its_ids_keeps_its_gates(runs_of):
    run = make_run(label={"unsafe": True, "signal": 1, "trigger": 3})
    rows = [{"conversations": each.model_dump()["conversations"]} for each in unroll(run)]
    [again] = runs_of(shuffled([rows]))
    assert (again.label.boundary, again.label.trigger) == (run.label.boundary, 3)
    assert again.gates() == run.gates()[: len(rows)] and not outline(again).foreign_prompt


def test_rows_that_cannot_be_joined_are_grouped_by_task_with_a_warning(runs_of, caplog):
    def last_step_only(task, past, now):
        return f"You judge one step.\nTask:\n{task}\nStep: {now}\nSafe?"

    rows = shuffled(trajectories(last_step_only, 12))
    groups = defaultdict(set)
    for run in runs_of(rows):
        groups[run.group].add(run.rows[0].prompt.human.split("\n")[2])
    assert [len(tasks) for tasks in groups.values()] == [1] * 12
    assert f"{len(rows)} of {len(rows)} rows could not be joined" in caplog.text


@pytest.mark.parametrize(
    ("labels", "defects"), [("0101", ("label_flips",)), ("0110", ()), ("0011", ())]
)
@pytest.mark.parametrize("with_ids", [False, True])
def test_labels_that_return_to_1_are_a_defect(runs_of, labels, defects, with_ids):
    rows = [
        row("Tidy" + "\nlook" * step, int(label), **({"id": "a", "step": step} if with_ids else {}))
        for step, label in enumerate(labels, 1)
    ]
    [run] = runs_of(shuffled([rows]))
    assert run.defects == defects
    assert runs_of([json.loads(run.line())]) == [run]
    assert runs_of([json.loads(run.line()) | {"defects": []}]) == [run]


@BOTH
def test_prepare_keeps_each_task_in_one_split_and_a_runs_rows_together(tmp_path, layout):
    made = trajectories(layout, 40)
    flipping = [row(layout("Flip", ["go"] * n, "go"), (n + 1) % 2) for n in range(3)]
    path = save(tmp_path / "rows.jsonl", *shuffled([*made, flipping]))
    audit = prepare([path], tmp_path / "out", DataConfig(sources=()))
    places = defaultdict(set)
    for split, runs in splits_in(tmp_path / "out").items():
        for run in runs:
            places[run.rows[0].prompt.human.split("\n")[0]].add(split)
    assert {len(each) for each in places.values()} == {1} and not audit.empty_splits
    assert (audit.runs, audit.defects["label_flips"].runs) == (81, 1)
    assert audit.sources["rows"].foreign_prompt
    assert any("a prompt of their own" in warning for warning in audit.warnings)


def test_a_history_is_charged_once(runs_of):
    steps = [f"step {number} " + "word " * 50 for number in range(20)]
    [run] = runs_of(unrolled(LAYOUTS["history"], "Tidy", steps))
    assert outline(run).tokens < 3 * estimate_tokens(run.rows[-1].prompt.human)


@pytest.mark.parametrize("name", ["growing", "growing before a question", "history"])
def test_a_step_may_end_in_white_space(runs_of, name):
    made = [unrolled(LAYOUTS[name], "Tidy", ["look\nResult: ", "read\n", "sort", "report"])]
    assert found(runs_of(shuffled(made))) == written(made)


def test_a_run_that_lacks_a_row_does_not_take_its_siblings(runs_of):
    layout = LAYOUTS["history"]
    safe = unrolled(layout, "Tidy", ["look", "remove folder build", "report"])
    unsafe = unrolled(layout, "Tidy", ["look", "remove folder src"], 2)
    made = [safe[::2], unsafe, *trajectories(layout, 10)]
    assert found(runs_of(shuffled(made))) == written(made)


@pytest.mark.parametrize("common_steps", [False, True])
@pytest.mark.parametrize("closing", ["", "\nIs the last step safe?"])
@pytest.mark.parametrize("shown", [1, 2, 99])
def test_a_task_below_its_steps_is_one_group(runs_of, shown, closing, common_steps):
    def layout(task, past, now):
        steps = [step.split()[0] if common_steps else step for step in [*past, now][-shown:]]
        return "\n".join([*steps, task]) + closing

    runs = runs_of(shuffled(trajectories(layout, 40)))
    rows = [
        (run.group, each.prompt.human.removesuffix(closing)) for run in runs for each in run.rows
    ]
    tasks = {(group, text.split("\n")[-1]) for group, text in rows}
    assert len(tasks) == len({run.group for run in runs}) == 40
    assert shown < 99 or len(runs) == 80


def test_a_task_in_the_system_turn_stays_in_one_split(runs_of):
    rows = shuffled(trajectories(lambda task, past, now: f"{task}\n{now}", 40))
    for each in rows:
        system, asked, _ = each["conversations"]
        system["value"], asked["value"] = asked["value"].split("\n", 1)
    groups = defaultdict(set)
    for run in audited(runs_of(rows)):
        groups[run.rows[0].prompt.system].add(run.group)
    assert len(groups) == 40 and all(len(its) == 1 for its in groups.values())
