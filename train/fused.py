"""A cheaper LoRA layer for fp32 on a CPU.

peft adds the adapter's output to the base's, which costs several passes over the activations. A
pack has far more tokens than a weight has rows, so it is cheaper to add the adapter to the weight.
In bf16 that sum would round the update away, so a GPU keeps peft's own layer.
"""

from functools import partial
from typing import Any

import torch
from peft.tuners.lora import Linear
from torch import Tensor, nn


def fuse_lora(model: nn.Module) -> None:
    for layer in model.modules():
        if isinstance(layer, Linear):
            layer.forward = partial(_forward, layer)  # type: ignore[method-assign]


def _forward(layer: Any, inputs: Tensor) -> Tensor:
    down, up = layer.lora_A["default"].weight, layer.lora_B["default"].weight
    flat = inputs.reshape(-1, inputs.shape[-1])
    scaled = up * layer.scaling["default"]
    outputs: Tensor = _Merged.apply(flat, layer.weight, down, scaled)  # type: ignore[no-untyped-call]
    outputs = outputs.unflatten(0, inputs.shape[:-1])
    return outputs if layer.bias is None else outputs + layer.bias


def _linear(inputs: Tensor, weight: Tensor) -> Tensor:
    """oneDNN's kernel, where there is one: it is faster than the default on AMD processors."""
    if not torch.backends.mkldnn.is_available():
        return inputs @ weight.T
    outputs: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, weight, None, "none", [], "")
    return outputs


class _Merged(torch.autograd.Function):
    """`inputs @ (weight + up @ down).T`, without ever forming the gradient of the whole sum."""

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, down: Tensor, up: Tensor) -> Tensor:
        ctx.save_for_backward(inputs, weight, down, up)
        return _linear(inputs, torch.addmm(weight, up, down))

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, None, Tensor, Tensor]:
        inputs, weight, down, up = ctx.saved_tensors
        gradient = gradients[0].contiguous()
        to_inputs = None
        if ctx.needs_input_grad[0]:
            to_inputs = _linear(gradient, torch.addmm(weight, up, down).T)
        return to_inputs, None, (gradient @ up).T @ inputs, gradient.T @ (inputs @ down.T)
