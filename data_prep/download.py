"""Fetch a declared source from its publisher into the cache, and check what arrives."""

import hashlib
import http.client
import re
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
from forestall.data_prep.derived import derive
from forestall.data_prep.readers import Tally, read_runs
from forestall.data_prep.sources import download_folder

_TIMEOUT_S = 60
_COMMIT = re.compile(r"/archive/([0-9a-f]{40})\.tar\.gz$")


def download(source: Source) -> None:
    """Save all of a source's files, or none of them."""
    with whole_folder(download_folder()) as folder:
        for name, address in source.files.items():
            _fetch(address, folder / name)
            if name in source.sha256:
                _check_sum(folder / name, source.sha256[name], address)
            elif Path(name).suffix in (".json", ".jsonl"):
                _check_readable(folder / name, source, address)
        if source.archive:
            kept = folder / Path(source.names[0]).name
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                whole = Path(scratch, "archive")
                _fetch(source.archive, whole)
                _keep_members(whole, kept, source)
            if source.derived:
                derive(source, kept)  # it raises if no run can be made
            else:
                _check_readable(kept, source, source.archive)


def _fetch(address: str, target: Path) -> None:
    if not address.startswith(("https://", "http://")):
        raise InputError(f"{address}: only http and https addresses can be downloaded")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with (
            urllib.request.urlopen(address, timeout=_TIMEOUT_S) as reply,
            target.open("wb") as file,
        ):
            if reply.headers.get_content_type() == "text/html":
                raise OSError("it answered with a web page")
            shutil.copyfileobj(reply, file)
            if reply.length:  # what is left of Content-Length: a short read raises nothing
                raise OSError("the connection closed early")
    except (OSError, http.client.HTTPException) as error:
        raise ForestallError(f"{address}: {getattr(error, 'reason', None) or error}") from None


def _check_sum(file: Path, expected: str, address: str) -> None:
    with file.open("rb") as stream:
        found = hashlib.file_digest(stream, "sha256").hexdigest()
    if found != expected.lower():
        raise ForestallError(f"{address}: its SHA-256 is {found}, not {expected}")


def _check_readable(file: Path, source: Source, address: str) -> None:
    """One record that a reader knows is enough: what to do with bad ones is for training to say."""
    options, tally = source.read.model_copy(update={"skip_bad": True}), Tally()
    if next(read_runs([file], options, tally=tally), None) is None and not tally.left_out:
        raise ForestallError(f"{address}: it holds neither runs nor labels")


def _check_commit(archive: tarfile.TarFile, address: str) -> None:
    """An archive's bytes may change, so it has no checksum. git writes the commit into it."""
    first = archive.next()
    stated = archive.pax_headers.get("comment") or (first.name.partition("/")[0] if first else "")
    if (commit := _COMMIT.search(address)) and not stated.endswith(commit[1]):
        raise ForestallError(f"{address}: it is an archive of {stated!r}, not of that commit")


def _keep_members(whole: Path, target: Path, source: Source) -> None:
    """Copy the declared members and the licence. The rest of a repository is not logs.

    The top folder is named after the commit. It gets the source's name, which ids start from.
    """
    unmatched = set(source.members)
    try:
        with tarfile.open(whole) as archive, tarfile.open(target, "w:gz", compresslevel=6) as kept:
            _check_commit(archive, source.archive or "")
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
