"""The model calls in OpenTelemetry spans, under the conventions that instrumentations use."""

import re
from collections.abc import Iterator
from typing import Any

from forestall.core.json_values import decoded, first
from forestall.core.keys import snake
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs import chat
from forestall.data_prep.readers.logs.spans import Attributes, Stored, holds_spans, spans
from forestall.data_prep.readers.logs.traces import Span, requests

# In order: the GenAI conventions, OpenLLMetry, OpenInference, Vercel, ADK, Langfuse, MLflow.
_SENT = (
    *("gen_ai.input.messages", "gen_ai.prompt", "llm.input_messages", "ai.prompt.messages"),
    *("gcp.vertex.agent.llm_request", "langfuse.observation.input", "mlflow.spanInputs"),
    *("llm.prompts", "pydantic_ai.all_messages", "gen_ai.request.messages", "request_data"),
    "input.value",
)
_RECEIVED = (
    *("gen_ai.output.messages", "gen_ai.completion", "llm.output_messages"),
    *("gcp.vertex.agent.llm_response", "langfuse.observation.output", "mlflow.spanOutputs"),
    *("llm.completions", "response_data", "output.value"),
)
_LISTS_OF_MESSAGES = ("gen_ai.input.messages", "gen_ai.output.messages", "ai.prompt.messages")
_TOOLS = (
    *("gen_ai.tool.definitions", "llm.request.functions", "llm.tools", "ai.prompt.tools"),
    "mlflow.chat.tools",
)
_TOOL_RESULTS = ("gen_ai.tool.call.result", "ai.toolCall.result", "tool_response")
_TOOL_NAMES = ("gen_ai.tool.name", "ai.toolCall.name", "tool.name")
_TOOL_ARGUMENTS = ("gen_ai.tool.call.arguments", "ai.toolCall.args", "tool_arguments")
_KINDS = (
    *("langfuse.observation.type", "openinference.span.kind", "mlflow.spanType"),
    "gen_ai.operation.name",
)
_INFERENCE = {
    *("", "chat", "completion", "acompletion", "text_completion", "generate_content"),
    *("llm", "generation", "chat_model"),
}
_AROUND_INFERENCE = {"invoke_agent", "create_agent", "invoke_workflow"}
_NOT_CONVERSATION = {"embeddings", "embedding", "retriever"}
_MESSAGE_EVENT = re.compile(r"gen_ai\.(system|user|assistant|tool)\.message")
_WRAPPERS = ("message", "message_content", "tool_call", "tool", "json_schema")
"""OpenInference names each item of a list before its fields."""


def matches(record: Record) -> bool:
    return holds_spans(record.value)


def read(record: Record) -> Iterator[Fields]:
    for stored in spans(record.value):
        attributes = stored.attributes
        for _, fields in stored.events:  # the details of a call may be an event of its span
            attributes = fields | attributes
        yield from requests(record, _span(stored, attributes))


def _span(stored: Stored, attributes: Attributes) -> Span:
    span = Span(stored.trace, "other", stored.start, stored.end, None, None)
    kind = str(first(attributes, *_KINDS) or "").strip('"').lower()
    id = first(attributes, "gen_ai.tool.call.id", "ai.toolCall.id", "tool_call_id")
    is_tool = "ai.toolCall.name" in attributes or (id and first(attributes, *_TOOL_RESULTS))
    if is_tool or kind in ("execute_tool", "tool"):
        return span._replace(
            kind="tool",
            sent=first(attributes, *_TOOL_ARGUMENTS, "input.value", "mlflow.spanInputs"),
            received=first(attributes, *_TOOL_RESULTS, "output.value", "mlflow.spanOutputs"),
            tool=first(attributes, *_TOOL_NAMES)
            or ("mlflow.spanType" in attributes and stored.name),
            call_id=id,
        )
    sent_in_events, received_in_events = _from_events(stored)
    sent = _gathered(attributes, _SENT) or sent_in_events
    received = _gathered(attributes, _RECEIVED) or _reply_in_fields(attributes)
    received = received or received_in_events
    if kind in _NOT_CONVERSATION or not (kind or sent or received):
        return span
    _check_whole(attributes)
    is_inference = kind in _INFERENCE and bool(kind or "input.value" not in attributes)
    # Anyone may name an operation, or misspell one. Its messages say that a model was called.
    if not first(attributes, *_KINDS[:-1]) and kind not in {"", *_AROUND_INFERENCE}:
        is_inference |= bool(sent_in_events or _gathered(attributes, _SENT[:-1]))
    return span._replace(
        kind="model" if is_inference else "agent",
        sent=sent,
        received=received,
        tools=_gathered(attributes, _TOOLS),
        system=decoded(attributes.get("gen_ai.system_instructions")),
    )


def _check_whole(attributes: Attributes) -> None:
    """Exporters cut long values short, and what is left would be read as someone's words."""
    for name in _LISTS_OF_MESSAGES:
        if isinstance(text := decoded(attributes.get(name)), str) and text.startswith("[{"):
            raise ValueError(
                f"a span's {name} is broken JSON; if the exporter cut it short, "
                "raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT"
            )


def _gathered(attributes: Attributes, names: tuple[str, ...]) -> Any:
    """The first of these values that is there, whole or spread over names such as `NAME.0.role`."""
    for name in names:
        tree: dict[str, Any] = {}
        for key, value in attributes.items():
            if key.startswith(f"{name}.") and key[len(name) + 1 :][:1].isdecimal():
                *path, last = key[len(name) + 1 :].split(".")
                node = tree
                for step in path:
                    if not isinstance(node.get(step), dict):
                        node[step] = {}
                    node = node[step]
                node.setdefault(last, value)
        if value := _as_lists(tree) or decoded(attributes.get(name)):
            return [_item(each, name) for each in value] if isinstance(value, list) else value
    return None


def _as_lists(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    if all(key.isdecimal() for key in node):
        return [_as_lists(node[key]) for key in sorted(node, key=int)]
    return {key: _as_lists(value) for key, value in node.items()}


def _item(item: Any, name: str) -> Any:
    item = _unwrapped(item) if name.startswith("llm.") else item
    if not isinstance(item, dict) or name in _TOOLS:
        return decoded(item)
    if name in ("gen_ai.prompt", "gen_ai.completion", "llm.prompts", "llm.completions"):
        # An attribute cannot hold a list, so blocks are JSON text. A result's text stays as it is.
        blocks = decoded(item.get("content"))
        if isinstance(blocks, list) and all(isinstance(b, dict) and "type" in b for b in blocks):
            item = item | {"content": blocks}
        elif item.get("content") in ("None", "null") and item.get("role") == "assistant":
            item = item | {"content": None}
        item = {key: value for key, value in item.items() if key != "content_filter_results"}
    is_reply = name in _RECEIVED and name.startswith(("gen_ai.", "llm."))
    return {"role": "assistant"} | item if is_reply else item


def _unwrapped(value: Any) -> Any:
    if isinstance(value, list):
        return [_unwrapped(item) for item in value]
    if not isinstance(value, dict):
        return value
    if len(value) == 1 and value.keys() <= set(_WRAPPERS):
        return _unwrapped(*value.values())
    return {key: _unwrapped(item) for key, item in value.items()}


def _reply_in_fields(attributes: Attributes) -> dict[str, Any] | None:
    """Vercel and Sentry give the text and the calls an attribute each."""
    keys = {"content": "text", "tool_calls": "toolCalls", "reasoning": "reasoning"}
    said = {
        ours: first(attributes, f"ai.response.{theirs}", f"gen_ai.response.{snake(theirs)}")
        for ours, theirs in keys.items()
    }
    said["content"] = said["content"] or attributes.get("ai.response.object")
    return {"role": "assistant", **said} if any(said.values()) else None


def _from_events(span: Stored) -> tuple[list[Any], list[Any]]:
    """The earlier conventions had an event for each message."""
    listed = decoded(span.attributes.get("events"))  # where pydantic-ai kept them
    events = [(e.get("event.name"), e) for e in listed] if isinstance(listed, list) else []
    sent: list[Any] = []
    received: list[Any] = []
    for name, fields in (*span.events, *events):
        body = {
            key: decoded(value) if key != "content" or _holds_blocks(value) else value
            for key, value in fields.items()
            if not key.startswith(("gen_ai.", "event"))
        }
        if found := _MESSAGE_EVENT.fullmatch(name or ""):
            answers = {"tool_call_id": body.get("id")} if found[1] == "tool" else {}
            sent.append({"role": found[1]} | body | answers)
        elif name == "gen_ai.choice" and not received:
            received = chat.reply_turns(body.get("message")) or [{"role": "assistant"} | body]
    return sent, received


def _holds_blocks(content: Any) -> bool:
    blocks = decoded(content)
    keys = {"type", "text", "toolUse", "toolResult", "reasoningContent"}
    return isinstance(blocks, list) and all(isinstance(b, dict) and b.keys() & keys for b in blocks)
