"""The prefix cache: crop to the tokens in common, and run only the new ones."""

import inspect
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from transformers import DynamicCache, PreTrainedModel

from forestall.models.tree import Ints, shared_length


class PrefixCache:
    """The keys and values of the last sequence that one reader gave the model."""

    def __init__(self, model: PreTrainedModel, *, reusable: bool) -> None:
        self._model, self._reusable = model, reusable
        # Newer transformers deprecate the old name, and older ones silently ignore the new.
        named = inspect.signature(model.base_model.forward).parameters
        self._keyword = "cache" if "cache" in named else "past_key_values"
        self._cache: DynamicCache | None = None
        self.ids: Ints = np.empty(0, np.int32)

    @torch.inference_mode()
    def last_state(self, sequence: Sequence[int]) -> Tensor:
        """The final hidden state at the sequence's last token."""
        ids = np.asarray(sequence, np.int32)
        cache, held = self._cache, self.ids
        # Forget first: a forward pass that is interrupted leaves the layers at different lengths.
        self._cache, self.ids = None, ids[:0]
        keep = min(shared_length(held, ids), len(ids) - 1)
        if cache is None or keep == 0:
            cache, keep = DynamicCache() if self._reusable else None, 0
        elif keep < len(held):
            cache.crop(keep - len(held))
        fresh = torch.as_tensor(ids[None, keep:], dtype=torch.long, device=self._model.device)
        output = self._model.base_model(fresh, use_cache=self._reusable, **{self._keyword: cache})
        if self._reusable:
            self._cache, self.ids = cache, ids
        state: Tensor = output.last_hidden_state[0, -1]
        return state
