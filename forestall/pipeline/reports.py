"""Where an experiment's evaluations are kept: each in a folder of its own under `evaluations/`.

`outputs/NAME/report.*` are a copy of the latest one.
"""

import json
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from forestall.core.errors import InputError
from forestall.core.files import digest, read_record, whole_folder, write_lines
from forestall.eval.report import Setting
from forestall.eval.store import short_hash
from forestall.models.manifest import read_manifest
from forestall.pipeline.experiment import RECORD, Experiment

EVALUATIONS = "evaluations"
REPORT = "report.json"
_FILES = ("report.html", "report.md", REPORT)


def evaluation_folder(experiment: Experiment, flags: Mapping[str, str]) -> Path:
    """Named for its split, and for whatever sets it apart from the recipe's own evaluation.

    So a report is only ever replaced by one that was asked for in the same way.
    """
    recipe = read_record(experiment.folder / RECORD, Experiment).config
    config, saved = experiment.config, read_manifest(experiment.monitor).calibration
    usual = dict(recipe.eval) | {"api": recipe.api, "budgets": saved and saved.budgets}
    asked = dict(config.eval) | {"api": config.api, "budgets": config.budgets}
    apart = {key: repr(value) for key, value in asked.items() if value != usual[key]} | dict(flags)
    apart.pop("split", None)
    code = [short_hash(json.dumps(apart, sort_keys=True))[:6]] if apart else []
    return experiment.folder / EVALUATIONS / "-".join([config.eval.split, *apart, *code])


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
    if narrowed and any(use.evaluated < use.available for use in setting.data):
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
