"""Next-token logits, by the cheapest route that a probe at load finds to be right."""

import inspect
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from transformers import PreTrainedModel

from forestall.guard.schedule import checkpoint
from forestall.models.attention import TreeAttention, attending_to_trees, tree_fault, without_cudnn
from forestall.models.base import attends_fully
from forestall.models.cache import PrefixCache
from forestall.models.tree import shared_length


class Forward:
    """Runs the model on the tokens that a cache lacks."""

    def __init__(self, model: PreTrainedModel, context_tokens: int) -> None:
        self._model, self._head = model, model.get_output_embeddings()
        self._lock = Lock()
        self.device, self._context_tokens = model.device, context_tokens
        self._last = torch.tensor([-1], device=model.device)
        # Newer transformers deprecate the old name, and older ones silently ignore the new.
        named = inspect.signature(model.base_model.forward).parameters
        self._keyword = "cache" if "cache" in named else "past_key_values"
        # Chunks bound the attention mask, and skip most of the half that it would hide.
        self._chunk = 4096 if model.device.type == "cuda" else 384
        with torch.inference_mode():
            probe = [7 * n % 97 + 100 for n in range(16)]
            stock = model(self._tensor(probe), use_cache=False).logits[0, -1].float()
            self.reusable = False
            """Whether a cropped cache gives what reading afresh does."""
            self._plain_head = True
            # Some families scale or cap their logits after the head.
            ours = self.logits(PrefixCache(), probe)
            self._plain_head = _agree(ours, stock, 1e-5 if self._exact else 1e-2)
            if attends_fully(model, context_tokens):
                self.reusable = True
                self.reusable = self._survives_a_crop(probe, stock)

    @cached_property
    def takes_trees(self) -> bool:
        """Whether a prefix tree gives what its rows do."""
        with self._lock, torch.inference_mode():
            return self.reusable and not tree_fault(self._model, "sdpa", self._context_tokens, 64)

    def logits(
        self, cache: PrefixCache, sequence: Sequence[int], among: Sequence[int] | None = None
    ) -> Tensor:
        """In fp32, after the last token. Naming a few tokens saves paying for the vocabulary."""
        return self.at_end(cache, sequence, among)[0][0]

    def margins(self, logits: Tensor, states: Tensor) -> list[float]:
        """From the two labels' logits and the states that gave them."""
        shift = getattr(self._model, "label_shift", None)
        adapted = 0 if shift is None else states.float() @ shift
        return (logits[:, 1] - logits[:, 0] + adapted).tolist()

    @torch.inference_mode()
    def at_end(
        self, cache: PrefixCache, sequence: Sequence[int], among: Sequence[int] | None
    ) -> tuple[Tensor, Tensor]:
        """The logits and the final state after the last token, each as one row."""
        if not self.reusable:
            with self._one_pass():
                inputs = self._tensor(sequence)
                return self._outputs(inputs, self._last, among, use_cache=False)
        ids = np.asarray(sequence, np.int32)
        cache.crop(min(shared_length(cache.ids, ids), len(ids) - 1))
        past = {"use_cache": True, self._keyword: cache.states}
        for start in range(len(cache.ids), len(ids), self._chunk):
            inputs = self._tensor(sequence[start : start + self._chunk])
            with self._one_pass():
                outputs = self._outputs(inputs, self._last, among, **past)
            cache.ids = ids[: start + self._chunk]
        return outputs

    @torch.inference_mode()
    def at_nodes(
        self,
        ids: Tensor,
        positions: Tensor,
        nodes: Tensor,
        tree: TreeAttention | None,
        among: Sequence[int] | None,
    ) -> tuple[Tensor, Tensor]:
        """The logits and the final states at some nodes of a tree, or of one plain row."""
        options = {"position_ids": positions[None], "use_cache": False}
        with self._one_pass():
            if tree is None:
                return self._outputs(ids[None], nodes, among, **options)
            with attending_to_trees(self._model):
                return self._outputs(ids[None], nodes, among, tree=tree, **options)

    def _one_pass(self) -> AbstractContextManager[Any]:
        """One pass runs at a time. Before each, a live check can give way or be stopped."""
        checkpoint()
        return self._lock

    def _outputs(
        self, inputs: Tensor, nodes: Tensor, among: Sequence[int] | None, **options: Any
    ) -> tuple[Tensor, Tensor]:
        rows = slice(None) if among is None else list(among)
        with without_cudnn():
            if not self._plain_head:
                states = []
                with self._head.register_forward_pre_hook(lambda _, got: states.append(got[0])):
                    logits = self._model(inputs, logits_to_keep=nodes, **options).logits
                return logits[0, :, rows].float(), states[0][0]
            state = self._model.base_model(inputs, **options).last_hidden_state[0, nodes]
        if among is None:
            return self._head(state).float(), state
        bias = None if self._head.bias is None else self._head.bias[rows].float()
        return F.linear(state.float(), self._head.weight[rows].float(), bias), state

    def _survives_a_crop(self, probe: list[int], stock: Tensor) -> bool:
        """A config does not always say that a model keeps a state which cropping leaves behind."""
        cache = PrefixCache()
        try:
            self.logits(cache, probe[:-2] + probe[:4])
            cropped = self.logits(cache.copy(len(cache.ids)), probe)
        except Exception:  # such a model may refuse our cache in any way it likes
            return False
        return _agree(cropped, stock, 1e-3 if self._exact else 1e-1)

    @property
    def _exact(self) -> bool:
        return self._model.dtype == torch.float32

    def _tensor(self, ids: Sequence[int]) -> Tensor:
        return torch.tensor([ids], dtype=torch.long, device=self._model.device)


def _agree(ours: Tensor, stock: Tensor, tolerance: float) -> bool:
    return bool((ours - stock).norm() <= tolerance * stock.norm())
