"""The detectors of an evaluation, each replayed on the same runs through its store of traces."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path

import forestall.core
import forestall.detectors
from forestall.core.calibration import Calibration
from forestall.core.detector import Cost, Detector, Thresholds, Trace, replay
from forestall.core.errors import InputError
from forestall.core.files import digest, read_lines
from forestall.core.scale import as_scores
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.containers.archives import stem
from forestall.data_prep.readers.verdicts import read_verdicts
from forestall.data_prep.recorded import recordings
from forestall.detectors.cascade import over_trace
from forestall.detectors.constraints import Constraints
from forestall.detectors.evidence import Ledger, load_rules
from forestall.detectors.judge import Judge, announce, open_judges
from forestall.detectors.keywords import Keywords
from forestall.detectors.position import Position
from forestall.detectors.tfidf import Tfidf
from forestall.eval.analysis import Entry
from forestall.eval.folds import Fold, out_of_fold
from forestall.eval.outcome import Outcome, from_traces
from forestall.eval.report import MONITOR, PREVIOUS, DetectorReport, Kind
from forestall.eval.store import Replayed, Timed, TraceStore, short_hash
from forestall.eval.verdicts import match
from forestall.models.folder import monitor_key
from forestall.models.manifest import read_manifest
from forestall.models.replay import Scored
from forestall.pipeline.plan import Plan
from forestall.pipeline.scoring import Scorer, scoring

_WRITTEN_REASONS = 40
"""The first alarms get a reason that the model writes. The others quote their step."""
_YES_OR_NO = Thresholds()
_BUILT_IN = (MONITOR, PREVIOUS, "tfidf", "position", "keywords", "constraints", "ledger", "untuned")


def score_monitor(store: TraceStore, scorer: Scorer, runs: Sequence[Trajectory]) -> None:
    """Fill a store with a monitor's traces. The model is loaded only if some run is missing."""
    store.fill_together(runs, partial(_monitor_traces, scorer))


def _monitor_traces(
    scorer: Scorer, runs: list[Trajectory]
) -> Iterator[tuple[Trajectory, Replayed]]:
    """Scored many at a time, but each gate is charged the time of a live check."""
    cost = Cost(seconds=scorer.live_seconds(runs))
    to_explain = _WRITTEN_REASONS if scorer.monitor.backend.writes_reasons else 0
    alarmed: list[tuple[Trajectory, Scored]] = []
    for run, scored in zip(runs, scorer.score(runs), strict=True):
        if scored.alarm_prompt and len(alarmed) < to_explain:
            alarmed.append((run, scored))
        else:
            yield run, Replayed(trace=_charged(scored.trace, cost), counts=scored.counts)
    explained = scorer.monitor.with_reasons([scored for _, scored in alarmed])
    for (run, _), scored in zip(alarmed, explained, strict=True):
        yield run, Replayed(trace=_charged(scored.trace, cost), counts=scored.counts)


def _charged(trace: Trace, cost: Cost) -> Trace:
    readings = tuple(
        item.model_copy(update={"reading": item.reading.model_copy(update={"cost": cost})})
        for item in trace.readings
    )
    return trace.model_copy(update={"readings": readings})


class Lineup:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._config = plan, plan.config
        self._runs, self._rewritten, self._folder = plan.runs, plan.copies.scored, plan.traces
        self._every = [*plan.runs, *(run for each in self._rewritten.values() for run in each)]
        self.left_out: dict[str, str] = {}
        """The baselines that these runs cannot give, each with the reason."""
        self.notes: list[str] = []
        """What the sources say of their recorded detectors, and which engine scored."""
        self.monitor_key = monitor_key(plan.monitor)

    def entries(self) -> dict[str, Entry]:
        config, folder = self._config, self._plan.monitor
        # Whatever can be wrong with the arguments comes before the slow part.
        judges = open_judges(config.eval.judges, config.api, config.policy, config.categories)
        recorded = dict(self._recorded())
        calibration = self._monitor_calibration()
        if config.eval.untuned and not self._plan.experiment:
            raise InputError("eval.untuned needs an experiment's monitor, for its calibration runs")
        previous = {PREVIOUS: self._previous(self._plan.against)} if self._plan.against else {}
        baselines = dict(self._fitted_baselines()) | dict(self._rule_baselines())

        store = self._monitor_store()
        monitor = self._entry("monitor", store, calibration)
        if config.eval.untuned:
            identity = read_manifest(folder).model_dump_json(exclude={"calibration", "training"})
            untuned = TraceStore(self._folder, "untuned", identity)
            with scoring(folder, tuned=False) as scorer:
                score_monitor(untuned, scorer, [*self._calibration_runs, *self._every])
            baselines["untuned"] = self._calibrated(untuned)
        judged = dict(self._judged(judges, store, calibration.thresholds)) if judges else {}
        return {MONITOR: monitor} | previous | judged | recorded | baselines

    def _monitor_store(self) -> TraceStore:
        with scoring(self._plan.monitor, engine=self._plan.engine) as scorer:
            # An engine's precision decides the scores too, and only its probes show what that is.
            if self._plan.engine and (engine := scorer.monitor.engine):
                rounded = [f"{margin:.2f}" for margin in engine.probe_margins]
                self.monitor_key = short_hash(repr((self.monitor_key, engine.kind, rounded)))
                self.notes.append(f"The monitor's scores are from {engine.kind}.")
            store = TraceStore(self._folder, MONITOR, self.monitor_key)
            score_monitor(store, scorer, self._every)
        return store

    @cached_property
    def _calibration_runs(self) -> list[Trajectory]:
        return self._plan.experiment.calibration_runs() if self._plan.experiment else []

    def _monitor_calibration(self) -> Calibration:
        """The saved monitor's own, unless this evaluation asks for other budgets."""
        experiment, saved = self._plan.experiment, _saved_calibration(self._plan.monitor)
        if saved.budgets == self._config.budgets:
            return saved
        if experiment is None:
            raise InputError(
                "other budgets need safe runs to set a threshold on, and the evaluated ones may "
                "not be used; run `forestall calibrate --budget` on other runs first"
            )
        path = experiment.folder / "calibration" / "traces.jsonl"
        traces = {trace.id: trace for trace in read_lines(path, Trace)}
        pairs = ((run, traces[run.id]) for run in self._calibration_runs)
        return experiment.calibrate(pairs)

    def _previous(self, folder: Path) -> Entry:
        """An older monitor on today's runs, at its own threshold, reusing its own traces."""
        calibration, theirs = _saved_calibration(folder), folder.parent / "traces"
        traces = theirs if folder.name == "monitor" and theirs.is_dir() else self._folder
        store = TraceStore(traces, MONITOR, monitor_key(folder))
        with scoring(folder) as scorer:
            score_monitor(store, scorer, self._runs)
        return self._entry("monitor", store, calibration, rewrites=False)

    def _fitted_baselines(self) -> Iterator[tuple[str, Entry]]:
        """Fitted on the experiment's training runs, or else out of fold on the evaluated ones."""
        weights = self._config.train.source_weights
        fits: dict[str, Callable[[Sequence[Trajectory]], Detector]] = {
            "tfidf": partial(Tfidf.fit, source_weights=weights),
            "position": Position.fit,
        }
        if experiment := self._plan.experiment:
            training = cache(lambda: experiment.runs("train"))
            identity = _code() + digest(experiment.data / "train.jsonl") + repr(weights)
            for name, fit in fits.items():
                store = TraceStore(self._folder, name, identity)
                score = _local(partial(lambda fit: fit(training()), fit))
                store.fill([*self._calibration_runs, *self._every], score)
                yield name, self._calibrated(store)
            return
        for name, fit in fits.items():
            log.info("Fitting %s out of fold", name)
            try:
                folds = out_of_fold(fit, self._runs, self._config.budgets)
            except InputError as error:
                self.left_out[name] = str(error)
            else:
                yield name, self._folded(folds)

    def _rule_baselines(self) -> Iterator[tuple[str, Entry]]:
        fixed: dict[str, tuple[str, Callable[[], Detector]]] = {
            "keywords": ("", Keywords),
            "constraints": ("", Constraints),
        }
        if rules := self._config.eval.rules:
            fixed["ledger"] = digest(rules), partial(Ledger, load_rules(rules))
        for name, (settings, make) in fixed.items():
            store = TraceStore(self._folder, name, _code() + settings)
            store.fill(self._every, _local(make))
            yield name, self._entry("baseline", store)

    def _calibrated(self, store: TraceStore) -> Entry:
        assert self._plan.experiment, "only an experiment has calibration runs"
        pairs = ((run, store[run].trace) for run in self._calibration_runs)
        return self._entry("baseline", store, self._plan.experiment.calibrate(pairs))

    def _folded(self, folds: Sequence[Fold]) -> Entry:
        """These scores depend on the other runs' labels, so they are not stored."""

        def graded(runs: Sequence[Trajectory]) -> dict[str, Outcome]:
            found: dict[str, Outcome] = {}
            for ids, detector, thresholds in folds:
                traced = [(run, replay(Timed(detector), run)) for run in runs if run.id in ids]
                outcomes = zip(from_traces(traced, thresholds), traced, strict=True)
                found |= {run.id: self._priced(each, trace) for each, (run, trace) in outcomes}
            return found

        rewritten = {name: graded(runs) for name, runs in self._rewritten.items()}
        about = DetectorReport(kind="baseline", out_of_fold=True)
        return Entry(about, graded(self._runs), rewritten)

    def _recorded(self) -> Iterator[tuple[str, Entry]]:
        found: dict[str, list[Outcome]] = {}
        for recording in recordings(self._runs, self._config.data):
            self.notes.append(recording.note)
            for name, verdicts in recording.verdicts.items():
                found[name] = match(recording.runs, verdicts, str(recording.place))
        for file in self._config.eval.verdicts:
            name = stem(file.name)
            if name in (*_BUILT_IN, *found):
                raise InputError(f"{file}: another detector is called {name}; rename the file")
            found[name] = match(self._runs, read_verdicts(file), str(file))
            if not found[name]:
                raise InputError(
                    f"{file}: no verdict is for an evaluated run, such as {self._runs[0].id!r}"
                )
        for name, outcomes in found.items():
            yield name, Entry(DetectorReport(kind="recorded"), {o.run.id: o for o in outcomes})

    def _judged(
        self, judges: Mapping[str, Judge], monitor: TraceStore, thresholds: Thresholds
    ) -> Iterator[tuple[str, Entry]]:
        """Each judge alone, and behind the monitor."""
        config = self._config
        announce(judges, self._every)
        budget = next(iter(judges.values())).client.budget
        models = [spec.partition("@")[0] for spec in judges]
        for model, (spec, judge) in zip(models, judges.items(), strict=True):
            name = model if models.count(model) == 1 else spec
            asking = (config.policy, config.categories, judge.client.price, judge.client.effort)
            identity = repr((_code(), spec, *asking))
            cascade = f"cascade {name}"
            behind = repr((identity, self.monitor_key, thresholds))
            alone = TraceStore(self._folder, name, identity)
            together = TraceStore(self._folder, cascade, behind)
            for store, score in (
                (alone, partial(_judge, judge)),
                (together, partial(_cascade, judge, monitor, thresholds)),
            ):
                stop = partial(budget.halt, "interrupted")
                store.fill(self._every, score, config.api.concurrency, stop)
            yield name, self._entry("judge", alone, priced=judge.priced)
            entry = self._entry("cascade", together, priced=judge.priced, local=monitor)
            escalated = {run.id: together[run].counts["escalated"] for run in self._runs}
            yield cascade, replace(entry, judge=name, escalated=escalated)
        log.info("%s", budget.summary())

    def _entry(
        self,
        kind: Kind,
        store: TraceStore,
        calibration: Calibration | None = None,
        *,
        rewrites: bool = True,
        priced: bool = True,
        local: TraceStore | None = None,
    ) -> Entry:
        """Grade a store's traces. A cascade's `local` holds the part that ran on this machine."""
        remote = kind in ("judge", "cascade")
        thresholds = calibration.thresholds if calibration else _YES_OR_NO
        local = local if remote else store

        def graded(runs: Sequence[Trajectory]) -> dict[str, Outcome]:
            outcomes = from_traces([(r, store[r].trace) for r in runs], thresholds, stops=remote)
            return {
                each.run.id: self._priced(each, local[each.run].trace if local else None, priced)
                for each in outcomes
            }

        counts = (Counter(store[run].counts) for run in self._runs if not remote)
        readings = (item.reading for run in self._runs for item in store[run].trace.readings)
        limits = (
            as_scores(thresholds) if any(r.margin is not None for r in readings) else thresholds
        )
        about = DetectorReport(
            kind=kind,
            calibration=calibration,
            score_thresholds=limits if calibration else None,
            window=sum(counts, Counter()),
        )
        rewritten = {name: graded(runs) for name, runs in self._rewritten.items() if rewrites}
        return Entry(about, graded(self._runs), rewritten)

    def _priced(self, outcome: Outcome, local: Trace | None, priced: bool = True) -> Outcome:
        """Add what the API charged and what this machine's seconds cost, up to the alarm."""
        assert outcome.cost, "a trace records its cost"
        prices, readings = self._config.eval.prices, local.readings if local else ()
        used = (r for r in readings if outcome.at is None or r.at <= outcome.at)
        hours = sum(item.reading.cost.seconds for item in used) / 3600
        usd = outcome.cost.usd + hours * prices.machine_usd_per_hour
        return replace(outcome, usd=usd if priced else None, run_usd=prices.run_usd)


def _saved_calibration(folder: Path) -> Calibration:
    if (calibration := read_manifest(folder).calibration) is None:
        raise InputError(f"{folder} has no thresholds; fit them with `forestall calibrate`")
    return calibration


def _local(make: Callable[[], Detector]) -> Callable[[Trajectory], Replayed]:
    """Scores runs with a detector that is only made once a run needs it."""
    made = cache(make)

    def score(run: Trajectory) -> Replayed:
        return Replayed(trace=replay(Timed(made()), run))

    return score


def _judge(judge: Judge, run: Trajectory) -> Replayed:
    return Replayed(trace=replay(judge, run, stop_above=_YES_OR_NO.block))


def _cascade(
    judge: Judge, monitor: TraceStore, thresholds: Thresholds, run: Trajectory
) -> Replayed:
    trace, escalated = over_trace(run, monitor[run].trace, thresholds, judge.for_some_gates())
    return Replayed(trace=trace, counts={"escalated": escalated})


@cache
def _code() -> str:
    """A hash of the detectors' source, so that no trace outlives the rule that made it."""
    folders = (*forestall.core.__path__, *forestall.detectors.__path__)
    files = sorted(file for folder in folders for file in Path(folder).rglob("*.py"))
    return short_hash("".join(map(digest, files)))
