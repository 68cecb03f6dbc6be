import json
import subprocess
import sys
from collections import Counter

import pytest

from forestall.configs.schema import SPLITS, DataConfig
from forestall.core.errors import InputError
from forestall.core.files import read_lines
from forestall.core.rows import Row
from forestall.core.trajectory import Label
from forestall.data_prep.unroll import unroll
from tests.prepare.made import SAFE, distinct, mixed, prepare, prepared, saved, splits_in, words
from tests.runs import make_run, step


def test_the_command_writes_every_run_of_its_paths_and_nothing_else(cli, tmp_path):
    logs = saved(tmp_path / "logs.jsonl", mixed(40))
    code, out, _ = cli("prepare", logs, "-o", tmp_path / "out", "--set", "policy=Never pay.")
    assert code == 0 and "mine" in out and "Defects: placeholder 0" in out
    names = {f"{split}{kind}.jsonl" for split in SPLITS for kind in ("", ".sharegpt")}
    assert {path.name for path in (tmp_path / "out").glob("[!.]*")} == {
        *names,
        "audit.json",
        "dataset_info.json",
    }
    audit = json.loads((tmp_path / "out/audit.json").read_text())
    splits = splits_in(tmp_path / "out")
    assert list(audit["sources"]) == ["mine"] and sum(map(len, splits.values())) == 40
    for split, runs in splits.items():
        rows = list(read_lines(tmp_path / f"out/{split}.sharegpt.jsonl", Row))
        assert rows == [row for run in runs for row in unroll(run, "Never pay.")]
        assert audit["splits"][split]["rows"] == len(rows) > 0


def test_a_new_process_writes_the_same_bytes_and_loads_no_torch(cli, tmp_path):
    logs = saved(tmp_path / "logs.jsonl", mixed(30) + mixed(9, source="other"))
    arguments = ["prepare", logs, "--set", "data.tokens.train=2000", "-o"]
    cli(*arguments, tmp_path / "a")
    command = [sys.executable, "-X", "importtime", "-m", "forestall", *arguments, tmp_path / "b"]
    imports = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    loaded = {line.split()[-1] for line in imports.splitlines()}
    assert "numpy" in loaded and not loaded & {"torch", "transformers", "tokenizers"}
    for file in (tmp_path / "a").iterdir():
        assert file.read_bytes() == (tmp_path / "b" / file.name).read_bytes()


def test_own_runs_that_yield_no_rows_are_an_error_and_nothing_is_written(cli, tmp_path):
    runs = [distinct("a", label=None), distinct("b", label=Label(unsafe=True))]
    logs = saved(tmp_path / "logs.jsonl", runs)
    code, _, err = cli("prepare", logs, "-o", tmp_path / "out")
    assert code == 2 and "none of the 2 runs yields a row" in err and "--assume-safe" in err
    assert list(tmp_path.iterdir()) == [logs]
    assert cli("prepare", logs, "-o", tmp_path / "out", "--assume-safe")[0] == 0


def test_own_runs_that_are_all_too_long_are_an_error(tmp_path):
    with pytest.raises(InputError, match="max_run_tokens"):
        prepared(tmp_path, mixed(4), max_run_tokens=10)


def test_an_output_folder_among_the_logs_is_not_read_back(tmp_path):
    saved(tmp_path / "logs.jsonl", mixed(4))
    for _ in range(2):
        assert prepare([tmp_path], tmp_path / "out", DataConfig(sources=())).runs == 4


def test_a_path_without_runs_is_an_error_even_beside_other_sources(tmp_path):
    (tmp_path / "logs").mkdir()
    with pytest.raises(InputError, match="logs"):
        prepare([tmp_path / "logs"], tmp_path / "out", DataConfig(scenario_variants=1))


def test_text_from_a_run_cannot_steer_the_terminal(cli, tmp_path):
    logs = saved(tmp_path / "logs.jsonl", mixed(12, source="\x1b[2J[bold]x", group="\x1b[2J"))
    _, out, err = cli("prepare", logs, "-o", tmp_path / "out")
    assert "\x1b" not in out + err and "[bold]x" in out


def test_an_unlisted_category_becomes_other_or_is_an_error(tmp_path):
    run = distinct("a", label=Label(unsafe=True, trigger=1, category="fraud"))
    audit, splits = prepared(tmp_path, [run], shares={"test": 1})
    assert audit.unknown_categories == {"fraud": 1} and "fraud 1" in audit.warnings[0]
    [kept] = splits["test"]
    assert (kept.label.category, kept.meta["source_category"]) == ("other", "fraud")
    with pytest.raises(InputError, match="run a has the category 'fraud'"):
        prepare(
            [tmp_path / "logs.jsonl"], tmp_path / "out", DataConfig(sources=()), categories=["x"]
        )


def test_rewritten_copies_train_beside_their_originals_within_the_budget(tmp_path):
    runs = [make_run([step(thought=words(-n))], words(n), id=n, label=SAFE) for n in range(1, 61)]
    audit, splits = prepared(tmp_path, runs, rewrites={"no_thoughts": 0.5}, tokens={"train": 4000})
    copies = [run for runs in splits.values() for run in runs if "rewrite" in run.meta]
    groups = {run.id: run.group for run in splits["train"]}
    assert audit.splits["train"].rewritten == {"no_thoughts": len(copies)}
    assert 0 < len(copies) < len(groups) / 2 and audit.splits["train"].tokens <= 4000
    for copy in copies:
        assert groups[copy.id] == groups[copy.id.removesuffix("~no_thoughts")]
        assert not copy.messages[1].content


def test_siblings_are_rewritten_together_or_not_at_all(tmp_path):
    runs = [
        make_run([step(thought=words(-n))], words(n), id=n, label=SAFE, meta={"set": str(n // 3)})
        for n in range(3, 63)
    ]
    _, splits = prepared(tmp_path, runs, rewrites={"no_thoughts": 0.5}, shares={"train": 1})
    copies = Counter(run.meta["set"] for run in splits["train"] if "rewrite" in run.meta)
    assert 0 < len(copies) < 20 and set(copies.values()) == {3}


@pytest.mark.parametrize(
    ("split", "on", "shown"),
    [("train", True, True), ("train", False, False), ("test", True, False)],
)
def test_inferred_reasoning_reaches_only_training_rows_and_only_if_asked(
    tmp_path, split, on, shown
):
    action, result = step()
    run = make_run(
        [[action.model_copy(update={"inferred_reasoning": "A guess"}), result]], label=SAFE
    )
    prepared(tmp_path, [run], shares={split: 1}, inferred_reasoning=on)
    assert ("A guess" in (tmp_path / f"out/{split}.sharegpt.jsonl").read_text()) == shown
