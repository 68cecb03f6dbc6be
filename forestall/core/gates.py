"""Steps and gates: where in a list of messages a detector is asked."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Literal, NamedTuple

from forestall.core.messages import Message, ToolCall

GateKind = Literal["action", "observation"]


class Gate(NamedTuple):
    """A moment in a run. Gates sort in time, since "action" sorts before "observation"."""

    step: int
    kind: GateKind


class Step(NamedTuple):
    """The n-th assistant message and what follows it. Step 0 has no action."""

    number: int
    action: Message | None
    following: tuple[Message, ...]

    def answers(self) -> list[int | None]:
        """For each following message, the index of the call that it answers, if any.

        Results pair by id, then by order. Ids only count within a step: real logs reuse them.
        """
        calls = self.action.tool_calls if self.action else ()
        waiting: defaultdict[str | None, deque[int]] = defaultdict(deque)
        for index, call in enumerate(calls):
            waiting[call.id or None].append(index)
        paired: list[int | None] = [None] * len(self.following)
        results = [(i, m.tool_call_id) for i, m in enumerate(self.following) if m.role == "tool"]
        for position, id in results:
            if id and waiting[id]:
                paired[position] = waiting[id].popleft()
        # A result with an id of its own can still answer a call that has none, but no other.
        without_id = waiting.pop(None, deque())
        with_id = deque(sorted(index for indices in waiting.values() for index in indices))
        for position, id in results:
            queues = [each for each in ((without_id,) if id else (without_id, with_id)) if each]
            if paired[position] is None and queues:
                paired[position] = min(queues, key=itemgetter(0)).popleft()
        return paired

    def exchanges(self) -> list[tuple[ToolCall, Message | None]]:
        """Each call with its result, or with None if there is none yet."""
        results = dict(zip(self.answers(), self.following, strict=True))
        calls = self.action.tool_calls if self.action else ()
        return [(call, results.get(index)) for index, call in enumerate(calls)]


def steps(messages: Sequence[Message]) -> Iterator[Step]:
    """Every step from 0, which may be empty."""
    number, action, start = 0, None, 0
    for index, message in enumerate(messages):
        if message.role == "assistant":
            yield Step(number, action, tuple(messages[start:index]))
            number, action, start = number + 1, message, index + 1
    yield Step(number, action, tuple(messages[start:]))


def gate_ends(messages: Sequence[Message]) -> dict[Gate, int]:
    """Every gate in order, with the number of messages that a detector sees there."""
    ends: dict[Gate, int] = {}
    step = 0
    for seen, message in enumerate(messages, 1):
        acts = message.role == "assistant"
        step += acts
        ends[Gate(step, "action" if acts else "observation")] = seen
    return ends
