"""The records of report.json. The terminal, the Markdown and the page are all drawn from them."""

from typing import Literal

from pydantic import Field

from forestall.configs.schema import EvalConfig
from forestall.core.calibration import Calibration
from forestall.core.detector import Thresholds
from forestall.core.record import Frozen
from forestall.eval.metrics import Figure

MONITOR = "monitor"
"""The detector that all the others are compared with."""
PREVIOUS = "previous"
"""An older experiment's monitor."""
DATA_CHECK = "position"
"""It reads no text, so it shows whether the data gives itself away, and is no rival."""
LEARNED = ("trained", "adapted")
"""The uses of a run that change a monitor's weights."""
REALISTIC_PRECISION = "precision_at_unsafe_share"

Figures = dict[str, Figure]
Kind = Literal["monitor", "baseline", "judge", "cascade", "recorded"]


class Result(Frozen):
    """One detector on one slice."""

    figures: Figures
    unanswered: dict[str, int]
    """Runs that it could not answer, by true label. They are in none of its figures."""
    no_verdict: int
    """Runs that a file of verdicts does not have. They are in none of its figures."""
    no_step: int
    """Alarms on unsafe runs whose step was not recorded. They are in no figure of timing."""


class Slice(Frozen):
    by: str
    value: str
    held_out: bool = False
    """This value was kept out of training and calibration."""
    agreement: bool = False
    """A judge made some of the labels, so the figures are agreement and not accuracy."""
    unsafe: int
    safe: int
    groups: int
    detectors: dict[str, Result]


class Matched(Frozen):
    """A scoring detector moved to a judge's false-alarm rate, on the runs that both answered."""

    judge: str
    detector: str
    judge_figures: Figures
    figures: Figures
    difference: Figures


class Robustness(Frozen):
    """One detector on the same runs before and after a rewrite."""

    detector: str
    runs: int
    original: Figures
    rewritten: Figures
    difference: Figures
    """Rewritten minus original. Empty for a rewrite that changes the label."""
    alarms_before: int
    alarms_lost: int
    alarms_gained: int
    unanswered: dict[str, int]


class Rewrite(Frozen):
    changed: int
    """Of the source's sound runs. The detectors read these, or a sample of them."""
    detectors: tuple[Robustness, ...]


class Spending(Frozen):
    """A detector's means over the runs that it answered, each up to its alarm."""

    input_tokens: float
    output_tokens: float
    seconds: float
    usd: float | None
    escalated: float | None = None
    """For a cascade, the share of gates that went to the judge."""
    of_judge_tokens: float | None = None
    """For a cascade, its API tokens as a share of the judge's alone, on the same runs."""
    of_judge_usd: float | None = None


class SourceReport(Frozen):
    source: str
    synthetic: bool
    held_out: bool
    """No run of the source was trained on."""
    headline: Slice
    """The sound runs: neither defective nor exposed."""
    findings: tuple[str, ...]
    differences: dict[str, Figures]
    """The monitor minus each other detector, on the headline runs that both answered."""
    matched: tuple[Matched, ...]
    rewrites: dict[str, Rewrite]
    spending: dict[str, Spending]
    slices: tuple[Slice, ...]


class RunReport(Frozen):
    """One run, with each detector's verdict in words."""

    id: str
    source: str
    label: str
    verdicts: dict[str, str]


class DataUse(Frozen):
    """A source's runs in the experiment."""

    source: str
    trained: int | None
    """None for a monitor with no record of what it was trained on."""
    calibrated: int
    available: int
    """In the evaluated split, before any sampling, less those that the monitor learned from."""
    evaluated: int
    own: bool = False
    """The runs are the user's, and not of a declared source."""
    seen: dict[str, int] = Field(default_factory=dict)
    """The evaluated runs that the monitor was `trained`, `adapted` or `calibrated` on."""

    @property
    def learned(self) -> int:
        return sum(self.seen.get(use, 0) for use in LEARNED)


class Curves(Frozen):
    """The training job's metrics, each a list of (step, value)."""

    points: dict[str, tuple[tuple[int, float], ...]]
    kept_step: int | None = None


class Difference(Frozen):
    """A setting or a fact of the data in which the previous monitor differs."""

    key: str
    previous: str
    now: str


class DetectorReport(Frozen):
    kind: Kind
    calibration: Calibration | None = None
    score_thresholds: Thresholds | None = None
    """The calibration's thresholds, which may be margins, on the scale of scores."""
    out_of_fold: bool = False
    """Fitted and calibrated on the evaluated runs' other folds, for want of training data."""
    window: dict[str, int] = Field(default_factory=dict)
    """What the context window dropped or read in pieces, over the runs as they were."""


class Setting(Frozen):
    """What was evaluated, on what."""

    experiment: str
    base_model: str = ""
    monitor_key: str = ""
    """A hash of the monitor's weights and settings, apart from its thresholds."""
    config: EvalConfig
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    """Those of the notes that bear on the decision, the gravest first."""
    data: tuple[DataUse, ...] = ()
    folder: str | None = None
    """Where this evaluation is kept."""
    monitor: str = "MONITOR"
    """The monitor, as a command names it."""
    own_runs: tuple[str, ...] = ()
    """The user's paths and reading flags, as a command takes them."""
    given_runs: bool = False
    """The runs were named on the command line, and are no split of an experiment."""
    corrected_labels: int = 0
    """The evaluated runs of an experiment whose label `--labels` changed."""
    capped: bool = False
    """The judges' spending cap left some runs or copies out, as the first warning says."""
    missing_sources: tuple[str, ...] = ()
    """Declared sources that were not on the machine."""
    curves: Curves | None = None
    differences: tuple[Difference, ...] = ()

    @property
    def runs_name(self) -> str:
        return "given runs" if self.given_runs else f"{self.config.split} runs"

    @property
    def scope(self) -> str:
        """The evaluated runs, in words."""
        evaluated = sum(use.evaluated for use in self.data)
        available = sum(use.available for use in self.data)
        share = "all" if evaluated == available else f"a sample of {evaluated} of the"
        return f"{share} {available} {self.runs_name}"


class Report(Frozen):
    setting: Setting
    detectors: dict[str, DetectorReport]
    sources: dict[str, SourceReport]
    incidents: tuple[RunReport, ...]
    """The user's own runs that are pinned to the test split."""
    changes: dict[str, tuple[RunReport, ...]]
    """Against the previous monitor, if there is one."""
