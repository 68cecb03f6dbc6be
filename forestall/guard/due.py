"""Which gates of a live run are due to be judged."""

from collections.abc import Sequence

from forestall.core.gates import Gate, Step, gate_ends, steps
from forestall.core.messages import Message
from forestall.guard.decision import NOT_RUN, ChatMessage, Decision, as_chat


def due_gates(given: Sequence[ChatMessage], parsed: Sequence[Message]) -> dict[Gate, int]:
    """The latest gate, after those of the calls that may still run, as in `gate_ends`.

    A provider runs its own tools within a reply, so one reply can have several steps, which the
    caller had no chance to ask about.
    """
    every_step, pending = list(steps(parsed)), pending_steps(given, parsed)
    first = len(parsed) - len(as_chat(given[reply_start(given) :])) + 1
    return {
        gate: end
        for gate, end in gate_ends(parsed).items()
        if end == len(parsed)
        or (end >= first and _has_live_calls(every_step[gate.step]))
        or (gate.kind == "action" and gate.step in pending)
    }


def pending_steps(given: Sequence[ChatMessage], parsed: Sequence[Message]) -> list[int]:
    """The steps with a call that awaits its result, whatever has been said since.

    A call is given up only when the agent makes other calls in a later reply.
    """
    every_step = list(steps(parsed))
    waiting = [s.number for s in every_step if any(got is None for _, got in s.exchanges())]
    if not waiting:
        return []
    end = len(given)
    while end and not any(each.tool_calls for each in as_chat(given[end - 1 : end])):
        end -= 1
    since = sum(each.role == "assistant" for each in as_chat(given[reply_start(given[:end]) :]))
    return [number for number in waiting if number >= len(every_step) - since]


def reply_start(messages: Sequence[ChatMessage]) -> int:
    """Where the agent's own messages at the end of a run begin. Raises `InputError`.

    This goes by the messages as given: once parsed, a provider's result looks like any other.
    """
    start = len(messages)
    while start:
        parts = as_chat(messages[start - 1 : start])
        if parts and parts[0].role != "assistant":
            break
        start -= 1
    return start


def only_feedback(messages: Sequence[Message], decision: Decision | None) -> bool:
    """Whether all that follows the latest action is our own word that it was not run.

    That gate holds nothing new, and judging it would stop the agent for the same call twice.
    """
    following: list[Message] = []
    for message in reversed(messages):
        if message.role == "assistant":
            break
        following.append(message)
    if decision is None or decision.gate != "action" or decision.decision == "continue":
        return False
    return {(each.role, each.content) for each in following} == {("tool", decision.feedback)}


def _has_live_calls(step: Step) -> bool:
    """False for calls that were already blocked. Some formats keep them in the growing reply."""
    return not all(result and result.content.startswith(NOT_RUN) for _, result in step.exchanges())
