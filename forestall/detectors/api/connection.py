"""One attempt at a request through a provider's official SDK, with the options that it takes."""

import os
import re
import time
from importlib import import_module
from typing import Any

from forestall.core.errors import ForestallError
from forestall.core.messages import as_text
from forestall.core.terminal import log
from forestall.detectors.api.config import ApiConfig, Endpoint
from forestall.detectors.api.exchange import Ending, Reply, Request, Usage, likely_tokens
from forestall.detectors.api.failures import Failure, classify, may_blame_a_parameter, status_within
from forestall.detectors.api.providers import PROVIDERS, Answer, Option, Settings

_PARAMETERS: dict[Option, re.Pattern[str]] = {
    "structured output": re.compile(r"(response|output).format|schema|structured|grammar", re.I),
    "cache breakpoints": re.compile(r"cache_control|prompt_cache"),
    "max_tokens": re.compile(r"max_tokens"),
}
"""How an error names each option."""
_CUT_OFF = ("length", "max_tokens", "model_length", "model_context_window_exceeded")
_BROKEN_OFF = ("error", "failed", "abort", "insufficient_system_resource")
"""How an ending may end, as in `network_error`."""


class _OptionsInDoubt(Exception):
    """The server turned a request down, perhaps only for these options."""

    def __init__(self, options: set[Option]) -> None:
        self.options = options


class Connection:
    """A thread-safe line to one model. The key never leaves it, in a reply or in an error."""

    def __init__(self, endpoint: Endpoint, config: ApiConfig) -> None:
        try:
            self._sdk: Any = import_module(endpoint.provider)
        except ModuleNotFoundError:
            raise ForestallError(
                f"{endpoint.name} needs its SDK: pip install 'forestall[judges]'"
            ) from None
        self._endpoint, self._provider = endpoint, PROVIDERS[endpoint.provider]
        effort = config.effort_of(endpoint.model)
        self._settings = Settings(endpoint.model, config.max_reply_tokens, effort)
        self._wanted = set(self._provider.options)
        self._accepted: set[Option] = set()
        self._unavailable: set[Option] = (
            set() if config.structured_output else {"structured output"}
        )
        self._key = endpoint.key()
        self._warned = self.cuts_prompts = False
        self._client = getattr(self._sdk, self._provider.client_class)(
            api_key=self._key or "none",  # given no key, an SDK would go looking for one
            base_url=endpoint.url,
            timeout=config.timeout_s,
            max_retries=0,  # its own retries would repeat billing errors and bypass the cap
            default_headers=dict.fromkeys(_ambient_headers(endpoint), self._sdk.Omit()),
            http_client=self._sdk.DefaultHttpxClient(follow_redirects=False),
        )

    def send(self, request: Request) -> Reply:
        """No server lists the options that it has, so an untried one is dropped if it is rejected.

        It is given up for good only once the same request has passed without it.
        """
        options = self._wanted - self._unavailable
        if request.schema is None:
            options.discard("structured output")
        if not request.breaks:
            options.discard("cache breakpoints")
        dropped: set[Option] = set()
        while True:
            try:
                reply = self._attempt(request, options - dropped)
            except _OptionsInDoubt as doubt:
                dropped |= doubt.options
                continue
            if new := dropped - self._unavailable:
                self._unavailable |= new
                log.info("%s does not take %s", self._endpoint.name, " or ".join(sorted(new)))
            self._accepted |= options - dropped
            return reply

    def _attempt(self, request: Request, options: set[Option]) -> Reply:
        started = time.monotonic()
        try:
            answer = self._provider.ask(self._client, request, self._settings, options)
            if not answer.error and not answer.ending.lower().endswith(_BROKEN_OFF):
                self._wanted |= answer.needs
                self.cuts_prompts |= answer.cuts_prompts
                return self._reply(request, answer, time.monotonic() - started)
            body = self._without_key(as_text(answer.error or f"it ended with {answer.ending}"))
            status = status_within(answer.error, body)
            failure = self._failure(request, options, status, f"{body} (sent as HTTP 200)", {})
            if isinstance(failure, Failure) and (answer.usage or answer.content):
                failure.billed = answer.usage
        except self._sdk.APIStatusError as error:
            body, headers = self._without_key(as_text(error.body)), error.response.headers
            failure = self._failure(request, options, error.status_code, body, headers)
        except self._sdk.APIConnectionError as error:
            if type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout"):
                failure = Failure("unreachable", f"cannot connect to {self._endpoint.url}")
            else:
                failure = Failure("lost", f"no reply: {error.message}")
        except (AttributeError, LookupError, TypeError, ValueError):
            failure = Failure("lost", "the server's answer is not a chat reply")
        # Raised out here so that no traceback holds the SDK's error, which may quote the key.
        raise failure

    def _reply(self, request: Request, answer: Answer, seconds: float) -> Reply:
        text = self._without_key(as_text(answer.content))
        usage = answer.usage or self._guess_usage(request, text)
        ending: Ending = "cut off" if answer.ending.lower() in _CUT_OFF else "complete"
        if answer.ending.lower().startswith(("refusal", "content_filter", "safety")):
            ending, text = "refusal", text or self._without_key(answer.ending)
        return Reply(text=text, ending=ending, seconds=seconds, **dict(usage))

    def _failure(
        self, request: Request, options: set[Option], status: int, body: str, headers: Any
    ) -> Exception:
        untried = options - self._accepted
        named = {option for option in untried if _PARAMETERS[option].search(body)}
        if (named and status >= 500) or (untried and may_blame_a_parameter(status, body)):
            return _OptionsInDoubt(named or untried)
        return classify(status, body, headers, request.likely_tokens(), self._settings.reply_limit)

    def _without_key(self, text: str) -> str:
        # A key such as "x" is a local server's placeholder, and hiding it would garble replies.
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= 8 else text

    def _guess_usage(self, request: Request, text: str) -> Usage:
        if not self._warned:
            self._warned = True
            log.warning("%s reports no usage, so its tokens are estimates", self._endpoint.name)
        return Usage(input_tokens=request.likely_tokens(), output_tokens=likely_tokens(text))


def _ambient_headers(endpoint: Endpoint) -> list[str]:
    """What an SDK adds from the environment. It is meant for the provider, and no one else."""
    if not endpoint.custom:
        return []
    lines = os.environ.get(f"{endpoint.provider.upper()}_CUSTOM_HEADERS", "").splitlines()
    names = [line.partition(":")[0].strip() for line in lines if ":" in line]
    return ["OpenAI-Organization", "OpenAI-Project", *names]
