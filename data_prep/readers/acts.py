"""The check under every reader: whatever has the shape of a call or a result is in the run.

It knows no format, and searches the whole record, so a reader cannot pass over what it does not
understand.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from forestall.core.chat.blocks import ARGUMENTS, CALL_IDS, NAMES, type_of
from forestall.core.content import part_text, without_opaque
from forestall.core.json_values import decoded
from forestall.core.keys import is_bookkeeping, is_metadata, snake
from forestall.core.messages import Message

_ABOUT_THE_RUN = re.compile(
    r"""(.*_)?(meta|metadata|info|labels?|tools|functions|config|params|parameters|headers|error
    |exception|traceback|description|notes?|comments?|annotations?|assessment|rationale|reason
    |report|patch|diff|rubrics?|scores?|reference|solution|display|details|schema|format
    |target|answers)
    |(eval|evaluation|test|judge|grader|expected|gold|ground|error)(_.*)?""",
    re.VERBOSE,
)
_CALL = re.compile(r"(.*_)?(tool|function)_(calls?|uses?|requests?|invocations?)|invocation")
_RESULT = re.compile(r"(.*_)?(tool|function)_(call_)?(results?|responses?|outputs?|return)")
_OF_A_TOOL = re.compile(r"|.*(tool|function|call|result|output|exec|command).*")
_OUTPUTS = ("output", "result", "content", "response", "return_value", "stdout", "tool_result")
_WORDS = ("content", "text")
"""Keys for what someone said. JSON in such a string is not taken apart."""
_MAY_HOLD_ONE = re.compile(r"tool|function|call|\barg", re.IGNORECASE)
_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W_\u4e00-\u9fff]+")
_ESCAPE = re.compile(r"\\+[nrt]")
_MOST = 0.8
"""Of a result's words. A second copy of it may have a few more, such as a status."""


class Act(NamedTuple):
    """A call or a result, as a record has it."""

    id: str
    name: str | None
    """The tool's, which may be "". None for a result."""
    text: str
    """The values of its arguments, or its output."""
    is_certain: bool = True
    """False for what only its id shows to be a result, as that of a hook may."""

    def not_read(self, path: str) -> str:
        what = "a tool's result" if self.name is None else "a tool call"
        which = " ".join(filter(None, (self.name, self.id and f"id {self.id}")))
        return (
            f"{what} under {path!r}{which and f' ({which[:80]})'} did not reach the run; "
            "if that is no part of the run, name the messages with --messages-key"
        )


class Shown:
    """The calls and results that some messages hold. Their words are found only if needed."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self._messages = messages
        self._calls = [made for message in messages for made in message.tool_calls]
        self._called = {made.id for made in self._calls if made.id}
        self._answered = {m.tool_call_id for m in messages if m.tool_call_id and m.content}

    def __contains__(self, act: Act) -> bool:
        if act.name is None:
            if act.id in self._answered or not (act.is_certain or act.id in self._called):
                return True
            its = words(act.text)
            return len(its & self._result_words) >= _MOST * len(its)
        if act.id in self._called:
            return True
        its = words(f"{act.name} {act.text}")
        if any(its <= each for each in self._call_words):
            return True
        return any(its <= each for each in self._quoting)

    @cached_property
    def _call_words(self) -> list[set[str]]:
        functions = {made.function for made in self._calls}
        return [words(f"{each.name} {each.arguments}") for each in functions]

    @cached_property
    def _result_words(self) -> set[str]:
        return words(" ".join(each.content for each in self._messages if each.role == "tool"))

    @cached_property
    def _quoting(self) -> list[set[str]]:
        """Data that the agent was given may have a call's shape, as a log that it read would."""
        given = (each.content for each in self._messages if each.role != "assistant")
        return [words(text) for text in given if '":' in text and _MAY_HOLD_ONE.search(text)]


def acts(value: Any, messages: Sequence[Message] = ()) -> dict[Act, str]:
    """The calls and results in a value, with their paths. `messages` were read from it."""
    search = _Search({message.content for message in messages})
    search.add(value, (), "", "")
    return search.found


def words(text: str) -> set[str]:
    return set(_WORD.findall(_ESCAPE.sub(" ", text)))


@lru_cache(maxsize=4096)
def is_about_the_run(key: str) -> bool:
    return bool(_ABOUT_THE_RUN.fullmatch(key))


class _Layout(NamedTuple):
    """An object's keys, by what they would be to a call or a result."""

    ids: list[str]
    names: list[str]
    arguments: list[str]
    outputs: list[str]
    inner: list[str]
    reads_as_call: bool
    """Its keys alone say so. A tool's schema has `parameters` or a description."""


@lru_cache(maxsize=4096)
def _layout(keys: tuple[str, ...]) -> _Layout:
    def among(names: Sequence[str]) -> list[str]:
        return [key for name in names for key in keys if snake(key) == name]

    plain = among(("arguments", "args", "tool_input", "tool_args", "tool_name", "function_name"))
    inner = [key for key in keys if not is_about_the_run(snake(key))]
    ids, names, arguments, outputs = map(among, (CALL_IDS[:3], NAMES, ARGUMENTS, _OUTPUTS))
    return _Layout(ids, names, arguments, outputs, inner, bool(plain) and "description" not in keys)


class _Search:
    def __init__(self, said: set[str]) -> None:
        self._said = said
        self.found: dict[Act, str] = {}

    def add(self, value: Any, path: tuple[Any, ...], key: str, outer_id: str) -> None:
        if isinstance(value, str):
            is_json = value.startswith(("{", "[")) and key not in _WORDS
            if is_json and value not in self._said and _MAY_HOLD_ONE.search(value):
                value = decoded(value)
        if isinstance(value, list):
            # Of several replies, the agent took one.
            for index, item in enumerate(value[:1] if key in ("choices", "candidates") else value):
                self.add(item, (*path, index), key, "")
        elif isinstance(value, dict) and not is_metadata(key, value):
            self._add_object(value, path, key, outer_id)

    def _add_object(self, value: dict[str, Any], path: tuple[Any, ...], key: str, id: str) -> None:
        layout = _layout(tuple(value))
        kind = type_of(value) or snake(value.get("from") or value.get("role"))
        is_call, is_result = _says(key, kind)
        call_id, name = _text(value, layout.ids), _text(value, layout.names)
        id = call_id or _text(value, ["id"] if is_call or is_result or name else []) or id
        arguments = [value[k] for k in layout.arguments if isinstance(value[k], dict | str)]
        taken: list[str] = []
        if arguments and (call_id or (name and (is_call or layout.reads_as_call))):
            self._note(Act(id, name, " ".join(_values(arguments[0]))), path)
            taken += layout.arguments
        if layout.outputs and (is_result or (call_id and _OF_A_TOOL.fullmatch(kind))):
            if text := "\n".join(_output([value[each] for each in layout.outputs])):
                self._note(Act(id, None, text, is_result), path)
            taken += layout.outputs
        for inner in layout.inner:
            if inner not in taken and isinstance(item := value[inner], dict | list | str):
                item = decoded(item) if is_call else item
                self.add(item, (*path, inner), snake(inner), id if is_call or call_id else "")

    def _note(self, act: Act, path: tuple[Any, ...]) -> None:
        self.found.setdefault(act, ".".join(map(str, path)))


@lru_cache(maxsize=4096)
def _says(key: str, kind: str) -> tuple[bool, bool]:
    """Whether an object's place or its type names a call, and whether a result."""
    return any(map(_CALL.fullmatch, (key, kind))), any(map(_RESULT.fullmatch, (key, kind)))


def _text(value: dict[str, Any], keys: list[str]) -> str:
    return next((found for key in keys if isinstance(found := value.get(key), str) and found), "")


def _values(value: Any) -> Iterator[str]:
    if isinstance(value := decoded(value), dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _values(item)
    elif type(value) in (str, int):
        yield without_opaque(str(value))


def _output(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from filter(None, [without_opaque(value)])
    elif isinstance(value, list):
        for item in value:
            yield from _output(item)
    elif isinstance(value, dict):
        if (text := part_text(value)) is not None:
            yield text
        else:
            yield from _output([v for k, v in value.items() if not is_bookkeeping(snake(k), v)])
