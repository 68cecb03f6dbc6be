"""One rule for every command: no output replaces an input, or a file that is not its own.

A command's outputs are its parameters named `out` or `*_out`. Its inputs are all the other files
that its arguments name, and the files in the folders that they name.
"""

import functools
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from forestall.cli.earlier_output import Invocation
from forestall.core.errors import InputError
from forestall.core.yaml_file import read_yaml
from forestall.data_prep.readers.containers.archives import walk

Arguments = Mapping[str, Any]


class _Folder(NamedTuple):
    """An output folder that the command may share with the user's files."""

    names: tuple[str, ...]
    """Patterns for the files that it replaces."""
    marks: tuple[str, ...]
    """The files that together show an earlier job of the command to have written them."""


_SPLITS = ("train", "validation", "calibration", "test")
_FOLDERS = {  # An output folder that is not listed is taken to be replaced as a whole.
    ("prepare", "out"): _Folder(
        (
            *(f"{split}{kind}.jsonl" for split in _SPLITS for kind in ("", ".sharegpt")),
            *("audit.json", "rejects.jsonl"),
        ),
        marks=("audit.json", "train.sharegpt.jsonl"),
    ),
    ("eval", "out"): _Folder(
        ("report.html", "report.md", "report.json", "evaluation.json", "traces"),
        marks=("evaluation.json", "traces/README.txt"),
    ),
    ("convert", "verdicts_out"): _Folder(
        ("LLMJudge.jsonl", "HybridGuard.jsonl", "ConstraintGuard.jsonl", "StaticGuard.jsonl"),
        marks=("LLMJudge.jsonl",),
    ),
}
_BESIDE = (".rejects.jsonl", ".failed.jsonl")
"""The endings of the files that may be written beside an output file."""
_WRITES_BACK = {"evidence", "label"}
"""These write back every run that they read, so their output may be a file that they read."""
_KEEPS_A_BACKUP = {"calibrate"}
"""These may update their monitor in place."""


def spares_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Check a command's outputs before it starts, and note afterwards which files it made."""

    @functools.wraps(command)
    def checked(**given: Any) -> None:
        job = Invocation(command.__name__, given)
        outputs = dict(_outputs(given))
        inputs = list(_inputs(job)) if outputs else []
        for name, out in outputs.items():
            _check(job, name, out, inputs)
        folders = [path.resolve() for path in inputs if path.is_dir()]
        among_inputs = [
            path
            for name, out in outputs.items()
            if (job.command, name) not in _FOLDERS
            for path in _with_siblings(out)
            if any(folder in path.resolve().parents for folder in folders)
        ]
        with job.noting(among_inputs):
            command(**given)

    return checked


def to_pass_over(command: str, given: Arguments) -> list[Path]:
    """The outputs that must not be read as logs, if they lie in a folder of logs."""
    found = []
    for name, out in _outputs(given):
        folder = _FOLDERS.get((command, name))
        found += _replaced(out, folder) if folder else _with_siblings(out)
    return found


def _is_output(name: str) -> bool:
    return name == "out" or name.endswith("_out")


def _outputs(given: Arguments) -> Iterator[tuple[str, Path]]:
    return ((name, Path(path)) for name, path in given.items() if _is_output(name) and path)


def _inputs(job: Invocation) -> Iterator[Path]:
    for name, values in job.given.items():
        if _is_output(name) or (name == "monitor" and job.command in _KEEPS_A_BACKUP):
            continue
        for value in values if isinstance(values, list | tuple) else [values]:
            # Text such as `--to zh` may happen to be the name of a folder.
            is_path = isinstance(value, Path) or name in ("paths", "monitor")
            is_there = os.path.exists if is_path else os.path.isfile
            if isinstance(value, str | Path) and is_there(value):
                yield Path(value)
    for name in job.given.keys() & {"config", "recipe"}:
        yield from _recipe_files(Path(job.given[name] or ""))
    for setting in job.given.get("settings") or ():
        yield from _rules_and_labels(setting.partition("=")[2])


def _recipe_files(recipe: Path, seen: tuple[Path, ...] = ()) -> Iterator[Path]:
    """A recipe, those that it extends, and the rules and labels that they name."""
    if recipe.is_file() and recipe.resolve() not in seen:
        settings = read_yaml(recipe)
        yield from (recipe, *_rules_and_labels(settings))
        if isinstance(settings, dict) and (parent := settings.get("extends")):
            yield from _recipe_files(recipe.parent / str(parent), (*seen, recipe.resolve()))


def _rules_and_labels(setting: Any) -> Iterator[Path]:
    if isinstance(setting, dict):
        yield from (path for each in setting.values() for path in _rules_and_labels(each))
    elif isinstance(setting, str) and setting.lower().endswith((".yaml", ".yml", ".csv", ".tsv")):
        yield from filter(os.path.isfile, [Path(setting)])


def _with_siblings(out: Path) -> list[Path]:
    return [out] if out.is_dir() else [out, *(out.with_suffix(ending) for ending in _BESIDE)]


def _replaced(out: Path, folder: _Folder) -> list[Path]:
    return [path for pattern in folder.names for path in sorted(out.glob(pattern))]


def _check(job: Invocation, name: str, out: Path, inputs: list[Path]) -> None:
    # Making the missing folder of `new/../logs` would lead to files that were never looked at.
    if any(part.name == ".." and not part.exists() for part in (out, *out.parents)):
        raise InputError(f"{out} leads through a folder that does not exist")
    folder = None if out.is_file() else _FOLDERS.get((job.command, name))
    for target in _replaced(out, folder) if folder else _with_siblings(out):
        at_stake = {_identity(file) for file in _files(target) if file.stat().st_size}
        if not at_stake:
            continue
        for path in inputs:
            if not any(_identity(file) in at_stake for file in _files(path)):
                continue
            if path.is_dir() and not _is_within(path, target):
                if not folder and not job.made(target, to_pass_over(job.command, job.given)):
                    raise InputError(
                        f"{target} is one of the inputs, in {path}, and not an earlier output of "
                        "this command; name another place to write, or delete it first"
                    )
            elif target == out and out.is_file() and _may_write_back(job, path):
                job.check_writing_back(out)
            else:
                raise InputError(f"{path} is one of the inputs; name another place to write")
        if folder and not all((out / mark).is_file() for mark in folder.marks):
            raise InputError(
                f"{target} would be replaced, and `forestall {job.command}` did not write it; "
                "name another folder, or move the file"
            )


def _may_write_back(job: Invocation, path: Path) -> bool:
    return job.command in _WRITES_BACK and path in map(Path, job.paths)


def _is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def _files(path: Path) -> Iterator[Path]:
    found = (entry for entry, is_read in walk(path) if is_read) if path.is_dir() else [path]
    return filter(Path.is_file, found)


def _identity(file: Path) -> tuple[int, int]:
    """The same for every name of a file: through a link, or in another letter case."""
    status = file.stat()
    return status.st_dev, status.st_ino
