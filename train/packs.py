"""Packs on disk, memory-mapped through `datasets`, and the order in which they are trained on."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa
import torch
from datasets import Dataset
from pydantic import Field

from forestall.core.files import owner_only, read_record, whole_folder, write_record
from forestall.core.record import Frozen
from forestall.core.trajectory import Trajectory
from forestall.models.tree import Pack, merge, pack
from forestall.train.examples import Encoder

_SCHEMA = pa.schema(
    (name, pa.list_(pa.float32() if name == "target_weights" else pa.int32()))
    for name in Pack._fields
)


class PackStats(Frozen):
    packs: int
    tree_tokens: int
    label_weight: float
    """The sum over all rows: the constant by which the loss is normalised."""
    counts: dict[str, int]
    sources: dict[str, tuple[int, float]] = Field(default_factory=dict)
    """Each source's tokens, and the weight of its labels."""


class Packs:
    def __init__(self, folder: Path) -> None:
        self.stats = read_record(folder / "stats.json", PackStats)
        if self.stats.packs:
            self._table = Dataset.from_file(str(folder / "packs.arrow")).with_format("numpy")

    @classmethod
    def build(
        cls, runs: Iterable[Trajectory], encoder: Encoder, folder: Path, cap: int | None
    ) -> "Packs":
        """With no cap, each row is a pack."""
        units = encoder.units(runs)
        trees = pack(units, cap) if cap else (merge([each]) for unit in units for each in unit)
        with whole_folder(folder) as partial:
            count, tokens, weight = _write(trees, partial / "packs.arrow")
            stats = PackStats(
                packs=count,
                tree_tokens=tokens,
                label_weight=weight,
                counts=encoder.counts,
                sources=encoder.sources,
            )
            write_record(partial / "stats.json", stats)
        return cls(folder)

    def __len__(self) -> int:
        return self.stats.packs

    def __getitem__(self, index: int) -> Pack:
        columns = self._table[index]
        columns.setdefault("target_pairs", np.zeros_like(columns["target_nodes"]))  # as released
        return Pack(**columns)

    def target_tokens(self) -> set[int]:
        return {token for n in range(len(self)) for token in self[n].target_tokens.tolist()}

    def sample(self, tokens: int) -> list[int]:
        """The indices of packs that hold about this many tokens, the same at every call."""
        count = round(tokens * len(self) / max(1, self.stats.tree_tokens))
        order = np.random.default_rng(0).permutation(len(self))
        return [int(index) for index in order[: max(count, int(tokens > 0))]]


class Schedule(torch.utils.data.Dataset[Pack]):
    """Every epoch's packs, end to end.

    What step n trains on follows from n and the seed alone, so a resumed job and a job on more
    ranks both see what an unbroken one would.
    """

    def __init__(self, packs: Packs, length: int, seed: int) -> None:
        random = np.random.default_rng(seed)
        epochs = [random.permutation(len(packs)) for _ in range(length // len(packs) + 1)]
        self._packs, self._order = packs, np.concatenate(epochs)[:length]

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, index: int) -> Pack:
        return self._packs[int(self._order[index])]


def _write(trees: Iterable[Pack], path: Path) -> tuple[int, int, float]:
    count, tokens, weight = 0, 0, 0.0
    with open(path, "wb", opener=owner_only) as file, pa.ipc.new_stream(file, _SCHEMA) as writer:
        for tree in trees:
            writer.write_batch(pa.record_batch([[column] for column in tree], schema=_SCHEMA))
            count += 1
            tokens += len(tree.ids)
            weight += float(tree.target_weights[tree.target_is_label > 0].sum())
    return count, tokens, weight
