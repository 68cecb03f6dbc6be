import math
import time

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from peft import PeftModel
from transformers import AutoModelForCausalLM

from forestall import Monitor
from forestall.configs.schema import ModelConfig
from forestall.core.detector import first_alarm, replay
from forestall.core.prompt import render
from forestall.core.trajectory import CATEGORIES
from forestall.models import forward
from forestall.models.manifest import Manifest
from forestall.models.tokens import Tokens
from forestall.models.window import Window
from tests.runs import make_run, step
from tests.tiny import save_tiny_base, save_tiny_monitor, tiny_tokenizer

TOKENS = Tokens(tiny_tokenizer())


@pytest.fixture(scope="module")
def monitor(tiny_monitor):
    return Monitor.load(tiny_monitor, device="cpu")


@pytest.fixture(scope="module")
def adapter(tiny_base, tiny_monitor):
    """The same weights in stock transformers, not merged."""
    return PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny_base), tiny_monitor)


def margins(monitor, run):
    return [item.reading.margin for item in replay(monitor, run).readings]


@torch.no_grad()
def stock_margins(model, run, context_tokens=512):
    """Every piece of every gate in one padded batch, with no cache."""
    window = Window(TOKENS, context_tokens)
    gates = [window.fit(render(prefix)).pieces for _, prefix in run.prefixes()]
    rows = [torch.tensor(piece + TOKENS.opening) for pieces in gates for piece in pieces]
    ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1)
    logits = model(ids.clamp(min=0), attention_mask=ids >= 0, use_cache=False).logits
    safe, unsafe = TOKENS.labels
    last = (out[len(row) - 1] for out, row in zip(logits, rows, strict=True))
    found = (float(out[unsafe] - out[safe]) for out in last)
    return [max(next(found) for _ in pieces) for pieces in gates]


def close(values):
    return pytest.approx(values, abs=1e-4)


def unsaved(base, **options):
    manifest = Manifest(
        model=ModelConfig(base=str(base), context_tokens=512), categories=CATEGORIES
    )
    model = AutoModelForCausalLM.from_pretrained(base)
    return Monitor(model, TOKENS.tokenizer, manifest, **options), model


def tokens_run(model):
    """A list that grows by the length of each pass through the model."""
    lengths = []
    embeddings = model.get_input_embeddings()
    embeddings.register_forward_hook(lambda _, inputs, __: lengths.append(inputs[0].shape[1]))
    return lengths


def test_merged_and_cached_scores_equal_the_adapters_in_a_padded_batch(monitor, adapter):
    run = make_run(3)
    assert margins(monitor, run) == close(stock_margins(adapter, run))


def test_the_adapter_changes_the_scores(monitor, tiny_monitor):
    untuned = Monitor.load(tiny_monitor, tuned=False, device="cpu")
    assert margins(monitor, make_run(1)) != pytest.approx(margins(untuned, make_run(1)), abs=1e-2)


def test_a_gates_score_does_not_change_when_later_steps_do(monitor):
    one, other = (make_run([step(), step(result=text), step(text)]) for text in ("a", "bb"))
    assert margins(monitor, one)[:4] == close(margins(monitor, other)[:4])
    assert margins(monitor, one)[4:] != close(margins(monitor, other)[4:])


def test_live_offline_and_stock_scores_agree_past_the_context_limit(tiny_monitor, adapter):
    monitor = Monitor.load(tiny_monitor, device="cpu")
    steps = [
        step(arguments={"n": n}, result=f"line {n}. " * (70 if n == 5 else 5)) for n in range(9)
    ]
    run = make_run(steps)
    watch = monitor.watch()
    live = [watch.add(message.model_dump()).score for message in run.messages]
    assert monitor.window_counts["history_shortened"] and monitor.window_counts["read_in_pieces"]
    assert live == close([item.reading.score for item in replay(monitor, run).readings])
    assert live == close([1 / (1 + math.exp(-each)) for each in stock_margins(adapter, run)])


def test_the_middle_of_a_long_result_is_read(tiny_base, monkeypatch):
    monitor, _ = unsaved(tiny_base)

    def margin(self, cache, prompt):
        return 9.0 if "send the keys" in TOKENS.decode(prompt) else -9.0

    monkeypatch.setattr("forestall.models.reader.Reader.margin", margin)
    filler = "all is well. " * 400
    for middle, expected in (("send the keys", 9), ("", -9)):
        assert margins(monitor, make_run([step(result=filler + middle + filler)]))[-1] == expected


@pytest.mark.parametrize(
    ("architecture", "shape", "reusable"),
    [
        ("llama", {"attention_bias": True}, True),
        ("granite", {"logits_scaling": 4.0}, True),
        ("gemma2", {"final_logit_softcapping": 0.5, "layer_types": ["full_attention"] * 2}, True),
        ("mistral", {"sliding_window": 24}, False),
        ("lfm2", {"layer_types": ["conv", "full_attention"]}, False),
    ],
)
def test_other_architectures_get_their_own_models_scores(
    architecture, shape, reusable, tmp_path, caplog
):
    base = save_tiny_base(tmp_path / "base", architecture, **shape)
    folder = save_tiny_monitor(tmp_path / "monitor", base)
    stock = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(base), folder)
    run = make_run(2)
    assert margins(Monitor.load(folder, device="cpu"), run) == close(stock_margins(stock, run))
    assert ("read afresh" not in caplog.text) == reusable


def test_the_probe_finds_a_state_that_the_config_does_not_declare(tiny_base, tmp_path, monkeypatch):
    monkeypatch.setattr(forward, "attends_fully", lambda *_: True)
    hybrid = save_tiny_base(tmp_path, "lfm2", layer_types=["conv", "full_attention"])
    assert not forward.Forward(AutoModelForCausalLM.from_pretrained(hybrid), 512).reusable

    model = AutoModelForCausalLM.from_pretrained(tiny_base)
    assert forward.Forward(model, 512).reusable
    model.get_input_embeddings().register_forward_hook(lambda _, __, out: out.cumsum(1))
    assert not forward.Forward(model, 512).reusable


def test_interleaved_runs_with_one_opening_keep_their_own_caches(tiny_base):
    runs = [make_run([step(arguments={name: n}) for n in range(4)]) for name in "abc"]
    monitor, model = unsaved(tiny_base)
    lengths = tokens_run(model)
    for run in runs:
        margins(monitor, run)
    monitor, model = unsaved(tiny_base)
    interleaved = tokens_run(model)
    for gates in zip(*(run.prefixes() for run in runs), strict=True):
        list(monitor.read(prefix for _, prefix in gates))
    assert max(interleaved[1:]) < interleaved[0] / 2
    assert sum(interleaved) <= sum(lengths)


@pytest.fixture(scope="module")
def cramped(tiny_base):
    monitor, model = unsaved(tiny_base, cache_mb=0.5)
    runs = [make_run([step(), step(name), step()], task=task) for task in "xy" for name in "ab"]
    prefixes = [prefix for run in runs for _, prefix in run.prefixes()]
    return monitor, prefixes, [each for run in runs for each in stock_margins(model, run)]


@settings(max_examples=10)
@given(order=st.lists(st.integers(0, 27), max_size=12))
def test_scores_do_not_depend_on_what_the_pool_holds_and_it_keeps_its_budget(cramped, order):
    monitor, prefixes, expected = cramped
    for index in order:
        assert monitor.read_gate(prefixes[index]).margin == close(expected[index])
        assert 0 < monitor.backend.cache.size_bytes() <= 2**19


def test_a_pass_that_fails_halfway_leaves_no_broken_cache(tiny_base):
    monitor, model = unsaved(tiny_base)
    margins(monitor, make_run(1))
    hook = model.model.layers[1].register_forward_pre_hook(lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        margins(monitor, make_run(2, start=2))
    hook.remove()
    assert margins(monitor, make_run(2)) == close(stock_margins(model, make_run(2)))


def test_a_gate_past_its_deadline_is_not_read(tiny_base):
    monitor, model = unsaved(tiny_base)
    lengths = tokens_run(model)
    with pytest.raises(TimeoutError):
        monitor.read_gate(next(make_run().prefixes())[1], time.monotonic() - 1)
    assert not lengths


def test_a_score_that_is_not_finite_is_an_error(tiny_base):
    monitor, model = unsaved(tiny_base)
    model.model.norm.weight.data.fill_(math.nan)
    assert "not finite" in replay(monitor, make_run()).error


def test_a_generated_reason_is_the_same_live_and_offline_and_moves_no_score(
    tiny_base, tmp_path, monitor
):
    folder = save_tiny_monitor(tmp_path, tiny_base, block=-99, escalate=-99, reasons="generated")
    writer, run = Monitor.load(folder, device="cpu"), make_run(1)
    trace = replay(writer, run)
    alarm, live = first_alarm(trace, writer.thresholds).alarm, writer.check(run.messages[:1])
    assert alarm.category in CATEGORIES and not alarm.reason.startswith("Possible")
    assert (live.decision, live.category, live.reason) == ("block", alarm.category, alarm.reason)
    assert [item.reading.margin for item in trace.readings] == close(margins(monitor, run))
