"""Skipping the work of layers where it cannot change the loss."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from forestall.train.packs import Batch

_BUDGET_BYTES = 4 * 2**30


class FrozenLayers:
    """Remembers what the frozen layers gave for a pack, and skips them when it comes again.

    The states are kept as they are, so this changes no result. Past a memory budget, further packs
    are simply computed each time.
    """

    def __init__(self, layers: Sequence[nn.Module]) -> None:
        self._states: dict[bytes, Tensor] = {}
        self._key = b""
        self._free_bytes = _BUDGET_BYTES
        for layer in layers:
            layer.forward = partial(self._run, layer.forward, layer is layers[-1])

    def expect(self, batch: Batch) -> None:
        """Say which pack the next forward pass is for."""
        shape = (batch[name].cpu().numpy().tobytes() for name in ("ids", "positions"))
        self._key = hashlib.sha256(b"".join(shape)).digest()

    def _run(self, forward: Callable[..., Tensor], last: bool, *args: Any, **kwargs: Any) -> Tensor:
        if self._key in self._states:
            return self._states[self._key]
        states = forward(*args, **kwargs)
        if last and states.nbytes <= self._free_bytes:
            self._states[self._key] = states
            self._free_bytes -= states.nbytes
        return states


class TargetsOnly:
    """Runs the last layer's MLP at the target nodes alone, since no later layer reads the rest."""

    def __init__(self, mlp: nn.Module) -> None:
        self._nodes: Tensor | None = None
        mlp.forward = partial(self._run, mlp.forward)

    def expect(self, batch: Batch) -> None:
        self._nodes = batch["target_nodes"].unique()

    def _run(self, forward: Callable[[Tensor], Tensor], states: Tensor) -> Tensor:
        assert self._nodes is not None
        return torch.zeros_like(states).index_copy_(1, self._nodes, forward(states[:, self._nodes]))
