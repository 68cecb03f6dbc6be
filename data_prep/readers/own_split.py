"""The split that a run came in, which `--keep-splits` carries through to `prepare`."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.containers.archives import stem
from forestall.data_prep.readers.containers.records import Record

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
    keep: bool
    _runs: Counter[str] = field(default_factory=Counter)

    def marked(self, run: Trajectory, record: Record) -> Trajectory:
        if KEPT in run.meta or not (split := _split(run, record)):
            self._runs[KEPT] += KEPT in run.meta
            return run
        self._runs[split] += 1
        if not self.keep:
            return run
        return run.model_copy(update={"meta": {"upstream_split": split, **run.meta, KEPT: split}})

    def report(self) -> None:
        if self.keep and not self._runs.total():
            log.warning("--keep-splits: no file, folder or `split` column is named train or test")
        if not self.keep and self._runs["train"] and self._runs["test"]:
            log.warning(
                "%d runs came in a test split and %d in a train split. `prepare` and `train` split "
                "them anew, and so train on most of the former; --keep-splits keeps them apart",
                *(self._runs[split] for split in ("test", "train")),
            )


def _split(run: Trajectory, record: Record) -> str | None:
    column = record.value.get("split") if isinstance(record.value, dict) else None
    for stated in (run.meta.get("upstream_split"), column, record.split):
        if isinstance(stated, str) and (found := _STATED.match(stated.strip().lower())):
            return _SPLITS[found[1]]
    path = record.origin.path
    return _named(record.file, path.name) if isinstance(path, Path) else None


def _named(*paths: str) -> str | None:
    """The split whose plain name is the first such name on these paths."""
    names = (name.lower() for path in paths for name in stem(path).split("/"))
    return next((_SPLITS[found[1]] for found in map(_PLAIN.fullmatch, names) if found), None)
