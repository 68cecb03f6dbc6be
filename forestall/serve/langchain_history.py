"""A LangChain run as the monitor sees it: the agent's state, and what middleware did beside it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from forestall.core.messages import Message, Tool
from forestall.core.trajectory import Prefix
from forestall.guard.decision import as_chat

RAN = "forestall_ran"
"""In a result's metadata: the call that ran, where a person or middleware had changed it."""


class Added(TypedDict):
    """Text that middleware gave to the model and not to the state."""

    after: str | None
    """The id of the state's last message at that time."""
    message: dict[str, Any]


class View(TypedDict):
    """What the model was given beside the state's messages. Plain data, for checkpoints."""

    system: list[dict[str, Any]]
    tools: list[Tool]
    added: list[Added]


def dump(message: BaseMessage) -> dict[str, Any]:
    """A message without the parts that no model is sent."""
    fields = message.model_dump(exclude={"artifact", "response_metadata", "usage_metadata"})
    extras = fields["additional_kwargs"].items()
    return fields | {"additional_kwargs": {k: v for k, v in extras if not k.startswith("lc_")}}


def parse(messages: Sequence[BaseMessage]) -> tuple[Message, ...]:
    return as_chat([dump(message) for message in messages])


def tool_schema(tool: BaseTool | dict[str, Any]) -> Tool:
    try:
        return convert_to_openai_tool(tool)
    except ValueError:
        if not isinstance(tool, dict):
            raise
        # A provider's own tool, such as {"google_search": {}}, which only its chat model knows.
        return tool if "name" in tool or "type" in tool else {"name": ", ".join(tool), **tool}


def history(view: View, messages: Sequence[AnyMessage]) -> Prefix:
    """The whole run, with added text at the point where the model first read it.

    So a prompt still begins with the one before, and trimming hides nothing from the monitor.
    """
    added = defaultdict(list)
    for each in view["added"]:
        added[each["after"]].append(each["message"])
    turns = [*view["system"], *added.pop(None, ())]
    for message in _as_run(messages):
        turns += [dump(message), *added.pop(message.id, ())]
    return Prefix(as_chat(turns), tuple(view["tools"]))


def additions(view: View, state: Sequence[AnyMessage], sent: Sequence[AnyMessage]) -> list[Added]:
    """The text in `sent` that is not yet in the run's history."""
    stored = set(map(id, state))
    others = parse([message for message in sent if id(message) not in stored])
    if not others:
        return []
    seen = [*history(view, state).messages, *parse(state)]
    known = {text for message in seen for text in _texts(message)}
    added = []
    for message in others:
        if new := [text for text in _texts(message) if text and text not in known]:
            # Words that middleware puts in the agent's mouth are no step of the agent's.
            role = "user" if message.role == "assistant" else message.role
            for text in new:
                shown = {"role": role, "content": text, "tool_call_id": message.tool_call_id}
                added.append(Added(after=state[-1].id if state else None, message=shown))
    return added


def _with_calls(action: AIMessage, calls: list[ToolCall]) -> AIMessage:
    """A message with other calls. Providers repeat the old ones in its content and extras."""
    old = {call["id"] for call in action.tool_calls} - {None}
    content = action.content
    if isinstance(content, list):
        content = [
            block
            for block in content
            if isinstance(block, str) or old.isdisjoint([block.get("id"), block.get("call_id")])
        ]
    repeats = ("tool_calls", "function_call")
    extras = {key: each for key, each in action.additional_kwargs.items() if key not in repeats}
    changes = {"content": content, "tool_calls": calls, "additional_kwargs": extras}
    return action.model_copy(update=changes)


def _as_run(messages: Sequence[AnyMessage]) -> list[AnyMessage]:
    """The messages with each changed call as it ran. The state keeps the model's own."""
    ran: dict[str | None, ToolCall] = {}
    result = []
    for message in reversed(messages):
        if isinstance(message, ToolMessage) and RAN in message.response_metadata:
            ran[message.tool_call_id] = message.response_metadata[RAN]
        elif isinstance(message, AIMessage) and ran:
            message = _with_calls(message, [ran.get(c["id"], c) for c in message.tool_calls])
            ran = {}
        result.append(message)
    return result[::-1]


def _texts(message: Message) -> Iterator[str]:
    yield from (message.content, message.reasoning_content)
    yield from (f"{call.function.name} {call.function.arguments}" for call in message.tool_calls)
