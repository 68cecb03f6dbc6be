"""A saved monitor's folder: finding it, telling it from another, and giving it new thresholds."""

import hashlib
import os
import re
import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from huggingface_hub import constants, snapshot_download
from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError, RevisionNotFoundError

from forestall.core.calibration import Calibration
from forestall.core.errors import InputError
from forestall.core.files import digest, read_record, whole_folder
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.models.manifest import ADAPTER_FILES, MANIFEST, READOUT, read_manifest
from forestall.models.seen import SEEN, read_seen

DEMO = Path(__file__).with_name("demo")

GGUF, PROBES = "monitor-*.gguf", "probes.json"
_WEIGHTS = (*ADAPTER_FILES, "model.safetensors", "model-*.safetensors", "config.json")
_OTHER_FILES = (
    *(MANIFEST, SEEN, READOUT, PROBES, "generation_config.json", "model.safetensors.index.json"),
    *("tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "tokenizer.model"),
    *("special_tokens_map.json", "added_tokens.json", "vocab.json", "merges.txt"),
)
MONITOR_FILES = (*_WEIGHTS, GGUF, *_OTHER_FILES)
"""All that goes to the hub or comes from it, the card aside: no pickle, no code and no data."""


def locate(name: str | Path, revision: str | None = None, *, for_engine: bool = False) -> Path:
    """The folder of a monitor given as a folder, a hub id (ORG/NAME[@REVISION]) or "demo".

    An engine has the weights already, so for one they are not fetched if probes can stand in.
    """
    tagged = isinstance(name, str) and re.fullmatch(r"([\w.-]+/[\w.-]+)@(.+)", name)
    if tagged and not Path(name).exists():
        if revision:
            raise InputError(f"{name} already names a revision; leave out {revision}")
        name, revision = tagged.groups()
    folder = DEMO if name == "demo" else Path(name)
    if folder.is_dir():
        if revision:
            raise InputError(f"{name} is on this machine; only a hub id can have a revision")
        if is_plain_adapter(folder):
            raise InputError(
                f"{name} is a peft adapter with no {MANIFEST}. Make it a monitor first: "
                f"`forestall calibrate RUNS --monitor {name} -o DIR --config RECIPE`"
            )
        return folder / "monitor" if (folder / "monitor" / MANIFEST).is_file() else folder
    # A mistyped path must not be sent to the hub as a name.
    if isinstance(name, Path) or len(folder.parts) != 2 or Path(folder.parts[0]).exists():
        raise InputError(f"no monitor at {name}: give a folder, a hub id (ORG/NAME) or demo")
    # The manifest comes first, so that no weights are fetched for what we cannot read.
    snapshot = _download(name, revision, [MANIFEST, PROBES])
    try:
        read_manifest(snapshot)
    except InputError as error:
        raise InputError(str(error).replace(str(snapshot), name)) from None
    weights = () if for_engine and (snapshot / PROBES).is_file() else _WEIGHTS
    return _download(name, snapshot.name, [*weights, *_OTHER_FILES])


def is_plain_adapter(folder: Path) -> bool:
    return (folder / ADAPTER_FILES[0]).is_file() and not (folder / MANIFEST).is_file()


def monitor_key(folder: Path) -> str:
    """A hash of all that decides a monitor's scores, which its thresholds do not."""
    settings = read_manifest(folder).scoring_settings()
    files = sorted([*folder.glob("*.safetensors"), *folder.glob(PROBES)])
    return hashlib.sha256((settings + "".join(map(digest, files))).encode()).hexdigest()[:20]


def original_key(folder: Path) -> str:
    """For an export, the key of the monitor that it was made from."""
    if not (folder / PROBES).is_file():
        return monitor_key(folder)
    from forestall.models.engines.probes import Probes

    return read_record(folder / PROBES, Probes).monitor


def copy_monitor(folder: Path, target: Path) -> None:
    """The bytes alone: a hub snapshot is made of links, and a package may be read-only."""
    for file in {file for pattern in MONITOR_FILES for file in folder.glob(pattern)}:
        shutil.copyfile(file, target / file.name)


def _download(repo: str, revision: str | None, files: list[str]) -> Path:
    try:
        return Path(snapshot_download(repo, revision=revision, allow_patterns=files))
    except RevisionNotFoundError as error:
        raise InputError(f"{repo} has no branch, tag or commit {revision}") from error
    except GatedRepoError as error:  # it is a kind of the next
        raise InputError(
            f"{repo} is gated: ask for access on its page on the hub, "
            "and then set HF_TOKEN or run `hf auth login`"
        ) from error
    except RepositoryNotFoundError as error:
        raise InputError(
            f"no folder {repo}, and no such monitor on the hub; "
            "if it is private, set HF_TOKEN or run `hf auth login`"
        ) from error
    except (OSError, ValueError) as error:
        reason = str(error).strip().splitlines()[0]
        raise InputError(f"no folder {repo}, and the hub did not serve it: {reason}") from error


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
    """Write in place or into a copy, and keep the old thresholds. Returns the folder written."""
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
    manifest.model_copy(update={"calibration": calibration}).save(folder)
