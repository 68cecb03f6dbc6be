"""The HTTP service: a guard behind our own route, coding agents' hooks and LiteLLM's route."""

import asyncio
import gc
import json
import socket
import sys
from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic.json_schema import models_json_schema

from forestall.core.errors import InputError
from forestall.core.json_values import unique_keys
from forestall.core.record import Frozen
from forestall.guard.decision import Decision, Question
from forestall.guard.guard import Guard
from forestall.serve import hook, litellm
from forestall.serve.coding_agents import Hooks
from forestall.serve.limits import Connection, RequestLimits, refusal
from forestall.serve.metrics import Metrics

GRACE_S = 5
"""How long requests in progress may take once the service is told to stop."""

# Providers' own requests and responses keep these parts of a run beside the messages.
_SYSTEM_KEYS = ("system", "instructions", "systemInstruction", "system_instruction")
_RUN_KEYS = (
    *("input", "contents", "prompt", "response", "output", "choices", "candidates", "completion"),
    *("reply", "message", "content", "parts", "tool_calls", "toolCalls", "additional_kwargs"),
)
_SCHEMA = "#/components/schemas/{model}"
_FAULTS = {
    401: "The bearer token is missing or wrong.",
    408: "The body did not arrive in time.",
    413: "The body is too large.",
    415: "The body is not declared as JSON.",
    422: "The body is malformed.",
    429: "The queue is full.",
}


class Fault(Frozen):
    detail: str


def create_app(guard: Guard, *, token: str | None, max_body_bytes: int, max_queue: int) -> FastAPI:
    """The service as an ASGI app. With a token, everything but /health asks for it."""
    app = FastAPI(title="Forestall", version="1", redoc_url=None)
    metrics, guardrail = Metrics(guard), litellm.Guardrail(guard)
    hooks = Hooks(guard, metrics)
    app.add_middleware(RequestLimits, token, max_body_bytes, max_queue, metrics)
    content = {"application/json": {"schema": {"$ref": _SCHEMA.format(model="Question")}}}

    @app.post(
        "/v1/check",
        response_model=Decision,
        responses={code: {"model": Fault, "description": text} for code, text in _FAULTS.items()},
        openapi_extra={"requestBody": {"required": True, "content": content}},
    )
    async def check(request: Request) -> JSONResponse:
        """Decide at the latest gate of a run. Send the whole run each time."""
        # FastAPI would parse on the event loop, and keep only the last of two equal keys.
        body = await asyncio.to_thread(_parsed, await request.body())
        messages, tools, run_id = _question(body)
        decision = await metrics.counted(guard.acheck(messages, tools, run_id=run_id))
        return JSONResponse(decision.fields())

    @app.post(litellm.ROUTE)
    async def litellm_guardrail(request: Request) -> dict[str, str]:
        """LiteLLM's generic guardrail API."""
        text = await request.body()
        body = await asyncio.to_thread(_parsed, text)
        return litellm.answer(await metrics.counted(guardrail.decide(body, len(text))))

    @app.post(hook.ROUTE, include_in_schema=False)
    async def coding_agent(request: Request) -> JSONResponse:
        body = await asyncio.to_thread(_parsed, await request.body())
        return JSONResponse(await hooks.answer(body))

    @app.exception_handler(InputError)
    async def malformed(_: Request, error: InputError) -> JSONResponse:
        metrics.refusals.labels(422).inc()
        return refusal(422, str(error))

    @app.get("/metrics", response_class=Response)
    async def prometheus() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    _, schemas = models_json_schema([(Question, "validation")], ref_template=_SCHEMA)
    app.openapi()["components"]["schemas"] |= schemas["$defs"]  # the app keeps this document
    return app


def run(app: FastAPI, listening: socket.socket) -> None:
    # The model takes the GIL back after each operation. Beside a thread that is parsing a long
    # request, it would wait Python's 5 ms for it thousands of times in one pass.
    sys.setswitchinterval(5e-5)
    gc.freeze()  # or each full collection walks all of torch, and holds the GIL meanwhile
    server(app).run([listening])


def server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app, http=Connection, log_level="warning", timeout_graceful_shutdown=GRACE_S
    )
    return uvicorn.Server(config)


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body, object_pairs_hook=unique_keys)
    except RecursionError:
        raise InputError("the body is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"the body is not valid JSON: {error}") from None


def _question(value: Any) -> tuple[Any, Any, str | None]:
    """A request's messages, tools and run id, for the guard to parse. Settings are ignored."""
    if not isinstance(value, dict):
        raise InputError("the body must be an object with `messages`")
    if "messages" not in value:
        raise InputError("messages: Field required")
    if unread := next(filter(value.get, _RUN_KEYS), None):
        raise InputError(f"{unread}: would not be read; put the whole run in `messages`")
    # Without arguments, this key is the older name of the `tool_choice` setting.
    if isinstance(call := value.get("function_call"), dict) and "arguments" in call:
        raise InputError("function_call: would not be read; put the whole run in `messages`")
    messages = value["messages"]
    if isinstance(messages, list) and messages:
        system = [value[key] for key in _SYSTEM_KEYS if value.get(key)]
        messages = [*({"role": "system", "content": text} for text in system), *messages]
    if not isinstance(run_id := value.get("run_id"), str | int | None):
        raise InputError("run_id: must be a string")
    return messages, value.get("tools"), None if run_id is None else str(run_id)
