"""Estimates of a job's memory and time, made before it starts."""

import time

import torch
from torch import nn
from transformers import PreTrainedModel

from forestall.configs.schema import TrainConfig
from forestall.models.base import free_memory

_OVERHEAD_BYTES = 2**30  # the optimizer's state and the kernels' workspace
_TARGET_SHARE = 0.5  # of a pack's tokens, at most, in packs of short runs
_BYTES_PER_LOGIT = 12  # in fp32: the log-probability, its gradient and the logit's gradient
_USABLE_SHARE = 0.85
_EFFICIENCY = 0.5  # of the device's speed at one large matrix product


def needs_checkpointing(base: PreTrainedModel, config: TrainConfig) -> bool:
    if config.gradient_checkpointing != "auto":
        return config.gradient_checkpointing
    if base.device.type != "cuda":
        return True
    free_memory()  # the driver counts torch's cached blocks as used
    free_bytes, _ = torch.cuda.mem_get_info(base.device)
    return activation_bytes(base, config) + _OVERHEAD_BYTES > _USABLE_SHARE * free_bytes


def is_checkpointing(model: nn.Module) -> bool:
    return any(getattr(module, "gradient_checkpointing", False) for module in model.modules())


def activation_bytes(base: PreTrainedModel, config: TrainConfig) -> int:
    """What the backward pass of a full pack holds, logits included, without checkpointing."""
    text = base.config.get_text_config()
    wide = getattr(text, "intermediate_size", None) or 4 * text.hidden_size
    head_size = getattr(text, "head_dim", None)
    queries = head_size * text.num_attention_heads if head_size else text.hidden_size
    layer_bytes = (6 * text.hidden_size + 6 * queries + 4 * wide) * base.dtype.itemsize
    layers = text.num_hidden_layers - config.lora_from_layer
    logit_bytes = _TARGET_SHARE * text.vocab_size * _BYTES_PER_LOGIT
    return int((layers * layer_bytes + logit_bytes) * config.pack_tokens)


def training_seconds(base: PreTrainedModel, config: TrainConfig, tokens: float) -> float:
    """For one rank that trains on this many tokens an epoch. Good to a factor of two or so."""
    depth = base.config.get_text_config().num_hidden_layers
    weights = base.get_decoder().num_parameters(exclude_embeddings=True) / depth
    # A LoRA needs no gradient for the base's weights, so a backward pass costs one forward pass.
    passes = (3 if is_checkpointing(base) else 2) * (depth - config.lora_from_layer)
    layer_passes = config.lora_from_layer + passes * config.epochs
    return float(2 * weights * layer_passes * tokens / (_EFFICIENCY * matmul_flops(base)))


def matmul_flops(base: PreTrainedModel) -> float:
    """The device's measured speed, in the model's precision."""
    side = 4096 if base.device.type == "cuda" else 512
    square = torch.ones(side, side, device=base.device, dtype=base.dtype)
    times = []
    for _ in range(4):
        started = time.perf_counter()
        (square @ square)[0, 0].item()  # reading a value waits for the device
        times.append(time.perf_counter() - started)
    return 2 * side**3 / min(times)
