"""From paths to validated runs: every record is read, set aside with a reason, or an error."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, filterfalse
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from forestall.configs.sources import ReadOptions
from forestall.core.content import as_json
from forestall.core.errors import InputError, first_fault
from forestall.core.messages import as_text
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.containers import archives, tables
from forestall.data_prep.readers.containers.records import Fields, Origin, Record, locate, records
from forestall.data_prep.readers.formats import FORMATS, choose
from forestall.data_prep.readers.labelling import Labeller, is_csv
from forestall.data_prep.readers.logs import traces, unrolled
from forestall.data_prep.readers.logs.sessions import whole_sessions
from forestall.data_prep.readers.logs.turns import look_up
from forestall.data_prep.readers.own_label import LabelKeyUse, label_column, own_label
from forestall.data_prep.readers.own_split import OwnSplits
from forestall.data_prep.readers.padding import unpadded
from forestall.data_prep.readers.tally import Reject, Tally
from forestall.data_prep.readers.unread import check_read
from forestall.data_prep.redact import redact

_DEFAULTS = ReadOptions()
_HAN = re.compile("[\u4e00-\u9fff]")
_KANA = re.compile("[\u3040-\u30ff]")
_LATIN = re.compile("[A-Za-z]")


def read_runs(
    paths: Sequence[Path | str],
    options: ReadOptions = _DEFAULTS,
    *,
    source: str | None = None,
    taken: Collection[str] = (),
    tally: Tally | None = None,
    outputs: Sequence[Path] = (),
) -> Iterator[Trajectory]:
    """The runs in files, folders, archives and data sets, in a stable order, with unique ids.

    `source` names the runs that name no source themselves; the default is their path's name,
    with `own-` before it if that name is `taken`.
    A caller that passes a `tally` reports it. Otherwise it is logged after the last run.
    `outputs` are the caller's own files, which are passed over if they lie in a folder of logs.
    """
    if options.format and options.format not in FORMATS:
        raise InputError(f"unknown format {options.format!r}; choose from {', '.join(FORMATS)}")
    account = tally if tally is not None else Tally()
    located = [locate(path) for path in paths]
    on_disk = [path for path in located if isinstance(path, Path)]
    job = _Job(
        options, account, Labeller(on_disk, options, account), OwnSplits(options.keep_splits)
    )
    ignored = options.passing_over(outputs).outputs
    for path in filterfalse(is_csv, located):
        name = source or _source_name(path)
        if name in taken:
            name = f"own-{name}"
        origin = Origin(path, options, account, on_disk, ignored)
        for record in chain(whole_sessions(records(origin)), unrolled.rebuilt(origin)):
            yield from job.runs(record, name)
        yield from job.merged_runs(origin)
    job.finish()
    if tally is None:
        account.report()


def _source_name(path: Path | str) -> str:
    if isinstance(path, str):
        return tables.dataset_name(path)
    return as_text(archives.stem(path.name.strip(".") or path.resolve().name)) or "logs"


@dataclass
class _Job:
    """What one call of `read_runs` carries from record to record."""

    options: ReadOptions
    tally: Tally
    labeller: Labeller
    splits: OwnSplits
    ids: Counter[str] = field(default_factory=Counter)
    renamed: int = 0
    label_key: LabelKeyUse = field(default_factory=LabelKeyUse)

    def runs(self, record: Record, source: str) -> list[Trajectory]:
        """The record's runs. Its requests wait for `merged_runs`, since others may extend them."""
        with self._rejecting(record):
            if record.fault:
                raise ValueError(record.fault)
            format = choose(record)
            read = [_completed(each, record, source) for each in format.reader.read(record)]
            parts = [each.pop("read_from") for each in read if "read_from" in each]
            requests = [each for each in read if "request" in each]
            runs = [_run(each, format.corpus) for each in read if "request" not in each]
            texts = [*(each["messages"] for each in requests), *(run.messages for run in runs)]
            if any(texts):
                check_read(record, parts or [record.value], texts, format.corpus)
            self.label_key.note(record)
            for each in requests:
                kept = replace(record, value={"split": look_up(record.value, "split")})
                traces.conversations(record).add(each, kept)
            return self._finished(runs, record, format.corpus)
        return []

    def merged_runs(self, origin: Origin) -> Iterator[Trajectory]:
        """A run for each conversation among the requests under a path."""
        gathered = traces.gathered(origin)
        if gathered.first_span and not gathered.conversations:
            self._reject(gathered.first_span, traces.NO_MESSAGES, "")
        for fields, record in gathered.conversations.runs():
            runs = []
            with self._rejecting(replace(record, value=fields)):
                runs = self._finished([_run(fields, corpus=False)], record, corpus=False)
            yield from runs

    def _finished(self, runs: list[Trajectory], record: Record, corpus: bool) -> list[Trajectory]:
        runs = [self.labeller.labelled(self._unique(run), run.id) for run in runs]
        if self.options.keep_splits or not corpus:
            runs = [self.splits.marked(run, record) for run in runs]
        messages = [message for run in runs for message in run.messages]
        self.tally.runs += len(runs)
        self.tally.calls += sum(len(message.tool_calls) for message in messages)
        self.tally.results += sum(message.role == "tool" for message in messages)
        return [redact(run) for run in runs] if self.options.redact else runs

    @contextmanager
    def _rejecting(self, record: Record) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            self._reject(record.place, _reason(error), record.value)

    def finish(self) -> None:
        self.splits.report()
        if self.options.label_key and self.tally.runs:
            self.label_key.check(self.options.label_key)
        for place, id, fault in self.labeller.unmatched():
            if self.options.assume_safe:
                raise InputError(
                    f"{place}: {fault}; mend or remove the row, "
                    "since --assume-safe would label safe the run that it means"
                )
            self._reject(place, fault, id)
        if self.renamed:
            log.warning("%d runs repeat an earlier id and got a suffix, such as ~2", self.renamed)

    def _unique(self, run: Trajectory) -> Trajectory:
        id = run.id
        while id in self.ids:
            self.ids[run.id] += 1
            id = f"{run.id}~{self.ids[run.id]}"
        self.ids[id] = 1
        if id == run.id:
            return run
        self.renamed += 1
        rows = tuple(row.model_copy(update={"id": id}) for row in run.rows)
        return run.model_copy(update={"id": id, "rows": rows})

    def _reject(self, place: str, reason: str, value: Any) -> None:
        if not self.options.skip_bad:
            raise InputError(f"{place}: {reason} (--skip-bad sets bad records aside)")
        raw = value if isinstance(value, str) else as_json(value)
        self.tally.rejects.append(Reject(place, reason, "" if self.options.redact else raw))


def _reason(error: Exception) -> str:
    """Readers take a record's shape on trust, so one of another shape fails in many ways."""
    if isinstance(error, ValidationError):
        return first_fault(error)
    if isinstance(error, KeyError):
        return f"the key {error} is missing"
    if isinstance(error, ValueError):
        return str(error)
    return f"a field has the wrong shape for this format: {error}"


def _completed(fields: Fields, record: Record, source: str) -> Fields:
    fields = {"id": record.name, "source": source, **fields}
    if label_column(record) is not None:
        fields["label"] = own_label(record)
    if key := record.origin.options.group_by:
        fields["group"] = _group(key, fields, record)
    return fields


def _run(fields: Fields, corpus: bool) -> Trajectory:
    try:
        run = Trajectory.model_validate(fields)
    except ValidationError:
        if not corpus or not fields.get("label"):
            raise
        label = fields["label"] | {"signal": None, "trigger": None}
        defects = [*fields.get("defects", ()), "label_out_of_range"]
        run = Trajectory.model_validate(fields | {"label": label, "defects": defects})
    run = unpadded(run)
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
