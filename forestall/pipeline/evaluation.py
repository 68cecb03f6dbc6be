"""An evaluation: choose the runs, replay a monitor and its rivals on them, and write the report."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.files import whole_folder, write_lines, write_record
from forestall.core.terminal import log
from forestall.data_prep.audit.survey import audited
from forestall.data_prep.readers import read_runs
from forestall.data_prep.sources import taken_names
from forestall.eval import summary
from forestall.eval.analysis import Evaluation, analyse
from forestall.eval.page.render import render_page
from forestall.eval.report import MONITOR, DataUse, Report, Setting
from forestall.eval.store import short_hash
from forestall.models.manifest import read_manifest
from forestall.pipeline import history, notes, reports
from forestall.pipeline.corrections import correct
from forestall.pipeline.experiment import Experiment
from forestall.pipeline.lineup import Lineup
from forestall.pipeline.overlap import Overlap
from forestall.pipeline.plan import Plan, chosen_runs, is_pinned, rewritten_copies
from forestall.pipeline.subject import Subject
from forestall.train.tracking import log_report


def evaluate(
    experiment: Experiment,
    against: Path | None = None,
    *,
    read: ReadOptions | None = None,
    out: Path | None = None,
    engine: str | None = None,
) -> Report:
    """Evaluate an experiment on one of its splits. `read.labels` corrects that split's labels."""
    config, audit, split = experiment.config, experiment.audit, experiment.config.eval.split
    every = experiment.runs(split)
    fixes = correct(experiment, every, read) if read and read.labels else None
    overlap = Overlap(experiment.monitor, experiment, every)
    place = f"the {split} split of {experiment.folder}"
    runs = chosen_runs(overlap.without_learned(every), config, place)
    traces, copies = experiment.folder / "traces", rewritten_copies(runs, config)
    plan = Plan(config, experiment.monitor, experiment, traces, runs, copies, against, engine)
    flags, warnings, corrected = {"against": str(against)} if against else {}, [], []
    if engine:
        flags["engine"] = engine
    if fixes:
        # The samples were drawn by the labels as they were, so a correction needs no new scores.
        plan, every = fixes.applied_to(plan), fixes.runs
        corrected = [run for run in plan.runs if run.id in fixes.changed]
        flags["labels"] = short_hash(repr([(run.id, run.label) for run in corrected]))
        warnings = [f"--labels corrected {len(corrected)} of the evaluated runs.", *fixes.warnings]

    # The report opens on its first source: the user's own, or else one that can show a recall.
    harmful = {run.source for run in plan.runs if run.label and run.label.unsafe}
    order = sorted(
        audit.sources.items(), key=lambda item: (not item[1].own, item[0] not in harmful)
    )
    available = {name: s.available.get(split, 0) for name, s in order if any(s.kept.values())}
    data = _data(plan, overlap, available, experiment.own_sources)
    warnings += [*notes.training_warnings(experiment), *notes.sample_warnings(experiment, data)]
    folder = out or reports.evaluation_folder(experiment, flags)
    if out:
        reports.mark(out, experiment.folder, ())
    report = _report(
        plan,
        folder,
        [*overlap.warnings(plan), *warnings, *notes.uncounted(every, experiment.own_sources)],
        experiment=experiment.folder.resolve().name,
        monitor=str(experiment.folder),
        own_runs=_as_arguments(experiment.paths, config.data.read) if experiment.paths else (),
        data=data,
        corrected_labels=len(corrected),
    )
    if not out:
        reports.make_latest(experiment.folder, folder)
    log_report(experiment.folder, summary.flat_tables(report))
    return report


def evaluate_runs(
    subject: Subject,
    paths: Sequence[str],
    read: ReadOptions,
    out: Path,
    against: Path | None = None,
) -> Report:
    """Evaluate any monitor on the labelled runs at `paths`."""
    name, monitor, experiment, config, engine = subject
    every = audited(list(read_runs(paths, read, taken=taken_names(paths, config.data))))
    if not any(run.label for run in every):
        raise InputError(
            f"none of the {len(every)} runs in {', '.join(paths)} has a label; give --labels or "
            "--assume-safe, or label them with `forestall review`"
        )
    overlap = Overlap(monitor, experiment, every)
    runs = chosen_runs(overlap.without_learned(every), config, ", ".join(paths))
    copies = rewritten_copies(runs, config)
    plan = Plan(config, monitor, experiment, out / "traces", runs, copies, against, engine)
    available = Counter(run.source for run in every if run.label)
    reports.mark(out, name, paths)
    return _report(
        plan,
        out,
        [*overlap.warnings(plan), *notes.uncounted(every, available)],
        experiment=name,
        monitor=name,
        own_runs=_as_arguments(paths, read),
        data=_data(plan, overlap, available, list(available)),
        given_runs=True,
    )


def _report(
    plan: Plan, folder: Path, warnings: Sequence[str], data: tuple[DataUse, ...], **facts: Any
) -> Report:
    """Replay the detectors and write the files. `facts` are further fields of the `Setting`."""
    lineup = Lineup(plan)
    entries = lineup.entries()
    manifest, calibration = read_manifest(plan.monitor), entries[MONITOR].about.calibration
    warnings = (
        *warnings,
        *notes.label_warnings(plan, entries[MONITOR], data),
        *notes.detector_warnings(plan, entries, lineup.left_out),
    )
    trained = f"Trained on {sum(seen.runs for seen in manifest.data.values())} runs."
    thresholds = [calibration.summary()] if calibration else []
    setting = Setting(
        base_model=manifest.model.base,
        monitor_key=lineup.monitor_key,
        config=plan.config.eval,
        notes=(
            *warnings,
            trained,
            *notes.background(plan),
            *filter(None, lineup.notes),
            *thresholds,
        ),
        warnings=warnings,
        data=data,
        folder=str(folder),
        curves=history.curves(plan.experiment) if plan.experiment else None,
        differences=history.differences(plan.against, plan.monitor) if plan.against else (),
        **facts,
    )
    pinned = {run.id for run in plan.runs if is_pinned(run)}
    evaluation = Evaluation(setting, plan.runs, entries, plan.copies.changed, pinned)
    log.info("Computing the intervals and drawing the report")
    report = analyse(evaluation)
    with whole_folder(folder) as partial:
        write_lines(partial / "report.html", [render_page(report, evaluation)])
        write_lines(partial / "report.md", [summary.markdown(report)])
        write_record(partial / reports.REPORT, report)
    return report


def _data(
    plan: Plan, overlap: Overlap, available: Mapping[str, int], own: Sequence[str]
) -> tuple[DataUse, ...]:
    manifest, evaluated = read_manifest(plan.monitor), Counter(run.source for run in plan.runs)
    calibrated = manifest.calibration.sources if manifest.calibration else {}
    return tuple(
        DataUse(
            source=name,
            trained=manifest.data[name].runs if name in manifest.data else overlap.learned[name],
            calibrated=calibrated[name].runs if name in calibrated else 0,
            available=runs - sum(run.source == name for run in overlap.left_out),
            evaluated=evaluated[name],
            own=name in own,
            seen=overlap.uses([run for run in plan.runs if run.source == name]),
        )
        for name, runs in available.items()
    )


def _as_arguments(paths: Sequence[str], read: ReadOptions) -> tuple[str, ...]:
    words = list(paths)
    for key, value in read.model_dump(mode="json", exclude_defaults=True).items():
        words += [f"--{key.replace('_', '-')}", *([] if value is True else [str(value)])]
    return tuple(words)
