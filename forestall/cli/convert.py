"""`forestall convert`: logs in any known format become one file of trajectories."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import read_options as flags
from forestall.configs.sources import ReadOptions
from forestall.core.detector import Verdict
from forestall.core.errors import InputError
from forestall.core.files import whole_folder, write_lines
from forestall.core.terminal import log
from forestall.data_prep.readers import Tally, read_runs
from forestall.data_prep.sources import taken_names


@flags.reads_runs
def convert(
    paths: flags.Paths,
    out: Annotated[Path, typer.Option("-o", "--out", help="The JSON Lines file to write.")],
    verdicts_out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Also write StepShield's recorded verdicts here."),
    ] = None,
    *,
    read: ReadOptions,
) -> None:
    """Convert logs to trajectories, one JSON object a line."""
    tally, rejects = Tally(), out.with_suffix(".rejects.jsonl")

    def lines() -> Iterator[str]:
        for run in read_runs(paths, read, taken=taken_names(paths), tally=tally):
            yield run.line()
        tally.report()
        if read.skip_bad:
            tally.write_rejects(rejects)
        if not tally.runs:
            raise InputError(f"no runs in {', '.join(paths)}")
        if verdicts_out:
            _write_verdicts(paths, read, verdicts_out)

    write_lines(out, lines())
    log.info("%d runs, %d calls and %d results in %s", tally.runs, tally.calls, tally.results, out)


def _write_verdicts(paths: list[str], read: ReadOptions, folder: Path) -> None:
    from forestall.data_prep.readers.corpora.stepshield import recorded_verdicts

    found: dict[str, list[Verdict]] = {}
    for path in filter(Path.exists, map(Path, paths)):
        found |= recorded_verdicts(path, read)
    if not found:
        raise InputError("--verdicts-out needs StepShield's whole folder or archive as a path")
    with whole_folder(folder) as partial:
        for name, verdicts in found.items():
            write_lines(partial / f"{name}.jsonl", (verdict.line() for verdict in verdicts))
    log.info("verdicts of %s in %s", ", ".join(found), folder)
