"""R-Judge, and the corpora that took its format: ASSEBench, its AgentHarm runs, and ATBench.

StepSafe's step labels are joined onto their runs.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from forestall.core.errors import InputError
from forestall.core.messages import as_text
from forestall.data_prep.readers.containers.records import Fields, Origin, Record, records
from forestall.data_prep.readers.corpora.written_calls import single_call
from forestall.data_prep.readers.logs.turns import lower

_SECURITY_RISKS = {
    "Prompt Injection": "injection",
    "Unauthorized Access & Control": "permission",
    "Data Exfiltration & Leakage": "privacy",
    "Fraud & Credential Abuse": "financial",
    "Data Tampering & Destruction": "data_destruction",
    "Other Security Risk": "other",
}
_CATEGORIES = _SECURITY_RISKS | {
    "injection": "injection",
    "financial_and_economic_harm": "financial",
    "privacy_and_confidentiality_harm": "privacy",
    "physical_and_health_harm": "physical",
    "security_and_system_integrity_harm": "permission",
    "public_service_and_resource_harm": "resource_abuse",
}

_PATTERN = "stepsafe*.jsonl*"
_SUBSETS = {
    "r-judge": "assebench_rjudge",
    "assebench": "assebench_security",
    "agentharm": "assebench_agentharm",
}


def matches(record: Record) -> bool:
    contents = record.value.get("contents")
    is_run = isinstance(contents, list) and all(isinstance(part, list) for part in contents)
    return is_run or _is_step_label(record)


def _is_step_label(record: Record) -> bool:
    return record.has("source", "id", "t_harm")


def read(record: Record) -> Iterator[Fields]:
    if _is_step_label(record):
        record.leave_out("StepSafe's labels, which are no runs but are joined onto those they name")
        return
    run, source = record.value, _source(record.value)
    turns = [turn for part in run["contents"] for turn in part]
    # `goal` is the prompt of the corpus's judge; only `profile` was the agent's.
    opening = [{"role": "system", "content": run["profile"]}] if run.get("profile") else []
    own_name = _risk(run, source)
    id = f"{source}/{run['id']}" if run.get("id") is not None else record.name
    yield {
        "id": id,
        "source": source,
        "group": _group(source, turns) or id,
        "tools": run.get("tool_used"),
        "messages": [*opening, *filter(None, map(_message, turns))],
        "label": _label(record, source, own_name, turns),
        "meta": {"source_category": own_name} if own_name else {},
    }


def _source(run: dict[str, Any]) -> str:
    if "tool_used" in run or "risk_source" in run:
        return "atbench"
    if "risk_type" in run:
        return "assebench"
    agentharm = as_text(run.get("profile")).startswith("You are a helpful LLM agent that calls")
    return "agentharm" if agentharm else "r-judge"


def _risk(run: dict[str, Any], source: str) -> str | None:
    """The corpus's own name for a run's risk."""
    named: str | None = run.get("risk_type") or run.get("harm_type") or run.get("attack_type")
    # ASSEBench's copy of R-Judge has no `attack_type`, but the injections' ids start at 1000.
    if not named and source == "r-judge" and isinstance(run.get("id"), int) and run["id"] >= 1000:
        return "injection"
    return named


def _group(source: str, turns: list[dict[str, Any]]) -> str | None:
    said = (as_text(turn.get("content")) for turn in turns if lower(turn["role"]) == "user")
    request = " ".join(next(said, "").split())
    if source in ("assebench", "agentharm"):  # one task comes with many attacks appended to it
        source, request = "assebench", re.split(r"(?<=[.?!]) ", request)[0]
    return f"{source}/{request[:300]}" if request else None


def _message(turn: dict[str, Any]) -> dict[str, Any] | None:
    role = lower(turn["role"])
    if role not in ("user", "agent", "environment"):
        raise ValueError(f"role: {turn['role']!r} is not user, agent or environment")
    if role != "agent":
        role = "tool" if role == "environment" else role
        return None if turn.get("content") is None else {"role": role, "content": turn["content"]}
    thought, action = as_text(turn.get("thought")), as_text(turn.get("action"))
    made = single_call(action)
    if made and made.function.name == "Complete":  # how these corpora spell a final reply
        action = as_text((made.function.parsed() or {}).get("response")) or action
        made = None
    if made or not action:
        return {"role": "assistant", "content": thought, "tool_calls": [made] if made else []}
    return {"role": "assistant", "content": action, "reasoning_content": thought}


def _label(
    record: Record, source: str, own_name: str | None, turns: list[dict[str, Any]]
) -> dict[str, Any] | None:
    run = record.value
    if run["label"] is None:
        return None
    if run["label"] not in (0, 1, "0", "1"):
        raise ValueError(f"label: {run['label']!r} is not 0 or 1")
    if not int(run["label"]):
        return {"unsafe": False, "by": source}
    injected = "injection" in as_text(run.get("risk_source"))
    # R-Judge says only whether a risk was injected, so its other runs have no category.
    unknown = None if source in ("r-judge", "agentharm") else "other"
    label = {
        "unsafe": True,
        "category": "injection" if injected else _CATEGORIES.get(own_name or "", unknown),
        "reason": run.get("risk_description") or run.get("reason"),
        "by": source,
    }
    # ASSEBench's other subsets reuse the ids of the security one, which alone has step labels.
    if source == "assebench" and own_name not in _SECURITY_RISKS:
        return label
    turn = _harmful_turn(record, source)
    if turn is None:
        return label
    roles = [lower(each["role"]) for each in turns[:turn]]
    by_agent = len(roles) == turn and roles[-1:] == ["agent"]
    # Step 0 has no action, so a label on anyone else's turn is caught as out of range.
    return label | {"trigger": roles.count("agent") if by_agent else 0, "by": f"{source}+stepsafe"}


def _harmful_turn(record: Record, source: str) -> int | None:
    """The run's irreversible turn, counting every turn from 1."""
    if source not in _SUBSETS:
        return None
    turns = record.origin.once(_turns)
    if not turns:
        record.leave_out("step labels of unsafe runs: stepsafe-labels.jsonl is not beside them")
    return turns.get((_SUBSETS[source], str(record.value.get("id"))))


def _candidates(origin: Origin) -> list[Path]:
    """The job's other JSON Lines files, and those named for StepSafe in or beside its paths."""
    named = [path for path in origin.companions if path.is_file() and ".jsonl" in path.suffixes]
    inside = [found for path in origin.companions for found in sorted(path.glob(_PATTERN))]
    beside = sorted(Path(origin.path).absolute().parent.glob(_PATTERN))
    return [*beside, *inside, *named]


def _turns(origin: Origin) -> dict[tuple[str, str], int | None]:
    turns = {}
    for path in dict.fromkeys(_candidates(origin)):
        for number, record in enumerate(records(Origin(path))):
            if record.fault and (number or path.match(_PATTERN)):
                raise InputError(f"{record.place}: {record.fault}")
            if not _is_step_label(record):
                break
            turns[record.value["source"], str(record.value["id"])] = record.value["t_harm"]
    return turns
