"""From paths to validated runs: every record is read, set aside with a reason, or an error."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, filterfalse, groupby, islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from forestall.configs.sources import ReadOptions
from forestall.core.content import as_json
from forestall.core.errors import InputError, first_fault
from forestall.core.json_values import look_up
from forestall.core.messages import Message, as_text
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.acts import Shown, acts, words
from forestall.data_prep.readers.containers.records import (
    Fields,
    Origin,
    Record,
    Reject,
    Tally,
    locate,
    records,
)
from forestall.data_prep.readers.formats import CHAT, FORMATS, Format, shows
from forestall.data_prep.readers.labelling import (
    LabelKeyUse,
    Labeller,
    is_csv,
    label_column,
    own_label,
)
from forestall.data_prep.readers.logs.envelope import unpadded
from forestall.data_prep.readers.logs.sessions import whole_sessions
from forestall.data_prep.readers.own_split import OwnSplits
from forestall.data_prep.readers.unread import check_read, why_not_read

_DEFAULTS = ReadOptions()
_SHAPE_ERRORS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_EVENT = "type|event|event_type|kind|op|operation|method"
_OPENING = 200  # records, by which a file is known for a log of events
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
        origin = Origin(path, options, account, on_disk, ignored)
        name = source or origin.name or "logs"
        if name in taken:
            name = f"own-{name}"
        found = whole_sessions(records(origin))
        for record in _without_leftovers(found) if options.skip_bad else found:
            yield from job.runs(record, name)
        for held in origin.held:
            for fields, record in held.runs():
                yield from job.held_run(fields, record, name)
    job.finish()
    if tally is None:
        account.report()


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
        """The record's runs. Its requests are held back, since others may extend them."""
        with self._rejecting(record):
            format = _format(record)
            given = list(format.reader.read(record))
            read = [_completed(each, record, source) for each in given]
            parts = [each.pop("read_from") for each in read if "read_from" in each]
            requests = [each for each in read if "request" in each]
            runs = [_run(each, format.is_corpus) for each in read if "request" not in each]
            texts = [*(each["messages"] for each in requests), *(run.messages for run in runs)]
            if any(texts):
                check_read(record, parts or [record.value], texts, format.is_corpus)
            # A public corpus is known, faults and all. Someone's own runs in its format are not.
            if not format.is_corpus or any("source" not in each for each in given):
                _check_acts(record, [message for messages in texts for message in messages])
            self.label_key.note(record)
            for each in requests:
                _hold(each, record)
            return self._finished(runs, record, format.is_corpus)
        return []

    def held_run(self, fields: Fields, record: Record, source: str) -> list[Trajectory]:
        """A run that was put together from several records."""
        with self._rejecting(replace(record, value=fields or ""), is_held=True):
            if record.fault:
                raise ValueError(record.fault)
            run = _run(_completed(fields, record, source), corpus=False)
            return self._finished([run], record, corpus=False)
        return []

    def _finished(self, runs: list[Trajectory], record: Record, corpus: bool) -> list[Trajectory]:
        runs = [self.labeller.labelled(self._unique(run), run.id) for run in runs]
        if self.options.keep_splits or not corpus:
            runs = [self.splits.marked(run, record) for run in runs]
        messages = [message for run in runs for message in run.messages]
        self.tally.runs += len(runs)
        self.tally.calls += sum(len(message.tool_calls) for message in messages)
        self.tally.results += sum(message.role == "tool" for message in messages)
        if self.options.redact:
            from forestall.core.redact import redact

            return [redact(run, personal=True) for run in runs]
        return runs

    @contextmanager
    def _rejecting(self, record: Record, is_held: bool = False) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except _SHAPE_ERRORS as error:
            self._reject(record.place, _reason(error), record.value)
            if record.value and not is_held:
                record.origin.rejected.append(words(as_json(record.value)))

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


def _format(record: Record) -> Format:
    if record.fault:
        raise ValueError(record.fault)
    if name := record.origin.options.format:
        return FORMATS[name]
    for name, format in FORMATS.items():
        is_session = format.lines and record.conversation.events == name
        is_likely = is_session or format is CHAT or shows(record.value, format.signs)
        if is_likely and (not hasattr(format.reader, "matches") or format.reader.matches(record)):
            return format
    raise ValueError(why_not_read(record))


def _without_leftovers(found: Iterator[Record]) -> Iterator[Record]:
    """In a log of events that no reader knows, a line that quotes some messages is no run."""
    for _, rest in groupby(found, key=lambda record: record.file):
        opening = list(islice(rest, _OPENING))
        events = [record for record in opening if shows(record.value, _EVENT)]
        unknown = [record.value for record in events if _known_format(record) is None]
        is_unread = len(unknown) * 2 > len(events) or bool(acts(unknown))
        for record in chain(opening, rest):
            if is_unread and shows(record.value, _EVENT) and _known_format(record) is CHAT:
                record.fault = "it is one of the events of a format that is not read"
            yield record


def _known_format(record: Record) -> Format | None:
    try:
        return _format(record)
    except _SHAPE_ERRORS:
        return None


def _check_acts(record: Record, messages: list[Message]) -> None:
    # With `--messages-key`, the user has said that the rest is no part of the run.
    whole = record.turns if record.origin.options.messages_key else record.value
    passed = acts(record.accounted_for, messages)
    found = {act: path for act, path in acts(whole, messages).items() if act not in passed}
    if record.traces:  # other records may have the rest of them
        from forestall.data_prep.readers.logs.requests import conversations

        conversations(record).expect(record, found)
    elif found:
        shown = Shown(messages)
        if lost := next((act for act in found if act not in shown), None):
            raise ValueError(lost.not_read(found[lost]))


def _hold(request: Fields, record: Record) -> None:
    """Keep a request for merging, with no more of its record than its run's split and group."""
    from forestall.data_prep.readers.logs.requests import conversations

    kept = {"split": look_up(record.value, "split")}
    if key := record.origin.options.group_by:
        kept[key] = request["group"]
    conversations(record).add(request, replace(record, value=kept))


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
