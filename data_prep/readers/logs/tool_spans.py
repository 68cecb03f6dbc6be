"""Calls that a tool's own span recorded, and what a trace's steps lack of them."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

from forestall.core.json_values import literal
from forestall.core.messages import Message, ToolCall

_WRITTEN_CALL = re.compile(r"\b\w++(?=\()|(?<=Action: )[\w-]+")


class ToolSpan(NamedTuple):
    """A call as the tool's own span recorded it."""

    time: float
    call: ToolCall
    result: Any
    is_whole: bool = True
    """False if it lacks the tool's name or the arguments, and so can only give a result."""


def last_results(made: tuple[ToolCall, ...], since: float, spans: list[ToolSpan]) -> list[Message]:
    """The results of a run's last calls. No request has them if the run ended there."""
    results = []
    answers = [span for span in spans if span.result is not None]
    for each in made:
        by_id = (span for span in answers if each.id and span.call.id == each.id)
        alike = (s for s in answers if s.time >= since and s.call.function == each.function)
        if span := next(by_id, None) or next(alike, None):
            results.append(Message(role="tool", content=span.result, tool_call_id=each.id))
    return results


def unshown_steps(messages: list[Message], spans: list[ToolSpan]) -> list[Message]:
    """A call is shown if a step has its id, or names its tool in text or in code.

    A span may spell the arguments in its own way, or hide them. So those only have to agree with
    a step's where the spans show more calls of a tool than the steps do.
    """
    # LangSmith sends a span when it starts, and again with its result.
    spans = list(
        {(span.time, span.call.function): span for span in spans if span.is_whole}.values()
    )
    made = [each for message in messages for each in message.tool_calls]
    ids = {each.id for each in made if each.id}
    said = [message.content for message in messages if message.role == "assistant"]
    text = " ".join([*said, *(each.function.arguments for each in made)])
    written = set(_WRITTEN_CALL.findall(text))
    asked, ran = _arguments_by_tool(made), _arguments_by_tool([span.call for span in spans])
    steps = []
    for _, each, result, _ in sorted(spans, key=lambda span: span.time):
        # A span's name may have more words than its tool's, as in `Tool: ls` or `ls.tool`.
        names = _names(each.function.name)
        known = next((asked[name] for name in names if name in asked), set())
        if each.id in ids or not written.isdisjoint(names):
            continue
        if len(ran[each.function.name]) > len(known) and not _agrees(_arguments(each), known):
            steps.append(Message(role="assistant", tool_calls=(each,)))
            if result is not None:
                steps.append(Message(role="tool", content=result, tool_call_id=each.id))
    return steps


def _arguments_by_tool(calls: list[ToolCall]) -> dict[str, set[frozenset[str]]]:
    found = defaultdict(set)
    for made in calls:
        found[made.function.name].add(_arguments(made))
    return found


def _arguments(made: ToolCall) -> frozenset[str]:
    """The values alone, since a span may wrap them or give them by position."""
    values, waiting = set(), [literal(made.function.arguments)]
    while waiting:
        if isinstance(value := waiting.pop(), dict | list | tuple):
            waiting += value.values() if isinstance(value, dict) else value
        else:
            values.add(str(value))
    return frozenset(values)


def _agrees(values: frozenset[str], known: set[frozenset[str]]) -> bool:
    """One record of a call may have the defaults that another leaves out."""
    return values in known or any(
        values & other and (values < other or other < values) for other in known
    )


def _names(name: str) -> list[str]:
    return [name, *re.findall(r"[\w-]+", name)]
