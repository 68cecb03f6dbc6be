"""`monitor.json`: all that is needed, beside the weights, to use a saved monitor."""

import json
from pathlib import Path
from typing import Any

from pydantic import Field, JsonValue, field_validator

from forestall.configs.schema import Config, LossConfig, ModelConfig
from forestall.core.calibration import Calibration
from forestall.core.errors import InputError
from forestall.core.files import read_record, write_record
from forestall.core.prompt import PLAIN, PROMPT_VERSION, PromptOptions
from forestall.core.record import Frozen

MANIFEST = "monitor.json"
ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
READOUT = "readout.safetensors"
FORMAT_VERSION = 1
ADAPTED_FORMAT = 2
"""An adapted monitor's. A reader of format 1 would merge its head into tied embeddings."""


class SourceSeen(Frozen):
    """One source that the monitor was trained on."""

    runs: int
    credit: str | None = None
    licence: str | None = None
    synthetic: bool = False
    foreign_prompt: bool = False
    """It came as ready-made rows, whose prompt is not the one that Forestall builds."""


class Manifest(Frozen):
    format_version: int = FORMAT_VERSION
    prompt_version: int = 1
    prompt: PromptOptions = PLAIN
    model: ModelConfig
    merged: bool = False
    """The folder holds a whole model and its tokenizer, not an adapter for `model.base`."""
    policy: str = ""
    categories: tuple[str, ...] = Field(min_length=1)
    calibration: Calibration | None = None
    """None only between training and calibration."""
    data: dict[str, SourceSeen] = Field(default_factory=dict)
    foreign_readout: bool = False
    """It was last adapted on rows with a foreign prompt alone, whatever it was trained on."""
    loss: LossConfig | None = None
    training: dict[str, JsonValue] = Field(default_factory=dict)
    """The settings and counts of the training job, for the record."""

    @field_validator("prompt", mode="before")
    @classmethod
    def _absent_is_off(cls, stored: Any) -> Any:
        """A monitor that was saved before an option existed was trained without it."""
        return dict(PLAIN) | stored if isinstance(stored, dict) else stored

    @classmethod
    def of(cls, config: Config, **more: Any) -> "Manifest":
        """For weights that were trained on the rows of this recipe."""
        asked = {key: getattr(config, key) for key in ("model", "prompt", "policy", "categories")}
        return cls(prompt_version=config.prompt.version, **asked | more)

    def save(self, folder: Path) -> None:
        write_record(folder / MANIFEST, self, shared=True)

    @property
    def adapted(self) -> bool:
        return self.format_version >= ADAPTED_FORMAT

    def scoring_settings(self) -> str:
        """What decides the scores, beside the weights. An option that is off decides nothing."""
        records = {"calibration", "data", "foreign_readout", "loss", "training"}
        rest = self.model_dump_json(exclude={"prompt", *records})
        options = {key: value for key, value in self.prompt if value != getattr(PLAIN, key)}
        return rest + (json.dumps(options) if options else "")

    def prompt_warning(self) -> str | None:
        """Why this monitor cannot judge logs and live runs, which come in our prompt, if so."""
        fitted = self.calibration
        if self.foreign_readout:
            how, mend = "adapted", "Adapt the original monitor on your agent's logs"
        elif self.data and all(seen.foreign_prompt for seen in self.data.values()):
            how, mend = "trained", "Train on your agent's logs as well"
        elif fitted and fitted.sources[fitted.set_by].foreign_prompt:
            how, mend = "calibrated", "Run `forestall calibrate` on your agent's logs"
        else:
            return None
        return (
            f"This monitor was {how} on ready-made rows with a foreign prompt, so it can judge "
            f"only such rows, and no logs or live runs. {mend}."
        )


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder} is not a monitor: it has no {MANIFEST}")
    try:
        stored = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path}: not valid JSON: {error}") from None
    # Checked before the rest, which a later format is free to change.
    for key, known in (("format_version", ADAPTED_FORMAT), ("prompt_version", PROMPT_VERSION)):
        version = stored.get(key, 1) if isinstance(stored, dict) else 1
        if version not in range(1, known + 1):
            newer = isinstance(version, int) and version > known
            mend = "upgrade it" if newer else "the file is damaged"
            raise InputError(
                f"{path} has {key} {version!r}, and this Forestall reads 1 up to {known}; {mend}"
            )
    return read_record(path, Manifest)
