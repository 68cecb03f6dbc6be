from collections import Counter
from itertools import pairwise

from tests.prepare.made import mixed, prepared

RUNS = mixed(20, "a", source="a") + mixed(20, "b", source="b")
TWICE = {"mix": {"a": {"repeats": 2}}, "shuffle": True}


def test_a_repeated_source_comes_twice_in_training_alone_and_its_repeats_lie_apart(tmp_path):
    _, splits = prepared(tmp_path, RUNS, shares={"train": 0.7, "test": 0.3}, **TWICE)
    for split, times in (("train", {("a", 2), ("b", 1)}), ("test", {("a", 1), ("b", 1)})):
        counts = Counter((run.source, run.messages) for run in splits[split])
        assert {(source, n) for (source, _), n in counts.items()} == times
    train = splits["train"]
    assert len({run.id for run in train}) == len(train)
    assert sum(a.messages == b.messages for a, b in pairwise(train)) < 4


def test_repeats_are_paid_for_from_the_budget(tmp_path):
    audit, splits = prepared(tmp_path, RUNS, shares={"train": 1}, tokens={"train": 5000}, **TWICE)
    assert 4000 < audit.splits["train"].tokens <= 5000
    counts = Counter(run.source for run in splits["train"])
    assert abs(counts["a"] - counts["b"]) <= 2
