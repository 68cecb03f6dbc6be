"""The page, put together from the report's tables, the plots and the viewer's data."""

from itertools import cycle
from pathlib import Path

import jinja2

from forestall.eval import slices
from forestall.eval.analysis import Evaluation
from forestall.eval.answer import answer
from forestall.eval.page.plots import PALETTE, Plots, training_plots
from forestall.eval.report import Report
from forestall.eval.table import LEGEND, Measured
from forestall.eval.tables import PLACES, tables
from forestall.eval.viewer.report import report_viewer
from forestall.eval.views import FOR_SCALE, other_notes

_HERE = Path(__file__).parent


def render_page(report: Report, evaluation: Evaluation) -> str:
    colours, plots = dict(zip(report.detectors, cycle(PALETTE))), {}
    for name, runs in evaluation.by_source().items():
        source, sound = report.sources[name], list(filter(slices.is_sound, runs))
        outcomes = {
            detector: [o for o in evaluation.entries[detector].on(sound) if o.answered]
            for detector in source.headline.detectors
        }
        plots[name] = Plots(source, outcomes, colours).all()

    every = tables(report)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.tests["measured"] = lambda cell: isinstance(cell, Measured)
    return environment.get_template("page.html.jinja").render(
        report=report,
        first=answer(report, every),
        notes=other_notes(report),
        tables=every.values(),
        places=PLACES,
        for_scale=FOR_SCALE,
        plots=plots,
        curves=training_plots(report.setting.curves),
        legend=LEGEND,
        colours=colours,
        style=(_HERE / "page.css").read_text(encoding="utf-8"),
        viewer=report_viewer(evaluation),
    )
