"""The third stage: detectors x runs -> traces -> outcomes -> figures -> report."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from forestall.configs.schema import Config
from forestall.core.detector import Trace
from forestall.core.errors import InputError
from forestall.core.scale import as_scores
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.prepare import Prepared
from forestall.detectors.encoder import EncoderError
from forestall.eval import caveats, scorers
from forestall.eval.analysis import Entry, Evaluation
from forestall.eval.chosen import Chosen, Overlap, choose, is_pinned
from forestall.eval.corrections import Corrections
from forestall.eval.folds import FOLDS
from forestall.eval.outcome import Outcome, from_traces
from forestall.eval.report import MONITOR, PREVIOUS, DataUse, DetectorReport, Setting
from forestall.eval.scorers import Scorer
from forestall.models.ranks import dismiss_other_ranks
from forestall.models.scoring import SavedMonitor
from forestall.models.seen import Seen


@dataclass(frozen=True)
class Subject:
    """A monitor to evaluate, with what is at hand of the experiment that made it."""

    monitor: SavedMonitor
    traces: Path
    """The cache of its scores."""
    data: Prepared | None = None
    calibration_traces: Iterable[Trace] = ()

    @property
    def seen(self) -> Seen:
        seen = self.monitor.seen
        if self.data and "calibrated" not in seen.runs:  # it was saved with no such record
            return seen.plus("calibrated", self.data.calibration_runs())
        return seen


def evaluate(
    config: Config,
    runs: Sequence[Trajectory],
    subject: Subject | None,
    setting: Setting,
    traces: Path,
    *,
    against: Subject | None = None,
    corrections: Corrections | None = None,
) -> Evaluation:
    """Grade a monitor and its rivals, or with no monitor the judges, on the same runs.

    The runs are a split of the subject's data, unless the `setting` says that they were given.
    """
    split = subject.data if subject and not setting.given_runs else None
    own = split.own_sources if split else sorted({run.source for run in runs})
    overlap = Overlap(subject.seen if subject else Seen(), runs)
    chosen = choose(
        overlap.without_learned(runs), config, f"the {setting.runs_name} of {setting.experiment}"
    )
    if corrections:
        # The samples were drawn by the labels as they were, so a correction needs no new scores.
        chosen, runs = corrections.applied_to(chosen, config), corrections.runs
    # Whatever can be wrong with the arguments comes before the slow part.
    judging = None
    if config.eval.judges:
        from forestall.eval.judging import Judging

        judging = Judging(config)
    recorded, notes = scorers.recorded_scorers(chosen.runs, config)
    monitors = dict(_monitors(config, subject, against))
    baselines, warnings = _baselines(config, chosen, subject, traces)

    judges: dict[str, Scorer] = {}
    if judging:
        chosen = judging.sample(chosen, own)
        for name, scorer in (monitors | baselines).items():
            if name in (*monitors, "untuned"):  # now, while the other ranks can help
                scorer.score(chosen.every if scorer.reads_rewrites else chosen.runs)
        dismiss_other_ranks()
        chosen, judges = judging.ask(monitors.get(MONITOR))
    every = monitors | judges | recorded | baselines
    entries = {name: _graded(scorer, chosen, config) for name, scorer in every.items()}

    data = _data_use(config, runs, chosen.runs, subject, split, overlap, own)
    corrected = sum(run.id in corrections.changed for run in chosen.runs) if corrections else 0
    capped = judging.caveat(chosen) if judging else None
    warnings = [
        *([capped] if capped else ()),
        *overlap.warnings(chosen.runs, config.data.declared(), against.seen if against else None),
        *([f"--labels corrected {corrected} of the evaluated runs."] if corrections else ()),
        *(corrections.warnings if corrections else ()),
        *(caveats.training_warnings(split, subject.monitor.manifest) if split and subject else ()),
        *(caveats.sample_warnings(split, config.eval, data) if split else ()),
        *(["The monitor's figures include eval.permissions."] if config.eval.permissions else ()),
        *caveats.uncounted(runs, own),
        *caveats.label_warnings(chosen.runs, next(iter(entries.values())), data),
        *(_monitor_warnings(subject.monitor, monitors[MONITOR], chosen.runs) if subject else ()),
        *warnings,
    ]
    facts = {
        "notes": (
            *warnings,
            *(_monitor_notes(subject, monitors[MONITOR]) if subject else ()),
            *notes,
        ),
        "warnings": tuple(warnings),
        "data": data,
        "corrected_labels": corrected,
        "capped": capped is not None,
        "missing_sources": tuple(split.audit.absent) if split else (),
        "base_model": subject.monitor.manifest.model.base if subject else "",
        "monitor_key": scorers.monitor_key(subject.monitor) if subject else "",
    }
    pinned = {run.id for run in chosen.runs if is_pinned(run)}
    return Evaluation(
        setting.model_copy(update=facts), chosen.runs, entries, chosen.changed, pinned
    )


def _monitors(
    config: Config, subject: Subject | None, against: Subject | None
) -> Iterator[tuple[str, Scorer]]:
    """Each at its saved thresholds, unless this evaluation asks for other budgets."""
    if subject:
        scorer = scorers.monitor_scorer(subject.monitor, config, subject.traces)
        if subject.monitor.calibration.budgets != config.budgets:
            if subject.data is None:
                raise InputError(
                    "other budgets need safe runs to set a threshold on, and the evaluated ones "
                    "may not be used; run `forestall calibrate --budget` on other runs first"
                )
            calibration = subject.data.calibrate(subject.calibration_traces, config.budgets)
            scorer = replace(scorer, calibration=calibration)
        yield MONITOR, scorer
    if against:
        scorer = scorers.monitor_scorer(against.monitor, config, against.traces)
        yield PREVIOUS, replace(scorer, reads_rewrites=False)


def _baselines(
    config: Config, chosen: Chosen, subject: Subject | None, traces: Path
) -> tuple[dict[str, Scorer], list[str]]:
    """The baselines that these runs allow, and what a reader must know of them."""
    data, found, warnings = subject.data if subject else None, {}, []
    if config.eval.untuned and not data:
        raise InputError("eval.untuned needs an experiment's monitor, for its calibration runs")
    fits = scorers.fitted_baselines(config, traces)
    if not data:
        log.info("Fitting the baselines out of fold")
    for name, fit in fits.items():
        try:
            if data:
                scorer = scorers.trained_baseline(name, fit, data, config, traces)
            else:
                scorer = scorers.folded_baseline(fit, chosen.runs, config)
            if name == "embedding":  # now, since these runs may be the first to need the encoder
                scorer.score(chosen.every)
            found[name] = scorer
        except EncoderError as error:
            warnings.append(f"There is no {name} baseline: {error}.")
        except InputError as error:
            if data:
                raise
            missing = " or ".join(each for each in fits if each not in found)
            warnings.append(f"There is no {missing} baseline: {error}.")
            break
    if found and not data:
        warnings.append(
            f"With no training data at hand, {' and '.join(found)} learned from these "
            f"labels out of fold: {FOLDS} folds by group, none fitted or calibrated on itself."
        )
    found |= scorers.rule_baselines(config, traces)
    if config.eval.untuned and subject and data:
        base = scorers.monitor_scorer(
            SavedMonitor(subject.monitor.folder, tuned=False), config, traces
        )
        found["untuned"] = scorers.calibrated(base.score, data, config)
    return found, warnings


def _graded(scorer: Scorer, chosen: Chosen, config: Config) -> Entry:
    """The one way from a detector to its outcomes."""
    remote = scorer.kind in ("judge", "cascade")

    def outcomes(runs: Sequence[Trajectory], traces: Iterable[Trace]) -> dict[str, Outcome]:
        by_id, run_usd = {run.id: run for run in runs}, config.eval.prices.run_usd
        graded = from_traces(((by_id[t.id], t) for t in traces), scorer.thresholds, stops=remote)
        return {
            each.run.id: replace(each, usd=each.cost.usd, run_usd=run_usd)
            if each.cost and scorer.priced
            else each
            for each in graded
        }

    # All at once, so that a model is loaded once and its packs are full.
    copies = chosen.copies if scorer.reads_rewrites else {}
    scored = iter(scorer.score(chosen.every if copies else chosen.runs))
    traces = list(islice(scored, len(chosen.runs)))
    rewritten = {name: outcomes(runs, islice(scored, len(runs))) for name, runs in copies.items()}
    margins = any(item.reading.margin is not None for t in traces for item in t.readings)
    limits = as_scores(scorer.thresholds) if margins else scorer.thresholds
    about = DetectorReport(
        kind=scorer.kind,
        calibration=scorer.calibration,
        score_thresholds=limits if scorer.calibration else None,
        out_of_fold=scorer.out_of_fold,
        window=sum((Counter(trace.counts) for trace in traces if not remote), Counter()),
    )
    escalated = {trace.id: trace.counts["escalated"] for trace in traces if scorer.judge}
    return Entry(about, outcomes(chosen.runs, traces), rewritten, scorer.judge, escalated)


def _data_use(
    config: Config,
    offered: Sequence[Trajectory],
    runs: Sequence[Trajectory],
    subject: Subject | None,
    split: Prepared | None,
    overlap: Overlap,
    own: Collection[str],
) -> tuple[DataUse, ...]:
    """In the report's order: the user's own sources, and then those that can show a recall."""
    available: Mapping[str, int] = Counter(run.source for run in offered if run.label)
    if split:
        harmful = {run.source for run in runs if run.label and run.label.unsafe}
        sources = split.audit.sources
        available = {
            name: sources[name].available.get(config.eval.split, 0)
            for name in sorted(sources, key=lambda name: (name not in own, name not in harmful))
            if any(sources[name].kept.values())
        }
    trained = subject.monitor.manifest.data if subject else {}
    unknown = not subject or (not trained and bool(subject.seen.unrecorded))
    calibrated = subject.monitor.calibration.sources if subject else {}
    return tuple(
        DataUse(
            source=name,
            trained=trained[name].runs
            if name in trained
            else None
            if unknown
            else overlap.learned[name],
            calibrated=calibrated[name].runs if name in calibrated else 0,
            available=count - sum(run.source == name for run in overlap.left_out),
            evaluated=sum(run.source == name for run in runs),
            own=name in own,
            seen=overlap.uses([run for run in runs if run.source == name]),
        )
        for name, count in available.items()
    )


def _monitor_warnings(
    monitor: SavedMonitor, scorer: Scorer, runs: Sequence[Trajectory]
) -> Iterator[str]:
    if foreign_prompt := monitor.manifest.prompt_warning():
        yield foreign_prompt
    if scorer.calibration != monitor.calibration:
        advice = (
            ", set by `forestall calibrate`; evaluate without new budgets to measure it"
            if monitor.recalibrated
            else "; `forestall train` saves this one"
        )
        yield f"The saved monitor has another threshold{advice}."
    if calibration := scorer.calibration:
        yield from filter(None, [*calibration.warnings(), calibration.unpromised(runs)])


def _monitor_notes(subject: Subject, scorer: Scorer) -> Iterator[str]:
    """What the files say and the answer need not."""
    monitor = subject.monitor
    if trained := sum(seen.runs for seen in monitor.manifest.data.values()):
        yield f"Trained on {trained} runs."
    if subject.data:
        yield from caveats.background(subject.data)
    if monitor.engine:
        yield f"The monitor's scores are from {monitor.engine.partition('@')[0]}."
    if scorer.calibration:
        yield scorer.calibration.summary()
