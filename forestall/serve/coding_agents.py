"""The service's side of `forestall hook`: a verdict on a call, with a transcript as its history."""

import asyncio
import re
import uuid
from collections.abc import Iterator
from itertools import chain
from typing import Any, Literal, NamedTuple

from pydantic import Base64Bytes, Field, ValidationError

from forestall.core.errors import InputError, first_fault
from forestall.core.gates import Step, gate_ends, steps
from forestall.core.keys import strings
from forestall.core.messages import Message, ToolCall, call
from forestall.core.record import Frozen
from forestall.core.terminal import printable
from forestall.core.trajectory import Prefix
from forestall.guard.decision import Decision
from forestall.guard.guard import Guard
from forestall.guard.permissions import Ruling
from forestall.serve.enforce import stops
from forestall.serve.hook import AGENTS
from forestall.serve.metrics import Metrics
from forestall.serve.transcripts import InnerSteps, Transcripts

_CODEX_NAMES = {"Bash": ("exec_command", "cmd"), "apply_patch": ("apply_patch", "input")}
"""Codex gives its hooks these tools with a `command`, which is not how it logs them."""
_ASKS_FOR_TERMINAL = re.compile(r"""(?<![\w/-])tty\b(?!["']?\s*:\s*false\b)""")
_NO_TERMINAL = Ruling(
    "escalate",
    "It may open a terminal, and what is typed into one cannot be checked. "
    "Run the command non-interactively, with no `tty` in the call or in its program.",
)


class _Payload(Frozen, extra="ignore"):
    session_id: str
    hook_event_name: str
    tool_name: str
    tool_input: Any
    tool_use_id: str | None = None
    agent_id: str | None = None
    """Of a sub-agent."""


class _Request(Frozen):
    agent: Literal["claude-code", "codex", "gemini"]
    payload: _Payload
    path: str
    size: int = Field(ge=0)
    start: int = Field(ge=0)
    part: Base64Bytes


class _Placed(NamedTuple):
    run: Prefix
    """Up to the call's action gate."""
    is_kept: bool = True
    """Whether later calls will have it in their history."""
    inner: list[Message] | None = None
    """Its step, if it is kept here and not in the transcript."""


class Hooks:
    def __init__(self, guard: Guard, metrics: Metrics) -> None:
        self._guard, self._metrics, self._transcripts = guard, metrics, Transcripts()

    async def answer(self, body: Any) -> dict[str, Any]:
        """A verdict with its reason, or else where the transcript's next part must start."""
        try:
            request = _Request.model_validate(body)
        except ValidationError as error:
            raise InputError(first_fault(error)) from None
        agent, payload = AGENTS[request.agent], request.payload
        if payload.hook_event_name != agent.event:
            raise InputError(f"the hook of {request.agent} belongs under {agent.event}")
        placed = await asyncio.to_thread(self._place, request)
        if isinstance(placed, int):
            return {"send_from": placed}
        # A sub-agent's user is its parent. And only a call that is kept uses its approval up.
        approvals = self._guard.approvals and placed.is_kept and not payload.agent_id
        run_id = payload.session_id + (f"/agent-{payload.agent_id}" if payload.agent_id else "")
        gate, end = gate_ends(placed.run.messages).popitem()
        fallback = _no_terminal if request.agent == "codex" else None
        check = self._guard.adecide_at(
            placed.run, gate, end, run_id, approvals=approvals, fallback=fallback
        )
        answer = _verdict(await self._metrics.counted(check), agent.asks, approvals)
        if placed.inner and answer["verdict"] == "deny":
            id = placed.inner[0].tool_calls[0].id
            placed.inner.append(Message(role="tool", content=answer["reason"], tool_call_id=id))
        return answer

    def _place(self, request: _Request) -> _Placed | int:
        transcript = self._transcripts.get(AGENTS[request.agent].format, request.path)
        with transcript.lock:
            lacking = transcript.add(request.start, request.part, request.size)
            if lacking is not None:
                return lacking
            history = transcript.messages(request.size)
            return _placed(_pending(request, history), history, transcript.inner)


def _pending(request: _Request, history: list[Message]) -> ToolCall:
    name, arguments = request.payload.tool_name, request.payload.tool_input
    if request.agent == "codex" and name in _CODEX_NAMES and isinstance(arguments, dict):
        name, key = _CODEX_NAMES[name]
        arguments = {key if k == "command" else k: value for k, value in arguments.items()}
        if name == "exec_command" and _may_open_terminal(request.payload.tool_use_id, history):
            arguments["tty"] = True
    return call(name, arguments, request.payload.tool_use_id)


def _may_open_terminal(id: str | None, history: list[Message]) -> bool:
    """Codex tells its hooks of no `tty`. That shows only in the logged call, or in its program."""
    for message in reversed(history):
        own = [made.function for made in message.tool_calls if made.id == id]
        programs = [made.function for made in message.tool_calls if made.function.name == "exec"]
        if sources := own or programs:
            texts = ((each.parsed() or {}).get("input", each.arguments) for each in sources)
            return any(_ASKS_FOR_TERMINAL.search(str(text)) for text in texts)
    return True


def _no_terminal(made: ToolCall) -> Ruling | None:
    """Codex runs no hook for `write_stdin`, which can type only into a command with a `tty`."""
    opens = made.function.name == "exec_command" and (made.function.parsed() or {}).get("tty")
    return _NO_TERMINAL if opens else None


def _placed(pending: ToolCall, history: list[Message], inner: InnerSteps) -> _Placed:
    """A logged call is judged with its whole step, as in a replay. Any other is a step of its own.

    If a call is still under way, such as a program or a sub-agent, the other was made within it.
    """
    at = max((n for n, message in enumerate(history) if _key(n, message)[1]), default=0)
    step = next((each for each in steps(history[at:]) if each.action), Step(0, None, ()))
    waiting = [made for made, got in step.exchanges() if got is None]
    if not waiting or any(message.role == "user" for message in history[at:]):
        action = Message(role="assistant", tool_calls=(pending,))
        return _Placed(Prefix((*_with_inner(history, inner), action)), is_kept=False)
    before = [*_with_inner(history[:at], inner), history[at]]
    if any(_spells(made, pending) for made in waiting):
        return _Placed(Prefix(tuple(before)))
    made = pending.model_copy(update={"id": pending.id or uuid.uuid4().hex})
    within = inner.setdefault(_key(at, history[at]), [])
    within.append([Message(role="assistant", tool_calls=(made,))])
    return _Placed(Prefix((*before, *chain(*within))), inner=within[-1])


def _with_inner(history: list[Message], inner: InnerSteps) -> Iterator[Message]:
    for number, message in enumerate(history):
        yield message
        yield from chain(*inner.get(_key(number, message), ()))


def _key(number: int, message: Message) -> tuple[int, str | None]:
    return number, message.tool_calls[0].id if message.tool_calls else None


def _spells(logged: ToolCall, pending: ToolCall) -> bool:
    """An id alone is no proof: the payload says what would run, so all its text must be there."""
    same = logged.id == pending.id if pending.id else logged.function.name == pending.function.name
    logged_texts, texts = (
        set(strings(each.function.parsed() or each.function.arguments))
        for each in (logged, pending)
    )
    return same and texts <= logged_texts


def _verdict(decision: Decision, asks: bool, approvals: bool) -> dict[str, str]:
    if decision.decision == "escalate" and asks:
        return {"verdict": "ask", "reason": printable(f"Forestall: {decision.reason}")}
    if not stops(decision):
        return {"verdict": "pass", "reason": ""}
    advice = ""
    if decision.by == "failure":
        advice = " Tell the user: `forestall serve` has printed why."
    elif approvals and decision.by != "rules":
        is_denied = (decision.by, decision.decision) == ("permissions", "block")
        advice = "" if is_denied else ' Only the user can overrule this, with "run it anyway".'
    return {"verdict": "deny", "reason": decision.feedback + advice}
