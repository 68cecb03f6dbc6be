"""How hard and how far a job may use paid APIs."""

from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from forestall.core.record import Frozen
from forestall.detectors.api.exchange import Usage

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]

_WRITE_SHARE = 1.25
"""Of the input price. Both providers charge this where they charge for cache writes at all."""


class Price(Frozen):
    """US dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    """For prompt tokens that the provider had cached. None is the whole input price."""
    cache_write: NonNegativeFloat | None = None
    """For prompt tokens that it reports as written to its cache."""

    def of(self, usage: Usage) -> float:
        read, written = usage.cache_read_tokens, usage.cache_write_tokens
        return (
            max(0, usage.input_tokens - read - written) * self.input
            + read * (self.input if self.cache_read is None else self.cache_read)
            + written
            * (self.input * _WRITE_SHARE if self.cache_write is None else self.cache_write)
            + usage.output_tokens * self.output
        ) / 1e6


def _by_whole_name(prices: Any) -> Any:
    """`--set api.prices.gpt-4.1.input=2` nests at every dot, that in the model's name too."""
    if not (prices and isinstance(prices, dict)):
        return prices
    whole: dict[str, Any] = {}
    longer = {}
    for model, price in prices.items():
        if not (price and isinstance(price, dict)):
            whole[model] = price
            continue
        for key, value in price.items():
            if isinstance(value, dict):
                longer[f"{model}.{key}"] = value
            else:
                whole.setdefault(model, {})[key] = value
    for model, price in _by_whole_name(longer).items():
        whole[model] = whole[model] | price if isinstance(whole.get(model), dict) else price
    return whole


class ApiConfig(Frozen):
    prices: Annotated[dict[str, Price], BeforeValidator(_by_whole_name)] = Field(
        default_factory=dict
    )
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
