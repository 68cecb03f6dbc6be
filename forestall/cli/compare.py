"""`forestall compare`: experiments side by side."""

from pathlib import Path
from typing import Annotated

import typer

from forestall.cli.recipe_options import Settings
from forestall.core.errors import InputError
from forestall.core.files import write_record
from forestall.core.terminal import printable


def compare(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="EXPERIMENT...", help="By name or folder. Any monitor may join them."
        ),
    ],
    out: Annotated[
        Path | None, typer.Option("-o", "--out", metavar="FILE", help="Also write it as JSON.")
    ] = None,
    settings: Settings = None,
) -> None:
    """Compare experiments on the validation runs that they share, each paired with the first."""
    from forestall.eval import compare as comparing
    from forestall.experiment import experiment_of, find_monitor
    from forestall.jobs import how_made, subject_of

    monitors = [find_monitor(name) for name in paths]
    if len({monitor.folder.resolve() for monitor in monitors}) < len(monitors):
        raise InputError("an experiment is named twice")
    first = next(filter(None, (experiment_of(monitor.folder) for monitor in monitors)), None)
    if first is None:
        raise InputError("name at least one experiment, for its validation runs")
    whole = ("eval.sources=[]", "eval.tokens=null", "eval.rewrites=[neutralized]")
    config = first.with_settings(None, [*whole, *(settings or ())]).config
    candidates = [
        comparing.Candidate(name, subject_of(monitor, first.folder / "traces"), made)
        for name, monitor, made in zip(paths, monitors, how_made(monitors), strict=True)
    ]
    comparison = comparing.compare(candidates, config)
    if out:
        write_record(out, comparison)
    comparison.table().show()
    for line in comparison.differences():
        print(printable(line))
