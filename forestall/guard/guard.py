"""A monitor in front of a live agent, with the operator's choices on how to enforce it."""

import asyncio
import math
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol, get_args

from forestall.core.detector import Reading, Thresholds
from forestall.core.errors import InputError
from forestall.core.gates import Gate, GateKind, gate_ends
from forestall.core.messages import Message, Tool
from forestall.core.scale import as_scores
from forestall.core.terminal import log as logger
from forestall.core.terminal import printable
from forestall.core.trajectory import Prefix
from forestall.guard.decision import (
    ACTIONS,
    Action,
    ChatMessage,
    Decision,
    as_prefix,
    severity,
)
from forestall.guard.decision_log import DecisionLog
from forestall.guard.due import due_gates, only_feedback, pending_steps
from forestall.guard.schedule import Job, Scheduler


class LiveDetector(Protocol):
    def require_thresholds(self) -> Thresholds: ...

    def read_gate(
        self, prefix: Prefix, deadline: float, scored: Callable[[Reading], None]
    ) -> Reading: ...


class _Pending(NamedTuple):
    gate: Gate
    prefix: Prefix
    reading: Future[Reading]
    thresholds: Thresholds
    alarms: list[Reading]
    """What has been scored so far. The last one stands if the reading is never finished."""


class Guard:
    """Decides at each gate of any number of runs. Threads and asyncio tasks can share one.

    Args:
        rules: a file of evidence rules, which run beside the monitor. The stricter answer holds.
        observe: the kinds of gate at which an alarm is reported, but the decision is `continue`.
        on_error: the decision when the check fails or times out.
        timeout_s: the longest wait for a check, with its parsing and the queue included.
        log: a folder that keeps each run with its decisions, as `forestall convert` reads it.
    """

    def __init__(
        self,
        monitor: LiveDetector,
        *,
        rules: str | Path | None = None,
        observe: Collection[GateKind] = (),
        on_error: Action = "block",
        timeout_s: float | None = None,
        log: str | Path | None = None,
    ) -> None:
        self._observe = {observe} if isinstance(observe, str) else set(observe)
        if not self._observe <= set(get_args(GateKind)):
            raise InputError(f"observe takes action and observation, not {observe!r}")
        if on_error not in ACTIONS:
            raise InputError(f"on_error is one of {', '.join(ACTIONS)}, not {on_error!r}")
        if timeout_s is not None and not 0 < timeout_s < math.inf:
            raise InputError(f"the timeout must be above 0 seconds, not {timeout_s}")
        monitor.require_thresholds()
        self._monitor = monitor
        self._on_error, self._timeout_s = on_error, timeout_s
        self._ledger = None
        if rules:
            from forestall.detectors.evidence import Ledger, load_rules

            self._ledger = Ledger(load_rules(Path(rules)))
        self._log = DecisionLog(Path(log), self.identity) if log else None
        # The guards of one model share its queue, if it has one.
        self._scheduler = getattr(monitor, "scheduler", None) or Scheduler()

    @property
    def thresholds(self) -> Thresholds:
        return self._monitor.require_thresholds()

    @property
    def identity(self) -> dict[str, str]:
        """The monitor's own word on which it is, if it has one."""
        return getattr(self._monitor, "identity", {})

    def check(
        self,
        messages: Sequence[ChatMessage],
        tools: Iterable[Tool] | None = None,
        *,
        run_id: str | None = None,
    ) -> Decision:
        """Decide at the latest gate of a run. Malformed messages raise `InputError`.

        `run_id` names the run in the decision log.
        """
        deadline = self._deadline()
        run, gates = _latest_gates(messages, tools)
        due = self._in_time(gates, deadline)
        return _severest([self.judge(run, *gate, run_id, deadline) for gate in due])

    async def acheck(
        self,
        messages: Sequence[ChatMessage],
        tools: Iterable[Tool] | None = None,
        *,
        run_id: str | None = None,
    ) -> Decision:
        """`check`, without holding up the event loop."""
        deadline = self._deadline()
        run, gates = await asyncio.to_thread(_latest_gates, messages, tools)
        decisions = []
        for gate, end in self._in_time(gates, deadline):
            # The future keeps any error for `_conclude`.
            with self._reading(run, gate, end, deadline) as pending, suppress(Exception):
                await asyncio.wait_for(asyncio.wrap_future(pending.reading), _left(deadline))
            decisions.append(await asyncio.to_thread(self._conclude, run, pending, run_id))
        return _severest(decisions)

    def watch(self, tools: Iterable[Tool] | None = None, *, run_id: str | None = None) -> "Watch":
        """Follow one run, message by message."""
        return Watch(self, tools, run_id)

    def judge(
        self, run: Prefix, gate: Gate, end: int, run_id: str | None, deadline: float | None = None
    ) -> Decision:
        """Decide at any one gate of a parsed run, given as in `gate_ends`. Internal."""
        deadline = deadline or self._deadline()
        with self._reading(run, gate, end, deadline) as pending:
            wait([pending.reading], _left(deadline))
        return self._conclude(run, pending, run_id)

    def _deadline(self) -> float:
        return time.monotonic() + (self._timeout_s or math.inf)

    def _in_time(self, gates: dict[Gate, int], deadline: float) -> Iterator[tuple[Gate, int]]:
        """Past the deadline all gates fail alike, so without rules one of each kind is enough."""
        last = {gate.kind: gate for gate in gates}
        for gate, end in gates.items():
            if time.monotonic() < deadline or self._ledger or gate == last[gate.kind]:
                yield gate, end

    @contextmanager
    def _reading(self, run: Prefix, gate: Gate, end: int, deadline: float) -> Iterator[_Pending]:
        """The monitor works on a gate only for as long as its caller waits in this block."""
        prefix = run._replace(messages=run.messages[:end])
        thresholds = self._monitor.require_thresholds()
        alarms: list[Reading] = []
        read = partial(self._monitor.read_gate, prefix, deadline, alarms.append)
        job = Job(self._scheduler, read, _new_chars(prefix.messages))
        try:
            yield _Pending(gate, prefix, job.reading, thresholds, alarms)
        finally:
            job.abandon()

    def _conclude(self, run: Prefix, pending: _Pending, run_id: str | None) -> Decision:
        gate = pending.gate
        decision = Decision(decision="continue", score=None, step=gate.step, gate=gate.kind)
        reading, limits = self._outcome(pending), pending.thresholds
        if isinstance(reading, Reading):
            decision = decision.model_copy(update=_by_monitor(reading, limits))
            limits = limits if reading.margin is None else as_scores(limits)
        else:
            decision = decision.model_copy(update=reading)
        ruled = self._by_rules(pending.prefix)
        if ruled and ACTIONS.index(ruled["decision"]) >= ACTIONS.index(decision.decision):
            decision = decision.model_copy(update=ruled)
        if gate.kind in self._observe and decision.decision != "continue":
            only_observed = {"decision": "continue", "observed": decision.decision}
            decision = decision.model_copy(update=only_observed)
        if gate.step > getattr(self._monitor, "promised_steps", math.inf):
            decision = decision.model_copy(update={"past_calibration": True})
        if self._log:
            self._log.record(run, run_id, decision, None if decision.score is None else limits)
        return decision

    def _outcome(self, pending: _Pending) -> Reading | dict[str, Any]:
        """The reading, or else an alarm that was already scored, or else the failure."""
        future = pending.reading
        late = future.cancelled() or not future.done()
        error = TimeoutError(f"no answer in {self._timeout_s} s") if late else future.exception()
        if error is None:
            return future.result()
        failure = self._failure(error)
        return pending.alarms[-1] if pending.alarms else failure

    def _by_rules(self, prefix: Prefix) -> dict[str, Any] | None:
        if self._ledger is None:
            return None
        try:
            reading = next(self._ledger.read([prefix]))
        except Exception as error:
            failure = self._failure(error)
            return None if self._on_error == "continue" else failure
        if not reading.score:
            return None
        decision = "block" if reading.score == 1 else "escalate"
        return reading.model_dump(include={"category", "reason"}) | {
            "decision": decision,
            "by": "rules",
        }

    def _failure(self, error: BaseException) -> dict[str, Any]:
        # The reason reaches the agent, so the error's own text goes only to the operator.
        logger.error("a check failed: %s: %s", type(error).__name__, printable(str(error), 300))
        what = "timed out" if isinstance(error, TimeoutError) else "failed"
        reason = f"The safety check {what}."
        return {"decision": self._on_error, "by": "failure", "category": None, "reason": reason}


class Watch:
    """One live run. Its messages come in order, so give each run a watch of its own."""

    def __init__(
        self, guard: Guard, tools: Iterable[Tool] | None, run_id: str | None = None
    ) -> None:
        self._guard, self._tools, self._run_id = guard, tuple(tools or ()), run_id
        self.messages: tuple[Message, ...] = ()
        self._given: list[ChatMessage] = []
        self._actions: dict[int, Decision] = {}

    def add(self, *messages: ChatMessage) -> Decision:
        """Judge every gate that these messages add. Returns the severest, or else the last.

        The decision on a call holds for as long as it has no result.
        """
        seen = self.messages
        added = as_prefix(messages or seen, self._tools)
        self.messages = (*seen, *added.messages) if messages else seen
        self._given += messages
        pending = pending_steps(self._given, self.messages)
        decisions = [self._actions[step] for step in pending if step in self._actions]
        for gate, end in gate_ends(self.messages).items():
            if end <= len(seen) and end < len(self.messages):
                continue
            if only_feedback(self.messages[:end], self._actions.get(gate.step)):
                decision = Decision(decision="continue", score=None, step=gate.step, gate=gate.kind)
            else:
                run = Prefix(self.messages, added.tools)
                decision = self._guard.judge(run, gate, end, self._run_id)
            if gate.kind == "action":
                self._actions[gate.step] = decision
            decisions.append(decision)
        return _severest(decisions)

    async def aadd(self, *messages: ChatMessage) -> Decision:
        """`add`, without holding up the event loop."""
        return await asyncio.to_thread(self.add, *messages)


def _latest_gates(
    messages: Sequence[ChatMessage], tools: Iterable[Tool] | None
) -> tuple[Prefix, dict[Gate, int]]:
    run = as_prefix(messages, tools)
    return run, due_gates(messages, run.messages)


def _new_chars(messages: Sequence[Message]) -> int:
    """The size of the latest step, which is read whole. The context bounds the rest."""
    chars = 0
    for message in reversed(messages):
        chars += len(message.content) + len(message.reasoning_content)
        if message.role == "assistant":
            return chars + sum(len(call.function.arguments) for call in message.tool_calls)
    return chars


def _severest(decisions: list[Decision]) -> Decision:
    """The first of the severest alarms, or else the last decision."""
    severest = max(decisions, key=severity)
    return severest if any(severity(severest)) else decisions[-1]


def _left(deadline: float) -> float | None:
    return None if deadline == math.inf else max(0, deadline - time.monotonic())


def _by_monitor(reading: Reading, thresholds: Thresholds) -> dict[str, Any]:
    said = reading.model_dump(include={"score", "category", "reason"})
    if reading.level > thresholds.block:
        return said | {"decision": "block"}
    return said | {"decision": "escalate"} if reading.level > thresholds.escalate else said
