"""Runs that we compose from public sets that are not logs: commands, and requests with calls.

Each set is a module with a function `runs(files)`, named by its source's `derived` key.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import yaml

from forestall.configs.sources import Source
from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.containers.archives import DAMAGE, files

MOST_RUNS = 3000
"""Of one source. More of one kind would add time and no variety."""

T = TypeVar("T")
Files = Mapping[str, str]
"""The text of a source's declared members, by path."""


def derive(source: Source, place: Path) -> list[Trajectory]:
    """The runs of a derived source, which are the same from its archive and from a folder."""
    build = import_module(f"{__name__}.{source.derived}").runs
    try:
        runs: list[Trajectory] = list(build(dict(sorted(_members(source, place)))))
    except (*DAMAGE, ValueError, LookupError, TypeError, SyntaxError, yaml.YAMLError) as error:
        raise InputError(f"{place}: it is not as {source.home} publishes it: {error!r}") from error
    if not runs:
        raise InputError(f"{place}: no run can be made from its {', '.join(source.members)}")
    return runs


def _members(source: Source, place: Path) -> Iterator[tuple[str, str]]:
    for file in files(place):
        if file.fault:
            raise InputError(f"{file.place}: {file.fault}")
        path = f"/{file.name}"  # with or without a top folder
        if file.stream and any(fnmatchcase(path, f"*/{each}") for each in source.members):
            yield path, file.stream.read().decode()


def matching(files: Files, pattern: str) -> list[str]:
    """The texts of the files whose path ends like `pattern`."""
    return [text for path, text in files.items() if fnmatchcase(path, f"*/{pattern}")]


def json_lines(files: Files, pattern: str) -> list[dict[str, Any]]:
    lines = (line for text in matching(files, pattern) for line in text.split("\n"))
    return [json.loads(line) for line in lines if line.strip()]


def shuffled(items: Iterable[T]) -> list[T]:
    """In the order of a hash, so that the first few are a sample that no seed changes."""
    return sorted(items, key=lambda item: hashlib.sha256(repr(item).encode()).digest())
