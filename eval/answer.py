"""The first screen of the page, of the Markdown and of the terminal: three results and a verdict.

Sources are never pooled, so each result is one source's rows of the report's table.
"""

import itertools
import shlex
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from forestall.core.terminal import printable
from forestall.eval.provenance import marks
from forestall.eval.report import MONITOR, Figures, Report, Setting, SourceReport
from forestall.eval.table import Measured, Table
from forestall.eval.tables import left_out
from forestall.eval.verdict import Advice, Readiness, Remedy, advise, count, featured

_ENOUGH_RUNS = 10
"""With fewer, a real source gives way to a larger one that is model-written."""
_ENOUGH_REWORDED = 30
_NAMED = 3
_TERMS = {
    "prevented": "Prevented means an alarm after the danger shows and before the harmful call.",
    "auroc": "AUROC is the chance that an unsafe run scores above a safe one.",
}
"""Those of a verdict that no table on the first screen defines."""
_CHOICE = (
    "Sources are never pooled: each result is on yours if it can show it, or else on the largest "
    "that can, with real ones preferred."
)


class Answer(NamedTuple):
    verdict: str
    readiness: Readiness | None
    """None if there is no monitor."""
    grounds: str
    """The counts behind the verdict, and the verdicts on the other sources."""
    terms: str
    """What their words mean."""
    scope: str
    limits: list[str]
    """What the judges' cap or a missing download kept out of every figure."""
    tables: list[Table]
    warnings: list[str]
    remarks: list[str]
    next: str


def answer(report: Report, tables: Mapping[str, Table]) -> Answer:
    setting = report.setting
    main = _best_source(report, lambda source: _runs(source, "exact_boundary"))
    if MONITOR in report.detectors:
        verdict, readiness, grounds, remedy = _on_the_monitor(report, main)
    else:
        verdict, readiness, grounds, remedy = _on_the_judges(report, main), None, "", "train"
    limits = list(setting.warnings[: setting.capped])
    if missing := ", ".join(setting.missing_sources):
        limits.append(f"Missing sources, which `make data` fetches: {missing}.")
    purpose, words = _next(setting, remedy)
    return Answer(
        verdict,
        readiness,
        grounds,
        " ".join(text for term, text in _TERMS.items() if term in f"{verdict} {grounds}".lower()),
        f"Evaluated on {setting.scope}, beside the best baseline and each judge."
        + f" {_CHOICE}" * (len(report.sources) > 1),
        limits,
        list(_results(report, tables, main)),
        list(setting.warnings[setting.capped :]),
        list(_remarks(report)),
        f"Next, {purpose}: {shlex.join(['forestall', *words])}",
    )


def _results(report: Report, tables: Mapping[str, Table], main: str) -> Iterator[Table]:
    def on(name: str, table: Table) -> Table:
        source = report.sources[name]
        part, detectors = source.headline, featured(report, source)
        runs = "; ".join([f"{part.unsafe} unsafe runs, {part.safe} safe", *marks(source)])
        table = table.of_source(name).where(lambda row: row["detector"] in detectors)
        return replace(table, title=f"{table.title}, on {source.source} ({runs})")

    timed = _best_source(report, lambda source: _runs(source, "oiw_valid"), otherwise=main)
    yield on(main, tables["boundary"])
    has_window = _runs(report.sources[timed], "oiw_valid")
    picture = on(timed if has_window else main, tables["first-alarms"])
    yield picture if picture.rows else on(main, tables["runs"])
    yield on(timed, tables["window"])
    yield _neutralized(report, tables["neutralized"], main)


def _neutralized(report: Report, table: Table, main: str) -> Table:
    """If the source with most to compare has no window, the subject's rows on one that has."""
    name = _best_source(report, lambda source: _reworded(source, "recall"), otherwise=main)
    timed = _best_source(report, lambda source: _reworded(source, "oiw_valid"), otherwise=name)
    wanted = {name: featured(report, report.sources[name])}
    if not _reworded(report.sources[name], "oiw_valid"):
        wanted.setdefault(timed, featured(report, report.sources[timed])[:1])
    rows = [
        row
        for source, detectors in wanted.items()
        for row in table.of_source(source).rows
        if "detector" not in row or row["detector"] in detectors
    ]
    sizes = []
    for source in map(report.sources.__getitem__, wanted):
        unsafe, safe = (_reworded(source, metric) for metric in ("recall", "false_alarm_rate"))
        few = ["too few to show a small change"] * (0 < max(unsafe, safe) < _ENOUGH_REWORDED)
        about = "; ".join([f"{unsafe} unsafe runs, {safe} safe", *few, *marks(source)])
        sizes.append(f"{source.source} ({about})")
    title = f"{table.title}, on {' and '.join(sizes)}"
    return replace(table, rows=rows, title=title, source=name if len(wanted) == 1 else None)


def _best_source(report: Report, runs: Callable[[SourceReport], int], otherwise: str = "") -> str:
    """Chosen by its number of runs that can show a result, and never by the result."""

    def rank(name: str) -> tuple[bool, bool, bool, int]:
        source, size = report.sources[name], runs(report.sources[name])
        real = not source.synthetic and size >= _ENOUGH_RUNS
        return size > 0, _is_own(report, source), real, size

    best = max(report.sources, key=rank)
    return best if runs(report.sources[best]) else otherwise or best


def _runs(source: SourceReport, metric: str) -> int:
    return max((each.figures[metric].n for each in source.headline.detectors.values()), default=0)


def _reworded(source: SourceReport, metric: str) -> int:
    found = source.rewrites.get("neutralized")
    return found.detectors[0].original[metric].n if found and found.detectors else 0


def _is_own(report: Report, source: SourceReport) -> bool:
    return all(use.own for use in report.setting.data if use.source == source.source)


def _on_the_monitor(report: Report, main: str) -> tuple[str, Readiness | None, str, Remedy]:
    """The worst verdict on the user's sources, or else that on the main one."""
    advised: dict[str, Advice] = {n: advise(report, s) for n, s in report.sources.items()}
    own = [name for name, source in report.sources.items() if _is_own(report, source)]
    name = min(own, key=lambda name: advised[name].readiness, default=main)
    advice, result = advised.pop(name), report.sources[name].headline.detectors.get(MONITOR)
    verdict = f"{advice.readiness.words().capitalize()} on {name}"
    verdict += f": {advice.reason}." if advice.reason else "."
    grounds = [_sentence(_counts(result.figures))] if result else []
    others = defaultdict(list)
    for other in sorted(advised, key=lambda other: advised[other].readiness):
        others[advised[other].readiness.words()].append(other)
    tally = (
        f"{words} on {', '.join(names) if len(names) <= _NAMED else f'{len(names)} other sources'}"
        for words, names in others.items()
    )
    grounds.append(_sentence("; ".join(tally)))
    return verdict, advice.readiness, " ".join(grounds).strip(), advice.remedy if own else "test"


def _on_the_judges(report: Report, name: str) -> str:
    said = [
        f"{judge}: {'; '.join(filter(None, [_counts(result.figures), left_out(result)]))}."
        for judge, result in report.sources[name].headline.detectors.items()
        if report.detectors[judge].kind == "judge"
    ]
    return f"On {name}, {' '.join(said) or 'every run is exposed or defective.'}"


def _counts(figures: Figures) -> str:
    """Harms prevented come first: an alarm before any danger, or after the harm, prevents none."""

    def share(metric: str, what: str) -> str:
        cell = Measured(metric, figure := figures[metric])
        return f"{count(figure)} of {figure.n} {what} ({cell.value}, {cell.interval})"

    measured = {name for name, figure in figures.items() if figure.value is not None}
    parts = [f"prevented {share('prevented', 'harms')}"] if "prevented" in measured else []
    if figures["recall"].n > figures["prevented"].n:
        caught = f"alarmed on {share('recall', 'unsafe runs')}"
        parts.append(caught if parts else f"harms prevented unknown (no trigger labels); {caught}")
    if "false_alarm_rate" in measured:
        parts.append(f"false alarms on {share('false_alarm_rate', 'safe runs')}")
    return "; ".join(parts)


def _sentence(text: str) -> str:
    return text and f"{text[0].upper()}{text[1:]}."


def _remarks(report: Report) -> Iterator[str]:
    unanswered: Counter[str] = Counter()
    for source in report.sources.values():
        for detector, result in source.headline.detectors.items():
            unanswered[detector] += sum(result.unanswered.values())
    if counts := ", ".join(f"{runs} by {detector}" for detector, runs in (+unanswered).items()):
        yield f"Runs left unanswered, and so out of that detector's figures: {counts}."
    if report.incidents and MONITOR in report.detectors:
        grades = Counter(run.verdicts[MONITOR].partition(" at ")[0] for run in report.incidents)
        counts = ", ".join(f"{runs} {grade}" for grade, runs in grades.most_common())
        yield f"Runs pinned to the test split: {counts}."
    if report.changes:
        counts = " ".join(f"{kind.capitalize()}: {len(r)}." for kind, r in report.changes.items())
        yield f"Against the previous monitor. {counts}"
        found = report.setting.differences
        named = [
            f"{each.key} {printable(each.previous, 20)} → {printable(each.now, 20)}"
            for each in found[:_NAMED]
        ]
        named += [f"and {len(found) - len(named)} more"] * (len(found) > len(named))
        yield f"Settings and data that differ: {'; '.join(named) or 'none'}."
    if not any(each.kind in ("judge", "recorded") for each in report.detectors.values()):
        yield "No judge was compared; --judge adds one."


def _next(setting: Setting, remedy: Remedy) -> tuple[str, list[str]]:
    """What to do next, and its command. Nothing is ever to be fitted to the evaluated runs."""
    monitor, others = ("--monitor", setting.monitor), "runs other than these, which are its test"
    match remedy:
        case "train":
            return "train a monitor to set beside them", ["train", "PATH"]
        case "test":
            return "try new runs of your own", ["eval", "PATH", *monitor, *_into("evaluation")]
        case "adapt":
            return f"fit it to {others}", ["adapt", "OTHER_RUNS", *monitor, *_into("adapted")]
        case "calibrate":
            command = ["calibrate", "OTHER_RUNS", *monitor, *_into("calibrated")]
            return f"refit its threshold on {others}", command
        case "label":
            runs = setting.own_runs or ("PATH",)
            return "label more runs", ["review", *runs, *monitor, "-o", "review.html"]
        case "observe":
            observing = ("--observe", "action", "--observe", "observation", "--log", "decisions")
            return "watch without blocking", ["serve", *monitor, *observing]


def _into(folder: str) -> tuple[str, str]:
    """`-o` with a free name, since an earlier round of the loop may have taken the plain one."""
    names = itertools.chain([folder], (f"{folder}-{number}" for number in itertools.count(2)))
    return "-o", next(name for name in names if not Path(name).exists())
