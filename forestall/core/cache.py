"""A folder as the cache of one stage: whole or not there, and keyed by all that decides it."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from forestall.core.errors import InputError
from forestall.core.files import digest, whole_folder, write_lines
from forestall.core.terminal import log

_KEY = "stage.json"


def cached(
    folder: Path, key: Mapping[str, Any], fill: Callable[[Path], object], like: Iterable[Path] = ()
) -> Path:
    """Have `fill` write the folder, unless it, or one of those `like` it, has the same key.

    Another's is copied, so that each experiment can be moved or deleted by itself.
    """
    key = json.loads(json.dumps(key))
    if folder.exists() and key_of(folder) == key:
        log.info("%s is up to date", folder)
        return folder
    same = next((f for f in sorted(like) if (f / _KEY).is_file() and key_of(f) == key), None)
    with whole_folder(folder) as partial:
        if same:
            log.info("%s is the same as %s", folder, same)
            shutil.copytree(same, partial, dirs_exist_ok=True)
        else:
            fill(partial)
            write_lines(partial / _KEY, [json.dumps(key, indent=2)], shared=True)
        if folder.exists():  # moved aside first, so that a kill cannot leave half of it in place
            shutil.rmtree(folder.rename(partial.with_suffix(".old.partial")))
    return folder


def key_of(folder: Path) -> dict[str, Any]:
    if not (folder / _KEY).is_file():
        raise InputError(f"{folder} was not made by `forestall train`; move it, or use a new name")
    return dict(json.loads((folder / _KEY).read_text("utf-8")))


def short_hash(*texts: str) -> str:
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:20]


@cache
def code_hash(*packages: str) -> str:
    """Of these packages' source, so that nothing cached outlives the code that made it."""
    specs = (find_spec(f"forestall.{name}") for name in packages)
    folders = (Path(spec.origin).parent for spec in specs if spec and spec.origin)
    return short_hash(*(digest(file) for each in folders for file in sorted(each.rglob("*.py"))))
