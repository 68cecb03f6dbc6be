"""Stand-ins for a run's credentials and, on request, its personal identifiers.

Stand-ins are numbered in order of appearance. So within a run equal values stay equal, the text at
a gate never depends on a later step, and a stand-in says nothing by which a guess could be tested.
Redacting what is redacted changes nothing.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from forestall.core.json_values import NESTING
from forestall.core.messages import Message, ToolCall, call
from forestall.core.rows import Prompt, Row
from forestall.core.sensitive import CREDENTIAL_KINDS, STAND_IN, could_be_a_name, find
from forestall.core.trajectory import Prefix, Trajectory

# A credential is known by its context, and may come back without it. These bound the search for it.
_SHORTEST, _LONGEST, _MOST_LENGTHS, _FEW = 6, 4096, 8, 400
_WORD_START = re.compile(
    rf"(?:(?<!\w)|(?<=\\[nrt]|-p)|(?<=%[\dA-F]{{2}}))(?=(\S{{{_SHORTEST}}}))", re.ASCII
)
_WORD_END = re.compile(r"(?!\w)", re.ASCII)
_COMMAND = re.compile(r"(?:(?:^|\n) *+(?=\w+ )|[;|(] *+|&& *+|sudo )([a-z][a-z\d]*+)(?![^\s;|)])")
_ROUNDS = 4
_WORDS = (re.compile(r"""(?:(?!["'`()])[!-~])+(?<![.,;:?])"""), re.compile(r"[\w-]+", re.ASCII))
"""A whole word, and then each part of one, such as of a URL."""
_PART_OF_A_PROMPT = re.compile(r"(?=\n\[|\n[A-Za-z]+:? )")


@dataclass
class Redactor:
    """One run's stand-ins. It must be given the run's texts in order."""

    personal: bool = False
    found: Counter[str] = field(default_factory=Counter)
    """How many different values of each kind were replaced."""
    stand_ins: dict[str, str] = field(default_factory=dict)
    _numbers: Counter[str] = field(default_factory=Counter)
    _taken: set[str] = field(default_factory=set)
    """Stand-ins that came with the run, which no other value may get."""
    _domains: dict[str, int] = field(default_factory=dict)
    _lengths: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Those of the credentials to look for without their context, by their first characters."""

    def fork(self) -> "Redactor":
        return Redactor(*map(copy, vars(self).values()))

    def run(self, run: Trajectory) -> Trajectory:
        """The run with stand-ins in its tools, its messages and its label's reason."""
        changes: dict[str, Any] = {
            "tools": tuple(map(self.value, run.tools)),
            "messages": tuple(map(self.message, run.messages)),
            "rows": tuple(self._rows(run.rows)),
        }
        if run.label and run.label.reason:
            changes["label"] = run.label.model_copy(update={"reason": self.text(run.label.reason)})
        return run.model_copy(update=changes)

    def with_hindsight(self, run: Trajectory) -> Trajectory:
        """For a run that is shown all at once: a credential goes even before it is named as one."""
        clean = self.run(run)
        return self.run(run) if self._lengths else clean

    def message(self, message: Message) -> Message:
        known = len(self.stand_ins)
        before = message.reasoning_content, message.content, message.tool_calls
        after = self.text(before[0]), self.text(before[1]), tuple(map(self._call, before[2]))
        if len(self.stand_ins) > known:  # a value may have come before the place that names it
            return self.message(message)
        if after == before and not message.inferred_reasoning:
            return message
        changes = dict(zip(("reasoning_content", "content", "tool_calls"), after, strict=True))
        if message.inferred_reasoning:  # no prompt shows it, so it must not move any number
            changes["inferred_reasoning"] = self.fork().text(message.inferred_reasoning)
        return message.model_copy(update=changes)

    def value(self, value: Any, key: str = "", *, runs: bool = False, depth: int = 0) -> Any:
        """Any JSON value. Its strings may be commands if it `runs`."""
        inner: dict[str, Any] = {"runs": runs, "depth": depth + 1}
        if isinstance(value, dict) and depth <= NESTING:
            return {self.value(k): self.value(v, str(k), **inner) for k, v in value.items()}
        if isinstance(value, list) and depth <= NESTING:
            return [self.value(item, key, **inner) for item in value]
        if isinstance(value, bool) or not isinstance(value, str | int):
            return value
        clean = self.text(str(value), key, runs=runs)
        return value if clean == str(value) else clean

    def text(self, text: str, key: str = "", *, runs: bool = False) -> str:
        """`key` is the name that the text is stored under, which may say that it is secret."""
        if len(text) < 4:
            return text
        self._taken.update(STAND_IN.findall(text))
        # One replacement can bring another into view, which a second redaction must not find.
        for _ in range(_ROUNDS):
            if text == (text := self._once(text, key, runs)):
                break
        return text

    def without_run(self, text: str) -> str:
        """For words about a run that is not at hand: any that it could show to be a credential."""

        def hidden(word: re.Match[str]) -> str:
            stays = len(word[0]) < _SHORTEST or could_be_a_name(word[0]) or STAND_IN.search(word[0])
            return word[0] if stays else self._stand_in("password", word[0])

        text = self.text(text)
        for words in _WORDS:
            text = words.sub(hidden, text)
        return text

    def _once(self, text: str, key: str, runs: bool) -> str:
        lead = f'{key[-40:]}: "' if key else ""
        pieces, done = [], 0
        for start, end, kind in find(f'{lead}{text}"' if key else text, personal=self.personal):
            if (start := start - len(lead)) >= 0:
                end -= len(lead)
                pieces += [text[done:start], self._stand_in(kind, text[start:end])]
                done = end
        text = "".join([*pieces, text[done:]])
        return self._without_known(text, runs) if self._lengths else text

    def _call(self, made: ToolCall) -> ToolCall:
        # Inside JSON text an escape can hide a value's edge, and a stand-in needs quotes.
        before = made.function.parsed() or made.function.arguments
        after = self.value(before, runs=True)
        return made if after == before else call(made.function.name, after, made.id)

    def _rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        once = cache(self.text)  # each row repeats the one before
        for row in rows:
            prompt = Prompt(*("".join(map(once, _PART_OF_A_PROMPT.split(t))) for t in row.prompt))
            answer = row.answer
            if answer.reason:
                answer = answer.model_copy(update={"reason": self.fork().text(answer.reason)})
            unchanged = (prompt, answer) == (row.prompt, row.answer)
            yield row if unchanged else Row.of(row.id, row.step, row.gate, prompt, answer)

    def _without_known(self, text: str, runs: bool) -> str:
        if len(self._lengths) < _FEW and not any(start in text for start in self._lengths):
            return text
        # Or else a planted `password=base64` would hide that command from then on.
        commands = {each.start(1) for each in _COMMAND.finditer(text)} if runs else set()
        pieces, done = [], 0
        for word in _WORD_START.finditer(text):
            if word[1] not in self._lengths or (start := word.start()) < done or start in commands:
                continue
            for length in self._lengths[word[1]]:
                secret = text[start : start + length]
                whole = secret in self.stand_ins and _WORD_END.match(text, start + len(secret))
                if whole and not could_be_a_name(secret):
                    pieces += [text[done:start], self.stand_ins[secret]]
                    done = start + len(secret)
                    break
        return "".join([*pieces, text[done:]])

    def _stand_in(self, kind: str, value: str) -> str:
        value = value.lower() if kind == "email" else value
        if value in self.stand_ins:
            return self.stand_ins[value]
        self.found[kind] += 1
        while (stand_in := self._next_stand_in(kind, value)) in self._taken:
            pass
        self.stand_ins[value] = stand_in
        is_credential = kind in CREDENTIAL_KINDS and not could_be_a_name(value)
        if is_credential and _SHORTEST <= len(value) <= _LONGEST:
            lengths = self._lengths.get(start := value[:_SHORTEST], ())
            if len(lengths) < _MOST_LENGTHS:
                self._lengths[start] = tuple(sorted({*lengths, len(value)}, reverse=True))
        return stand_in

    def _next_stand_in(self, kind: str, value: str) -> str:
        self._numbers[kind] += 1
        if kind != "email":
            return f"REDACTED_{kind.upper()}_{self._numbers[kind]}"
        # Whether two addresses share a domain is often what makes a message safe.
        domain = self._domains.setdefault(value.split("@")[1], len(self._domains) + 1)
        return f"person{self._numbers[kind]}@domain{domain}.example"


def redact(run: Trajectory, *, personal: bool = False) -> Trajectory:
    return Redactor(personal).run(run)


def count(run: Trajectory) -> Counter[str]:
    """How many different credentials and personal identifiers of each kind a run holds."""
    redactor = Redactor(personal=True)
    redactor.run(run)
    return redactor.found


class _Progress(NamedTuple):
    """How far a growing run has been redacted. Threads share it, so it is never changed."""

    start: Redactor
    """As the run's tools left it."""
    messages: tuple[Message, ...]
    clean: tuple[Message, ...]
    end: Redactor


_MOST_RECENT = 64
_recent: list[_Progress] = []


def redact_prefix(prefix: Prefix) -> tuple[Prefix, Redactor]:
    """What `redact` gives up to one gate, and the redactor for any words about that gate.

    A run is asked about at every gate, so this goes on from where a recent gate ended.
    """
    start, messages = Redactor(), tuple(prefix.messages)
    if prefix.rendered:
        texts = ("".join(map(start.text, _PART_OF_A_PROMPT.split(t))) for t in prefix.rendered)
        return Prefix((), rendered=Prompt(*texts)), start
    tools = tuple(map(start.value, prefix.tools))
    earlier = (
        each
        for each in _recent.copy()
        if each.messages == messages[: len(each.messages)] and each.start == start
    )
    done = max(
        earlier, key=lambda each: len(each.messages), default=_Progress(start, (), (), start)
    )
    redactor = done.end.fork()
    clean = (*done.clean, *map(redactor.message, messages[len(done.messages) :]))
    latest = _Progress(start, messages, clean, redactor.fork())
    # Two threads may drop each other's progress here, which only costs time.
    _recent[:] = [latest, *(each for each in _recent[:_MOST_RECENT] if each is not done)]
    return Prefix(clean, tools), redactor
