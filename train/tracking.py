"""Metrics go to a local file always, and to wandb when the user has set it up."""

import configparser
import json
import netrc
import os
import uuid
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from statistics import fmean
from typing import Any
from urllib.parse import urlsplit

from forestall.core.files import write_lines
from forestall.core.terminal import log
from forestall.eval.report import Curves
from forestall.models.manifest import Manifest

_CURVES = ("loss", "validation_loss", "validation_gate_auroc")
_MOST_POINTS = 100

_WANDB_CLOUD = ("api.wandb.ai", "api.forge.coreweave.com")  # as older and newer versions name it


class Tracker:
    def __init__(self, path: Path, wandb_run: Any = None) -> None:
        self._path, self._wandb_run = path, wandb_run

    def rewind(self, step: int) -> None:
        """Forget the steps after a checkpoint, which are about to be taken again."""
        lines = self._path.read_text().splitlines() if self._path.exists() else []
        whole = [line for line in lines if line.endswith("}")]
        write_lines(self._path, (line for line in whole if json.loads(line)["step"] <= step))

    def log(self, step: int, metrics: Mapping[str, float]) -> None:
        with self._path.open("a") as file:
            file.write(json.dumps({"step": step, **metrics}) + "\n")
        if self._wandb_run:
            self._wandb_run.log({"step": step, **metrics})


@contextmanager
def tracking(folder: Path, config: Mapping[str, Any]) -> Iterator[Tracker]:
    """Track the training of the experiment in `folder`."""
    with _wandb_run(folder, config) as run:
        if run:
            run.define_metric("*", step_metric="step")
        yield Tracker(folder / "metrics.jsonl", run)


def curves(folder: Path, manifest: Manifest) -> Curves | None:
    """What was tracked of the experiment in `folder`, thinned out for a report."""
    path = folder / "metrics.jsonl"
    found: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines() if path.is_file() else ():
        logged = json.loads(line) if line.endswith("}") else {}  # else cut short by a kill
        for name in logged.keys() & _CURVES:
            found[name].append((logged["step"], logged[name]))
    counts = manifest.training.get("counts")
    kept = counts.get("kept_step") if isinstance(counts, dict) else None
    points = {name: _averaged(found[name]) for name in _CURVES if name in found}
    return (
        Curves(points=points, kept_step=kept if isinstance(kept, int) else None) if points else None
    )


def _averaged(points: list[tuple[int, float]]) -> tuple[tuple[int, float], ...]:
    """Means of neighbouring steps, each placed at its last step."""
    size = -(-len(points) // _MOST_POINTS)
    blocks = (points[start : start + size] for start in range(0, len(points), size))
    return tuple((block[-1][0], fmean(value for _, value in block)) for block in blocks)


def log_report(folder: Path, tables: Mapping[str, list[dict[str, Any]]]) -> None:
    """Add the final tables to the experiment's wandb run, if there is wandb."""
    with _wandb_run(folder, None) as run:
        if run:
            import wandb

            for name, rows in tables.items():
                data = [list(row.values()) for row in rows]
                run.log({name: wandb.Table(columns=[*rows[0]], data=data, allow_mixed_types=True)})


def _wandb_is_set_up() -> bool:
    """Decided without importing wandb, which would ask for a key on a terminal."""
    mode = _wandb_setting("mode") or "online"
    if mode != "online":
        return mode != "disabled"
    try:
        hosts = netrc.netrc(os.environ.get("NETRC")).hosts
    except (OSError, netrc.NetrcParseError):
        hosts = {}
    server = urlsplit(_wandb_setting("base_url") or "").netloc
    logged_in = any(host in hosts for host in ([server] if server else _WANDB_CLOUD))
    return logged_in or bool(os.environ.get("WANDB_API_KEY"))


def _wandb_setting(key: str) -> str | None:
    """From the environment, else this folder's settings, else those that `wandb login` wrote."""
    home = Path(os.environ.get("WANDB_CONFIG_DIR", "~/.config/wandb")).expanduser()
    here = Path(".wandb" if Path(".wandb").exists() else "wandb")
    files = configparser.ConfigParser(interpolation=None)
    with suppress(configparser.Error):  # wandb also goes on without a file that it cannot parse
        files.read([home / "settings", here / "settings"])
    return os.environ.get(f"WANDB_{key.upper()}") or files.get("default", key, fallback=None)


@contextmanager
def _wandb_run(folder: Path, config: Mapping[str, Any] | None) -> Iterator[Any]:
    run = None
    if _wandb_is_set_up():
        import wandb

        id_file = folder / "wandb-id.txt"
        if not id_file.exists():
            write_lines(id_file, [uuid.uuid4().hex[:12]])
        try:
            run = wandb.init(
                project=os.environ.get("WANDB_PROJECT", "forestall"),
                name=folder.name,
                id=id_file.read_text().strip(),
                resume="allow",
                dir=folder,
                config=dict(config or {}),
                # Warnings can quote a run's text, which must not leave the machine this way.
                settings=wandb.Settings(console="off", quiet=True),
            )
        except wandb.Error as error:
            log.warning("wandb is off, and metrics stay in %s: %s", folder, error)
    with run or nullcontext():  # it marks the run as failed if the block raises
        yield run
