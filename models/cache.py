"""The prefix cache: find the stored prompt with most tokens in common, and run only the rest."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import Any, cast

import numpy as np
import torch
from torch import Tensor
from transformers.cache_utils import Cache, DynamicLayer

from forestall.models.tree import Ints, shared_length

_MOST_ENTRIES = 256  # a lookup compares the prompt with every one


class _Layer(DynamicLayer):
    """Keys and values with room to grow.

    The stock layer copies all of them at every pass, which at 2,000 tokens is a tenth of the time
    that a reason takes.
    """

    stores: tuple[Tensor, ...] = ()

    def update(
        self, key_states: Tensor, value_states: Tensor, *_: Any, **__: Any
    ) -> tuple[Tensor, Tensor]:
        fresh = (key_states, value_states)
        held = self.get_seq_length()
        end = held + key_states.shape[2]
        if not self.stores or end > self.stores[0].shape[2]:
            size = (end + end // 8) // 128 * 128 + 128
            grown = tuple(new.new_empty(*new.shape[:2], size, new.shape[3]) for new in fresh)
            for store, old in zip(grown, self.stores, strict=False):
                store[:, :, :held] = old[:, :, :held]
            self.stores, self.is_initialized = grown, True
        for store, new in zip(self.stores, fresh, strict=True):
            store[:, :, held:end] = new
        keys, values = self.keys, self.values = [store[:, :, :end] for store in self.stores]
        return keys, values


class PrefixCache:
    """The keys and values of one sequence."""

    def __init__(self) -> None:
        self.states = Cache(layer_class_to_replicate=_Layer)
        self.ids: Ints = np.empty(0, np.int32)
        self.settled = 0
        """How many of `ids` the run's next prompt will start with. The rest close this one."""

    def crop(self, length: int) -> None:
        if length < len(self.ids):
            self.states.crop(length - len(self.ids))
            self.ids = self.ids[:length]

    def copy(self, length: int) -> "PrefixCache":
        other = PrefixCache()
        for index, layer in enumerate(self._layers() if length else ()):
            keys, values = (store[:, :, :length] for store in layer.stores)
            other.states.update(keys, values, index)
        other.ids = self.ids[:length]
        return other

    def size_bytes(self) -> int:
        return sum(store.nbytes for layer in self._layers() for store in layer.stores)

    def _layers(self) -> list[_Layer]:
        return cast(list[_Layer], self.states.layers)


class CachePool:
    """The caches of recent runs, within a memory budget. The least recently used go first."""

    def __init__(self, budget_mb: float, closing: int) -> None:
        """`closing` is how many of a prompt's last tokens may be gone from the next one."""
        self._budget, self._closing = budget_mb * 2**20, closing
        self._sizes: dict[PrefixCache, int] = {}
        self._lock = Lock()

    def size_bytes(self) -> int:
        return sum(list(self._sizes.values()))

    @contextmanager
    def lease(self, prompt: Sequence[int]) -> Iterator[PrefixCache]:
        """The best cache for a prompt, which is out of the pool until the block ends.

        A prompt that continues a stored one takes over its cache. Any other gets a copy of the
        part in common, so runs that share only an opening leave each other's caches alone.
        """
        ids = np.asarray(prompt, np.int32)
        with torch.inference_mode():
            with self._lock:
                cache = self._take(ids)
            # After another error it is not put back: its layers may be of different lengths.
            try:
                yield cache
            except TimeoutError:  # raised between passes, and a retry can go on from here
                self._put_back(cache, len(ids))
                raise
            self._put_back(cache, len(ids))

    def _put_back(self, cache: PrefixCache, prompt_length: int) -> None:
        cache.settled = max(1, min(prompt_length - self._closing, len(cache.ids)))
        with self._lock:
            if len(cache.ids):
                self._sizes[cache] = cache.size_bytes()
            # The newest stays whatever its size, since the next gate would only build it again.
            while len(self._sizes) > 1 and (
                self.size_bytes() > self._budget or len(self._sizes) > _MOST_ENTRIES
            ):
                del self._sizes[next(iter(self._sizes))]

    def _take(self, ids: Ints) -> PrefixCache:
        shared = {cache: shared_length(cache.ids, ids) for cache in self._sizes}
        if not shared:
            return PrefixCache()
        best = max(shared, key=lambda cache: (shared[cache], -cache.settled))
        if shared[best] < best.settled:
            return best.copy(shared[best])
        del self._sizes[best]
        return best
