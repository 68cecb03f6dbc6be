"""A merged model is the adapter's equal, whatever form its base was stored in."""

import json

import pytest
import torch
from transformers import AutoModelForCausalLM

from forestall import InputError
from forestall.models.hub.export import export, serving_command
from forestall.models.manifest import read_manifest
from tests.publish.user import margins
from tests.runs import make_run
from tests.tiny import save_tiny_base, save_tiny_monitor


def test_a_tied_bf16_base_with_sampling_defaults_and_its_own_code(tmp_path):
    own_code = {"AutoModelForCausalLM": "own.Model"}
    base = save_tiny_base(tmp_path / "base", "llama", tie_word_embeddings=True, auto_map=own_code)
    model = AutoModelForCausalLM.from_pretrained(
        base, dtype=torch.bfloat16, trust_remote_code=False
    )
    model.generation_config.update(do_sample=True, temperature=0.6)
    model.save_pretrained(base)
    adapter = save_tiny_monitor(tmp_path / "adapter", base)

    merged, again = tmp_path / "merged", tmp_path / "again"
    for source, target, flag in [(adapter, merged, True), (merged, again, False)]:
        target.mkdir()
        assert export(source, target, merged=flag).merged
        assert margins(target, make_run()) == pytest.approx(margins(adapter, make_run()), abs=1e-6)
    assert "auto_map" in json.loads((base / "config.json").read_bytes())
    assert "auto_map" not in json.loads((merged / "config.json").read_bytes())
    generation = json.loads((merged / "generation_config.json").read_bytes())
    assert not generation.get("do_sample") and "temperature" not in generation


def test_older_transformers_finds_the_rope_settings(cli, tmp_path):
    rope = {"rope_type": "linear", "rope_theta": 123456.0, "factor": 2.0}
    base = save_tiny_base(tmp_path / "base", "llama", rope_parameters=rope)
    adapter, out = save_tiny_monitor(tmp_path / "adapter", base), tmp_path / "out"
    assert cli("export", adapter, "-o", out)[0] == 0
    config = json.loads((out / "config.json").read_bytes())
    assert config["rope_theta"] == 123456 and config["rope_parameters"] == rope
    assert config["rope_scaling"].items() >= {("rope_type", "linear"), ("factor", 2)}
    assert margins(out, make_run()) == pytest.approx(margins(adapter, make_run()), abs=1e-6)
    assert "positions" in cli("export", adapter, "-o", tmp_path / "gguf", "--gguf")[2]


def test_what_gguf_cannot_hold_is_refused_and_leaves_nothing(cli, tiny_monitor, tmp_path):
    other = save_tiny_monitor(tmp_path / "m", save_tiny_base(tmp_path / "base", "mistral"))
    for monitor, flag, fault in [
        (other, "--gguf", "this one is mistral"),
        (tiny_monitor, "--quantize=q2_k", "takes f32, f16, bf16, q8_0"),
    ]:
        code, _, err = cli("export", monitor, "-o", tmp_path / "out", flag)
        assert code == 2 and fault in err and not (tmp_path / "out").exists()


def test_a_gguf_export_needs_its_engine_and_is_not_replaced_by_another(cli, tiny_monitor, tmp_path):
    code, _, err = cli("export", tiny_monitor, "-o", tmp_path, "--quantize", "Q8_0")
    assert code == 0 and "llama-server -m" in err and "--engine llama.cpp@" in err
    with pytest.raises(InputError, match="--engine"):
        margins(tmp_path, make_run())
    assert cli("export", tiny_monitor, "-o", tmp_path, "--gguf")[0] == 2
    assert [file.name for file in tmp_path.glob("*.gguf")] == ["monitor-q8_0.gguf"]


@pytest.mark.parametrize(
    ("precision", "dtype"),
    [("float32", "float32"), ("float16", "float16"), (None, "float32"), ("vllm", "float32")],
)
def test_vllm_is_started_in_the_precision_of_the_thresholds(tiny_monitor, precision, dtype):
    manifest = read_manifest(tiny_monitor)
    calibration = manifest.calibration.model_copy(update={"precision": precision})
    command, _ = serving_command(
        manifest.model_copy(update={"calibration": calibration}), "m", None
    )
    assert f"vllm serve m --dtype {dtype} " in command
    assert ("set on an engine" in command) == (precision == "vllm")
