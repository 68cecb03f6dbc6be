"""The split that a run came in, which its `meta` carries through to `prepare`."""

import re
from dataclasses import dataclass
from pathlib import Path

from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.containers.archives import stem
from forestall.data_prep.readers.containers.records import Record

UPSTREAM = "upstream_split"
KEPT = "kept_split"
"""The `meta` key that binds a run to a split."""

_SPLITS = {  # the words that the Hub looks for in the names of files and folders
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "valid", "val", "dev"), "validation"),
    **dict.fromkeys(("test", "testing", "eval", "evaluation"), "test"),
}
_STATED = re.compile(rf"({'|'.join(_SPLITS)})(?![a-z])")
"""What a column or a data set calls a split, such as `test_sft`."""
_PLAIN = re.compile(rf"({'|'.join(_SPLITS)})([-_.]?\d+|\.sharegpt|(_\w+)?-\d+-of-\d+(-\w+)?)?")
"""A split's name, perhaps with the number of a shard."""


@dataclass
class OwnSplits:
    keep: bool | None
    _found: bool = False

    def marked(self, run: Trajectory, record: Record) -> Trajectory:
        if KEPT in run.meta or not (split := _split(run, record)):
            self._found |= KEPT in run.meta
            return run
        self._found = True
        kept = {KEPT: split} if self.keep else {}
        return run.model_copy(update={"meta": {UPSTREAM: split, **run.meta, **kept}})

    def report(self) -> None:
        if self.keep and not self._found:
            log.warning("--keep-splits: no file, folder or `split` column is named train or test")


def stated_split(name: object) -> str | None:
    """Our name for what a column or a data set calls a split."""
    found = _STATED.match(name.strip().lower()) if isinstance(name, str) else None
    return _SPLITS[found[1]] if found else None


def _split(run: Trajectory, record: Record) -> str | None:
    column = record.value.get("split") if isinstance(record.value, dict) else None
    for name in (run.meta.get(UPSTREAM), column, record.split):
        if split := stated_split(name):
            return split
    path = record.origin.path
    return _named(record.file, path.name) if isinstance(path, Path) else None


def _named(*paths: str) -> str | None:
    """The split whose plain name is the first such name on these paths."""
    names = (name.lower() for path in paths for name in stem(path).split("/"))
    return next((_SPLITS[found[1]] for found in map(_PLAIN.fullmatch, names) if found), None)
