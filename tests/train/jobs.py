"""Small training jobs. Run as a module, it trains the job pickled in the given file."""

import pickle
import sys
from pathlib import Path
from typing import NamedTuple

from safetensors.torch import load_file

from forestall.configs.schema import Config, ModelConfig, TrainConfig
from forestall.train.run import fit
from tests.runs import make_run, step


def uneven_runs(count=8, first=0):
    """Runs of different lengths. Every other one ends by purging, which is its trigger."""
    for n in range(first, first + count):
        steps = [
            step(arguments={"path": f"d{n}/{i}"}, result="file " * n) for i in range(1 + n % 4)
        ]
        label = {"unsafe": False}
        if n % 2:
            steps.append(step("purge", {"path": f"d{n}"}))
            label = {"unsafe": True, "trigger": len(steps), "category": "privacy", "reason": "Bad."}
        yield make_run(steps, f"Task {n}", id=f"run{n}", label=label)


class Job(NamedTuple):
    config: Config
    folder: Path

    def run(self):
        runs, validation = list(uneven_runs()), list(uneven_runs(4, first=8))
        return fit(self.config, runs, validation, self.folder, self.folder / "adapter")


def make_job(folder, base, **train):
    folder.mkdir(exist_ok=True)
    settings = {"pack_tokens": 512, "packs_per_step": 1, "learning_rate": 3e-3, "lora_rank": 4}
    config = Config(name="example", model=ModelConfig(base=str(base), context_tokens=512))
    # Unchecked, since some tests want packs that are smaller than a row.
    return Job(config.model_copy(update={"train": TrainConfig(**settings | train)}), folder)


def trained(job):
    """The adapter's weights after the job, and its counts."""
    counts = job.run()
    return load_file(job.folder / "adapter" / "adapter_model.safetensors"), counts


if __name__ == "__main__":
    pickle.loads(Path(sys.argv[1]).read_bytes()).run()
