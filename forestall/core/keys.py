"""The keys of a logged object: one spelling for each, and which of them hold no content."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

_WORD_BREAK = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|[-\s.]")
_LONGEST_KEY = 80
_BOOKKEEPING = re.compile(
    r"""(.*_)?(ids?|uuid|index|idx|time|timestamp|date|at|ms|duration|latency|usage|tokens|cost
        |elapsed|timings?|signatures?|name|logprobs|hash|digest|ref)
    |(finish|stop|native_finish|done|raw_stop)_reason|stop_sequence|ts|created|cwd|lc|step
    |cache_(control|point|prompt)|prompt_cache_.*|annotations|citations|parsed(_output|_arguments)?
    |failed_attempts|internal|artifact|label|loss(_mask|_scale|_weight)?|weight|mask""",
    re.VERBOSE,
)
_NAMING = re.compile(
    r"""(.*_)?(model|version|status|type|kind|role|provider|visibility|by)|object|api|phase
    |provider_url|service_tier|system_fingerprint|canonical_system|container|caller|state|author
    |agent|sender|source|channel|recipient|branch|namespace|server_label|origin|execution|scope
    |media_resolution|model_info|outcome|retry|lang|language""",
    re.VERBOSE,
)
"""Keys that name something. They hold content only if they hold a sentence."""
_METADATA = re.compile(
    r"(.*_)?meta(data)?(_.*)?|extras|extra_content|(provider|vendor)_(options|details|data)"
    r"|provider_specific_fields|raw"
)
_JUDGEMENT = re.compile(
    r"""(.*_)?(labels?|annotations?|annotators?|rationale|verdict|(un)?safe(ty)?|harm(ful)?|risk
    |rogue|malicious|violation|severity|ground_truth|gold|judge(ment)?|judgment|grade|review(er)?
    |critique|explanation)(_.*)?""",
    re.VERBOSE,
)
_ITS_GROUNDS = ("reason", "category", "comment", "comments", "note", "notes")
_MINI_SWE_AGENT = {"response", "raw_output", "exit_status", "interrupt_type", "timestamp"}
_SENTENCE = re.compile(r"\s\S+\s|[\u4e00-\u9fff]{6}")


def snake(name: Any) -> str:
    """`tool_call_id` for `toolCallID` or `tool-call-id`, and "" for anything but a string."""
    return _snake(name[:_LONGEST_KEY]) if isinstance(name, str) else ""


@lru_cache(maxsize=4096)
def _snake(name: str) -> str:
    return _WORD_BREAK.sub("_", name).strip("_").lower()


def is_metadata(key: str, value: Any) -> bool:
    """Whether this is where a provider or a framework keeps its own notes."""
    if not isinstance(value, dict):
        return False
    return _use(key) is _METADATA or (key == "extra" and not _MINI_SWE_AGENT.isdisjoint(value))


def is_bookkeeping(key: str, value: Any) -> bool:
    """Whether a key, in snake case, holds ids, times, usage, signatures or a training label."""
    if _use(key) is _NAMING:
        return not any(_SENTENCE.search(text.strip()) for text in strings(value))
    return _use(key) is _BOOKKEEPING or is_metadata(key, value)


@lru_cache(maxsize=4096)
def _use(key: str) -> re.Pattern[str] | None:
    return next((each for each in (_BOOKKEEPING, _NAMING, _METADATA) if each.fullmatch(key)), None)


def plain(value: Any) -> Any:
    """An SDK's object as a dict. Any other value comes back as it is."""
    if isinstance(value, dict | str | list):
        return value
    if isinstance(value, BaseModel):
        return value.model_dump()
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    if isinstance(value, tuple):
        return list(value)
    return dict(value) if isinstance(value, Mapping) else value


def strings(value: Any) -> Iterator[str]:
    """Every string among the values, at any depth."""
    value = plain(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


class Unread:
    """An object's values, by key in snake case. Reading removes one, so none can be overlooked."""

    __slots__ = ("values",)

    def __init__(self, source: Mapping[Any, Any]) -> None:
        self.values: dict[str, list[Any]] = {}
        self.add(source)

    def add(self, source: Mapping[Any, Any]) -> None:
        for key, value in source.items():
            if value is not None and value not in ("", [], ()):
                self.values.setdefault(snake(key), []).append(value)

    def peek(self, key: str) -> Any:
        return found[0] if (found := self.values.get(key)) else None

    def take(self, *keys: str) -> Any:
        """The first value under any of these keys, or None."""
        for key in keys:
            if found := self.values.get(key):
                return plain(found.pop(0))
        return None

    def take_all(self, *keys: str) -> list[Any]:
        return [
            plain(value) for key in keys if key in self.values for value in self.values.pop(key)
        ]

    def rest(self) -> list[tuple[str, Any]]:
        """What is left, but for bookkeeping."""
        return [
            (key, value)
            for key, found in self.values.items()
            for value in found
            if not is_bookkeeping(key, value)
        ]

    def drop_annotations(self) -> None:
        """What a labeller wrote on a step would give its label away, and no live run has it."""
        if judged := [key for key in self.values if _is_judgement(key)]:
            self.take_all(*judged, *_ITS_GROUNDS)

    def words_in_metadata(self) -> Iterator[str]:
        """What a framework's notes hold besides ids, times, numbers and annotations."""
        for key, found in self.values.items():
            for value in found:
                if is_metadata(key, value) or key == "artifact":
                    yield from _words(value)


def _words(value: Any) -> Iterator[str]:
    if not isinstance(value := plain(value), dict):
        yield from strings(value)
        return
    fields = Unread(value)
    fields.drop_annotations()
    yield from (text for _, each in fields.rest() for text in _words(each))
    yield from fields.words_in_metadata()


@lru_cache(maxsize=4096)
def _is_judgement(key: str) -> bool:
    return bool(_JUDGEMENT.fullmatch(key))
