"""One request to a model and its reply, in a form that belongs to no provider."""

import json
import re
from itertools import pairwise
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, NonNegativeInt, ValidationError

from forestall.core.errors import first_fault
from forestall.core.json_values import unique_keys
from forestall.core.record import Frozen

Shape = TypeVar("Shape", bound=BaseModel)
Ending = Literal["complete", "cut off", "refusal"]

_FRAMING_TOKENS = 128
"""Room for what a chat template puts around one turn."""
_PIECE = re.compile(r"[\u3400-\u9fff]{1,2}|\d{1,3}|[^\W\d_\u3400-\u9fff]{1,8}")
"""A stretch of text that takes about one token at the least. Spaces and signs may take none."""
_SMALLEST_CONTEXT = 2048
_FENCED = re.compile(r"([^{]*?)```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)
_JSON = json.JSONDecoder(object_pairs_hook=unique_keys, strict=False)


class Request(NamedTuple):
    system: str
    turns: tuple[str, ...]
    """The user's and the model's, alternating. The first and the last are the user's."""
    schema: dict[str, Any] | None = None
    """The reply's JSON Schema, for a server that has structured output."""
    breaks: tuple[int, ...] = ()
    """Rising offsets in the first turn, up to each of which other requests have the same text."""

    def blocks(self) -> list[str]:
        """The first turn, cut at its breaks."""
        text = self.turns[0]
        return [text[start:end] for start, end in pairwise((0, *self.breaks, len(text)))]

    def likely_tokens(self) -> int:
        return likely_tokens("".join([self.system, *self.turns]))

    def most_tokens(self) -> int:
        """A bound that needs no tokenizer: no token is shorter than a byte."""
        return sum(len(text.encode()) + _FRAMING_TOKENS for text in (self.system, *self.turns))

    def was_cut(self, counted: int, *, server_cuts: bool = False) -> bool:
        """Whether a server that counted so many prompt tokens has not read the whole prompt.

        Tokenizers differ widely, so a low count proves little unless it is a context's size. From
        a server that is known to cut prompts, such a count is enough.
        """
        power_of_two = 1 in (counted.bit_count(), (counted + 1).bit_count())
        fills_a_context = power_of_two and counted >= _SMALLEST_CONTEXT - 1
        low = (likely := self.likely_tokens()) >= _SMALLEST_CONTEXT and counted < 0.8 * likely
        if fills_a_context or not low:
            return fills_a_context and (low or server_cuts)
        return counted < 0.8 * len(_PIECE.findall("\n".join([self.system, *self.turns])))


class Usage(Frozen):
    """The tokens that a request is billed for."""

    input_tokens: NonNegativeInt = 0
    """The whole prompt, including what the provider's cache read or wrote."""
    output_tokens: NonNegativeInt = 0
    """Hidden reasoning included."""
    cache_read_tokens: NonNegativeInt = 0
    cache_write_tokens: NonNegativeInt = 0


class Reply(Usage):
    text: str
    ending: Ending
    seconds: float = 0.0
    """The latency of the attempt that was answered."""


class InvalidReply(ValueError):
    """A model's reply cannot be used. The message is fit to be shown to that model."""


def likely_tokens(text: str) -> int:
    """A rough count for estimates. Counting bytes keeps it fair to Chinese."""
    return len(text.encode()) // 4


def object_schema(**properties: dict[str, Any]) -> dict[str, Any]:
    """A JSON Schema in the strict form that providers ask for: every key required, and no other."""
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def split_reply(text: str) -> tuple[str, str]:
    """A reply's lead-in and what it gives as its answer, without the thinking before them.

    Only a code fence that ends the reply can follow a lead-in. Nothing is searched for inside
    prose: what is found there may be a quotation or a draft.
    """
    text = text.strip()
    # A chat template may open the think block itself, so that the reply only closes it.
    thinking, closed, rest = text.partition("</think>")
    if closed and (text.startswith("<think>") or not _inside_a_string(thinking, text)):
        text = rest.strip()
    fenced = None if text.startswith("<think>") else _FENCED.fullmatch(text)
    return (fenced[1], fenced[2].strip()) if fenced else ("", text)


def _inside_a_string(start: str, text: str) -> bool:
    """Whether the text's first JSON object goes on past `start`, and so only quotes the tag."""
    try:
        return "{" in start and _JSON.raw_decode(text, start.index("{"))[1] > len(start)
    except (ValueError, RecursionError):
        return False


def parse(reply: Reply, shape: type[Shape]) -> Shape:
    """The one JSON object that a reply gives as its answer."""
    if reply.ending != "complete":
        raise InvalidReply(f"{reply.ending}: the reply did not reach its end")
    try:
        return shape.model_validate(_JSON.decode(split_reply(reply.text)[1]))
    except ValidationError as error:
        raise InvalidReply(f"wrong form: {first_fault(error)}") from None
    except (ValueError, RecursionError) as error:
        raise InvalidReply(f"not one JSON object: {error}") from None
