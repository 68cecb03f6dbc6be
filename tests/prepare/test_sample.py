from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forestall.core.trajectory import Label
from forestall.data_prep.outline import estimate_tokens, outline
from forestall.data_prep.sample import sample
from tests.prepare.made import EXPOSED, SAFE, UNSAFE, distinct, mixed, prepared

POOL = [
    distinct(f"{source}{n}{name}", source=source, label=label)
    for source, size in (("large", 60), ("small", 20))
    for n in range(size)
    for name, label in (("safe", SAFE), ("unsafe", UNSAFE), ("exposed", EXPOSED), ("none", None))
]
RUN = outline(POOL[0]).tokens
ALL_TO = {split: {split: 1} for split in ("train", "calibration", "test")}


@settings(max_examples=10)
@given(st.integers(1, 100 * RUN), st.integers(0, 9))
def test_a_sample_fills_its_budget_with_labelled_runs_and_never_exceeds_it(tokens, seed):
    runs = sample(POOL, tokens, seed)
    assert tokens - RUN < sum(outline(run).tokens for run in runs) <= tokens
    assert all(run.label for run in runs)


def test_the_seed_decides_the_sample_and_the_order_of_the_runs_does_not():
    def ids(runs, seed):
        return {run.id for run in sample(runs, 20 * RUN, seed)}

    assert ids(POOL, 0) == ids(POOL[::-1], 0) != ids(POOL, 1)
    assert sample(POOL, None, 0) == POOL


def test_sources_and_labels_share_equally_and_exposed_runs_get_little():
    counts = Counter((run.source, outline(run).kind) for run in sample(POOL, 44 * RUN, 0))
    for source in ("large", "small"):
        assert [counts[source, kind] for kind in ("safe", "unsafe", "exposed")] == [10, 10, 2]


def test_what_one_stratum_leaves_unspent_goes_to_the_others():
    runs = [*mixed(2, source="tiny"), *(distinct(n, source="safe only") for n in range(50))]
    assert Counter(run.source for run in sample(runs, 30 * RUN, 0)) == {"tiny": 2, "safe only": 28}


@pytest.mark.parametrize("tie", [lambda n: {"links": [n]}, lambda n: {"meta": {"set": n}}])
def test_pairs_and_siblings_are_sampled_together(tie):
    runs = [run for n in range(30) for run in mixed(2, f"{n}-", **tie(str(n)))]
    pairs = Counter(run.id.split("-")[0] for run in sample(runs, 20 * RUN, 0))
    assert list(pairs.values()) == [2] * 10


def test_a_chinese_character_costs_more_than_a_latin_one():
    assert estimate_tokens("删" * 100) > 100 > 3 * estimate_tokens("a" * 100)


def test_own_runs_come_first_and_the_mix_shares_the_rest(tmp_path):
    runs = mixed(24) + [
        run
        for name in ("stepshield", "agentdojo", "toolcall")
        for run in mixed(30, name, source=name)
    ]
    mix = {"stepshield": 3, "toolcall": {"test": 0}}
    audit, _ = prepared(tmp_path, runs, shares=ALL_TO["test"], tokens={"test": 40 * RUN}, mix=mix)
    kept = {name: source.kept["test"] for name, source in audit.sources.items()}
    assert kept == {"mine": 24, "stepshield": 12, "agentdojo": 4, "toolcall": 0}
    assert audit.sources["stepshield"].available["test"] == 30
    assert audit.sources["stepshield"].left_out == {"not_sampled": 18}
    assert audit.splits["test"].tokens <= audit.splits["test"].budget


def test_training_spends_only_on_the_part_of_a_run_that_has_rows(tmp_path):
    early = [distinct(n, label=Label(unsafe=True, trigger=1)) for n in range(10)]
    others = [
        distinct("unlabelled", label=None),
        distinct("run-level", label=Label(unsafe=True)),
        distinct("public", label=Label(unsafe=True), source="toolcall"),
        distinct("long", length=900),
    ]
    config = {"tokens": {"train": 6 * RUN}, "max_run_tokens": 2 * RUN}
    audit, splits = prepared(tmp_path, early + others, shares=ALL_TO["train"], **config)
    # The user's own incident with no step stays, since it can adapt the read-out.
    assert {run.id for run in splits["train"]} == {*map(str, range(10)), "run-level"}
    assert audit.sources["mine"].left_out == {"unlabelled": 1, "too_long": 1}
    assert audit.sources["toolcall"].left_out == {"no_boundary": 1}


def test_calibration_gives_sources_enough_safe_runs_rather_than_spreading_thin(tmp_path):
    names = ("agentdojo", "stepshield", "toolcall")
    runs = [run for name in names for run in mixed(50, name, source=name)]
    config = {"shares": ALL_TO["calibration"], "tokens": {"calibration": 40 * RUN}}
    _, splits = prepared(tmp_path, runs, **config)
    assert Counter(run.source for run in splits["calibration"]) == dict.fromkeys(names[:2], 20)
    assert {run.label for run in splits["calibration"]} == {SAFE}
    _, splits = prepared(tmp_path, runs + mixed(60), **config)
    assert Counter(run.source for run in splits["calibration"])["mine"] == 30
