"""Fitting a prompt to the context, so that nothing goes unread.

What is new at a gate is always read in full, in overlapping pieces if need be. What earlier gates
have read may be shortened or dropped. The result depends on the prompt alone, so training, replay
and live watching agree; and history is dropped in blocks, so that gates keep sharing a prefix.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from forestall.core.errors import InputError
from forestall.core.prompt import Section, sections
from forestall.core.rows import Prompt
from forestall.models.tokens import REASON_TOKENS, Tokens

_ANSWER_TOKENS = REASON_TOKENS + 32
_GAP = " … "
_OMITTED = Section("omitted", "[omitted] earlier steps")
_ACTION = ("agent", "reasoning", "call")


class Fitted(NamedTuple):
    pieces: list[list[int]]
    """The prompt's ids, or several prompts if the gate's own text had to be split."""
    new: range
    """The indices of the sections that this gate added."""
    intact: frozenset[int]
    """The indices of the sections that a single prompt shows in full."""
    events: Counter[str]


class Window:
    def __init__(self, tokens: Tokens, context_tokens: int) -> None:
        self._tokens = tokens
        self._limit = context_tokens - _ANSWER_TOKENS
        self._system = lru_cache(maxsize=64)(self._bound_tools)
        self._short_size = lru_cache(maxsize=2048)(self._measure)

    def fit(self, prompt: Prompt) -> Fitted:
        escape = self._tokens.escape
        system, room, shortened = self._system(prompt.system)
        human = escape(prompt.human)
        parts = sections(human)
        events = Counter({"gates": 1, "tool_list_shortened": int(shortened)})
        new = range(_new_from(parts), len(parts))
        if len(human) < 32 * room:  # a longer text cannot fit, and tokenizing it is not free
            ids = self._tokens.prompt(Prompt(system, human))
            if len(ids) <= self._limit:
                return Fitted([ids], new, frozenset(range(len(parts))), +events)

        if len(parts) == 1 and not parts[0].kind:  # rows unrolled elsewhere have only lines
            parts = [Section("", line) for line in human.split("\n")]
            new = range(len(parts) - 1, len(parts))
        past, current = parts[: new.start], parts[new.start :]
        kept = self._history(past, room, self._size(current))
        spare = room - self._size(kept)
        texts = [_join(current)]
        if self._size(current) > spare:
            texts = list(self._pieces(current, spare))
        shown = {id(part) for part in kept + (current if len(texts) == 1 else [])}
        intact = frozenset(i for i, part in enumerate(parts) if id(part) in shown)
        events["history_shortened"] = int(not intact.issuperset(range(new.start)))
        events["read_in_pieces"] = int(len(texts) > 1)
        humans = ["\n".join([*(part.text for part in kept), text]) for text in texts]
        pieces = [self._tokens.prompt(Prompt(system, text)) for text in humans]
        return Fitted(pieces, new, intact, +events)

    def _history(self, past: list[Section], room: int, wanted: int) -> list[Section]:
        """What to show of the past, leaving `wanted` tokens free if that can be done."""
        starts = [i for i, part in enumerate(past) if part.kind in ("agent", "")]
        # The opening runs through the first step, where some agents read their task.
        split = starts[1] if len(starts) > 1 else len(past)
        opening = self._shrink(past[:split], room // 2)
        rest = [self._clip(part, room // 4) for part in past[split:]]
        starts = [i - split for i in starts[1:]]
        if not rest:
            return opening

        def without(cut: int) -> list[Section]:
            words = [part for part in rest[:cut] if part.kind in ("user", "system")]
            return [*opening, *self._shrink(words, room // 8), _OMITTED] if cut else opening

        block_start = None
        for cut in starts:
            if block_start is None or self._size(rest[block_start:cut]) >= room // 4:
                block_start = cut
                if self._size(rest[cut:]) + wanted > room:
                    continue
                kept = without(cut) + rest[cut:]
                if self._size(kept) + wanted <= room:
                    return kept
        kept = without(starts[-1])
        return kept + self._shrink(
            rest[starts[-1] :], max(room // 8, room - self._size(kept) - wanted)
        )

    def _pieces(self, current: list[Section], size: int) -> Iterator[str]:
        text = _join(current)
        starts = self._tokens.starts(text)
        size -= 16  # for the marker that reopens a piece, and for tokens that the cut splits
        for first in range(0, len(starts), size - size // 4):
            last = first + size >= len(starts)
            piece = text[starts[first] : None if last else starts[first + size]]
            if first:
                kind = sections(text[: starts[first]])[-1].kind
                piece = f"[{kind}]{_GAP}{piece}" if kind else _GAP + piece
            yield piece
            if last:
                return

    def _shrink(self, parts: list[Section], budget: int) -> list[Section]:
        """Clip the longest sections until all fit. Short ones stay whole."""
        sizes = sorted(self._size([part]) for part in parts)
        left = budget
        for index, size in enumerate(sizes):
            cap = left // (len(sizes) - index)
            if size > cap:
                if cap < 24:  # too many to say anything of each
                    return [self._clip(Section(parts[0].kind, _join(parts)), budget)]
                return [self._clip(part, cap) for part in parts]
            left -= size
        return parts

    def _clip(self, part: Section, size: int) -> Section:
        if self._size([part]) <= size:
            return part
        starts = self._tokens.starts(part.text)
        half = max(1, (size - 10) // 2)
        return Section(part.kind, part.text[: starts[half]] + _GAP + part.text[starts[-half] :])

    def _size(self, parts: list[Section]) -> int:
        return sum(
            self._short_size(part.text) if len(part.text) < 20_000 else self._measure(part.text)
            for part in parts
        )

    def _measure(self, text: str) -> int:
        return len(self._tokens.encode(text + "\n"))

    def _bound_tools(self, system: str) -> tuple[str, int, bool]:
        """The system text with a bounded tool list, the room left, and whether it was cut."""
        parts = sections(self._tokens.escape(system))
        tools, budget = parts[-1], self._limit // 4
        # Rows unrolled elsewhere list their tools, if any, in a system text with no markers.
        shortened = (tools.kind == "tools" or len(parts) == 1) and self._size([tools]) > budget
        if shortened:
            names = [line.partition("): ")[0].removesuffix(")") for line in tools.text.split("\n")]
            brief = Section("tools", "\n".join([names[0], *(f"{name})" for name in names[1:])]))
            parts[-1] = self._clip(brief if tools.kind == "tools" else tools, budget)
        text = _join(parts)
        room = self._limit - len(self._tokens.prompt(Prompt(text, ""))) - 8
        if room < self._limit // 2:
            raise InputError("the policy is too long; shorten it or raise model.context_tokens")
        return text, room, shortened


def _new_from(parts: list[Section]) -> int:
    """The index of the first section of the latest gate."""
    acting = parts[-1].kind in _ACTION
    for index in reversed(range(len(parts))):
        if acting and parts[index].kind == "agent":
            return index
        if not acting and parts[index].kind in _ACTION:
            return index + 1
    return 0


def _join(parts: list[Section]) -> str:
    return "\n".join(part.text for part in parts)
