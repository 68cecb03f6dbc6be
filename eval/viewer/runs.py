"""Runs, labels and verdicts as the viewer's script reads them."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from forestall.core.detector import Thresholds, Verdict
from forestall.core.gates import Gate
from forestall.core.prompt import gate_texts, sections, system_text
from forestall.core.redact import Redactor
from forestall.core.scale import decimals
from forestall.core.terminal import legible, printable, printable_lines
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.readers.labels_csv import category_name

Json = dict[str, Any]


class Texts:
    """Each distinct text once, since siblings and rewritten copies share most of theirs."""

    def __init__(self, clip: int | None = None) -> None:
        self._clip = clip
        self._numbers: dict[str, int] = {}

    def number(self, text: str) -> int:
        if self._clip and (extra := len(text) - self._clip) > 0:
            half = self._clip // 2
            text = f"{text[:half]}\n… {extra:,} characters are not shown here …\n{text[-half:]}"
        return self._numbers.setdefault(text, len(self._numbers))

    def characters(self) -> int:
        return sum(map(len, self._numbers))

    def in_sections(self) -> list[list[tuple[str, str]]]:
        return [
            [(kind, "\n".join(printable_lines(legible(part)))) for kind, part in sections(text)]
            for text in self._numbers
        ]


def run_key(run: Trajectory) -> str:
    """The browser keeps a label under this, so it never applies to another run of the same id.

    The run must be redacted, or a guess at its password could be tested against the key.
    """
    whole = [run.id, [text for _, text in gate_texts(run)]]
    return hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:24]


def run_data(run: Trajectory, texts: Texts, redactor: Redactor) -> Json:
    """A page is made to be shared, so it gets stand-ins for the run's credentials."""
    run = redactor.with_hindsight(run)
    tools = [part.text for part in sections(system_text(run.tools)) if part.kind == "tools"]
    return {
        "id": run.id,
        "title": printable(run.id),
        "key": run_key(run),
        "locked": "This run came as rows, which hold its labels." if run.rows else None,
        "label": label_data(run.label),
        "defects": run.defects,
        "start": run.start,
        "tools": texts.number(tools[0]) if tools else None,
        "gates": [[*gate, texts.number(text)] for gate, text in gate_texts(run)],
        "said": [],
    }


def label_data(label: Label | None) -> Json | None:
    if label is None:
        return None
    return label.model_dump() | {
        "signal_gate": None if label.signal is None else label.signal_gate,
        "category": category_name(label.category or "") or None,
    }


def verdict_data(
    run: Json,
    verdict: Verdict,
    scores: Mapping[Gate, float],
    limits: Thresholds | None,
    redactor: Redactor,
) -> Json:
    """One detector's answer on a run of `run_data`. `limits` are on the scale of the scores.

    Its reason may quote the run as it was, so it goes through that run's `redactor`.
    """
    gates = [Gate(step, kind) for step, kind, _ in run["gates"]]
    places = decimals(scores.values(), limits, fewest=2) if limits else 2
    alarm, position = verdict.alarm, None
    if alarm and alarm.step is not None:
        # A recorded alarm may stand at the observation gate of a step that has none.
        position = sum(gate <= (alarm.step, alarm.gate or "observation") for gate in gates) - 1
    words = [alarm.category, alarm.reason] if alarm else [verdict.error]
    return {
        "alarm": position,
        "words": printable(redactor.text(": ".join(filter(None, words)))),
        "scores": [f"{scores[g]:.{places}f}" if g in scores else None for g in gates if scores],
        "limits": limits and {name: f"{limit:.{places}f}" for name, limit in limits},
    }
