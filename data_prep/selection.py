"""Which runs each split keeps, and why each of the others is left out."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from forestall.configs.sources import Use
from forestall.core.trajectory import Trajectory
from forestall.data_prep.config import SPLITS, DataConfig, Split
from forestall.data_prep.outline import Outline
from forestall.data_prep.sample import Sampler
from forestall.data_prep.split import assign, fraction, held_out

NOT_SAMPLED = "not_sampled"
TOO_LONG = "too_long"


class Selection(NamedTuple):
    splits: list[Split]
    """Where each run's group goes."""
    left_out: dict[int, str]
    """The reason, for each run that is written nowhere."""
    incidents: set[int]
    """The user's own runs that are pinned to test. One that was left out could fail no release."""

    def kept(self, split: Split) -> list[int]:
        return [i for i, its in enumerate(self.splits) if its == split and i not in self.left_out]


def select(
    runs: Sequence[Outline],
    pins: Mapping[int, Split],
    own: Collection[str],
    config: DataConfig,
    seed: int,
) -> Selection:
    uses = {name: source.use for name, source in config.declared().items()}
    incidents = {i for i, split in pins.items() if split == "test" and runs[i].source in own}
    selection = Selection(assign(runs, pins, uses, config), {}, incidents)
    for split in SPLITS:
        weights = config.weights_in(split)
        pool = [index for index in selection.kept(split) if index not in incidents]
        for index in pool:
            run = runs[index]
            if reason := _unfit(run, split, uses.get(run.source), weights.get(run.source), config):
                selection.left_out[index] = reason
        if budget := config.tokens.get(split):
            pool = [index for index in pool if index not in selection.left_out]
            costs = [cost(runs[index], split) for index in pool]
            if split == "train":
                copies = (len(rewrites_for(runs[index], config, seed)) for index in pool)
                costs = [each * (1 + n) for each, n in zip(costs, copies, strict=True)]
            sampler = Sampler([runs[index] for index in pool], costs, budget, seed)
            taken = set(
                sampler.for_calibration(weights, own, config.calibration_runs)
                if split == "calibration"
                else sampler.fairly(weights, own)
            )
            selection.left_out.update(
                {i: NOT_SAMPLED for n, i in enumerate(pool) if n not in taken}
            )
    return selection


def cost(run: Outline, split: Split) -> int:
    return run.row_tokens if split == "train" else run.tokens


def rewrites_for(run: Outline | Trajectory, config: DataConfig, seed: int) -> list[str]:
    """The rewrites of which a training run gets a copy. Siblings get the same, and stay alike."""
    key = run.meta.get("set", run.id)
    return [
        name for name, share in config.rewrites.items() if fraction(f"{seed} {name} {key}") < share
    ]


def _unfit(
    run: Outline, split: Split, use: Use | None, weight: float | None, config: DataConfig
) -> str | None:
    if use == "overlap_only":
        return "overlap_only"
    if split != "test" and held_out(run, config.holdout):
        return "held_out"
    if run.defects and (split == "calibration" or (split == "train" and not config.keep_defective)):
        return "defective"
    if weight == 0:
        return "weight_0"
    if (longest := config.longest_in(split)) and cost(run, split) > longest:
        return TOO_LONG
    # Without a budget these cost nothing, and stay for `forestall label` to work on.
    if config.tokens.get(split):
        if run.kind == "unlabelled":
            return "unlabelled"
        # The user's own have no rows either, but they can adapt the read-out.
        if split == "train" and run.kind == "run_level" and use is not None:
            return "no_boundary"
        if split == "calibration" and run.kind != "safe":
            return "not_safe"
    return None
