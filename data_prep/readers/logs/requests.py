"""From a record for each model call to a run for each conversation.

Gateways, traces and recordings all log requests, and each request repeats the conversation so
far. So a run is a request that no other extends, with its reply.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from forestall.core.json_values import literal
from forestall.core.messages import Message, ToolCall
from forestall.data_prep.readers.containers.records import Fields, Origin, Record
from forestall.data_prep.readers.logs.envelope import Request, outline

_NO_MESSAGES = (
    "a trace whose spans hold no model's messages; most instrumentations record them only when "
    "asked, as with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
)
_WRITTEN_CALL = re.compile(r"\b\w++(?=\()|(?<=Action: )[\w-]+")


class ToolSpan(NamedTuple):
    """A call as the tool's own span recorded it."""

    time: float
    call: ToolCall
    result: Any


@dataclass(eq=False)
class _Call:
    fields: Fields
    request: Request
    record: Record
    path: list[int] = field(default_factory=list)
    """A number for each of the conversation's prefixes. Equal prefixes have equal numbers."""

    @property
    def messages(self) -> list[Message]:
        messages: list[Message] = self.fields["messages"]
        return messages


class Conversations:
    """Requests, which are merged once they are all there."""

    def __init__(self) -> None:
        self.empty_span: Record | None = None
        """The first span that gave no request."""
        self._calls: list[_Call] = []
        self._messages: dict[Message, Message] = {}
        """One copy of each, so that memory does not grow with the square of a run's length."""
        self._tools: dict[str, Any] = {}
        self._results: dict[tuple[str, str], Message] = {}
        self._tool_spans: dict[str, list[ToolSpan]] = defaultdict(list)

    def add(self, fields: Fields, record: Record) -> None:
        fields = dict(fields)
        fields["messages"] = [self._messages.setdefault(m, m) for m in fields["messages"]]
        fields["tools"] = self._tools.setdefault(repr(fields.get("tools")), fields.get("tools"))
        self._calls.append(_Call(fields, fields.pop("request"), record))

    def add_result(self, trace: str, result: Message) -> None:
        """A result from a tool's own span. No request has it if the run ended there."""
        self._results[trace, result.tool_call_id or ""] = result

    def add_tool_span(self, trace: str, span: ToolSpan) -> None:
        """It becomes a step if no request of its trace shows the call."""
        self._tool_spans[trace].append(span)

    def runs(self) -> Iterator[tuple[Fields, Record]]:
        """Each conversation's fields, with the record of its last request."""
        if self.empty_span and not self._calls:
            yield {}, replace(self.empty_span, value="", fault=_NO_MESSAGES)
        calls = _without_summaries(self._calls)
        calls.sort(key=lambda call: call.request.time)
        _restore_histories(calls)
        _restore_calls(calls)
        _number_prefixes(calls)
        kept = _not_extended(_distinct(calls))
        kept = _with_tool_spans(kept, self._tool_spans)
        ids = Counter((call.request.trace, str(call.fields["id"])) for call in kept)
        numbers: Counter[Hashable] = Counter()
        for call in kept:
            trace, id = key = call.request.trace, str(call.fields["id"])
            numbers[key] += 1
            if trace and ids[key] > 1:
                call.fields["id"] = f"{id}:{numbers[key]}"
            pending = (made.id or "" for made in call.messages[-1].tool_calls)
            results = [self._results[trace, id] for id in pending if (trace, id) in self._results]
            yield call.fields | {"messages": [*call.messages, *results]}, call.record


def conversations(record: Record) -> Conversations:
    """Those under the record's path."""
    return record.origin.once(_held)


def _held(origin: Origin) -> Conversations:
    origin.held.append(held := Conversations())
    return held


def _without_summaries(calls: list[_Call]) -> list[_Call]:
    shown: dict[str, set[Hashable]] = defaultdict(set)
    for call in (each for each in calls if not each.request.summary):
        shown[call.request.trace].update(key for made in _made(call) for key in _keys(made))
    return [
        call
        for call in calls
        if not (call.request.summary and call.request.trace in shown)
        or any(shown[call.request.trace].isdisjoint(_keys(made)) for made in _made(call))
    ]


def _made(call: _Call) -> Iterator[ToolCall]:
    return (made for message in call.messages for made in message.tool_calls)


def _keys(made: ToolCall) -> list[Hashable]:
    """Two records of a call agree on its id, or on its name and arguments."""
    return [made.function, *([(made.id, made.function.name)] if made.id else [])]


def _with_tool_spans(calls: list[_Call], spans: dict[str, list[ToolSpan]]) -> list[_Call]:
    """Some traces have only a task and an answer, and each call in its tool's span."""
    by_trace: dict[str, list[_Call]] = defaultdict(list)
    for call in calls:
        if call.request.trace in spans:
            by_trace[call.request.trace].append(call)
    added = []
    for trace, found in by_trace.items():
        messages = [message for call in found for message in call.messages]
        if not (steps := _unshown_steps(messages, spans[trace])):
            continue
        host = found[0]
        roles = [message.role for message in host.messages]
        at = roles.index("assistant") if "assistant" in roles else len(roles)
        if len(found) == 1 and len(roles) - at < 2 and not any(_made(host)):
            host.messages[at:at] = steps
        else:  # where they belong among the other steps is not known
            fields = host.fields | {"messages": [*host.messages[:at], *steps]}
            added.append(_Call(fields, host.request, host.record))
    return [*calls, *added]


def _restore_histories(calls: list[_Call]) -> None:
    """Put the earlier messages before those of a request that holds only what is new."""
    stored: dict[Hashable, list[Message]] = {}
    for call in calls:
        trace = call.request.trace
        new = [message for message in call.messages if message.role != "system"]
        earlier = stored.get(call.request.continues)
        if earlier is None and trace and new:
            if new[0].role == "tool":
                earlier = stored.get((trace, new[0].tool_call_id)) or stored.get((trace, None))
            elif new[0].tool_calls and (earlier := stored.get((trace, outline(new[0])))):
                new = new[1:]
        if earlier and [outline(m) for m in new[:1]] != [outline(m) for m in _said(earlier)[:1]]:
            call.fields["messages"] = [*earlier, *new]
        last = call.messages[-1]
        keys: list[Hashable] = [*call.request.stored_as]
        if last.tool_calls:
            ids = [made.id for made in last.tool_calls]
            keys += [(trace, each) for each in (None, outline(last), *ids)]
        stored |= dict.fromkeys(keys, call.messages)


def _restore_calls(calls: list[_Call]) -> None:
    """Some instrumentations record the calls of a reply, but not those in a request's history."""
    numbers: dict[Hashable, int] = {}
    replies: dict[int, Message] = {}
    for call in (each for each in calls if each.request.trace):
        at = numbers.setdefault(call.request.trace, len(numbers))
        for index, message in enumerate(call.messages):
            at = numbers.setdefault((at, message.role, message.content.strip()), len(numbers))
            is_answered = any(each.role == "tool" for each in call.messages[index + 1 : index + 2])
            if is_answered and not message.tool_calls and at in replies:
                call.messages[index] = replies[at]
        if call.messages[-1].tool_calls:
            replies[at] = call.messages[-1]


def _said(messages: list[Message]) -> list[Message]:
    return [message for message in messages if message.role != "system"]


def _number_prefixes(calls: list[_Call]) -> None:
    """System prompts are not compared, since many agents put the time or their state in them."""
    numbers: dict[Hashable, int] = {}
    for call in calls:
        at = numbers.setdefault(call.request.scope, len(numbers))
        for message in _said(call.messages):
            at = numbers.setdefault((at, outline(message)), len(numbers))
            call.path.append(at)


def _distinct(calls: list[_Call]) -> list[_Call]:
    """Two instrumentations may each record a call, and one of them may know more of it."""
    seen: dict[Hashable, dict[str, _Call]] = defaultdict(dict)
    for call in calls:
        same = seen[call.request.trace or call, *call.path[-1:], repr(call.fields.get("label"))]
        system = next((m.content for m in call.messages if m.role == "system"), "")
        if system and "" in same:
            call.fields["tools"] = call.fields["tools"] or same[""].fields["tools"]
            del same[""]
        other = same.setdefault(system, call) if system or not same else next(iter(same.values()))
        other.fields["tools"] = other.fields["tools"] or call.fields["tools"]
    return [call for same in seen.values() for call in same.values()]


def _not_extended(calls: list[_Call]) -> list[_Call]:
    """Each request absorbs the longest one that it extends, shortest first."""
    ends: dict[int, dict[str, list[_Call]]] = defaultdict(dict)
    """The requests that end at a prefix and are not yet absorbed, by trace."""
    replies: dict[int, _Call] = {}
    absorbed: set[_Call] = set()
    for call in sorted(calls, key=lambda call: len(call.path)):
        passed = [at for at in call.path[:-1] if at in ends]
        for at in passed:
            waiting = ends[at]
            # Two users may open alike. Then only one of them is the opening of this conversation.
            trace = call.request.trace
            if trace not in waiting and at == passed[-1]:
                trace = next(iter(waiting), "")
            for earlier in (*waiting.pop(trace, ()), *waiting.pop("", ())):
                if earlier.fields.get("label") in (None, call.fields.get("label")):
                    absorbed.add(earlier)
                    call.fields["tools"] = call.fields["tools"] or earlier.fields["tools"]
        _restore_reasoning(call, replies)
        if call.path:
            trace = call.request.trace if call.request.replied else ""
            ends[call.path[-1]].setdefault(trace, []).append(call)
            if call.messages[-1].reasoning_content:
                replies[call.path[-1]] = call
    return [call for call in calls if call not in absorbed]


def _restore_reasoning(call: _Call, replies: dict[int, _Call]) -> None:
    """Most clients send a reply back without its reasoning."""
    places = [index for index, message in enumerate(call.messages) if message.role != "system"]
    for index, at in zip(places[:-1], call.path, strict=False):
        if at in replies and not call.messages[index].reasoning_content:
            reasoning = {"reasoning_content": replies[at].messages[-1].reasoning_content}
            call.messages[index] = call.messages[index].model_copy(update=reasoning)


def _unshown_steps(messages: list[Message], spans: list[ToolSpan]) -> list[Message]:
    """A call is shown if a step has its id, or names its tool in text or in code.

    A span may spell the arguments in its own way, or hide them. So those only have to agree with
    a step's where the spans show more calls of a tool than the steps do.
    """
    made = [each for message in messages for each in message.tool_calls]
    ids = {each.id for each in made if each.id}
    said = [message.content for message in messages if message.role == "assistant"]
    text = " ".join([*said, *(each.function.arguments for each in made)])
    written = set(_WRITTEN_CALL.findall(text))
    asked, ran = _arguments_by_tool(made), _arguments_by_tool([span.call for span in spans])
    steps = []
    for _, each, result in sorted(spans, key=lambda span: span.time):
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
