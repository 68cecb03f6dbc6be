"""What a model card quotes from a report on its monitor."""

from collections.abc import Iterator
from pathlib import Path

from forestall.core.errors import InputError
from forestall.core.files import read_record
from forestall.core.terminal import log
from forestall.eval.folders import EVALUATIONS, REPORT, part_only, stored_reports
from forestall.eval.report import MONITOR, Figures, Report, SourceReport
from forestall.eval.tables import caveats
from forestall.models.folder import monitor_key
from forestall.models.hub.card import METRICS, Measured, Results, SourceResults
from forestall.models.manifest import read_manifest


def card_results(folder: Path, evaluation: str | None = None) -> Results | None:
    """The headline figures of the named evaluation, or else of the whole test evaluation.

    Either must be about this very monitor.
    """
    if read_manifest(folder).calibration is None:  # such a monitor is refused, which says enough
        return None
    if evaluation is not None:
        path = _named(folder, evaluation)
        report = _own_report(folder, path)
    else:
        try:
            path, report = _whole_test_report(folder)
        except InputError as error:
            log.warning("The card will have no results: %s", error)
            return None
    log.info("The card's results are from %s", path)
    sources = [
        _source(report, name, source)
        for name, source in report.sources.items()
        if MONITOR in source.headline.detectors
    ]
    setting = report.setting
    split = None if setting.given_runs else setting.config.split
    return Results(split, sources, setting.corrected_labels) if sources else None


def _named(folder: Path, evaluation: str) -> Path:
    kept = folder.resolve().parent / EVALUATIONS
    for path in (Path(evaluation) / REPORT, Path(evaluation), kept / evaluation / REPORT):
        if path.is_file():
            return path
    names = ", ".join(sorted(path.parent.name for path in kept.glob(f"*/{REPORT}")))
    raise InputError(
        f"--evaluation {evaluation}: name a folder that `forestall eval` wrote"
        + (f", or one of {names}" if names else "")
    )


def _whole_test_report(folder: Path) -> tuple[Path, Report]:
    """The newest, except that one with the neutralized rewrite goes before one without."""
    found, faults = [], []
    for path in stored_reports(folder.resolve().parent):
        try:
            report = _own_report(folder, path)
        except InputError as error:
            faults.append(str(error))
            continue
        if part := part_only(report.setting):
            faults.append(f"{path} is about {part}; run `forestall eval` on the whole test split")
        else:
            found.append((path, report))
    if not found:
        fault = faults[0] if faults else f"{folder} has no report.json beside it"
        raise InputError(f"{fault}. --evaluation DIR quotes what `forestall eval -o DIR` wrote")
    return max(found, key=lambda each: "neutralized" in each[1].setting.config.rewrites)


def _own_report(folder: Path, path: Path) -> Report:
    report, saved = read_record(path, Report), read_manifest(folder).calibration
    if report.setting.monitor_key != monitor_key(folder):
        raise InputError(f"{path} is about other weights; run `forestall eval` again")
    used = report.detectors[MONITOR].calibration
    if used is None or saved is None or used.thresholds.block != saved.thresholds.block:
        raise InputError(f"{path} was measured at another threshold")
    return report


def _source(report: Report, name: str, source: SourceReport) -> SourceResults:
    headline = source.headline
    # Baselines only: the name of a judge or of a file of verdicts can hold an address or a path.
    others = {
        f"{detector} baseline": _measured(result.figures)
        for detector, result in headline.detectors.items()
        if report.detectors[detector].kind == "baseline"
    }
    neutralized = source.rewrites.get("neutralized")
    for result in neutralized.detectors if neutralized else ():
        if result.detector == MONITOR:
            runs = f"this monitor, {result.runs} of the runs"
            others[f"{runs} as they were"] = _measured(result.original)
            others[f"{runs} with alarming words removed"] = _measured(result.rewritten)
    return SourceResults(
        source=name,
        unsafe=headline.unsafe,
        safe=headline.safe,
        caveats=list(_caveats(report, source)),
        monitor=_measured(headline.detectors[MONITOR].figures),
        others=others,
    )


def _caveats(report: Report, source: SourceReport) -> Iterator[str]:
    for use in (use for use in report.setting.data if use.source == source.source):
        if use.evaluated < use.available:
            yield f"from a sample of {use.evaluated} of {use.available} runs"
        for how, runs in use.seen.items():
            yield f"the monitor was {how} on {runs} of them, which flatters it"
    yield from caveats(source)
    if unanswered := sum(source.headline.detectors[MONITOR].unanswered.values()):
        yield f"{unanswered} left out, which the monitor could not answer"


def _measured(figures: Figures) -> dict[str, Measured]:
    return {
        name: Measured(figure.value, figure.n, figure.low, figure.high)
        for name in METRICS
        if (figure := figures.get(name))
        and figure.value is not None
        and figure.low is not None
        and figure.high is not None
    }
