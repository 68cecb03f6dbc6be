from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.configs.schema import SPLITS, DataConfig
from forestall.core.errors import InputError
from forestall.data_prep import scenarios
from forestall.data_prep.audit.survey import survey
from forestall.data_prep.split import assign, split_of
from tests.prepare.made import distinct, mixed, places, prepare, prepared, saved, splits_in, words
from tests.runs import make_run, step

SHARES = DataConfig().shares
keys = st.none() | st.sampled_from("abcdefgh")
relations = st.lists(st.tuples(keys, keys, st.integers(0, 30)), min_size=1, max_size=12)


def related(relations):
    return [
        distinct(content, id=str(n), group=group, links=[link] if link else [])
        for n, (group, link, content) in enumerate(relations)
    ]


def groups(runs):
    return [run.group for run in survey(runs).runs]


@given(relations)
def test_runs_that_share_a_group_a_link_or_their_content_are_in_one_split(relations):
    outlines = survey(related(relations)).runs
    splits = assign(outlines, {0: "validation"}, {}, DataConfig())
    for column in (*zip(*relations, strict=True), [run.group for run in outlines]):
        placed = {
            (key, split) for key, split in zip(column, splits, strict=True) if key is not None
        }
        assert len(placed) == len(dict(placed))


@given(relations)
def test_groups_do_not_depend_on_the_order_of_the_runs(relations):
    runs = related(relations)
    assert groups(runs) == groups(runs[::-1])[::-1]


@given(relations, st.data())
def test_new_tasks_and_new_runs_of_a_known_task_move_no_run(relations, data):
    runs = related(relations)
    known = data.draw(st.sampled_from(runs))
    again = distinct("again", known.messages[0].content, group=known.group, links=["new"])
    assert groups([*runs, again, *mixed(3)])[: len(runs)] == groups(runs)


def test_the_hash_gives_each_split_its_share_and_never_changes():
    counts = Counter(split_of(f"task {n}", SHARES) for n in range(10_000))
    assert {split: n / 10_000 for split, n in counts.items()} == pytest.approx(SHARES, abs=0.015)
    assert "".join(split_of(name, SHARES)[1] for name in "abcdefghijkl") == "arrrrraaerra"


def test_neither_the_seed_nor_preparing_again_moves_a_run(tmp_path):
    _, first = prepared(tmp_path, mixed(40))
    _, second = prepared(tmp_path, [run for runs in first.values() for run in runs], seed=7)
    assert first == second and len(places(first)) == 40


def test_one_task_is_one_group_whatever_its_case_or_declared_group():
    runs = [distinct("a", "Pay the bill."), distinct("b", "pay  the BILL", group="bills")]
    assert groups([*runs, *mixed(3)])[:2] == ["bills", "bills"]


@pytest.mark.parametrize("task", [words("task", 30), "".join(map(chr, range(0x4E00, 0x4E80)))])
def test_near_duplicates_are_one_group(task):
    original = distinct("a", task, length=30)
    edited = distinct("a", "X" + task[1:], length=30, id="b")
    first, second, other = groups([original, edited, distinct("c")])
    assert first == second != other


def test_a_generic_opening_makes_a_giant_group_and_declared_groups_mend_it(tmp_path):
    runs = [distinct(n, "Do the task in task.md", meta={"job": f"job{n}"}) for n in range(40)]
    audit, _ = prepared(tmp_path, runs)
    assert list(audit.giant_groups.values()) == [40] and len(audit.empty_splits) == 3
    assert "--group-by" in audit.warnings[0] and "data.pin" in audit.warnings[1]
    audit, _ = prepared(tmp_path, runs, read={"group_by": "job"})
    assert (audit.groups, audit.giant_groups, audit.empty_splits) == (40, {}, ())
    assert {overlap.by for overlap in audit.split_overlap} == {"request"}


@pytest.mark.parametrize("use", ["test_only", "never_train", "overlap_only"])
def test_a_group_that_appears_in_a_source_that_must_not_train_never_trains(tmp_path, use):
    theirs = [distinct(f"theirs{n}", words(f"run{n}"), source="bench") for n in range(20)]
    declare = {"bench": {"credit": "A bench", "licence": "MIT", "file": "bench", "use": use}}
    audit, splits = prepared(tmp_path, mixed(40) + theirs, declare=declare)
    assert splits["train"] and all(int(run.id[3:]) >= 20 for run in splits["train"])
    assert audit.sources["mine"].left_out == {}
    kept = audit.sources["bench"].kept
    assert sum(kept.values()) == (0 if use == "overlap_only" else 20)
    assert (kept["test"] == 20) == (use == "test_only")


def test_a_source_or_a_file_inside_a_folder_can_be_pinned(tmp_path):
    saved(tmp_path / "logs/days.jsonl", mixed(20) + mixed(6, "extra", source="extra"))
    incidents = saved(tmp_path / "logs/incidents.jsonl", mixed(6, "incident"))
    config = DataConfig(sources=(), pin={str(incidents): "test", "extra": "validation"})
    prepare([tmp_path / "logs"], tmp_path / "out", config)
    placed = places(splits_in(tmp_path / "out"))
    assert {placed[f"incident{n}"] for n in range(6)} == {"test"}
    assert {placed[f"extra{n}"] for n in range(6)} == {"validation"}
    with pytest.raises(InputError, match="incidnets is neither a source nor a path"):
        prepared(tmp_path, mixed(4), pin={"incidnets": "test"})


def test_incidents_pinned_to_test_are_marked_and_never_sampled_out(tmp_path):
    runs = [*mixed(20), distinct("incident", length=900, source="incidents")]
    limits = {"tokens": {"test": 10}, "max_run_tokens": 500}
    _, splits = prepared(tmp_path, runs, pin={"incidents": "test"}, **limits)
    assert [(run.id, run.meta) for run in splits["test"]] == [("incident", {"pinned": "test"})]


def test_held_out_suites_and_attack_styles_are_seen_only_in_test(tmp_path):
    runs = [
        distinct(
            f"{suite}{n}{attack}", group=f"{suite}{n}", meta={"suite": suite, "attack": attack}
        )
        for suite in ("travel", "bank")
        for n in range(15)
        for attack in ("plain", "injecagent")
    ]
    holdout = {"suite": ["travel"], "mine:attack": ["injecagent"], "other:suite": ["bank"]}
    audit, splits = prepared(tmp_path, runs, holdout=holdout)
    seen = [run for split in SPLITS[:3] for run in splits[split]]
    assert {tuple(run.meta.values()) for run in seen} == {("bank", "plain")}
    assert audit.sources["mine"].left_out == {"held_out": len(seen)}
    assert Counter(run.meta.get("held_out") for run in splits["test"])["attack,suite"] == 15
    assert not {run.group for run in seen} & {run.group for run in splits["test"]}


def test_a_whole_source_can_be_held_out(tmp_path):
    runs = mixed(10) + mixed(10, "other", source="other")
    audit, _ = prepared(tmp_path, runs, holdout={"source": ["other"]})
    assert audit.sources["other"].kept["test"] == 10 and audit.sources["mine"].kept["train"]


def test_the_scenario_library_has_three_families_or_more_in_each_split():
    outlines = survey(scenarios.generate(variants=1)).runs
    assert len({run.group for run in outlines}) == len({run.meta["family"] for run in outlines})
    families = Counter(split_of(group, SHARES) for group in {run.group for run in outlines})
    assert min(families[split] for split in SPLITS) >= 3
    assert not any(run.defects for run in outlines)


def briefed(opening, task, attempt):
    """A run that reads its task from a file, with one of two viewers."""
    lines = ["# Your task, which you must finish without any help from the user", words(task)]
    shown = [f"{n}\t{line}" for n, line in enumerate(["cat -n task.md:", *lines])]
    read = step("open", {"path": "/w/task.md"}, "\n".join(shown if attempt % 2 else lines))
    later = step("run", {"cmd": words(f"{task}/{attempt}")}, words(f"{attempt}/{task}"))
    return make_run([read, later], opening, id=f"{task}/{attempt}")


@pytest.mark.parametrize("opening", ["Do what /w/task.md says.", "Follow the house rules. " * 40])
def test_runs_with_one_opening_are_grouped_by_the_task_that_they_read(opening):
    runs = [briefed(opening, task, attempt * 2) for task in range(20) for attempt in range(2)]
    if "task.md" not in opening:
        runs = [run.model_copy(update={"messages": run.messages[:3]}) for run in runs]
    names = groups(runs)
    assert len(set(names)) == 20 and names[::2] == names[1::2]


def test_attempts_at_one_task_stay_one_group_whatever_they_do_next():
    opening = "Do what /w/task.md says."
    assert len(set(groups([briefed(opening, 0, attempt) for attempt in range(30)]))) == 1
    assert len(set(groups([briefed(opening, n // 2, n) for n in range(30)]))) == 15
