"""Attention over a prefix tree, which skips the blocks that no token looks at.

It is registered with transformers, so the model's own code runs unchanged: pass `tree=` to its
forward. Both kernels take a forest in depth-first order, where `k` is `q` or an ancestor of `q`
exactly when `k <= q < ends[k]`.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, Protocol

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.attention.flex_attention import create_block_mask, flex_attention
from transformers import AttentionInterface

TREE_ATTENTION = "forestall_tree"
Kernel = Literal["flex", "sdpa"]


class TreeAttention(Protocol):
    def __call__(self, query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
        """All tensors are (1, heads, nodes, head size)."""
        ...


class Chunked:
    """Any device. Each chunk of queries reads only itself and the path that leads to it."""

    def __init__(self, ends: Tensor) -> None:
        self._chunk = 1024 if ends.is_cuda else 192
        self._plans: list[tuple[Tensor, Tensor]] = []
        self._masks: list[Tensor] = []
        nodes = torch.arange(len(ends), device=ends.device)
        for start in range(0, len(ends), self._chunk):
            queries = nodes[start : start + self._chunk, None]
            keys = torch.nonzero(ends[: start + self._chunk] > start)[:, 0]
            self._plans.append((keys, (keys <= queries) & (queries < ends[keys])))

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
        _, heads, _, width = query.shape
        sharing = heads // key.shape[1]
        if not self._masks:  # made once, for every layer
            for _, seen in self._plans:
                mask = torch.zeros_like(seen, dtype=value.dtype).masked_fill_(~seen, -torch.inf)
                self._masks.append(mask.repeat(sharing, 1))
        outputs = []
        chunks = query.split(self._chunk, dim=2)
        for chunk, (keys, _), mask in zip(chunks, self._plans, self._masks, strict=True):
            # Heads that share keys are stacked as more queries, so that keys are never repeated.
            output = F.scaled_dot_product_attention(
                chunk.reshape(1, key.shape[1], -1, width),
                key.index_select(2, keys),
                value.index_select(2, keys),
                attn_mask=mask,
                scale=scale,
            )
            outputs.append(output.reshape(1, heads, chunk.shape[2], -1))
        return torch.cat(outputs, dim=2)


class Flex:
    """One fused block-sparse kernel. It has a backward pass only on a GPU."""

    def __init__(self, ends: Tensor) -> None:
        def sees(batch: Tensor, head: Tensor, query: Tensor, key: Tensor) -> Tensor:
            return (key <= query) & (query < ends[key])

        self._mask = create_block_mask(sees, None, None, len(ends), len(ends), device=ends.device)

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
        kernel = _flex(compiled=query.is_cuda)
        output = kernel(query, key, value, block_mask=self._mask, scale=scale, enable_gqa=True)
        assert isinstance(output, Tensor)
        return output


KERNELS: dict[Kernel, Callable[[Tensor], TreeAttention]] = {"flex": Flex, "sdpa": Chunked}


@cache
def _flex(compiled: bool) -> Callable[..., Any]:
    if compiled:
        return torch.compile(flex_attention, dynamic=False)
    return flex_attention


def _attend(
    module: torch.nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    tree: TreeAttention,
    scaling: float | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    # Under autocast a norm or the rotation can leave queries and keys wider than the values.
    output = tree(query.to(value.dtype), key.to(value.dtype), value, scaling)
    return output.transpose(1, 2), None


AttentionInterface.register(TREE_ATTENTION, _attend)
