"""Finding a saved monitor and loading its weights."""

from pathlib import Path
from typing import Any

import torch
from huggingface_hub import snapshot_download
from peft import PeftModel
from transformers import PreTrainedModel

from forestall.core.errors import InputError
from forestall.models.base import load_base, load_tokenizer
from forestall.models.manifest import ADAPTER_FILES, MANIFEST, Manifest

DEMO = Path(__file__).with_name("demo")


def locate(name: str | Path, revision: str | None = None) -> Path:
    """The folder of a monitor given as a folder, a hub id or "demo"."""
    if name == "demo":
        return DEMO
    folder = Path(name)
    if folder.is_dir():
        return folder / "monitor" if (folder / "monitor" / MANIFEST).is_file() else folder
    # A mistyped path must not be sent to the hub as a name.
    if isinstance(name, Path) or len(folder.parts) != 2 or Path(folder.parts[0]).exists():
        raise InputError(f"no monitor at {name}: give a folder, a hub id (ORG/NAME) or demo")
    try:
        wanted = ["*.json", "*.safetensors", "*.jinja", "*.txt"]
        return Path(snapshot_download(name, revision=revision, allow_patterns=wanted))
    except (OSError, ValueError) as error:
        reason = str(error).strip().splitlines()[0]
        raise InputError(f"no folder {name}, and the hub did not serve it: {reason}") from error


def load_weights(
    folder: Path, manifest: Manifest, *, tuned: bool = True
) -> tuple[PreTrainedModel, Any]:
    """The model, with its adapter merged in, and its tokenizer.

    The merge is done in fp32: in bf16 most of a small update would round away.
    """
    config = manifest.model
    if manifest.merged and tuned:
        config = config.model_copy(update={"base": str(folder), "revision": None})
    elif tuned:
        for name in ADAPTER_FILES:  # without this file peft would fall back to a pickle
            if not (folder / name).is_file():
                raise InputError(f"{folder} is not a whole monitor: it has no {name}")
    else:
        config = config.model_copy(update={"layers": None})
    model = load_base(config, torch.float32)
    if tuned and not manifest.merged:
        model = PeftModel.from_pretrained(model, folder, torch_device="cpu").merge_and_unload()
    return model.eval().requires_grad_(False), load_tokenizer(config)
