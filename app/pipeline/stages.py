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


def run_stage(
    folder: Path, made_from: Mapping[str, Any], work: Callable[[Path], object], *, redo: bool
) -> None:
    """Have `work` fill `folder`, unless it was already filled from the same config and inputs.

    If it was filled from others, that is an error which names the difference; or, with `redo`,
    the old folder is replaced.
    """
    if is_current(folder, made_from, redo=redo):
        log.info("%s is up to date", folder)
        return
    with whole_folder(folder) as partial:
        work(partial)
        write_lines(partial / _STAMP, [json.dumps(made_from, indent=2)])
        if folder.exists():  # moved aside first, so that a kill cannot leave half of it in place
            shutil.rmtree(folder.rename(partial.with_suffix(".old.partial")))


def is_current(folder: Path, made_from: Mapping[str, Any], *, redo: bool) -> bool:
    if not folder.exists():
        return False
    if not (folder / _STAMP).is_file():
        raise InputError(f"{folder} was not made by `forestall train`; move it, or use a new name")
    changed = differences(json.loads((folder / _STAMP).read_text("utf-8")), made_from)
    if changed and not redo:
        raise InputError(
            f"{folder.parent} was made with other settings or data: {changed}. Start another "
            "experiment with --set name=NEW (make train NAME=NEW), or delete that folder"
        )
    return not changed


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
