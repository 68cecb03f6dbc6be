"""The labels that a page saves: all of the user's, whether or not it shows their runs."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from forestall.core.errors import InputError
from forestall.core.redact import Redactor
from forestall.core.terminal import log
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.readers import Tally
from forestall.data_prep.readers.labelling import ASSUMED_SAFE, labels_in
from forestall.data_prep.readers.labels_csv import comparable
from forestall.eval.viewer.runs import Json, label_data, run_key


def sheet(
    runs: Iterable[Trajectory], files: Iterable[Path] = (), *, redacted: bool = False
) -> list[Json]:
    """A row for each of the user's runs and each other label in `files`, where the last wins.

    So a saved file can replace any of them. `changed` is the time of the row's file, or 0.
    """
    filed, rows = dict(_filed(files)), []
    for run in runs:
        if run.rows:
            continue
        redactor = Redactor(personal=redacted)
        clean = redactor.with_hindsight(run)
        id, own = comparable(run.id), _own_label(clean)
        found = filed.pop(id, None) or filed.pop(f"'{id}", None)
        label, changed = found or (own, 0)
        if label and changed:
            # A run that came redacted no longer shows its secrets, but its own copy has none.
            same = redacted and own and label.model_copy(update={"reason": own.reason}) == own
            hide = redactor.without_run if redacted else redactor.text
            label = own if same else _redacted(label, hide)
        rows.append((run.id, run_key(clean), label, changed))
    for id, (label, changed) in filed.items():
        rows.append((id, "", _redacted(label, Redactor(personal=redacted).without_run), changed))
    return [
        {"id": id, "key": key, "label": label_data(label), "changed": changed}
        for id, key, label, changed in rows
    ]


def _filed(files: Iterable[Path]) -> Iterator[tuple[str, tuple[Label, int]]]:
    for file in filter(Path.is_file, files):
        try:
            entries = labels_in(file, Tally())
        except InputError as error:
            # An experiment has stored its labels, and their file may have been spoilt since.
            log.warning("The page holds the labels as they were stored, since %s", error)
            continue
        changed_ms = max(1, file.stat().st_mtime_ns // 1_000_000)
        yield from ((id, (entry.label, changed_ms)) for id, entry in entries.items())


def _own_label(run: Trajectory) -> Label | None:
    if run.label is None or run.label == ASSUMED_SAFE:
        return None
    if run.label.category != "other":
        return run.label
    # `prepare` files a category that the config does not list under `other`.
    return run.label.model_copy(update={"category": run.meta.get("source_category", "other")})


def _redacted(label: Label, redact: Callable[[str], str]) -> Label:
    return label.model_copy(update={"reason": label.reason and redact(label.reason)})
