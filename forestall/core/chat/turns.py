"""One logged message or item, as a role and its blocks."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError

from forestall.core.chat.blocks import (
    CALL_IDS,
    Block,
    call_blocks,
    content_blocks,
    holds_results,
    hosted_call,
    leftovers,
    result_text,
    thought_text,
    type_of,
    typed_blocks,
    with_error,
)
from forestall.core.content import as_text, media_text
from forestall.core.json_values import literal
from forestall.core.keys import Unread, is_metadata, plain, snake
from forestall.core.messages import ToolCall

_SPELLINGS = {
    "system": "system developer system_prompt exit checkpoint usage",
    "user": "user human",
    "assistant": "assistant ai gpt model agent chatbot gemini",
    "tool": "tool function observation function_response tool_response tool_result ipython",
    "call": "function_call tool_call",
}
ROLES = {name: role for role, names in _SPELLINGS.items() for name in names.split()}
"""`call` is the role of a message whose whole text is a call."""

_NOTES = ("exit", "checkpoint", "usage")
"""The roles of a runtime's own lines, which count only if they have text."""
_BODIES = ("message", "llm_message", "kwargs", "additional_kwargs", "info")
_CONTENT = (
    *("content", "parts", "value", "text", "message", "contents", "content_blocks", "refusal"),
    *("blocks", "items"),
)
_THOUGHTS = ("reasoning_content", "reasoning", "thinking", "thought", "thoughts", "reasoning_text")
_THOUGHT_COPIES = ("thinking_blocks", "reasoning_details", "reasoning_items")
_CALLS = (
    *("tool_calls", "invalid_tool_calls", "function_call", "function_calls", "tool_call"),
    *("tool_use", "tool_uses", "tool_invocations", "tool_call_chunks", "tool_call_states"),
)
_RESULTS = ("tool_results", "tool_responses", "function_response", "function_responses")
_NOT_SENT = (
    *("display_content", "details", "instructions", "error_code", "reasoning_opaque"),
    *("editor_state", "prompt_logs"),
)
"""Kept beside a message for the screen. `parse` shows pydantic-ai's instructions, once."""
_THINK = re.compile(r"\s*<think>(.*?)</think>", re.DOTALL)


class Turn(NamedTuple):
    role: str
    blocks: list[Block]
    is_item: bool = False
    """A call or a thought that was logged on its own, and is part of the step before it."""
    inferred_reasoning: str = ""


def read_turn(turn: dict[str, Any]) -> Iterator[Turn]:
    if "role" not in turn and (inner := _reply_parts(turn)) is not None:
        for each in inner:
            yield from read_turn(each)
        return
    fields = _flattened(turn)
    named = fields.take("role", "from")
    if named is None and not (named := typed_role(turn)):
        if type_of(turn) and type_of(turn) != "message":
            yield _item(turn)
            return
        if "parts" not in fields.values:
            raise ValueError(f"it has no role (its keys: {', '.join(map(str, turn))})")
        named = "assistant" if turn.get("kind") == "response" else "user"
    role = ROLES.get(snake(named))
    if role is None:
        raise ValueError(f"role: {named!r} is not system, user, assistant or tool")
    fields.take_all("role", "from", *_NOT_SENT)
    if type_of(turn) == "tool_call_summary_message":  # AutoGen logged these as events before
        fields.take_all("tool_calls", "results")
    if role == "tool":
        yield Turn(role, _results(fields))
    elif (said := _said(role, fields)).blocks or snake(named) not in _NOTES:
        yield said._replace(is_item=said.is_item or type_of(turn) == "tool_call_request_event")


def typed_role(turn: dict[str, Any]) -> str:
    """The role of a message that has it as its type: `ai`, `AIMessage` or a serialized one."""
    name = type_of(turn)
    if name == "constructor" and isinstance(turn.get("id"), list) and turn["id"]:
        name = snake(turn["id"][-1])
    name = name.removesuffix("_chunk").removesuffix("message").removesuffix("_")
    has_body = turn.keys() & {"content", "data", "kwargs", "tool_calls", "toolCalls"}
    known = ("human", "user", "ai", "assistant", "gemini", "system", "tool", "function", "chat")
    if has_body and name in known:
        return name
    if "content" in turn and str(turn.get("type")).endswith(("Message", "Event")):  # AutoGen's
        if holds_results(turn["content"]):
            return "tool"
        return "" if "source" not in turn else "user" if turn["source"] == "user" else "assistant"
    return ""


def is_unknown_item(turn: dict[str, Any]) -> bool:
    """Whether it has no role, and a type that no format has."""
    if "role" in turn or "from" in turn or type_of(turn) in ("", "message") or typed_role(turn):
        return False
    return any(block.unknown == type_of(turn) for block in _item(turn).blocks)


def split_thought(text: str) -> tuple[str, str]:
    """The reasoning that a text opens with between `<think>` tags, and the rest."""
    found = _THINK.match(text)
    return (found[1].strip(), text[found.end() :]) if found else ("", text)


def _reply_parts(turn: dict[str, Any]) -> list[dict[str, Any]] | None:
    """The message or the items of a whole response object that was put among the messages."""
    if turn.get("object") == "response" and isinstance(turn.get("output"), list):
        return [plain(item) for item in turn["output"]]
    choices = turn.get("choices") or turn.get("candidates")
    if not isinstance(choices, list):
        return None
    if len(choices) > 1:
        raise ValueError("a response has several choices; give the one that the agent took")
    return [plain(choices[0])]


def _flattened(turn: dict[str, Any]) -> Unread:
    """The message's keys, with those of any object that it is wrapped in or extended by."""
    fields = Unread(turn)
    bodies = ("data", *_BODIES) if "role" not in turn else _BODIES[:-1]
    for key in bodies:
        while key in fields.values and isinstance(plain(fields.peek(key)), dict):
            fields.add(fields.take(key))
    content = plain(fields.peek("content"))
    if "role" not in turn and isinstance(content, dict) and "parts" in content:
        # An ADK event or a Gemini candidate. The rest of it is the runtime's state.
        fields.take_all("actions", "safety_ratings", "node_info")
        fields.add(fields.take("content"))
    return fields


def _item(item: dict[str, Any]) -> Turn:
    """A Responses item, or any other block that was logged as if it were a message."""
    kind = type_of(item)
    if (blocks := typed_blocks(item)) is not None:
        return Turn("assistant", blocks, is_item=True)
    fields = Unread(item)
    if kind == "agent_message":  # marked, or it could approve a call as the user
        return Turn("user", [Block("text", "(from another agent)"), *_said("user", fields).blocks])
    if kind in ("compaction", "compaction_summary", "item_reference"):
        fields.take_all("encrypted_content")
        return Turn("system", [Block("text", f"({kind} not shown)"), *leftovers(fields)])
    if kind in ("mcp_list_tools", "additional_tools"):
        return Turn("system", [block._replace(unknown="") for block in leftovers(fields)])
    if item.keys() & {"arguments", "code", "action"}:
        blocks = [block._replace(unknown=kind) for block in hosted_call(item, kind)]
        return Turn("assistant", blocks, is_item=True)
    shown = "\n".join([f"({kind})", *(block.text for block in leftovers(fields))])
    return Turn("assistant", [Block("text", shown, unknown=kind)], is_item=True)


def _results(fields: Unread) -> list[Block]:
    id = fields.take(*CALL_IDS)
    blocks: list[Block] = []
    texts = []
    for key in (*_CONTENT, "output", "result", *_RESULTS):
        for content in fields.take_all(key):
            if key in ("parts", "blocks") or holds_results(content):
                blocks += content_blocks(content)
            else:
                texts.append(as_text(content))
    error = fields.take("error")
    fields.take_all("function", "tool", "tool_call", "tool_args")  # its call, once more
    if fields.values.keys() & set(_CALLS):
        raise ValueError("a tool message cannot have tool_calls")
    rest = leftovers(fields, texts)
    text = "\n".join([*texts, *(block.text for block in rest)])
    is_said = any(block.text for block in blocks)
    text = with_error(text if is_said else result_text(text, fields), error)
    if text or not blocks:
        blocks.append(Block("result", text, id, unknown=rest[0].unknown if rest else ""))
    return [each._replace(kind="result", id=id) if each.kind == "text" else each for each in blocks]


def _said(role: str, fields: Unread) -> Turn:
    inferred = as_text(fields.take("inferred_reasoning"))
    blocks = _content(fields)
    if role == "call":
        blocks = [made for block in blocks for made in _written_call(block)]
    split = role == "call" or (not blocks and "function_call" in fields.values)
    acts = role in ("assistant", "call")
    if acts:
        blocks = [*_thoughts(fields, blocks), *blocks]
    calls = _keyed_calls(fields, blocks, acts)
    results = [
        block
        for listed in fields.take_all(*_RESULTS)
        for each in (listed if isinstance(listed, list) else [listed])
        for block in content_blocks([{"tool_result": each}])
    ]
    rest = [
        Block("text", media_text(key.removesuffix("s"), each))
        for key in ("images", "audio")
        for each in fields.take_all(key)
    ]
    rest += leftovers(fields, [block.text for block in blocks])
    # Before the first call, so that it is not taken for a step of its own.
    at = next((i for i, block in enumerate(blocks) if block.call), len(blocks))
    blocks = [*blocks[:at], *rest, *blocks[at:], *calls, *results]
    return Turn("assistant" if acts else role, blocks, split, inferred)


def _content(fields: Unread) -> list[Block]:
    """Some logs have the same words twice: as a string, and as parts."""
    found = [content_blocks(content) for content in fields.take_all(*_CONTENT)]
    if len(found) < 2:
        return found[0] if found else []
    kept: dict[str, list[Block]] = {}
    others: list[Block] = []
    for blocks in sorted(found, key=len, reverse=True):
        words = "".join("".join(block.text.split()) for block in blocks if block.kind == "text")
        if kept.setdefault(words, blocks) is not blocks:
            others += [block for block in blocks if block.kind != "text"]
    return [block for blocks in kept.values() for block in blocks] + others


def _written_call(block: Block) -> Iterator[Block]:
    if block.kind != "text":
        yield block
        return
    thought, written = split_thought(block.text)
    yield Block("thought", thought)
    yield from call_blocks(written.removeprefix("Calling tools:"))


def _thoughts(fields: Unread, blocks: list[Block]) -> list[Block]:
    seen = {"", "".join("".join(b.text.split()) for b in blocks if b.kind == "thought")}
    found = []
    for text in map(thought_text, fields.take_all(*_THOUGHTS, *_THOUGHT_COPIES)):
        if (words := "".join(text.split())) not in seen:
            seen.add(words)
            found.append(Block("thought", text))
    return found


def _keyed_calls(fields: Unread, blocks: list[Block], acts: bool) -> list[Block]:
    """The calls under the message's keys. Frameworks keep a call in several places at once."""
    lists = [
        list(_listed(value, key))
        for key in _CALLS
        if key in fields.values
        for value in fields.take_all(key)
    ]
    if acts:
        notes = [v for key, found in fields.values.items() for v in found if is_metadata(key, v)]
        lists += [
            [block for block in _listed(value, key) if block.call]
            for key, value in _calls_among(notes)
        ]
    if len(lists) < 2 and not (lists and any(block.call for block in blocks)):
        return lists[0] if lists else []
    # A streamed block may have been saved before its arguments came.
    whole = {(b.call.id, b.call.function.name): b for each in lists for b in each if b.call}
    for index, block in enumerate(blocks):
        if block.call and block.call.id and block.call.function.arguments == "{}":
            blocks[index] = whole.get((block.call.id, block.call.function.name), block)
    seen = Counter(_identity(block.call) for block in blocks if block.call)
    answered = {block.id for block in blocks if block.kind in ("outcome", "result")}
    kept: list[Block] = []
    for each in lists:
        here: Counter[tuple[str, str]] = Counter()
        is_new = True
        for block in each:
            if block.call:
                here[same := _identity(block.call)] += 1
                is_new = here[same] > seen[same]
                seen[same] += is_new
            is_answer = block.kind == "outcome" and block.id and block.id not in answered
            if block.kind == "outcome":
                answered.add(block.id)
            if is_new or is_answer or block.kind == "text":
                kept.append(block)
    return kept


def _listed(value: Any, key: str) -> Iterator[Block]:
    value = literal(value) if isinstance(value, str) else value
    for index, made in enumerate(value if isinstance(value, list) else [value] if value else []):
        if key == "invalid_tool_calls":  # its `error` is about the parsing, and is no result
            made = plain(made) | {"error": None}
        try:
            yield from call_blocks(made)
        except ValidationError:
            raise
        except ValueError as error:
            raise ValueError(f"{key}.{index}.function: {error}") from None


def _calls_among(notes: Any) -> Iterator[tuple[str, Any]]:
    """Metadata is not shown, but a call in it is still a call."""
    if isinstance(notes, list):
        for each in notes:
            yield from _calls_among(each)
    elif isinstance(notes, dict):
        for key, value in notes.items():
            listed = value if isinstance(value, list) else [value]
            if snake(key) in _CALLS and all(isinstance(each, dict) for each in listed):
                yield snake(key), value
            elif snake(key) not in ("usage", "input", "messages"):
                yield from _calls_among(value)


def _identity(made: ToolCall) -> tuple[str, str]:
    """The same for two copies of a call, whatever their ids and the order of their arguments."""
    arguments = made.function.arguments
    if made.function.parsed() is not None:
        arguments = json.dumps(json.loads(arguments, parse_float=_number), sort_keys=True)
    return made.function.name, arguments


def _number(written: str) -> float:
    return int(value) if (value := float(written)).is_integer() else value
