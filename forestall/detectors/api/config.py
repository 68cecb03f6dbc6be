"""How hard and how far a job may use paid APIs."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from forestall.core.record import Frozen
from forestall.detectors.api.exchange import Usage

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]

_WRITE_SHARE = 1.25
"""Of the input price. Both providers charge this where they charge for cache writes at all."""
_READ_SHARES = {"anthropic": 0.1}
"""Of the input price. The discount of OpenAI and of compatible servers depends on the model."""


class Price(Frozen):
    """US dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    """For prompt tokens that the provider had cached."""
    cache_write: NonNegativeFloat | None = None
    """For prompt tokens that it reports as written to its cache."""

    def at(self, provider: str) -> "Price":
        """With the provider's discount for cached tokens, if it has a single one."""
        if self.cache_read is not None or provider not in _READ_SHARES:
            return self
        return self.model_copy(update={"cache_read": self.input * _READ_SHARES[provider]})

    def of(self, usage: Usage) -> float:
        read, written = usage.cache_read_tokens, usage.cache_write_tokens
        return (
            max(0, usage.input_tokens - read - written) * self.input
            + read * (self.input if self.cache_read is None else self.cache_read)
            + written
            * (self.input * _WRITE_SHARE if self.cache_write is None else self.cache_write)
            + usage.output_tokens * self.output
        ) / 1e6


class ApiConfig(Frozen):
    prices: dict[str, Price] = Field(default_factory=dict)
    """By model name. None is built in, since a stale price would make the cap a false promise."""
    max_usd: NonNegativeFloat = 5.0
    """What one job may spend on all its priced models together. Cached replies are free."""
    max_unpriced_tokens: NonNegativeInt = 1_000_000
    """The cap for models without a price, on input and output tokens together."""
    max_reply_tokens: PositiveInt = 8192
    """The limit on one reply, hidden reasoning included."""
    reasoning_effort: Effort | dict[str, Effort] | None = None
    """For every model, or by model name. None leaves it to the provider."""
    structured_output: bool = True
    """Have the server hold a verdict to its JSON Schema, if it can."""
    concurrency: PositiveInt = 8
    timeout_s: PositiveFloat = 300.0
    retries: NonNegativeInt = 5
    """After a rate limit, a server error, a timeout or a broken connection."""

    def effort_of(self, model: str) -> Effort | None:
        effort = self.reasoning_effort
        return effort.get(model) if isinstance(effort, dict) else effort
