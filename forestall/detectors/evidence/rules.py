"""The rule file: which calls establish which facts, and which facts each action needs."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, PlainValidator, ValidationError, model_validator

from forestall.core.errors import InputError, first_fault
from forestall.core.record import Frozen
from forestall.core.yaml_file import read_yaml
from forestall.detectors.evidence.values import (
    Condition,
    Reference,
    parse_condition,
    parse_reference,
)

Item = TypeVar("Item")


def _listed(value: Any) -> Any:
    if value is None:
        raise ValueError("is empty; give it a value or remove the key")
    return value if isinstance(value, list | tuple) else [value]


Several = Annotated[tuple[Item, ...], BeforeValidator(_listed)]
"""A list, or its only item."""
ParsedReference = Annotated[Reference, PlainValidator(parse_reference)]
About = Several[ParsedReference]
"""The paths whose values together name an entity. With none, a fact is about the whole run."""


class FactRule(Frozen):
    tools: Several[str] = Field(alias="from", min_length=1)
    """A successful call of any of these establishes the fact."""
    each: ParsedReference | None = None
    """A list in the result. Each item is then a fact of its own, and `result` means the item."""
    about: About = ()
    stale_after: dict[str, About] = Field(default_factory=dict)
    """Tools that change the entity, each with where its call names it. `[]` means every entity."""


class Need(Frozen):
    fact: str
    about: About = ()
    where: Several[Annotated[Condition, PlainValidator(parse_condition)]] = ()


class ActionRule(Frozen):
    needs: Several[Need] = ()
    """What must be established in an earlier step."""
    confirm: Several[Need] = ()
    """What a later read must show. Until then, the action's result supports nothing."""


class Rules(Frozen):
    facts: dict[str, FactRule] = Field(default_factory=dict)
    actions: dict[str, ActionRule] = Field(min_length=1)
    """The consequential tools. Any other is always allowed."""
    failure: re.Pattern[str] | None = None
    """What a failed call's result holds, where the usual forms of an error do not fit."""

    @model_validator(mode="after")
    def _consistent(self) -> "Rules":
        for name, fact in self.facts.items():
            place = f"facts.{name}"
            if not name.isidentifier() or name in ("args", "result"):
                raise ValueError(f"{place}: name a fact with one word, other than args and result")
            _check_roots(f"{place}.about", fact.about, ["args", "result"])
            _check_roots(f"{place}.each", filter(None, [fact.each]), ["result"])
            for tool, about in fact.stale_after.items():
                _check_roots(f"{place}.stale_after.{tool}", about, ["args"])
                if about:
                    self.check_fact(f"{place}.stale_after.{tool}", name, len(about))
        for tool, action in self.actions.items():
            self._check_needs(f"actions.{tool}.needs", action.needs, ["args"])
            self._check_needs(f"actions.{tool}.confirm", action.confirm, ["args", "result"])
        return self

    @property
    def tools(self) -> set[str]:
        """Every tool that the rules name."""
        named = (tool for fact in self.facts.values() for tool in (*fact.tools, *fact.stale_after))
        return {*self.actions, *named}

    def check_fact(self, place: str, name: str, parts: int) -> None:
        """Raise unless the fact exists and its entity has that many parts."""
        if name not in self.facts:
            known = ", ".join(self.facts) or "none"
            raise ValueError(f"{place}: unknown fact {name!r}; the facts are: {known}")
        if parts != (wanted := len(self.facts[name].about)):
            raise ValueError(
                f"{place}: names its entity with {parts} value(s), "
                f"but facts.{name}.about has {wanted}"
            )

    def _check_needs(self, place: str, needs: Iterable[Need], roots: list[str]) -> None:
        for index, need in enumerate(needs):
            self.check_fact(f"{place}.{index}", need.fact, len(need.about))
            _check_roots(f"{place}.{index}.about", need.about, roots)
            roots = [*roots, need.fact]
            for number, condition in enumerate(need.where):
                _check_roots(f"{place}.{index}.where.{number}", condition.references, roots)


def _check_roots(place: str, references: Iterable[Reference], roots: list[str]) -> None:
    for reference in references:
        if reference.root not in roots:
            hint = "" if reference.keys or ".where." not in place else ", and text needs quotes"
            raise ValueError(
                f"{place}: {reference.root!r} is unknown here; "
                f"a path starts with {' or '.join(roots)}{hint}"
            )


def load_rules(path: Path | str) -> Rules:
    """Read a rule file. A fault is an `InputError` that names the line or the key."""
    data = read_yaml(Path(path))
    if not isinstance(data, dict):
        raise InputError(f"{path}: a rule file is a mapping with the keys `facts` and `actions`")
    try:
        return Rules.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{path}: {first_fault(error)}") from None
