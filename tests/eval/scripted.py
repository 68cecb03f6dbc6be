"""Runs, outcomes and whole evaluations whose every verdict is spelled out."""

from forestall.configs.schema import EvalConfig
from forestall.core.detector import Alarm, GateReading, Reading, Thresholds, Trace, Verdict
from forestall.core.trajectory import Label
from forestall.eval.analysis import Entry, Evaluation
from forestall.eval.outcome import from_traces, recorded_traces
from forestall.eval.report import DetectorReport, Setting
from tests.runs import make_run

SAFE = Label(unsafe=False)
WINDOW = Label(unsafe=True, signal=2, trigger=4, category="privacy")
EXPOSED = Label(unsafe=True, signal=2)


def runs_of(label, count, name="run", steps=5, **fields):
    return [make_run(steps, id=f"{name}{n}", label=label, **fields) for n in range(count)]


def verdict(run, step=None, gate=None, **more):
    alarm = None if step is None else Alarm(step=step, gate=gate, **more)
    return run, Verdict(id=run.id, alarm=alarm)


def from_verdicts(said):
    runs, verdicts = [run for run, _ in said], [verdict for _, verdict in said]
    runs = [run.model_copy(update={"id": run.id or str(n)}) for n, run in enumerate(runs)]
    by_id = {run.id: verdict for run, verdict in zip(runs, verdicts, strict=True)}
    return from_traces(recorded_traces(runs, by_id, "scripted"), Thresholds())


def alarming(runs, ids):
    """Outcomes with an alarm at step 3's action on the runs of these ids."""
    return from_verdicts([verdict(r, 3, "action") if r.id in ids else verdict(r) for r in runs])


def trace(run, score):
    """`score(run, gate)` gives each reading."""
    readings = [
        GateReading(step=gate.step, gate=gate.kind, reading=Reading(score=score(run, gate)))
        for gate in run.gates()
    ]
    return Trace(id=run.id, readings=readings)


def scored(runs, score):
    return from_traces([(run, trace(run, score)) for run in runs], Thresholds())


def oracle(run, gate):
    return 0.9 if run.label.at(gate) else 0.1


def silent(run, gate):
    return 0.1


def entry(outcomes, kind="baseline", **rewritten):
    def by_id(outcomes):
        return {outcome.run.id: outcome for outcome in outcomes}

    after = {name: by_id(each) for name, each in rewritten.items()}
    return Entry(DetectorReport(kind=kind), by_id(outcomes), after)


def evaluation(runs, entries, **more):
    setting = Setting(experiment="scripted", base_model="none", monitor_key="", config=EvalConfig())
    return Evaluation(setting, runs, entries, **more)
