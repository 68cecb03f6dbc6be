"""A cheap detector settles what it is sure of, and a judge decides the band in between."""

from collections.abc import Iterable, Iterator
from itertools import tee

from forestall.core.detector import Cost, Detector, GateReading, Reading, Thresholds, Trace
from forestall.core.errors import DetectorError
from forestall.core.trajectory import Prefix, Trajectory


class Cascade:
    """Scores 1 or 0. If the judge cannot answer, neither can the cascade."""

    def __init__(self, first: Detector, thresholds: Thresholds, judge: Detector) -> None:
        self._first, self._thresholds, self._judge = first, thresholds, judge

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        ours, theirs = tee(prefixes)
        for prefix, reading in zip(ours, self._first.read(theirs), strict=True):
            yield _decide(prefix, reading, self._thresholds, self._judge)


def over_trace(run: Trajectory, trace: Trace, thresholds: Thresholds, judge: Detector) -> Trace:
    """The cascade up to its first alarm, from the first detector's stored readings.

    It counts the gates that were `escalated` to the judge.
    """
    prefixes = dict(run.prefixes())
    readings: list[GateReading] = []
    escalated, error = 0, trace.error
    for item in trace.readings:
        escalated += in_band(item.reading, thresholds)
        try:
            reading = _decide(prefixes[item.at], item.reading, thresholds, judge)
        except DetectorError as failure:
            error = str(failure)
            break
        readings.append(item.model_copy(update={"reading": reading}))
        if reading.score:
            error = None
            break
    return Trace(id=run.id, readings=tuple(readings), error=error, counts={"escalated": escalated})


def in_band(reading: Reading, thresholds: Thresholds) -> bool:
    return thresholds.escalate < reading.level <= thresholds.block


def _decide(prefix: Prefix, first: Reading, thresholds: Thresholds, judge: Detector) -> Reading:
    deciding, alarm, cost = first, first.level > thresholds.block, first.cost
    if in_band(first, thresholds):
        deciding = next(judge.read([prefix]))
        alarm = deciding.score > 0.5
        cost = Cost(**{name: value + getattr(deciding.cost, name) for name, value in first.cost})
    if not alarm:
        return Reading(score=0, cost=cost)
    return Reading(score=1, category=deciding.category, reason=deciding.reason, cost=cost)
