"""A coding agent's hook: it asks the service about one call, and answers in the agent's protocol.

Each call starts a new process, so this imports little. The service does all the parsing, and keeps
each transcript, of which it is sent only what is new.
"""

import base64
import json
import os
import time
from concurrent.futures import Future
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from pathlib import Path
from threading import Thread
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import urlsplit

from forestall.core.errors import ForestallError, InputError
from forestall.core.terminal import printable

ROUTE = "/v1/hook"
TOKEN_VARIABLE = "FORESTALL_TOKEN"
OVERLAP_BYTES = 16_384
"""Each part of a transcript repeats so much, by which the service knows that it is the same."""
_PART_BYTES = 2**19
_LAG_S, _ABSENT_S = 0.2, 3.0
"""How long to wait for a transcript that lacks the call, and for one that is not there yet."""
_CONNECTIONS: dict[str, type[HTTPConnection]] = {"http": HTTPConnection, "https": HTTPSConnection}
_REMEDIES = {
    401: f"Start the agent with the service's {TOKEN_VARIABLE}.",
    404: "Check the hook's --url.",
    413: "Raise --max-body-kb of `forestall serve`.",
    422: "Update Forestall, or start a new session.",
    429: "Try again, or raise --max-queue of `forestall serve`.",
}


class Agent(NamedTuple):
    format: str
    """Of its transcript."""
    event: str
    settings: str
    """The file that lists a project's hooks."""
    timeout_units_per_s: int = 1
    asks: bool = True
    """Whether a hook can hand a call to the user."""


AGENTS = {
    "claude-code": Agent("claude-code", "PreToolUse", ".claude/settings.local.json"),
    "codex": Agent("codex", "PreToolUse", ".codex/hooks.json", asks=False),
    "gemini": Agent("gemini-cli", "BeforeTool", ".gemini/settings.json", timeout_units_per_s=1000),
}


def answer(agent: str, url: str, stdin: BinaryIO, timeout_s: float) -> str:
    """What to print. An agent runs the call if its hook fails or hangs, so this does neither."""
    said: Future[str] = Future()

    def work() -> None:
        try:
            said.set_result(_spoken(agent, **_ask(agent, url, stdin)))
        except Exception as error:
            said.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return said.result(timeout_s)
    except TimeoutError:
        fault = f"No answer in {timeout_s:g} s. Check the service, or raise the hook's --timeout-s."
    except ForestallError as error:
        fault = str(error)
    except Exception as error:
        fault = f"{type(error).__name__}: {error}. Update Forestall, and install the hook again."
    return _spoken(
        agent,
        "deny",
        f"Forestall could not check this call, so it was not run. Tell the user: "
        f"{printable(fault, 600)} `forestall hook {agent} --uninstall` removes the hook.",
    )


def connection(url: str) -> HTTPConnection:
    """Not yet opened. It takes no proxy and follows no redirect, since a transcript is private."""
    try:
        parts = urlsplit(url)
        return _CONNECTIONS[parts.scheme](parts.netloc.split()[0])
    except (LookupError, ValueError, HTTPException):
        raise InputError(f"--url {url} is not like http://127.0.0.1:8000.") from None


def _spoken(agent: str, verdict: str, reason: str) -> str:
    """To go on is to say nothing: an `allow` would skip the user's own prompt."""
    if verdict == "pass":
        return ""
    decision = "ask" if verdict == "ask" else "deny"
    if agent == "gemini":
        return json.dumps({"decision": decision, "reason": reason, "systemMessage": reason})
    fields = {"permissionDecision": decision, "permissionDecisionReason": reason}
    return json.dumps({"hookSpecificOutput": {"hookEventName": AGENTS[agent].event, **fields}})


def _ask(agent: str, url: str, stdin: BinaryIO) -> dict[str, str]:
    try:
        payload = json.load(stdin)
        named = payload["transcript_path"]
    except (ValueError, LookupError, TypeError):
        raise InputError(f"Standard input is not a payload of {agent}. Check its hooks.") from None
    if not named:
        raise InputError("The session keeps no transcript. Start one that does.")
    path = _claude_transcript(Path(named), payload) if agent == "claude-code" else Path(named)
    try:
        with path.open("rb") as file:
            reply: dict[str, Any] = {"send_from": path.stat().st_size - 4 * OVERLAP_BYTES}
            while "send_from" in reply:
                size = file.seek(0, os.SEEK_END)
                start = file.seek(min(max(0, reply["send_from"]), size))
                part = base64.b64encode(file.read(min(_PART_BYTES, size - start))).decode()
                sent = {"path": str(path), "size": size, "start": start, "part": part}
                reply = _post(url, {"agent": agent, "payload": payload, **sent})
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Start a new session.") from None
    return reply


def _claude_transcript(session: Path, payload: dict[str, Any]) -> Path:
    """Claude Code writes a little late, and gives a sub-agent's hook the path of its parent."""
    own = f"agent-{payload['agent_id']}.jsonl" if payload.get("agent_id") else None
    call_id, started = json.dumps(payload.get("tool_use_id")).encode(), time.monotonic()
    while True:
        path = next(session.with_suffix("").rglob(own), session) if own else session
        waited = time.monotonic() - started
        if waited > (_LAG_S if path.is_file() else _ABSENT_S):
            return path
        if path.is_file():
            with path.open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _PART_BYTES))
                if any(call_id in line and b'"tool_use"' in line for line in file):
                    return path
        time.sleep(0.01)


def _post(url: str, body: dict[str, Any]) -> dict[str, Any]:
    headers = {"Content-Type": "application/json"}
    if token := os.environ.get(TOKEN_VARIABLE, "").strip():
        headers["Authorization"] = f"Bearer {token}"
    with closing(connection(url)) as service:
        try:
            route = urlsplit(url).path.rstrip("/") + ROUTE
            service.request("POST", route, json.dumps(body).encode(), headers)
            response = service.getresponse()
            text = response.read().decode(errors="replace")
        except (OSError, HTTPException) as error:
            raise ForestallError(
                f"No answer from {url} ({error}). Start `forestall serve` there."
            ) from None
    if response.status != 200:
        remedy = _REMEDIES.get(response.status, "See what `forestall serve` printed.")
        raise ForestallError(f"{url} answered {response.status} {text[:350]}. {remedy}")
    return dict(json.loads(text))
