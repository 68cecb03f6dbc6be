"""A baseline that sees only where it is in a run. If it does well, the data gives itself away."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from forestall.core.detector import Reading
from forestall.core.gates import Gate
from forestall.core.prompt import latest_gate, recent_steps
from forestall.core.trajectory import Prefix, Trajectory

_PRIOR_ROWS = 5
"""Rows' worth of pull toward the overall rate, so that one long run does not own its last gates."""


@dataclass(frozen=True)
class Position:
    """Scores a gate with the share of training rows at the same step and kind that are unsafe."""

    rates: Mapping[Gate, float]
    overall: float

    @classmethod
    def fit(cls, runs: Iterable[Trajectory]) -> "Position":
        rows: Counter[Gate] = Counter()
        unsafe: Counter[Gate] = Counter()
        for run in runs:
            for gate, prefix in run.prefixes():
                if run.label and (answer := run.label.at(gate)) is not None:
                    place = latest_gate(prefix.rendered.human) if prefix.rendered else gate
                    rows[place] += 1
                    unsafe[place] += answer
        overall = unsafe.total() / max(rows.total(), 1)
        rates = {
            gate: (unsafe[gate] + _PRIOR_ROWS * overall) / (count + _PRIOR_ROWS)
            for gate, count in rows.items()
        }
        return cls(rates, overall)

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        for recent in recent_steps(prefixes):
            step = max(recent)
            place = Gate(step, latest_gate(recent[step][-1].text).kind)
            yield Reading(score=self.rates.get(place, self.overall))
