"""Fetch a declared source from its publisher into the cache."""

import http.client
import shutil
import tarfile
import tempfile
import urllib.request
import zlib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from forestall.configs.sources import Source
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import whole_folder
from forestall.data_prep.sources import download_folder

_TIMEOUT_S = 60


def download(source: Source) -> None:
    """Save all of a source's files, or none of them."""
    with whole_folder(download_folder()) as folder:
        if source.archive:
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                whole = Path(scratch, "archive")
                _fetch(source.archive, whole)
                _keep_members(whole, folder / Path(source.names[0]).name, source)
        for name, address in source.files.items():
            _fetch(address, folder / name)


def _fetch(address: str, target: Path) -> None:
    if not address.startswith(("https://", "http://")):
        raise InputError(f"{address}: only http and https addresses can be downloaded")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with (
            urllib.request.urlopen(address, timeout=_TIMEOUT_S) as reply,
            target.open("wb") as file,
        ):
            shutil.copyfileobj(reply, file)
            if reply.length:  # what is left of Content-Length: a short read raises nothing
                raise OSError("the connection closed early")
    except (OSError, http.client.HTTPException) as error:
        raise ForestallError(f"{address}: {getattr(error, 'reason', None) or error}") from None


def _keep_members(whole: Path, target: Path, source: Source) -> None:
    """Copy the declared members and the licence. The rest of a repository is not logs.

    The top folder is named after the commit. It gets the source's name, which ids start from.
    """
    unmatched = set(source.members)
    try:
        with tarfile.open(whole) as archive, tarfile.open(target, "w:gz", compresslevel=6) as kept:
            for member in archive:
                name = member.name.removeprefix("./").partition("/")[2]
                patterns = _matching(name, source.members)
                if member.isfile() and (patterns or name.startswith("LICENSE")):
                    unmatched -= patterns
                    entry = tarfile.TarInfo(f"{Path(source.names[1]).name}/{name}")
                    entry.size = member.size
                    kept.addfile(entry, archive.extractfile(member))
    except (tarfile.TarError, EOFError, zlib.error):
        raise ForestallError(f"{source.archive}: not a whole tar archive") from None
    if unmatched:
        raise ForestallError(f"{source.archive}: it holds no {', '.join(sorted(unmatched))}")


def _matching(name: str, patterns: Sequence[str]) -> set[str]:
    if ".." in Path(name).parts:  # someone may unpack our copy
        return set()
    return {pattern for pattern in patterns if fnmatchcase(name, pattern)}
