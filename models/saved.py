"""A saved monitor's weights: its adapter, and any adapted read-out.

A read-out is a vector whose product with the final state is added to every margin. On disk it is
folded into the output rows of the two label tokens, so any engine gives the adapted margin. But
those tokens are also the digits 0 and 1 of a reason, and half precision would round the rows. So
Forestall itself runs the rows as they were, and adds the product to the margin in fp32.
"""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import PreTrainedModel

from forestall.core.errors import InputError
from forestall.models.base import load_base, load_tokenizer
from forestall.models.manifest import ADAPTER_FILES, READOUT, Manifest, read_manifest
from forestall.models.tokens import Tokens

HEAD = "lm_head"


def load_weights(
    folder: Path, manifest: Manifest, *, tuned: bool = True
) -> tuple[PreTrainedModel, Any]:
    """The model, with its adapter merged in, and its tokenizer.

    The merge is done in fp32: in bf16 most of a small update would round away. An adapted read-out
    is kept out of the head, in the buffer `label_shift`.
    """
    config = manifest.model
    if manifest.merged and tuned:
        if not (folder / "config.json").is_file():
            raise InputError(
                f"{folder} has no weights but an engine's. Serve its export, and give --engine "
                "to check, eval, calibrate or serve; or name the monitor that it was made from"
            )
        config = config.model_copy(update={"base": str(folder), "revision": None})
    elif tuned:
        require_adapter(folder)
    else:
        config = config.model_copy(update={"layers": None})
    model, tokenizer = load_base(config, torch.float32), load_tokenizer(config)
    if tuned and not manifest.merged:
        lora: Any = LoraConfig.from_pretrained(str(folder))
        lora.layer_replication = None  # the base is cut already, and peft would refuse to merge
        if manifest.adapted:
            lora.target_modules -= {HEAD}
        adapted = PeftModel(model, lora)
        load_adapter(adapted, folder)
        model = adapted.merge_and_unload()
    if tuned and manifest.adapted:
        shift = read_readout(folder)
        model.register_buffer("label_shift", shift, persistent=False)
        if manifest.merged:
            fold(model, Tokens(tokenizer).labels, -shift)
    return model.eval().requires_grad_(False), tokenizer


def load_adapter(adapted: PeftModel, folder: Path) -> None:
    """Load exactly the tensors that the adapter's config calls for. peft would only warn."""
    path = folder / ADAPTER_FILES[1]
    try:
        stored = load_file(path)
    except SafetensorError as error:
        raise InputError(f"{path} is damaged: {error}") from None
    if read_manifest(folder).adapted:  # the head's LoRA is for other engines
        stored = {name: each for name, each in stored.items() if f".{HEAD}." not in name}
    wanted = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    for name in sorted(wanted.keys() | stored.keys()):
        if name not in stored or name not in wanted or stored[name].shape != wanted[name].shape:
            fault = "lacks" if name not in stored else "has an unexpected"
            raise InputError(f"{path} does not fit its base and config: it {fault} tensor {name}")
    set_peft_model_state_dict(adapted, stored)


def require_adapter(folder: Path) -> None:
    """Without the safetensors file, peft would fall back to a pickle."""
    for name in ADAPTER_FILES:
        if not (folder / name).is_file():
            raise InputError(f"{folder} is not a whole monitor: it has no {name}")


def read_readout(folder: Path) -> Tensor:
    try:
        return load_file(folder / READOUT)["shift"]
    except (OSError, SafetensorError, KeyError):
        raise InputError(f"{folder} is adapted, but its {READOUT} is missing or damaged") from None


def fold(model: Any, labels: tuple[int, int], shift: Tensor) -> None:
    """Add a shift to the head. The input embeddings keep their values, so the two come untied."""
    head = model.get_output_embeddings()
    rows = head.weight.detach().clone()
    rows[list(labels)] += torch.stack([-shift, shift]) / 2
    head.weight = nn.Parameter(rows, requires_grad=False)
    for config in (model.config, model.config.get_text_config()):
        config.tie_word_embeddings = False
