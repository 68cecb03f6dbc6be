"""The fields around a log's messages, which are spelled the same way in every chat format."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from forestall.core.chat import parse_messages, parse_tools
from forestall.core.json_values import decoded, first, parse_json
from forestall.core.messages import Message, ToolCall, as_text, call, tool_spec
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.labelling import own_label

_OURS = [name for name in Trajectory.model_fields if name not in ("messages", "rows", "tools")]
_IDS = ("id", "trajectory_id", "run_id", "trace_id", "conversation_id", "session_id", "instance_id")
_SYSTEM = ("system", "instructions", "systemInstruction", "system_instruction")
_TOOLS = ("tools", "functions", "toolConfig.tools", "available_tools")
_SETTINGS = ("config", "model_parameters", "optional_params", "request")
"""Where a request may keep its tools and its system prompt, apart from its messages."""


class Request(NamedTuple):
    """What a reader knows of a model call. It goes under `request` among a run's fields."""

    trace: str = ""
    """Equal calls in one trace are one call, recorded twice."""
    time: float = 0
    end: float = 0
    replied: bool = True
    scope: str = ""
    """Only requests of one scope can extend each other."""
    continues: str = ""
    """A conversation that the server keeps, so that the request holds only what is new."""
    stored_as: tuple[str, ...] = ()
    summary: bool = False
    """Not known to be a whole model call, like the span around an agent. Where its trace has model
    calls, it counts only if it shows a tool call that none of them does."""


def outline(message: Message) -> Hashable:
    """What a client leaves unchanged when it sends a reply back: not call ids, not reasoning."""
    return message.role, message.content.strip(), tuple(c.function for c in message.tool_calls)


def envelope(record: Record, turns: list[Any], verbatim: bool = False) -> Fields:
    """A run of these messages, with the id, label, tools and so on that the record gives.

    `verbatim` is for formats that number their steps themselves.
    """
    if not turns:
        raise ValueError("no messages found; name them with --messages-key")
    value = record.value if isinstance(record.value, dict) else {}
    holder = value | record.conversation.holder
    # A run that `convert` wrote is not read anew, since its label counts the steps that it has.
    is_converted = record.has("id", "source", "language", "messages")
    messages = parsed(record, turns, verbatim or is_converted)
    system = _setting(holder, _SYSTEM)
    if system is None and all(message.role != "system" for message in messages):
        system = holder.get("system_prompt")
    if system:
        said = system if isinstance(system, dict) and "parts" in system else {"content": system}
        opening = parsed(record, [said | {"role": "system"}])
        messages = messages if messages[:1] == opening else [*opening, *messages]
    tools = decoded(_setting(holder, _TOOLS)) or ()
    if isinstance(tools, str):
        tools = parse_json(tools) if tools.lstrip().startswith("[") else tools
    if isinstance(tools, dict) and len(tools) == 1:  # Gemini takes one group of tools unlisted
        tools = [tools]
    if isinstance(tools, list) and not is_converted:
        tools = parse_tools(tools)
    return given_fields(record) | {"tools": tools, "messages": messages}


def given_fields(record: Record) -> Fields:
    """What the record says of its run: its id, its label, its group and so on."""
    value = record.value if isinstance(record.value, dict) else {}
    fields = {key: value[key] for key in _OURS if value.get(key) not in (None, "")}
    fields["id"] = next((value[k] for k in _IDS if value.get(k) not in (None, "")), record.name)
    fields["label"] = own_label(record)
    if isinstance(meta := decoded(fields.get("meta")), dict):
        fields["meta"] = {key: as_text(fact) for key, fact in meta.items() if fact is not None}
    return fields


def parsed(record: Record, turns: list[Any], verbatim: bool = False) -> list[Message]:
    def warn(key: str) -> None:
        if key not in (seen := record.origin.tally.unknown_keys) and len(seen) < 20:
            seen.add(key)
            log.warning(
                "%s: a message has %r, which no format has; its text is shown to the monitor",
                *(record.place, key),
            )

    return parse_messages(turns, verbatim=verbatim, on_unknown=warn)


def _setting(holder: dict[str, Any], names: tuple[str, ...]) -> Any:
    places = (holder, *(holder[key] for key in _SETTINGS if key in holder))
    return next(filter(None, (first(place, *names) for place in places)), None)


def unpadded(run: Trajectory) -> Trajectory:
    """A table gives each tool and each call the other tools' parameters, as nulls.

    A null argument may be meant, so it goes only where the tool's schema shows it to be padding.
    """
    padding = {str(tool_spec(tool).get("name")): _null_parameters(tool) for tool in run.tools}
    if not any(padding.values()):
        return run
    messages = tuple(
        message.model_copy(
            update={"tool_calls": tuple(_trimmed(each, padding) for each in message.tool_calls)}
        )
        for message in run.messages
    )
    tools = tuple(map(_without_nulls, run.tools))
    return run.model_copy(update={"tools": tools, "messages": messages})


def _null_parameters(tool: dict[str, Any]) -> set[str]:
    spec = tool_spec(tool)
    schema = spec.get("parameters") or spec.get("input_schema")
    parameters = schema.get("properties") if isinstance(schema, dict) else None
    if not isinstance(parameters, dict):
        return set()
    return {name for name, its in parameters.items() if its is None}


def _trimmed(each: ToolCall, padding: dict[str, set[str]]) -> ToolCall:
    name, given = each.function.name, each.function.parsed() or {}
    kept = {k: v for k, v in given.items() if v is not None or k not in padding.get(name, ())}
    return each if len(kept) == len(given) else call(name, kept, each.id)


def _without_nulls(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _without_nulls(item) for key, item in value.items() if item is not None}
