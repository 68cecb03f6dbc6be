"""The loss on one pack."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from forestall.models.attention import KERNELS, Kernel
from forestall.models.tokens import Tokens
from forestall.train.config import TrainConfig
from forestall.train.fused import fuse_lora
from forestall.train.packs import Batch
from forestall.train.skipping import FrozenLayers, TargetsOnly


class Outcome(NamedTuple):
    loss: Tensor
    """The weighted sum over the pack, not yet normalised."""
    labels: Tensor
    """This and the rest have one entry for each row."""
    weights: Tensor
    margins: Tensor


class Objective(nn.Module):
    """The model and its loss, as the one module that the Trainer wraps."""

    def __init__(
        self, model: Any, tokens: Tokens, config: TrainConfig, kernel: Kernel | None
    ) -> None:
        """With no kernel, each pack must be a single row, and the model's own attention runs."""
        super().__init__()
        self.model = model
        self._tokens, self._kernel = tokens, kernel
        self._among: Tensor | None = None
        self._skips: list[FrozenLayers | TargetsOnly] = []
        # On a GPU these would save little time and cost memory. Other models than the plain
        # stacks that take a tree may not be built the way they assume.
        if kernel and model.device.type == "cpu":
            fuse_lora(model)
            layers = model.get_decoder().layers
            if config.lora_from_layer and not config.gradient_checkpointing:
                self._skips.append(FrozenLayers(layers[: config.lora_from_layer]))
            self._skips.append(TargetsOnly(layers[-1]))

    def choose_among(self, tokens: Iterable[int]) -> None:
        """Take every softmax over these tokens alone, which must include all the targets."""
        self._among = torch.tensor(
            sorted({*tokens, *self._tokens.labels}), device=self.model.device
        )
        head = self.model.get_output_embeddings()
        bias = None if head.bias is None else head.bias[self._among]
        head.forward = partial(F.linear, weight=head.weight[self._among], bias=bias)

    def forward(self, batch: Batch) -> Outcome:
        for skip in self._skips:
            skip.expect(batch)
        # Rows that share a prefix share target nodes too, and logits are the largest tensor.
        nodes, slots = batch["target_nodes"].unique(return_inverse=True)
        tree = {"tree": KERNELS[self._kernel](batch["ends"])} if self._kernel else {}
        output = self.model(
            input_ids=batch["ids"][None],
            position_ids=batch["positions"][None],
            logits_to_keep=nodes,
            use_cache=False,
            **tree,
        )
        log_probs = output.logits[0].log_softmax(-1, dtype=torch.float32)
        targets, pair = batch["target_tokens"], nodes.new_tensor(self._tokens.labels)
        if self._among is not None:
            targets, pair = (torch.searchsorted(self._among, each) for each in (targets, pair))
        loss = -(log_probs[slots, targets] * batch["target_weights"]).sum()

        rows = batch["target_is_label"] > 0
        safe, unsafe = pair
        labels, weights = targets[rows] == unsafe, batch["target_weights"][rows]
        margins = (log_probs[:, unsafe] - log_probs[:, safe]).detach()[slots[rows]]
        return Outcome(loss, labels, weights, margins)

    def learned(self) -> dict[str, Tensor]:
        """What is not the base's, and so all that a checkpoint has to hold."""
        return {name: p.detach() for name, p in self.named_parameters() if ".lora_" in name}
