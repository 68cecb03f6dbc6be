"""Which model to ask, at which address, and with which key."""

import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from forestall.core.errors import InputError

_ADDRESSES = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
_SPEC = re.compile(r"(openai|anthropic):([^\s#]+?)(?:@(https?://[^\s#]+))?(?:#([A-Z_][A-Z0-9_]*))?")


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
