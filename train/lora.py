"""The LoRA adapter: adding it to a base, starting from an earlier one, whitening and saving it.

A few directions hold most of the variance of a layer's inputs, and what tells a harmful step from
a harmless one lies mostly in the others. Adam scales each coordinate alone, so it is slow to reach
them. Whitening therefore trains each first matrix as `M @ whitener`. It is saved as that product,
which is a plain LoRA.
"""

from collections.abc import Iterable
from contextlib import ExitStack
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from peft.tuners.lora import Linear, LoraLayer
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.utils import parametrize
from transformers import PreTrainedModel

from forestall.configs.schema import ModelConfig, TrainConfig
from forestall.core.errors import InputError
from forestall.core.terminal import log
from forestall.models.attention import Batch
from forestall.models.folder import locate
from forestall.models.manifest import ADAPTER_FILES, read_manifest
from forestall.models.saved import load_adapter
from forestall.train.objective import Objective
from forestall.train.sizing import needs_checkpointing
from forestall.train.skipping import needed_at_targets_only

_CONFIG, _WEIGHTS = ADAPTER_FILES
WHITENING_TOKENS = 20_000
"""How much training text the inputs are measured on."""
_DAMPING = 0.1  # of the mean variance, so that directions which hold only noise are not blown up


def add_lora(base: PreTrainedModel, model: ModelConfig, config: TrainConfig) -> Any:
    """LoRA on every linear layer of the chosen blocks. No dropout: a tree must equal its rows."""
    layers = range(config.lora_from_layer, base.config.get_text_config().num_hidden_layers)
    if not layers:
        raise InputError(f"train.lora_from_layer: the model has only {layers.stop} layers")
    decoder = base.get_decoder()
    linear = [n for n, module in decoder.named_modules() if isinstance(module, nn.Linear)]
    # An image encoder beside the decoder has layers of the same names.
    others = [n for n, module in base.base_model.named_children() if module is not decoder]
    lora = LoraConfig(
        r=config.lora_rank,
        lora_alpha=config.lora_alpha,
        target_modules=sorted({name.rpartition(".")[2] for name in linear}),
        exclude_modules=None if decoder is base.base_model else rf".*\b({'|'.join(others)})\..*",
        layers_to_transform=list(layers) if layers.start else None,
        task_type="CAUSAL_LM",
    )
    if needs_checkpointing(base, config):
        renamed = getattr(base, "activation_checkpointing_enable", None)  # in newer transformers
        (renamed or base.gradient_checkpointing_enable)()
    adapted = get_peft_model(base, lora, revision=model.revision)
    for layer in adapted.modules():
        if isinstance(layer, LoraLayer):
            # Under autocast, peft's copy of each input to fp32 would be cast straight back.
            layer.cast_input_dtype_enabled = False
    if config.init_from:
        _continue_from(config.init_from, adapted, model, lora)
    return adapted


def save_adapter(model: Any, base: ModelConfig, folder: Path) -> None:
    """The two files that peft loads. Its own save would add a model card and ask the hub."""
    fold(model)
    lora = copy(model.peft_config["default"])
    # With this, stock peft cuts a whole base to the layers that the adapter was trained on.
    lora.layer_replication = [(0, base.layers)] if base.layers else None
    lora.save_pretrained(folder)
    save_file(_weights(model), folder / _WEIGHTS, metadata={"format": "pt"})


def _weights(model: Any) -> dict[str, Any]:
    state = get_peft_model_state_dict(model, save_embedding_layers=False)
    return {name: tensor.detach().cpu().contiguous() for name, tensor in state.items()}


def _continue_from(name: str, adapted: Any, model: ModelConfig, lora: LoraConfig) -> None:
    folder = locate(name)
    earlier = read_manifest(folder)
    if earlier.merged:
        raise InputError(f"train.init_from: {name} is merged; set model.base to it instead")
    if earlier.adapted:
        log.info("Going on from the LoRA of %s, without its adapted read-out", name)
    stored = LoraConfig.from_pretrained(str(folder))
    if stored.use_rslora or stored.alpha_pattern:
        raise InputError(
            f"train.init_from: {name} is scaled otherwise; set model.base to its export"
        )
    for key, had, has in (
        ("model.base", earlier.model.base, model.base),
        ("model.revision", earlier.model.revision, model.revision),
        ("model.layers", earlier.model.layers, model.layers),
        ("train.lora_rank", stored.r, lora.r),
        ("train.lora_alpha", stored.lora_alpha, lora.lora_alpha),
        ("train.lora_from_layer", _first_layer(stored), _first_layer(lora)),
    ):
        if had != has:
            raise InputError(f"train.init_from: {name} needs {key}={had}, not {has}")
    load_adapter(adapted, folder)


def _first_layer(lora: Any) -> int:
    return int(min(lora.layers_to_transform or [0]))


class _Times(nn.Module):
    def __init__(self, matrix: Tensor) -> None:
        super().__init__()
        # A parameter, so that checkpoints hold it and every rank gets the same.
        self.matrix = nn.Parameter(matrix, requires_grad=False)

    def forward(self, weight: Tensor) -> Tensor:
        return weight @ self.matrix


@torch.no_grad()
def whiten(objective: Objective, batches: Iterable[Batch]) -> None:
    """Measure every LoRA's inputs where they reach the loss. The model computes the same."""
    layers: list[Any] = [layer for layer in objective.modules() if isinstance(layer, Linear)]
    blocks = getattr(objective.model.get_decoder(), "layers", [None])
    at_targets = {each for part in needed_at_targets_only(blocks[-1]) for each in part.modules()}
    moments: dict[Linear, Tensor] = {}

    def measure(nodes: Tensor, layer: Linear, inputs: tuple[Tensor, ...]) -> None:
        flat = inputs[0].flatten(0, -2).float()
        if layer in at_targets and len(flat) > len(nodes):  # else the others were skipped already
            flat = flat[nodes]
        with torch.autocast(flat.device.type, enabled=False):
            moments[layer] = moments.get(layer, 0) + flat.T @ flat / len(flat)

    for batch in batches:
        hook = partial(measure, batch["target_nodes"].unique())
        with ExitStack() as hooks:
            for layer in layers:
                hooks.enter_context(layer.register_forward_pre_hook(hook))
            objective(batch)
    for layer in layers:
        down, matrix = layer.lora_A["default"], _whitener(moments.pop(layer))
        if layer.lora_B["default"].weight.any():  # it goes on from an earlier monitor
            down.weight.copy_(torch.linalg.solve(matrix, down.weight, left=False))
        parametrize.register_parametrization(down, "weight", _Times(matrix))


def fold(model: nn.Module) -> None:
    """Multiply the whiteners in, which leaves ordinary weights."""
    for module in list(model.modules()):
        if parametrize.is_parametrized(module, "weight"):
            parametrize.remove_parametrizations(module, "weight")


def _whitener(moment: Tensor) -> Tensor:
    """Evens out the variance between directions and keeps its sum, and so the learning rate."""
    variances, directions = torch.linalg.eigh(moment.double())
    scales = (variances + _DAMPING * variances.mean()).rsqrt()
    scales *= (variances.sum() / (variances * scales**2).sum()).sqrt()
    matrix: Tensor = (directions * scales) @ directions.T
    return matrix.float().contiguous()
