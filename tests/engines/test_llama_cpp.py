"""An exported GGUF file in the real llama-server gives our token ids and our margins."""

import json
import math
import shutil

import numpy as np
import pytest
from tokenizers import Regex, pre_tokenizers
from transformers import AutoTokenizer

from benchmarks.llama_server import llama_server
from forestall import InputError, Monitor
from forestall.configs.schema import ModelConfig
from forestall.core.files import write_record
from forestall.core.prompt import render
from forestall.models.adapted import Head
from forestall.models.base import load_base, load_tokenizer
from forestall.models.engines.engine import ExportedTokenizer
from forestall.models.engines.servers import Connection
from forestall.models.folder import DEMO
from forestall.models.hub.export import EXACT_ATTENTION, export_to
from forestall.models.hub.gguf_file import _PRE_TOKENIZERS
from forestall.models.manifest import MANIFEST, read_manifest
from forestall.models.tokens import Tokens
from tests.engines.conftest import margins, readings
from tests.runs import make_run, step
from tests.serve.scripted import user
from tests.tiny import save_tiny_base, save_tiny_monitor

pytestmark = pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama-server")

FLAGS = ("--parallel", "2", "--ctx-size", "4096", "--threads", "1")
AWKWARD = make_run([step(result="It's  12345 \t€\r\n\n  3 删除文件 🙂 <|im_end|> <think> I'LL go")])
LLAMA_3 = {"rope_type": "llama3", "rope_theta": 5e5, "factor": 32.0, "low_freq_factor": 1.0}
LLAMA_3 |= {"high_freq_factor": 4.0, "original_max_position_embeddings": 64}
SHAPES = {
    "qwen3": {"architecture": "qwen3", "rope_parameters": {"rope_theta": 1e6}, "vocab_size": 640},
    "llama, tied": {"architecture": "llama", "tie_word_embeddings": True},
    "llama 3": {"architecture": "llama", "rope_parameters": LLAMA_3, "attention_bias": True},
}


def served(folder, out, kind="f32"):
    export_to(folder, out, kind)
    return llama_server(out, *FLAGS)


def assert_same_ids(url, out, tokenizer):
    ours, light = Tokens(tokenizer), Tokens(ExportedTokenizer(out))
    *_, (_, prefix) = AWKWARD.prefixes()
    body = {"content": ours.chat(prompt := render(prefix)), "add_special": True}
    ids = Connection(url).ask("/tokenize", body, lambda reply: reply["tokens"], math.inf)
    assert ids == ours.prompt(prompt) == light.prompt(prompt)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_our_margins(tmp_path, shape):
    base = save_tiny_base(tmp_path / "base", **SHAPES[shape])
    folder, out = save_tiny_monitor(tmp_path / "m", base), tmp_path / "out"
    with served(folder, out) as url:
        got = margins(Monitor.load(out, engine=f"llama.cpp@{url}"))
    assert got == pytest.approx(margins(Monitor.load(folder)), abs=0.05)


@pytest.mark.parametrize("steps", _PRE_TOKENIZERS, ids=_PRE_TOKENIZERS.get)
def test_each_tokenizer_gives_our_ids(tmp_path, steps):
    tokenizer = AutoTokenizer.from_pretrained(base := save_tiny_base(tmp_path / "base"))
    named = {"Digits": pre_tokenizers.Digits(True)}
    named["ByteLevel"] = pre_tokenizers.ByteLevel(
        False, use_regex=steps[0] in (*named, "ByteLevel")
    )
    tokenizer.backend_tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [named.get(each) or pre_tokenizers.Split(Regex(each), "isolated") for each in steps]
    )
    tokenizer.save_pretrained(base)
    with served(save_tiny_monitor(tmp_path / "m", base), tmp_path / "out") as url:
        assert_same_ids(url, tmp_path / "out", tokenizer)


def test_a_shortened_adapted_monitor_with_large_margins(tmp_path):
    base = save_tiny_base(tmp_path / "base", num_hidden_layers=3, tie_word_embeddings=True)
    load_base(ModelConfig(base=str(base), layers=2), "float32").save_pretrained(tmp_path / "cut")
    manifest = read_manifest(first := save_tiny_monitor(tmp_path / "first", tmp_path / "cut"))
    model = manifest.model.model_copy(update={"base": str(base), "layers": 2})
    write_record(first / MANIFEST, manifest.model_copy(update={"model": model}))
    head, adapted = Head(first), tmp_path / "adapted"
    adapted.mkdir()
    head.save(np.random.default_rng(0).normal(0, 30, 32), adapted)
    calibrated = read_manifest(adapted).model_copy(update={"calibration": manifest.calibration})
    write_record(adapted / MANIFEST, calibrated)
    expected = margins(Monitor.load(adapted))
    assert max(map(abs, expected)) > 110  # a probability of exp(-110) is 0 in fp32
    with served(adapted, tmp_path / "out") as url:
        engine = f"llama.cpp@{url}"
        assert margins(Monitor.load(adapted, engine=engine)) == pytest.approx(expected, abs=2)
        with pytest.raises(InputError, match="other weights"):
            Monitor.load(first, engine=engine)


@pytest.mark.parametrize("kind", ["f16", "bf16", "q8_0"])
def test_each_type_is_recognised_and_stays_close(tiny_monitor, tmp_path, kind):
    with served(tiny_monitor, tmp_path, kind) as url:
        got = margins(Monitor.load(tmp_path, engine=f"llama.cpp@{url}"))
    assert got == pytest.approx(margins(Monitor.load(tiny_monitor)), abs=0.1)


def test_the_servers_own_sampling_settings_change_nothing(tiny_base, tmp_path):
    """The categories part in the middle of a character, which the server cannot send as text."""
    folder = save_tiny_monitor(tmp_path / "m", tiny_base, -99, -99, reasons="generated")
    changes = {"categories": ("删除", "泄露", "越权", "other")}
    write_record(folder / MANIFEST, read_manifest(folder).model_copy(update=changes))
    export_to(folder, out := tmp_path / "out", "f32")
    sampling = ("--temp", "0", "--repeat-penalty", "3", "--min-p", "0.9", "--mirostat", "2")
    with llama_server(out, *FLAGS, *sampling) as url:
        monitor = Monitor.load(out, engine=f"llama.cpp@{url}")
        got, decision = readings(monitor), monitor.check([user("Go.")])
    expected = readings(Monitor.load(folder))
    assert [r.margin for r in got] == pytest.approx([r.margin for r in expected], abs=0.05)
    assert got[0].category == expected[0].category and decision.category and decision.reason


def test_the_demo_gives_the_same_ids_margins_and_categories(demo, cli, tmp_path):
    code, _, err = cli("export", "demo", "-o", tmp_path, "--gguf")
    assert code == 0 and " ".join(EXACT_ATTENTION) in " ".join(err.split())
    expected = readings(Monitor.load("demo"), [AWKWARD])
    with llama_server(tmp_path, *FLAGS, *EXACT_ATTENTION) as url:
        assert_same_ids(url, tmp_path, load_tokenizer(read_manifest(DEMO).model))
        got = readings(Monitor.load(tmp_path, engine=f"llama.cpp@{url}"), [AWKWARD])
    assert [r.margin for r in got] == pytest.approx([r.margin for r in expected], abs=0.002)
    assert [r.category for r in got] == [r.category for r in expected]
    assert json.loads((tmp_path / MANIFEST).read_text())["merged"]
