"""Scoring whole runs as packed trees gives what a live agent would get, gate by gate."""

import math
import shutil
import weakref
from collections import Counter

import pytest
import torch
from safetensors.torch import load_file, save_file

from forestall import InputError, Monitor
from forestall.core.detector import replay
from forestall.core.files import write_record
from forestall.models import local, reader, scoring
from forestall.models.manifest import MANIFEST, read_manifest
from forestall.models.saved import load_weights
from tests.runs import make_run, step
from tests.tiny import save_tiny_base, save_tiny_monitor
from tests.train.jobs import uneven_runs

LONG = make_run([step(result=f"line {n}. " * (70 if n == 5 else 5)) for n in range(9)], id="long")
RUNS = [*uneven_runs(5), LONG, LONG.model_copy(update={"id": "copy", "start": 7})]


def assert_same(packed, live):
    assert (packed.id, packed.error) == (live.id, live.error)
    for ours, theirs in zip(packed.readings, live.readings, strict=True):
        assert ours.at == theirs.at
        assert ours.reading.margin == pytest.approx(theirs.reading.margin, abs=1e-4)
        assert ours.reading.category == theirs.reading.category
        assert ours.reading.reason == theirs.reading.reason


@pytest.mark.parametrize(
    ("architecture", "shape"),
    [("qwen3", {}), ("granite", {"logits_scaling": 4.0}), ("mistral", {"sliding_window": 24})],
)
def test_margins_categories_and_reasons_equal_the_live_ones(tmp_path, architecture, shape):
    base = save_tiny_base(tmp_path / "base", architecture, **shape)
    folder = save_tiny_monitor(tmp_path / "monitor", base, -9, -9, reasons="generated")
    monitor = Monitor.load(folder)
    runs = RUNS if architecture == "qwen3" else RUNS[:2]
    results = monitor.with_reasons(runs, list(monitor.replay(runs)))
    for run, trace in zip(runs, results, strict=True):
        assert_same(trace, replay(monitor, run))
        assert trace.readings[0].reading.reason
    assert sum((Counter(trace.counts) for trace in results), Counter()) == monitor.window_counts


def test_a_pack_takes_two_forward_passes_however_many_gates_it_has(tiny_monitor):
    model, tokenizer = load_weights(tiny_monitor, manifest := read_manifest(tiny_monitor))
    monitor, passes = Monitor(model, tokenizer, manifest), []
    list(monitor.replay(RUNS[:1]))  # the first also probes the model
    model.get_input_embeddings().register_forward_hook(lambda *_: passes.append(1))
    results = list(monitor.replay(uneven_runs()))
    assert sum(len(trace.readings) for trace in results) > 50
    assert len(passes) <= 2


def test_a_packs_keys_and_values_are_freed_before_the_next_is_read(
    tmp_path, tiny_base, monkeypatch
):
    trees, most_alive = weakref.WeakSet(), []

    class Counted(reader.GrowingTree):
        def __init__(self, ends):
            super().__init__(ends)
            trees.add(self)
            most_alive.append(len(trees))

    monkeypatch.setattr(reader, "GrowingTree", Counted)
    monkeypatch.setattr(reader, "pack", lambda runs, _: map(reader.merge, runs))
    monitor = Monitor.load(save_tiny_monitor(tmp_path, tiny_base, -9, -9, reasons="generated"))
    monitor.with_reasons(RUNS[:2], list(monitor.replay(RUNS[:2])))
    assert most_alive == [1, 1, 1, 1]


def test_a_state_is_what_the_margin_is_read_from(tiny_monitor):
    model, tokenizer = load_weights(tiny_monitor, manifest := read_manifest(tiny_monitor))
    safe, unsafe = model.lm_head.weight[tokenizer.convert_tokens_to_ids(["0", "1"])]
    [(trace, states)] = Monitor(model, tokenizer, manifest).replay_with_states([LONG])
    margins = [item.reading.margin for item in trace.readings]
    assert states @ (unsafe - safe).numpy() == pytest.approx(margins, abs=1e-4)


def test_a_score_that_is_not_finite_is_an_error(tiny_monitor):
    model, tokenizer = load_weights(tiny_monitor, manifest := read_manifest(tiny_monitor))
    monitor = Monitor(model, tokenizer, manifest)
    model.model.norm.weight.data.fill_(math.nan)
    assert all("not finite" in trace.error for trace in monitor.replay(RUNS[:2]))


@pytest.mark.parametrize("fault", ["missing", "renamed", "cut short"])
def test_an_adapter_that_is_not_whole_is_refused(tiny_monitor, tmp_path, fault):
    path = shutil.copytree(tiny_monitor, tmp_path / "m") / "adapter_model.safetensors"
    tensors = {name: tensor.clone() for name, tensor in load_file(path).items()}
    name, tensor = tensors.popitem()
    save_file(tensors | ({f"x.{name}": tensor} if fault == "renamed" else {}), path)
    if fault == "cut short":
        path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"damaged|lacks tensor"):
        Monitor.load(path.parent)


@pytest.fixture
def half_by_default(monkeypatch):
    """As on a GPU."""
    on_gpu = local.default_dtype

    def default(_, fitted_in):
        return on_gpu(torch.device("cuda"), fitted_in)

    monkeypatch.setattr(local, "default_dtype", default)


@pytest.mark.parametrize(("drift", "expected"), [(0.1, "float16"), (1e-7, "float32")])
def test_fp16_is_used_only_where_it_stays_close_to_fp32(
    tiny_monitor, half_by_default, monkeypatch, drift, expected
):
    monkeypatch.setattr(scoring, "MOST_DRIFT", drift)
    assert scoring.read_for_thresholds(scoring.SavedMonitor(tiny_monitor), RUNS[:2])[2] == expected


def test_a_model_that_overflows_in_fp16_scores_in_fp32(tiny_monitor, half_by_default):
    model, _ = load_weights(tiny_monitor, manifest := read_manifest(tiny_monitor))
    mlp = model.model.layers[0].mlp
    for layer in (mlp.up_proj, mlp.down_proj):
        layer.weight.data *= 1000
    local.place(model, manifest, torch.device("cpu"), None)
    assert model.dtype == torch.float32


def test_scoring_in_another_precision_than_the_thresholds_warns(tiny_monitor, tmp_path, caplog):
    manifest = read_manifest(folder := shutil.copytree(tiny_monitor, tmp_path / "m"))
    calibration = manifest.calibration.model_copy(update={"precision": "float32"})
    write_record(folder / MANIFEST, manifest.model_copy(update={"calibration": calibration}))
    Monitor.load(folder)
    assert not caplog.text
    Monitor.load(folder, dtype=torch.bfloat16)
    assert "fitted in float32, but this monitor scores in bfloat16" in caplog.text
