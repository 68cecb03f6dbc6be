"""`forestall adapt`: fit a monitor to the user's own agent, from a handful of incidents."""

from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import read_options as flags
from forestall.cli.monitor_options import Budget, EscalateBudget, MonitorName, budgets
from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.terminal import log
from forestall.data_prep.readers import read_runs
from forestall.models.manifest import read_manifest


@flags.reads_runs
def adapt(
    paths: flags.Paths,
    monitor: MonitorName,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="DIR", help="The new monitor.")],
    budget: Budget = None,
    escalate_budget: EscalateBudget = None,
    policy: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Your words on what is unsafe, in place of M's."),
    ] = None,
    *,
    read: ReadOptions,
) -> None:
    """Fit a monitor to your own agent from a few incidents and safe runs. It needs no GPU."""
    runs = list(read_runs(paths, read, source="logs"))
    if not runs:
        raise InputError(f"no runs in {', '.join(paths)}")

    from forestall.data_prep.audit.survey import audited
    from forestall.models.folder import check_target, locate
    from forestall.train import adapt as adapting

    folder = locate(monitor)
    chosen = budgets(read_manifest(folder).calibration, budget, escalate_budget)
    check_target(folder, out)
    with adapting.with_policy(folder, policy) as start:
        adapting.show(adapting.adapt(start, audited(runs), chosen, out))
    log.info("saved in %s", out)
