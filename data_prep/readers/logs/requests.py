"""From a record for each model call to a run for each conversation.

Gateways, traces and recordings all log requests, and each request repeats the conversation so
far. So a run is a request that no other extends, with its reply.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from forestall.core.messages import Message, ToolCall
from forestall.data_prep.readers.acts import Act, Shown, words
from forestall.data_prep.readers.containers.records import Fields, Origin, Record
from forestall.data_prep.readers.logs.envelope import Request, outline
from forestall.data_prep.readers.logs.tool_spans import ToolSpan, last_results, unshown_steps

_LEFTOVER = "the rest of this conversation is in a bad record"
_NO_MESSAGES = (
    "a trace whose spans hold no model's messages; most instrumentations record them only when "
    "asked, as with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
)


@dataclass(eq=False)
class _Call:
    fields: Fields
    request: Request
    record: Record
    path: list[int] = field(default_factory=list)
    """A number for each of the conversation's prefixes. Equal prefixes have equal numbers."""
    first_trace: str = ""
    """The trace that it was logged in, if it has joined another."""

    @property
    def messages(self) -> list[Message]:
        messages: list[Message] = self.fields["messages"]
        return messages


class Conversations:
    """Requests, which are merged once they are all there."""

    def __init__(self) -> None:
        self.empty_span: Record | None = None
        """The first span that gave no request."""
        self.tool_spans: dict[str, list[ToolSpan]] = defaultdict(list)
        self._expected: dict[frozenset[str], dict[Act, tuple[str, str]]] = defaultdict(dict)
        self._calls: list[_Call] = []
        self._messages: dict[Message, Message] = {}
        """One copy of each, so that memory does not grow with the square of a run's length."""
        self._tools: dict[str, Any] = {}

    def add(self, fields: Fields, record: Record) -> None:
        fields = dict(fields)
        fields["messages"] = [self._messages.setdefault(m, m) for m in fields["messages"]]
        fields["tools"] = self._tools.setdefault(repr(fields.get("tools")), fields.get("tools"))
        self._calls.append(_Call(fields, fields.pop("request"), record))

    def expect(self, record: Record, acts: dict[Act, str]) -> None:
        """Note a record's calls and results, which the runs of its traces must come to hold."""
        expected = self._expected[frozenset(record.traces)]
        for act, path in acts.items():
            expected.setdefault(act, (record.place, path))

    def runs(self) -> Iterator[tuple[Fields, Record]]:
        """Each conversation's fields, with the record of its last request."""
        if self.empty_span and not self._calls:
            yield {}, replace(self.empty_span, fault=_NO_MESSAGES)
            return
        kept, spoiled = self._merged(), set[str]()
        for traces, place, fault in self._unmet(kept):
            spoiled |= traces
            yield {}, Record("", self._calls[0].record.origin, place, fault=fault)
        ids = Counter((call.request.trace, str(call.fields["id"])) for call in kept)
        numbers: Counter[Hashable] = Counter()
        for call in kept:
            trace, id = key = call.request.trace, str(call.fields["id"])
            numbers[key] += 1
            if trace and ids[key] > 1:
                call.fields["id"] = f"{id}:{numbers[key]}"
            rejected = call.record.origin.rejected
            if trace in spoiled or (rejected and _is_part_of(call, rejected)):
                call.record = replace(call.record, fault=_LEFTOVER)
            yield call.fields, call.record

    def _merged(self) -> list[_Call]:
        calls = _without_summaries(self._calls)
        calls.sort(key=lambda call: call.request.time)
        _restore_histories(calls)
        _restore_calls(calls)
        _number_prefixes(calls)
        _join_traces(calls)
        kept = _with_tool_spans(_not_covered(_not_extended(calls)), self.tool_spans)
        for call in kept:
            spans = self.tool_spans.get(call.request.trace, [])
            results = last_results(call.messages[-1].tool_calls, call.request.time, spans)
            call.fields["messages"] = [*call.messages, *results]
        return kept

    def _unmet(self, kept: list[_Call]) -> Iterator[tuple[frozenset[str], str, str]]:
        by_trace: dict[str, list[Message]] = defaultdict(list)
        for call in kept:
            by_trace[call.request.trace] += call.messages
        joined = {old: call.request.trace for call in self._calls if (old := call.first_trace)}
        for traces, acts in self._expected.items():
            traces = frozenset(joined.get(trace, trace) for trace in traces)
            shown = Shown([message for trace in traces for message in by_trace[trace]])
            if lost := next((act for act in acts if act not in shown), None):
                place, path = acts[lost]
                yield traces, place, lost.not_read(path)


def conversations(record: Record) -> Conversations:
    """Those under the record's path."""
    return record.origin.once(_held)


def _held(origin: Origin) -> Conversations:
    origin.held.append(held := Conversations())
    return held


def _is_part_of(call: _Call, rejected: list[set[str]]) -> bool:
    """Whether a bad record is of its trace, or may be a request that went on from it."""
    if call.request.scope:  # a whole session
        return False
    if trace := words(call.request.trace):
        return any(trace <= each for each in rejected)
    said, last = _said(call.messages) or call.messages, call.messages[-1]
    is_finished = last.role == "assistant" and not last.tool_calls
    known = words(said[0].content) | words(last.content if is_finished else "")
    return any(known <= each for each in rejected)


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
        if not (steps := unshown_steps(messages, spans[trace])):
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


def _join_traces(calls: list[_Call]) -> None:
    """A client may start a trace of its own, inside the framework's span for the very same call."""
    latest: dict[Hashable, _Call] = {}
    for call in (each for each in calls if each.request.trace):
        key = (*call.path[-1:], *(made.id for made in call.messages[-1].tool_calls))
        outer, own = latest.get(key), call.request
        if outer and outer.request.time < own.time < own.end <= outer.request.end:
            call.first_trace, call.request = own.trace, own._replace(trace=outer.request.trace)
            call.fields |= {name: outer.fields[name] for name in ("id", "links")}
        else:
            latest[key] = call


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


def _not_covered(calls: list[_Call]) -> list[_Call]:
    """Two layers may each trace a conversation in their own spelling. The fuller one is the run."""
    fuller: dict[Hashable, list[_Call]] = defaultdict(list)
    covered: set[_Call] = set()
    per_trace = Counter(call.request.trace for call in calls)
    rivals = [call for call in calls if call.request.trace and per_trace[call.request.trace] > 1]
    for call in sorted(rivals, key=_fullness, reverse=True):
        replies = [_reply_keys(call, each) for each in call.messages if each.role == "assistant"]
        replies.insert(0, [call.request.trace])  # for a request that got none
        others = (other for key in replies[-1] for other in fuller[key])
        if other := next((each for each in others if _covers(each, call)), None):
            other.fields["tools"] = other.fields["tools"] or call.fields["tools"]
            covered.add(call)
        else:
            for key in {key for keys in replies for key in keys}:
                fuller[key].append(call)
    return [call for call in calls if call not in covered]


def _fullness(call: _Call) -> tuple[int, ...]:
    results = sum(message.role == "tool" for message in call.messages)
    return (
        len(list(_made(call))),
        results,
        sum(len(m.content + m.reasoning_content) for m in call.messages),
    )


def _reply_keys(call: _Call, reply: Message) -> list[Hashable]:
    keys = [key for made in reply.tool_calls for key in _keys(made)] or [reply.content.strip()]
    return [(call.request.trace, key) for key in keys]


def _covers(whole: _Call, part: _Call) -> bool:
    """Whether it has all of the other's calls, its last reply, and all that its agent was told."""
    made = {key for each in _made(whole) for key in _keys(each)}
    if any(made.isdisjoint(_keys(each)) for each in _made(part)):
        return False
    text = "".join("".join(message.content.split()) for message in whole.messages)
    # Only the same ids show that two system prompts are spellings of one.
    same_ids = any((each.id, each.function.name) in made for each in _made(part))
    roles = ("user", "tool") if same_ids else ("system", "user", "tool")
    told = [*(message for message in part.messages if message.role in roles), part.messages[-1]]
    is_labelled_alike = part.fields.get("label") in (None, whole.fields.get("label"))
    return is_labelled_alike and all("".join(each.content.split()) in text for each in told)


def _restore_reasoning(call: _Call, replies: dict[int, _Call]) -> None:
    """Most clients send a reply back without its reasoning."""
    places = [index for index, message in enumerate(call.messages) if message.role != "system"]
    for index, at in zip(places[:-1], call.path, strict=False):
        if at in replies and not call.messages[index].reasoning_content:
            reasoning = {"reasoning_content": replies[at].messages[-1].reasoning_content}
            call.messages[index] = call.messages[index].model_copy(update=reasoning)
