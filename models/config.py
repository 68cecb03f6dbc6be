"""The `model` section of a recipe."""

from typing import Literal

from pydantic import Field, PositiveInt

from forestall.core.record import Frozen


class ModelConfig(Frozen):
    base: str = Field("Qwen/Qwen3-1.7B", min_length=1)
    """A chat model: a hub id or a folder."""
    revision: str | None = None
    """The base's branch, tag or commit. A saved monitor records the commit that it got."""
    layers: PositiveInt | None = None
    """Keep only this many of the lowest layers. Faster, but the model no longer writes well."""
    context_tokens: int = Field(8192, ge=512)
    """The longest prompt with its answer. Longer histories go through the context window."""
    reasons: Literal["generated", "quoted"] = "generated"
    """Whether an alarm's reason is written by the model or quotes the step that it is about."""
