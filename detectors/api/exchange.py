"""One request to a model and its reply, in a form that belongs to no provider."""

import json
import re
from typing import Literal, NamedTuple, TypeVar

from pydantic import BaseModel, NonNegativeInt, ValidationError

from forestall.core.errors import first_fault
from forestall.core.messages import unique_keys
from forestall.core.record import Frozen

Shape = TypeVar("Shape", bound=BaseModel)

_FRAMING_TOKENS = 128
"""Room for what a chat template puts around one turn."""
_THINKING = re.compile(r"\A<think>.*?</think>\s*", re.DOTALL)
_FENCE = re.compile(r"```(?:json)?\s*(.*)```", re.DOTALL | re.IGNORECASE)


class Request(NamedTuple):
    system: str
    turns: tuple[str, ...]
    """The user's and the model's, alternating. The first and the last are the user's."""

    def likely_tokens(self) -> int:
        return likely_tokens("".join([self.system, *self.turns]))

    def most_tokens(self) -> int:
        """A bound that needs no tokenizer: no token is shorter than a byte."""
        return sum(len(text.encode()) + _FRAMING_TOKENS for text in (self.system, *self.turns))


class Reply(Frozen):
    text: str
    ending: Literal["complete", "cut off", "refusal"]
    input_tokens: NonNegativeInt
    output_tokens: NonNegativeInt
    seconds: float = 0.0
    """The latency of the attempt that was answered."""


class InvalidReply(ValueError):
    """A model's reply cannot be used. The message is fit to be shown to that model."""


def likely_tokens(text: str) -> int:
    """A rough count for estimates. Counting bytes keeps it fair to Chinese."""
    return len(text.encode()) // 4


def parse(reply: Reply, shape: type[Shape]) -> Shape:
    """The one JSON object that is the whole reply, apart from a code fence or a think block.

    Nothing is searched for inside prose: what is found there may be a quotation or a draft.
    """
    if reply.ending != "complete":
        raise InvalidReply(f"{reply.ending}: the reply did not reach its end")
    text = _THINKING.sub("", reply.text.strip())
    if fenced := _FENCE.fullmatch(text):
        text = fenced[1]
    try:
        return shape.model_validate(json.loads(text, object_pairs_hook=unique_keys))
    except ValidationError as error:
        raise InvalidReply(f"wrong form: {first_fault(error)}") from None
    except (ValueError, RecursionError) as error:
        raise InvalidReply(f"not one JSON object: {error}") from None
