"""A report's files, and where an experiment keeps them: each in a folder under `evaluations/`.

`outputs/NAME/report.*` are a copy of the latest one.
"""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from forestall.core.errors import InputError
from forestall.core.files import digest, whole_folder, write_lines, write_record
from forestall.core.terminal import log
from forestall.eval import views
from forestall.eval.analysis import Evaluation, analyse
from forestall.eval.page.render import render_page
from forestall.eval.report import Report, Setting
from forestall.eval.table import Table
from forestall.eval.tables import tables

EVALUATIONS = "evaluations"
REPORT = "report.json"
_TABLES = "report-tables"
_FILES = ("report.html", "report.md", REPORT)


def write_report(evaluation: Evaluation, folder: Path) -> Report:
    log.info("Computing the intervals and drawing the report")
    report = analyse(evaluation)
    with whole_folder(folder) as partial:
        write_lines(partial / "report.html", [render_page(report, evaluation)])
        write_lines(partial / "report.md", [views.markdown(report)])
        write_record(partial / REPORT, report)
        for table in tables(report).values():
            write_table(table, partial / _TABLES)
        shutil.rmtree(folder / _TABLES, ignore_errors=True)
    return report


def write_table(table: Table, folder: Path) -> None:
    if table.shown:
        write_lines(folder / f"{table.name}.csv", [table.csv()])
        write_lines(folder / f"{table.name}.tex", [table.latex()])


def mark(out: Path, monitor: Path | str, paths: Sequence[str]) -> None:
    """Show that a folder given with -o is an evaluation's, so that an interrupted one resumes."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file; name a folder to write")
    write_lines(out / "evaluation.json", [json.dumps({"monitor": str(monitor), "paths": paths})])
    write_lines(out / "traces" / "README.txt", ["Stored scores. Delete them to score afresh."])


def make_latest(experiment: Path, evaluation: Path) -> None:
    """Copy an evaluation's files to the experiment's folder."""
    latest = experiment / REPORT
    # Reports were once kept there alone, and such a one must not be lost.
    if latest.is_file() and not _names_its_folder(latest):
        _copy(experiment, experiment / EVALUATIONS / f"earlier-{digest(latest)[:6]}")
    _copy(evaluation, experiment)


def stored_reports(experiment: Path) -> list[Path]:
    """Each evaluation's report.json, the newest first."""
    found = [experiment / REPORT, *experiment.glob(f"{EVALUATIONS}/*/{REPORT}")]
    return sorted(filter(Path.is_file, found), key=lambda path: -path.stat().st_mtime_ns)


def part_only(setting: Setting) -> str | None:
    """What a report is of, if that is not the whole of an experiment's test split."""
    section = setting.config
    if setting.given_runs or section.split != "test":
        return f"the {setting.runs_name}"
    narrowed = section.sources or section.tokens
    if setting.capped or (narrowed and any(use.evaluated < use.available for use in setting.data)):
        return "a part of the test runs"
    return None


def _names_its_folder(report: Path) -> bool:
    try:
        return bool(json.loads(report.read_bytes())["setting"]["folder"])
    except (ValueError, LookupError, TypeError):
        return False


def _copy(source: Path, target: Path) -> None:
    with whole_folder(target) as partial:
        for name in _FILES:
            if (source / name).is_file():
                shutil.copy2(source / name, partial / name)
