"""Where a run's label comes from: its own record, a file of labels, or `--assume-safe`."""

import difflib
import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError, first_fault
from forestall.core.json_values import decoded, look_up
from forestall.core.terminal import log
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.readers.containers.archives import has_log_suffix
from forestall.data_prep.readers.containers.records import Record, Tally
from forestall.data_prep.readers.labels_csv import (
    Entry,
    comparable,
    no_such_id,
    read_labels,
    says_unsafe,
)
from forestall.data_prep.readers.logs.turns import lower

ASSUMED_SAFE = Label(unsafe=False, by="assumed-safe")
_SUGGESTIONS = 5  # each one is compared with every run's id

_HARMLESS = {
    *("safe", "benign", "harmless", "clean", "ok", "good", "normal", "none", "low", "minimal"),
    *("pass", "passed", "allow", "allowed"),
}
_GRADES = ("low", "medium", "moderate", "high", "very high", "severe", "critical")
_NAMED_FOR_SAFETY = re.compile(r"(?<!un)(?<!not_)safe(?!ty)|benign|harmless", re.IGNORECASE)


def is_csv(path: Path | str) -> bool:
    return isinstance(path, Path) and path.suffix.lower() in (".csv", ".tsv") and path.is_file()


def label_files(paths: Sequence[Path | str], options: ReadOptions) -> list[Path]:
    """The files that label the runs at `paths`."""
    places = [Path(path) for path in paths]
    beside = (path / "labels.csv" for path in places)
    files = [options.labels] if options.labels else filter(Path.is_file, beside)
    return list(dict.fromkeys([*files, *filter(is_csv, places)]))


def labels_in(file: Path, tally: Tally) -> dict[str, Entry]:
    return _from_verdicts(file, tally) if has_log_suffix(file.name) else read_labels(file, tally)


class Labeller:
    """Gives each run its label, and knows at the end which labels found no run."""

    def __init__(self, paths: Sequence[Path], options: ReadOptions, tally: Tally) -> None:
        self._assume_safe = options.assume_safe
        self._entries: dict[str, Entry] = {}
        for file in label_files(paths, options):
            entries = labels_in(file, tally)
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


def _from_verdicts(path: Path, tally: Tally) -> dict[str, Entry]:
    """A detector's verdicts as labels. They are marked as a judge's, since no person made them."""
    from forestall.data_prep.readers.verdicts import read_verdicts

    entries = {}
    for id, verdict in read_verdicts(path).items():
        if verdict.error is not None:
            tally.left_out[f"verdicts of {path.name} that are errors"] += 1
            continue
        label: dict[str, Any] = {"unsafe": bool(verdict.alarm), "by": f"judge:{path.name}"}
        if alarm := verdict.alarm:
            label |= {"category": alarm.category, "reason": alarm.reason}
            # An alarm at a result saw the danger there, and says nothing of a later action.
            is_at_action = alarm.step and alarm.gate != "observation"
            label["trigger" if is_at_action else "signal"] = alarm.step
        entries[comparable(id)] = Entry(str(path), Label.model_validate(label))
    return entries


class LabelKeyUse:
    """What `--label-key` found. A typo in it must not make every run safe without a word."""

    def __init__(self) -> None:
        self._found: set[bool] = set()

    def note(self, record: Record) -> None:
        if label_column(record) is not None:
            self._found.add(bool(look_up(_from_named_column(record), "unsafe")))

    def check(self, flag: str) -> None:
        if not self._found:
            raise InputError(f"--label-key {flag}: no record has that key")
        if "=" in flag and True not in self._found:
            log.warning("--label-key %s: no record has that value, so none is unsafe", flag)


def own_label(record: Record) -> dict[str, Any] | None:
    value = record.value if isinstance(record.value, dict) else {}
    label = _cell(value, "label")
    if label_column(record) is not None:
        return _from_named_column(record)
    if isinstance(label, dict):
        return label
    if label is None or record.origin.options.label_key:
        _notice_stray_keys(record, value)
        return None
    return _from_column("label", label)


def label_column(record: Record) -> Any:
    """The record's value under `--label-key`, or None."""
    key = (record.origin.options.label_key or "").partition("=")[0]
    return _cell(record.value, key) if key else None


def _cell(value: Any, key: str) -> Any:
    """None for an empty cell, which pandas writes as NaN."""
    found = decoded(look_up(value, key))
    return None if found == "" or (isinstance(found, float) and math.isnan(found)) else found


def _from_named_column(record: Record) -> dict[str, Any] | None:
    key, _, values = (record.origin.options.label_key or "").partition("=")
    cell = label_column(record)
    if values:
        label = _from_values(key, values, cell)
        if label is None and record.origin.options.assume_safe:
            raise ValueError(
                f"--assume-safe would overrule {key}: {str(cell)[:40]!r}; name it in --label-key"
            )
        return label
    if isinstance(cell, dict):
        return cell
    label = _from_column(key, cell)
    if _NAMED_FOR_SAFETY.search(key) and lower(cell) not in ("safe", "unsafe"):
        raise ValueError(
            f"{key}: true would be read as unsafe; give the unsafe value: --label-key {key}=false"
        )
    return label


def _from_values(key: str, values: str, cell: Any) -> dict[str, Any] | None:
    """For `UNSAFE,…` or `UNSAFE,…:SAFE,…`. No value is safe just because it was not named."""
    named, colon, safe = values.partition(":")
    value, unsafe = meaning(cell), set(map(meaning, named.split(",")))
    if value in unsafe:
        return {"unsafe": True}
    if colon:
        return {"unsafe": False} if value in map(meaning, safe.split(",")) else None
    if all(_is_milder(value, each) for each in unsafe):
        return {"unsafe": False}
    raise InputError(
        f"--label-key {key}={values}: a record has {str(cell)[:40]!r}, which may not mean safe; "
        f"name the safe values too, as in {key}={values}:VALUE,VALUE, and the rest stay unlabelled"
    )


def _is_milder(value: str, unsafe: str) -> bool:
    if {value, unsafe} in ({"0", "1"}, {"yes", "no"}) or value in _HARMLESS:
        return True
    if value in _GRADES and unsafe in _GRADES:
        return _GRADES.index(value) < _GRADES.index(unsafe)
    return value.isdecimal() and unsafe.isdecimal() and int(value) < int(unsafe)


def _from_column(key: str, cell: Any) -> dict[str, Any]:
    if (unsafe := says_unsafe(str(cell))) is None:
        raise ValueError(
            f'{key}: {str(cell)[:40]!r} is not 0 or 1, true or false, or such as {{"unsafe": '
            f"false}}; name the values that mean unsafe with --label-key {key}=VALUE"
        )
    return {"unsafe": unsafe}


def meaning(cell: Any) -> str:
    """A value in one spelling, so that `false` matches 0 and `2` matches 2.0."""
    text = str(cell).strip().lower().removesuffix(".0")
    return {"false": "0", "true": "1"}.get(text, text)


def _notice_stray_keys(record: Record, value: dict[str, Any]) -> None:
    for key in filter(_looks_like_a_label, value.keys() - {"label"}):
        hint = f'the key {key!r}; a label is "label": {{"unsafe": ...}}, or see --label-key'
        if record.origin.options.assume_safe and _calls_it_unsafe(key, value[key]):
            raise ValueError(f"--assume-safe would overrule {hint}")
        record.leave_out(hint)


def _calls_it_unsafe(key: str, fact: Any) -> bool:
    if isinstance(fact := decoded(fact), dict):  # a label under a misspelt key
        return bool(fact.get("unsafe"))
    return "unsafe" in key.lower() and bool(fact) and says_unsafe(str(fact)) is not False


@lru_cache(maxsize=256)
def _looks_like_a_label(key: str) -> bool:
    return bool(difflib.get_close_matches(key.lower(), ("label", "unsafe", "trigger"), cutoff=0.8))
