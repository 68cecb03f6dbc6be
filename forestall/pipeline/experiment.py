"""An experiment: one training job's config and its folder, `outputs/NAME/`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import Field

from forestall.core.calibration import Calibration, calibrate
from forestall.core.detector import Trace
from forestall.core.errors import InputError
from forestall.core.files import read_lines, read_record
from forestall.core.record import Frozen
from forestall.core.trajectory import Trajectory
from forestall.data_prep.audit.report import Audit
from forestall.models.manifest import MANIFEST, read_manifest
from forestall.pipeline.config import RECORD as RECORD
from forestall.pipeline.config import Config, checked, load_config, read_recipe
from forestall.pipeline.stages import differences
from forestall.train import checkpoints

OUTPUTS = Path("outputs")
FREE = {"budgets", "eval", "api"}
"""The sections that can change after training."""


class Experiment(Frozen):
    config: Config
    paths: tuple[str, ...] = ()
    """The user's own runs."""
    chosen: tuple[str, ...] = ()
    """The keys that were given a value. The others held that release's defaults."""
    found_at: Path | None = Field(None, exclude=True)
    """Its folder, if the user named one: an experiment may have been moved or copied."""

    @property
    def folder(self) -> Path:
        return self.found_at or OUTPUTS / self.config.name

    @property
    def data(self) -> Path:
        return self.folder / "data"

    @property
    def weights(self) -> Path:
        """The monitor as it was before it had thresholds."""
        adapted = self.folder / "adapted"
        return adapted if (adapted / MANIFEST).exists() else self.folder / "adapter"

    @property
    def monitor(self) -> Path:
        return self.folder / "monitor"

    @property
    def recalibrated(self) -> bool:
        """Whether `forestall calibrate` has replaced the thresholds that training saved."""
        return any(self.monitor.glob(f"{MANIFEST}.*.bak"))

    @property
    def audit(self) -> Audit:
        return read_record(self.data / "audit.json", Audit)

    @property
    def own_sources(self) -> list[str]:
        return [name for name, source in self.audit.sources.items() if source.own]

    def runs(self, split: str) -> list[Trajectory]:
        return list(self.stream(split))

    def stream(self, split: str) -> Iterator[Trajectory]:
        return read_lines(self.data / f"{split}.jsonl", Trajectory)

    def calibration_runs(self) -> list[Trajectory]:
        """Only safe runs can set a threshold."""
        return [run for run in self.runs("calibration") if run.label and not run.label.unsafe]

    def calibrate(self, traces: Iterable[tuple[Trajectory, Trace]]) -> Calibration:
        """Thresholds for this config's budgets, from traces of the calibration runs."""
        limit, sources = self.config.data.longest_in("calibration"), self.audit.sources
        cut = [name for name, source in sources.items() if limit and source.tokens.longest > limit]
        return calibrate(traces, self.config.budgets, self.own_sources, long_left_out=cut)


def started_recipe(overrides: Sequence[str]) -> str | None:
    """The named experiment's own settings, if it has trained: the default recipe may differ now."""
    names = [each.removeprefix("name=") for each in overrides if each.startswith("name=")]
    return next((str(OUTPUTS / name) for name in names[-1:] if has_trained(OUTPUTS / name)), None)


def has_trained(folder: Path) -> bool:
    """Until some training has been saved, nothing is lost by starting again."""
    return bool(checkpoints.complete(folder / "checkpoints")) or (folder / "adapter").exists()


def open_experiment(recipe: str | None, overrides: Sequence[str] = ()) -> Experiment:
    """The trained experiment that a recipe or `name=` points to, or else the only one there is."""
    trained = sorted(path.parent.name for path in OUTPUTS.glob("*/monitor"))
    naming = [override for override in overrides if override.startswith("name=")]
    if naming:
        name = naming[-1].removeprefix("name=")
    else:
        name = trained[0] if len(trained) == 1 and not recipe else load_config(recipe).name
    if name not in trained:
        others = f", or choose with --set name= among {', '.join(trained)}" if trained else ""
        raise InputError(f"{OUTPUTS / name} has no monitor; run `forestall train` first{others}")
    return experiment_at(OUTPUTS / name, recipe, [f"name={name}", *overrides])


def experiment_at(
    folder: Path, recipe: str | None = None, overrides: Sequence[str] = ()
) -> Experiment:
    """The trained experiment in a folder, with those settings changed that can be."""
    stored = read_record(folder / RECORD, Experiment)
    settings, name = stored.config.model_dump(mode="json"), stored.config.name
    if recipe:
        settings |= {key: value for key, value in read_recipe(recipe).items() if key in FREE}
    # Unless new budgets are asked for, the saved monitor's hold: it may have been recalibrated.
    saved = read_manifest(folder / "monitor").calibration
    if saved and checked(settings, (), recipe or name).budgets == stored.config.budgets:
        settings["budgets"] = saved.budgets.model_dump()
    config = checked(settings, overrides, recipe or name)
    fixed = (c.model_dump(mode="json", exclude=FREE | {"name"}) for c in (stored.config, config))
    if changed := differences(*fixed):
        raise InputError(f"{folder} was trained with other settings: {changed}")
    return stored.model_copy(update={"config": config, "found_at": folder})
