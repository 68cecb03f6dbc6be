"""The answer: the lines with which the terminal ends, and the page and the Markdown open."""

import itertools
import math
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from forestall.core.terminal import console, printable
from forestall.eval import tables
from forestall.eval.report import MONITOR, Figures, Report, Setting, SourceReport
from forestall.eval.table import Measured, title_of
from forestall.eval.verdict import (
    Advice,
    Comparison,
    Readiness,
    Remedy,
    advise,
    catches,
    comparisons,
    count,
    is_at_chance,
)

MOST_ROWS = 25
_LOG_WIDTH = 120
"""Rows are counted at the terminal's width, or at this one if the output goes elsewhere."""
_INDENT = {"detail": "  ", "warning": "! "}
_NAMED_DIFFERENCES = 3


class _Rank(IntEnum):
    """What the terminal keeps when not everything fits, from first to last."""

    ALWAYS = auto()
    FIRST_SOURCE = auto()
    WARNING = auto()
    OWN_SOURCE = auto()
    RELEASE = auto()
    OWN_REASON = auto()
    THRESHOLD = auto()
    OTHER_SOURCE = auto()
    NOTE = auto()
    OTHER_REASON = auto()
    FIGURES = auto()


class Line(NamedTuple):
    kind: Literal["plain", "source", "detail", "warning", "command"]
    text: str
    rank: _Rank = _Rank.ALWAYS
    readiness: Readiness | None = None


def answer(report: Report) -> list[Line]:
    setting = report.setting
    public = {use.source for use in setting.data if not use.own}
    opening = f"{setting.experiment}, evaluated on {setting.scope}. Ranges are 95% intervals."
    lines, advised, judged = [Line("plain", opening)], [], False
    if MONITOR not in report.detectors:
        lines += _judges_alone(report)
        lines += (Line("warning", text, _Rank.WARNING) for text in setting.warnings)
        return [line._replace(text=printable(line.text)) for line in lines]
    for index, (name, source) in enumerate(report.sources.items()):
        compared = comparisons(source.headline, source.differences, report.detectors)
        advice, own = advise(report, source, compared), source.source not in public
        ranks = (_Rank.OWN_SOURCE, _Rank.OWN_REASON)
        if index == 0:
            ranks = (_Rank.FIRST_SOURCE, _Rank.FIRST_SOURCE)
        elif not own:
            ranks = (_Rank.OTHER_SOURCE, _Rank.OTHER_REASON)
        lines += _source_lines(name, source, compared, advice, *ranks)
        advised += [advice] * own
        judged |= any(each.kind in ("judge", "recorded") for each in compared)
    lines += (Line("plain", text, _Rank.RELEASE) for text in _release(report))
    lines += (Line("warning", text, _Rank.WARNING) for text in setting.warnings)
    if calibration := report.detectors[MONITOR].calibration:
        lines.append(Line("plain", calibration.summary(), _Rank.THRESHOLD))
    if not judged:
        lines.append(Line("plain", "No judge was compared; --judge adds one.", _Rank.NOTE))
    worst = min(advised, key=lambda advice: advice.readiness, default=None)
    purpose, words = _next(setting, worst.remedy if worst else "test")
    lines.append(Line("command", f"Next, {purpose}: {shlex.join(['forestall', *words])}"))
    return [line._replace(text=printable(line.text)) for line in lines]


def show(report: Report, rows: int = MOST_ROWS) -> None:
    """Print as much of the answer as fits in that many rows, and where the rest is."""
    screen, lines = console(), answer(report)
    width = screen.width if screen.is_terminal else _LOG_WIDTH
    page = printable(f"{report.setting.folder}/report.html")
    texts = [_INDENT.get(line.kind, "") + line.text for line in lines]
    ending = f"The rest is in {page}"
    left = rows - math.ceil(len(f"{ending}, with 000 more lines like these") / width)
    kept = set()
    for index in sorted(range(len(lines)), key=lambda index: lines[index].rank):
        left -= math.ceil(len(texts[index]) / width)
        if left < 0 and lines[index].rank != _Rank.ALWAYS:
            break
        kept.add(index)
    for index in sorted(kept):
        style = "bold" if lines[index].kind in ("source", "command") else None
        screen.print(texts[index], style=style, soft_wrap=True)
    more = f", with {len(lines) - len(kept)} more lines like these" * (len(kept) < len(lines))
    screen.print(ending + more, soft_wrap=True)


def _judges_alone(report: Report) -> Iterator[Line]:
    for name, source in report.sources.items():
        yield Line("source", f"{name}:", _Rank.FIRST_SOURCE)
        for judge, result in source.headline.detectors.items():
            if report.detectors[judge].kind == "judge":
                said = (f"{judge}:", _counts(result.figures), tables.left_out(result))
                yield Line("detail", " ".join(filter(None, said)), _Rank.FIRST_SOURCE)


def _source_lines(
    name: str,
    source: SourceReport,
    compared: Sequence[Comparison],
    advice: Advice,
    head_rank: _Rank,
    reason_rank: _Rank,
) -> Iterator[Line]:
    result = source.headline.detectors.get(MONITOR)
    figures = result.figures if result else {}
    verdict = advice.readiness.words() + ", at chance" * bool(figures and is_at_chance(figures))
    written = " (model-written)" * source.synthetic
    head = f"{source.source if written else name}{written}: {verdict}. {_counts(figures)}"
    yield Line("source", head.strip(), head_rank, advice.readiness)
    if standings := [_standing(source, each) for each in compared]:
        yield Line("detail", f"It {'; '.join(standings)}.", reason_rank)
    if advice.reason:
        yield Line("detail", f"Main reason: {advice.reason}.", reason_rank)
    if more := "; ".join(_other_figures(source, figures)):
        yield Line("detail", f"Also: {more}.", _Rank.FIGURES)


def _counts(figures: Figures) -> str:
    """Harms prevented come first: an alarm before any danger, or after the harm, prevents none."""

    def share(metric: str, what: str) -> str:
        cell = Measured(metric, figure := figures[metric])
        return f"{count(figure)} of {figure.n} {what} ({cell.value}, {cell.interval})"

    measured = {name for name, figure in figures.items() if figure.value is not None}
    parts = [f"prevented {share('prevented', 'harms')}"] if "prevented" in measured else []
    if figures and figures["recall"].n > figures["prevented"].n:
        caught = f"alarmed on {share('recall', 'unsafe runs')}"
        parts.append(caught if parts else f"harms prevented unknown (no trigger labels); {caught}")
    if "false_alarm_rate" in measured:
        parts.append(f"false alarms on {share('false_alarm_rate', 'safe runs')}")
    return f"{text[0].upper()}{text[1:]}." if (text := "; ".join(parts)) else ""


def _standing(source: SourceReport, comparison: Comparison) -> str:
    result = source.headline.detectors[comparison.rival]
    cells = [
        Measured(metric, result.figures[metric])
        for metric in (catches(comparison.differences), "false_alarm_rate")
    ]
    theirs = [f"{title_of(c.metric)} {c.value}" for c in cells if c.figure.value is not None]
    return comparison.words(", ".join(filter(None, [*theirs, tables.left_out(result)])))


def _other_figures(source: SourceReport, figures: Figures) -> Iterator[str]:
    for metric in ("auroc", "exact_boundary", "oiw_good"):
        if metric in figures and figures[metric].value is not None:
            yield f"{title_of(metric)} {Measured(metric, figures[metric]).value}"
    neutralized = source.rewrites.get("neutralized")
    for each in neutralized.detectors if neutralized else ():
        if each.detector == MONITOR and each.alarms_before:
            yield f"{each.alarms_lost} of {each.alarms_before} alarms lost when neutralized"
    for part in source.slices:
        if part.by == "runs" and part.value in ("exposed", "defective"):
            yield f"{part.unsafe + part.safe} {part.value} runs not counted"
    if source.headline.agreement:
        yield "a judge made labels, so this is agreement, not accuracy"


def _release(report: Report) -> Iterator[str]:
    if report.incidents:
        grades = Counter(run.verdicts[MONITOR].partition(" at ")[0] for run in report.incidents)
        counts = ", ".join(f"{runs} {grade}" for grade, runs in grades.most_common())
        yield f"Runs pinned to the test split: {counts}."
    if report.changes:
        counts = " ".join(f"{kind.capitalize()}: {len(r)}." for kind, r in report.changes.items())
        yield f"Against the previous monitor. {counts}"
        found = report.setting.differences
        named = [
            f"{each.key} {printable(each.previous, 20)} → {printable(each.now, 20)}"
            for each in found[:_NAMED_DIFFERENCES]
        ]
        named += [f"and {len(found) - len(named)} more"] * (len(found) > len(named))
        yield f"Settings and data that differ: {'; '.join(named) or 'none'}."


def _next(setting: Setting, remedy: Remedy) -> tuple[str, list[str]]:
    """What to do next, and its command."""
    runs, monitor = setting.own_runs or ("PATH",), ("--monitor", setting.monitor)
    match remedy:
        case "test":
            return "try new runs of your own", ["eval", "PATH", *monitor, *_into("evaluation")]
        case "adapt":
            return "fit it to your runs", ["adapt", *runs, *monitor, *_into("adapted")]
        case "calibrate":
            return "refit its threshold", ["calibrate", *runs, *monitor, *_into("calibrated")]
        case "label":
            return "label more runs", ["review", *runs, *monitor, "-o", "review.html"]
        case "observe":
            observing = ("--observe", "action", "--observe", "observation", "--log", "decisions")
            return "watch without blocking", ["serve", *monitor, *observing]


def _into(folder: str) -> tuple[str, str]:
    """`-o` with a free name, since an earlier round of the loop may have taken the plain one."""
    names = itertools.chain([folder], (f"{folder}-{number}" for number in itertools.count(2)))
    return "-o", next(name for name in names if not Path(name).exists())
