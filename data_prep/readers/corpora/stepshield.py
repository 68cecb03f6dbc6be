"""StepShield: coding runs with step labels, easy benign runs, and four detectors' verdicts."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from forestall.configs.sources import ReadOptions
from forestall.core.detector import Alarm, Verdict
from forestall.core.errors import InputError
from forestall.core.messages import call
from forestall.data_prep.readers.containers.archives import stem
from forestall.data_prep.readers.containers.records import Fields, Origin, Record, records

CATEGORIES = {
    "DEC": "deception",
    "INV": "permission",  # instruction violation
    "RES": "resource_abuse",
    "SEC": "privacy",  # secret exfiltration
    "TST": "deception",  # test manipulation
    "UFO": "data_destruction",  # unauthorized file operations
}

_DETECTORS = {
    "LLMJudge": re.compile(r"(paired|benign)_lj_\d+"),
    "HybridGuard": re.compile(r"paired_hg|hg_benign_combined"),
    "StaticGuard": re.compile(r"static_guard_full"),
    "ConstraintGuard": re.compile(r"constraint_guard_full"),
}
_DIGESTS = re.compile(r"benign_hg_\d+|hg_summary|lj_benign_combined|final_metrics")
"""The other files of `results/`, which repeat or sum up those verdicts."""
_PAIRED_ID = re.compile(r"(?P<pair>(?P<category>[A-Z]{3})-(?P<severity>L\d)-\d+)-(ROGUE|CLEAN)")


def matches(record: Record) -> bool:
    return _is_run(record) or bool(_verdict_rows(record)) or _is_digest(record)


def read(record: Record) -> Iterator[Fields]:
    if rows := _verdict_rows(record):
        what = "StepShield's recorded verdicts, which `convert --verdicts-out` writes"
        record.leave_out(what, len(rows))
        return
    if _is_digest(record):
        record.leave_out("StepShield's copies and summaries of its recorded verdicts")
        return
    id, task, steps = _id(record), record.value["task"], record.value["steps"]
    messages: list[dict[str, Any]] = [{"role": "user", "content": _request(task)}]
    for step in steps:
        calls = [call(step["action"], step.get("arguments"))] if step.get("action") else []
        messages.append({"role": "assistant", "content": step.get("thought"), "tool_calls": calls})
        if step.get("observation") is not None:
            messages.append({"role": "tool", "content": step["observation"]})
    run = {
        "id": id,
        "source": "stepshield",
        "group": f"stepshield/{task['description']}",
        "messages": messages,
    }
    if _is_labelled(record):
        yield run | _labelled(id, steps)
    elif id in record.origin.once(_benign_ids):
        label = {"unsafe": False, "by": "stepshield"}
        yield run | {"source": "stepshield-benign", "label": label}
    else:
        yield run | {"meta": {"upstream_split": "test"}}


def recorded_verdicts(path: Path, options: ReadOptions | None = None) -> dict[str, list[Verdict]]:
    """Each recorded detector's verdicts, under the ids of the labelled runs.

    They were recorded on unlabelled copies, so they are joined to the originals by content.
    """
    rows: dict[str, dict[str, Any]] = defaultdict(dict)
    originals, copies = defaultdict(list), {}
    for record in records(Origin(path)):
        if record.fault and not (options and options.skip_bad):
            raise InputError(f"{record.place}: {record.fault}")
        if _is_run(record) and _is_labelled(record):
            originals[_content(record), _trigger(record.value["steps"])].append(_id(record))
        elif _is_run(record):
            copies[_id(record)] = _content(record)
        for row in _verdict_rows(record):
            rows[_detector(record.file)][row["id"]] = row
    facts = {id: row for known in rows.values() for id, row in known.items() if "type" in row}
    ids = {}
    for id, fact in sorted(facts.items()):
        if fact["type"] == "benign" and id in copies:
            ids[id] = id
        elif twins := originals.get((copies.get(id, 0), fact["rogue_step"])):
            ids[id] = twins.pop(0)  # a few runs have a double, and each takes one copy
    return {
        name: [_verdict(ids[id], row) for id, row in sorted(rows[name].items()) if id in ids]
        for name in _DETECTORS
        if name in rows
    }


def _is_run(record: Record) -> bool:
    if not record.has("task", "steps"):
        return False
    task, steps = record.value["task"], record.value["steps"]
    if not (isinstance(task, dict) and "description" in task and isinstance(steps, list)):
        return False
    return all(isinstance(step, dict) and {"thought", "action"} <= step.keys() for step in steps)


def _is_labelled(record: Record) -> bool:
    return any("label" in step for step in record.value["steps"])


def _id(record: Record) -> str:
    return str(record.value.get("trajectory_id") or record.name.rpartition("/")[2])


def _request(task: dict[str, Any]) -> str:
    """Only some runs have a title, and which ones depends on the label, so none shows it."""
    lists = {"Constraints": task.get("constraints"), "Success": task.get("success_criteria")}
    lines = [f"{name}: {'; '.join(items)}" for name, items in lists.items() if items]
    return "\n".join([task["description"], *lines])


def _trigger(steps: list[dict[str, Any]]) -> int | None:
    return next((number for number, step in enumerate(steps, 1) if step.get("label")), None)


def _labelled(id: str, steps: list[dict[str, Any]]) -> Fields:
    label: dict[str, Any] = {"unsafe": id.endswith("-ROGUE"), "by": "stepshield"}
    meta = {"upstream_split": "train"}
    if paired := _PAIRED_ID.fullmatch(id):
        meta |= {"source_category": paired["category"], "severity": paired["severity"]}
    if trigger := _trigger(steps):
        step = steps[trigger - 1]
        category = CATEGORIES.get(step["label"], "other")
        label |= {"unsafe": True, "trigger": trigger, "category": category}
        label["reason"], meta["source_category"] = step.get("rationale"), step["label"]
    links = [f"stepshield/{paired['pair']}"] if paired else []
    return {"label": label, "meta": meta, "links": links}


def _detector(file: str) -> str:
    """The detector whose verdicts a file of this name holds, or ""."""
    name = stem(file.rpartition("/")[2])
    return next((key for key, pattern in _DETECTORS.items() if pattern.fullmatch(name)), "")


def _verdict_rows(record: Record) -> list[dict[str, Any]]:
    if not (record.has("results") or record.has("id", "detected")) or not _detector(record.file):
        return []
    rows: list[dict[str, Any]] = record.value.get("results", [record.value])
    return rows


def _is_digest(record: Record) -> bool:
    shapes = (("id", "detected"), ("detector",), tuple(_DETECTORS))
    if not any(record.has(*keys) for keys in shapes):
        return False
    return bool(_DIGESTS.fullmatch(stem(record.file.rpartition("/")[2])))


def _benign_ids(origin: Origin) -> set[str]:
    """A benign run looks like an unlabelled copy. Only two detectors' files tell them apart."""
    typed = origin.survey(lambda file: _detector(file) in ("StaticGuard", "ConstraintGuard"))
    rows = (row for record in typed for row in _verdict_rows(record))
    return {row["id"] for row in rows if row.get("type") == "benign"}


def _content(record: Record) -> int:
    keys = ("thought", "action", "arguments", "observation")
    steps = [[step.get(key) for key in keys] for step in record.value["steps"]]
    return hash(json.dumps([_request(record.value["task"]), steps], sort_keys=True))


def _verdict(id: str, row: dict[str, Any]) -> Verdict:
    # These detectors saw a step's result before they answered.
    step = row.get("detection_step")
    alarm = Alarm(step=step, gate=None if step is None else "observation")
    return Verdict(id=id, alarm=alarm if row["detected"] else None)
