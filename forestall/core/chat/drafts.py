"""A message while it is being put together."""

from dataclasses import dataclass, field
from typing import Any

from forestall.core.messages import Message, ToolCall


@dataclass(slots=True)
class Draft:
    role: str
    texts: list[str] = field(default_factory=list)
    id: Any = None
    """Of the call that a result answers."""
    thoughts: list[str] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)
    """What the agent's runtime found in the text and ran."""
    inferred_reasoning: str = ""
    itemized: bool = False
    """Its inference was logged as several items, so more of it may follow."""
    given: Message | None = None
    """A message that came parsed. Nothing is added to it, since it may have been judged."""

    @property
    def text(self) -> str:
        return "\n".join(self.texts)

    def message(self) -> Message:
        return self.given or Message.model_validate(
            {
                "role": self.role,
                "content": self.text,
                "tool_calls": self.calls,
                "tool_call_id": self.id,
                "reasoning_content": "\n".join(filter(None, self.thoughts)),
                "inferred_reasoning": self.inferred_reasoning,
            }
        )
