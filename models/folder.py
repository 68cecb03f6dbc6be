"""A saved monitor's folder: which files it has, finding it, and telling it from another."""

import hashlib
import re
import shutil
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError, RevisionNotFoundError

from forestall.core.errors import InputError
from forestall.core.files import digest, read_record
from forestall.models.engines.probes import PROBES, Probes
from forestall.models.manifest import ADAPTER_FILES, MANIFEST, READOUT, read_manifest
from forestall.models.seen import SEEN

DEMO = Path(__file__).with_name("demo")

GGUF = "monitor-*.gguf"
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
    probes = folder / PROBES
    return read_record(probes, Probes).monitor if probes.is_file() else monitor_key(folder)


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
