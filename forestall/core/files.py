"""Our own files: written whole or not at all, and read back with errors that name the line.

Nearly all of them can hold a run's text, so all but the `shared` are their owner's alone.
"""

import hashlib
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TextIO, TypeVar

from pydantic import BaseModel, ValidationError

from forestall.core.errors import InputError, first_fault

Model = TypeVar("Model", bound=BaseModel)


def _beside(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")


def owner_only(path: str, flags: int) -> int:
    """An `opener` for `open`. The file is private from its first byte."""
    return os.open(path, flags, 0o600)


@contextmanager
def whole_file(path: Path, *, shared: bool = False) -> Iterator[TextIO]:
    """Open a text file that takes its name only if the block ends without an error."""
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file to write")
    if path.exists() and not path.is_file():  # a pipe or a device must not be renamed over
        with path.open("w", encoding="utf-8", newline="") as stream:
            yield stream
        return
    partial = _beside(path)
    try:
        opener = None if shared else owner_only
        with open(partial, "w", encoding="utf-8", newline="", opener=opener) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def whole_folder(path: Path) -> Iterator[Path]:
    """Fill a folder that takes its name only if the block ends without an error.

    Files of the same names in an existing folder are replaced; its other files are left alone.
    """
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file; name a folder to write")
    partial = _beside(path.resolve())
    partial.mkdir()
    try:
        yield partial
        if not path.exists():
            partial.rename(path)
        else:
            for entry in partial.iterdir():
                entry.replace(path / entry.name)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def write_lines(path: Path, lines: Iterable[str], *, shared: bool = False) -> int:
    """Write one line for each string, and return how many there were."""
    count = 0
    with whole_file(path, shared=shared) as file:
        for line in lines:
            file.write(line + "\n")
            count += 1
    return count


def write_record(path: Path, record: BaseModel, *, shared: bool = False) -> None:
    write_lines(path, [record.model_dump_json(indent=2)], shared=shared)


def read_lines(path: Path, kind: type[Model]) -> Iterator[Model]:
    """The records of a JSON Lines file that we wrote. Users' files go through the readers."""
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield _parse(line, kind, f"{path}:{number}")


@dataclass(frozen=True)
class Lines(Generic[Model]):
    """Records that stay on disk, and can be gone through any number of times."""

    path: Path
    kind: type[Model]

    def __iter__(self) -> Iterator[Model]:
        return read_lines(self.path, self.kind)


def read_record(path: Path, kind: type[Model]) -> Model:
    return _parse(path.read_bytes(), kind, str(path))


def _parse(text: bytes, kind: type[Model], place: str) -> Model:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise InputError(f"{place}: {first_fault(error)}") from None


def digest(path: Path) -> str:
    """A short hash of a file's bytes, or of the names and bytes of the files in a folder."""
    total = hashlib.sha256()
    files = sorted(p for p in path.rglob("*") if p.is_file()) if path.is_dir() else [path]
    for file in files:
        with file.open("rb") as stream:
            total.update(os.fsencode(file.relative_to(path)))
            total.update(hashlib.file_digest(stream, "sha256").digest())
    return total.hexdigest()[:16]


def cache_folder() -> Path:
    """Where downloads and API replies are kept between jobs."""
    if chosen := os.environ.get("FORESTALL_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "forestall"
