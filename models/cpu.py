"""Cheaper kernels for scoring on a CPU. They compute what the stock ones do."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from transformers import AttentionInterface, AttentionMaskInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

_GROUPED = "forestall_grouped"


def speed_up(model: PreTrainedModel) -> None:
    """Swap the kernels in. The model can no longer be trained, saved or moved."""
    if model.device.type != "cpu":
        return
    if model.config._attn_implementation == "sdpa":
        model.set_attn_implementation(_GROUPED)
    if model.dtype == torch.float32 and torch.backends.mkldnn.is_available():
        for parent in list(model.base_model.modules()):
            for name, child in parent.named_children():
                if type(child) is torch.nn.Linear:
                    setattr(parent, name, _PackedLinear(child))


class _PackedLinear(torch.nn.Module):
    """A weight laid out for oneDNN once. BLAS repacks it at every call, however few the rows."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight.data, 64)
        self.bias = linear.bias

    def forward(self, states: Tensor) -> Tensor:
        rows = states.reshape(-1, states.shape[-1])
        count = len(rows)
        # oneDNN keeps a kernel of about 0.6 MB for each shape that it meets, so it meets few.
        if count > 1 and (spare := -count % max(4, 2 ** count.bit_length() // 16)):
            rows = F.pad(rows, (0, 0, 0, spare))
        out: Tensor = torch.ops.mkldnn._linear_pointwise(
            rows, self.weight, self.bias, "none", [], ""
        )
        return out[:count].reshape(*states.shape[:-1], -1)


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
