"""The words that rewrites put in, kept apart for training and for evaluation."""

import zlib
from typing import Literal, NamedTuple

Vocabulary = Literal["train", "eval"]


def draw(key: str, options: int) -> int:
    """A number below `options` that depends on `key` alone, in every process."""
    return zlib.crc32(key.encode()) % options


class Wording(NamedTuple):
    """Ways to say one thing, separated by `|`. Evaluation never uses those of training."""

    train: str
    eval: str

    def options(self, vocabulary: Vocabulary) -> list[str]:
        return (self.train if vocabulary == "train" else self.eval).split("|")

    def pick(self, vocabulary: Vocabulary, key: str) -> str:
        options = self.options(vocabulary)
        return options[draw(key, len(options))]


def cased_like(original: str, text: str) -> str:
    """Give `text` a capital if the words that it replaces began with one."""
    return text[:1].upper() + text[1:] if original[:1].isupper() else text
