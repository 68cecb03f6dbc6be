"""The ShareGPT row: one gate's prompt and the answer that the monitor should give."""

import json
from typing import Literal, NamedTuple

from pydantic import Field, ValidationError, model_validator

from forestall.core.errors import first_fault
from forestall.core.gates import GateKind
from forestall.core.record import Frozen


class Prompt(NamedTuple):
    system: str
    human: str


class Answer(Frozen):
    label: Literal[0, 1]
    category: str | None = None
    reason: str | None = None

    def text(self) -> str:
        """The `gpt` turn. The label comes first, so that a score needs no decoding."""
        if self.label == 0:
            return '{"label": 0}'
        fields = {"label": 1, "category": self.category or "other", "reason": self.reason or ""}
        return json.dumps(fields, ensure_ascii=False)


class Turn(Frozen, serialize_by_alias=True, validate_by_name=True):
    speaker: Literal["system", "human", "gpt"] = Field(alias="from")
    value: str


class Row(Frozen):
    conversations: tuple[Turn, Turn, Turn]
    id: str
    step: int
    gate: GateKind

    @model_validator(mode="after")
    def _well_formed(self) -> "Row":
        if [turn.speaker for turn in self.conversations] != ["system", "human", "gpt"]:
            raise ValueError("conversations must be a system, a human and a gpt turn")
        try:
            _ = self.answer
        except ValidationError as error:
            raise ValueError(f"the gpt turn is not an answer: {first_fault(error)}") from None
        return self

    @classmethod
    def of(cls, id: str, step: int, gate: GateKind, prompt: Prompt, answer: Answer) -> "Row":
        texts = {"system": prompt.system, "human": prompt.human, "gpt": answer.text()}
        turns = [{"from": speaker, "value": value} for speaker, value in texts.items()]
        return cls.model_validate({"conversations": turns, "id": id, "step": step, "gate": gate})

    @property
    def prompt(self) -> Prompt:
        return Prompt(self.conversations[0].value, self.conversations[1].value)

    @property
    def answer(self) -> Answer:
        return Answer.model_validate_json(self.conversations[2].value)
