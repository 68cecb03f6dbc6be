import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from forestall.models.attention import KERNELS
from forestall.models.tree import Example, merge, pack, subtree_ends


def example(ids, weights=(1.0,)):
    return Example(np.array(ids, np.int32), np.array(weights, np.float32))


sequences = st.lists(st.sampled_from([0, 1, 256]), min_size=3, max_size=12)
examples = st.builds(
    example, sequences, st.lists(st.sampled_from([0, 1, 2]), min_size=1, max_size=2)
)


def path(tree, node):
    return [] if node < 0 else [*path(tree, tree.parents[node]), int(tree.ids[node])]


def targets_of_trees(trees):
    return sorted(
        (path(tree, node), token, weight)
        for tree in trees
        for node, token, weight in zip(
            tree.target_nodes, tree.target_tokens, tree.target_weights, strict=True
        )
    )


def targets_of_rows(rows):
    return sorted(
        (row.ids[:at].tolist(), row.ids[at], weight)
        for row in rows
        for at, weight in enumerate(row.weights, len(row.ids) - len(row.weights))
        if weight
    )


@given(st.lists(examples, min_size=1, max_size=8))
def test_a_tree_holds_every_target_and_each_prefix_once(rows):
    tree = merge(rows)
    paths = [tuple(path(tree, node)) for node in range(len(tree.ids))]
    assert len(set(paths)) == len(paths)
    assert [len(each) - 1 for each in paths] == tree.positions.tolist()
    assert targets_of_trees([tree]) == targets_of_rows(rows)
    ends = subtree_ends(tree.parents.tolist())
    for k, above in enumerate(paths):
        for q, below in enumerate(paths):
            assert (k <= q < ends[k]) == (below[: len(above)] == above)


@given(st.lists(st.lists(examples, max_size=5), max_size=40), st.integers(11, 40))
def test_packs_keep_to_the_cap_and_lose_nothing(runs, cap):
    trees = list(pack(runs, cap))
    assert all(len(tree.ids) <= cap for tree in trees)
    assert targets_of_trees(trees) == targets_of_rows(row for run in runs for row in run)


def test_packs_come_out_nearly_full():
    random = np.random.default_rng(0)
    runs = [[example(random.integers(999, size=random.integers(20, 400)))] for _ in range(400)]
    sizes = [len(tree.ids) for tree in pack(runs, 1024)]
    assert np.mean(sizes) > 0.95 * 1024


@pytest.mark.filterwarnings("ignore:flex_attention called without")
@pytest.mark.parametrize("kernel", KERNELS)
def test_each_kernel_equals_a_dense_mask(kernel):
    random = np.random.default_rng(0)
    trunk = random.integers(999, size=300)
    rows = [example([*trunk[:cut], *random.integers(999, size=30)]) for cut in range(0, 300, 40)]
    ends = torch.tensor(subtree_ends(merge(rows).parents.tolist()))
    nodes = torch.arange(len(ends))
    torch.manual_seed(0)
    query, key, value = (torch.randn(1, heads, len(ends), 16) for heads in (4, 2, 2))
    mask = (nodes <= nodes[:, None]) & (nodes[:, None] < ends)
    dense = torch.nn.functional.scaled_dot_product_attention(
        query, key, value, mask, enable_gqa=True
    )
    torch.testing.assert_close(KERNELS[kernel](ends)(query, key, value, None), dense)
