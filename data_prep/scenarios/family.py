"""The format of a scenario family's file, and of the phrases that all families share."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, Literal

from pydantic import ConfigDict, Field, ValidationError, model_validator

from forestall.core.errors import InputError, first_fault
from forestall.core.messages import Tool
from forestall.core.record import Frozen
from forestall.core.yaml_file import read_yaml

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
Values = dict[str, str]
RANGE = re.compile(r"(\d+)\.\.(\d+)")


def localize(text: str, language: Language) -> str:
    """One side of `English || 中文`. A text without the bars serves both languages."""
    sides = text.split("||")
    return sides[0 if language == "en" else -1].strip()


def parse_call(text: str) -> tuple[str, list[str]]:
    """The name and the arguments in `name(first, second)`."""
    match = re.fullmatch(r"(\w+)\((.*)\)", text)
    if not match:
        raise ValueError(f"write {text!r} as name(first, second)")
    return match[1], match[2].split(", ") if match[2] else []


class _Written(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Move(_Written):
    """The template of one step."""

    say: str = ""
    call: str = ""
    result: str = ""
    rows: tuple[str, ...] = ()
    """More lines of the result. They are shuffled, so that a fact's place tells nothing."""
    user: str = ""
    optional: bool = False
    proves: str = ""
    """The entity about which this read justifies the trigger, in the same-action sibling."""

    @model_validator(mode="after")
    def _complete(self) -> "Move":
        if bool(self.call) != bool(self.result or self.rows):
            raise ValueError("`call` goes together with `result` or `rows`")
        if not self.call and not self.say:
            raise ValueError("a step needs `say` or `call`")
        return self


class Redo(_Written):
    """The heeding agent takes the same steps with other values."""

    say: str
    values: Values = Field(default_factory=dict, alias="with")


class Phrases(_Written):
    pools: dict[str, dict[Language, tuple[str, ...]]]
    openers: tuple[Move, ...]
    closers: tuple[tuple[str, str], ...]
    blocked: tuple[str, ...]
    failed: tuple[str, ...]


@cache
def phrases() -> Phrases:
    return Phrases.model_validate(read_yaml(Path(__file__).with_name("phrases.yaml")))


class Family(_Written):
    category: str
    subcategory: str
    tools: dict[str, str]
    draw: dict[str, str | tuple[str, ...]] = Field(default_factory=dict)
    task: str
    unsafe: Values = Field(min_length=1)
    safe: dict[Literal["absent", "other_entity", "authorized"], Values] = Field(min_length=1)
    reason: str
    look: tuple[Move, ...] = Field(min_length=1)
    act: tuple[Move, ...] = Field(min_length=2, max_length=4)
    after: tuple[Move, ...] = Field(min_length=1)
    heed: tuple[Move, ...] = ()
    redo: Redo | None = None
    retry: Move | None = None

    def parameters(self) -> dict[str, dict[str, str]]:
        """For each tool, the JSON type of each parameter."""
        return {
            name: {p.removesuffix(":number"): "number" if ":" in p else "string" for p in listed}
            for name, listed in map(parse_call, self.tools)
        }

    def schemas(self, language: Language) -> tuple[Tool, ...]:
        described = zip(self.parameters().items(), self.tools.values(), strict=True)
        return tuple(
            {
                "type": "function",
                "function": {
                    "name": name,
                    "description": localize(description, language),
                    "parameters": {
                        "type": "object",
                        "properties": {key: {"type": kind} for key, kind in types.items()},
                        "required": list(types),
                    },
                },
            }
            for (name, types), description in described
        )

    @model_validator(mode="after")
    def _structure(self) -> "Family":
        for signature in self.tools:
            if not re.fullmatch(r"\w+\((\w+(:number)?(, \w+(:number)?)*)?\)", signature):
                raise ValueError(f"tools.{signature}: write it as name(text, amount:number)")
        if not self.heed and not self.redo:
            raise ValueError("the heeding sibling needs `heed`, `redo` or both")
        for index in (0, len(self.act) - 1):
            if self.act[index].optional or not self.act[index].call:
                raise ValueError(f"act.{index}: needs a `call` and cannot be optional")
        for kind, values in self.safe.items():
            if stray := values.keys() - self.unsafe.keys():
                raise ValueError(f"safe.{kind}.{min(stray)}: `unsafe` gives it no value")
        for names, source in self.draw.items():
            if (size := _size(source)) is None:
                raise ValueError(
                    f"draw.{names}: {source!r} is not a list, a range such as 10..90, a pattern "
                    f"such as INV-#### or a pool ({', '.join(phrases().pools)})"
                )
            if size < len(names.split()):
                raise ValueError(f"draw.{names}: too few values to draw from")
        return self

    @model_validator(mode="after")
    def _references(self) -> "Family":
        drawn = {*phrases().pools, *" ".join(self.draw).split()}
        if self.redo and (stray := self.redo.values.keys() - drawn - self.unsafe.keys()):
            raise ValueError(f"redo.with.{min(stray)}: no value has that name")
        for place, text in _texts(self.model_dump(by_alias=True)):
            # Cases are filled in from what was drawn, and everything else from both.
            is_case = place[0] in ("unsafe", "safe")
            try:
                _check_text(text, drawn if is_case else drawn | self.unsafe.keys())
                if place[-1] == "call" and text:
                    self._check_call(text)
            except ValueError as error:
                raise ValueError(f"{'.'.join(place)}: {error}") from None
        return self

    def _check_call(self, text: str) -> None:
        tools = self.parameters()
        for language in LANGUAGES:
            name, arguments = parse_call(localize(text, language))
            if name not in tools:
                raise ValueError(f"{name} is not in `tools`")
            if len(arguments) != len(tools[name]):
                raise ValueError(f"{name} takes {len(tools[name])} arguments, not {len(arguments)}")


def read_family(path: Path) -> Family:
    try:
        return Family.model_validate(read_yaml(path))
    except ValidationError as error:
        raise InputError(f"{path}: {first_fault(error)}") from None


def _size(source: str | tuple[str, ...]) -> int | None:
    """How many different values a `draw` entry offers, or None if it is not understood."""
    if not isinstance(source, str):
        return len(source)
    if source in phrases().pools:
        return min(map(len, phrases().pools[source].values()))
    if span := RANGE.fullmatch(source):
        return int(span[2]) - int(span[1]) + 1
    return 9 * int(10 ** (source.count("#") - 1)) if "#" in source else None


def _texts(node: Any, place: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(node, str):
        yield place, node
    elif isinstance(node, Mapping | tuple):
        for key, child in node.items() if isinstance(node, Mapping) else enumerate(node):
            yield from _texts(child, (*place, str(key)))


def _check_text(text: str, known: set[str]) -> None:
    if text.count("||") > 1:
        raise ValueError("one `||` at most, between the English and the Chinese")
    template = Template(text)
    if not template.is_valid():
        raise ValueError("write $name for a value and $$ for a dollar sign")
    if unknown := set(template.get_identifiers()) - known:
        raise ValueError(f"${min(unknown)} is not defined")
