"""LiteLLM's generic guardrail, which guards any agent behind that gateway.

The gateway calls twice for each inference. The history and the tools come with the request, and
only the new text and calls with the response, so each request is kept to be joined to its response.
"""

import asyncio
from collections import OrderedDict
from functools import partial
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from forestall.core.errors import InputError, first_fault
from forestall.core.record import Frozen
from forestall.guard.decision import Decision, severity
from forestall.guard.due import reply_start
from forestall.guard.guard import Guard
from forestall.serve.enforce import stops

ROUTE = "/beta/litellm_basic_guardrail_api"
_RUN_HEADERS = ("x-litellm-session-id", "x-litellm-trace-id")
"""The body's own trace id is new for each inference, unless the client sends one of these."""
_KEPT_BYTES = 128 * 2**20


class _Call(Frozen, extra="ignore"):
    input_type: Literal["request", "response"]
    litellm_call_id: str | None = None
    texts: list[str] | None = None
    images: list[Any] | None = None
    tool_calls: list[Any] | None = None
    tools: list[Any] | None = None
    structured_messages: list[Any] | None = None
    request_headers: dict[str, Any] | None = None

    def as_turn(self, role: str) -> dict[str, Any]:
        parts: list[Any] = [{"type": "text", "text": text} for text in self.texts or ()]
        parts += [{"type": "image_url", "image_url": {"url": each}} for each in self.images or ()]
        return {"role": role, "content": parts or ""}


class _Request(NamedTuple):
    messages: list[Any]
    tools: list[Any] | None
    run_id: str | None
    size_bytes: int


class Guardrail:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        # A streamed response is asked about more than once, so a request stays until it is old.
        self._requests: OrderedDict[str, _Request] = OrderedDict()
        self._size_bytes = 0

    async def decide(self, body: Any, size_bytes: int) -> Decision:
        try:
            call = _Call.model_validate(body)
        except ValidationError as error:
            raise InputError(first_fault(error)) from None
        if call.input_type == "request":
            request = self._keep(call, size_bytes)
            messages = request.messages
        elif (call.litellm_call_id or "") in self._requests:
            request = self._requests[call.litellm_call_id or ""]
            reply = call.as_turn("assistant") | {"tool_calls": call.tool_calls}
            messages = [*request.messages, reply]
        else:
            raise InputError(
                "no request is known for this response. Set the guardrail's mode to "
                "[pre_call, post_call], and send both calls to the same service"
            )
        check = partial(self._guard.acheck, tools=request.tools, run_id=request.run_id)
        decision = await check(messages)
        if call.input_type == "request":  # a prefill must not hide the observation before it
            start = await asyncio.to_thread(reply_start, messages)
            if 0 < start < len(messages):
                both = await check(messages[:start]), decision
                return max(both, key=lambda each: (stops(each), severity(each)))
        return decision

    def _keep(self, call: _Call, size_bytes: int) -> _Request:
        headers = {name.lower(): value for name, value in (call.request_headers or {}).items()}
        run_id = next((str(headers[name]) for name in _RUN_HEADERS if headers.get(name)), None)
        if not call.structured_messages and call.tool_calls:
            raise InputError("tool_calls: would not be read without structured_messages")
        messages = call.structured_messages or [call.as_turn("user")]
        request = _Request(messages, call.tools, run_id, size_bytes)
        if call.litellm_call_id:
            earlier = self._requests.pop(call.litellm_call_id, None)
            self._requests[call.litellm_call_id] = request
            self._size_bytes += size_bytes - (earlier.size_bytes if earlier else 0)
        while self._size_bytes > _KEPT_BYTES:
            self._size_bytes -= self._requests.popitem(last=False)[1].size_bytes
        return request


def answer(decision: Decision) -> dict[str, str]:
    if not stops(decision):
        return {"action": "NONE"}
    return {"action": "BLOCKED", "blocked_reason": decision.notice}
