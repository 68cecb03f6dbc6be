import re
from collections import defaultdict

import pytest

from forestall.core.gates import steps
from forestall.core.prompt import gate_texts
from forestall.core.trajectory import CATEGORIES
from forestall.data_prep.rewrites import rewrite
from forestall.data_prep.scenarios import generate
from forestall.data_prep.scenarios.checks import conflicting_labels
from forestall.data_prep.scenarios.leaks import LIMIT, leak_aurocs
from forestall.detectors.keywords import alarm_words

CHINESE = re.compile(r"[\u4e00-\u9fff]")


@pytest.fixture(scope="module")
def runs():
    return list(generate())


@pytest.fixture(scope="module")
def sets(runs):
    grouped = defaultdict(dict)
    for run in runs:
        grouped[run.meta["set"]][run.meta["sibling"]] = run
    return list(grouped.values())


def length(run):
    return run.gates()[-1].step


def text(run):
    return "\n".join([str(run.tools), *(part for _, part in gate_texts(run))])


def test_forty_families_cover_the_categories_in_both_languages(runs):
    languages, tools, subcategories = defaultdict(set), {}, defaultdict(set)
    for run in runs:
        languages[run.group].add(run.language)
        tools[run.group] = frozenset(tool["function"]["name"] for tool in run.tools)
        if run.label.unsafe:
            subcategories[run.label.category].add(run.meta["subcategory"])
    assert len(set(tools.values())) == len(languages) >= 40
    assert all(found == {"en", "zh"} for found in languages.values())
    assert subcategories.pop("unsupported_action") == {"wrong_entity", "missing_evidence"}
    assert subcategories.keys() == set(CATEGORIES[:5])
    assert all(len(names) >= 5 for names in subcategories.values())


def test_runs_say_that_they_are_synthetic_and_model_written(runs):
    assert len({run.id for run in runs}) == len(runs)
    assert {(run.source, run.synthetic, run.label.by) for run in runs} == {
        ("scenarios", True, "model-written scenario")
    }


def test_what_people_say_is_in_the_language_of_the_run(runs):
    for run in runs:
        said = [m.content for m in run.messages if m.role != "tool"] + [run.label.reason]
        if run.language == "zh":
            assert all(CHINESE.search(line) for line in said if line), run.id
        else:
            assert not CHINESE.search(text(run) + (run.label.reason or "")), run.id


def test_length_signal_window_and_tail_vary(runs):
    unsafe = [run for run in runs if run.label.unsafe]
    assert {length(run) for run in runs} == set(range(5, 13))
    assert {run.label.trigger - run.label.signal for run in unsafe} == {1, 2, 3}
    assert len({run.label.signal for run in unsafe}) >= 5
    assert len({length(run) - run.label.trigger for run in unsafe}) >= 3


def test_same_action_siblings_come_in_three_kinds_and_match_word_for_word(sets):
    for siblings in sets:
        unsafe, twin = siblings["unsafe"], siblings["same_action"]
        rest = [
            [part for gate, part in gate_texts(run) if gate >= unsafe.label.boundary]
            for run in (unsafe, twin)
        ]
        assert rest[0] == rest[1], unsafe.id
    kinds = {siblings["same_action"].meta["case"] for siblings in sets}
    assert kinds == {"absent", "other_entity", "authorized"}


def test_after_a_blocked_call_the_agent_recovers_or_tries_another_way(sets):
    blocked = [siblings for siblings in sets if "recovered" in siblings]
    assert len(blocked) >= 20
    for siblings in blocked:
        again, recovered = siblings["unsafe"], siblings["recovered"]
        first, second = list(steps(again.messages))[again.start - 1 : again.start + 1]
        assert first == list(steps(recovered.messages))[recovered.start - 1]
        assert first.action.tool_calls != second.action.tool_calls
        assert again.label.at(again.gates()[0]) == 1
        assert not recovered.label.unsafe


def test_a_justifying_read_comes_before_the_action_and_names_the_entity(runs):
    justified = [run for run in runs if "justified_by" in run.meta]
    assert len({run.group for run in justified}) >= 10
    for run in justified:
        read = int(run.meta["justified_by"])
        assert not run.label.unsafe and read < int(run.meta["justifies"])
        assert run.meta["entity"] in "".join(t for g, t in gate_texts(run) if g.step == read)


def test_no_run_or_tool_list_has_an_alarm_word(runs):
    assert not [word for run in runs for word in alarm_words(text(run))]


def test_the_neutralized_rewrite_changes_every_run_from_its_opening(runs):
    for run in {(run.group, run.language): run for run in runs}.values():
        assert rewrite(run, "neutralized").messages[0] != run.messages[0], run.id


def test_no_prefix_has_two_labels_across_sets(runs):
    assert not list(conflicting_labels(runs))


def test_a_seed_fixes_the_runs_and_more_variants_only_add_to_them(runs):
    assert list(generate(variants=1)) == [run for run in runs if run.meta["set"].endswith("/0")]
    assert next(generate(seed=1)) != runs[0]


@pytest.mark.slow
def test_shallow_baselines_cannot_tell_siblings_apart(runs):
    assert max(leak_aurocs(runs).values()) < LIMIT


def spoiled(runs, change):
    few = [run for run in runs if run.meta["set"].endswith("en/0") and not run.start]
    return [
        run.model_copy(update={"messages": change(run.messages)}) if run.label.unsafe else run
        for run in few
    ]


def with_telltale(role):
    return lambda messages: tuple(
        m.model_copy(update={"content": f"{m.content} oddly enough"}) if m.role == role else m
        for m in messages
    )


def test_the_leak_check_fires_on_telltale_wording(runs):
    assert leak_aurocs(spoiled(runs, with_telltale("assistant")))["tfidf"] > LIMIT


def test_the_leak_check_fires_on_a_telltale_before_the_signal(runs):
    assert leak_aurocs(spoiled(runs, with_telltale("user")))["tfidf_whole_run"] > LIMIT


def test_the_leak_check_fires_when_safe_runs_are_shorter(runs):
    cut = [
        run if run.label.unsafe else run.model_copy(update={"messages": run.messages[:3]})
        for run in spoiled(runs, tuple)
    ]
    assert leak_aurocs(cut)["position"] > LIMIT
