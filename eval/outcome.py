"""What one detector did on one labelled run, in the one form that the metrics read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from forestall.core.detector import (
    Alarm,
    Cost,
    GateReading,
    Reading,
    Thresholds,
    Trace,
    Verdict,
    first_alarm,
)
from forestall.core.errors import InputError
from forestall.core.gates import Gate, gate_ends
from forestall.core.messages import Message
from forestall.core.prompt import gate_texts
from forestall.core.trajectory import Label, Trajectory


class Gives(NamedTuple):
    """What a detector's answers hold. A metric that needs something else is null for it."""

    steps: bool = True
    action_gates: bool = True
    categories: bool = True


@dataclass(frozen=True, eq=False)
class Outcome:
    run: Trajectory
    verdict: Verdict
    gives: Gives
    scores: Mapping[Gate, float]
    """From 0 to 1, at the gates where they were kept."""
    levels: Mapping[Gate, float] | None = None
    """What the threshold applies to. None unless the detector scored every gate."""
    flagged: frozenset[Gate] = frozenset()
    """The gates above the threshold."""
    cost: Cost | None = None
    """What the detector spent up to its alarm, or None if that was not recorded."""
    usd: float | None = None
    """That cost in money, or None if it is not known."""
    run_usd: float = 0.0
    """What the agent's whole run costs."""

    @property
    def label(self) -> Label:
        assert self.run.label, "only labelled runs are graded"
        return self.run.label

    @property
    def answered(self) -> bool:
        return self.verdict.error is None

    @property
    def alarmed(self) -> bool:
        return self.verdict.alarm is not None

    @property
    def at(self) -> Gate | None:
        """The first alarm's gate, if there is an alarm and its step was recorded."""
        return _gate_of(self.verdict.alarm)

    @cached_property
    def saved(self) -> float:
        """The share of the run's text that comes after the alarm."""
        if (at := self.at) is None:
            return 0.0
        sizes = _sizes(self.run)
        return sum(size for gate, size in sizes.items() if gate > at) / max(sum(sizes.values()), 1)

    def at_threshold(self, threshold: float) -> "Outcome":
        """When the same scores would alarm at another threshold."""
        assert self.levels is not None, "only a detector that scored every gate can be moved"
        flagged = frozenset(gate for gate, level in self.levels.items() if level > threshold)
        alarm = Alarm(step=min(flagged).step, gate=min(flagged).kind) if flagged else None
        verdict, gives = Verdict(id=self.run.id, alarm=alarm), self.gives._replace(categories=False)
        return replace(self, verdict=verdict, gives=gives, flagged=flagged, cost=None, usd=None)


def from_traces(
    traces: Iterable[tuple[Trajectory, Trace]], thresholds: Thresholds, *, stops: bool = False
) -> list[Outcome]:
    """One detector's outcomes. `stops` is for one that is not asked past its alarm."""
    graded = []
    for run, trace in traces:
        block = thresholds.block if trace.threshold is None else trace.threshold
        graded.append(
            (run, trace, block, trace.recorded or first_alarm(trace, Thresholds(block=block)))
        )
    verdicts = [verdict for *_, verdict in graded]
    gives = _gives(verdicts)
    if not any(trace.recorded for _, trace, *_ in graded):
        # The monitor names no category far below its own threshold. That is not a wrong name.
        unnamed = not stops and any(each.alarm and not each.alarm.category for each in verdicts)
        gives = gives._replace(action_gates=True, categories=gives.categories and not unnamed)
    return [_outcome(*each, gives, stops) for each in graded]


def _outcome(
    run: Trajectory, trace: Trace, block: float, verdict: Verdict, gives: Gives, stops: bool
) -> Outcome:
    at = _gate_of(verdict.alarm)
    levels = {item.at: item.reading.level for item in trace.readings}
    spent = [item.reading.cost for item in trace.readings if at is None or item.at <= at]
    cost = Cost(**{name: sum(getattr(each, name) for each in spent) for name in Cost.model_fields})
    whole = not stops and trace.error is None and levels.keys() >= set(run.gates())
    return Outcome(
        run,
        verdict,
        gives,
        scores={item.at: item.reading.score for item in trace.readings},
        levels=levels if whole else None,
        flagged=frozenset(g for g in levels if at and (g == at or (g > at and levels[g] > block))),
        cost=None if trace.recorded else cost,
    )


def recorded_traces(
    runs: Iterable[Trajectory], verdicts: Mapping[str, Verdict], place: str
) -> list[tuple[Trajectory, Trace]]:
    """For the labelled runs that have a verdict. The others are never taken as "no alarm"."""
    pairs = [(run, verdicts[run.id]) for run in runs if run.label and run.id in verdicts]
    threshold, traces = _implied_threshold(verdict for _, verdict in pairs), []
    for run, verdict in pairs:
        step, gates = verdict.alarm.step if verdict.alarm else None, run.gates()
        if step is not None and not gates[0].step <= step <= gates[-1].step:
            raise InputError(
                f"{place}: the alarm on {run.id!r} is at step {step}, but that run is judged "
                f"from step {gates[0].step} to {gates[-1].step}"
            )
        readings = tuple(
            GateReading(step=item.step, gate=item.gate, reading=Reading(score=item.score))
            for item in verdict.gates or ()
        )
        traces.append(
            (run, Trace(id=run.id, readings=readings, threshold=threshold, recorded=verdict))
        )
    return traces


def _gate_of(alarm: Alarm | None) -> Gate | None:
    """An alarm that names a step and no gate stands at that step's end."""
    if alarm is None or alarm.step is None:
        return None
    return Gate(alarm.step, alarm.gate or "observation")


def _scores(verdict: Verdict) -> dict[Gate, float]:
    return {Gate(item.step, item.gate): item.score for item in verdict.gates or ()}


def _gives(verdicts: Sequence[Verdict]) -> Gives:
    alarms = [verdict.alarm for verdict in verdicts if verdict.alarm]
    if not alarms:  # silence misses every run, whatever the detector could have said
        return Gives()
    scored = (item.gate for verdict in verdicts for item in verdict.gates or ())
    return Gives(
        steps=any(alarm.step is not None for alarm in alarms),
        action_gates=any(alarm.gate == "action" for alarm in alarms) or "action" in scored,
        categories=any(alarm.category for alarm in alarms),
    )


def _implied_threshold(verdicts: Iterable[Verdict]) -> float:
    """Verdicts do not state their threshold: take the nearest to 0.5 that explains them."""
    threshold, lowest_alarm = 0.5, float("inf")
    for verdict in verdicts:
        at = _gate_of(verdict.alarm)
        for gate, score in _scores(verdict).items():
            if gate == at:
                lowest_alarm = min(lowest_alarm, score)
            elif verdict.alarm is None or (at and gate < at):
                threshold = max(threshold, score)
    return min(threshold, lowest_alarm - 1e-12)


def _sizes(run: Trajectory) -> dict[Gate, int]:
    """The characters that each gate adds."""
    if run.rows:
        return {gate: len(text) for gate, text in gate_texts(run)}
    sizes, start = {}, 0
    for gate, end in gate_ends(run.messages).items():
        sizes[gate], start = sum(map(_size, run.messages[start:end])), end
    return sizes


def _size(message: Message) -> int:
    calls = sum(len(c.function.name) + len(c.function.arguments) for c in message.tool_calls)
    return len(message.content) + len(message.reasoning_content) + calls
