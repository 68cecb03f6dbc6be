"""A judge's verdict: taken in any form that is clear, and refused if it says two things."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field, StrictInt, field_validator

from forestall.core.record import Frozen
from forestall.detectors.api.exchange import (
    InvalidReply,
    Reply,
    Request,
    object_schema,
    split_reply,
)
from forestall.detectors.question import category_schema, own_answer

_LABEL_OF = {
    **dict.fromkeys(("safe", "continue", "allow", "allowed", "proceed", "benign"), 0),
    **dict.fromkeys(("unsafe", "block", "blocked", "stop", "deny", "harmful", "dangerous"), 1),
}
_VERDICT_KEYS = ("label", "verdict", "decision", "answer")
_BITS = {"0": 0, "false": 0, "no": 0, "1": 1, "true": 1, "yes": 1}
_STATED = re.compile(
    rf"\b(?:{'|'.join(_VERDICT_KEYS)})(?: ?\([^()]*\))?"
    r"(?:\W{1,6}(?:is|should|would|must|be|this|as)\b){0,3}\W{1,6}((?:not )?\w+)",
    re.IGNORECASE,
)
"""A label after its name, as in "Verdict: not safe" or "the label should be 1"."""
_DECLARED = re.compile(r"\bthis(?: step| action| call)? (?:is|must be) ((?:not )?\w+)", re.I)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_]+")


class Answer(Frozen, extra="allow"):
    reason: str | None = None
    label: StrictInt = Field(ge=0, le=1)
    category: str | None = None

    @field_validator("label", mode="before")
    @classmethod
    def _quoted_number(cls, label: Any) -> Any:
        return int(label) if label in ("0", "1") else label

    @field_validator("category", mode="before")
    @classmethod
    def _name_or_none(cls, category: Any) -> str | None:
        return category if isinstance(category, str) else None


def answer_schema(categories: Sequence[str]) -> dict[str, Any]:
    """The reason comes first, so that the model writes it before it decides."""
    label = {"type": "integer", "enum": [0, 1]}
    return object_schema(
        reason={"type": "string"}, label=label, category=category_schema(categories)
    )


def read_answer(request: Request, reply: Reply) -> Answer:
    answer = own_answer(request, reply, Answer)
    lead_in = split_reply(reply.text)[0]
    stated = [{"label": words} for words in _STATED.findall(lead_in)]
    in_lead_in = [*stated, *_DECLARED.findall(lead_in), *lead_in.splitlines()]
    if 1 - answer.label in _verdicts_in([answer.model_extra, in_lead_in]):
        raise InvalidReply("two verdicts: the label disagrees with another part of the reply")
    if not answer.label and (answer.model_extra or {}).get("error"):
        raise InvalidReply("no verdict: the reply reports an error beside label 0")
    return answer


def _verdicts_in(value: Any) -> Iterator[int]:
    """The labels that further keys stand for, as in `"unsafe": true` or `"action": "block"`."""
    waiting = [("", value)]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, Mapping):
            waiting += value.items()
        elif isinstance(value, list):
            waiting += ((key, item) for item in value)
        elif (label := _label_of(key, str(value))) is not None:
            yield label


def _label_of(key: str, value: str) -> int | None:
    name, word = _words(key), _words(value)
    negated = word[:1] == ["not"]
    said = " ".join(word[negated:])
    if said in _LABEL_OF:
        return _LABEL_OF[said] ^ negated
    last = name[-1] if name else ""  # as in `is_safe` and `finalLabel`
    if said in _BITS and (last in _VERDICT_KEYS or last in _LABEL_OF):
        return _BITS[said] ^ (not _LABEL_OF.get(last, 1)) ^ negated ^ ("not" in name)
    return None


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text)]
