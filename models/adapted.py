"""Saving a monitor with a new read-out."""

import json
import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file

from forestall.core.errors import InputError
from forestall.core.files import write_lines
from forestall.models.manifest import (
    ADAPTED_FORMAT,
    ADAPTER_FILES,
    READOUT,
    read_manifest,
)
from forestall.models.saved import HEAD, fold, load_weights, require_adapter
from forestall.models.tokens import Tokens
from forestall.models.tree import Floats


def _takes_a_head(folder: Path) -> bool:
    """Another trainer's adapter may have options under which one more LoRA means something else."""
    require_adapter(folder)
    config = json.loads((folder / ADAPTER_FILES[0]).read_bytes())
    plain = not (config.get("use_dora") or config.get("use_rslora"))
    return plain and isinstance(config["target_modules"], list)


class Head:
    """The output layer of a saved monitor."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._manifest = folder, read_manifest(folder)
        if not self._manifest.merged and not _takes_a_head(folder):
            raise InputError(
                f"{folder} has DoRA, rsLoRA or a pattern of target modules, which cannot hold a "
                "read-out. Run `forestall export` on it, and adapt the export"
            )
        self._model, self._tokenizer = load_weights(folder, self._manifest)
        self._labels = Tokens(self._tokenizer).labels
        head: Any = self._model.get_output_embeddings()
        is_named_as_usual = head is getattr(self._model, HEAD, None)
        if not is_named_as_usual or head.bias is not None:
            raise InputError(f"{self._manifest.model.base} has a head that cannot be adapted")
        self._vocabulary = len(head.weight)
        safe, unsafe = head.weight[list(self._labels)]
        self._plain = unsafe - safe
        self.direction: Floats = (self._plain + getattr(self._model, "label_shift", 0)).numpy()
        """A margin is the product of this and the final state."""

    def save(self, direction: Floats, out: Path) -> None:
        """Write the monitor with this direction in place of its own, and with no thresholds."""
        shift = torch.from_numpy(direction).float() - self._plain
        save_file({"shift": shift.contiguous()}, out / READOUT, metadata={"format": "pt"})
        if self._manifest.merged:
            fold(self._model, self._labels, shift)
            self._model.save_pretrained(out)
            self._tokenizer.save_pretrained(out)
        else:
            self._save_adapter(shift, out)
        changes = {"format_version": ADAPTED_FORMAT, "calibration": None}
        self._manifest.model_copy(update=changes).save(out)

    def _save_adapter(self, shift: torch.Tensor, out: Path) -> None:
        config_file, weights_file = ADAPTER_FILES
        config = json.loads((self._folder / config_file).read_bytes())
        config["target_modules"] = sorted({*config["target_modules"], HEAD})
        write_lines(out / config_file, [json.dumps(config, indent=2)], shared=True)
        rank, scaling = config["r"], config["lora_alpha"] / config["r"]
        head = _as_lora(self._labels, shift, self._vocabulary, rank, scaling)
        tensors = load_file(self._folder / weights_file) | head
        save_file(tensors, out / weights_file, metadata={"format": "pt"})
        for name in (weights_file, READOUT):  # safetensors writes private files
            shutil.copymode(out / config_file, out / name)


def _as_lora(
    labels: tuple[int, int], shift: torch.Tensor, vocabulary: int, rank: int, scaling: float
) -> dict[str, torch.Tensor]:
    """The shift as a LoRA on the head. It has the adapter's rank, as engines expect."""
    down, up = torch.zeros(rank, len(shift)), torch.zeros(vocabulary, rank)
    down[0] = shift
    up[list(labels), 0] = torch.tensor([-0.5, 0.5]) / scaling
    prefix = f"base_model.model.{HEAD}"
    return {f"{prefix}.lora_A.weight": down, f"{prefix}.lora_B.weight": up}
