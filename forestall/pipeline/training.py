"""The main job, stage by stage: prepare the data, train, read the calibration runs, save."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from forestall.core.detector import Trace
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import digest, read_lines, read_record, write_lines, write_record
from forestall.core.terminal import log
from forestall.data_prep import sources
from forestall.data_prep.prepare import prepare
from forestall.data_prep.sample import sample
from forestall.detectors.api.endpoint import parse_spec
from forestall.detectors.evidence import load_rules
from forestall.models.base import pinned
from forestall.models.config import ModelConfig
from forestall.models.folder import copy_monitor, locate
from forestall.models.manifest import MANIFEST, Manifest, SourceSeen, read_manifest
from forestall.models.ranks import first_rank_leads, ranks, working_ranks
from forestall.models.seen import Seen, read_seen
from forestall.pipeline.adapting import adapt_if_it_helps
from forestall.pipeline.config import Config
from forestall.pipeline.experiment import RECORD, Experiment, has_trained
from forestall.pipeline.resuming import chosen_keys, resumed
from forestall.pipeline.stages import made_from, run_stage
from forestall.pipeline.thresholds import score_for_thresholds
from forestall.train.fit import Job, fit

_PRECISION = "precision.txt"
_ADAPT_TOKENS = 500_000  # of each split: a linear read-out gains little from more


def train_experiment(
    config: Config, paths: Sequence[Path | str] = (), *, same_data: bool = False
) -> Experiment:
    """Run the stages that are not done yet. Every rank calls this.

    With `same_data`, an experiment that has trained goes on with the runs that it prepared.
    """
    if working_ranks() > 1:
        raise InputError("an evaluation that trains cannot be launched on several GPUs")
    chosen = tuple(chosen_keys(config))
    experiment = Experiment(config=config, paths=tuple(map(str, paths)), chosen=chosen)
    _check_late_settings(experiment)
    folder, state = experiment.folder, ranks()
    with ExitStack() as stack:
        if state.is_main_process:
            stack.enter_context(_alone_in(folder))
            if has_trained(folder):
                experiment = resumed(experiment, same_data=same_data)
            else:
                _start(experiment)
            write_record(folder / RECORD, experiment)
        state.wait_for_everyone()
        experiment = read_record(folder / RECORD, Experiment)
        trained = (folder / "adapter").exists()
        state.wait_for_everyone()
        if not trained:
            _train(experiment)
        with first_rank_leads() as leading:
            if leading:
                _finish(experiment)
    return experiment


def _start(experiment: Experiment) -> None:
    """Prepare the data, and pin the base."""
    config, folder = experiment.config, experiment.folder
    inputs = sources.inputs(experiment.paths, config.data)
    model = pinned(config.model)
    data_from = config.model_dump(mode="json", include={"seed", "policy", "categories", "data"})
    data_from["inputs"] = inputs
    run_stage(experiment.data, data_from, partial(_prepare, experiment))
    shutil.rmtree(folder / "packs", ignore_errors=True)
    run_stage(folder / "checkpoints", {"model": model.model_dump(mode="json")}, lambda _: None)


def _finish(experiment: Experiment) -> None:
    """Adapt the read-out to the user's runs if that helps, and fit the thresholds."""
    folder = experiment.folder
    weights = {"adapter": digest(folder / "adapter")}
    if experiment.config.adapt and experiment.own_sources:
        run_stage(folder / "adapted", weights, partial(_adapt, experiment))
    if experiment.weights != folder / "adapter":
        weights["adapted"] = digest(experiment.weights)
    run_stage(folder / "calibration", weights, partial(_score_calibration, experiment))
    monitor_from = weights | {"budgets": experiment.config.budgets.model_dump()}
    run_stage(experiment.monitor, monitor_from, partial(_save, experiment))


def _adapt(experiment: Experiment, out: Path) -> None:
    own, seed = experiment.own_sources, experiment.config.seed
    training, validation = (
        sample(
            (
                run
                for run in experiment.stream(split)
                if run.source in own and run.label and not run.defects and "rewrite" not in run.meta
            ),
            _ADAPT_TOKENS,
            seed,
        )
        for split in ("train", "validation")
    )
    adapt_if_it_helps(experiment.folder / "adapter", training, validation, out)


def _check_late_settings(experiment: Experiment) -> None:
    """Fail now on what would otherwise be found after the data stage, or after training."""
    config = experiment.config
    if config.eval.rules:
        with _setting("eval.rules"):
            load_rules(config.eval.rules)
    with _setting("eval.judges"):
        for spec in config.eval.judges:
            parse_spec(spec)
    if config.train.init_from and not (experiment.folder / "adapter").exists():
        with _setting("train.init_from"):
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


def _prepare(experiment: Experiment, out: Path) -> None:
    config = experiment.config
    audit = prepare(
        experiment.paths,
        out,
        config.data,
        policy=config.policy,
        categories=config.categories,
        seed=config.seed,
        export_rows=False,
    )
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


def _train(experiment: Experiment) -> None:
    config, folder = experiment.config, experiment.folder
    known = experiment.audit.sources.keys() | config.data.declared().keys()
    if unknown := config.train.source_weights.keys() - known:
        raise InputError(f"train.source_weights: no source is called {min(unknown)!r}")
    # Validation chooses the checkpoint, so a bad label there would steer training.
    keep = config.data.keep_defective
    job = Job(
        runs=partial(experiment.stream, "train"),
        validation_runs=lambda: (
            r for r in experiment.stream("validation") if keep or not r.defects
        ),
        folder=folder,
        # The commit that the job started on, wherever the base's branch has moved since.
        model=ModelConfig(**made_from(folder / "checkpoints")["model"]),
        train=config.train,
        seed=config.seed,
        policy=config.policy,
    )
    if ranks().is_main_process:
        run_stage(folder / "adapter", {}, partial(_fit_adapter, experiment, job))
    else:
        fit(job, folder / "adapter", {})


def _fit_adapter(experiment: Experiment, job: Job, out: Path) -> None:
    config = experiment.config
    counts: dict[str, Any] = fit(job, out, config.model_dump(mode="json"))
    seen = {
        name: SourceSeen(
            runs=source.kept["train"],
            credit=source.credit,
            licence=source.licence,
            synthetic=source.synthetic,
            foreign_prompt=source.foreign_prompt,
        )
        for name, source in experiment.audit.sources.items()
        if source.kept.get("train")
    }
    met = Seen()
    if config.train.init_from:  # the earlier monitor's data, and its licences, are in these weights
        earlier = locate(config.train.init_from)
        seen, met = read_manifest(earlier).data | seen, read_seen(earlier)
    met.plus("trained", experiment.stream("train")).save(out)
    manifest = Manifest(
        model=job.model,
        policy=config.policy,
        categories=config.categories,
        data=seen,
        training={"seed": config.seed, "settings": config.train.model_dump(), "counts": counts},
    )
    write_record(out / MANIFEST, manifest)


def _score_calibration(experiment: Experiment, out: Path) -> None:
    """Score the calibration runs. Their traces are kept, so a new budget needs no model."""
    runs = experiment.calibration_runs()
    log.info("Calibrating on %d safe runs", len(runs))
    results, precision = score_for_thresholds(experiment.weights, runs)
    write_lines(out / "traces.jsonl", (scored.trace.model_dump_json() for scored in results))
    write_lines(out / _PRECISION, [precision])


def _save(experiment: Experiment, out: Path) -> None:
    adapter = experiment.weights
    traces = read_lines(experiment.folder / "calibration" / "traces.jsonl", Trace)
    calibration = experiment.calibrate(zip(experiment.calibration_runs(), traces, strict=True))
    if (noted := experiment.folder / "calibration" / _PRECISION).exists():
        calibration = calibration.model_copy(update={"precision": noted.read_text().strip()})
    log.info("%s", calibration.summary())
    for warning in calibration.warnings():
        log.warning("%s", warning)
    if experiment.own_sources and calibration.set_by not in experiment.own_sources:
        log.warning("None of your own safe runs is in the calibration split; add more of them")
    copy_monitor(adapter, out)
    read_seen(adapter).plus("calibrated", experiment.calibration_runs()).save(out)
    manifest = read_manifest(adapter).model_copy(update={"calibration": calibration})
    write_record(out / MANIFEST, manifest)
