"""Saving new thresholds with a monitor, without losing the old or touching files not ours."""

import os
import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from huggingface_hub import constants

from forestall.core.calibration import Calibration
from forestall.core.errors import InputError
from forestall.core.files import whole_folder, write_record
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.models.folder import DEMO
from forestall.models.manifest import MANIFEST, read_manifest
from forestall.models.seen import read_seen


def check_target(folder: Path, out: Path | None) -> None:
    """Refuse, before any run is scored, a place that must not be written."""
    target = (out or folder).resolve()
    in_a_hub_cache = target.is_relative_to(Path(constants.HF_HUB_CACHE).resolve()) or any(
        parent.name == "snapshots" and parent.parent.name.startswith("models--")
        for parent in target.parents
    )
    if in_a_hub_cache or target.is_relative_to(DEMO.resolve()):
        owner = "the hub's cache" if in_a_hub_cache else "the installed package"
        raise InputError(f"{out or folder} belongs to {owner}; name a folder of your own with -o")
    if target == folder.resolve():
        if not os.access(target, os.W_OK):
            raise InputError(f"{folder} is read-only; name a folder of your own with -o")
    elif target.is_relative_to(folder.resolve()):
        raise InputError(f"{out} is inside the monitor; name a folder beside it")
    elif target.exists() and (target.is_file() or any(target.iterdir())):
        raise InputError(f"{out} already exists; name a new folder")


def save_calibration(
    folder: Path, calibration: Calibration, runs: Sequence[Trajectory], out: Path | None
) -> Path:
    """Write in place, or into a copy of the monitor. Returns the folder written."""
    seen = read_seen(folder).plus("calibrated", runs)
    if out is None or out.resolve() == folder.resolve():
        _replace(folder, calibration)
        seen.save(folder)
        return folder
    with whole_folder(out) as partial:
        # The bytes alone: a hub snapshot is made of links, and a package may be read-only.
        for file in filter(Path.is_file, folder.rglob("*")):
            copy = partial / file.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        _replace(partial, calibration)
        seen.save(partial)
    return out


def _replace(folder: Path, calibration: Calibration) -> None:
    manifest = read_manifest(folder)
    if manifest.calibration:
        names = (folder / f"{MANIFEST}.{number}.bak" for number in count(1))
        backup = next(path for path in names if not path.exists())
        shutil.copyfile(folder / MANIFEST, backup)
        log.info("the earlier thresholds are kept in %s", backup.name)
    write_record(folder / MANIFEST, manifest.model_copy(update={"calibration": calibration}))
