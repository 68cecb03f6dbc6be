"""Merging token sequences into prefix trees.

The rows of one run repeat each other, so training on them one by one costs the square of the run's
length. In a tree every shared token is a single node, which attends to its ancestors and takes its
depth as its position. Each node then computes exactly what it would in any of its rows.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Floats = NDArray[np.float32]

_OPEN_PACKS = 16


class Example(NamedTuple):
    """A sequence whose last `len(weights)` tokens are to be predicted, each with its weight."""

    ids: Ints
    weights: Floats
    label_at: int = -1
    """Which of the weights is the label's."""
    pair: int = 0
    """Examples with the same number above 0 are ranked against each other."""

    @property
    def inputs(self) -> Ints:
        return self.ids[:-1]


class Pack(NamedTuple):
    """A forest in depth-first order, and its targets: `(node, token, weight)`."""

    ids: Ints
    positions: Ints
    parents: Ints
    """-1 for a root."""
    target_nodes: Ints
    target_tokens: Ints
    target_weights: Floats
    target_is_label: Ints
    """1 at each example's label, and 0 at every other target."""
    target_pairs: Ints


def shared_length(first: Ints, second: Ints) -> int:
    """How many leading tokens two sequences have in common."""
    length = min(len(first), len(second))
    differs = first[:length] != second[:length]
    return at if length and differs[at := int(differs.argmax())] else length


def merge(examples: Iterable[Example]) -> Pack:
    """One tree of all the examples."""
    columns: list[tuple[NDArray[np.generic], ...]] = []
    path: Ints = np.empty(0, np.int32)
    size = 0
    for example, shared in _depth_first(examples):
        inputs = example.inputs
        path = np.concatenate([path[:shared], np.arange(size, size + len(inputs) - shared)])
        size += len(inputs) - shared
        used = np.flatnonzero(example.weights)
        predicted = len(example.ids) - len(example.weights) + used
        columns.append(
            (
                inputs[shared:],
                np.arange(shared, len(inputs)),
                np.concatenate([[-1], path[:-1]])[shared:],
                path[predicted - 1],
                example.ids[predicted],
                example.weights[used],
                used == example.label_at,
                np.full(len(used), example.pair),
            )
        )
    joined = [np.concatenate(column) for column in zip(*columns, strict=True)]
    return Pack._make(c if c.dtype.kind == "f" else c.astype(np.int32) for c in joined)


def subtree_ends(parents: Sequence[int]) -> list[int]:
    """For each node, the index after its last descendant: `k` leads to `q` if k <= q < ends[k]."""
    ends = list(range(1, len(parents) + 1))
    for node in reversed(range(len(parents))):
        if (parent := parents[node]) >= 0:
            ends[parent] = max(ends[parent], ends[node])
    return ends


@dataclass
class _Bin:
    examples: list[Example] = field(default_factory=list)
    spines: list[Ints] = field(default_factory=list)
    """The longest sequence of each run, by which to guess what a new run would share."""
    size: int = 0


def pack(runs: Iterable[Sequence[Example]], cap: int) -> Iterator[Pack]:
    """Trees of at most `cap` nodes, nearly full, from a stream of examples grouped by run.

    A run stays whole where it can, since each split repeats its prefix. It joins the open pack
    with which it shares most, and among equals the fullest.
    """
    bins: list[_Bin] = []
    for run in runs:
        for examples, size in _split(run, cap):
            spine = max((example.inputs for example in examples), key=len)
            options = [
                (size - max(shared_length(spine, other) for other in each.spines), each)
                for each in bins
            ]
            options = [(added, each) for added, each in options if each.size + added <= cap]
            if not options:
                if len(bins) == _OPEN_PACKS:
                    fullest = max(range(len(bins)), key=lambda index: bins[index].size)
                    yield merge(bins.pop(fullest).examples)
                bins.append(_Bin())
                options = [(size, bins[-1])]
            _, chosen = min(options, key=lambda option: (option[0], -option[1].size))
            chosen.examples += examples
            chosen.spines.append(spine)
            chosen.size = tree_size(chosen.examples)
    yield from (merge(each.examples) for each in bins)


def _split(run: Sequence[Example], cap: int) -> Iterator[tuple[list[Example], int]]:
    """The run in parts that each fit a pack, with their sizes as trees."""
    part: list[Example] = []
    size = 0
    for example, shared in _depth_first(run):
        if part and size + len(example.inputs) - shared > cap:
            yield part, size
            part, size, shared = [], 0, 0
        part.append(example)
        size += len(example.inputs) - shared
    if part:
        yield part, size


def tree_size(examples: Iterable[Example]) -> int:
    return sum(len(example.inputs) - shared for example, shared in _depth_first(examples))


def _depth_first(examples: Iterable[Example]) -> Iterator[tuple[Example, int]]:
    """The examples sorted, each with the number of inputs that it shares with the one before."""
    before: Ints = np.empty(0, np.int32)
    for example in sorted(examples, key=lambda example: example.inputs.tobytes()):
        yield example, shared_length(before, example.inputs)
        before = example.inputs
