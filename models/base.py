"""Loading a base model: where it runs, in what precision, and what it can be trusted with."""

import gc
import json
import re
from datetime import date
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import hf_hub_download
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, PreTrainedModel

from forestall.configs.schema import ModelConfig
from forestall.core.errors import InputError

# Llama 3.2's template writes today's date, so a score would change from one day to the next.
_CLOCK = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_FROZEN_DATE = date(2024, 7, 26)  # what that template says where there is no clock


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def training_dtype(device: torch.device, cpu_bf16: bool = False) -> torch.dtype:
    if device.type != "cuda":
        native = cpu_bf16 and torch.cpu.get_capabilities().get("amx_bf16")
        return torch.bfloat16 if native else torch.float32
    native = torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float16


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def free_memory() -> None:
    """Give back the memory of models that are no longer referred to."""
    gc.collect()
    torch.cuda.empty_cache()


def pinned(config: ModelConfig) -> ModelConfig:
    """The same base, named so that it cannot change: an absolute folder or a hub commit."""
    if Path(config.base).is_dir():
        return config.model_copy(update={"base": str(Path(config.base).resolve())})
    _fetch(AutoConfig, config)  # so that a missing base is reported like any other failure to load
    snapshot = Path(hf_hub_download(config.base, "config.json", revision=config.revision)).parent
    return config.model_copy(update={"revision": snapshot.name})


def load_tokenizer(config: ModelConfig) -> Any:
    """The tokenizer, with the clock of its chat template stopped. An export saves it that way."""
    tokenizer = _fetch(AutoTokenizer, config)
    if isinstance(tokenizer.chat_template, str):
        tokenizer.chat_template = _CLOCK.sub(
            lambda call: json.dumps(_FROZEN_DATE.strftime(call[2])), tokenizer.chat_template
        )
    return tokenizer


def load_base(config: ModelConfig, dtype: torch.dtype) -> PreTrainedModel:
    """The base on the CPU, from safetensors only and with no remote code."""
    shape = _fetch(AutoConfig, config)
    text = shape.get_text_config()  # a model that also sees images keeps it apart
    longest = getattr(text, "max_position_embeddings", config.context_tokens)
    if config.context_tokens > longest:
        raise InputError(f"model.context_tokens: {config.base} reads at most {longest} tokens")
    if config.layers:
        if config.layers > text.num_hidden_layers:
            raise InputError(f"model.layers: {config.base} has only {text.num_hidden_layers}")
        text.num_hidden_layers = config.layers
        if getattr(text, "layer_types", None):
            text.layer_types = text.layer_types[: config.layers]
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
    text = model.config.get_text_config()
    rope = getattr(text, "rope_parameters", None) or {}
    if rope.get("rope_type") == "longrope":  # it rescales every position once a prompt is long
        return context_tokens <= int(rope.get("original_max_position_embeddings", 0))
    kinds = set(getattr(text, "layer_types", None) or ())
    if kinds:
        return kinds == {"full_attention"}
    window = getattr(text, "sliding_window", None)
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
