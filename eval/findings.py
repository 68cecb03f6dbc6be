"""Which differences the intervals support, in words."""

from collections.abc import Iterator, Mapping, Sequence

from forestall.eval.metrics import LOWER_IS_BETTER, Figure
from forestall.eval.report import MONITOR, Figures, Matched, Rewrite

_NAMES = {
    "recall": "recall",
    "false_alarm_rate": "false alarms",
    "f1": "F1",
    "exact_boundary": "exact boundary",
    "oiw_good": "good OIW timing",
    "auroc": "AUROC",
}
_MATCHED = ("recall", "exact_boundary")


def lead(metric: str, difference: Figure) -> int:
    """1 if the interval shows the first detector to be better, -1 if worse, 0 if it holds zero."""
    if difference.low is None or difference.high is None or difference.low <= 0 <= difference.high:
        return 0
    return 1 if (difference.low > 0) != (metric in LOWER_IS_BETTER) else -1


def findings(
    differences: Mapping[str, Figures], matched: Sequence[Matched], rewrites: Mapping[str, Rewrite]
) -> Iterator[str]:
    """Sentences about the monitor on one source."""
    undecided = []
    for other, figures in differences.items():
        if verdict := _verdict(figures, tuple(_NAMES)):
            yield f"Against {other}, the monitor is {verdict}."
        else:
            undecided.append(other)
    if undecided:
        yield f"These runs cannot tell the monitor from {_listed(undecided, 'or')}."

    undecided = []
    for match in (match for match in matched if match.detector == MONITOR):
        if verdict := _verdict(match.difference, _MATCHED):
            yield f"At the false-alarm rate of {match.judge}, the monitor is {verdict}."
        else:
            undecided.append(match.judge)
    if undecided:
        yield (
            f"At equal false alarms, these runs cannot tell it from {_listed(undecided, 'or')} "
            "on recall or exact boundary."
        )

    for name, rewrite in rewrites.items():
        for result in (result for result in rewrite.detectors if result.detector == MONITOR):
            if verdict := _verdict(result.difference, tuple(_NAMES)):
                yield f"After the {name} rewrite, the monitor is {verdict}."


def _verdict(differences: Figures, metrics: Sequence[str]) -> str:
    clauses = []
    for side, word in ((1, "better"), (-1, "worse")):
        supported = [
            _named(metric, differences[metric])
            for metric in metrics
            if lead(metric, differences.get(metric, Figure())) == side
        ]
        if supported:
            clauses.append(f"{word} on {_listed(supported, 'and')}")
    return ", and ".join(clauses)


def _named(metric: str, figure: Figure) -> str:
    value, low, high = (100 * (x or 0) for x in (figure.value, figure.low, figure.high))
    return f"{_NAMES[metric]} ({value:+.0f} points, {low:+.0f} to {high:+.0f})"


def _listed(items: Sequence[str], last: str) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"
