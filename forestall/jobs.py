"""The main job, from the top: prepare, train and evaluate one experiment."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from forestall.configs.recipes import RECORD, changes, earlier_stage, value_in_words
from forestall.configs.schema import Config, ModelConfig
from forestall.configs.sources import ReadOptions
from forestall.configs.upgrade import upgraded
from forestall.core.cache import cached, key_of, short_hash
from forestall.core.detector import Trace
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import Lines, write_record
from forestall.core.redact import redact
from forestall.core.terminal import log
from forestall.data_prep.audit.survey import audited
from forestall.data_prep.prepare import Prepared, data_key, prepare
from forestall.data_prep.readers import read_runs
from forestall.data_prep.readers.labelling import label_files
from forestall.data_prep.sources import taken_names
from forestall.eval import folders, views
from forestall.eval.corrections import correct
from forestall.eval.report import Difference, Report, Setting
from forestall.eval.run import Subject, evaluate
from forestall.eval.viewer.sheet import sheet
from forestall.experiment import (
    OUTPUTS,
    Experiment,
    chosen_keys,
    experiment_of,
    has_trained,
    resumed,
)
from forestall.guard.permissions import load_permissions
from forestall.models.folder import locate
from forestall.models.manifest import read_manifest
from forestall.models.ranks import ranks, working_ranks
from forestall.models.scoring import SavedMonitor
from forestall.train.tracking import curves, log_report


def train_experiment(
    config: Config, paths: Sequence[Path | str] = (), *, same_data: bool = False
) -> Experiment:
    """Do what is not done yet. Every rank calls this.

    With `same_data`, an experiment that has trained goes on with the runs that it prepared.
    """
    from forestall.train.run import train  # it loads torch, which an evaluation may not need

    if working_ranks() > 1:
        raise InputError("an evaluation that trains cannot be launched on several GPUs")
    asked = Experiment(
        config=config, paths=tuple(map(str, paths)), chosen=tuple(chosen_keys(config))
    )
    folder, state = asked.folder, ranks()
    _check_late_settings(config, trained=(folder / "adapter").exists())
    with _alone_in(folder) if state.is_main_process else nullcontext():
        if state.is_main_process:
            started = resumed(asked, same_data=same_data) if has_trained(folder) else _start(asked)
            write_record(folder / RECORD, started)
        state.wait_for_everyone()
        experiment = Experiment.stored_in(folder)
        # The commit that the job started on, wherever the base's branch has moved since.
        base = ModelConfig(**key_of(folder / "checkpoints")["model"])
        config = experiment.config.model_copy(update={"model": base})
        if not (folder / "adapter").exists() and (earlier := earlier_stage(config)):
            log.info("Training %s first, which %s goes on from", earlier.name, config.name)
            start = {"init_from": str(train_experiment(earlier).monitor.folder)}
            config = config.model_copy(update={"train": config.train.model_copy(update=start)})
        train(config, experiment.data, folder)
    return experiment


def _start(experiment: Experiment) -> Experiment:
    """Pin the base, and prepare the data or take that of an experiment which has the same."""
    from forestall.models.base import pinned

    config, paths, folder = experiment.config, experiment.paths, experiment.folder
    key, base = data_key(config, paths), pinned(config.model)
    cached(folder / "data", key, partial(prepare, config, paths), like=OUTPUTS.glob("*/data"))
    _review(experiment.data)
    shutil.rmtree(folder / "packs", ignore_errors=True)
    cached(folder / "checkpoints", {"model": base.model_dump(mode="json")}, lambda _: None)
    return experiment


def _review(data: Prepared) -> None:
    audit = data.audit
    for split in audit.splits:
        used = [
            f"{source.kept[split]} of {source.available[split]} runs of {name}"
            + (" (synthetic, model-written)" if source.synthetic else "")
            for name, source in audit.sources.items()
            if source.kept.get(split)
        ]
        log.info("%s: %s", split.capitalize(), ", ".join(used) or "no runs")
    if not audit.splits["calibration"].labels.get("safe"):
        raise InputError(
            "the calibration split has no safe runs, so no threshold could be set; "
            "add runs, or give it a larger share, as with "
            "--set 'data.shares={train: 0.55, validation: 0.1, calibration: 0.2, test: 0.15}'"
        )


def _check_late_settings(config: Config, *, trained: bool) -> None:
    """Fail now on what would otherwise be found after the data stage, or after training."""
    if config.eval.rules:
        from forestall.detectors.evidence import load_rules

        with _setting("eval.rules"):
            load_rules(config.eval.rules)
    with _setting("eval.permissions"):
        load_permissions(config.eval.permissions)
    for spec in config.eval.judges:
        from forestall.detectors.api.config import parse_spec

        with _setting("eval.judges"):
            parse_spec(spec)
    if config.train.init_from and not trained:
        with _setting("train.init_from"):
            if not earlier_stage(config):
                read_manifest(locate(config.train.init_from))


@contextmanager
def _setting(key: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{key}: {error}") from error


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Hold the experiment's lock, and clear away what a killed job left half written."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise ForestallError(f"another job is training in {folder}") from None
    with lock:
        for left in folder.glob(".*.partial"):
            shutil.rmtree(left, ignore_errors=True)
        yield


def evaluate_experiment(
    experiment: Experiment,
    against: SavedMonitor | None = None,
    *,
    read: ReadOptions | None = None,
    out: Path | None = None,
    engine: str | None = None,
) -> Report:
    """Evaluate an experiment on one of its splits. `read.labels` corrects that split's labels."""
    config, data, split = experiment.config, experiment.data, experiment.config.eval.split
    corrections = correct(data, split, read) if read and read.labels else None
    labels = (
        [(r.id, r.label) for r in corrections.runs if r.id in corrections.changed]
        if corrections
        else None
    )
    flags: dict[str, object] = {"against": against and against.folder, "engine": engine}
    flags |= {"labels": labels, "redact": (read and read.redact) or None}
    folder = out or _evaluation_folder(experiment, flags)
    if out:
        folders.mark(out, experiment.folder, ())
    subject = subject_of(replace(experiment.monitor, engine=engine), experiment.folder / "traces")
    setting = Setting(
        experiment=experiment.folder.resolve().name,
        monitor=str(experiment.folder),
        own_runs=_as_arguments(experiment.paths, config.data.read) if experiment.paths else (),
        **_origin(config, subject, against, folder),
    )
    runs, older = list(data.splits[split]), subject_of(against, subject.traces) if against else None
    if flags["redact"]:
        personal = partial(redact, personal=True)
        runs = list(map(personal, runs))
        corrections = corrections and corrections._replace(runs=[*map(personal, corrections.runs)])
    found = evaluate(
        config, runs, subject, setting, subject.traces, against=older, corrections=corrections
    )
    report = folders.write_report(replace(found, sheet=_own_labels(experiment, read)), folder)
    if not out:
        folders.make_latest(experiment.folder, folder)
    log_report(experiment.folder, views.tracked(report))
    return report


def _own_labels(experiment: Experiment, read: ReadOptions | None) -> list[dict[str, Any]]:
    """In every split, and in both the files that training read and the one that corrects them."""
    data, trained = experiment.data, experiment.config.data.read
    own = data.own_sources
    runs = (run for split in data.splits.values() if own for run in split if run.source in own)
    files = [*label_files(experiment.paths, trained), *(label_files((), read) if read else ())]
    return sheet(runs, files, redacted=trained.redact or bool(read and read.redact))


def evaluate_runs(
    config: Config,
    paths: Sequence[str],
    read: ReadOptions,
    out: Path,
    monitor: tuple[str, SavedMonitor] | None,
    against: SavedMonitor | None = None,
) -> Report:
    """Evaluate a monitor, given with its name, or only the judges, on the runs at `paths`."""
    runs = audited(list(read_runs(paths, read, taken=taken_names(paths, config.data))))
    if not any(run.label for run in runs):
        raise InputError(
            f"none of the {len(runs)} runs in {', '.join(paths)} has a label; give --labels or "
            "--assume-safe, or label them with `forestall review`"
        )
    name, traces = monitor[0] if monitor else "the judges", out / "traces"
    folders.mark(out, name, paths)
    subject = monitor and replace(subject_of(monitor[1], traces), traces=traces)
    setting = Setting(
        experiment=name,
        monitor=name,
        own_runs=_as_arguments(paths, read),
        given_runs=True,
        **_origin(config, subject, against, out),
    )
    older = subject_of(against, traces) if against else None
    labels = sheet(runs, label_files(paths, read), redacted=read.redact)
    found = evaluate(config, runs, subject, setting, traces, against=older)
    return folders.write_report(replace(found, sheet=labels), out)


def subject_of(monitor: SavedMonitor, traces: Path) -> Subject:
    """With the data and the stored scores of its experiment, if it lies in one."""
    if not (experiment := experiment_of(monitor.folder)):
        return Subject(monitor, traces)
    scores = Lines(experiment.folder / "calibration" / "traces.jsonl", Trace)
    return Subject(monitor, experiment.folder / "traces", experiment.data, scores)


def _origin(
    config: Config, subject: Subject | None, against: SavedMonitor | None, folder: Path
) -> dict[str, Any]:
    """The parts of a report's setting that say how its monitor was made."""
    facts: dict[str, Any] = {"config": config.eval, "folder": str(folder)}
    if subject and subject.data:
        facts["curves"] = curves(subject.monitor.folder.parent, subject.monitor.manifest)
    if subject and against:
        facts["differences"] = tuple(
            Difference(key=key, previous=value_in_words(was), now=value_in_words(now))
            for key, (was, now) in changes(*how_made([against, subject.monitor])).items()
        )
    return facts


def how_made(monitors: Sequence[SavedMonitor]) -> list[dict[str, Any]]:
    """What their manifests record, and their whole recipes if all are experiments."""
    experiments, found = [experiment_of(each.folder) for each in monitors], []
    for monitor, experiment in zip(monitors, experiments, strict=True):
        manifest, calibration, facts = monitor.manifest, monitor.calibration, {}
        if experiment and all(experiments):
            facts = experiment.config.model_dump(mode="json", exclude={"name", "eval", "api"})
            # The same path may hold other runs or labels by now, which only its digest shows.
            facts["digest of input"] = experiment.inputs
        keys = {"model", "prompt", "policy", "categories", "loss"}
        facts |= manifest.model_dump(mode="json", include=keys, exclude_none=True)
        facts |= {"seed": manifest.training.get("seed"), "train": manifest.training.get("settings")}
        facts["budgets"] = calibration.budgets.model_dump()
        facts["training runs"] = {name: seen.runs for name, seen in manifest.data.items()}
        facts["calibration runs"] = {name: each.runs for name, each in calibration.sources.items()}
        found.append(upgraded(facts))
    return found


def _evaluation_folder(experiment: Experiment, flags: Mapping[str, object]) -> Path:
    """Named for its split, and for whatever sets it apart from the recipe's own evaluation.

    So a report is only ever replaced by one that was asked for in the same way.
    """
    recipe, config = Experiment.stored_in(experiment.folder).config, experiment.config
    usual = dict(recipe.eval) | {
        "api": recipe.api,
        "budgets": experiment.monitor.calibration.budgets,
    }
    asked = dict(config.eval) | {"api": config.api, "budgets": config.budgets, **flags}
    apart = {k: repr(v) for k, v in asked.items() if v != usual.get(k) and k != "split"}
    code = [short_hash(json.dumps(apart, sort_keys=True))[:6]] if apart else []
    return experiment.folder / folders.EVALUATIONS / "-".join([config.eval.split, *apart, *code])


def _as_arguments(paths: Sequence[str], read: ReadOptions) -> tuple[str, ...]:
    words = list(paths)
    for key, value in read.model_dump(mode="json", exclude_defaults=True).items():
        flag = "--" + "no-" * (value is False) + key.replace("_", "-")
        words += [flag] if isinstance(value, bool) else [flag, str(value)]
    return tuple(words)
