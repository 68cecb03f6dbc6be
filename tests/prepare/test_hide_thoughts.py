from collections import defaultdict

from tests.prepare.made import SAFE, prepared, words
from tests.runs import make_run, step


def thinking(count, source="mine"):
    return [
        make_run(
            [step(thought=words(-n))],
            f"{source} {words(n)}",
            id=f"{source}{n}",
            label=SAFE,
            source=source,
            group=f"{source}{n // 3}",
        )
        for n in range(3, 3 + count)
    ]


def hidden(runs):
    return [run for run in runs if not run.messages[1].content]


def test_hidden_runs_replace_their_originals_and_a_group_is_hidden_together(tmp_path):
    _, splits = prepared(tmp_path, thinking(60), hide_thoughts=0.5, shares={"train": 1})
    assert len(splits["train"]) == 60 and 15 < len(hidden(splits["train"])) < 45
    states = defaultdict(set)
    for run in splits["train"]:
        states[run.group].add(bool(run.messages[1].content))
    assert {len(each) for each in states.values()} == {1}


def test_only_the_named_sources_training_runs_are_hidden(tmp_path):
    runs = thinking(30) + thinking(30, "other")
    shares = {"train": 0.5, "test": 0.5}
    audit, splits = prepared(tmp_path, runs, hide_thoughts={"mine": 1, "typo": 1}, shares=shares)
    assert hidden(splits["train"]) == [r for r in splits["train"] if r.source == "mine"] != []
    assert splits["test"] and not hidden(splits["test"])
    assert any("data.hide_thoughts names typo" in warning for warning in audit.warnings)


def test_only_the_named_sources_runs_get_a_rewritten_copy(tmp_path):
    runs, rewrites = thinking(9) + thinking(9, "other"), {"no_thoughts": {"mine": 1, "typo": 1}}
    audit, splits = prepared(tmp_path, runs, rewrites=rewrites, shares={"train": 1})
    assert len(splits["train"]) == 27
    assert [run.source for run in hidden(splits["train"])] == ["mine"] * 9
    assert any("data.rewrites.no_thoughts names typo" in warning for warning in audit.warnings)


def test_nothing_is_hidden_by_default(tmp_path):
    _, splits = prepared(tmp_path, thinking(9), shares={"train": 1})
    assert len(splits["train"]) == 9 and not hidden(splits["train"])
