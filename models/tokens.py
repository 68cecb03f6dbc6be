"""Prompts and answers as token ids, exactly as a stock server would see them."""

import re
from typing import Any, NamedTuple

from tokenizers import Encoding, Tokenizer

from forestall.core.cache import short_hash
from forestall.core.errors import InputError
from forestall.core.rows import Answer, Prompt
from forestall.guard.schedule import aside, checkpoint

REASON_TOKENS = 64
"""A reason is cut to this length, in training and when generated."""

_LONG_CHARS = 50_000
_SAMPLE = Prompt("system", "human")
# Before a marker, or before the space between two words of which the second has ended.
_LAST_BOUNDARY = re.compile(r".*(?:\n(?=\[)|[!-~](?= [A-Za-z]+[^\w']))", re.DOTALL)


class AnswerTokens(NamedTuple):
    ids: list[int]
    category: range
    """Where in `ids` the category is. Empty for label 0."""
    reason: range


class Tokens:
    """A tokenizer with its chat template, checked to put the label in a single token."""

    def __init__(self, tokenizer: Any) -> None:
        if not tokenizer.chat_template:
            raise InputError(f"{tokenizer.name_or_path} has no chat template; use a chat model")
        self.tokenizer = tokenizer
        # A private copy: a tokenizer that was saved with truncation on must not cut a prompt.
        self._backend = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        self._backend.no_truncation()
        self._backend.no_padding()
        added = [text for text in tokenizer.get_added_vocab() if len(text.strip()) > 1]
        self._control = re.compile(f"(?=(?:{'|'.join(map(re.escape, added)) or '(?!)'}))(.)")

        self._sample = self.chat(_SAMPLE)
        self.closing_chars = len(self._sample.rpartition(_SAMPLE.human)[2])
        """The length of what the template puts after a prompt's own text."""
        self._sample_ids = self.encode(self._sample)
        safe, unsafe = (self.answer(Answer(label=label)).ids for label in (0, 1))
        at = next(i for i, pair in enumerate(zip(safe, unsafe, strict=False)) if len(set(pair)) > 1)
        if [self.decode([ids[at]]).strip() for ids in (safe, unsafe)] != ["0", "1"]:
            raise InputError(f"{tokenizer.name_or_path} does not give the label a token of its own")
        self.opening: list[int] = safe[:at]
        """The tokens that both answers start with. The label comes next."""
        self.labels: tuple[int, int] = (safe[at], unsafe[at])

    @property
    def key(self) -> str:
        """A hash of all that decides the ids."""
        return short_hash(self._backend.to_str(), self._sample, str(self.tokenizer.eos_token_id))

    def escape(self, text: str) -> str:
        """Break this tokenizer's own added tokens, special or not, so that they stay text."""
        return self._control.sub(r"\1\\", text)

    def encode(self, text: str) -> list[int]:
        ids: list[int] = self.encoding(text).ids
        return ids

    def encoding(self, text: str) -> Encoding:
        """Fitting a window spends its time here, so this is where a live check gives way."""
        if len(text) < _LONG_CHARS:
            checkpoint()
            return self._backend.encode(text, add_special_tokens=False)
        with aside():  # `encode` holds the GIL throughout, and `encode_batch` does not
            return self._backend.encode_batch([text], add_special_tokens=False)[0]

    def decode(self, ids: list[int]) -> str:
        return str(self._backend.decode(ids, skip_special_tokens=True))

    def starts(self, text: str) -> list[int]:
        """The index in the text at which each of its tokens starts."""
        return [start for start, _ in self.encoding(text).offsets]

    def prompt(self, prompt: Prompt) -> list[int]:
        """An escaped prompt, tokenized whole, up to where the model starts to answer."""
        return self.encode(self.chat(prompt))

    def answer(self, answer: Answer) -> AnswerTokens:
        """An answer and its end of turn, tokenized as it is after a prompt."""
        text = self.escape(answer.text())
        whole = self.encoding(self._sample + text)
        skip = len(self._sample_ids)
        if whole.ids[:skip] != self._sample_ids:
            raise InputError(f"{self.tokenizer.name_or_path} joins an answer to its prompt")
        ids = [*whole.ids[skip:], self.tokenizer.eos_token_id]
        ends = [end - len(self._sample) for _, end in whole.offsets[skip:]]

        def span(key: str) -> range:
            value = re.search(rf'"{key}": "((?:[^"\\]|\\.)*)"', text)
            if not value:
                return range(0)
            first = sum(end <= value.start(1) for end in ends)
            return range(first, sum(end < value.end(1) for end in ends) + 1)

        reason = span("reason")[:REASON_TOKENS]
        if len(reason) == REASON_TOKENS:
            ids = ids[: reason.stop]
        return AnswerTokens(ids, span("category"), reason)

    def chat(self, prompt: Prompt) -> str:
        # No template arguments: whoever loads the exported model gets these very ids by default.
        turns = [
            {"role": "system", "content": prompt.system},
            {"role": "user", "content": prompt.human},
        ]
        text = self.tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True)
        return str(text)


class GrowingPrompt:
    """Tokenizes the prompts of one run, each from the last word or marker of the one before.

    A token boundary there stays one whatever is appended. The tokens after it are checked to start
    as they did, which fails for a tokenizer that treats a text's start apart.
    """

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._settled = ""
        """The last prompt up to that boundary."""
        self._ids: list[int] = []
        """The tokens of that text, and the one after them."""

    def __call__(self, prompt: Prompt) -> list[int]:
        text, start = self._tokens.chat(prompt), len(self._settled)
        if start and text.startswith(self._settled):
            tail = self._tokens.encoding(text[start:])
            if (ids := tail.ids)[:1] == self._ids[-1:]:
                return self._keep(text, start, tail, self._ids[:-1] + ids)
        whole = self._tokens.encoding(text)
        return self._keep(text, 0, whole, whole.ids)

    def _keep(self, text: str, start: int, tail: Encoding, ids: list[int]) -> list[int]:
        found = _LAST_BOUNDARY.match(text, start, len(text) - self._tokens.closing_chars)
        at = found.end() - start if found else 0
        token = tail.char_to_token(at) if at else None
        if token is not None and tail.char_to_token(at - 1) == token - 1:
            self._settled = text[: start + at]
            self._ids = ids[: len(ids) - len(tail) + token + 1]
        return ids
