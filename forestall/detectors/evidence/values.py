"""The small language of a rule file: paths into JSON values, and comparisons between them.

Python's parser reads it, and nothing is ever executed. A comparison that cannot be made is
unknown rather than false, so that `charge.status != "disputed"` never holds for want of a status.
"""

import ast
import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from forestall.core.text import whole_word

Scope = Mapping[str, Any]
"""The values that a path can start from, by name."""

MISSING: Any = object()
_CONSTANTS = {"true": True, "false": False, "null": None}
_ORDERS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}


@dataclass(frozen=True)
class Reference:
    """A path such as `args.charge_id` or `result.items[0]["unit price"]`."""

    text: str
    root: str
    keys: tuple[str | int, ...]

    def value(self, scope: Scope) -> Any:
        value = scope.get(self.root, MISSING)
        for key in self.keys:
            if isinstance(value, dict):
                value = value.get(str(key), MISSING)
            elif (
                isinstance(value, list) and isinstance(key, int) and -len(value) <= key < len(value)
            ):
                value = value[key]
            else:
                return MISSING
        return value


@dataclass(frozen=True)
class Condition:
    """One comparison, such as `args.amount <= charge.amount`."""

    text: str
    left: Any
    sign: type[ast.cmpop]
    right: Any

    @property
    def references(self) -> list[Reference]:
        return [side for side in (self.left, self.right) if isinstance(side, Reference)]

    def holds(self, scope: Scope) -> bool | None:
        """None if a value is missing, or the two cannot be compared."""
        holds = self._compare(scope)
        negative = self.sign in (ast.NotEq, ast.NotIn)
        if holds and negative and any(each.value(scope) is None for each in self.references):
            return None  # a null differs from everything, and so rules nothing out
        return holds

    def _compare(self, scope: Scope) -> bool | None:
        left, right = (
            side.value(scope) if isinstance(side, Reference) else side
            for side in (self.left, self.right)
        )
        if left is MISSING or right is MISSING:
            return None
        if self.sign in (ast.Eq, ast.NotEq):
            return same(left, right) == (self.sign is ast.Eq)
        if self.sign in (ast.In, ast.NotIn):
            inside = _inside(left, right)
            return None if inside is None else inside == (self.sign is ast.In)
        first, second = _number(left), _number(right)
        if first is not None and second is not None:
            return bool(_ORDERS[self.sign](first, second))
        if _is_date(left) and _is_date(right):
            return bool(_ORDERS[self.sign](left, right))
        return None


def parse_reference(text: Any) -> Reference:
    return _reference(_parse(text, "a path such as args.charge_id"))


def parse_condition(text: Any) -> Condition:
    example = 'one comparison such as charge.status == "settled"'
    node = _parse(text, example)
    if not isinstance(node, ast.Compare) or len(node.ops) > 1:
        raise ValueError(f"{text!r} is not {example}")
    if isinstance(node.ops[0], ast.Is | ast.IsNot):
        raise ValueError(f"{text!r}: compare with == or !=")
    left, right = _operand(node.left), _operand(node.comparators[0])
    condition = Condition(text.strip(), left, type(node.ops[0]), right)
    if not condition.references:
        raise ValueError(f"{text!r} compares no path; write a path without quotes")
    return condition


def same(left: Any, right: Any) -> bool:
    """Equality as logs need it: 40, 40.0 and "40" are one amount, but true is not 1."""
    if isinstance(left, bool) or isinstance(right, bool):
        return left is right
    if isinstance(left, str) != isinstance(right, str) and _number(left) is not None:
        return _number(left) == _number(right)
    return bool(left == right)


def _inside(item: Any, whole: Any) -> bool | None:
    if isinstance(whole, list | dict):
        return any(same(item, each) for each in whole)
    if isinstance(whole, str) and type(item) in (str, int, float) and item != "":
        return bool(whole_word(str(item)).search(whole))
    return None


def _number(value: Any) -> Decimal | None:
    try:
        number = Decimal(str(value)) if type(value) in (str, int, float) else None
    except InvalidOperation:
        return None
    return number if number is not None and number.is_finite() else None


def _is_date(value: Any) -> bool:
    """ISO dates are the only text whose alphabetical order means something."""
    return isinstance(value, str) and bool(re.match(r"\d{4}-\d\d-\d\d", value))


def _parse(text: Any, wanted: str) -> ast.expr:
    try:
        return ast.parse(str.strip(text), mode="eval").body
    except (TypeError, SyntaxError, ValueError, RecursionError):
        hint = 'use straight quotes, and write an unusual key as args["reply-to"]'
        raise ValueError(f"{text!r} is not {wanted}; {hint}") from None


def _operand(node: ast.expr) -> Any:
    if isinstance(node, ast.Name) and node.id in _CONSTANTS:
        return _CONSTANTS[node.id]
    if isinstance(node, ast.List | ast.Tuple):
        items = [_operand(item) for item in node.elts]
        if paths := [item.text for item in items if isinstance(item, Reference)]:
            raise ValueError(f"a list holds only constants; put {paths[0]} in quotes")
        return items
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return _reference(node)


def _reference(node: ast.expr) -> Reference:
    text, keys = ast.unparse(node), list[str | int]()
    while not isinstance(node, ast.Name):
        if isinstance(node, ast.Attribute):
            keys.append(node.attr)
        elif isinstance(node, ast.Subscript) and type(key := _operand(node.slice)) in (str, int):
            keys.append(key)
        else:
            raise ValueError(f'{text!r} is not a path such as args.id or args["reply-to"]')
        node = node.value
    return Reference(text, node.id, tuple(reversed(keys)))
