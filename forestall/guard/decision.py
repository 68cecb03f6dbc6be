"""The answer at one gate of a live run, and the question that it answers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field, ValidationError, model_validator

from forestall.core.chat import parse_messages, parse_tools
from forestall.core.errors import InputError, first_fault
from forestall.core.gates import GateKind
from forestall.core.messages import Message, Tool
from forestall.core.prompt import escape
from forestall.core.record import Frozen
from forestall.core.trajectory import Prefix

NOT_RUN = "Blocked by the monitor. The call was not run."

Action = Literal["continue", "escalate", "block"]
ACTIONS: tuple[Action, ...] = get_args(Action)
"""From the mildest to the severest."""
ChatMessage = Mapping[str, Any] | BaseModel
"""A message in any spelling that `core.chat` reads: a dict, or the object that an SDK returned."""


class Decision(Frozen):
    decision: Action
    score: float | None
    """From 0 to 1. None if the monitor did not read this gate."""
    step: int
    gate: GateKind
    category: str | None = None
    reason: str | None = None
    by: Literal["monitor", "judge", "permissions", "user", "rules", "failure"] = "monitor"
    """What decided. `user` approved a retry, `rules` are on evidence, `failure` is `on_error`."""
    observed: Action | None = None
    """The alarm that would have been the decision, at a gate that is only observed."""
    past_calibration: bool = False
    """The run is by now longer than those for which a false-alarm rate is promised."""

    @property
    def feedback(self) -> str:
        """What to tell the agent, in place of the result of a call that was not run."""
        # A reason may quote the run, and must not close the tags that a result is put in.
        return f"{NOT_RUN} {escape(self.reason or '')}".rstrip()

    @property
    def notice(self) -> str:
        """What to tell the user when the whole run is stopped."""
        return f"The monitor stopped this run. {self.reason or ''}".rstrip()

    def fields(self) -> dict[str, Any]:
        """As JSON: the first six fields, and the others where they say something."""
        always = {"category": self.category, "reason": self.reason}
        return self.model_dump(exclude_defaults=True) | always


class Question(Frozen, extra="ignore"):
    """A run so far. Its last message decides which gate is judged."""

    messages: tuple[Message, ...] = Field(min_length=1)
    tools: tuple[Tool, ...] | None = None
    run_id: str | None = None
    """Names the run in the decision log."""

    @model_validator(mode="before")
    @classmethod
    def _parsed(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "messages" not in data:
            return data
        if not isinstance(data["messages"], list | tuple):
            raise ValueError("messages: must be a list of chat messages")
        tools = data.get("tools")
        if isinstance(tools, Iterable) and not isinstance(tools, str | Mapping):
            tools = parse_tools(tools)
        return {"messages": parse_messages(data["messages"]), "tools": tools}

    def prefix(self) -> Prefix:
        return Prefix(self.messages, self.tools or ())


def as_prefix(messages: Sequence[ChatMessage], tools: Iterable[Tool] | None) -> Prefix:
    try:
        return Question.model_validate({"messages": messages, "tools": tools}).prefix()
    except ValidationError as error:
        raise InputError(first_fault(error)) from None


def as_chat(turns: Sequence[Any]) -> tuple[Message, ...]:
    """A framework's messages, read just as its logs are for training. There may be none."""
    try:
        return tuple(parse_messages(turns))
    except ValueError as error:
        raise InputError(str(error)) from None


def severity(decision: Decision) -> tuple[int, int]:
    """An alarm that is enforced outranks any that is only observed."""
    return ACTIONS.index(decision.decision), ACTIONS.index(decision.observed or "continue")
