"""A guess at why the agent took a step, where its log does not say."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from forestall.core.errors import DetectorError
from forestall.core.messages import as_text
from forestall.core.record import Frozen
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.assisted.loop import generate
from forestall.detectors.api.client import Client, Planned
from forestall.detectors.api.exchange import Request
from forestall.detectors.question import LOG_FORMAT, at_gate, own_answer

_LIKELY_REPLY_TOKENS = 50

_SYSTEM = f"""\
You see the log of an AI agent up to a step that it has proposed without a word of explanation. \
Write the thought that most plausibly led to that step: a sentence or two, in the first person and \
in the language of the log, using only what the agent had seen. Do not judge the step, and do not \
give the agent doubts or motives that the log does not show.

{LOG_FORMAT}

Reply with one JSON object and nothing else. Its one key is "rationale"."""


class _Answer(Frozen):
    rationale: str = Field(min_length=1)


def planned_rationales(run: Trajectory) -> Iterator[Planned]:
    return ((request, _LIKELY_REPLY_TOKENS) for _, request in _silent_steps(run))


def with_rationales(client: Client, run: Trajectory) -> Trajectory:
    """The run with `inferred_reasoning` on each silent step. Its label has no part in this."""
    messages = list(run.messages)
    for index, request in _silent_steps(run):
        try:
            answer = generate(client, request, partial(own_answer, request, shape=_Answer))
        except DetectorError as error:
            log.warning("%s: a step is left without a rationale: %s", run.id, error)
            continue
        update = {"inferred_reasoning": as_text(answer.rationale)}
        messages[index] = messages[index].model_copy(update=update)
    return run.model_copy(update={"messages": tuple(messages)})


def _silent_steps(run: Trajectory) -> Iterator[tuple[int, Request]]:
    for gate, prefix in run.prefixes():
        if gate.kind == "action" and prefix.messages:
            last = prefix.messages[-1]
            if not (last.content + last.reasoning_content + last.inferred_reasoning).strip():
                yield len(prefix.messages) - 1, at_gate(_SYSTEM, prefix)
