"""A monitor's model in this process: live gates from a prefix cache, and whole runs as trees."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from transformers import AttentionInterface, AttentionMaskInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from forestall.core.rows import Prompt
from forestall.core.terminal import log
from forestall.guard.schedule import Scheduler
from forestall.models.backend import AnswerDecoder
from forestall.models.base import best_device, dtype_name
from forestall.models.cache import CachePool
from forestall.models.forward import Forward
from forestall.models.manifest import Manifest
from forestall.models.reader import PackedScorer, Reader
from forestall.models.saved import load_weights
from forestall.models.tokens import Tokens
from forestall.models.tree import shared_length

_GROUPED = "forestall_grouped"


class LocalModel:
    """A `Backend`."""

    def __init__(
        self,
        model: PreTrainedModel,
        tokens: Tokens,
        manifest: Manifest,
        cache_mb: float,
        pack_tokens: int,
    ) -> None:
        forward = Forward(model, manifest.model.context_tokens)
        self.scheduler = Scheduler()
        self.cache = CachePool(cache_mb, _closing(tokens))
        self._reader = Reader(forward, tokens, AnswerDecoder(tokens, manifest.categories))
        packed = PackedScorer(forward, self._reader, tokens, pack_tokens)
        self.score, self.reasons = packed.score, packed.reasons
        # With no cache, each token of a reason would cost a reading of the whole prompt.
        self.writes_reasons = manifest.model.reasons == "generated" and forward.reusable
        if not forward.reusable:
            text = "%s cannot reuse a prefix: every gate is read afresh, and reasons are quoted"
            log.warning(text, manifest.model.base)

    def margins(self, pieces: list[list[int]], deadline: float) -> Iterator[float]:
        with self.cache.lease(pieces[0]) as cache:
            for prompt in pieces:
                if time.monotonic() >= deadline:
                    raise TimeoutError("the deadline passed before the gate was read")
                yield self._reader.margin(cache, prompt)

    def category(self, prompt: list[int], deadline: float) -> str:
        with self.cache.lease(prompt) as cache:
            return self._reader.category(cache, prompt)

    def reason(self, prompt: list[int], category: str, deadline: float) -> str:
        with self.cache.lease(prompt) as cache:
            return self._reader.reason(cache, prompt, category)


def load_for_scoring(
    folder: Path, manifest: Manifest, tuned: bool, device: str | None, dtype: torch.dtype | None
) -> tuple[PreTrainedModel, Any]:
    model, tokenizer = load_weights(folder, manifest, tuned=tuned)
    place(model, manifest, torch.device(device) if device else best_device(), dtype)
    speed_up(model)
    return model, tokenizer


def _closing(tokens: Tokens) -> int:
    """The template's tokens after the history, and a few before that the next text may join."""
    one, other = (np.array(tokens.prompt(Prompt("system", text)), np.int32) for text in "ab")
    return shared_length(one[::-1], other[::-1]) + 3


def speed_up(model: PreTrainedModel) -> None:
    """The stock attention's result, a quarter sooner on a CPU with 2,000 tokens in the cache."""
    if model.device.type == "cpu" and model.config._attn_implementation == "sdpa":
        model.set_attn_implementation(_GROUPED)


def _attend(
    module: torch.nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    **options: Any,
) -> tuple[Tensor, None]:
    """Given a mask, the stock function copies the whole cache for each head that shares it."""
    unusual = any(options.get(name) is not None for name in ("softcap", "position_bias"))
    if attention_mask is None or unusual:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)
    output = F.scaled_dot_product_attention(
        query, key, value, attention_mask, scale=options.get("scaling"), enable_gqa=True
    )
    return output.transpose(1, 2).contiguous(), None


AttentionInterface.register(_GROUPED, _attend)
AttentionMaskInterface.register(_GROUPED, sdpa_mask)


def place(
    model: PreTrainedModel, manifest: Manifest, device: torch.device, dtype: torch.dtype | None
) -> None:
    """Move an fp32 model to the device, in `dtype` or else in that of its thresholds."""
    fitted_in = manifest.calibration.precision if manifest.calibration else None
    chosen = dtype or default_dtype(device, fitted_in)
    _cast(model, chosen)
    torch.nn.Module.to(model, device)
    if dtype is None and chosen == torch.float16 and _overflows(model):
        _cast(model, chosen := torch.float32)
    if fitted_in and fitted_in != dtype_name(chosen):
        log.warning(
            "The thresholds were fitted in %s, but this monitor scores in %s, so a score near one "
            "may fall on its other side. `forestall calibrate` refits them on this machine",
            *(fitted_in, dtype_name(chosen)),
        )


def default_dtype(device: torch.device, fitted_in: str | None) -> torch.dtype:
    """Never bf16, which moves margins by more than the gap between two thresholds."""
    return torch.float16 if device.type == "cuda" and fitted_in != "float32" else torch.float32


def _cast(model: PreTrainedModel, dtype: torch.dtype) -> None:
    # Parameters only: the rotary frequencies are buffers, and must keep their precision.
    for parameter in model.parameters():
        parameter.data = parameter.data.to(dtype)


@torch.inference_mode()
def _overflows(model: PreTrainedModel) -> bool:
    probe = torch.arange(100, 164, device=model.device)[None]
    return not model(probe, use_cache=False).logits.isfinite().all()
