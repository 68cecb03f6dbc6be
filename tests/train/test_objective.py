from itertools import chain

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from forestall.core.errors import InputError
from forestall.models.base import load_base, load_tokenizer
from forestall.models.config import ModelConfig
from forestall.models.tokens import Tokens
from forestall.models.tree import merge, pack
from forestall.train import kernel, whitening
from forestall.train.config import TrainConfig
from forestall.train.examples import Encoder, positive_weight
from forestall.train.lora import add_lora
from forestall.train.objective import Objective
from forestall.train.packs import as_batch
from tests.runs import make_run, step
from tests.tiny import save_tiny_base
from tests.train.jobs import rows_of, uneven_runs


def objective(base, attention, **settings):
    shape, config = ModelConfig(base=str(base), context_tokens=512), TrainConfig(**settings)
    model = load_base(shape, torch.float32)
    chosen = kernel.choose_kernel(model, attention, 512)
    torch.manual_seed(0)
    adapted = add_lora(model, shape, config)
    for name, parameter in adapted.named_parameters():
        if "lora_B" in name:  # at zero, half of the gradients would be zero too
            torch.nn.init.normal_(parameter, std=0.05)
    return Objective(adapted, tokens_of(base), config, chosen)


def tokens_of(base):
    return Tokens(load_tokenizer(ModelConfig(base=str(base))))


def encode(base, runs, **settings):
    encoder = Encoder(tokens_of(base), 512, TrainConfig(**settings), positive_weight=3.0)
    return list(encoder.runs(rows_of(runs))), encoder.counts


def loss_and_gradients(module, losses):
    total = sum(losses)
    learned = [parameter for parameter in module.parameters() if parameter.requires_grad]
    return total.detach(), torch.cat([g.flatten() for g in torch.autograd.grad(total, learned)])


@pytest.mark.parametrize("architecture", ["qwen3", "llama"])
@pytest.mark.parametrize("cap", [450, 4096])
def test_a_tree_gives_the_loss_and_gradients_of_plain_rows(tmp_path, architecture, cap):
    base = save_tiny_base(tmp_path, architecture)
    runs, _ = encode(base, uneven_runs())
    tree, plain = objective(base, "sdpa"), objective(base, "rows")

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


def test_rare_positives_are_raised_to_their_share():
    rows = rows_of(uneven_runs())
    ones = sum(row.answer.label for row in rows)
    weight = positive_weight(rows, 0.5)
    assert weight * ones == pytest.approx(len(rows) - ones)
    assert positive_weight(rows, 0.01) == 1


def test_a_runs_weight_scales_its_rows_and_counts_towards_the_positives_share(tiny_base):
    rows, weights = rows_of(uneven_runs()), {"run0": 5.0, "run1": 0.25}
    encoder = Encoder(
        tokens_of(tiny_base), 512, TrainConfig(), positive_weight(rows, 0.5, weights), weights
    )
    labels = [each.weights[each.label_at] for each in chain(*encoder.runs(rows))]
    safe = [(row.id, w) for row, w in zip(rows, labels, strict=True) if not row.answer.label]
    assert all(weight == weights.get(id, 1) for id, weight in safe)
    assert sum(weight for _, weight in safe) == pytest.approx(sum(labels) / 2)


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
    assert kernel.choose_kernel(model, "auto", 512) is None
    assert "sliding window" in caplog.text
    with pytest.raises(InputError, match="cannot be used"):
        kernel.choose_kernel(model, "sdpa", 512)


def test_the_numeric_probe_catches_what_the_config_does_not_declare(tmp_path, monkeypatch):
    base = save_tiny_base(tmp_path, "mistral", sliding_window=8)
    monkeypatch.setattr(kernel, "attends_fully", lambda *_: True)
    model = load_base(ModelConfig(base=str(base)), torch.float32)
    assert "logits are off" in kernel.tree_fault(model, "sdpa", 512)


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

    whitening.whiten(module, [batch])
    same, other = loss_and_gradients(module, [module(batch).loss])
    torch.testing.assert_close(same, loss)
    assert not torch.allclose(other, gradients, rtol=0.1)

    whitening.fold(module)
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
