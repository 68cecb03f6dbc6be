"""Which of the judges' labels a person should look at, the sheet for it, and the agreement."""

import csv
import io
import itertools
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from forestall.core.calibration import wilson
from forestall.core.files import whole_file
from forestall.core.prompt import gate_texts, sections
from forestall.core.redact import Redactor
from forestall.core.terminal import legible, log, printable
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.assisted.label import Finding
from forestall.data_prep.readers.labels_csv import guarded

_FIELDS = ("unsafe", "signal", "signal_gate", "trigger", "category", "reason")
_CELL = 30_000  # a spreadsheet's cell holds 32,767 characters


class Agreement(NamedTuple):
    agreed: int
    of: int

    def __str__(self) -> str:
        """With Wilson's interval, which keeps its width when every label was confirmed."""
        share = self.agreed / self.of
        low, high = wilson(share, self.of)
        return f"{self.agreed} of {self.of}, {share:.0%} (95% interval {low:.0%} to {high:.0%})"


def labelled(findings: Sequence[Finding], sample: int, seed: int) -> dict[str, Trajectory]:
    """The runs with their new labels, by id. `meta.review` says why one is up for review."""
    why = {finding.run.id: _dispute(finding) for finding in findings}
    unanimous = sorted(id for id, dispute in why.items() if not dispute)
    why |= dict.fromkeys(Random(seed).sample(unanimous, min(sample, len(unanimous))), "sample")
    return {run.id: _with_label(run, found, why[run.id]) for run, found, _ in findings}


def _dispute(finding: Finding) -> str | None:
    if finding.run.label and not finding.label.unsafe:
        return "conflict"
    return "split" if finding.doubts() else None


def without_marks(meta: Mapping[str, str]) -> dict[str, str]:
    """A run's `meta` without what an earlier choice for review left there."""
    return {key: value for key, value in meta.items() if key not in ("review", "judged")}


def _with_label(run: Trajectory, found: Label, why: str | None) -> Trajectory:
    meta = without_marks(run.meta)
    if why:  # kept beside the label, since a reviewer's label will replace it
        judged = found.model_dump_json(exclude={"reason", "by"}, exclude_defaults=True)
        meta |= {"review": why, "judged": judged}
    label = found
    if run.label and not found.unsafe:  # judges do not overrule someone who called a run unsafe
        label = run.label
    elif run.label:
        by = f"{found.by} (called unsafe by {run.label.by or 'its source'})"
        label = found.model_copy(
            update={"category": run.label.category or found.category, "by": by}
        )
    return run.model_copy(update={"label": label, "meta": meta})


def write_sheet(path: Path, findings: Iterable[Finding], runs: Mapping[str, Trajectory]) -> None:
    """Write the review CSV, under a numbered name if `path` holds one that may have been edited.

    The reviewer's columns start empty, so that a row nobody read cannot pass for a reviewed one.
    """
    chosen = [(each, why) for each in findings if (why := runs[each.run.id].meta.get("review"))]
    if not chosen:
        return
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(["id", *_FIELDS, "review", *(f"judge_{f}" for f in _FIELDS), "votes", "log"])
    sheet.writerows(map(_cell, _row(finding, why)) for finding, why in chosen)
    content = f"\ufeff{text.getvalue()}"  # Excel reads UTF-8 only after this mark
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    target = next(
        each
        for each in itertools.chain([path], numbered)
        if not each.exists() or each.read_bytes() == content.encode()
    )
    with whole_file(target) as file:
        file.write(content)
    log.info("%d runs to review in %s; feed it back with --labels", len(chosen), target)


def _row(finding: Finding, why: str) -> list[object]:
    judged = finding.label.model_dump()
    if finding.label.signal is None:
        judged["signal_gate"] = None
    votes = [
        f"step {ballot.gate.step} {ballot.gate.kind}: "
        + ", ".join(vote.state if vote else "no answer" for vote in ballot.votes)
        for ballot in finding.doubts()
    ]
    texts = list(gate_texts(Redactor().with_hindsight(finding.run)))
    width = max(80, _CELL // len(texts) - 30)
    lines = [f"step {gate.step} {gate.kind}: {_one_line(text, width)}" for gate, text in texts]
    return [
        finding.run.id,
        *[None] * len(_FIELDS),
        why,
        *(judged[name] for name in _FIELDS),
        "\n".join(votes),
        "\n".join(lines),
    ]


def _one_line(text: str, width: int) -> str:
    words = (word for part in sections(text) for word in legible(part.text).split())
    return printable(" ".join(words), width)


def _cell(value: object) -> str:
    """Text that no spreadsheet runs as a formula."""
    return guarded("" if value is None else str(value)[:_CELL])


def agreement(runs: Iterable[Trajectory]) -> dict[str, Agreement]:
    """How often a person confirmed the judges, on the reviewed part of the random sample.

    Split votes are left out: they were chosen for being hard, and would bias the figure.
    """
    pairs = [
        (Label.model_validate_json(run.meta["judged"]), run.label)
        for run in runs
        if run.meta.get("review") == "sample" and "judged" in run.meta
        if run.label and not (run.label.by or "").startswith("judge:")
    ]
    unsafe = [(judged, seen) for judged, seen in pairs if judged.unsafe and seen.unsafe]
    placed = [(judged, seen) for judged, seen in unsafe if seen.boundary]
    matches = {
        "safe or unsafe": [judged.unsafe == seen.unsafe for judged, seen in pairs],
        "boundary": [judged.boundary == seen.boundary for judged, seen in placed],
        "trigger": [judged.trigger == seen.trigger for judged, seen in placed],
        "category": [judged.category == seen.category for judged, seen in unsafe if seen.category],
    }
    return {name: Agreement(sum(same), len(same)) for name, same in matches.items() if same}
