"""One attempt at a request through a provider's official SDK, and what a failure means."""

import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from importlib import import_module
from typing import Any, Literal

from forestall.core.errors import ForestallError
from forestall.core.messages import as_text
from forestall.core.terminal import log, printable
from forestall.detectors.api.config import ApiConfig
from forestall.detectors.api.endpoint import Endpoint
from forestall.detectors.api.exchange import Reply, Request, likely_tokens

FailureKind = Literal["busy", "lost", "unreachable", "refusal", "rejected", "fatal"]
"""Busy, lost and unreachable are worth another attempt. Only lost may have been billed."""

_OUT_OF_MONEY = re.compile(
    r"insufficient_quota|billing_(error|hard|not)|(spend|usage).limit|credit.balance", re.IGNORECASE
)
_BAD_SETUP = re.compile(
    r"unsupported.parameter|model_not_found|invalid model|api.key.(not.valid|invalid)"
    r"|max_(completion_)?tokens(: \d+ >| is too large)",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"context.(length|size|window)|too long", re.IGNORECASE)
_ENDINGS = {
    **dict.fromkeys(("refusal", "content_filter"), "refusal"),
    **dict.fromkeys(("length", "max_tokens", "model_context_window_exceeded"), "cut off"),
}


class Failure(Exception):
    def __init__(self, kind: FailureKind, message: str, wait_s: float | None = None) -> None:
        super().__init__(message)
        self.kind, self.wait_s = kind, wait_s


class Connection:
    """A thread-safe line to one model. The key never leaves it, in a reply or in an error."""

    def __init__(self, endpoint: Endpoint, config: ApiConfig) -> None:
        try:
            self._sdk: Any = import_module(endpoint.provider)
        except ModuleNotFoundError:
            raise ForestallError(
                f"{endpoint.name} needs its SDK: pip install 'forestall[judges]'"
            ) from None
        self._endpoint, self._limit = endpoint, config.max_reply_tokens
        self._key = endpoint.key()
        self._warned = False
        class_name, self._call = _PROVIDERS[endpoint.provider]
        self._client = getattr(self._sdk, class_name)(
            api_key=self._key or "none",  # given no key, an SDK would go looking for one
            base_url=endpoint.url,
            timeout=config.timeout_s,
            max_retries=0,  # its own retries would repeat billing errors and bypass the cap
            default_headers=dict.fromkeys(_ambient_headers(endpoint), self._sdk.Omit()),
            http_client=self._sdk.DefaultHttpxClient(follow_redirects=False),
        )

    def send(self, request: Request) -> Reply:
        started = time.monotonic()
        try:
            text, ending, usage = self._call(
                self._client, self._endpoint.model, request, self._limit
            )
            text = self._without_key(as_text(text))
            input_tokens, output_tokens = usage or self._guess_usage(request, text)
            return Reply.model_validate(
                {
                    "text": text,
                    "ending": _ENDINGS.get(ending, "complete"),
                    "input_tokens": input_tokens,
                    "output_tokens": output_tokens,
                    "seconds": time.monotonic() - started,
                }
            )
        except self._sdk.APIStatusError as error:
            body = self._without_key(as_text(error.body))
            failure = _classify(error.status_code, body, error.response.headers)
        except self._sdk.APIConnectionError as error:
            if type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout"):
                failure = Failure("unreachable", f"cannot connect to {self._endpoint.url}")
            else:
                failure = Failure("lost", f"no reply: {error.message}")
        except (AttributeError, LookupError, TypeError, ValueError):
            failure = Failure("lost", "the server's answer is not a chat reply")
        # Raised out here so that no traceback holds the SDK's error, which may quote the key.
        raise failure

    def _without_key(self, text: str) -> str:
        # A key such as "x" is a local server's placeholder, and hiding it would garble replies.
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= 8 else text

    def _guess_usage(self, request: Request, text: str) -> tuple[int, int]:
        if not self._warned:
            self._warned = True
            log.warning("%s reports no usage, so its tokens are estimates", self._endpoint.name)
        return request.likely_tokens(), likely_tokens(text)


def _ambient_headers(endpoint: Endpoint) -> list[str]:
    """What an SDK adds from the environment. It is meant for the provider, and no one else."""
    if not endpoint.custom:
        return []
    lines = os.environ.get(f"{endpoint.provider.upper()}_CUSTOM_HEADERS", "").splitlines()
    names = [line.partition(":")[0].strip() for line in lines if ":" in line]
    return ["OpenAI-Organization", "OpenAI-Project", *names]


def _classify(status: int, body: str, headers: Mapping[str, str]) -> Failure:
    said = f"HTTP {status}: {printable(body, 400)}"
    if status == 401:  # its body quotes part of the key
        return Failure("fatal", "HTTP 401: the key is missing or was not accepted")
    if status == 402 or (status in (400, 429) and _OUT_OF_MONEY.search(body)):
        return Failure("fatal", f"the account cannot pay: {said}")
    if status in (408, 409, 429) or status >= 500:
        return Failure("busy", said, _retry_after(headers.get("retry-after", "")))
    if status not in (400, 413, 422) or _BAD_SETUP.search(body):
        return Failure("fatal", said)
    if status == 413 or _TOO_LONG.search(body):
        return Failure("rejected", f"too long for the model: {said}")
    return Failure("refusal" if status == 400 else "rejected", said)


def _retry_after(header: str) -> float | None:
    """The header gives seconds or a date."""
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return None


_Raw = tuple[Any, str, tuple[int, int] | None]
"""A reply's content, the provider's word for why it ended, and its input and output tokens."""


def _messages(request: Request) -> list[dict[str, str]]:
    roles = ("user", "assistant")
    return [{"role": roles[n % 2], "content": text} for n, text in enumerate(request.turns)]


def _call_openai(client: Any, model: str, request: Request, limit: int) -> _Raw:
    # Reasoning models reject `temperature` and `max_tokens`. All take `max_completion_tokens`.
    answer = client.chat.completions.create(
        model=model,
        messages=[{"role": "system", "content": request.system}, *_messages(request)],
        max_completion_tokens=limit,
    )
    choice = answer.choices[0]
    usage = answer.usage and (answer.usage.prompt_tokens, answer.usage.completion_tokens)
    if choice.message.refusal:
        return choice.message.refusal, "refusal", usage
    return choice.message.content, choice.finish_reason, usage


def _call_anthropic(client: Any, model: str, request: Request, limit: int) -> _Raw:
    answer = client.messages.create(
        model=model, system=request.system, messages=_messages(request), max_tokens=limit
    )
    text = "".join(block.text for block in answer.content or () if block.type == "text")
    usage = answer.usage and (answer.usage.input_tokens, answer.usage.output_tokens)
    return text, answer.stop_reason, usage


_PROVIDERS: dict[str, tuple[str, Callable[[Any, str, Request, int], _Raw]]] = {
    "openai": ("OpenAI", _call_openai),
    "anthropic": ("Anthropic", _call_anthropic),
}
