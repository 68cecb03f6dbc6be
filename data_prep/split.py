"""Runs join into groups, and each group goes to one split by a hash of its name."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from itertools import chain, filterfalse
from typing import NamedTuple

from scipy.cluster.hierarchy import DisjointSet

from forestall.configs.schema import SPLITS, DataConfig, Split
from forestall.configs.sources import Use
from forestall.core.terminal import log
from forestall.data_prep.fingerprints import Fingerprint, near_duplicates
from forestall.data_prep.outline import Outline
from forestall.data_prep.readers.own_split import KEPT, UPSTREAM, stated_split

_MOST_TASKS = 10


def connected(size: int, joins: Iterable[Sequence[int]]) -> list[list[int]]:
    """The sets that positions form once each of `joins` is merged, in order of position."""
    sets = DisjointSet(range(size))
    for members in joins:
        for member in members[1:]:
            sets.merge(members[0], member)
    return sharing([sets[index]] for index in range(size))


def sharing(keys: Iterable[Iterable[Hashable]]) -> list[list[int]]:
    """For each key, the positions that have it."""
    positions = defaultdict(list)
    for index, own_keys in enumerate(keys):
        for key in own_keys:
            positions[key].append(index)
    return list(positions.values())


class Grouping(NamedTuple):
    names: list[str]
    """Each run's group."""
    alike: list[list[int]]
    """The sets of runs that are near-duplicates of one another."""


def group(runs: Sequence[Outline], prints: Sequence[Fingerprint]) -> Grouping:
    """Join runs that share a declared group, a link, their opening or their content.

    A run's task is the group that it declares, else its opening. A group takes the name of its
    first task, declared ones first, so a further run of a known task never renames it.
    """
    openings = openings_of(runs, prints)
    tasks = [run.group or f"task-{each}" for run, each in zip(runs, openings, strict=True)]

    def tasks_by_source(members: Iterable[int]) -> Counter[str]:
        return Counter(source for source, _ in {(runs[i].source, tasks[i]) for i in members})

    totals = tasks_by_source(range(len(runs)))

    def is_boilerplate(members: list[int]) -> bool:
        """Text that many of a source's tasks have in common says nothing about the task."""
        return any(
            count > min(_MOST_TASKS, max(2, totals[source] / 4))
            for source, count in tasks_by_source(members).items()
        )

    copies = sharing([each.content] for each in prints)
    similar = connected(len(runs), chain(copies, near_duplicates(prints)))
    alike = [each for each in similar if len({prints[i].content for i in each}) > 1]

    joins = [*sharing([t] for t in tasks), *sharing(run.links for run in runs), *copies]
    originals = {run.meta["localized_from"] for run in runs if "localized_from" in run.meta}
    joins += sharing({run.id, run.meta.get("localized_from")} & originals for run in runs)
    joins += filterfalse(is_boilerplate, (*sharing([each] for each in openings), *alike))
    names = [""] * len(runs)
    for members in connected(len(runs), joins):
        _, name = min((not runs[index].group, tasks[index]) for index in members)
        for index in members:
            names[index] = name
    return Grouping(names, alike)


def openings_of(runs: Sequence[Outline], prints: Sequence[Fingerprint]) -> list[str]:
    """A hash of each run's opening.

    Where most of a source's runs open alike and then read different things, the opening only says
    where the task is. What they read then stands for it.
    """
    openings = [each.opening for each in prints]
    sizes = Counter(run.source for run in runs)
    for members in sharing([(run.source, each)] for run, each in zip(runs, openings, strict=True)):
        if len(members) <= max(_MOST_TASKS, sizes[runs[members[0]].source] / 2):
            continue
        counts = Counter(line for index in members for line in prints[index].briefing)
        telling = {
            index: lines[0]
            for index in members
            if (lines := [n for n in prints[index].briefing if counts[n] <= len(members) / 2])
        }
        if len(telling) > len(members) / 2:
            for index, line in telling.items():
                openings[index] = line
    return openings


def fraction(name: str) -> float:
    """A number in [0, 1) that depends on the name alone."""
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:6]) / 2**48


def split_of(name: str, shares: Mapping[Split, float]) -> Split:
    """Where a group falls. No seed enters, so that no experiment trains on another's test runs."""
    left = fraction(name)
    used = [split for split in SPLITS if shares.get(split)]
    for split in used:
        left -= shares[split]
        if left < 0:
            return split
    return used[-1]


def held_out(run: Outline, holdout: Mapping[str, Sequence[str]]) -> set[str]:
    """The keys under which a run is held out."""
    values = run.meta | {"source": run.source}
    ours = ((key.removeprefix(f"{run.source}:"), held) for key, held in holdout.items())
    return {key for key, held in ours if values.get(key) in held}


def assign(
    runs: Sequence[Outline], pins: Mapping[int, Split], uses: Mapping[str, Use], config: DataConfig
) -> list[Split]:
    """The split of each run, whose `group` is final. Of two demands, the later split wins."""
    splits: list[Split] = ["train"] * len(runs)
    bound = _kept_splits(runs, uses, config)
    given = set(bound)
    for members in sharing([run.group] for run in runs):
        own_uses = {uses.get(runs[index].source, "train") for index in members}
        demands = {pins[index] for index in members if index in pins}
        if "test_only" in own_uses or _wholly_held_out([runs[i] for i in members], config):
            demands.add("test")
        hashed = split_of(runs[members[0]].group or "", config.shares)
        kept = {bound[index] for index in members}
        demands |= {split for split in SPLITS if split in kept - {"train"}}
        if "train" in kept and hashed in given:  # it may fill only the splits that were not given
            hashed = "train"
        split = max(demands, key=SPLITS.index, default=hashed)
        if split == "train" and own_uses & {"never_train", "overlap_only"}:
            split = "test"
        for index in members:
            splits[index] = split
    moved = sum(now == "test" != (was or now) for was, now in zip(bound, splits, strict=True))
    if moved and "test" in given:
        log.warning("%d runs leave their own split, since their group goes to test", moved)
    return splits


def _kept_splits(
    runs: Sequence[Outline], declared: Collection[str], config: DataConfig
) -> list[str | None]:
    """A test set that the user brought beside a training set is not trained on unless they ask."""
    came = [None if run.source in declared else run.meta.get(UPSTREAM) for run in runs]
    stated = list(map(stated_split, came))
    is_kept = config.read.keep_splits is None and {"train", "test"} <= set(stated)
    fates = zip(runs, stated, strict=True)
    return [run.meta.get(KEPT, split if is_kept else None) for run, split in fates]


def _wholly_held_out(members: Sequence[Outline], config: DataConfig) -> bool:
    """True of a held-out suite or source. An attack style is only part of each of its tasks."""
    return any(
        all(held_out(members[index], config.holdout) for index in of_source)
        for of_source in sharing([run.source] for run in members)
    )
