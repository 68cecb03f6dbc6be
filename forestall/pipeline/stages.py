"""Running a stage once: whole or not at all, and never mixed with the work of another config."""

import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from forestall.core.errors import InputError
from forestall.core.files import whole_folder, write_lines
from forestall.core.terminal import log

_STAMP = "stage.json"


def run_stage(folder: Path, inputs: Mapping[str, Any], work: Callable[[Path], object]) -> None:
    """Have `work` fill `folder`, or replace it, unless it was filled from the same inputs."""
    if folder.exists() and not differences(made_from(folder), inputs):
        log.info("%s is up to date", folder)
        return
    with whole_folder(folder) as partial:
        work(partial)
        write_lines(partial / _STAMP, [json.dumps(inputs, indent=2)])
        if folder.exists():  # moved aside first, so that a kill cannot leave half of it in place
            shutil.rmtree(folder.rename(partial.with_suffix(".old.partial")))


def made_from(folder: Path) -> dict[str, Any]:
    if not (folder / _STAMP).is_file():
        raise InputError(f"{folder} was not made by `forestall train`; move it, or use a new name")
    return dict(json.loads((folder / _STAMP).read_text("utf-8")))


def differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """What changed between two nested mappings, in words; empty if nothing did."""
    changes = list(_changes(old, new, ""))
    more = f"; and {len(changes) - 4} more" if len(changes) > 4 else ""
    return "; ".join(changes[:4]) + more


def _changes(old: Any, new: Any, key: str) -> Iterator[str]:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for name in dict.fromkeys([*old, *new]):
            yield from _changes(old.get(name), new.get(name), f"{key}.{name}" if key else name)
    elif old != new:
        was, now = ("absent" if value is None else json.dumps(value)[:60] for value in (old, new))
        yield f"{key} was {was} and is now {now}"
