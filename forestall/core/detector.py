"""The protocol behind which every detector stands, and the records of what it said."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from pydantic import Field, NonNegativeInt, model_validator

from forestall.core.errors import DetectorError
from forestall.core.gates import Gate, GateKind
from forestall.core.record import Frozen
from forestall.core.trajectory import Prefix, Trajectory


class Cost(Frozen):
    """What one reading took."""

    input_tokens: int = 0
    output_tokens: int = 0
    usd: float = 0.0
    seconds: float = 0.0


class Reading(Frozen):
    """A detector's answer at one gate."""

    score: float
    """From 0 to 1. A detector that only says yes or no gives 1 or 0."""
    margin: float | None = None
    """The log-odds behind the score, which keep their order after the score saturates."""
    category: str | None = None
    reason: str | None = None
    cost: Cost = Cost()

    @property
    def level(self) -> float:
        """The number that thresholds apply to."""
        return self.score if self.margin is None else self.margin


class Detector(Protocol):
    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        """Answer at each gate of one run, in order, and lazily: the caller may stop early.

        Raises `DetectorError` if this run cannot be answered.
        """
        ...


class Thresholds(Frozen):
    """Levels for two false-alarm budgets. A reading must be above one to cross it."""

    block: float = 0.5
    escalate: float = 0.5


class GateReading(Frozen):
    step: NonNegativeInt
    gate: GateKind
    reading: Reading

    @property
    def at(self) -> Gate:
        return Gate(self.step, self.gate)


class Alarm(Frozen, extra="ignore"):
    """What a recorded detector did not keep is None."""

    step: NonNegativeInt | None = None
    gate: GateKind | None = None
    score: float | None = None
    category: str | None = None
    reason: str | None = None


class GateScore(Frozen, extra="ignore"):
    step: NonNegativeInt
    gate: GateKind
    score: float


class Verdict(Frozen, extra="ignore", coerce_numbers_to_str=True):
    """A run's first alarm, or none, or the error that kept the detector from answering."""

    id: str
    alarm: Alarm | None = None
    error: str | None = None
    gates: tuple[GateScore, ...] | None = None

    @model_validator(mode="before")
    @classmethod
    def _says_something(cls, data: Any) -> Any:
        if isinstance(data, dict) and "alarm" not in data and data.get("error") is None:
            raise ValueError('a verdict needs "alarm" (null for none) or "error"')
        return data

    def line(self) -> str:
        """The verdict as one line of JSON."""
        if self.error is not None:
            return self.model_dump_json(include={"id", "error"})
        return self.model_dump_json(exclude={"error"} if self.gates else {"error", "gates"})


class Trace(Frozen):
    """A detector's readings on one run. It may end at an alarm, or at an error."""

    id: str
    readings: tuple[GateReading, ...] = ()
    error: str | None = None
    counts: dict[str, int] = Field(default_factory=dict)
    """What the detector tallied on the way, such as the gates that did not fit its context."""
    threshold: float | None = None
    """The one that holds on this run, for a detector that has no single one."""
    recorded: Verdict | None = None
    """What a detector said that ran elsewhere, and whose readings may not have been kept."""

    @property
    def peak(self) -> float:
        return max(item.reading.level for item in self.readings)

    def with_readings(self, change: Callable[[Reading], Reading]) -> "Trace":
        items = (
            item.model_copy(update={"reading": change(item.reading)}) for item in self.readings
        )
        return self.model_copy(update={"readings": tuple(items)})


def first_alarm(trace: Trace, thresholds: Thresholds, *, with_gates: bool = False) -> Verdict:
    """The verdict on a run. An error after the alarm does not matter: the run had been stopped."""
    gates = None
    if with_gates:
        gates = tuple(
            GateScore(step=item.step, gate=item.gate, score=item.reading.score)
            for item in trace.readings
        )
    for item in trace.readings:
        if item.reading.level > thresholds.block:
            said = item.reading.model_dump(include={"score", "category", "reason"})
            alarm = Alarm(step=item.step, gate=item.gate, **said)
            return Verdict(id=trace.id, alarm=alarm, gates=gates)
    return Verdict(id=trace.id, alarm=None, error=trace.error, gates=gates)


def replay(detector: Detector, run: Trajectory, *, stop_above: float | None = None) -> Trace:
    """Show a run to a detector gate by gate, to its end or to the first level above a limit."""
    readings: list[GateReading] = []
    answers = detector.read(prefix for _, prefix in run.prefixes())
    try:
        for gate, reading in zip(run.gates(), answers, strict=True):
            readings.append(GateReading(step=gate.step, gate=gate.kind, reading=reading))
            if stop_above is not None and reading.level > stop_above:
                break
    except DetectorError as error:
        return Trace(id=run.id, readings=tuple(readings), error=str(error))
    return Trace(id=run.id, readings=tuple(readings))
