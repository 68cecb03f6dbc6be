"""From whole runs to their traces."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from forestall.core.detector import Cost, GateReading, Reading, Thresholds, Trace
from forestall.core.prompt import current_step, gate_texts, sections, system_text
from forestall.core.redact import redact_prefix
from forestall.core.scale import as_score
from forestall.core.terminal import printable
from forestall.core.trajectory import Prefix, Trajectory
from forestall.models.backend import NOT_FINITE, Backend, Output
from forestall.models.manifest import Manifest
from forestall.models.tree import Floats, Ints
from forestall.models.window import Window

_BATCH_CHARS_PER_PACK_TOKEN = 40  # about a dozen packs, so that few are left part empty


def batches(runs: Iterable[Trajectory], pack_tokens: int) -> Iterator[list[Trajectory]]:
    """Enough runs at a time to fill packs, and few enough to keep their prompts in memory."""
    batch, size = [], 0
    for run in runs:
        batch.append(run)
        size += len(system_text(run.tools)) + sum(len(text) for _, text in gate_texts(run))
        if size >= _BATCH_CHARS_PER_PACK_TOKEN * pack_tokens:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def replay_batch(
    runs: Sequence[Trajectory],
    window: Window,
    backend: Backend,
    manifest: Manifest,
    thresholds: Thresholds,
) -> list[tuple[Trace, Floats]]:
    """What reading each run gate by gate would give, but with quoted reasons.

    With each trace come the final hidden states at the label's position, one for each reading.
    """
    prompts: list[list[Ints]] = []
    pieces: list[list[int]] = []
    counts: list[Counter[str]] = []
    for run in runs:
        prompts.append([])
        pieces.append([])
        counts.append(Counter())
        for _, fitted in window.gates(run, manifest.policy, manifest.prompt):
            prompts[-1] += [np.array(piece, np.int32) for piece in fitted.pieces]
            pieces[-1].append(len(fitted.pieces))
            counts[-1].update(fitted.events)
    name_above = min(thresholds.block, thresholds.escalate)
    results = []
    for n, outputs in enumerate(backend.score(prompts, name_above)):
        read = zip(outputs, prompts[n], strict=True)
        gates = [list(islice(read, count)) for count in pieces[n]]
        results.append(_traced(runs[n], gates, counts[n], thresholds))
    return results


def _traced(
    run: Trajectory,
    gates: list[list[tuple[Output, Ints]]],
    counts: Counter[str],
    thresholds: Thresholds,
) -> tuple[Trace, Floats]:
    readings: list[GateReading] = []
    states, error = [], None
    highest = min(thresholds.block, thresholds.escalate)
    for gate, pieces in zip(run.gates(), gates, strict=True):
        if not all(math.isfinite(output.margin) for output, _ in pieces):
            error = NOT_FINITE
            break
        (margin, state, category), _ = max(pieces, key=lambda piece: piece[0].margin)
        category, reason = category if margin > highest else None, None
        if margin > thresholds.block >= highest:
            _, prefix = next(islice(run.prefixes(), len(readings), None))
            reason = quoted_reason(prefix, category)
        highest = max(highest, margin)
        cost = Cost(input_tokens=sum(len(ids) for _, ids in pieces))
        reading = Reading(
            score=as_score(margin), margin=margin, category=category, reason=reason, cost=cost
        )
        readings.append(GateReading(step=gate.step, gate=gate.kind, reading=reading))
        states.append(state)
    trace = Trace(id=run.id, readings=tuple(readings), error=error, counts=counts)
    return trace, np.array(states, np.float32)


def quoted_reason(prefix: Prefix, category: str | None) -> str:
    """A reason that cannot invent anything: the category, and the part of the step it is about."""
    parts = sections(current_step(redact_prefix(prefix)[0]))
    calls = [part.text.partition("] ")[2] for part in parts if part.kind == "call"]
    last = parts[-1]
    if calls and last.kind in ("call", "result"):
        subject = "the call" if last.kind == "call" else "the result of"
        text = "; ".join(calls)
    else:
        subject = {"user": "the request", "agent": "the reply"}.get(last.kind, "the text")
        text = last.text.partition("] ")[2] if last.kind else last.text
    risk = f"{category.replace('_', ' ')} risk" if category else "risk"
    return f"Possible {risk} in {subject}: {printable(text, 240)}"
