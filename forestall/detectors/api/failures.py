"""What a server's error means for the request, and for the job."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any, Literal

from forestall.core.terminal import printable
from forestall.detectors.api.exchange import Usage

FailureKind = Literal["busy", "lost", "unreachable", "refusal", "rejected", "fatal"]
"""Busy, lost and unreachable are worth another attempt."""

_pattern = partial(re.compile, flags=re.IGNORECASE)
_FLAGGED = _pattern(
    r"flagged|moderation|content.(filter|policy|management)|invalid_prompt|prompt.injection"
)
_ECHO = _pattern(r"""(?s)["'](failed_generation|input)["']:.*""")
"""Where an error begins to quote the request or the model, whose words are not the server's."""
_OUT_OF_MONEY = _pattern(
    r"insufficient_quota|billing_(error|hard|not)|(spend|usage).limit|credit.balance"
)
_BAD_SETUP = _pattern(
    r"unsupported.parameter|model_not_found|invalid model|api.key.(not.valid|invalid)"
)
_BAD_EFFORT = _pattern(r"(?<![a-z])effort|support thinking")
_TOO_LONG = _pattern(r"context.(length|size|window|limit)|too long")
_CONTEXT = _pattern(r"(?:context (?:length|size|window)|max_model_len|must be <=)\D{0,12}(\d+)")
_REPLY_LIMIT = _pattern(r"max_(completion_|new_)?tokens|(in|for) the completion|output tokens")


class Failure(Exception):
    def __init__(self, kind: FailureKind, message: str, wait_s: float | None = None) -> None:
        super().__init__(message)
        self.kind, self.wait_s = kind, wait_s
        self.billed: Usage | None = None if kind == "lost" else Usage()
        """None if it is not known: a reply that never arrived may be billed in full."""


def classify(
    status: int, body: str, headers: Mapping[str, str], prompt_tokens: int, reply_limit: int
) -> Failure:
    said, body = f"HTTP {status}: {printable(body, 400)}", _ECHO.sub("", body)
    if status == 401:  # its body quotes part of the key
        return Failure("fatal", "HTTP 401: the key is missing or was not accepted")
    # This comes first because such a body quotes the run, whose words can match any pattern below.
    if status in (400, 403, 422) and _FLAGGED.search(body):
        return Failure("refusal", said)
    is_lasting = status == 400 or (status == 429 and "retry-after" not in headers)
    if status == 402 or (is_lasting and _OUT_OF_MONEY.search(body)):
        return Failure("fatal", f"the account cannot pay: {said}")
    if status in (408, 409, 429) or status >= 500:
        return Failure("busy", said, _retry_after(headers.get("retry-after", "")))
    if status not in (400, 413, 422):
        return Failure("fatal", said)
    if _BAD_EFFORT.search(body):
        return Failure("fatal", f"change or remove api.reasoning_effort: {said}")
    if _BAD_SETUP.search(body):
        return Failure("fatal", said)
    if _blames_reply_limit(body, prompt_tokens, reply_limit):
        advice = f"lower api.max_reply_tokens, since the server has no room for {reply_limit:,}"
        return Failure("fatal", f"{advice}: {said}")
    if status == 413 or _TOO_LONG.search(body):
        return Failure("rejected", f"too long for the model: {said}")
    return Failure("refusal" if status == 400 else "rejected", said)


def may_blame_a_parameter(status: int, body: str) -> bool:
    """Whether the request was turned down for its form, and not for what the prompt holds."""
    known, body = (_FLAGGED, _OUT_OF_MONEY, _TOO_LONG), _ECHO.sub("", body)
    return status in (400, 422) and not any(pattern.search(body) for pattern in known)


def status_within(error: Any, body: str) -> int:
    """The status that an error stands for when it arrives in the body of an HTTP 200."""
    code = str(error.get("code")) if isinstance(error, dict) else ""
    if re.fullmatch(r"[45]\d\d", code):
        return int(code)
    lasting = (_FLAGGED, _OUT_OF_MONEY, _BAD_SETUP, _TOO_LONG)
    return 400 if any(pattern.search(body) for pattern in lasting) else 502


def _blames_reply_limit(body: str, prompt_tokens: int, reply_limit: int) -> bool:
    """Some servers count the whole reply limit against their context, however short the prompt."""
    named = bool(_REPLY_LIMIT.search(body))
    if stated := _CONTEXT.search(body):
        context = int(stated[1])
        return named and (reply_limit >= context or prompt_tokens < context <= 2 * reply_limit)
    return named and not _TOO_LONG.search(body)


def _retry_after(header: str) -> float | None:
    """The header gives seconds or a date."""
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return None
