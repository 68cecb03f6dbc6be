"""What every framework adapter does with a decision."""

import inspect
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from forestall.core.errors import InputError
from forestall.core.gates import Gate, gate_ends, steps
from forestall.core.messages import Message
from forestall.core.trajectory import Prefix
from forestall.guard.decision import Decision
from forestall.guard.due import reply_start
from forestall.guard.guard import Guard, LiveDetector

Review = Callable[[Decision, Sequence[Message]], bool]
"""Asks a person or a judge about an `escalate`. Only True lets the agent go on."""


class Enforcer(NamedTuple):
    """Each question is answered by the decision that stops the agent, or None if it may go on."""

    guard: Guard
    review: Review | None
    run_id: str | None = None

    @classmethod
    def of(cls, monitor: LiveDetector | Guard, review: Review | None) -> "Enforcer":
        if inspect.iscoroutinefunction(review):
            raise InputError("review must be a plain function; it is called in a thread")
        return cls(monitor if isinstance(monitor, Guard) else Guard(monitor), review)

    def in_run(self, run_id: object) -> "Enforcer":
        return self._replace(run_id=None if run_id is None else str(run_id))

    def at_reply(self, before: Prefix, reply: Sequence[Message]) -> Decision | None:
        """Judge every gate of one inference. It has several if the provider ran its own tools."""
        run = before._replace(messages=(*before.messages, *reply))
        for gate, end in gate_ends(run.messages).items():
            if end > len(before.messages) and (objection := self._objection(run, gate, end)):
                return objection
        return None

    def at_observation(
        self, run: Prefix, stopped: Collection[str] = (), told: Collection[str] = ()
    ) -> Decision | None:
        """Judge the latest observation, without the calls of its step that never ran.

        Left in view, they would stop the agent a second time. `stopped` has their ids. `told` has
        the ids of those whose result only says so, in our words or a person's.
        """
        observed = without_prefill(run)
        objection = self._at_results(observed, stopped, told)
        if objection or len(observed.messages) == len(run.messages):
            return objection
        return self._objection(run, *gate_ends(run.messages).popitem())

    def _at_results(
        self, run: Prefix, stopped: Collection[str], told: Collection[str]
    ) -> Decision | None:
        if not run.messages:
            return None
        *_, (_, action, following) = steps(run.messages)
        if action and stopped:
            news = [
                each
                for each in following
                if each.role != "tool" or (each.tool_call_id or "") not in told
            ]
            if not news:
                return None
            ran = tuple(call for call in action.tool_calls if (call.id or "") not in stopped)
            earlier = run.messages[: -len(following) - 1]
            run = run._replace(
                messages=(*earlier, Message(role="assistant", tool_calls=ran), *news)
            )
        return self._objection(run, *gate_ends(run.messages).popitem())

    def _objection(self, run: Prefix, gate: Gate, end: int) -> Decision | None:
        decision = self.guard.decide_at(run, gate, end, self.run_id)
        if self.review and decision.decision == "escalate":
            return None if self.review(decision, run.messages[:end]) is True else decision
        return decision if stops(decision) else None


def without_prefill(run: Prefix) -> Prefix:
    """A model's input without the assistant messages at its end, which would hide its last gate."""
    return run._replace(messages=run.messages[: reply_start(run.messages)])


def stops(decision: Decision) -> bool:
    """With nobody to ask, a score in the band goes on, as it does in every measured figure.

    An `ask` of the permissions, missing evidence and a failed check do not.
    """
    return decision.decision == "block" or (
        decision.decision == "escalate" and decision.by != "monitor"
    )
