"""Which model to ask, at which address and with which key, and how much a job may spend."""

import os
import re
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from forestall.core.errors import InputError
from forestall.core.record import Frozen

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


_ADDRESSES = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
_SPEC = re.compile(r"(openai|anthropic):([^\s#]+?)(?:@(https?://[^\s#]+))?(?:#([A-Z_][A-Z0-9_]*))?")


class Price(Frozen):
    """US dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    """For prompt tokens that the provider had cached. None is the whole input price."""
    cache_write: NonNegativeFloat | None = None
    """For prompt tokens that it reports as written to its cache."""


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


class Endpoint(NamedTuple):
    provider: str
    model: str
    url: str
    key_variable: str | None
    """The environment variable that holds the key. None sends no key."""
    custom: bool
    """The address came with the model's name, so it gets nothing meant for the provider."""

    @property
    def name(self) -> str:
        """Without the address, which may be private, so that it can stand in shared data."""
        return f"{self.provider}:{self.model}"

    def key(self) -> str | None:
        if self.key_variable is None:
            return None
        key = os.environ.get(self.key_variable, "").strip()
        if not key:
            raise InputError(f"{self.name} needs a key: set {self.key_variable}")
        if not re.fullmatch(r"[!-~]+", key):  # the HTTP library's own error would quote the key
            raise InputError(f"{self.key_variable} holds a space or a character that no key has")
        return key


def parse_spec(spec: str) -> Endpoint:
    """Read `PROVIDER:MODEL[@URL][#KEY_VARIABLE]`. No error quotes it: it may hold a pasted key."""
    match = _SPEC.fullmatch(spec)
    if not match or "://" in match[2] or re.search(r"@(localhost|[\w.-]+:\d+)", match[2]):
        raise InputError(
            "name a model as openai:MODEL, anthropic:MODEL or openai:MODEL@http(s)://ADDRESS, "
            "then #VARIABLE if that environment variable holds its key"
        )
    provider, model, url, variable = match.groups()
    custom = url is not None
    if not custom:
        url = os.environ.get(f"{provider.upper()}_BASE_URL") or _ADDRESSES[provider]
        variable = variable or f"{provider.upper()}_API_KEY"
    if not _is_plain_address(url):
        raise InputError(
            f"the address of {provider}:{model} must be http(s)://HOST[:PORT][/PATH], with no "
            "password or query; keys come from the environment"
        )
    return Endpoint(provider, model, url.rstrip("/"), variable, custom)


def _is_plain_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        reachable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(reachable) and "@" not in parts.netloc and not parts.query
