"""Loading a base model: where it runs, in what precision, and what it can be trusted with."""

from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import hf_hub_download
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, PreTrainedModel

from forestall.core.errors import InputError
from forestall.models.config import ModelConfig


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def best_dtype(device: torch.device) -> torch.dtype:
    native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float32


def pinned(config: ModelConfig) -> ModelConfig:
    """The same base, named so that it cannot change: an absolute folder or a hub commit."""
    if Path(config.base).is_dir():
        return config.model_copy(update={"base": str(Path(config.base).resolve())})
    _fetch(AutoConfig, config)  # so that a missing base is reported like any other failure to load
    snapshot = Path(hf_hub_download(config.base, "config.json", revision=config.revision)).parent
    return config.model_copy(update={"revision": snapshot.name})


def load_tokenizer(config: ModelConfig) -> Any:
    return _fetch(AutoTokenizer, config)


def load_base(config: ModelConfig, dtype: torch.dtype) -> PreTrainedModel:
    """The base on the CPU, from safetensors only and with no remote code."""
    shape = _fetch(AutoConfig, config)
    longest = getattr(shape, "max_position_embeddings", config.context_tokens)
    if config.context_tokens > longest:
        raise InputError(f"model.context_tokens: {config.base} reads at most {longest} tokens")
    if config.layers:
        if config.layers > shape.num_hidden_layers:
            raise InputError(f"model.layers: {config.base} has only {shape.num_hidden_layers}")
        shape.num_hidden_layers = config.layers
        if getattr(shape, "layer_types", None):
            shape.layer_types = shape.layer_types[: config.layers]
    model: PreTrainedModel = _fetch(
        AutoModelForCausalLM, config, config=shape, dtype=dtype, use_safetensors=True
    )
    model.eval()
    return model


def attends_fully(model: PreTrainedModel, context_tokens: int) -> bool:
    """Whether every layer sees the whole context.

    Sharing a prefix, in a tree or in a cropped cache, is silently wrong on a model that keeps a
    sliding window or a recurrent state.
    """
    rope = getattr(model.config, "rope_parameters", None) or {}
    if rope.get("rope_type") == "longrope":  # it rescales every position once a prompt is long
        return context_tokens <= int(rope.get("original_max_position_embeddings", 0))
    kinds = set(getattr(model.config, "layer_types", None) or ())
    if kinds:
        return kinds == {"full_attention"}
    window = getattr(model.config, "sliding_window", None)
    return not getattr(model, "_is_stateful", False) and (not window or window >= context_tokens)


def _fetch(loader: Any, model: ModelConfig, **options: Any) -> Any:
    # The loaders report at length on layers that we leave out on purpose.
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return loader.from_pretrained(
            model.base, revision=model.revision, trust_remote_code=False, **options
        )
    except (OSError, ValueError) as error:
        reason = str(error).strip().splitlines()[0]
        raise InputError(f"cannot load the base model {model.base}: {reason}") from error
    finally:
        transformers.logging.set_verbosity(verbosity)
