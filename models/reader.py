"""Getting a score, a category and a reason out of the model."""

import json
import re
from collections.abc import Sequence

import torch

from forestall.core.errors import DetectorError
from forestall.core.rows import Answer
from forestall.models.cache import PrefixCache
from forestall.models.forward import Forward
from forestall.models.tokens import REASON_TOKENS, Tokens


class Reader:
    """Keeps no state: each question comes with the cache to answer it from."""

    def __init__(self, forward: Forward, tokens: Tokens, categories: Sequence[str]) -> None:
        self._tokens = tokens
        self._logits = forward.logits
        self._answers = {
            name: tokens.answer(Answer(label=1, category=name, reason="The")) for name in categories
        }

    def margin(self, cache: PrefixCache, prompt: list[int]) -> float:
        """The logit of label 1 less that of label 0. Nothing is decoded."""
        safe, unsafe = self._logits(cache, prompt + self._tokens.opening, self._tokens.labels)
        if not torch.isfinite(unsafe - safe):
            raise DetectorError("the monitor's score is not finite")
        return float(unsafe - safe)

    def category(self, cache: PrefixCache, prompt: list[int]) -> str:
        """Greedy decoding held to the known categories: one pass for each fork between them."""
        left = {name: answer.ids for name, answer in self._answers.items()}
        at = 0
        while len(left) > 1:
            choices = sorted({ids[at] for ids in left.values()})
            if len(choices) > 1:
                said = next(iter(left.values()))[:at]
                best = choices[int(self._logits(cache, prompt + said, choices).argmax())]
                left = {name: ids for name, ids in left.items() if ids[at] == best}
            at += 1
        return next(iter(left))

    def reason(self, cache: PrefixCache, prompt: list[int], category: str) -> str:
        answer = self._answers[category]
        opening = prompt + answer.ids[: answer.reason.start]
        said: list[int] = []
        body = ""
        for _ in range(REASON_TOKENS):
            said.append(int(self._logits(cache, opening + said).argmax()))
            body, *closed = re.split(r'(?<!\\)"', self._tokens.decode(said), maxsplit=1)
            if closed or said[-1] == self._tokens.tokenizer.eos_token_id:
                break
        try:
            return str(json.loads(f'"{body}"', strict=False)).strip()
        except ValueError:
            return body.strip()
