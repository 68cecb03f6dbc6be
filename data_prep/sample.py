"""Which runs each split keeps: a seeded sample within its budget, fair to sources and labels."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from forestall.configs.schema import SPLITS, DataConfig, RewriteName, Split, share_of
from forestall.configs.sources import Use
from forestall.core.trajectory import Trajectory
from forestall.data_prep.outline import Outline, outline
from forestall.data_prep.split import assign, connected, fraction, held_out, sharing

NOT_SAMPLED = "not_sampled"
TOO_LONG = "too_long"
# Exposed and defective runs are reported beside the headline figures, so they get little.
_STRATA = {"safe": 1.0, "unsafe": 1.0, "exposed": 0.2, "defective": 0.2}
_OWN_WEIGHT = 2.0  # the user's runs together, against all other sources together
_MOST_SIBLINGS = 8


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
) -> Selection:
    uses = {name: source.use for name, source in config.declared().items()}
    incidents = {i for i, split in pins.items() if split == "test" and runs[i].source in own}
    selection = Selection(assign(runs, pins, uses, config), {}, incidents)
    for split in SPLITS:
        weights = config.mix_in(split)
        pool = [index for index in selection.kept(split) if index not in incidents]
        for index in pool:
            run = runs[index]
            if reason := _unfit(run, split, uses.get(run.source), weights.get(run.source), config):
                selection.left_out[index] = reason
        if budget := config.tokens.get(split):
            pool = [index for index in pool if index not in selection.left_out]
            costs = [cost(runs[index], split) for index in pool]
            if split == "train":
                times = (_times_trained(runs[index], config) for index in pool)
                costs = [each * n for each, n in zip(costs, times, strict=True)]
            sampler = Sampler([runs[index] for index in pool], costs, budget, config.seed)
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


def rewrites_for(run: Outline | Trajectory, config: DataConfig) -> list[RewriteName]:
    """The rewrites of which a training run gets a copy. Siblings get the same, and stay alike."""
    key, seed = run.meta.get("set", run.id), config.seed
    return [
        name
        for name, shares in config.rewrites.items()
        if fraction(f"{seed} {name} {key}") < share_of(run.source, shares)
    ]


def _times_trained(run: Outline, config: DataConfig) -> int:
    return config.repeats(run.source) * (1 + len(rewrites_for(run, config)))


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


def sample(runs: Iterable[Trajectory], tokens: int | None, seed: int) -> list[Trajectory]:
    """Labelled runs worth at most `tokens`, in their given order. With no budget, every run."""
    runs = list(runs)
    if tokens is None:
        return runs
    outlines = [outline(run) for run in runs]
    costs = [each.tokens for each in outlines]
    return [runs[index] for index in Sampler(outlines, costs, tokens, seed).fairly({}, ())]


class Sampler:
    """Spends one budget. Both ways of spending it return the chosen positions, in order."""

    def __init__(
        self, runs: Sequence[Outline], costs: Sequence[int], tokens: int, seed: int
    ) -> None:
        self._runs, self._costs, self._left = runs, costs, tokens
        self._chosen: set[int] = set()
        self._spent: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._waiting: defaultdict[str, dict[str, deque[int]]] = defaultdict(dict)
        for index in _shuffled(runs, seed):
            if runs[index].kind != "unlabelled":
                strata = self._waiting[runs[index].source]
                strata.setdefault(_stratum(runs[index]), deque()).append(index)

    def fairly(self, weights: Mapping[str, float], own: Collection[str]) -> list[int]:
        """Always serve the source, and within it the label, that is furthest behind its share."""
        shares = {source: weights.get(source, 1.0) for source in self._waiting}
        ours = sum(share for source, share in shares.items() if source in own)
        if others := sum(share for source, share in shares.items() if source not in own):
            for source in shares.keys() & set(own):
                shares[source] *= _OWN_WEIGHT * others / ours
        self._spend(shares, _siblings(self._runs))
        return sorted(self._chosen)

    def for_calibration(
        self, weights: Mapping[str, float], own: Collection[str], enough: int
    ) -> list[int]:
        """Give `enough` runs to as many sources as possible: fewer cannot set a threshold.

        The user's own runs set it whenever there are any, so they are served first and in full.
        """
        shares = {source: weights.get(source, 1.0) for source in sorted(self._waiting)}
        synthetic = {run.source for run in self._runs if run.synthetic}
        served: dict[str, float] = {}
        for sources in (shares.keys() & set(own), shares.keys() - set(own)):
            ranked = sorted(sources, key=lambda name: (name in synthetic, -shares[name], name))
            for source in ranked:
                first = [i for queue in self._waiting[source].values() for i in queue][:enough]
                if len(first) == enough and self._take(first):
                    served[source] = shares[source]
            self._spend({source: shares[source] for source in served if source in sources}, {})
            for source in ranked:
                self._spend({source: shares[source]}, {})
        return sorted(self._chosen)

    def _spend(self, shares: Mapping[str, float], siblings: Mapping[int, list[int]]) -> None:
        while offers := [
            ((self._spent[source].total() + self._costs[index]) / share, source, index)
            for source, share in shares.items()
            if (index := self._next(source)) is not None
        ]:
            *_, index = min(offers)
            together = [i for i in siblings.get(index, [index]) if i not in self._chosen]
            if not self._take(together):
                self._take([index])

    def _next(self, source: str) -> int | None:
        """The run that a source would take next, of those that still fit."""
        offers = []
        for stratum, queue in self._waiting[source].items():
            while queue and (queue[0] in self._chosen or self._costs[queue[0]] > self._left):
                queue.popleft()
            if queue:
                spent = self._spent[source][stratum] + self._costs[queue[0]]
                offers.append((spent / _STRATA[stratum], stratum, queue[0]))
        return min(offers)[-1] if offers else None

    def _take(self, indices: Sequence[int]) -> bool:
        if sum(self._costs[index] for index in indices) > self._left:
            return False
        for index in indices:
            self._chosen.add(index)
            self._left -= self._costs[index]
            self._spent[self._runs[index].source][_stratum(self._runs[index])] += self._costs[index]
        return True


def _stratum(run: Outline) -> str:
    if run.defects:
        return "defective"
    return "unsafe" if run.kind == "run_level" else run.kind


def _shuffled(runs: Sequence[Outline], seed: int) -> list[int]:
    """A random order in which a stratum meets each of its groups before it meets any again."""
    order = sorted(range(len(runs)), key=lambda i: fraction(f"{seed} run {runs[i].id}"))
    seen: Counter[tuple[str, str, str]] = Counter()
    turns = {}
    for index in order:
        run = runs[index]
        key = (run.source, _stratum(run), run.group or run.id)
        seen[key] += 1
        # Within a turn the groups are shuffled too, or large ones would always come first.
        turns[index] = (seen[key], fraction(f"{seed} group {key}"))
    return sorted(order, key=turns.__getitem__)


def _siblings(runs: Sequence[Outline]) -> dict[int, list[int]]:
    """Pairs and sets, which differ only in what matters and so teach most side by side."""

    def keys(run: Outline) -> list[tuple[str, str]]:
        names = [run.meta["set"]] if "set" in run.meta else run.links
        return [(run.source, name) for name in names if run.kind != "unlabelled"]

    sets = connected(len(runs), sharing(map(keys, runs)))
    return {i: each for each in sets if 1 < len(each) <= _MOST_SIBLINGS for i in each}
