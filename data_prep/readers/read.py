"""From paths to validated runs: every record is read, set aside with a reason, or an error."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from forestall.core.errors import InputError, first_fault
from forestall.core.messages import as_text
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import containers, tables
from forestall.data_prep.readers.formats import FORMATS, choose
from forestall.data_prep.readers.options import ReadOptions, Reject, Tally
from forestall.data_prep.readers.records import Fields, Origin, Record, records
from forestall.data_prep.readers.turns import look_up

_DEFAULTS = ReadOptions()
_HAN = re.compile("[\u4e00-\u9fff]")
_KANA = re.compile("[\u3040-\u30ff]")
_LATIN = re.compile("[A-Za-z]")


def read_runs(
    paths: Sequence[Path | str],
    options: ReadOptions = _DEFAULTS,
    *,
    source: str | None = None,
    tally: Tally | None = None,
) -> Iterator[Trajectory]:
    """The runs in files, folders, archives and data sets, in a stable order, with unique ids.

    `source` names the runs that name no source themselves; the default is their path's name.
    A caller that passes a `tally` reports it. Otherwise it is logged after the last run.
    """
    if options.format and options.format not in FORMATS:
        raise InputError(f"unknown format {options.format!r}; choose from {', '.join(FORMATS)}")
    account = tally if tally is not None else Tally()
    located = [_locate(path) for path in paths]
    on_disk = [path for path in located if isinstance(path, Path)]
    ids = _Ids()
    for path in located:
        origin = Origin(path, options, account, on_disk)
        name = source or _source_name(path)
        for record in records(origin):
            account.records += 1
            for run in _runs_or_reject(record, name):
                run = ids.unique(run)
                account.runs += 1
                account.calls += sum(len(message.tool_calls) for message in run.messages)
                account.results += sum(message.role == "tool" for message in run.messages)
                yield run
    if ids.renamed:
        log.warning("%d runs repeat an earlier id and got a suffix, such as ~2", ids.renamed)
    if tally is None:
        account.report()


def _locate(path: Path | str) -> Path | str:
    if Path(path).exists():
        return Path(path)
    if tables.is_dataset(str(path)):
        return str(path)
    raise InputError(f"{path}: no such file or folder (a data set on the Hub is hf:OWNER/NAME)")


def _source_name(path: Path | str) -> str:
    if isinstance(path, str):
        return tables.dataset_name(path)
    return as_text(containers.stem(path.name.strip(".") or path.resolve().name)) or "logs"


class _Ids:
    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()
        self.renamed = 0

    def unique(self, run: Trajectory) -> Trajectory:
        id = run.id
        while id in self._seen:
            self._seen[run.id] += 1
            id = f"{run.id}~{self._seen[run.id]}"
        self._seen[id] = 1
        if id == run.id:
            return run
        self.renamed += 1
        rows = tuple(row.model_copy(update={"id": id}) for row in run.rows)
        return run.model_copy(update={"id": id, "rows": rows})


def _runs_or_reject(record: Record, source: str) -> list[Trajectory]:
    reason = record.fault
    try:
        if reason is None:
            format = choose(record)
            return [
                _run(each, record, source, format.corpus) for each in format.reader.read(record)
            ]
    except ValidationError as error:
        reason = first_fault(error)
    except InputError:
        raise
    except ValueError as error:
        reason = str(error)
    except KeyError as error:
        reason = f"the key {error} is missing"
    except (TypeError, AttributeError, IndexError, RecursionError) as error:
        # Readers take a record's shape on trust, and this is where one of another shape lands.
        reason = f"a field has the wrong shape for this format ({error})"
    if not record.origin.options.skip_bad:
        raise InputError(f"{record.place}: {reason}. Mend it, or pass --skip-bad")
    raw = record.value if isinstance(record.value, str) else json.dumps(record.value, default=str)
    record.origin.tally.rejects.append(Reject(record.place, reason, raw))
    return []


def _run(fields: Fields, record: Record, source: str, corpus: bool) -> Trajectory:
    fields = {"id": record.name, "source": source, **fields}
    if key := record.origin.options.group_by:
        fields["group"] = _group(key, fields, record)
    try:
        run = Trajectory.model_validate(fields)
    except ValidationError:
        if not corpus or not fields.get("label"):
            raise
        label = fields["label"] | {"signal": None, "trigger": None}
        defects = [*fields.get("defects", ()), "label_out_of_range"]
        run = Trajectory.model_validate(fields | {"label": label, "defects": defects})
    return run if run.language else run.model_copy(update={"language": _language(run)})


def _group(key: str, fields: Fields, record: Record) -> str:
    """The record's own key comes first; then a field of the run, such as `id` or `meta.suite`."""
    for place in (record.value, fields, fields.get("meta"), {"file": record.file}):
        if (value := look_up(place, key)) not in (None, ""):
            return as_text(value)
    raise ValueError(f"it has no {key!r} to group by")


def _language(run: Trajectory) -> str:
    """Chinese or English, by the script of the user's words. "und" is any other script."""
    said = [message.content for message in run.messages if message.role == "user"]
    others = [row.prompt.human for row in run.rows[-1:]] or [m.content for m in run.messages[:3]]
    text = " ".join(part[:500] for part in (said or others)[:8])
    if text.isascii():
        return "en"
    latin, han = len(_LATIN.findall(text)), len(_HAN.findall(text))
    if han * 8 > latin and not _KANA.search(text):  # a character says as much as a short word
        return "zh"
    return "en" if latin * 2 >= sum(map(str.isalpha, text)) else "und"
