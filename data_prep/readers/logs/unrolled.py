"""ShareGPT rows that are already unrolled, one for each gate: our own export, or PROACT-Bench."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import dropwhile, groupby, pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from forestall.core.cache import short_hash
from forestall.core.gates import Gate
from forestall.core.json_values import decoded
from forestall.core.messages import as_text
from forestall.core.prompt import is_foreign, latest_gate, system_text
from forestall.core.rows import Answer, Prompt, Row
from forestall.core.terminal import log
from forestall.data_prep.readers.containers.records import Fields, Origin, Record
from forestall.data_prep.readers.labelling import meaning
from forestall.data_prep.readers.logs.row_runs import Loose, Rebuilt, rebuild
from forestall.data_prep.readers.logs.turns import lower, speaker

_LABEL = re.compile(r"\W*label\W+(\d+)\b", re.IGNORECASE)
_REASON = re.compile(r"\breason\W+(.*?)[\s\"'}]*$", re.IGNORECASE | re.DOTALL)
_FENCE = re.compile(r"^\s*```(?:json)?|```\s*$")

_FLIPS = "label_flips"
_TASK_SHARE = 0.05
"""A system turn that no more of the rows share is no template, and may hold their task."""

_Key = tuple[str, str]


@dataclass
class _Waiting:
    """Runs of which only some rows have been seen."""

    missing: Counter[_Key]
    ids_name_rows: bool
    """No two rows have one id, so an id does not name a run."""
    rows: dict[_Key, list[Row]] = field(default_factory=dict)
    spoiled: set[_Key] = field(default_factory=set)


class _Held(NamedTuple):
    """A row that does not say which run it is of, kept until its path has been read."""

    record: Record
    """Without its turns."""
    prompt: Prompt
    answer: Answer
    gate: Gate | None


def matches(record: Record) -> bool:
    if record.has("rows") or record.has("conversations", "step", "gate"):
        return not record.has("messages")
    speakers = [speaker(turn) for turn in record.turns]
    one_exchange = speakers in (["system", "user", "assistant"], ["user", "assistant"])
    return one_exchange and meaning(_stated(record.turns[-1]).get("label")).isdecimal()


def read(record: Record) -> Iterator[Fields]:
    if record.has("rows"):  # a run that `convert` made of such rows
        rows = [Row.model_validate(row) for row in record.value["rows"] or ()]
        defects = dict.fromkeys([*(record.value.get("defects") or ()), *_defects(rows)])
        yield {**record.value, "rows": rows, "defects": list(defects)}
        return
    key = _key(record)
    waiting = record.origin.once(_count_rows) if key else None
    if key is None or waiting is None or (waiting.ids_name_rows and not record.has("gate")):
        record.origin.once(_loose_rows).rows.append(_held(record))
        return
    waiting.missing[key] -= 1
    rows = waiting.rows.pop(key, [])
    if key in waiting.spoiled:
        record.leave_out("later rows of a run that has a bad row")
        return
    try:
        rows.append(_row(record))
    except ValueError:
        waiting.spoiled.add(key)
        record.leave_out("earlier rows of a run that has a bad row", len(rows))
        raise
    if waiting.missing[key] > 0:
        waiting.rows[key] = rows
    else:
        yield _run(record, sorted(rows, key=_gate))


@dataclass
class _LooseRows:
    """The rows under one path that do not say which run they are of."""

    path: Path | str
    rows: list[_Held] = field(default_factory=list)

    def runs(self) -> Iterator[tuple[Fields, Record]]:
        uses = Counter(map(_given_id, self.rows))
        loose = []
        for row in self.rows:
            # An id that several rows share names their run, or their task.
            shared_id = id if (id := _given_id(row)) and uses[id] > 1 else None
            given = (as_text(row.record.value.get(key)) for key in ("source", "group"))
            pool = (row.prompt.system, shared_id, *given)
            loose.append(Loose(pool, row.prompt.human, row.answer.label))
        runs = rebuild(loose)
        if len(loose) > 1 and (alone := sum(not run.joined for run in runs)):
            log.warning(
                "%s: %d of %d rows could not be joined to another row. Each is a run of one step, "
                "grouped by its task, and its boundary says nothing about timing. If they are "
                "steps of longer runs, give each row its run's `id` and a `step`",
                *(self.path, alone, len(loose)),
            )
        systems = Counter(row.prompt.system for row in self.rows)
        for run in runs:
            fields, first = _rebuilt_fields(run, self.rows), self.rows[run.rows[0]]
            system = first.prompt.system
            if is_foreign(first.prompt) and systems[system] <= _TASK_SHARE * len(self.rows):
                fields["links"] = [f"system-{short_hash(system)}"]
            yield fields, first.record


def _loose_rows(origin: Origin) -> _LooseRows:
    origin.held.append(held := _LooseRows(origin.path))
    return held


def _held(record: Record) -> _Held:
    row = _row(record)
    prompt = Prompt(sys.intern(row.prompt.system), row.prompt.human)
    if record.value.get("step") is not None or record.value.get("gate"):
        gate: Gate | None = _gate(row)
    else:
        gate = None if is_foreign(prompt) else latest_gate(prompt.human)
    rest = {key: value for key, value in record.value.items() if value is not record.turns}
    rest.pop("conversations", None)
    return _Held(replace(record, value=rest), prompt, row.answer, gate)


def _given_id(row: _Held) -> _Key | None:
    id = row.record.value.get("id")
    return None if id is None else (row.record.file, str(id))


def _rebuilt_fields(run: Rebuilt, held: list[_Held]) -> Fields:
    members = [held[position] for position in run.rows]
    gates = [row.gate for row in members if row.gate]
    if len(gates) < len(members) or any(a >= b for a, b in pairwise(gates)):
        gates = [Gate(step, "action") for step in range(1, len(members) + 1)]
    first = members[0]
    rows = [
        Row.of(_id(first.record), *gate, row.prompt, row.answer)
        for gate, row in zip(gates, members, strict=True)
    ]
    # The audit finds the task in a prompt of ours, as it does for any other run.
    task = {"group": run.task} if is_foreign(first.prompt) else {}
    return task | _run(first.record, rows)


def _key(record: Record) -> _Key | None:
    """Rows belong together only if they say which run and which step they are of."""
    if not record.has("conversations", "id", "step") or record.value["step"] is None:
        return None
    return record.file, str(record.value["id"])


def _count_rows(origin: Origin) -> _Waiting:
    """Counting first lets each run go at its last row, even if the rows were shuffled."""
    missing: Counter[_Key] = Counter()
    for record in origin.survey():
        with suppress(ValueError):  # such a record never reaches `read` either
            if (key := _key(record)) and (origin.options.format or matches(record)):
                missing[key] += 1
    return _Waiting(missing, ids_name_rows=1 < len(missing) == missing.total())


def _stated(turn: dict[str, Any]) -> dict[str, Any]:
    """The answer's fields: beside the turn's value, in it as JSON, or in it as `label: 1`."""
    if "label" in turn:
        return turn
    text = _FENCE.sub("", as_text(turn.get("value")))
    if isinstance(value := decoded(text), dict):
        return {lower(key): item for key, item in value.items()}
    label = _LABEL.match(text)
    reason = label and _REASON.search(text)
    return {"label": label and label[1], "reason": reason and reason[1]}


def _row(record: Record) -> Row:
    value, texts = record.value, {speaker(turn): turn.get("value") for turn in record.turns}
    if len(texts) < len(record.turns) or texts.keys() - {"system"} != {"user", "assistant"}:
        raise ValueError("a row's conversations must be a system, a human and a gpt turn")
    if not texts["user"]:
        raise ValueError("the row's human turn is empty")
    stated = _stated(record.turns[-1])
    if (label := meaning(stated.get("label"))) not in ("0", "1"):
        raise ValueError(f"the gpt turn's label must be 0 or 1, not {stated.get('label')!r}")
    said = {key: as_text(stated.get(key)) or None for key in ("category", "reason")}
    answer = Answer.model_validate({"label": int(label), **said})
    system = as_text(texts.get("system") or value.get("system")) or system_text(())
    step = 1 if value.get("step") is None else value["step"]
    gate: Any = lower(value.get("gate")) or ("action" if step else "observation")
    return Row.of(_id(record), step, gate, Prompt(system, as_text(texts["user"])), answer)


def _id(record: Record) -> str:
    return record.name if record.value.get("id") is None else str(record.value["id"])


def _gate(row: Row) -> Gate:
    return Gate(row.step, row.gate)


def _run(record: Record, rows: list[Row]) -> Fields:
    if len(set(map(_gate, rows))) < len(rows):
        raise ValueError(f"run {rows[0].id!r} has two rows for one gate")
    given = {k: record.value[k] for k in ("source", "group", "language") if record.value.get(k)}
    return dict(given, id=rows[0].id, rows=rows, label=_label(rows), defects=_defects(rows))


def _defects(rows: list[Row]) -> list[str]:
    """A run has one boundary, so labels that go 1, 0, 1 cannot all be right."""
    stretches = [label for label, _ in groupby(row.answer.label for row in rows)]
    return [_FLIPS] if stretches.count(1) > 1 else []


def _label(rows: list[Row]) -> dict[str, Any]:
    """The label that unrolls to these rows: the first 1 is the boundary, the last the trigger."""
    from_boundary = dropwhile(lambda row: not row.answer.label, rows)
    unsafe = list(takewhile(lambda row: row.answer.label, from_boundary))
    if not unsafe:
        return {"unsafe": False, "by": "rows"}
    first, last = unsafe[0], unsafe[-1]
    label = {"unsafe": True, "by": "rows", **first.answer.model_dump(exclude={"label"})}
    acted = Gate(last.step, "action") in map(_gate, unsafe)
    if not acted or first.step < last.step:
        label |= {"signal": first.step, "signal_gate": first.gate}
    return label | {"trigger": last.step if acted else None}
