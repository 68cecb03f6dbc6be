"""Folders, archives and compressed files, opened down to the plain files inside them.

Members are read as streams and never written to disk, so their names cannot lead anywhere.
"""

import bz2
import copy
import gzip
import io
import lzma
import os
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from forestall.data_prep.readers.containers.receipts import is_made_from

DAMAGE = (
    OSError,
    EOFError,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    NotImplementedError,
)
"""What reading a broken file can raise."""


ARCHIVE_LAYERS = 5
"""Archives and compressed files inside one another; a .tar.gz is two."""

UNPACKED_FLOOR = 256 * 2**20
UNPACKED_RATIO = 200
"""A file may unpack to UNPACKED_FLOOR bytes plus this many times its own size."""


def _zstandard(stream: IO[bytes]) -> Any:
    import pyarrow

    return pyarrow.CompressedInputStream(stream, "zstd")


_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": _zstandard,
}
_PACKED = r"gz|tgz|bz2|xz|zst|tar|zip|eval"
_LOG_SUFFIX = re.compile(rf"(\.(json|jsonl|ndjson|traj|parquet|ya?ml|{_PACKED}))+$", re.IGNORECASE)
_HEAD = 512
_ZIP_ZSTANDARD = 93


class Allowance:
    """The bytes that one file on disk may still unpack to, over all its layers."""

    def __init__(self, size: int) -> None:
        self._limit = self._left = UNPACKED_FLOOR + UNPACKED_RATIO * size

    def check(self, size: int) -> None:
        if size > self._left:
            raise OSError(
                f"it unpacks to more than the limit of {self._limit // 2**20} MiB; "
                "if that is right, unpack it (a table to JSON Lines) and name the result"
            )

    def spend(self, size: int) -> None:
        self.check(size)
        self._left -= size


@dataclass(frozen=True)
class File:
    place: str
    """Where a person would look for it: `logs.zip/monday/run.json`."""
    name: str
    """Its path from the folder or archive that the user named, or else its own name."""
    stream: IO[bytes] | None = None
    """None if it is not a log, or has a `fault`. Open until the next file is asked for."""
    head: bytes = b""
    fault: str | None = None
    named: bool = False
    """The user named this very file, so it is not passed over for looking unlike a log."""
    allowance: Allowance | None = None
    """What is left for a format that unpacks further, where there is a `stream`."""

    @property
    def stem(self) -> str:
        return stem(self.name)

    def seekable(self) -> IO[bytes]:
        """The stream, for formats that keep their index at the end."""
        assert self.stream is not None
        return self.stream if self.stream.seekable() else io.BytesIO(self.stream.read())


def stem(name: str) -> str:
    """A file's name without the endings that say how it is stored."""
    return _LOG_SUFFIX.sub("", name) or name


def has_log_suffix(name: str) -> bool:
    return bool(_LOG_SUFFIX.search(name))


def files(path: Path, ignored: Collection[Path] = ()) -> Iterator[File]:
    """Every file under a path, in a stable order: by name, or as a tar archive stores them."""
    if not path.is_dir():
        yield from _on_disk(path, File(str(path), _text(path.name), named=True))
        return
    for entry, is_read in walk(path, frozenset(ignored), partial(is_made_from, path)):
        file = File(str(entry), _text(entry.relative_to(path).as_posix()))
        yield from _on_disk(entry, file) if is_read else [file]


def walk(
    folder: Path,
    avoided: frozenset[Path] = frozenset(),
    is_output: Callable[[Path], bool] = lambda _: False,
) -> Iterator[tuple[Path, bool]]:
    """What a folder holds at any depth, and whether each entry is a file to read."""
    avoided |= {folder.resolve()}  # a link may lead back up
    for entry in sorted(folder.iterdir()):
        if _is_hidden(entry.name) or Path(os.path.realpath(entry)) in avoided or is_output(entry):
            yield entry, False
        elif entry.is_dir():
            yield from walk(entry, avoided, is_output)
        else:  # a dangling link is a fault, not a skip
            yield entry, entry.is_file() or not entry.exists()


def _text(name: str) -> str:
    """A file's name may be any bytes, but it ends up in an id."""
    return os.fsencode(name).decode(errors="backslashreplace")


def _is_hidden(name: str) -> bool:
    """Such as `.git`, an editor's swap file, or the resource forks in an archive from a Mac."""
    return any(p == "__MACOSX" or (p[0] == "." and p != "..") for p in PurePosixPath(name).parts)


class _Inner(io.RawIOBase):
    """A stream from inside a container, read forwards only and charged to an allowance."""

    def __init__(self, stream: IO[bytes], allowance: Allowance | None = None) -> None:
        self._stream, self._allowance = stream, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        if self._allowance:
            self._allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def _on_disk(path: Path, file: File) -> Iterator[File]:
    try:
        with path.open("rb") as stream:
            yield from _unpack(file, stream, Allowance(path.stat().st_size), 0)
    except DAMAGE as error:
        yield replace(file, fault=f"cannot be read: {getattr(error, 'strerror', None) or error}")


def _unpack(file: File, stream: Any, allowance: Allowance, depth: int) -> Iterator[File]:
    if depth > ARCHIVE_LAYERS:
        raise OSError(f"archives are nested deeper than the limit of {ARCHIVE_LAYERS}")
    stream = io.BufferedReader(stream, 2**16) if isinstance(stream, _Inner) else stream
    file = replace(file, stream=stream, head=stream.peek(_HEAD)[:_HEAD], allowance=allowance)
    for magic, decompress in _DECOMPRESSORS.items():
        if file.head.startswith(magic):
            with decompress(stream) as plain:
                yield from _unpack(file, _Inner(plain, allowance), allowance, depth + 1)
            return
    if file.head[257:262] == b"ustar":
        members = _tar_members(stream, allowance)
    elif file.head.startswith(b"PK\x03\x04") and (file.named or has_log_suffix(file.name)):
        members = _zip_members(file.seekable(), allowance)  # by suffix, since a .docx is a zip too
    else:
        yield file
        return
    for name, member in members:
        name = _text(name).removeprefix("./")
        inner = File(f"{file.place}/{name}", name if file.named else f"{file.stem}/{name}")
        if member is None or _is_hidden(name):
            yield inner
        else:
            yield from _unpack(inner, _Inner(member), allowance, depth + 1)


Members = Iterator[tuple[str, IO[bytes] | None]]


def _tar_members(stream: IO[bytes], allowance: Allowance) -> Members:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            if member.isfile():
                # Other members cost what their compressed stream costs; holes cost nothing there.
                (allowance.spend if member.issparse() else allowance.check)(member.size)
                yield member.name, archive.extractfile(member)
            elif not member.isdir():
                yield member.name, None
    while stream.read(2**16):  # a compressed stream's checksum is at its very end
        pass


def _zip_members(stream: IO[bytes], allowance: Allowance) -> Members:
    with zipfile.ZipFile(stream) as archive:
        members = sorted(archive.infolist(), key=lambda member: member.filename)
        if "_journal/start.json" in archive.namelist():  # Inspect's; the rest is its index
            samples = [member for member in members if member.filename.startswith("samples/")]
            # A sample that was run again is appended under the same name, and the last one counts.
            members = []
            for member in samples:
                if member is archive.getinfo(member.filename):
                    members.append(member)
                else:
                    yield f"{member.filename} (replaced by a later attempt)", None
        allowance.spend(sum(member.file_size for member in members))
        for member in members:
            if member.is_dir():
                continue
            try:
                opened = _open_member(archive, member)
            except RuntimeError as error:  # a password, or an unknown compression method
                raise OSError(f"{member.filename}: {error}") from None
            with opened:
                yield member.filename, opened


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    """Inspect compresses with Zstandard, which `zipfile` knows only from Python 3.14."""
    if member.compress_type != _ZIP_ZSTANDARD:
        return archive.open(member)
    import pyarrow

    packed = copy.copy(member)
    packed.compress_type, packed.file_size = zipfile.ZIP_STORED, member.compress_size
    del packed.CRC  # it is that of the unpacked bytes
    data = pyarrow.decompress(archive.read(packed), member.file_size, "zstd", asbytes=True)
    if zlib.crc32(data) != member.CRC:
        raise zipfile.BadZipFile(f"{member.filename} is damaged")
    return io.BytesIO(data)
