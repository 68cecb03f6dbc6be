"""`forestall score`: the metrics for any detector's recorded verdicts."""

import json
from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import read_options as flags
from forestall.configs.sources import ReadOptions
from forestall.data_prep.readers import read_runs


@flags.reads_runs
def score(
    paths: flags.Paths,
    verdicts: Annotated[Path, typer.Option(metavar="FILE", help="One verdict a line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    *,
    read: ReadOptions,
) -> None:
    """Grade recorded verdicts against the runs' labels."""
    from forestall.eval.metrics import METRICS
    from forestall.eval.scoring import every_metric, score_verdicts

    results = score_verdicts(read_runs(paths, read), verdicts)
    if as_json:
        figures = results["all"].figures
        print(json.dumps({name: figures[name].model_dump() for name in METRICS}, indent=2))
    else:
        every_metric(f"{verdicts}, with 95% intervals over whole groups", results).show()
