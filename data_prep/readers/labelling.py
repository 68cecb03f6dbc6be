"""Labels given apart from the logs: in a CSV, or by assuming that the rest is safe."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError, first_fault
from forestall.core.terminal import log
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.readers.labels_csv import Entry, comparable, no_such_id, read_labels
from forestall.data_prep.readers.tally import Tally

ASSUMED_SAFE = Label(unsafe=False, by="assumed-safe")
_SUGGESTIONS = 5  # each one is compared with every run's id


def is_csv(path: Path | str) -> bool:
    return isinstance(path, Path) and path.suffix.lower() in (".csv", ".tsv") and path.is_file()


class Labeller:
    """Gives each run its label, and knows at the end which labels found no run."""

    def __init__(self, paths: Sequence[Path], options: ReadOptions, tally: Tally) -> None:
        self._assume_safe = options.assume_safe
        found = [options.labels] if options.labels else [path / "labels.csv" for path in paths]
        files = [path for path in found if path == options.labels or path.is_file()]
        self._entries: dict[str, Entry] = {}
        for file in dict.fromkeys([*files, *filter(is_csv, paths)]):
            entries = read_labels(file, tally)
            log.info("%d labels in %s", len(entries), file)
            for id in entries.keys() & self._entries.keys():
                if entries[id].label != self._entries[id].label:
                    other = self._entries[id].place
                    raise InputError(f"{entries[id].place}: {id!r} has another label at {other}")
            self._entries |= entries
        self._unused = dict(self._entries)
        self._tally = tally
        self._without_row: list[str] = []

    def labelled(self, run: Trajectory, given_id: str) -> Trajectory:
        """The run with its label. `given_id` is the id that it had before it was made unique."""
        own_id, given_id = comparable(run.id), comparable(given_id)
        # A quote before an id such as 007 keeps a spreadsheet from making it a number.
        id = next((id for id in (own_id, f"'{own_id}") if id in self._entries), None)
        if id is None and given_id in self._entries:
            raise InputError(
                f"{self._entries[given_id].place}: several runs have the id {given_id!r}; "
                "`forestall convert` them without labels, and label them by the ids that it gives"
            )
        if id is None:
            self._without_row.append(run.id)
            assumed = self._assume_safe and run.label is None
            return run.model_copy(update={"label": ASSUMED_SAFE}) if assumed else run
        place, label = self._unused.pop(id, self._entries[id])
        self._tally.from_csv.add(run.id)
        if run.rows:
            raise InputError(f"{place}: {run.id!r} is already unrolled; its rows hold its labels")
        try:
            return Trajectory.model_validate(dict(run) | {"label": label})
        except ValidationError as error:
            raise ValueError(f"{first_fault(error)} (the label is at {place})") from None

    def unmatched(self) -> Iterator[tuple[str, str, str]]:
        """For each row whose id no run has: its place, the id, and the fault in words."""
        for number, (id, entry) in enumerate(self._unused.items()):
            known = self._without_row if number < _SUGGESTIONS else ()
            yield entry.place, id, no_such_id(id, known)
