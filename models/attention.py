"""Attention over a prefix tree, which skips the blocks that no token looks at.

It is registered with transformers, so the model's own code runs unchanged: pass `tree=` to its
forward. Both kernels take a forest in depth-first order, where `k` is `q` or an ancestor of `q`
exactly when `k <= q < ends[k]`. A kernel is used only once it agrees with row-by-row attention.
"""

import shutil
import sysconfig
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal, Protocol

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.attention.flex_attention import create_block_mask, flex_attention
from transformers import AttentionInterface, PreTrainedModel

from forestall.core.errors import InputError
from forestall.core.terminal import log
from forestall.models.base import attends_fully
from forestall.models.tree import Example, Pack, merge, subtree_ends

TREE_ATTENTION = "forestall_tree"
Kernel = Literal["flex", "sdpa"]
Batch = dict[str, Tensor]
"""A pack's columns as tensors, with `ends` in place of `parents`."""
_PROBE_NODES = 384  # several of a kernel's blocks
_TOLERANCE = {torch.float32: 1e-3, torch.float16: 0.03, torch.bfloat16: 0.1}


def as_batch(tree: Pack, pad_to: int = 0) -> Batch:
    """Padding is made of lone roots: nothing attends to them, and they have no target."""
    columns: dict[str, Any] = tree._asdict()
    padding = max(0, pad_to - len(tree.ids))
    columns["ids"] = np.pad(tree.ids, (0, padding))
    columns["positions"] = np.pad(tree.positions, (0, padding))
    columns["ends"] = subtree_ends([*columns.pop("parents").tolist(), *[-1] * padding])
    return {
        name: torch.tensor(values, dtype=torch.float if name == "target_weights" else torch.long)
        for name, values in columns.items()
    }


def without_cudnn() -> AbstractContextManager[None]:
    """cuDNN's attention builds a plan for each new shape, and nearly every gate or pack has one."""
    backends = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
    return sdpa_kernel(backends)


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


class GrowingTree:
    """Attention over a pack that keeps its keys and values, so that nodes can be added after.

    The model's layers call it in order, once in each forward pass.
    """

    def __init__(self, ends: Tensor) -> None:
        self._ends, self._first_pass = ends, Chunked(ends)
        self._kept: deque[tuple[Tensor, Tensor]] = deque()
        self._added: dict[int, Tensor] = {}
        """For the nodes of the latest `grow`, which nodes each of them sees."""
        self._mask: Tensor | None = None
        self._size = len(ends)

    def __len__(self) -> int:
        return self._size

    def grow(self, parents: list[int]) -> tuple[list[int], Tensor]:
        """Announce the next pass's nodes, and give their numbers and positions.

        A parent is in the pack, in the pass before, or earlier in this one.
        """
        nodes = list(range(self._size, self._size + len(parents)))
        self._size += len(parents)
        mask = self._ends.new_zeros(len(nodes), self._size, dtype=torch.bool)
        sees = self._added | dict(zip(nodes, mask, strict=True))
        for node, parent in zip(nodes, parents, strict=True):
            path = sees[parent] if parent in sees else self._ends[: parent + 1] > parent
            sees[node][: len(path)] = path
            sees[node][node] = True
        self._added, self._mask = {node: sees[node] for node in nodes}, mask
        return nodes, mask.sum(1) - 1

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
        if self._mask is None:
            self._kept.append((key, value))
            return self._first_pass(query, key, value, scale)
        keys, values = self._kept.popleft()
        key, value = torch.cat([keys, key], dim=2), torch.cat([values, value], dim=2)
        self._kept.append((key, value))
        mask = self._mask.repeat(query.shape[1] // key.shape[1], 1)
        stacked = query.reshape(1, key.shape[1], -1, query.shape[3])
        output = F.scaled_dot_product_attention(stacked, key, value, mask, scale=scale)
        return output.reshape(1, *query.shape[1:3], -1)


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


def choose_kernel(model: PreTrainedModel, wanted: str, context_tokens: int) -> Kernel | None:
    """Switch the model to the best tree attention that is exact for it. None means row by row."""
    if wanted == "rows":
        return None
    offered: list[Kernel] = ["flex", "sdpa"] if model.device.type == "cuda" else ["sdpa"]
    fault = f"it is not available on a {model.device.type} device"
    for kernel in offered:
        if wanted in ("auto", kernel):
            fault = tree_fault(model, kernel, context_tokens)
            if not fault:
                model.set_attn_implementation(TREE_ATTENTION)
                return kernel
            if kernel == "flex":
                fault += _missing_build_tools()
            log.warning("%s attention cannot train this model on a tree: %s", kernel, fault)
    if wanted != "auto":
        raise InputError(f"train.attention={wanted} cannot be used: {fault}; try auto")
    log.warning("Training row by row, which gives the same result but is many times slower")
    return None


@contextmanager
def attending_to_trees(model: PreTrainedModel) -> Iterator[None]:
    stock = model.config._attn_implementation
    model.set_attn_implementation(TREE_ATTENTION)
    try:
        yield
    finally:
        model.set_attn_implementation(stock)


def tree_fault(
    model: PreTrainedModel, kernel: Kernel, context_tokens: int, nodes: int = _PROBE_NODES
) -> str:
    """Why the kernel is wrong for the model, or "" if a tree gives each row its own logits."""
    if not attends_fully(model, context_tokens):
        return "it has layers with a sliding window or a recurrent state"
    vocabulary, length = model.config.get_text_config().vocab_size, nodes * 5 // 12
    ids = np.random.default_rng(0).integers(vocabulary, size=(3, length), dtype=np.int32)
    ids[1, : length // 2], ids[2, :4] = ids[0, : length // 2], ids[0, :4]
    ids[:, -1] = range(3)  # each row's targets name the row
    tree = merge(Example(row, np.ones(1, np.float32)) for row in ids)
    compiled = kernel == "flex"
    batch = as_batch(tree, pad_to=2 * nodes if compiled else 0)
    batch = {name: values.to(model.device) for name, values in batch.items()}
    try:
        with torch.no_grad():
            rows = torch.as_tensor(ids[:, :-1], device=model.device).long()
            expected = model(rows, logits_to_keep=1, use_cache=False).logits
        embedded = model.get_input_embeddings()(batch["ids"][None]).detach()
        with attending_to_trees(model):
            logits = model(
                inputs_embeds=embedded.requires_grad_(compiled),
                position_ids=batch["positions"][None],
                logits_to_keep=batch["target_nodes"],
                use_cache=False,
                tree=KERNELS[kernel](batch["ends"]),
            ).logits[0]
        if compiled:  # its backward pass is compiled apart, and can fail alone
            torch.autograd.grad(logits.float().mean(), embedded)
    except torch.OutOfMemoryError:
        raise
    except Exception as error:  # compilers and model code fail in too many ways to list
        return f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
    # A trained model's logits share a large offset, which means nothing and would hide a fault.
    ours, stock = (
        each - each.mean(-1, keepdim=True)
        for each in (logits.detach().float(), expected[batch["target_tokens"], 0].float())
    )
    gap = float((ours - stock).norm() / stock.norm())
    return "" if gap < _TOLERANCE[model.dtype] else f"its logits are off by {gap:.1%}"


def _missing_build_tools() -> str:
    """Triton compiles a small C module on first use, and a bare GPU image often cannot."""
    present = {
        "a C compiler": any(map(shutil.which, ("cc", "gcc", "clang"))),
        "Python.h": Path(sysconfig.get_path("include"), "Python.h").is_file(),
    }
    missing = " and ".join(name for name, found in present.items() if not found)
    return missing and f". It needs {missing}: on Debian, apt install build-essential python3-dev"
