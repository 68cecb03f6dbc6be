"""The LoRA adapter: adding it to a base, starting from an earlier one, and saving it."""

from pathlib import Path
from typing import Any

from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from peft.tuners.lora import LoraLayer
from safetensors.torch import save_file
from torch import nn
from transformers import PreTrainedModel

from forestall.configs.schema import ModelConfig, TrainConfig
from forestall.core.errors import InputError
from forestall.core.terminal import log
from forestall.models.folder import locate
from forestall.models.manifest import ADAPTER_FILES, read_manifest
from forestall.models.saved import load_adapter
from forestall.train.sizing import needs_checkpointing
from forestall.train.whitening import fold

_CONFIG, _WEIGHTS = ADAPTER_FILES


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


def save_adapter(model: Any, folder: Path) -> None:
    """The two files that peft loads. Its own save would add a model card and ask the hub."""
    fold(model)
    model.peft_config["default"].save_pretrained(folder)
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
