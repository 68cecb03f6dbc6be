"""A copy of a monitor that is fit to leave this machine: its adapter, a plain model or a GGUF."""

import json
import re
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from pydantic import JsonValue
from transformers import GenerationConfig

from forestall.core.errors import InputError
from forestall.core.files import whole_folder
from forestall.models.engines.probes import Probes
from forestall.models.folder import GGUF, PROBES, check_target, copy_monitor, original_key
from forestall.models.hub.gguf_file import write_gguf
from forestall.models.manifest import ADAPTER_FILES, READOUT, Manifest, read_manifest
from forestall.models.saved import fold, load_weights, read_readout, require_adapter
from forestall.models.seen import SEEN
from forestall.models.tokens import Tokens

LOCAL = "local:"
"""Stands for the path to a base that was a folder. No hub id can start with it."""

_PATH = re.compile(r"[/\\]")
EXACT_ATTENTION = ("-fa", "off", "-ctk", "f32", "-ctv", "f32")
"""llama-server otherwise attends in f16, which moves margins on long runs, whatever the weights."""
_SLOTS = 4


def export_to(folder: Path, out: Path, gguf: str | None) -> Manifest:
    """Write a plain model into a new folder, or over the same export of the same monitor."""
    if not _is_repeated(folder, out, gguf):
        check_target(folder, out)
    with whole_folder(out) as partial:
        return export(folder, partial, merged=True, gguf=gguf)


def export(folder: Path, target: Path, *, merged: bool, gguf: str | None = None) -> Manifest:
    """Write the monitor's files into the empty folder `target`, with no path of this machine.

    The record of its runs stays behind, since anyone could test a private run against its hashes.
    `gguf` is the type of a GGUF file to write in place of safetensors.
    """
    manifest = read_manifest(folder)
    if manifest.calibration is None:
        raise InputError(f"{folder} has no thresholds; run `forestall calibrate` on it first")
    if (stored := gguf_type_in(folder)) and gguf in (None, stored):
        copy_monitor(folder, target)
        (target / SEEN).unlink(missing_ok=True)
        return manifest
    merged = merged or manifest.merged or gguf is not None
    model = manifest.model
    base = Path(model.base)
    if base.is_absolute() or base.is_dir():
        if not merged:
            raise InputError(
                f"this adapter's base is the folder {base}, which nobody else has; "
                "add --merged to publish a whole model"
            )
        model = model.model_copy(update={"base": LOCAL + base.name, "revision": None})

    if merged:
        _write_merged(folder, manifest, target, gguf)
    else:
        _write_adapter(folder, manifest, target)
    shared = {"merged": merged, "model": model, "training": _without_paths(manifest.training)}
    exported = manifest.model_copy(update=shared)
    exported.save(target)
    if manifest.adapted:
        shutil.copyfile(folder / READOUT, target / READOUT)
    return exported


def gguf_type_in(folder: Path) -> str | None:
    return next((file.stem.partition("-")[2] for file in folder.glob(GGUF)), None)


def serving_command(manifest: Manifest, place: Path | str, gguf: str | None) -> tuple[str, str]:
    """How to start an engine on an export, and the `--engine` that then reaches it."""
    context = manifest.model.context_tokens
    if gguf:
        file = shlex.quote(str(Path(place, GGUF.replace("*", gguf))))
        command = f"llama-server -m {file} --parallel {_SLOTS} --ctx-size {_SLOTS * context}"
        if gguf == "f32":
            command = " ".join([command, *EXACT_ATTENTION])
        return command, "llama.cpp@http://127.0.0.1:8080"
    # Left to itself, vLLM serves fp32 weights in half precision.
    fitted_in = manifest.calibration.precision if manifest.calibration else None
    dtype = "float16" if fitted_in == "float16" else "float32"
    flags = f"--dtype {dtype} --max-model-len {context} --port 8080"
    command = f"vllm serve {shlex.quote(str(place))} {flags}"
    if fitted_in not in (None, dtype):
        command += "  # the thresholds were set on an engine: give the --dtype that it had"
    return command, "vllm@http://127.0.0.1:8080"


def _is_repeated(folder: Path, out: Path, gguf: str | None) -> bool:
    """Whether `out` is what this export would write, with no thresholds of its own to lose."""
    return (
        (out / PROBES).is_file()
        and (original_key(out), gguf_type_in(out)) == (original_key(folder), gguf)
        and read_manifest(out).calibration == read_manifest(folder).calibration
    )


def _write_adapter(folder: Path, manifest: Manifest, target: Path) -> None:
    require_adapter(folder)
    for name in ADAPTER_FILES:
        shutil.copyfile(folder / name, target / name)
    # peft records where it happened to load the base from, and no revision.
    base = {"base_model_name_or_path": manifest.model.base, "revision": manifest.model.revision}
    # An adapter that a release stored does not yet tell peft to cut the base.
    cut = {"layer_replication": [[0, manifest.model.layers]]} if manifest.model.layers else {}
    _edit(target / "adapter_config.json", (), **base, **cut)


def _write_merged(folder: Path, manifest: Manifest, target: Path, gguf: str | None) -> None:
    """The weights stay in fp32, so that they give the scores that the thresholds were fitted to."""
    model, tokenizer, probes = load_merged(folder, manifest)
    if gguf:
        write_gguf(model, tokenizer, target / GGUF.replace("*", gguf), gguf)
    else:
        _write_safetensors(model, tokenizer, target)
    tokenizer.save_pretrained(target)
    _edit(target / "tokenizer_config.json", drop=("auto_map", "name_or_path", "tokenizer_file"))
    (target / PROBES).write_text(probes.model_dump_json(), encoding="utf-8")


def _write_safetensors(model: Any, tokenizer: Any, target: Path) -> None:
    # A base's own defaults sample, which would make a served monitor's answer a matter of luck.
    model.generation_config = GenerationConfig(do_sample=False, eos_token_id=tokenizer.eos_token_id)
    model.save_pretrained(target)
    for file in target.glob("*.safetensors"):  # written as private, which a server may not read
        shutil.copymode(target / "config.json", file)
    # transformers 4 ignores `rope_parameters`, and would silently take its default base.
    rope, older = dict(getattr(model.config, "rope_parameters", None) or {}), {}
    if "rope_theta" in rope:
        older["rope_theta"] = rope.pop("rope_theta")
        if rope["rope_type"] != "default":
            older["rope_scaling"] = rope | older
    # `auto_map` points at the base's own code, which we neither ran nor ship.
    _edit(target / "config.json", ("auto_map", "_name_or_path"), **older)


def _edit(path: Path, drop: tuple[str, ...] = (), **changes: Any) -> None:
    try:
        stored = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path.name}: not valid JSON: {error}") from None
    kept = {key: value for key, value in stored.items() if key not in drop}
    path.write_text(json.dumps(kept | changes, indent=2) + "\n", encoding="utf-8")


def _without_paths(value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return {key: _without_paths(item) for key, item in value.items() if not _PATH.search(key)}
    if isinstance(value, list):
        return [_without_paths(item) for item in value]
    return "(withheld)" if isinstance(value, str) and _PATH.search(value) else value


def load_merged(folder: Path, manifest: Manifest) -> tuple[Any, Any, Probes]:
    """The model in fp32 with any read-out folded in, its tokenizer, and its probes."""
    model, tokenizer = load_weights(folder, manifest)
    tokens = Tokens(tokenizer)
    if manifest.adapted:
        fold(model, tokens.labels, read_readout(folder))

    @torch.inference_mode()
    def logits(ids: list[int], among: Sequence[int]) -> list[float]:
        last = model(torch.tensor([ids]), logits_to_keep=1, use_cache=False).logits[0, -1]
        return [float(last[token]) for token in among]

    return model, tokenizer, Probes.of(logits, tokens, manifest, original_key(folder))
