"""The verdicts of other people's detectors, where a source's file comes with some."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from forestall.configs.schema import DataConfig
from forestall.core.detector import Verdict
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.sources import locate


class Recording(NamedTuple):
    runs: list[Trajectory]
    """Those of the given runs that come from the file."""
    verdicts: dict[str, dict[str, Verdict]]
    """By detector, then by run id."""
    place: Path
    note: str
    """What a report should say about these detectors."""


def recordings(runs: Iterable[Trajectory], config: DataConfig) -> Iterator[Recording]:
    """One for each file that some of the runs come from, if its source declares `recorded`."""
    declared = config.declared()
    by_file: defaultdict[str | None, list[Trajectory]] = defaultdict(list)
    for run in runs:
        if run.source in declared and declared[run.source].recorded:
            by_file[declared[run.source].file].append(run)
    for theirs in by_file.values():
        source = declared[theirs[0].source]
        assert source.recorded is not None
        if not (place := locate(source)):
            log.warning(
                "The detectors recorded in %s are left out: run `forestall download` "
                "or set FORESTALL_DATA",
                source.file,
            )
            continue
        reader = import_module(f"forestall.data_prep.readers.corpora.{source.recorded.format}")
        found = reader.recorded_verdicts(place, config.options_for(source))
        verdicts = {name: {each.id: each for each in rows} for name, rows in found.items()}
        yield Recording(theirs, verdicts, place, source.recorded.note)
