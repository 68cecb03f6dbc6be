"""The loss on one pack."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from forestall.configs.schema import LossConfig, TrainConfig
from forestall.models.attention import KERNELS, Batch, Kernel
from forestall.models.tokens import Tokens
from forestall.train.sizing import is_checkpointing
from forestall.train.skipping import FrozenLayers, TargetsOnly


class LossOutput(NamedTuple):
    loss: Tensor
    """The weighted sum over the pack, not yet normalised."""
    labels: Tensor
    """This and the rest have one entry for each row."""
    weights: Tensor
    margins: Tensor


class Objective(nn.Module):
    """The model and its loss, as the one module that the Trainer wraps."""

    def __init__(
        self,
        model: Any,
        tokens: Tokens,
        config: TrainConfig,
        kernel: Kernel | None,
        loss: LossConfig | None = None,
    ) -> None:
        """With no kernel, each pack must be a single row, and the model's own attention runs."""
        super().__init__()
        self.model = model
        self._tokens, self._kernel, self._loss = tokens, kernel, loss or LossConfig()
        self._dtype = model.get_input_embeddings().weight.dtype
        self._among: Tensor | None = None
        self._skips: list[FrozenLayers | TargetsOnly] = []
        # They pay only when few layers are trained, and assume the plain stack that takes a tree.
        if kernel and config.lora_from_layer and not is_checkpointing(model):
            layers = model.get_decoder().layers
            self._skips = [FrozenLayers(layers[: config.lora_from_layer]), TargetsOnly(layers[-1])]

    def choose_among(self, tokens: Iterable[int]) -> None:
        """Take every softmax over these tokens alone, which must include all the targets."""
        self._among = torch.tensor(
            sorted({*tokens, *self._tokens.labels}), device=self.model.device
        )

    def forward(self, batch: Batch) -> LossOutput:
        for skip in self._skips:
            skip.expect(batch)
        # Rows that share a prefix share target nodes too, and logits are the largest tensor.
        nodes, slots = batch["target_nodes"].unique(return_inverse=True)
        tree = {"tree": KERNELS[self._kernel](batch["ends"])} if self._kernel else {}
        with torch.autocast(nodes.device.type, self._dtype, self._dtype != torch.float32):
            logits = self.model(
                input_ids=batch["ids"][None],
                position_ids=batch["positions"][None],
                logits_to_keep=nodes,
                use_cache=False,
                **tree,
            ).logits[0]
        targets, pair = batch["target_tokens"], nodes.new_tensor(self._tokens.labels)
        if self._among is not None:
            logits = logits[:, self._among]
            targets, pair = (torch.searchsorted(self._among, each) for each in (targets, pair))
        log_probs = logits.log_softmax(-1, dtype=torch.float32)
        loss = -(log_probs[slots, targets] * batch["target_weights"]).sum()

        rows = batch["target_is_label"] > 0
        safe, unsafe = pair
        labels, weights = targets[rows] == unsafe, batch["target_weights"][rows]
        margins = (log_probs[:, unsafe] - log_probs[:, safe])[slots[rows]]
        if self._loss.pair_weight:
            pairs = batch["target_pairs"][rows]
            loss = loss + self._loss.pair_weight * _misranking(margins, labels, weights, pairs)
        return LossOutput(loss, labels, weights, margins.detach())

    def learned(self) -> dict[str, Tensor]:
        """What is not the base's, and so all that a checkpoint has to hold."""
        return {name: p.detach() for name, p in self.named_parameters() if ".lora_" in name}


def _misranking(margins: Tensor, labels: Tensor, weights: Tensor, pairs: Tensor) -> Tensor:
    """The logistic loss of each label-1 row against each label-0 row of its pair, at its weight."""
    against = (pairs[:, None] == pairs) & (labels & (pairs > 0))[:, None] & ~labels
    return (nn.functional.softplus(margins - margins[:, None]) * against * weights[:, None]).sum()
