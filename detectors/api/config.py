"""How hard and how far a job may use paid APIs."""

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from forestall.core.record import Frozen


class Price(Frozen):
    """US dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat

    def of(self, input_tokens: int, output_tokens: int) -> float:
        return (input_tokens * self.input + output_tokens * self.output) / 1e6


class ApiConfig(Frozen):
    prices: dict[str, Price] = Field(default_factory=dict)
    """By model name. None is built in, since a stale price would make the cap a false promise."""
    max_usd: NonNegativeFloat = 5.0
    """What one job may spend on all its priced models together. Cached replies are free."""
    max_unpriced_tokens: NonNegativeInt = 1_000_000
    """The cap for models without a price, on input and output tokens together."""
    max_reply_tokens: PositiveInt = 8192
    """The limit on one reply, hidden reasoning included."""
    concurrency: PositiveInt = 8
    timeout_s: PositiveFloat = 300.0
    retries: NonNegativeInt = 5
    """After a rate limit, a server error, a timeout or a broken connection."""
