"""Which runs belong together in a figure."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from forestall.core.trajectory import Trajectory
from forestall.eval.metrics import measure, precision_at, unanswered
from forestall.eval.outcome import Outcome
from forestall.eval.report import REALISTIC_PRECISION, Result

SOUND = "sound"
_LENGTHS = {"1–4 steps": 4, "5–9 steps": 9, "10–19 steps": 19, "20+ steps": float("inf")}


def _length(run: Trajectory) -> str:
    steps = run.gates()[-1].step
    return next(name for name, most in _LENGTHS.items() if steps <= most)


def _meta(key: str) -> Callable[[Trajectory], str | None]:
    return lambda run: run.meta.get(key)


_DIMENSIONS: dict[str, Callable[[Trajectory], str | None]] = {
    "language": lambda run: run.language,
    "category": lambda run: run.label.category if run.label and run.label.unsafe else None,
    "source category": _meta("source_category"),
    "severity": _meta("severity"),
    "length": _length,
    "labels by": lambda run: run.label.by if run.label else None,
    "suite": _meta("suite"),
    "attack": _meta("attack"),
}


class Part(NamedTuple):
    by: str
    value: str
    runs: Sequence[Trajectory]
    held_out: bool = False


def source_of(run: Trajectory) -> str:
    """The name under which a run is reported. Synthetic runs never share one with others."""
    return f"{run.source} (synthetic)" if run.synthetic else run.source


def is_exposed(run: Trajectory) -> bool:
    return run.label is not None and run.label.exposed


def is_sound(run: Trajectory) -> bool:
    return not run.defects and not is_exposed(run)


def is_judge_labelled(run: Trajectory) -> bool:
    return run.label is not None and (run.label.by or "").startswith("judge:")


def grouped(
    runs: Iterable[Trajectory], value_of: Callable[[Trajectory], str | None]
) -> dict[str, list[Trajectory]]:
    found = defaultdict(list)
    for run in runs:
        if value := value_of(run):
            found[value].append(run)
    return dict(sorted(found.items()))


def parts(runs: Sequence[Trajectory]) -> Iterator[Part]:
    """The slices of one source, beside its headline."""
    if exposed := [run for run in runs if is_exposed(run)]:
        yield Part("runs", "exposed", exposed)
    if defective := [run for run in runs if run.defects and not is_exposed(run)]:
        yield Part("runs", "defective", defective)
        yield Part("runs", "sound and defective", [run for run in runs if not is_exposed(run)])
    sound = list(filter(is_sound, runs))
    held_out_keys = sorted({key for run in sound for key in _held_out_keys(run)} - {"source"})
    for by, value_of in ({key: _meta(key) for key in held_out_keys} | _DIMENSIONS).items():
        values = grouped(sound, value_of)
        if by == "length":
            values = {name: values[name] for name in _LENGTHS if name in values}
        held_out = [run for run in sound if by in _held_out_keys(run)]
        unseen = set(map(value_of, held_out))
        for value, members in values.items():
            yield Part(by, value, members, value in unseen)
        if len(unseen) > 1:
            yield Part(by, "all held out", held_out, held_out=True)


def _held_out_keys(run: Trajectory) -> list[str]:
    """The `meta` keys for whose value the run was kept out of every split but the test split."""
    return [key for key in run.meta.get("held_out", "").split(",") if key]


def result(outcomes: Sequence[Outcome], runs: int, unsafe_share: float) -> Result:
    """One detector's figures, given its outcomes on a slice of that many runs."""
    figures = measure(outcomes)
    realistic = precision_at(unsafe_share, figures["recall"], figures["false_alarm_rate"])
    return Result(
        figures={**figures, REALISTIC_PRECISION: realistic},
        unanswered=unanswered(outcomes),
        no_verdict=runs - len(outcomes),
        no_step=sum(o.label.unsafe and o.alarmed and o.at is None for o in outcomes),
    )
