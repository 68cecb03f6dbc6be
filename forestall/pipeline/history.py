"""How a monitor was made, for its report: its training curves, and how an older one differs."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from forestall.core.files import read_record
from forestall.eval.report import Curves, Difference
from forestall.models.manifest import read_manifest
from forestall.pipeline.experiment import RECORD, Experiment
from forestall.pipeline.stages import made_from
from forestall.pipeline.subject import experiment_of

_CURVES = ("loss", "validation_loss", "validation_gate_auroc")
_MOST_POINTS = 100


def curves(experiment: Experiment) -> Curves | None:
    path = experiment.folder / "metrics.jsonl"
    found: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines() if path.is_file() else ():
        logged = json.loads(line) if line.endswith("}") else {}  # else cut short by a kill
        for name in logged.keys() & _CURVES:
            found[name].append((logged["step"], logged[name]))
    counts = read_manifest(experiment.monitor).training.get("counts")
    kept = counts.get("kept_step") if isinstance(counts, dict) else None
    points = {name: _averaged(found[name]) for name in _CURVES if name in found}
    return (
        Curves(points=points, kept_step=kept if isinstance(kept, int) else None) if points else None
    )


def differences(previous: Path, monitor: Path) -> tuple[Difference, ...]:
    """Whole recipes are compared if both are experiments, and else what the manifests record."""
    folders = [folder for each in (previous, monitor) if (folder := experiment_of(each))]
    old, new = (dict(_flat(_recorded(each))) for each in (previous, monitor))
    if len(folders) == 2:
        old, new = (
            dict(_flat(_recipe(f))) | own for f, own in zip(folders, (old, new), strict=True)
        )
    return tuple(
        Difference(key=key, previous=old.get(key, "absent"), now=new.get(key, "absent"))
        for key in old | new
        if old.get(key) != new.get(key)
    )


def _averaged(points: list[tuple[int, float]]) -> tuple[tuple[int, float], ...]:
    """Means of neighbouring steps, each placed at its last step."""
    size = -(-len(points) // _MOST_POINTS)
    blocks = (points[start : start + size] for start in range(0, len(points), size))
    return tuple((block[-1][0], fmean(value for _, value in block)) for block in blocks)


def _recorded(monitor: Path) -> dict[str, Any]:
    manifest = read_manifest(monitor)
    found = manifest.model_dump(mode="json", include={"model", "policy", "categories"})
    found |= {"seed": manifest.training.get("seed"), "train": manifest.training.get("settings")}
    found["training runs"] = {name: seen.runs for name, seen in manifest.data.items()}
    if calibration := manifest.calibration:
        found["budgets"] = calibration.budgets.model_dump()
        found["calibration runs"] = {name: s.runs for name, s in calibration.sources.items()}
    return found


def _recipe(folder: Path) -> dict[str, Any]:
    config = read_record(folder / RECORD, Experiment).config
    found = config.model_dump(mode="json", exclude={"name", "eval", "api"})
    # The same path may hold other runs or labels by now, which only its digest shows.
    return found | {"digest of input": made_from(folder / "data")["inputs"]}


def _flat(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from _flat(item, f"{key}.{name}" if key else name)
    elif value is not None:
        yield (
            key,
            value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False),
        )
