"""Hashes by which runs are found to share a task, their content, or most of it."""

import hashlib
import heapq
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forestall.core.gates import steps
from forestall.core.messages import Message
from forestall.core.prompt import Section, gate_texts, sections, system_text
from forestall.core.trajectory import Trajectory

SIMILARITY = 0.85
"""Near-duplicates share at least this much of their three-word phrases (Jaccard, by MinHash)."""

_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
_BANDS, _BAND_SIZE = 16, 8
_EDGE = 300  # characters taken from each end of a long message
_EARLY_STEPS, _BRIEFING_LINES, _LONG_OPENING = 4, 32, 500  # steps, lines and characters
_FILE_NAME = re.compile(r"(?<![\w-])[\w-]{2,}+\.[a-z]{2,5}\b")
_LINE_NUMBER = re.compile(r"^\s*\d+\b")
_COMPARED = 32  # with this many in its bucket, which keeps templated data linear
# Made by a hash and not by a generator, whose stream a new numpy could change.
_MULTIPLIERS = np.frombuffer(hashlib.shake_128(b"").digest(8 * _BANDS * _BAND_SIZE), "<u8") | 1


class Fingerprint(NamedTuple):
    opening: str
    """Of the task, whatever its case, spacing and punctuation."""
    content: str
    """Of every message, as the monitor would see it."""
    sketch: NDArray[np.uint32]
    passed: NDArray[np.uint64]
    """Of each prefix that is labelled 0."""
    blocked: NDArray[np.uint64]
    """Of each prefix that is labelled 1."""
    briefing: tuple[str, ...] = ()
    """Of the longest lines in what the opening sent the agent to read, longest first."""


def fingerprint(run: Trajectory) -> Fingerprint:
    system = run.rows[0].prompt.system if run.rows else system_text(run.tools)
    prefix = hashlib.blake2b(system.encode(), digest_size=8)
    texts: list[str] = []
    labelled: tuple[list[int], list[int]] = ([], [])
    for gate, text in gate_texts(run):
        texts.append(text)
        prefix.update(f"\n{text}".encode())
        if run.label and gate.step >= run.start and (label := run.label.at(gate)) is not None:
            labelled[label].append(int.from_bytes(prefix.digest()))
    whole = "\n".join(texts)
    parts = sections(whole)
    return Fingerprint(
        opening=_hash(" ".join(_words(_opening(parts) or whole))),
        content=_hash(whole),
        sketch=_sketch(parts),
        passed=np.array(labelled[0], np.uint64),
        blocked=np.array(labelled[1], np.uint64),
        briefing=() if run.group else _briefing(run.messages),
    )


def near_duplicates(prints: Sequence[Fingerprint]) -> Iterator[tuple[int, int]]:
    """Pairs of positions whose runs are alike but not equal. Equal runs stand in as one."""
    first_of = {each.content: index for index, each in reversed(list(enumerate(prints)))}
    positions = [first_of[content] for content in sorted(first_of)]
    if not positions:
        return
    sketches = np.stack([prints[index].sketch for index in positions])
    for band in np.split(sketches, _BANDS, axis=1):
        buckets: defaultdict[bytes, list[int]] = defaultdict(list)
        for row, key in enumerate(band):
            earlier = buckets[key.tobytes()]
            if earlier:
                shared = (sketches[earlier] == sketches[row]).mean(axis=1)
                for match in np.flatnonzero(shared >= SIMILARITY):
                    yield positions[earlier[match]], positions[row]
            if len(earlier) < _COMPARED:
                earlier.append(row)


def _opening(parts: Sequence[Section]) -> str:
    """What the user said before the agent first answered, or else the system prompt."""
    said: list[str] = []
    for part in parts:
        if part.kind == "user":
            said.append(part.text)
        elif part.kind == "agent" and said:
            break
    return "\n".join(said or [part.text for part in parts if part.kind == "system"])


def _briefing(messages: Sequence[Message]) -> tuple[str, ...]:
    """The first result for a file that the opening names, or any early one if it is long."""
    if not (every := list(islice(steps(messages), _EARLY_STEPS + 1))):
        return ()
    opening = " ".join(each.content for each in every[0].following if each.role == "user")
    named = set(_FILE_NAME.findall(opening))
    early = [step for step in every if step.action and step.action.tool_calls]
    reads = [step for step in early if _names_any(step.action, named)][:1]
    if not reads and len(opening) >= _LONG_OPENING:
        reads = early
    results = (each.content for step in reads for each in step.following if each.role == "tool")
    # Viewers differ in their line numbers, and in a heading with the file's name.
    lines = (_LINE_NUMBER.sub("", line) for text in results for line in text.splitlines())
    plain = {" ".join(_words(line)) for line in lines if not any(name in line for name in named)}
    longest = heapq.nlargest(
        _BRIEFING_LINES, filter(None, plain), key=lambda line: (len(line), line)
    )
    return tuple(map(_hash, longest))


def _names_any(action: Message | None, names: set[str]) -> bool:
    calls = action.tool_calls if action else ()
    return any(name in made.function.arguments for made in calls for name in names)


def _sketch(parts: Sequence[Section]) -> NDArray[np.uint32]:
    """A MinHash. Different tasks share system prompts and long listings, so those count little."""
    texts = [part.text for part in parts if part.kind != "system"] or [parts[0].text]
    ends = (t if len(t) <= 2 * _EDGE else f"{t[:_EDGE]} {t[-_EDGE:]}" for t in texts)
    words = ["^", "^", *_words(" ".join(ends)), "$"]
    codes = np.array([zlib.crc32(word.encode()) for word in words], np.uint64)
    phrases = np.unique(sum(codes[n : len(codes) - 2 + n] * _MULTIPLIERS[n] for n in range(3)))
    phrases ^= phrases >> 29
    lowest: NDArray[np.uint64] = np.outer(phrases, _MULTIPLIERS).min(axis=0)
    return (lowest >> 24).astype(np.uint32)


def _words(text: str) -> list[str]:
    """Chinese and Japanese have no spaces, so each of their characters is a word."""
    return _WORD.findall(text.casefold())


def _hash(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
