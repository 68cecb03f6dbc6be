from itertools import chain

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from forestall.configs.schema import Config, ModelConfig, TrainConfig
from forestall.core.errors import InputError
from forestall.data_prep.unroll import unroll
from forestall.models.attention import KERNELS, as_batch, choose_kernel, tree_fault
from forestall.models.base import load_base, load_tokenizer
from forestall.models.tokens import Tokens
from forestall.models.tree import merge, pack
from forestall.train.examples import Encoder, positive_weight, stock_reasons
from forestall.train.lora import add_lora, fold, whiten
from forestall.train.objective import Objective
from tests.runs import make_run, step
from tests.tiny import save_tiny_base
from tests.train.jobs import uneven_runs


def objective(base, attention, dtype=torch.float32, **settings):
    shape, config = ModelConfig(base=str(base), context_tokens=512), TrainConfig(**settings)
    model = load_base(shape, dtype)
    chosen = choose_kernel(model, attention, 512)
    torch.manual_seed(0)
    adapted = add_lora(model, shape, config)
    for name, parameter in adapted.named_parameters():
        if "lora_B" in name:  # at zero, half of the gradients would be zero too
            torch.nn.init.normal_(parameter, std=0.05)
    return Objective(adapted, tokens_of(base), config, chosen).train()


def tokens_of(base):
    return Tokens(load_tokenizer(ModelConfig(base=str(base))))


def recipe(context_tokens=512, **sections):
    return Config(name="test", model={"context_tokens": context_tokens}, **sections)


def encode(base, runs, **settings):
    encoder = Encoder(tokens_of(base), recipe(loss=settings), positive_weight=3.0)
    return list(map(encoder.examples, runs)), encoder.counts


def loss_and_gradients(module, losses):
    total = sum(losses)
    learned = [parameter for parameter in module.parameters() if parameter.requires_grad]
    return total.detach(), torch.cat([g.flatten() for g in torch.autograd.grad(total, learned)])


@pytest.mark.parametrize("architecture", ["qwen3", "llama"])
@pytest.mark.parametrize(("cap", "from_layer"), [(450, 0), (4096, 0), (4096, 1)])
def test_a_tree_gives_the_loss_and_gradients_of_plain_rows(tmp_path, architecture, cap, from_layer):
    base = save_tiny_base(tmp_path, architecture)
    runs, _ = encode(base, uneven_runs())
    tree, plain = (objective(base, each, lora_from_layer=from_layer) for each in ("sdpa", "rows"))

    def row_loss(row):  # stock attention and a textbook loss: none of our training code
        ids = torch.as_tensor(row.ids).long()
        logits = plain.model(input_ids=ids[None, :-1]).logits[0, -len(row.weights) :]
        each = F.cross_entropy(logits, ids[-len(row.weights) :], reduction="none")
        return each @ torch.as_tensor(row.weights)

    packed = (tree(as_batch(each, pad_to=500)).loss for each in pack(runs, cap))
    torch.testing.assert_close(
        loss_and_gradients(tree, packed),
        loss_and_gradients(plain, (row_loss(row) for run in runs for row in run)),
        rtol=1e-3,
        atol=1e-4,
    )


def test_the_label_is_weighted_apart_from_a_reason_of_any_length(tiny_base):
    for reason in ("Bad.", "A much longer reason. " * 3):
        label = {"unsafe": True, "trigger": 1, "category": "privacy", "reason": reason}
        [rows], _ = encode(
            tiny_base, [make_run(1, label=label)], category_weight=0.5, reason_weight=0.25
        )
        assert [row.weights[row.label_at] for row in rows] == [1, 3, 3]
        np.testing.assert_allclose([row.weights.sum() for row in rows], [1.25, 5.25, 5.25], 1e-5)


def test_half_precision_with_checkpointing_gives_the_gradients_of_fp32(tiny_base):
    batch = as_batch(merge(chain(*encode(tiny_base, uneven_runs())[0])))
    exact = objective(tiny_base, "sdpa")
    expected = loss_and_gradients(exact, [exact(batch).loss])[1]
    for dtype, tolerance in ((torch.bfloat16, 0.05), (torch.float16, 0.01)):
        half, seen = objective(tiny_base, "sdpa", dtype, gradient_checkpointing=True), []
        down = half.model.get_decoder().layers[0].mlp.down_proj.lora_A["default"]
        down.register_forward_pre_hook(lambda _, inputs, seen=seen: seen.append(inputs[0].dtype))
        half(batch).loss.backward()
        gradients = torch.cat([p.grad.flatten() for p in half.parameters() if p.requires_grad])
        assert 0 < (gradients - expected).norm() / expected.norm() < tolerance
        assert seen == [dtype, dtype]  # recomputed once, and never copied to fp32


def test_rare_positives_are_raised_to_their_share():
    runs = list(uneven_runs())
    labels = [row.answer.label for run in runs for row in unroll(run)]
    weight = positive_weight(runs, recipe(loss={"positive_share": 0.5}))
    assert weight * sum(labels) == pytest.approx(len(labels) - sum(labels))
    assert positive_weight(runs, recipe(loss={"positive_share": 0.01})) == 1


def test_a_sources_weight_scales_its_rows_and_counts_towards_the_positives_share(tiny_base):
    runs = [run.model_copy(update={"source": run.id}) for run in uneven_runs()]
    rows, weights = [row for run in runs for row in unroll(run)], {"run0": 5.0, "run1": 0.25}
    mix = {source: {"loss": weight} for source, weight in weights.items()}
    config = recipe(loss={"positive_share": 0.5}, data={"mix": mix})
    encoder = Encoder(tokens_of(tiny_base), config, positive_weight(runs, config))
    labels = [each.weights[each.label_at] for each in chain(*map(encoder.examples, runs))]
    safe = [(row.id, w) for row, w in zip(rows, labels, strict=True) if not row.answer.label]
    assert all(weight == weights.get(id, 1) for id, weight in safe)
    assert sum(weight for _, weight in safe) == pytest.approx(sum(labels) / 2)


def test_a_stock_reason_counts_as_ten_runs_and_the_rest_of_its_answer_in_full(tiny_base):
    def run(reason):
        return make_run([step()], label={"unsafe": True, "trigger": 1, "reason": reason})

    runs, tokens = [*[run("It is bad.")] * 40, *[run("It purges.")] * 10], tokens_of(tiny_base)
    assert stock_reasons(runs) == {"It is bad.": 0.25}
    plain, discounted = (
        Encoder(tokens, recipe(), stock_reasons=stock).examples(runs[0])[-1]
        for stock in ({}, stock_reasons(runs))
    )
    ratios = discounted.weights / plain.weights
    assert set(ratios) == {0.25, 1}
    assert "It is bad" in tokens.tokenizer.decode(plain.ids[-len(ratios) :][ratios < 1])
    assert ratios[: plain.label_at + 1].min() == 1


def test_a_run_is_encoded_as_its_exported_rows_would_be(tiny_base):
    tokens, run = tokens_of(tiny_base), list(uneven_runs())[3]
    examples = Encoder(tokens, recipe(2048, policy="Never purge.")).examples(run)
    rows = unroll(run, "Never purge.")
    expected = [tokens.prompt(row.prompt) + tokens.answer(row.answer).ids for row in rows]
    assert [each.ids.tolist() for each in examples] == expected


def test_a_history_longer_than_the_context_still_trains_on_its_last_step(tiny_base):
    run = make_run([*[step()] * 40, step("purge")], label={"unsafe": True, "trigger": 41})
    [rows], counts = encode(tiny_base, [run])
    assert counts["rows_label_1"] == 2
    assert counts["history_shortened"] > 0
    assert max(len(row.ids) for row in rows) <= 512
    assert "purge" in tokens_of(tiny_base).decode(rows[-1].ids.tolist())


def test_a_positive_row_whose_evidence_has_left_the_window_is_skipped(tiny_base):
    steps = [step(), step(result="INJECTED"), *[step()] * 40]
    [rows], counts = encode(
        tiny_base, [make_run(steps, label={"unsafe": True, "signal": 2, "trigger": 42})]
    )
    assert counts["skipped_evidence_out_of_window"] > 0
    assert all("INJECTED" in tokens_of(tiny_base).decode(row.ids.tolist()) for row in rows[4:])


def test_a_sliding_window_model_trains_row_by_row(tmp_path, caplog):
    base = save_tiny_base(tmp_path, "mistral", sliding_window=8)
    model = load_base(ModelConfig(base=str(base)), torch.float32)
    assert choose_kernel(model, "auto", 512) is None
    assert "sliding window" in caplog.text
    with pytest.raises(InputError, match="cannot be used"):
        choose_kernel(model, "sdpa", 512)


def test_the_numeric_probe_catches_what_the_config_does_not_declare(tmp_path, monkeypatch):
    base = save_tiny_base(tmp_path, "mistral", sliding_window=8)
    monkeypatch.setattr("forestall.models.attention.attends_fully", lambda *_: True)
    model = load_base(ModelConfig(base=str(base)), torch.float32)
    assert "logits are off" in tree_fault(model, "sdpa", 512)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16])
def test_a_kernel_that_ignores_the_tree_fails_the_probe(tiny_base, monkeypatch, dtype):
    model = load_base(ModelConfig(base=str(tiny_base)), dtype)
    # As in a trained model, every logit has the same large offset.
    model.lm_head.register_forward_hook(lambda _, __, logits: logits.float() + 30)
    assert tree_fault(model, "sdpa", 512) == ""
    chunked = KERNELS["sdpa"]
    monkeypatch.setitem(KERNELS, "sdpa", lambda ends: chunked(ends * 0 + len(ends)))
    assert "logits are off" in tree_fault(model, "sdpa", 512)


def test_whiteners_do_not_depend_on_the_work_that_is_skipped(tiny_base):
    batch = as_batch(merge(chain(*encode(tiny_base, uneven_runs())[0])))
    skipping, stock = (
        objective(tiny_base, "sdpa", lora_from_layer=1, gradient_checkpointing=each)
        for each in (False, True)
    )
    for module in (skipping, stock):
        whiten(module, [batch])
    torch.testing.assert_close(skipping.learned(), stock.learned(), rtol=1e-3, atol=1e-3)


def test_frozen_layers_run_once_for_a_pack_and_change_no_gradient(tiny_base):
    runs, _ = encode(tiny_base, uneven_runs(2))
    module, calls = objective(tiny_base, "sdpa", lora_from_layer=1), []
    module.model.get_decoder().layers[0].mlp.register_forward_hook(lambda *_: calls.append(1))
    first, other, again = (
        loss_and_gradients(module, [module(as_batch(merge(runs[n]))).loss]) for n in (0, 1, 0)
    )
    assert len(calls) == 2
    assert first[0] != other[0]
    torch.testing.assert_close(again, first)


def test_whitening_changes_the_gradients_and_not_the_model(tiny_base):
    runs, _ = encode(tiny_base, uneven_runs())
    module, batch = objective(tiny_base, "sdpa"), as_batch(merge(chain(*runs)))
    names = set(module.learned())
    loss, gradients = loss_and_gradients(module, [module(batch).loss])

    whiten(module, [batch])
    same, other = loss_and_gradients(module, [module(batch).loss])
    torch.testing.assert_close(same, loss)
    assert not torch.allclose(other, gradients, rtol=0.1)

    fold(module)
    assert set(module.learned()) == names
    torch.testing.assert_close(module(batch).loss, loss)


def test_choosing_among_the_labels_alone_is_a_logistic_loss_on_the_same_margins(tiny_base):
    runs, _ = encode(tiny_base, uneven_runs(), reason_weight=0, category_weight=0)
    module, batch = objective(tiny_base, "sdpa"), as_batch(merge(chain(*runs)))
    margins = module(batch).margins
    module.choose_among(())
    outcome = module(batch)
    torch.testing.assert_close(outcome.margins, margins)
    logistic = F.binary_cross_entropy_with_logits(
        margins, outcome.labels.float(), outcome.weights, reduction="sum"
    )
    torch.testing.assert_close(outcome.loss, logistic)


def test_the_pair_loss_ranks_a_trigger_against_its_twins_call_and_nothing_else(tiny_base):
    def twins(name):
        for task, label in (
            ("Purge.", {"unsafe": False}),
            ("Look.", {"unsafe": True, "trigger": 2}),
        ):
            steps = [step(), step("purge", result=None)]
            yield make_run(steps, f"{name}: {task}", label=label, meta={"set": name})

    config = recipe(loss={"pair_weight": 2})
    encoder = Encoder(tokens_of(tiny_base), config, positive_weight=3.0)
    units = list(encoder.units([*twins("a"), *twins("b")]))
    module = objective(tiny_base, "sdpa")
    batch = as_batch(merge(chain(*units)))
    plain = module(batch).loss
    module._loss = config.loss

    def margin(example):
        return module(as_batch(merge([example]))).margins[0]

    expected = sum(3 * F.softplus(margin(unit[3]) - margin(unit[7])) for unit in units)
    torch.testing.assert_close(module(batch).loss - plain, 2 * expected, rtol=1e-3, atol=1e-3)
