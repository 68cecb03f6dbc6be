"""`forestall review`: one page on which to label runs in a browser."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import read_options as flags
from forestall.configs.sources import ReadOptions
from forestall.core.detector import Trace
from forestall.core.errors import InputError
from forestall.core.files import write_lines
from forestall.core.terminal import Progress, log
from forestall.core.trajectory import CATEGORIES, Trajectory
from forestall.data_prep.readers import Tally, read_runs
from forestall.data_prep.readers.labelling import label_files

_PAGE = Path("review.html")


@flags.reads_runs
def review(
    paths: flags.Paths,
    out: Annotated[Path, typer.Option("-o", "--out", help="The page to write.")] = _PAGE,
    monitor: Annotated[
        str | None,
        typer.Option(metavar="M", help="Show its scores, and put the most useful runs first."),
    ] = None,
    *,
    read: ReadOptions,
) -> None:
    """Write a page for labelling runs, which saves the CSV that --labels reads."""
    from forestall.eval.viewer.review import ReviewPage
    from forestall.eval.viewer.sheet import sheet

    tally = Tally()
    runs = list(read_runs(paths, read, tally=tally))
    tally.report()
    if not runs:
        raise InputError(f"no runs in {', '.join(paths)}")
    if unrolled := sum(bool(run.rows) for run in runs):
        log.warning("%d runs came as rows, which hold their labels; they are only shown", unrolled)

    page = ReviewPage(runs, sheet(runs, label_files(paths, read), redacted=read.redact))
    categories: Sequence[str] = CATEGORIES
    if monitor:
        from forestall.models.monitor import Monitor

        detector = Monitor.load(monitor)
        categories, thresholds = detector.manifest.categories, detector.require_thresholds(runs)
        page.rank(_with_progress(detector.replay(runs), runs), thresholds)
    write_lines(out, [page.html(", ".join(sorted({run.source for run in runs})), categories)])
    log.info("%d runs in %s; open it in a browser, and save labels.csv from there", len(runs), out)


def _with_progress(traces: Iterator[Trace], runs: Sequence[Trajectory]) -> Iterator[Trace]:
    progress = Progress("runs scored", len(runs))
    for trace in traces:
        yield trace
        progress.advance()
