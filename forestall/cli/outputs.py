"""One rule for every command: no output replaces an input, or a file that is not its own.

A command's outputs are its parameters named `out` or `*_out`. Its inputs are all the other files
that its arguments name, and the files in the folders that they name.
"""

import functools
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.files import write_record
from forestall.core.json_values import decoded
from forestall.core.yaml_file import read_yaml
from forestall.data_prep.readers import Tally, read_runs
from forestall.data_prep.readers.containers.archives import walk
from forestall.data_prep.readers.containers.json_stream import json_items
from forestall.data_prep.readers.containers.receipts import Receipt, read_receipt, receipt_file

Arguments = Mapping[str, Any]


class _Folder(NamedTuple):
    """An output folder that the command may share with the user's files."""

    names: tuple[str, ...]
    """The files that it replaces."""
    marks: tuple[str, ...]
    """The files that together show an earlier job of the command to have written them."""


_SPLITS = ("train", "validation", "calibration", "test")
_FOLDERS = {  # An output folder that is not listed is taken to be replaced as a whole.
    ("prepare", "out"): _Folder(
        (
            *(f"{split}{kind}.jsonl" for split in _SPLITS for kind in ("", ".sharegpt")),
            *("audit.json", "rejects.jsonl", "dataset_info.json"),
        ),
        marks=("audit.json", "train.sharegpt.jsonl"),
    ),
    ("eval", "out"): _Folder(
        ("report.html", "report.md", "report.json", "report-tables", "evaluation.json", "traces"),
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
_MAKES_NEW_RUNS = {"localize"}
"""What these write beside a file is meant to be read with it."""
_KEEPS_A_BACKUP = {"calibrate"}
"""These may update their monitor in place."""


def spares_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Check a command's outputs before it starts, and keep them to itself until it ends."""

    @functools.wraps(command)
    def checked(**given: Any) -> None:
        job = _Job(command.__name__, given)
        inputs = list(job.inputs()) if job.outputs else []
        with ExitStack() as stack:
            for name, out in job.outputs.items():
                job.check(name, inputs)
                stack.enter_context(_alone_at(out))
                for target in job.targets(name):
                    if job.lies_among(inputs, name, target):
                        stack.callback(job.leave_receipt, target, _written_at(target))
            command(**given)

    return checked


def to_pass_over(command: str, given: Arguments) -> list[Path]:
    """The outputs that must not be read as logs, if they lie in a folder of logs."""
    job = _Job(command, given)
    return [target for name in job.outputs for target in job.targets(name)]


class _Job:
    def __init__(self, command: str, given: Arguments) -> None:
        self.command, self.given = command, given
        self.paths: list[str] = given.get("paths") or []
        self.outputs = {n: Path(given[n]) for n in given if n.split("_")[-1] == "out" and given[n]}

    def targets(self, name: str) -> list[Path]:
        """The files and folders that an output stands for."""
        out = self.outputs[name]
        if not out.is_file() and (folder := _FOLDERS.get((self.command, name))):
            return [out / each for each in folder.names]
        return [out] if out.is_dir() else [out, *map(out.with_suffix, _BESIDE)]

    def inputs(self) -> Iterator[Path]:
        for name, values in self.given.items():
            if name in self.outputs or (name == "monitor" and self.command in _KEEPS_A_BACKUP):
                continue
            for value in values if isinstance(values, list | tuple) else [values]:
                # Text such as `--to zh` may happen to be the name of a folder.
                is_path = isinstance(value, Path) or name in ("paths", "monitor")
                is_there = os.path.exists if is_path else os.path.isfile
                if isinstance(value, str | Path) and is_there(value):
                    yield Path(value)
        for name in self.given.keys() & {"config", "recipe"}:
            yield from _recipe_files(Path(self.given[name] or ""))
        for setting in self.given.get("settings") or ():
            yield from _rules_and_labels(setting.partition("=")[2])

    def check(self, name: str, inputs: list[Path]) -> None:
        out = self.outputs[name]
        # Making the missing folder of `new/../logs` would lead to files that were never looked at.
        if any(part.name == ".." and not part.exists() for part in (out, *out.parents)):
            raise InputError(f"{out} leads through a folder that does not exist")
        folder = None if out.is_file() else _FOLDERS.get((self.command, name))
        for target in self.targets(name):
            if not (at_stake := _identities(target)):
                continue
            for path in (each for each in inputs if at_stake & _identities(each)):
                if path.is_dir() and not path.resolve().is_relative_to(target.resolve()):
                    if not folder and read_receipt(target) != self._receipt(target):
                        raise InputError(
                            f"{target} is one of the inputs, in {path}, and not an earlier output "
                            "of this command; name another place to write, or delete it first"
                        )
                elif not (target == out and path in map(Path, self.paths) and self._keeps(path)):
                    raise InputError(f"{path} is one of the inputs; name another place to write")
            if folder and not all((out / mark).is_file() for mark in folder.marks):
                raise InputError(
                    f"{target} would be replaced, and `forestall {self.command}` did not write it; "
                    "name another folder, or move the file"
                )

    def lies_among(self, inputs: list[Path], name: str, target: Path) -> bool:
        """Whether a later read of a folder of logs would meet this output too."""
        if any(path.is_dir() and path.resolve() in target.resolve().parents for path in inputs):
            return True
        out, logs = self.outputs[name].resolve(), {Path(each).resolve() for each in self.paths}
        is_beside = any(each.is_file() and each.parent == out.parent for each in logs)
        return is_beside and out not in logs and self.command not in _MAKES_NEW_RUNS

    def leave_receipt(self, target: Path, before: tuple[int, int] | None) -> None:
        if (now := _written_at(target)) is None:
            receipt_file(target).unlink(missing_ok=True)
        elif now != before:
            write_record(receipt_file(target), self._receipt(target))

    def _receipt(self, target: Path) -> Receipt:
        return Receipt.of(target, self.command, self.paths)

    def _keeps(self, path: Path) -> bool:
        """Whether the runs of a file, written back, hold every value that it holds now."""
        if self.command not in _WRITES_BACK or not path.is_file() or self.given["skip_bad"]:
            return False
        # Without the labels, which may be for runs of other files, and take nothing away.
        flags = {name: self.given[name] for name in ReadOptions.model_fields} | {"labels": None}
        runs = read_runs([path], ReadOptions(**flags), tally=Tally())
        with path.open("rb") as file:
            return all(
                run and item and not item.fault and _values(item.value) <= _values(run.line())
                for item, run in zip_longest(json_items(file, file.peek()), runs)
            )


@contextmanager
def _alone_at(out: Path) -> Iterator[None]:
    """Of two commands on one output, the second would replace the work of the first."""
    if out.exists() and not (out.is_file() or out.is_dir()):  # a pipe or a device
        yield
        return
    path = receipt_file(out).with_suffix(".lock")
    try:
        lock = FileLock(path).acquire(blocking=False)
    except Timeout:
        raise InputError(f"another command is writing {out}; wait, or name another place") from None
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):
                path.unlink()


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


def _identities(path: Path) -> set[tuple[int, int]]:
    """The files there that hold something, each the same under every name or link that it has."""
    found = (entry for entry, is_read in walk(path) if is_read) if path.is_dir() else [path]
    statuses = (file.stat() for file in found if file.is_file())
    return {(each.st_dev, each.st_ino) for each in statuses if each.st_size}


def _written_at(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_ino, path.stat().st_mtime_ns) if path.exists() else None


def _values(value: Any) -> set[str]:
    """The strings and numbers in a record, however its JSON text is spaced or its keys named."""
    if isinstance(value := decoded(value), dict):
        value = [item for key, item in value.items() if key not in ("role", "type")]
    if isinstance(value, list):
        return set().union(*map(_values, value))
    return {str(value)} if value else set()
