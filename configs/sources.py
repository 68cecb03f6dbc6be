"""Where runs come from, and how they are read: a declared source, and the reading flags."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, PrivateAttr, ValidationInfo, field_validator

from forestall.core.record import Frozen
from forestall.core.yaml_file import read_yaml

Use = Literal["train", "never_train", "test_only", "overlap_only", "skip"]


class ReadOptions(Frozen):
    format: str | None = None
    """Use this reader for every record, instead of choosing by content."""
    messages_key: str | None = None
    """Where a record keeps its messages, such as `request.history`."""
    labels: Path | None = None
    """A CSV of id, unsafe, signal, trigger, category and reason."""
    label_key: str | None = None
    """The key of a record that says if it is unsafe; `KEY=A,B` also gives the values that do."""
    assume_safe: bool = False
    """Label safe every run that has no label."""
    group_by: str | None = None
    """The key of a record that names its group, such as `metadata.task`."""
    keep_splits: bool | None = None
    """Keep each run in the split that it came in. None: if yours came as both train and test."""
    redact: bool = False
    """Replace secrets and personal identifiers with stand-ins."""
    skip_bad: bool = False
    """Set a bad record aside and go on, instead of stopping."""
    _outputs: frozenset[Path] = PrivateAttr(frozenset())

    @property
    def outputs(self) -> frozenset[Path]:
        """The job's own files, resolved, which are passed over if they lie in a folder of logs."""
        return self._outputs

    def passing_over(self, outputs: Iterable[Path]) -> Self:
        options = self.model_copy()
        options._outputs |= {path.resolve() for path in outputs}
        return options


class Recorded(Frozen):
    """Detectors whose verdicts come in a source's own file."""

    format: Literal["stepshield"]
    note: str
    """What a report says about them."""


class Source(Frozen):
    credit: str
    licence: str
    home: str | None = None
    """Where a person finds it."""
    file: str | None = None
    """Its name in `FORESTALL_DATA` or the cache, or an absolute path. Sources may share one."""
    archive: str | None = None
    """The address of a tar archive at a pinned commit, which `download` saves as `file`."""
    members: tuple[str, ...] = ("*",)
    """What to keep of that archive: patterns on paths below its top folder."""
    files: dict[str, str] = Field(default_factory=dict)
    """Single files by name and address: labels that go beside `file`, or the files inside it."""
    sha256: dict[str, str] = Field(default_factory=dict)
    """The checksums of those files, by name, where they are known."""
    derived: Literal["tldr", "nah", "shellfirm", "seal_tools", "bfcl"] | None = None
    """For a set that is not logs: the module of data_prep/derived/ that composes its runs."""
    use: Use = "train"
    read: ReadOptions = ReadOptions()
    recorded: Recorded | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """What it may be called on disk: an archive may also be there unpacked."""
        return (self.file, self.file.removesuffix(".tar.gz")) if self.file else ()

    @property
    def companions(self) -> list[str]:
        """The files that go beside `file`. Without them the source is not whole."""
        return [name for name in self.files if Path(name).parts[0] not in self.names]

    @property
    def downloadable(self) -> bool:
        return bool(self.archive) or len(self.companions) < len(self.files)

    @field_validator("files")
    @classmethod
    def _inside_the_cache(cls, files: dict[str, str]) -> dict[str, str]:
        for name in files:
            if Path(name).is_absolute() or ".." in Path(name).parts or not Path(name).parts:
                raise ValueError(f"{name!r} must be a name inside the cache")
        return files

    @field_validator("sha256")
    @classmethod
    def _of_its_files(cls, sums: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        if unknown := sums.keys() - info.data.get("files", sums).keys():
            raise ValueError(f"{min(unknown)!r} is not one of the source's files")
        return sums


@cache
def packaged() -> dict[str, dict[str, Any]]:
    return dict(read_yaml(Path(__file__).with_name("sources.yaml")))
