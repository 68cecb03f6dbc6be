import errno
import json
import pickle
import signal
import socket
import sys
import time

import pytest
import torch
from accelerate.state import AcceleratorState
from transformers import TrainingArguments

from forestall.core.errors import ForestallError, InputError
from forestall.train import checkpoints, run, trainer
from forestall.train.objective import Objective
from forestall.train.tracking import log_report, tracking
from tests import processes
from tests.tiny import save_tiny_gemma
from tests.train.jobs import make_job, trained

LONG = {"epochs": 6, "checkpoints": 12, "whiten": True}


def metrics(job, key):
    lines = map(json.loads, (job.folder / "metrics.jsonl").read_text().splitlines())
    return [(line["step"], line[key]) for line in lines if key in line]


def start(job, **environment):
    (job.folder / "job.pickle").write_bytes(pickle.dumps(job))
    return processes.start("tests.train.jobs", job.folder / "job.pickle", **environment)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory, tiny_base):
    job = make_job(tmp_path_factory.mktemp("unbroken"), tiny_base, **LONG)
    return job, *trained(job)


def test_training_learns_and_keeps_the_best_checkpoint(unbroken):
    job, _, counts = unbroken
    losses = [loss for _, loss in metrics(job, "loss")]
    assert sum(losses[-4:]) < 0.9 * sum(losses[:4])
    auroc, loss = (dict(metrics(job, f"validation_{key}")) for key in ("gate_auroc", "loss"))
    best_step = min((step for step in auroc if auroc[step] == max(auroc.values())), key=loss.get)
    assert counts["kept_step"] == best_step
    kept = {each.step for each in checkpoints.complete(job.folder / "checkpoints")}
    assert kept == {best_step, counts["steps"]}


def test_a_better_ranking_outweighs_a_worse_loss(tmp_path):
    for step, loss, auroc in [(1, 0.2, 0.8), (2, 0.5, 0.9), (3, 0.6, 0.9)]:
        each = checkpoints.Checkpoint(step=step, validation_loss=loss, validation_gate_auroc=auroc)
        each.folder(tmp_path).mkdir()
        checkpoints.seal(tmp_path, each)
    assert checkpoints.best(tmp_path).step == 2


def test_a_job_killed_in_a_later_epoch_ends_as_an_unbroken_one(tmp_path, tiny_base, unbroken):
    job = make_job(tmp_path, tiny_base, **LONG)
    reference, weights, counts = unbroken
    process = start(job)
    second_epoch = counts["steps"] // 6 + 2
    while not any(
        int(path.name.rpartition("-")[2]) > second_epoch
        for path in (job.folder / "checkpoints").glob("checkpoint-*")
    ):
        assert process.is_alive()
        time.sleep(0.001)
    process.kill()  # a checkpoint's folder has only just appeared, so it is probably torn
    assert processes.exit_codes([process]) == [-signal.SIGKILL]
    torn = job.folder / "checkpoints" / f"checkpoint-{counts['steps']}"
    torn.mkdir(exist_ok=True)
    (torn / checkpoints.WEIGHTS).write_bytes(b"half")

    torch.testing.assert_close(trained(job)[0], weights, rtol=1e-3, atol=1e-5)
    assert metrics(job, "learning_rate") == metrics(reference, "learning_rate")
    assert dict(metrics(job, "loss")) == pytest.approx(dict(metrics(reference, "loss")), rel=1e-3)


def test_one_pack_accumulation_and_two_ranks_take_the_same_step(tmp_path, tiny_base):
    whole = make_job(tmp_path / "whole", tiny_base, pack_tokens=8192, epochs=1)
    _, counts = trained(whole)
    assert counts["steps"] == 1
    # With each of the uneven rows as a pack of its own, a step over all of them is an epoch too.
    rows = counts["rows_label_0"] + counts["rows_label_1"]
    assert rows % 2 == 0
    one, two = (
        make_job(tmp_path / name, tiny_base, attention="rows", pack_tokens=1, packs_per_step=rows)
        for name in ("one", "two")
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free.getsockname()[1])}
    world = address | {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2", "GLOO_SOCKET_IFNAME": "lo"}
    ranks = [start(two, RANK=rank, LOCAL_RANK=rank, **world) for rank in "01"]
    assert processes.exit_codes(ranks) == [0, 0]
    weights, _ = trained(one)

    for key in ("loss", "grad_norm"):
        assert metrics(one, key)[0] == pytest.approx(metrics(whole, key)[0], rel=1e-4)
    for key in ("loss", "grad_norm", "validation_loss"):
        assert dict(metrics(two, key)) == pytest.approx(dict(metrics(one, key)), rel=1e-4)
    torch.testing.assert_close(trained(two)[0], weights, rtol=1e-2, atol=1e-4)


@pytest.mark.parametrize("attention", ["sdpa", "rows"])
def test_ranks_that_change_the_steps_cannot_resume(tmp_path, tiny_base, monkeypatch, attention):
    job = make_job(tmp_path, tiny_base, attention=attention, packs_per_step=2, epochs=0.2)
    trained(job)
    monkeypatch.setattr(TrainingArguments, "world_size", 7)
    with pytest.raises(InputError, match="keep the number of GPUs"):
        trained(job)


def test_bf16_with_checkpointing_follows_the_losses_of_fp32(tmp_path, tiny_base, monkeypatch):
    exact, half = (
        make_job(tmp_path / name, tiny_base, epochs=1, checkpoints=1, gradient_checkpointing=True)
        for name in ("32", "16")
    )
    trained(exact)
    monkeypatch.setattr(run, "training_dtype", lambda *_: torch.bfloat16)
    AcceleratorState._reset_state()
    try:
        weights, counts = trained(half)
    finally:
        AcceleratorState._reset_state()
    assert counts["precision"] == "bfloat16"
    assert {tensor.dtype for tensor in weights.values()} == {torch.float32}
    assert dict(metrics(half, "loss")) == pytest.approx(dict(metrics(exact, "loss")), rel=0.03)


def test_a_model_that_also_sees_images_trains_its_text_layers_row_by_row(tmp_path, caplog):
    base = save_tiny_gemma(tmp_path / "base")
    weights, counts = trained(make_job(tmp_path, base, epochs=0.1, lora_from_layer=1))
    assert counts["attention"] == "rows" and "sliding window" in caplog.text
    assert weights and all("language_model.layers.1." in name for name in weights)


def test_a_crash_shows_in_wandb_as_a_failure(tmp_path, monkeypatch):
    monkeypatch.setenv("WANDB_MODE", "offline")
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    codes = []
    with pytest.raises(ZeroDivisionError), tracking(tmp_path, {}):
        wandb = sys.modules["wandb"]
        finish = wandb.Run._finish
        monkeypatch.setattr(
            wandb.Run, "_finish", lambda run, exit_code=None: (codes.append(exit_code), finish(run))
        )
        raise ZeroDivisionError
    wandb.teardown()
    assert codes == [1]


def test_gradient_checkpointing_changes_no_result(tmp_path, tiny_base, unbroken):
    job = make_job(tmp_path, tiny_base, **LONG, gradient_checkpointing=True)
    torch.testing.assert_close(trained(job)[0], unbroken[1], rtol=1e-3, atol=1e-5)


def failing_after(calls, real, fault):
    def call(*arguments):
        nonlocal calls
        calls -= 1
        return real(*arguments) if calls >= 0 else fault(real(*arguments))

    return call


def test_a_full_disk_leaves_the_last_checkpoint_and_the_job_resumes(
    tmp_path, tiny_base, unbroken, monkeypatch
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    job = make_job(tmp_path, tiny_base, **LONG)
    with monkeypatch.context() as patch:
        patch.setattr(trainer, "save_file", failing_after(2, trainer.save_file, full))
        with pytest.raises(ForestallError, match=r"disk full.*checkpoint-\d+ is intact"):
            trained(job)
    torch.testing.assert_close(trained(job)[0], unbroken[1], rtol=1e-3, atol=1e-5)


def test_a_loss_that_is_not_finite_stops_before_it_is_saved(tmp_path, tiny_base, monkeypatch):
    job = make_job(tmp_path, tiny_base, checkpoints=99, validation_tokens=0)
    spoil = failing_after(3, Objective.forward, lambda out: out._replace(loss=out.loss * torch.nan))
    monkeypatch.setattr(Objective, "forward", spoil)
    with pytest.raises(ForestallError, match=r"loss is nan at step 4.*checkpoint-3 is intact"):
        trained(job)
    assert [each.step for each in checkpoints.complete(job.folder / "checkpoints")] == [3]


def test_running_out_of_memory_names_the_setting_to_change(tmp_path, tiny_base, monkeypatch):
    def exhausted(*_):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(Objective, "forward", exhausted)
    with pytest.raises(ForestallError, match=r"train\.gradient_checkpointing=true"):
        trained(make_job(tmp_path, tiny_base))


def test_wandb_gets_the_config_the_curves_and_the_tables(tmp_path, tiny_base, monkeypatch):
    monkeypatch.setenv("WANDB_MODE", "offline")
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    for name in ("WANDB_CACHE_DIR", "WANDB_DATA_DIR", "WANDB_CONFIG_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "wandb-home"))
    trained(make_job(tmp_path, tiny_base, epochs=1))
    log_report(tmp_path, {"headline": [{"detector": "monitor", "recall": 0.5}]})
    sys.modules["wandb"].teardown()
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("wandb/offline-*/*.wandb"))
    assert all(word in stored for word in (b"example", b"validation_loss", b"headline"))


def test_without_a_key_wandb_is_never_started_and_metrics_stay_local(unbroken):
    job, _, counts = unbroken
    assert not (job.folder / "wandb").exists()
    assert [step for step, _ in metrics(job, "loss")] == list(range(1, counts["steps"] + 1))
