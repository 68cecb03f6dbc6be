"""`forestall serve`: a monitor behind HTTP."""

import ipaddress
import math
import os
import socket
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import recipe_options as recipe
from forestall.cli.api_options import SPEC_HELP, open_job
from forestall.cli.monitor_options import EngineSpec, MonitorName, PermissionsFile
from forestall.core.errors import ForestallError, InputError
from forestall.core.scale import as_scores, decimals
from forestall.core.terminal import log
from forestall.serve.hook import TOKEN_VARIABLE


class _Gate(StrEnum):
    action = "action"
    observation = "observation"


class _Action(StrEnum):
    block = "block"
    escalate = "escalate"
    go_on = "continue"


def serve(
    monitor: MonitorName,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[
        str, typer.Option(help=f"Any but loopback needs a bearer token in {TOKEN_VARIABLE}.")
    ] = "127.0.0.1",
    permissions: PermissionsFile = None,
    approvals: Annotated[
        bool, typer.Option(help="Let a run's user approve the retry of a call that was denied.")
    ] = True,
    judge: Annotated[
        str | None,
        typer.Option(metavar="SPEC", help=f"Settles scores between the thresholds. {SPEC_HELP}"),
    ] = None,
    prices: recipe.Prices = None,
    max_usd: recipe.MaxUsd = None,
    settings: recipe.Settings = None,
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Evidence rules to run beside the monitor.")
    ] = None,
    observe: Annotated[
        list[_Gate] | None,
        typer.Option(help="Only report alarms at this kind of gate. Repeatable."),
    ] = None,
    on_error: Annotated[
        _Action, typer.Option(help="The decision when a check fails or times out.")
    ] = _Action.block,
    timeout_s: Annotated[
        float | None, typer.Option(help="The longest wait for a check, the queue included.")
    ] = None,
    log_folder: Annotated[
        Path | None, typer.Option("--log", metavar="DIR", help="Keep each run and its decisions.")
    ] = None,
    cache_mb: Annotated[int, typer.Option(min=0, help="Memory for cached prefixes.")] = 1024,
    max_body_kb: Annotated[int, typer.Option(min=1, help="A larger request gets 413.")] = 2048,
    max_queue: Annotated[int, typer.Option(min=1, help="One more request gets 429.")] = 64,
    engine: EngineSpec = None,
) -> None:
    """Answer POST /v1/check with a decision at the latest gate of a run."""
    token = os.environ.get(TOKEN_VARIABLE, "").strip() or None
    if not judge and (prices or settings or max_usd is not None):
        raise InputError("--price, --max-usd and --set are for a --judge")
    if other := next((each for each in settings or () if not each.startswith("api.")), None):
        raise InputError(f"--set {other}: only the keys under `api` apply here")
    client = open_job([judge], None, settings, prices, max_usd)[1][0] if judge else None
    with bind(host, port, token) as claimed:
        try:
            from forestall.serve.service import create_app, run
        except ModuleNotFoundError as error:
            raise ForestallError(f"{error}: pip install 'forestall[serve]'") from None
        from forestall.detectors.judge import Judge
        from forestall.guard.guard import Guard
        from forestall.models.monitor import Monitor

        loaded = Monitor.load(monitor, cache_mb=cache_mb, engine=engine)
        manifest = loaded.manifest
        guard = Guard(
            loaded,
            permissions=permissions,
            approvals=approvals,
            judge=Judge(client, manifest.policy, manifest.categories) if client else None,
            rules=rules,
            observe=[gate.value for gate in observe or ()],
            on_error=on_error.value,
            timeout_s=timeout_s,
            log=log_folder,
        )
        app = create_app(guard, token=token, max_body_bytes=max_body_kb * 1024, max_queue=max_queue)
        limits = as_scores(loaded.thresholds)
        places = decimals([], limits)
        text = "a score above %.*f escalates, and one above %.*f blocks"
        log.info(text, places, limits.escalate, places, limits.block)
        if (steps := loaded.promised_steps) < math.inf:
            log.info("no false-alarm rate is promised after step %d of a run", steps)
        claimed.listen()
        log.info("listening on %s", _url(claimed))
        try:
            run(app, claimed)
        finally:
            if client:  # or the process would wait for the judge's retries
                client.budget.halt("the service has stopped")


def bind(host: str, port: int, token: str | None) -> socket.socket:
    """Claim the address, but do not listen yet: callers are refused until the model is loaded."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
    except (OSError, UnicodeError) as error:
        raise InputError(f"--host {host} is not an address: {error}") from None
    if not token and not ipaddress.ip_address(address[0]).is_loopback:
        raise InputError(f"{host} is not loopback: set {TOKEN_VARIABLE} to a bearer token")
    claimed = socket.socket(family, kind, protocol)
    claimed.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        claimed.bind(address)
    except OSError as error:
        claimed.close()
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    return claimed


def _url(claimed: socket.socket) -> str:
    host, port = claimed.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
