"""What does a monitor's arithmetic: a model in this process, or an inference engine.

The monitor renders, escapes and windows a run, so a backend sees only token ids. A deadline is a
value of `time.monotonic()`. Every backend decodes an alarm's category and reason in the same way.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from forestall.core.rows import Answer
from forestall.guard.schedule import Scheduler
from forestall.models.tokens import REASON_TOKENS, Tokens
from forestall.models.tree import Floats, Ints

NOT_FINITE = "the monitor's score is not finite"
MOST_DRIFT = 0.1
"""How far a margin may be from its value when the thresholds were fitted."""
_CLOSING_QUOTE = re.compile(r'(?<!\\)"')


class Output(NamedTuple):
    margin: float
    state: Floats
    """The final hidden state at the label's position. Empty from an engine."""
    category: str | None


class Backend(Protocol):
    scheduler: Scheduler
    """The queue that all guards of the monitor share."""
    writes_reasons: bool

    def margins(self, pieces: list[list[int]], deadline: float) -> Iterator[float]:
        """For each piece of one gate. Raises `TimeoutError` once it is too late for the next."""
        ...

    def category(self, prompt: list[int], deadline: float) -> str: ...

    def reason(self, prompt: list[int], category: str, deadline: float) -> str: ...

    def score(self, runs: Sequence[Sequence[Ints]], name_above: float) -> list[list[Output]]:
        """The output for each prompt of each run.

        A prompt gets a category if it is above `name_above` and above all before it in its run.
        """
        ...

    def reasons(self, alarms: Sequence[tuple[list[int], str]]) -> list[str]:
        """What the model writes after each prompt and its category."""
        ...


class AnswerDecoder:
    def __init__(self, tokens: Tokens, categories: Sequence[str]) -> None:
        self._tokens = tokens
        self._answers = {
            name: tokens.answer(Answer(label=1, category=name, reason="The")) for name in categories
        }
        following = defaultdict(set)
        for answer in self._answers.values():
            for at, token in enumerate(answer.ids):
                following[tuple(answer.ids[:at])].add(token)
        self.forks = {said: sorted(ids) for said, ids in following.items() if len(ids) > 1}
        """Where the categories' answers part: the tokens so far, and those that can follow."""
        self.choices = sorted({token for ids in self.forks.values() for token in ids})

    def choose(self, logits: Callable[[list[int], list[int]], Any]) -> str:
        """Greedy decoding held to the known categories.

        At each fork it asks for an array of logits, given the answer so far and the choices.
        """
        left = {name: answer.ids for name, answer in self._answers.items()}
        at = 0
        while len(left) > 1:
            said = next(iter(left.values()))[:at]
            if choices := self.forks.get(tuple(said)):
                best = choices[int(logits(said, choices).argmax())]
                left = {name: ids for name, ids in left.items() if ids[at] == best}
            at += 1
        return next(iter(left))

    def before_reason(self, category: str) -> list[int]:
        answer = self._answers[category]
        return answer.ids[: answer.reason.start]

    def ends(self, said: list[int]) -> bool:
        """Whether these tokens are a whole reason."""
        stopped = len(said) == REASON_TOKENS or said[-1] == self._tokens.tokenizer.eos_token_id
        return stopped or bool(_CLOSING_QUOTE.search(self._tokens.decode(said)))


def reason_in(written: str) -> str:
    """The reason, from what the model wrote after its opening quote."""
    body = _CLOSING_QUOTE.split(written, maxsplit=1)[0]
    try:
        return str(json.loads(f'"{body}"', strict=False)).strip()
    except ValueError:
        return body.strip()
