"""Getting scores, categories and reasons out of the model: a gate at a time, or many at once.

Only a live agent needs one gate at a time. Whole runs are read as the prefix trees that training
uses: a pack takes one forward pass for all its margins, one more for all its categories, and one
for each token of all its reasons together.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from forestall.core.errors import DetectorError
from forestall.models.attention import GrowingTree, as_batch
from forestall.models.backend import NOT_FINITE, AnswerDecoder, Output, reason_in
from forestall.models.cache import PrefixCache
from forestall.models.forward import Forward
from forestall.models.tokens import Tokens
from forestall.models.tree import Example, Ints, Pack, merge, pack

_ONE = np.ones(1, np.float32)


class Reader:
    """Keeps no state: each question comes with the cache to answer it from."""

    def __init__(self, forward: Forward, tokens: Tokens, answers: AnswerDecoder) -> None:
        self._tokens, self.answers = tokens, answers
        self._forward, self._logits = forward, forward.logits

    def margin(self, cache: PrefixCache, prompt: list[int]) -> float:
        """The logit of label 1 less that of label 0. Nothing is decoded."""
        outputs = self._forward.at_end(cache, prompt + self._tokens.opening, self._tokens.labels)
        [margin] = self._forward.margins(*outputs)
        if not math.isfinite(margin):
            raise DetectorError(NOT_FINITE)
        return margin

    def category(self, cache: PrefixCache, prompt: list[int]) -> str:
        return self.answers.choose(lambda said, among: self._logits(cache, prompt + said, among))

    def reason(self, cache: PrefixCache, prompt: list[int], category: str) -> str:
        opening = prompt + self.answers.before_reason(category)
        said: list[int] = []
        while not (said and self.answers.ends(said)):
            said.append(int(self._logits(cache, opening + said).argmax()))
        return reason_in(self._tokens.decode(said))


class PackedScorer:
    def __init__(self, forward: Forward, reader: Reader, tokens: Tokens, pack_tokens: int) -> None:
        self._forward, self._reader, self._tokens = forward, reader, tokens
        self._answers, self._pack_tokens = reader.answers, pack_tokens

    def score(self, runs: Sequence[Sequence[Ints]], name_above: float) -> list[list[Output]]:
        """See `Backend.score`."""
        places = [(run, n) for run, prompts in enumerate(runs) for n in range(len(prompts))]
        outputs: dict[tuple[int, int], Output] = {}
        for tree in self._packs(runs, self._tokens.opening):
            growing, logits, states = self._read(tree, self._tokens.labels)
            margins = self._forward.margins(logits, states)
            held = [places[number] for number in tree.target_tokens]
            highest: dict[int, float] = {}
            named = []
            for slot in sorted(range(len(held)), key=held.__getitem__):
                if margins[slot] > highest.get(held[slot][0], name_above):
                    highest[held[slot][0]] = margins[slot]
                    named.append(slot)
            if growing:
                names = self._categories(growing, tree.target_nodes[named].tolist())
            else:
                prompts = (runs[held[slot][0]][held[slot][1]].tolist() for slot in named)
                names = [self._reader.category(PrefixCache(), prompt) for prompt in prompts]
            categories = dict(zip(named, names, strict=True))
            for slot, state in enumerate(states.float().cpu().numpy()):
                outputs[held[slot]] = Output(margins[slot], state, categories.get(slot))
            del growing  # its keys and values take gigabytes, which the next pack needs
        return [[outputs[run, n] for n in range(len(prompts))] for run, prompts in enumerate(runs)]

    def reasons(self, alarms: Sequence[tuple[list[int], str]]) -> list[str]:
        if not self._forward.takes_trees:
            return [self._reader.reason(PrefixCache(), *alarm) for alarm in alarms]
        openings = [[np.array(ids + self._answers.before_reason(name))] for ids, name in alarms]
        said: list[list[int]] = [[] for _ in alarms]
        for tree in self._packs(openings, []):
            growing, logits, _ = self._read(tree, None)
            assert growing
            writing, nodes = tree.target_tokens.tolist(), tree.target_nodes.tolist()
            while True:
                for number, token in zip(writing, logits.argmax(-1).tolist(), strict=True):
                    said[number].append(token)
                left = [n for n, each in enumerate(writing) if not self._answers.ends(said[each])]
                if not left:
                    break
                writing = [writing[n] for n in left]
                tokens = [said[number][-1] for number in writing]
                nodes, logits = self._grow(growing, tokens, [nodes[n] for n in left], None)
            del growing
        return [reason_in(self._tokens.decode(ids)) for ids in said]

    def _packs(self, runs: Sequence[Sequence[Ints]], ending: list[int]) -> Iterable[Pack]:
        """In place of a token to predict, each prompt's target holds its number among them all."""
        numbers = iter(range(sum(map(len, runs))))

        def examples(prompts: Sequence[Ints]) -> list[Example]:
            ids = (np.append(prompt, [*ending, next(numbers)]) for prompt in prompts)
            return [Example(each.astype(np.int32), _ONE) for each in ids]

        if self._forward.takes_trees:
            return pack(map(examples, runs), self._pack_tokens)
        return (merge([example]) for prompts in runs for example in examples(prompts))

    def _read(
        self, tree: Pack, among: Sequence[int] | None
    ) -> tuple[GrowingTree | None, Tensor, Tensor]:
        batch = {name: values.to(self._forward.device) for name, values in as_batch(tree).items()}
        growing = GrowingTree(batch["ends"]) if self._forward.takes_trees else None
        inputs = batch["ids"], batch["positions"], batch["target_nodes"]
        return growing, *self._forward.at_nodes(*inputs, growing, among)

    def _grow(
        self, tree: GrowingTree, ids: list[int], parents: list[int], among: Sequence[int] | None
    ) -> tuple[list[int], Tensor]:
        """Add tokens below these nodes, and give the new nodes and their logits."""
        nodes, positions = tree.grow(parents)
        every = torch.arange(len(ids), device=positions.device)
        logits, _ = self._forward.at_nodes(every.new_tensor(ids), positions, every, tree, among)
        return nodes, logits

    def _categories(self, tree: GrowingTree, nodes: list[int]) -> list[str]:
        """Below each node, the categories' answers as far as they have choices to make."""
        paths, among = self._paths, self._answers.choices
        if not (nodes and paths):
            return [self._answers.choose(lambda *_: torch.empty(0)) for _ in nodes]
        parents = [
            len(tree) + n * len(paths) + paths[path[:-1]] if path[:-1] in paths else node
            for n, node in enumerate(nodes)
            for path in paths
        ]
        _, logits = self._grow(tree, [path[-1] for path in paths] * len(nodes), parents, among)
        return [self._choose(own) for own in logits.cpu().split(len(paths))]

    def _choose(self, logits: Tensor) -> str:
        column = self._answers.choices.index
        return self._answers.choose(
            lambda said, choices: logits[self._paths[tuple(said)], list(map(column, choices))]
        )

    @cached_property
    def _paths(self) -> dict[tuple[int, ...], int]:
        """The starts of answers, from the label on, that lead to a choice. Parents come first."""
        first = len(self._tokens.opening) + 1

        def starts() -> Iterator[tuple[int, ...]]:
            for said in self._answers.forks:
                yield from (said[:end] for end in range(first, len(said) + 1))

        return {path: index for index, path in enumerate(sorted(set(starts())))}
