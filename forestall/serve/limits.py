"""Who may call the service, and how much of its memory and time a caller can take."""

import asyncio
import hmac
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from forestall.core.terminal import printable
from forestall.serve.metrics import Metrics

BODY_TIMEOUT_S = 10.0
IDLE_TIMEOUT_S = 10.0


class Connection(H11Protocol):
    """Closed if the next request's headers do not arrive in time.

    uvicorn's own timer starts only after a response, and a single byte stops it for good.
    """

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._idle = self.loop.call_later(IDLE_TIMEOUT_S, self._close_if_idle)

    def on_response_complete(self) -> None:
        self._idle.cancel()
        self._idle = self.loop.call_later(IDLE_TIMEOUT_S, self._close_if_idle)
        super().on_response_complete()

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()


class RequestLimits:
    """Turns a request away before its body is parsed, so that a refusal is quick and cheap.

    A request takes its place in the queue only when its whole body is here, and gives it up when
    its caller leaves.
    """

    def __init__(
        self, app: ASGIApp, token: str | None, max_body_bytes: int, max_queue: int, metrics: Metrics
    ) -> None:
        self._app, self._token = app, token
        self._max_body_bytes, self._max_queue = max_body_bytes, max_queue
        self._queued = self._arriving_bytes = 0
        self._refusals = metrics.refusals
        metrics.in_progress.set_function(lambda: self._queued)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or (scope["method"], scope["path"]) == ("GET", "/health"):
            return await self._app(scope, receive, send)
        try:
            self._require_token(headers := Headers(scope=scope))
            if (scope["method"], scope["path"]) == ("GET", "/metrics"):  # also when it is full
                return await self._app(scope, receive, send)
            self._admit(scope["method"], headers)
            body = await self._body(Request(scope, receive))
            self._require_room()
            return await self._answer(scope, body, receive, send)
        except ClientDisconnect:
            return None
        except HTTPException as error:
            response = refusal(error.status_code, error.detail, error.headers)
        except asyncio.CancelledError:  # only the server does that, at the end of its grace period
            response = refusal(503, "the service is shutting down")
        self._refusals.labels(response.status_code).inc()
        return await response(scope, receive, send)

    def _require_token(self, headers: Headers) -> None:
        """LiteLLM sends its key as `x-api-key`."""
        scheme, _, bearer = headers.get("authorization", "").partition(" ")
        given = bearer if scheme.lower() == "bearer" else headers.get("x-api-key", "")
        if self._token and not hmac.compare_digest(given.encode(), self._token.encode()):
            raise HTTPException(
                401, "send Authorization: Bearer TOKEN", {"WWW-Authenticate": "Bearer"}
            )

    def _admit(self, method: str, headers: Headers) -> None:
        self._require_size(int(headers.get("content-length", 0)))
        # A web page can post any other type to a loopback port without asking first.
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        if method == "POST" and kind != "application/json":
            raise HTTPException(415, "send Content-Type: application/json")
        self._require_room()

    async def _body(self, request: Request) -> bytes:
        body = bytearray()
        try:
            async with asyncio.timeout(BODY_TIMEOUT_S):
                async for chunk in request.stream():
                    body += chunk
                    self._arriving_bytes += len(chunk)
                    self._require_size(len(body))  # a chunked body declares no length
                    self._require_room()
        except TimeoutError:
            detail = f"the body did not arrive in {BODY_TIMEOUT_S:g} s"
            raise HTTPException(408, detail, {"Connection": "close"}) from None
        finally:
            self._arriving_bytes -= len(body)
        return bytes(body)

    async def _answer(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        async def received() -> Message:
            return {"type": "http.request", "body": body}

        self._queued += 1
        answering = asyncio.ensure_future(self._app(scope, received, send))
        leaving = asyncio.ensure_future(receive())  # all that can follow a body is a disconnect
        try:
            await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._queued -= 1
            leaving.cancel()
            answering.cancel()
        with suppress(asyncio.CancelledError):
            await answering

    def _require_size(self, size: int) -> None:
        if size > self._max_body_bytes:
            raise HTTPException(413, f"the body is over the limit of {self._max_body_bytes} bytes")

    def _require_room(self) -> None:
        if self._queued >= self._max_queue:
            raise HTTPException(429, f"{self._queued} checks are waiting", {"Retry-After": "1"})
        if self._arriving_bytes > self._max_queue * self._max_body_bytes:
            raise HTTPException(429, "too many bodies are arriving", {"Retry-After": "1"})


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": printable(detail, 300)}, status, headers)
