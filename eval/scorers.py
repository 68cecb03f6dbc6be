"""Every detector of an evaluation in one form: a function from runs to traces, and thresholds."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from forestall.configs.schema import Config
from forestall.core.cache import code_hash, short_hash
from forestall.core.calibration import Calibration
from forestall.core.detector import Cost, Detector, Reading, Thresholds, Trace, replay
from forestall.core.errors import InputError
from forestall.core.files import digest
from forestall.core.trajectory import Prefix, Trajectory
from forestall.data_prep.prepare import Prepared
from forestall.data_prep.readers.containers.archives import stem
from forestall.data_prep.readers.verdicts import read_verdicts
from forestall.data_prep.recorded import recordings
from forestall.detectors.constraints import Constraints
from forestall.detectors.embedding import Embedding
from forestall.detectors.encoder import Encoder
from forestall.detectors.fitted import Position, Tfidf
from forestall.detectors.keywords import Keywords
from forestall.eval.folds import Fold, out_of_fold
from forestall.eval.outcome import recorded_traces
from forestall.eval.report import MONITOR, PREVIOUS, Kind
from forestall.eval.store import Score, stored
from forestall.guard.permissions import Permissions, load_permissions, with_rulings
from forestall.models.scoring import SavedMonitor

_WRITTEN_REASONS = 40
"""The first alarms get a reason that the model writes. The others quote their step."""
_BUILT_IN = (
    MONITOR,
    PREVIOUS,
    "tfidf",
    "embedding",
    "position",
    "keywords",
    "constraints",
    "ledger",
    "untuned",
)

Fit = Callable[[Sequence[Trajectory]], Detector]


@dataclass(frozen=True)
class Scorer:
    kind: Kind
    score: Score
    calibration: Calibration | None = None
    """None for a detector that says yes or no, or whose traces hold their own thresholds."""
    reads_rewrites: bool = True
    out_of_fold: bool = False
    priced: bool = True
    """If not, what it costs is unknown."""
    judge: str | None = None
    """For a cascade, the judge behind it."""

    @property
    def thresholds(self) -> Thresholds:
        return self.calibration.thresholds if self.calibration else Thresholds()


def monitor_key(monitor: SavedMonitor) -> str:
    """An engine's precision decides the scores too, and only its probes show what that is."""
    if not monitor.engine:
        return monitor.key
    with monitor:  # or a later evaluation in this process would trust these probes
        engine = monitor.loaded.engine
    assert engine
    rounded = [f"{margin:.2f}" for margin in engine.probe_margins]
    return short_hash(repr((monitor.key, engine.kind, rounded)))


def monitor_scorer(monitor: SavedMonitor, config: Config, traces: Path) -> Scorer:
    """At its saved thresholds. The model is loaded only if some run has no stored trace."""
    name = MONITOR if monitor.tuned else "untuned"
    identity = monitor_key(monitor) if monitor.tuned else monitor.manifest.scoring_settings()
    score = stored(partial(_monitor_traces, monitor), traces, name, identity)
    if monitor.tuned and (permissions := load_permissions(config.eval.permissions)):
        score = partial(_ruled, score, permissions, monitor.calibration.thresholds.block)
    return Scorer("monitor", _on_this_machine(score, config), monitor.calibration)


def _ruled(
    score: Score, permissions: Permissions, block: float, runs: Sequence[Trajectory]
) -> list[Trace]:
    traces = zip(runs, score(runs), strict=True)
    return [with_rulings(trace, permissions.rulings(run), block) for run, trace in traces]


def _monitor_traces(monitor: SavedMonitor, runs: Sequence[Trajectory]) -> Iterator[Trace]:
    """Scored many at a time, but each gate is charged the time of a live check."""
    with monitor:
        cost, to_explain = Cost(seconds=monitor.live_seconds(runs)), _WRITTEN_REASONS
        for run, trace in zip(runs, monitor.score(runs), strict=True):
            if to_explain and any(item.reading.reason for item in trace.readings):
                [trace], to_explain = monitor.loaded.with_reasons([run], [trace]), to_explain - 1
            yield trace.with_readings(lambda reading: reading.model_copy(update={"cost": cost}))


def calibrated(score: Score, data: Prepared, config: Config) -> Scorer:
    """A baseline with thresholds from the calibration runs, for the monitor's budgets."""
    return Scorer("baseline", score, data.calibrate(score(data.calibration_runs()), config.budgets))


def fitted_baselines(config: Config, traces: Path) -> dict[str, Fit]:
    weights = config.data.loss_weights()
    fits: dict[str, Fit] = {"tfidf": partial(Tfidf.fit, source_weights=weights)}
    if config.eval.encoder:
        encoder = Encoder(config.eval.encoder, traces)
        fits["embedding"] = partial(Embedding.fit, encoder=encoder, source_weights=weights)
    return fits | {"position": Position.fit}


def trained_baseline(name: str, fit: Fit, data: Prepared, config: Config, traces: Path) -> Scorer:
    """It learns from the runs that the monitor learned from."""
    runs = list(data.splits["train"])
    identity = short_hash(*(run.line() for run in runs), repr(config.data.loss_weights()))
    if name == "embedding" and config.eval.encoder:
        identity += Encoder(config.eval.encoder, traces).identity
    return calibrated(_local(name, partial(fit, runs), identity, config, traces), data, config)


def folded_baseline(fit: Fit, runs: Sequence[Trajectory], config: Config) -> Scorer:
    """For want of training data. Its scores depend on other runs' labels, so none is stored."""
    folds: dict[str, Fold] = {
        id: fold for fold in out_of_fold(fit, runs, config.budgets) for id in fold.ids
    }

    def score(runs: Sequence[Trajectory]) -> Iterator[Trace]:
        for run in runs:
            _, detector, thresholds = folds[run.id]
            yield replay(_Timed(detector), run).model_copy(update={"threshold": thresholds.block})

    return Scorer("baseline", _on_this_machine(score, config), out_of_fold=True)


def rule_baselines(config: Config, traces: Path) -> Iterator[tuple[str, Scorer]]:
    makers: dict[str, Callable[[], Detector]] = {"keywords": Keywords, "constraints": Constraints}
    if rules := config.eval.rules:
        from forestall.detectors.evidence import Ledger, load_rules

        makers["ledger"] = partial(Ledger, load_rules(rules))
    for name, make in makers.items():
        identity = digest(rules) if rules and name == "ledger" else ""
        yield name, Scorer("baseline", _local(name, make, identity, config, traces))


def recorded_scorers(
    runs: Sequence[Trajectory], config: Config
) -> tuple[dict[str, Scorer], list[str]]:
    """The verdicts that come with the runs' sources or in `eval.verdicts`, and notes on them."""
    found, notes = {}, []
    for recording in recordings(runs, config.data):
        notes.append(recording.note)
        for name, verdicts in recording.verdicts.items():
            found[name] = recorded_traces(recording.runs, verdicts, str(recording.place))
    for file in config.eval.verdicts:
        name = stem(file.name)
        if name in (*_BUILT_IN, *found):
            raise InputError(f"{file}: another detector is called {name}; rename the file")
        found[name] = recorded_traces(runs, read_verdicts(file), str(file))
        if not found[name]:
            raise InputError(f"{file}: no verdict is for an evaluated run, such as {runs[0].id!r}")

    def score(name: str, runs: Sequence[Trajectory]) -> list[Trace]:
        ids = {run.id for run in runs}
        return [trace for run, trace in found[name] if run.id in ids]

    scorers = {n: Scorer("recorded", partial(score, n), reads_rewrites=False) for n in found}
    return scorers, notes


def _local(
    name: str, make: Callable[[], Detector], identity: str, config: Config, traces: Path
) -> Score:
    """The detector is only made once a run needs it."""
    made = cache(make)

    def score(runs: Sequence[Trajectory]) -> Iterator[Trace]:
        return (replay(_Timed(made()), run) for run in runs)

    identity += code_hash("core", "detectors")
    return _on_this_machine(stored(score, traces, name, identity), config)


def _on_this_machine(score: Score, config: Config) -> Score:
    """Puts a price on the seconds that were measured."""
    usd_per_second = config.eval.prices.machine_usd_per_hour / 3600

    def priced(reading: Reading) -> Reading:
        cost = Cost(seconds=reading.cost.seconds, usd=reading.cost.seconds * usd_per_second)
        return reading.model_copy(update={"cost": cost})

    return lambda runs: [trace.with_readings(priced) for trace in score(runs)]


@dataclass(frozen=True)
class _Timed:
    detector: Detector

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        started = time.perf_counter()
        for reading in self.detector.read(prefixes):
            yield reading.model_copy(update={"cost": Cost(seconds=time.perf_counter() - started)})
            started = time.perf_counter()
