"""What a model card quotes from a report on its monitor."""

from pathlib import Path

from forestall.core.errors import InputError
from forestall.core.files import read_record
from forestall.core.terminal import log, markdown_text
from forestall.eval.folders import EVALUATIONS, REPORT, part_only, stored_reports
from forestall.eval.report import MONITOR, Report
from forestall.eval.table import LEGEND
from forestall.eval.tables import tables
from forestall.models.folder import monitor_key
from forestall.models.hub.card import METRICS, Results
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
    figures = {
        name: {m: f.model_dump() for m in METRICS if (f := result.figures[m]).value is not None}
        for name, source in report.sources.items()
        if (result := source.headline.detectors.get(MONITOR))
    }
    # Baselines only: the name of a judge or of a file of verdicts can hold an address or a path.
    public = {MONITOR, *(name for name, d in report.detectors.items() if d.kind == "baseline")}
    quoted = [
        table.where(lambda row: row.get("detector", MONITOR) in public).markdown()
        for table in tables(report).values()
        if table.section == "results" and table.rows
    ]
    text, setting = "\n\n".join([markdown_text(LEGEND), *quoted]), report.setting
    split = None if setting.given_runs else setting.config.split
    return Results(split, text, figures, setting.corrected_labels) if figures else None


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
