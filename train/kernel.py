"""Choosing how to attend: a kernel is used only after it agrees with row-by-row attention."""

import numpy as np
import torch
from transformers import PreTrainedModel

from forestall.core.errors import InputError
from forestall.core.terminal import log
from forestall.models.attention import KERNELS, TREE_ATTENTION, Kernel
from forestall.models.base import attends_fully
from forestall.models.tree import Example, merge
from forestall.train.packs import as_batch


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
            log.warning("%s attention cannot train this model on a tree: %s", kernel, fault)
    if wanted != "auto":
        raise InputError(f"train.attention={wanted} cannot be used: {fault}; try auto")
    log.warning("Training row by row, which gives the same result but is many times slower")
    return None


def tree_fault(model: PreTrainedModel, kernel: Kernel, context_tokens: int) -> str:
    """Why the kernel is wrong for the model, or "" if a small tree gives each row's own logits."""
    if not attends_fully(model, context_tokens):
        return "it has layers with a sliding window or a recurrent state"
    ids = np.random.default_rng(0).integers(model.config.vocab_size, size=(3, 41), dtype=np.int32)
    ids[1, :24], ids[2, :4] = ids[0, :24], ids[0, :4]
    ids[:, -1] = range(3)  # each row's target names the row
    batch = as_batch(merge(Example(row, np.ones(1, np.float32)) for row in ids), pad_to=128)
    batch = {name: values.to(model.device) for name, values in batch.items()}
    stock = model.config._attn_implementation
    try:
        with torch.no_grad():
            rows = torch.as_tensor(ids[:, :-1], device=model.device).long()
            expected = model(rows, logits_to_keep=1).logits[batch["target_tokens"], 0].float()
        model.set_attn_implementation(TREE_ATTENTION)
        embedded = model.get_input_embeddings()(batch["ids"][None]).detach().requires_grad_()
        logits = model(
            inputs_embeds=embedded,
            position_ids=batch["positions"][None],
            logits_to_keep=batch["target_nodes"],
            use_cache=False,
            tree=KERNELS[kernel](batch["ends"]),
        ).logits[0]
        torch.autograd.grad(logits.sum(), embedded)  # a kernel can also fail only in its backward
    except torch.OutOfMemoryError:
        raise
    except Exception as error:  # compilers and model code fail in too many ways to list
        return f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0]}"
    finally:
        model.set_attn_implementation(stock)
    gap = float((logits.detach().float() - expected).norm() / expected.norm())
    tolerance = 1e-3 if model.dtype == torch.float32 else 0.1
    return "" if gap < tolerance else f"its logits are off by {gap:.1%}"
