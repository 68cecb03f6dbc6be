"""Recorded verdicts, from any container that runs can come in."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from forestall.core.detector import Verdict
from forestall.core.errors import InputError, first_fault
from forestall.data_prep.readers.containers.records import Origin, Tally, locate, values


def read_verdicts(path: Path) -> dict[str, Verdict]:
    """The verdicts at a path, by run. Two for one run are an error: neither is the first alarm."""
    verdicts: dict[str, Verdict] = {}
    tally = Tally()
    for place, item in values(Origin(locate(path), tally=tally)):
        if item.fault:
            raise InputError(f"{place}: {item.fault}")
        # A table drops its nulls, and a null `alarm` is the verdict that there was none.
        nulls = {"alarm": None} if "alarm" in item.columns else {}
        for value in _unwrapped(item.value):
            try:
                verdict = Verdict.model_validate(nulls | value if nulls else value)
            except ValidationError as error:
                raise InputError(f"{place}: {first_fault(error)}") from None
            if verdicts.setdefault(verdict.id, verdict) is not verdict:
                raise InputError(f"{place}: a second verdict for {verdict.id!r}; keep one")
    if not verdicts:
        raise InputError(f"{path}: no verdicts")
    tally.report()
    return verdicts


def _unwrapped(value: Any) -> Iterator[Any]:
    """The verdicts in a list, or in an export such as `{"detector": "x", "verdicts": [...]}`."""
    if isinstance(value, dict) and not value.keys() & {"alarm", "error"}:
        lists = [each for each in value.values() if isinstance(each, list) and each]
        lists = [each for each in lists if isinstance(each[0], dict) and "id" in each[0]]
        value = lists[0] if len(lists) == 1 else value
    yield from value if isinstance(value, list) else [value]
