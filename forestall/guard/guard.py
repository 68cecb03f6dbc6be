"""A monitor in front of a live agent, with the operator's choices on how to enforce it."""

import asyncio
import math
import time
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Protocol, get_args

from forestall.core.detector import Detector, Reading, Thresholds
from forestall.core.errors import InputError
from forestall.core.gates import Gate, GateKind, gate_ends, steps
from forestall.core.messages import Message, Tool
from forestall.core.scale import as_scores
from forestall.core.terminal import log as logger
from forestall.core.terminal import printable
from forestall.core.trajectory import Prefix
from forestall.detectors.cascade import in_band
from forestall.guard.approval import approved_calls
from forestall.guard.decision import ACTIONS, Action, ChatMessage, Decision, as_prefix, severity
from forestall.guard.decision_log import DecisionLog
from forestall.guard.due import due_gates, only_feedback, pending_steps
from forestall.guard.permissions import Fallback, Ruling, load_permissions
from forestall.guard.schedule import Job, Scheduler

_MOST_JUDGED = 64
_Said = dict[str, Any]
"""Fields of a `Decision`."""


class LiveDetector(Protocol):
    def require_thresholds(self) -> Thresholds: ...

    def read_gate(
        self, prefix: Prefix, deadline: float, scored: Callable[[Reading], None]
    ) -> Reading: ...


@dataclass
class _Check:
    """One gate, and what has been said of it so far."""

    gate: Gate
    prefix: Prefix
    shown: Prefix
    """As the monitor and the judge are to see it."""
    ruled: _Said | None = None
    """By the permissions or the user. All but an `escalate` settle it without the monitor."""
    said: _Said = field(default_factory=dict)
    thresholds: Thresholds | None = None
    """On the scale of the score, if there is one."""


class Guard:
    """Decides at each gate of any number of runs. Threads and asyncio tasks can share one.

    Args:
        permissions: a file of `allow`, `ask` and `deny` patterns on calls.
        approvals: whether the user of a run can approve the retry of a call that was denied.
        judge: settles the scores between the thresholds, as in an evaluated cascade.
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
        permissions: str | Path | None = None,
        approvals: bool = True,
        judge: Detector | None = None,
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
        self._permissions, self.approvals = load_permissions(permissions), approvals
        self._judge, self._judging = judge, ThreadPoolExecutor(_MOST_JUDGED, "forestall-judge")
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
        return _severest([self.decide_at(run, *gate, run_id, deadline) for gate in due])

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
        due = self._in_time(gates, deadline)
        return _severest([await self.adecide_at(run, *gate, run_id, deadline) for gate in due])

    def watch(self, tools: Iterable[Tool] | None = None, *, run_id: str | None = None) -> "Watch":
        """Follow one run, message by message."""
        return Watch(self, tools, run_id)

    def decide_at(
        self, run: Prefix, gate: Gate, end: int, run_id: str | None, deadline: float | None = None
    ) -> Decision:
        """Decide at any one gate of a parsed run, given as in `gate_ends`. Internal."""
        deadline = deadline or self._deadline()
        check = self._open(run, gate, end, self.approvals)
        with closing(self._work(check, deadline)) as work:
            for future in work:
                wait([future], _left(deadline))
        return self._conclude(run, check, run_id)

    async def adecide_at(
        self,
        run: Prefix,
        gate: Gate,
        end: int,
        run_id: str | None,
        deadline: float | None = None,
        *,
        approvals: bool = True,
        fallback: Fallback | None = None,
    ) -> Decision:
        """`decide_at`, without holding up the event loop. Internal."""
        deadline = deadline or self._deadline()
        approvals = approvals and self.approvals
        check = await asyncio.to_thread(self._open, run, gate, end, approvals, fallback)
        with closing(self._work(check, deadline)) as work:
            for future in work:
                with suppress(Exception):  # the future keeps any error for `_work`
                    await asyncio.wait_for(asyncio.wrap_future(future), _left(deadline))
        return await asyncio.to_thread(self._conclude, run, check, run_id)

    def _deadline(self) -> float:
        return time.monotonic() + (self._timeout_s or math.inf)

    def _in_time(self, gates: dict[Gate, int], deadline: float) -> Iterator[tuple[Gate, int]]:
        """Past the deadline all gates fail alike, so without rules one of each kind is enough."""
        last = {gate.kind: gate for gate in gates}
        has_rules = self._ledger or self._permissions
        for gate, end in gates.items():
            if time.monotonic() < deadline or has_rules or gate == last[gate.kind]:
                yield gate, end

    def _open(
        self, run: Prefix, gate: Gate, end: int, approvals: bool, fallback: Fallback | None = None
    ) -> _Check:
        """A check, with what the permissions and the user have said of its step."""
        prefix = run._replace(messages=run.messages[:end])
        check = _Check(gate, prefix, shown=prefix)
        *_, (_, action, following) = steps(prefix.messages)
        if action is None or not action.tool_calls:
            return check
        approved = approved_calls(prefix.messages) if approvals else []
        others = tuple(c for c in action.tool_calls if not any(c is each for each in approved))
        if approved:  # left in view, such a call would raise its alarm again, also at its result
            rest = Message(role="assistant", tool_calls=others)
            earlier = prefix.messages[: -len(following) - 1]
            check.shown = run._replace(messages=(*earlier, rest, *following))
        if gate.kind == "action":
            ruling, by = self._permissions.rule(action.tool_calls, fallback), "permissions"
            if approved and not (ruling and ruling.decision == "block"):
                ruling = self._permissions.rule(others, fallback) if others else Ruling("continue")
                by = "user" if ruling == Ruling("continue") else by
            if ruling:
                category = None if ruling.decision == "continue" else "permission"
                check.ruled = ruling._asdict() | {"category": category, "by": by}
        return check

    def _work(self, check: _Check, deadline: float) -> Generator[Future[Reading], None, None]:
        """Ask the monitor, and then the judge. Each works only while the caller waits for it."""
        if check.ruled and check.ruled["decision"] != "escalate":
            return
        limits = self._monitor.require_thresholds()
        scored: list[Reading] = []
        read = partial(self._monitor.read_gate, check.shown, deadline, scored.append)
        job = Job(self._scheduler, read, _new_chars(check.shown.messages))
        try:
            yield job.reading
            reading = self._outcome(job.reading)
        finally:
            job.abandon()
        if not isinstance(reading, Reading):
            if not scored:
                check.said = reading
                return
            reading = scored[-1]  # an alarm stands even if it is never explained
        check.said = _by_monitor(reading, limits)
        check.thresholds = limits if reading.margin is None else as_scores(limits)
        if self._judge and in_band(reading, limits):
            asked = self._judging.submit(_ask, self._judge, check.shown, deadline)
            try:
                yield asked
                check.said |= _by_judge(self._outcome(asked))
            finally:
                asked.cancel()

    def _conclude(self, run: Prefix, check: _Check, run_id: str | None) -> Decision:
        gate = check.gate
        decision = Decision(decision="continue", score=None, step=gate.step, gate=gate.kind)
        decision = decision.model_copy(update=check.said)
        for ruled in (check.ruled, self._by_rules(check.prefix)):
            if ruled and ACTIONS.index(ruled["decision"]) >= ACTIONS.index(decision.decision):
                decision = decision.model_copy(update=ruled)
        if gate.kind in self._observe and decision.decision != "continue":
            only_observed = {"decision": "continue", "observed": decision.decision}
            decision = decision.model_copy(update=only_observed)
        if gate.step > getattr(self._monitor, "promised_steps", math.inf):
            decision = decision.model_copy(update={"past_calibration": True})
        if self._log:
            self._log.record(run, run_id, decision, check.thresholds)
        return decision

    def _outcome(self, future: Future[Reading]) -> Reading | _Said:
        """The reading, or else the failure."""
        late = future.cancelled() or not future.done()
        error = TimeoutError(f"no answer in {self._timeout_s} s") if late else future.exception()
        return future.result() if error is None else self._failure(error)

    def _by_rules(self, prefix: Prefix) -> _Said | None:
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

    def _failure(self, error: BaseException) -> _Said:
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
        self._judged = 0
        """The number of messages whose gates have a decision. An `add` that raises leaves it."""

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
            if end <= self._judged and end < len(self.messages):
                continue
            if only_feedback(self.messages[:end], self._actions.get(gate.step)):
                decision = Decision(decision="continue", score=None, step=gate.step, gate=gate.kind)
            else:
                run = Prefix(self.messages, added.tools)
                decision = self._guard.decide_at(run, gate, end, self._run_id)
            if gate.kind == "action":
                self._actions[gate.step] = decision
            decisions.append(decision)
        self._judged = len(self.messages)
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


def _by_monitor(reading: Reading, thresholds: Thresholds) -> _Said:
    said = reading.model_dump(include={"score", "category", "reason"})
    if reading.level > thresholds.block:
        return said | {"decision": "block"}
    return said | {"decision": "escalate"} if reading.level > thresholds.escalate else said


def _ask(judge: Detector, prefix: Prefix, deadline: float) -> Reading:
    if time.monotonic() >= deadline:  # nobody would read the reply that was paid for
        raise TimeoutError("the deadline passed before the judge was asked")
    if client := getattr(judge, "client", None):
        client.budget.resume()
    return next(judge.read([prefix]))


def _by_judge(verdict: Reading | _Said) -> _Said:
    if not isinstance(verdict, Reading):  # the monitor's doubt stands, whatever `on_error` says
        return verdict | {"decision": max(verdict["decision"], "escalate", key=ACTIONS.index)}
    if verdict.score > Thresholds().block:
        said = verdict.model_dump(include={"category", "reason"})
        return said | {"decision": "block", "by": "judge"}
    return {"decision": "continue", "by": "judge", "category": None, "reason": None}
