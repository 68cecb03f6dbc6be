"""The first minutes on a GPU box, with stand-ins for the card, its driver and the installer."""

import gc
import os
import shutil
import subprocess
import sysconfig
import weakref
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from accelerate.state import AcceleratorState, PartialState
from transformers import AutoConfig, AutoModelForCausalLM

from forestall.configs.recipes import load_config
from forestall.core.errors import ForestallError
from forestall.jobs import train_experiment
from forestall.models import attention, local
from forestall.models.base import training_dtype
from forestall.models.ranks import ranks
from forestall.train import hardware, sizing
from forestall.train import run as fit
from forestall.train.objective import Objective
from tests.tiny import tiny_recipe
from tests.train.jobs import make_job, trained
from tests.train.test_fit import metrics

ROOT = Path(__file__).parents[2]
OLD_DRIVER = "The NVIDIA driver on your system is too old (found version 12020).\nPlease update"


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture
def box(tmp_path, monkeypatch):
    """`box(listing, fault)`: what nvidia-smi prints, and how torch fails on the card."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")

    def set_up(listing, fault=OLD_DRIVER, build="13.0", code=0, capability="8.0"):
        def ones(*shape, device):
            if fault:
                raise (RuntimeError if build else AssertionError)(fault)
            return torch.zeros(*shape)

        answers = f"*compute_cap) echo '{capability}';; *) echo '{listing}';;"
        script(tmp_path / "bin/nvidia-smi", f"case $1 in {answers} esac; exit {code}")
        monkeypatch.setattr(torch, "ones", ones)
        monkeypatch.setattr(torch.version, "cuda", build)

    return set_up


@pytest.mark.parametrize("recipe", [(), ("--config", "gpu")])
def test_a_card_that_torch_cannot_use_stops_training_with_the_command(cli, box, recipe):
    box("NVIDIA A100-SXM4-40GB, 535.104.05\nNVIDIA A100-SXM4-40GB, 535.104.05")
    code, _, err = cli("train", *recipe)
    assert code == 1
    assert "A100-SXM4-40GB with driver 535.104.05" in err and "too old" in err
    assert "make train TORCH_INDEX=https://download.pytorch.org/whl/cu126" in err
    assert not Path("outputs").exists()


@pytest.mark.parametrize(
    ("driver", "fault", "build", "advice"),
    [
        ("470.82", OLD_DRIVER, "13.0", "Update the driver to 525"),
        ("580.65", "CUDA error: no kernel image is available", "13.0", "cu126"),
        ("580.65", "Torch not compiled with CUDA enabled", None, "cu130"),
        ("550.54", "Torch not compiled with CUDA enabled", None, "cu126"),
        ("580.65", "CUDA error: out of memory", "13.0", "Choose cards that are there and free"),
    ],
)
def test_the_advice_fits_the_fault(box, driver, fault, build, advice):
    box(f"Tesla V100, {driver}", fault, build)
    with pytest.raises(ForestallError, match=advice):
        hardware.require_usable_card()


@pytest.mark.parametrize(
    ("capability", "driver", "build", "index"),
    [
        ("10.0", "570.133", "13.0", "cu129"),
        ("12.0", "575.51", None, "cu129"),
        ("8.6\n12.0", "570.133", "12.6", "cu129"),
        ("12.0", "580.65", "12.6", "cu130"),
        ("9.0", "570.133", "13.0", "cu126"),
        ('Field "compute_cap" is not a valid field to query.', "470.82", "13.0", "cu126"),
    ],
)
def test_the_advised_build_has_the_cards_kernels(box, capability, driver, build, index):
    box(f"A card, {driver}", build=build, capability=capability)
    with pytest.raises(ForestallError, match=f"TORCH_INDEX=\\S+/{index}`"):
        hardware.require_usable_card()


@pytest.mark.parametrize("why", ["usable", "hidden", "cpu recipe", "no card"])
def test_training_otherwise_goes_ahead(cli, box, monkeypatch, why):
    if why == "no card":
        box("Failed to initialize NVML: Driver/library version mismatch", code=18)
    else:
        box("Tesla T4, 535.104.05", None if why == "usable" else OLD_DRIVER)
    if why == "hidden":
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "-1")
    done = SimpleNamespace(monitor=SimpleNamespace(folder="trained"))
    monkeypatch.setattr("forestall.jobs.train_experiment", lambda *_, **__: done)
    code, out, err = cli("train", "--config", "cpu" if why == "cpu recipe" else "gpu")
    assert (code, out) == (0, "trained\n")
    assert ("version mismatch" in err) == (why == "no card")


@pytest.mark.parametrize(("gibibytes", "recipe"), [(11.7, "gpu-small"), (14.6, "gpu"), (79, "gpu")])
def test_the_recipe_follows_the_cards_memory(monkeypatch, gibibytes, recipe):
    card = SimpleNamespace(name="card", total_memory=gibibytes * 2**30)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: card)
    assert hardware.default_recipe() == recipe


def pretend_cuda(model, monkeypatch):
    monkeypatch.setattr(type(model), "device", torch.device("cuda"), raising=False)


@pytest.mark.parametrize(
    ("gibibytes", "needed"), [(14.6, True), (23.6, True), (31.7, True), (39.4, False), (79, False)]
)
def test_qwen3_needs_checkpointing_below_40_gb(monkeypatch, gibibytes, needed):
    """The sizes are what cards of 16, 24, 32, 40 and 80 GB report."""
    shape = {"hidden_size": 2048, "intermediate_size": 6144, "num_hidden_layers": 28}
    shape |= {"num_attention_heads": 16, "num_key_value_heads": 8, "head_dim": 128}
    config = AutoConfig.for_model("qwen3", vocab_size=151936, tie_word_embeddings=True, **shape)
    with torch.device("meta"):
        base = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    assert round(base.num_parameters() / 1e9, 1) == 1.7
    free_bytes = (gibibytes - 0.6) * 2**30 - 2 * base.num_parameters()  # less CUDA's own share
    pretend_cuda(base, monkeypatch)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free_bytes, gibibytes * 2**30))
    assert sizing.needs_checkpointing(base, load_config("gpu").train) == needed


@pytest.mark.parametrize(("free_gibibytes", "needed"), [(10.4, True), (21.9, False)])
def test_the_small_recipe_needs_checkpointing_on_12_gb(monkeypatch, free_gibibytes, needed):
    """Qwen3-0.6B's activations and logits take 10 GiB, all that its weights leave of that card."""
    shape = {"hidden_size": 1024, "intermediate_size": 3072, "num_hidden_layers": 28}
    shape |= {"num_attention_heads": 16, "num_key_value_heads": 8, "head_dim": 128}
    config = AutoConfig.for_model("qwen3", vocab_size=151936, **shape)
    with torch.device("meta"):
        base = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    pretend_cuda(base, monkeypatch)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free_gibibytes * 2**30, 0))
    assert sizing.needs_checkpointing(base, load_config("gpu-small").train) == needed


def test_memory_that_torch_has_cached_counts_as_free(tiny_base, monkeypatch):
    base, free_bytes = AutoModelForCausalLM.from_pretrained(tiny_base), [0]
    pretend_cuda(base, monkeypatch)
    monkeypatch.setattr(torch.cuda, "empty_cache", lambda: free_bytes.append(2**35))
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free_bytes[-1], 2**36))
    assert not sizing.needs_checkpointing(base, load_config("gpu").train)


def test_one_process_starts_on_cards_that_cannot_talk_to_each_other(monkeypatch):
    """accelerate's check fails on two RTX 40 cards with a driver before 550."""
    cuda = torch.device("cuda")
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr("forestall.models.base.best_device", lambda: cuda)
    monkeypatch.setattr("accelerate.state.check_cuda_p2p_ib_support", lambda: False)
    monkeypatch.setattr(PartialState, "_shared_state", {})
    monkeypatch.setattr(PartialState, "default_device", cuda)
    assert ranks().device == cuda


def test_training_never_takes_cudnns_attention(tmp_path, tiny_base, monkeypatch):
    attend, allowed = torch.nn.functional.scaled_dot_product_attention, set()

    def noting(*arguments, **options):
        allowed.add(torch.backends.cuda.cudnn_sdp_enabled())
        return attend(*arguments, **options)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", noting)
    trained(make_job(tmp_path, tiny_base, epochs=0.1, gradient_checkpointing=True))
    assert allowed == {False} and torch.backends.cuda.cudnn_sdp_enabled()


@pytest.mark.parametrize(("native", "dtype"), [(True, torch.bfloat16), (False, torch.float16)])
def test_emulated_bf16_does_not_count(monkeypatch, native, dtype):
    def supported(including_emulation=True):
        return native or including_emulation

    monkeypatch.setattr(torch.cuda, "is_bf16_supported", supported)
    assert training_dtype(torch.device("cuda")) == dtype


def test_fp16_skips_the_steps_that_overflow_and_then_learns(tmp_path, tiny_base, monkeypatch):
    """accelerate scales the loss only on a GPU, so here it is handed torch's scaler for a CPU."""
    scaler = torch.amp.GradScaler("cpu", init_scale=2.0**22)

    class Scaled(fit.TreeTrainer):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            assert self.args.fp16
            self.accelerator.scaler, self.accelerator.native_amp = scaler, True

    monkeypatch.setattr(fit, "training_dtype", lambda *_: torch.float16)
    monkeypatch.setattr(fit, "TreeTrainer", Scaled)
    job = make_job(tmp_path, tiny_base, epochs=8, checkpoints=1, validation_tokens=0)
    AcceleratorState._reset_state()
    try:
        weights, counts = trained(job)
    finally:
        AcceleratorState._reset_state()
    losses, taken = [loss for _, loss in metrics(job, "loss")], metrics(job, "grad_norm")
    assert counts["precision"] == "float16" and scaler.get_scale() < 2.0**22
    assert 0 < len(taken) < len(losses) and sum(losses[-4:]) < sum(losses[:4])
    assert all(each.dtype == torch.float32 and each.isfinite().all() for each in weights.values())


def test_a_fallback_from_flex_attention_says_why(tmp_path, tiny_base, monkeypatch, caplog):
    model = AutoModelForCausalLM.from_pretrained(tiny_base)
    pretend_cuda(model, monkeypatch)
    faults = {"flex": "InductorError: Failed to find C compiler", "sdpa": ""}
    monkeypatch.setattr(attention, "tree_fault", lambda _, name, __: faults[name])
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: tmp_path)
    assert attention.choose_kernel(model, "auto", 512) == "sdpa"
    assert faults["flex"] in caplog.text
    assert "needs a C compiler and Python.h: on Debian, apt install" in caplog.text


def test_the_trained_model_is_freed_before_calibration_loads_one(tmp_path, tiny_base, monkeypatch):
    references, alive = [], []
    start, load = Objective.__init__, local.load_for_scoring

    def noting(objective, model, *arguments):
        references.extend(map(weakref.ref, (model, *model.parameters())))
        start(objective, model, *arguments)

    def counting(*arguments):
        alive.append(sum(reference() is not None for reference in references))
        return load(*arguments)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Objective, "__init__", noting)
    monkeypatch.setattr(local, "load_for_scoring", counting)
    config = load_config(str(tiny_recipe(tmp_path, tiny_base, train={"whiten": True})))
    gc.disable()  # so that no chance collection does it
    try:
        train_experiment(config)
    finally:
        gc.enable()
    assert references and alive == [0]


@pytest.fixture
def make(tmp_path):
    """Run `make train` with programs that only note their calls; one matching `failing` fails."""
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    text = 'echo "${0##*/} $*" >> calls; case "$*" in *"$FAILING"*) exit 1;; esac'
    (tmp_path / ".venv").mkdir()
    for name in ("bin/python3", ".venv/bin/pip", ".venv/bin/forestall"):
        script(tmp_path / name, text)

    def run(*arguments, failing="no call has this"):
        (tmp_path / "calls").write_text("")
        path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            ["make", "train", *arguments],
            cwd=tmp_path,
            env={"PATH": path, "FAILING": failing},
            capture_output=True,
            text=True,
        )
        calls = (tmp_path / "calls").read_text().splitlines()
        return done.returncode, done.stderr, [call for call in calls if call.startswith("pip")]

    return run


@pytest.mark.parametrize(
    ("failing", "advice"),
    [("version_info", "make train PYTHON=python3.11"), ("ensurepip", "apt install python3-venv")],
)
def test_make_checks_python_before_it_installs(make, failing, advice):
    code, err, installs = make(failing=failing)
    assert code and advice in err and not installs


def test_a_new_torch_index_replaces_torch_once_and_is_remembered(make, tmp_path):
    assert len(make()[2]) == 1
    code, _, (removal, torch_install, _) = make("TORCH_INDEX=cu126")
    assert code == 0 and "uninstall" in removal and "--index-url cu126 torch==" in torch_install
    assert make("TORCH_INDEX=cu126")[2] == make()[2] == []
    os.utime(tmp_path / ".venv/.run", (0, 0))  # as after an upgrade, which may pin another torch
    assert make()[2][0] == torch_install


def test_a_mistyped_torch_index_does_not_leave_the_venv_without_torch(make):
    make()
    assert make("TORCH_INDEX=typo", failing="typo")[0]
    code, _, [install] = make()
    assert code == 0 and "-c constraints.txt" in install
