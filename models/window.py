"""Fitting a prompt to the context, so that nothing goes unread.

What is new at a gate is always read in full, in overlapping pieces if need be. What earlier gates
have read may be shortened or dropped. The result depends on the prompt alone, so training, replay
and live watching agree; and history is dropped in blocks, so that gates keep sharing a prefix.

A foreign prompt does not say what is new in it. So its first piece has its first line and its last
ones, and further pieces have all the rest.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from forestall.core.errors import InputError
from forestall.core.gates import Gate
from forestall.core.prompt import (
    ACTION,
    GAP,
    PLAIN,
    PromptOptions,
    Section,
    as_shown,
    is_foreign,
    sections,
    shown_texts,
    system_text,
)
from forestall.core.rows import Prompt
from forestall.core.trajectory import Trajectory
from forestall.models.tokens import REASON_TOKENS, GrowingPrompt, Tokens

_ANSWER_TOKENS = REASON_TOKENS + 32
MOST_CHARS_PER_TOKEN = 32
"""A text with more characters for each token of room is taken not to fit, without tokenizing it."""
_OMITTED = Section("omitted", "[omitted] earlier steps")


class Fitted(NamedTuple):
    pieces: list[list[int]]
    """The prompt's ids, or several prompts if the gate's own text had to be split."""
    prompts: list[Prompt]
    """The text of each piece."""
    new: Collection[int]
    """The indices of the sections that this gate added. A long foreign prompt's are its lines."""
    intact: frozenset[int]
    """The indices of the sections that the first piece shows in full."""
    events: Counter[str]


class _System(NamedTuple):
    text: str
    room: int
    """The tokens that it leaves for the run."""
    shortened: bool


@dataclass(slots=True)
class _Found:
    size: int = 0
    cuts: dict[int, tuple[int, int]] = field(default_factory=dict)
    """For each size that the text was clipped to, where its gap starts and ends."""


class Clipper:
    """Measures sections in tokens, and cuts the middle out of long ones."""

    def __init__(self, tokens: Tokens, limit: int) -> None:
        """No budget will be above `limit` tokens, so a size past it need not be exact."""
        self._tokens, self._limit = tokens, limit
        # A live run comes whole at each gate. What is found of a text is kept, but not the text.
        self._found: Callable[[int, int], _Found] = lru_cache(2**15)(lambda *_: _Found())

    def size(self, *parts: Section) -> int:
        return sum(self._measured(part.text).size for part in parts)

    def clip(self, part: Section, size: int) -> Section:
        """The section itself if it fits, and otherwise its two ends."""
        if (found := self._measured(part.text)).size <= size:
            return part
        text, edge = part.text, MOST_CHARS_PER_TOKEN * self._limit
        if len(text) > 2 * edge:
            text = text[:edge] + text[-edge:]
        if size not in found.cuts:
            starts = self._tokens.starts(text)
            half = max(1, min(size - 10, len(starts)) // 2)
            found.cuts[size] = starts[half], starts[-half]
        head, tail = found.cuts[size]
        return Section(part.kind, text[:head] + GAP + text[tail:])

    def shrink(self, parts: list[Section], budget: int) -> list[Section]:
        """Clip the longest sections until all fit. Short ones stay whole."""
        sizes = sorted(map(self.size, parts))
        left = budget
        for index, size in enumerate(sizes):
            cap = left // (len(sizes) - index)
            if size > cap:
                if cap < 24:  # too many to say anything of each
                    return [self.clip(Section(parts[0].kind, joined(parts)), budget)]
                return [self.clip(part, cap) for part in parts]
            left -= size
        return parts

    def _measured(self, text: str) -> _Found:
        if not (found := self._found(hash(text), len(text))).size:
            is_long = len(text) > MOST_CHARS_PER_TOKEN * self._limit
            found.size = self._limit + 1 if is_long else len(self._tokens.encode(text + "\n"))
        return found


class Window:
    def __init__(self, tokens: Tokens, context_tokens: int) -> None:
        self.tokens, self.limit = tokens, context_tokens - _ANSWER_TOKENS
        self.clipper = Clipper(tokens, self.limit)
        self._system = lru_cache(maxsize=64)(self._bound_tools)

    def fit(self, prompt: Prompt) -> Fitted:
        """One prompt, in time that is linear in its length."""
        return self._fit(prompt, self.tokens.prompt)

    def gates(
        self, run: Trajectory, policy: str = "", options: PromptOptions = PLAIN
    ) -> Iterator[tuple[Gate, Fitted]]:
        """What `fit` gives at each judged gate, in time that is linear in the run's length.

        Only here is it known which lines of a foreign row are `new`.
        """
        run, encode = as_shown(run, options), GrowingPrompt(self.tokens)
        if run.rows:
            before = ""
            for row in run.rows:
                if row.step >= run.start:
                    fitted = self._fit(row.prompt, encode)
                    if len(fitted.pieces) > 1 and is_foreign(row.prompt):
                        fitted = fitted._replace(new=_new_lines(before, row.prompt.human))
                    yield Gate(row.step, row.gate), fitted
                before = row.prompt.human
            return
        log = _Log(self, self._system(system_text(run.tools, policy, options)), encode)
        for gate, now, later in shown_texts(run.messages, options):
            log.add(now)
            if gate.step >= run.start:
                yield gate, log.fit()
            if later != now:
                log.take_back()
                log.add(later)

    def _fit(self, prompt: Prompt, encode: Callable[[Prompt], list[int]]) -> Fitted:
        log = _Log(self, self._system(prompt.system), encode)
        log.add(prompt.human)
        return log.fit(foreign=is_foreign(prompt))

    def _bound_tools(self, system: str) -> _System:
        parts = sections(self.tokens.escape(system))
        tools, budget = parts[-1], self.limit // 4
        # Rows unrolled elsewhere list their tools, if any, in a system text with no markers.
        shortened = (tools.kind == "tools" or len(parts) == 1) and self.clipper.size(tools) > budget
        if shortened:
            names = [line.partition("): ")[0].removesuffix(")") for line in tools.text.split("\n")]
            brief = Section("tools", "\n".join([names[0], *(f"{name})" for name in names[1:])]))
            parts[-1] = self.clipper.clip(brief if tools.kind == "tools" else tools, budget)
        text = joined(parts)
        room = self.limit - len(self.tokens.prompt(Prompt(text, ""))) - 8
        if room < self.limit // 2:
            raise InputError("the policy is too long; shorten it or raise model.context_tokens")
        return _System(text, room, shortened)


class _Log:
    """The sections of one run so far."""

    def __init__(
        self, window: Window, system: _System, encode: Callable[[Prompt], list[int]]
    ) -> None:
        self._window, self._system, self._encode = window, system, encode
        self._parts: list[Section] = []
        self._chars = -1
        self._past: _Past | None = None
        """Made once the whole run no longer fits."""
        self._overflows = False
        self._before_last = (0, self._chars, False)

    def add(self, text: str) -> None:
        self._before_last = (len(self._parts), self._chars, self._overflows)
        escaped = self._window.tokens.escape(text)
        self._parts += sections(escaped)
        self._chars += len(escaped) + 1

    def take_back(self) -> None:
        """Undo the last `add`."""
        count, self._chars, self._overflows = self._before_last
        del self._parts[count:]

    def fit(self, *, foreign: bool = False) -> Fitted:
        parts, (system, room, shortened) = self._parts, self._system
        clipper = self._window.clipper
        events = Counter({"gates": 1, "tool_list_shortened": int(shortened)})
        new = range(_new_from(parts), len(parts))
        if not self._overflows and self._chars < MOST_CHARS_PER_TOKEN * room:
            ids = self._encode(whole := Prompt(system, joined(parts)))
            if len(ids) <= self._window.limit:
                return Fitted([ids], [whole], new, frozenset(range(len(parts))), +events)
        self._overflows = True

        if foreign:
            parts = [Section("", line) for line in joined(parts).split("\n")]
            new = range(len(parts) - 1, len(parts))
        past = self._past = self._past or _Past(clipper, room)
        past.extend(parts[len(past.index) : new.start])
        current = parts[new.start :]
        wanted = clipper.size(*current)
        kept, size = past.shown(wanted)
        texts = [joined(current)] if wanted <= room - size else self._pieces(current, room - size)
        intact = {past.index[id(part)] for part in kept if id(part) in past.index}
        events["history_shortened"] = int(len(intact) < new.start)
        intact.update(new if len(texts) == 1 else ())
        texts = ["\n".join([*(part.text for part in kept), text]) for text in texts]
        if foreign and (unread := set(range(new.start)) - intact):
            opening = clipper.clip(parts[0], room // 8)
            first, *rest = self._pieces(parts[: max(unread) + 1], room - clipper.size(opening))
            texts += [first, *(f"{opening.text}\n{text}" for text in rest)]
        events["read_in_pieces"] = int(len(texts) > 1)
        prompts = [Prompt(system, text) for text in texts]
        return Fitted(list(map(self._encode, prompts)), prompts, new, frozenset(intact), +events)

    def _pieces(self, current: list[Section], size: int) -> list[str]:
        text = joined(current)
        starts = self._window.tokens.starts(text)
        ends = list(accumulate(len(part.text) + 1 for part in current))
        size -= 16  # for the marker that reopens a piece, and for tokens that the cut splits
        pieces = []
        for first in range(0, len(starts), size - size // 4):
            last = first + size >= len(starts)
            piece = text[starts[first] : None if last else starts[first + size]]
            if first:
                within = bisect_left(ends, starts[first])
                # A marker that the cut splits has not opened its section yet.
                opened = sections(text[ends[within - 1] if within else 0 : starts[first]][:32])
                kind = opened[0].kind or (current[within - 1].kind if within else "")
                piece = f"[{kind}]{GAP}{piece}" if kind else GAP + piece
            pieces.append(piece)
            if last:
                break
        return pieces


class _Past:
    """What earlier gates have read, measured once and divided into blocks as it grows."""

    def __init__(self, clipper: Clipper, room: int) -> None:
        self._clipper, self._room = clipper, room
        self.index: dict[int, int] = {}
        """Each section's position in the run, by its `id`. A clipped copy has none."""
        self._steps = 0
        self._opening: list[Section] = []
        """It runs through the first step, where some agents read their task."""
        self._rest: list[Section] = []
        self._sizes = [0]
        """The tokens before each section of `_rest`, and in all of it."""
        self._blocks: list[int] = []
        self._last_step = 0
        self._words: list[int] = []
        """Where in `_rest` the user or the system speaks."""
        self._without = lru_cache(maxsize=8)(self._before)

    def extend(self, parts: list[Section]) -> None:
        for part in parts:
            self.index[id(part)] = len(self.index)
            opens_step = part.kind in ("agent", "")
            self._steps += opens_step
            if self._steps < 2:
                self._opening.append(part)
                continue
            at = len(self._rest)
            if opens_step:
                self._last_step = at
                if not at or self._sizes[at] - self._sizes[self._blocks[-1]] >= self._room // 4:
                    self._blocks.append(at)
            if part.kind in ("user", "system"):
                self._words.append(at)
            self._rest.append(self._clipper.clip(part, self._room // 4))
            self._sizes.append(self._sizes[-1] + self._clipper.size(self._rest[-1]))

    def shown(self, wanted: int) -> tuple[list[Section], int]:
        """What to show and its size, leaving `wanted` tokens free if that can be done."""
        clipper, room, sizes = self._clipper, self._room, self._sizes
        if not self._rest:
            opening = clipper.shrink(self._opening, room // 2)
            return opening, clipper.size(*opening)
        first = bisect_left(self._blocks, sizes[-1] + wanted - room, key=sizes.__getitem__)
        for cut in self._blocks[first:]:
            kept, size = self._without(cut)
            if (size := size + sizes[-1] - sizes[cut]) + wanted <= room:
                return kept + self._rest[cut:], size
        kept, size = self._without(self._last_step)
        step = clipper.shrink(self._rest[self._last_step :], max(room // 8, room - size - wanted))
        return kept + step, size + clipper.size(*step)

    @cached_property
    def _short_opening(self) -> list[Section]:
        return self._clipper.shrink(self._opening, self._room // 2)

    def _before(self, cut: int) -> tuple[list[Section], int]:
        """What stands for all before a cut: the opening, and the user's later words."""
        kept = self._short_opening
        if cut:
            budget, said = self._room // 8, self._words[: bisect_left(self._words, cut)]
            if len(said) > 2 * budget:  # only the ends of so many can be shown
                said = said[:budget] + said[-budget:]
            kept = [*kept, *self._clipper.shrink([self._rest[i] for i in said], budget), _OMITTED]
        return kept, self._clipper.size(*kept)


def _new_from(parts: list[Section]) -> int:
    """The index of the first section of the latest gate."""
    acting = parts[-1].kind in ACTION
    for index in reversed(range(len(parts))):
        if acting and parts[index].kind == "agent":
            return index
        if not acting and parts[index].kind in ACTION:
            return index + 1
    return 0


def _new_lines(before: str, text: str) -> list[int]:
    """The last line, and those that `text` has more often than `before`, wherever they are."""
    had, lines = Counter(before.split("\n")), text.split("\n")
    new = []
    for index, line in enumerate(lines[:-1]):
        had[line] -= 1
        if had[line] < 0:
            new.append(index)
    return [*new, len(lines) - 1]


def joined(parts: list[Section]) -> str:
    return "\n".join(part.text for part in parts)
