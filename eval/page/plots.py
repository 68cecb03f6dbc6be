"""The plots of one source, and the training curves, as SVG pictures."""

import base64
import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator, NullFormatter, PercentFormatter
from sklearn.metrics import roc_curve

from forestall.core.terminal import printable
from forestall.eval.metrics import Figure
from forestall.eval.outcome import Outcome
from forestall.eval.report import MONITOR, Curves, SourceReport

PALETTE = (
    *("#2f7fed", "#e08a00", "#8a8f98", "#12937a", "#c2479b", "#7a5cd6"),
    *("#d1493f", "#8c6d31", "#3aa7d9", "#6b8e23", "#5d6778", "#f07fa0"),
)
_INK, _RULE = "#7b8596", "#7b859640"  # legible on a light page and on a dark one


class Plot(NamedTuple):
    title: str
    caption: str
    picture: str | None
    """A data address, or None if there is nothing to draw."""


class Plots(NamedTuple):
    source: SourceReport
    outcomes: Mapping[str, Sequence[Outcome]]
    """Each detector's answered outcomes on the source's sound runs."""
    colours: Mapping[str, str]

    def all(self) -> list[Plot]:
        spending, detectors = self.source.spending, self.source.headline.detectors
        unknown = [name for name in detectors if name not in spending or not spending[name].usd]
        plots = [
            Plot(
                "Recall against false alarms",
                "Dots are the thresholds in use, with 95% intervals. Curves are all the others.",
                _drawn(self._recall),
            ),
            Plot(
                "Cost against quality",
                "The cost of watching alone, at the configured prices."
                + (f" Not known for {', '.join(unknown)}." if unknown else ""),
                _drawn(self._cost),
            ),
        ]
        return [plot for plot in plots if plot.picture]

    def _recall(self, axes: Axes) -> bool:
        for name, result in self.source.headline.detectors.items():
            wrong, caught = result.figures["false_alarm_rate"], result.figures["recall"]
            if wrong.value is None or caught.value is None:
                continue
            if curve := _curve(self.outcomes[name]):
                axes.plot(*curve, color=self.colours[name], linewidth=2 if name == MONITOR else 1)
            self._dot(axes, name, wrong, caught)
        axes.set(xlabel="false alarms", ylabel="recall", xlim=(-0.03, 1.03), ylim=(-0.03, 1.03))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        return _legend(axes)

    def _cost(self, axes: Axes) -> bool:
        part = self.source.headline
        for name, spent in self.source.spending.items():
            quality = part.detectors[name].figures["f1"]
            if spent.usd and quality.value is not None and part.unsafe and part.safe:
                self._dot(axes, name, Figure(value=1000 * spent.usd), quality)
        axes.set(xlabel="US dollars for 1,000 runs", ylabel="F1", xscale="log", ylim=(-0.03, 1.03))
        axes.xaxis.set_major_formatter(
            lambda usd, _: f"${np.format_float_positional(usd, 8, trim='-')}"
        )
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        return _legend(axes)

    def _dot(self, axes: Axes, name: str, x: Figure, y: Figure) -> None:
        (at_x, *ends_x), (at_y, *ends_y) = ([f.value, f.low, f.high] for f in (x, y))
        colour = self.colours[name]
        for xs, ys in ((ends_x, [at_y] * 2), ([at_x] * 2, ends_y)):
            axes.plot(np.array(xs, float), np.array(ys, float), color=colour, alpha=0.35)
        size = 8 if name == MONITOR else 6
        point = np.array([at_x, at_y], float)
        axes.plot(*point, "o", color=colour, markersize=size, zorder=size, label=_short(name))


def training_plots(curves: Curves | None) -> list[Plot]:
    if curves is None:
        return []
    plots = [
        Plot(
            "Training and validation loss",
            "The training loss is a mean over neighbouring steps. The validation loss is of the "
            "label alone, so compare their directions and not their heights.",
            _drawn(
                partial(_over_steps, curves, {"loss": "training", "validation_loss": "validation"})
            ),
        ),
        Plot(
            "Validation AUROC of gates",
            "At each checkpoint. Chance is 0.5.",
            _drawn(partial(_over_steps, curves, {"validation_gate_auroc": "validation"})),
        ),
    ]
    return [plot for plot in plots if plot.picture]


def _over_steps(curves: Curves, labels: Mapping[str, str], axes: Axes) -> bool:
    if not (names := [name for name in labels if name in curves.points]):
        return False
    for name in names:
        style, colour = ("o-", PALETTE[1]) if labels[name] == "validation" else ("-", PALETTE[0])
        steps, values = zip(*curves.points[name], strict=True)
        axes.plot(steps, values, style, color=colour, markersize=4, label=labels[name])
    if curves.kept_step is not None:
        axes.axvline(curves.kept_step, color=_INK, linestyle=":", label="checkpoint kept")
    axes.set(xlabel="step", xlim=(0, None), ylim=(0, 1.03 if "auroc" in names[0] else None))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return _legend(axes)


def _drawn(draw: Callable[[Axes], bool]) -> str | None:
    with matplotlib.rc_context(), warnings.catch_warnings():
        # The browser sets the text, so a glyph that matplotlib's own font lacks is no loss.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rc("svg", fonttype="none", hashsalt="forestall")
        matplotlib.rc("text", parse_math=False, color=_INK)
        matplotlib.rc("font", size=9)
        matplotlib.rc("axes", edgecolor=_RULE, labelcolor=_INK, grid=True, axisbelow=True)
        matplotlib.rc("grid", color=_RULE)
        matplotlib.rc("xtick", color=_RULE, labelcolor=_INK)
        matplotlib.rc("ytick", color=_RULE, labelcolor=_INK)
        canvas = Canvas(figsize=(6.2, 3.7), layout="constrained")
        if not draw(canvas.add_subplot()):
            return None
        picture = io.BytesIO()
        canvas.savefig(picture, format="svg", transparent=True, metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode()


def _legend(axes: Axes) -> bool:
    """Add the legend, and say whether there was anything to put in it."""
    if drawn := bool(axes.get_legend_handles_labels()[0]):
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, handlelength=1)
    return drawn


def _curve(outcomes: Sequence[Outcome]) -> tuple[list[float], list[float]] | None:
    """False alarms and recall at every threshold, for a detector with more than yes and no."""
    peaks = np.array([max(o.levels.values()) for o in outcomes if o.levels])
    if len(peaks) < len(outcomes) or len(set(peaks)) <= 2:
        return None
    wrong, caught, _ = roc_curve([outcome.label.unsafe for outcome in outcomes], peaks)
    return wrong.tolist(), caught.tolist()


def _short(name: str) -> str:
    # matplotlib leaves out of a legend any label that starts with an underscore.
    return printable(name, 26).lstrip("_")
