"""The blocks that a message is made of: text, reasoning, calls and results, however spelled."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from forestall.core.content import TEXT_KEYS, TEXT_PARTS, as_json, as_text, media_text, part_text
from forestall.core.json_values import literal
from forestall.core.keys import Unread, is_metadata, plain, snake, strings
from forestall.core.messages import ToolCall, call

Kind = Literal["text", "system", "thought", "call", "result", "outcome", "break"]
"""An `outcome` is a result that was stored inside its call. A `break` ends a step."""


class Block(NamedTuple):
    kind: Kind
    text: str = ""
    id: Any = None
    """Of the call that a result answers."""
    call: ToolCall | None = None
    unknown: str = ""
    """The key or the type that no format has, if that is why this text is shown."""


CALL_IDS = ("call_id", "tool_call_id", "tool_use_id", "tool_id", "approval_request_id")
NAMES = ("name", "tool_name", "function_name", "tool", "function")
ARGUMENTS = (
    *("arguments", "args", "input", "parameters", "params", "tool_input", "raw_input"),
    *("tool_args", "tool_kwargs", "parsed_args"),
)
_CALL_WRAPPERS = ("function", "custom", "tool_invocation", "tool_call", "function_call", "state")
_TYPE_KEYS = ("type", "part_kind", "block_type", "content_type")
_NO_ARGUMENTS = (*_TYPE_KEYS, "index", "state", "status", "thought_signature")
_OUTCOMES = ("output", "outputs", "result", "results")
_ERRORS = ("error", "error_text")
_FOR_DISPLAY = (
    *("result_display", "display", "description", "title", "tool"),
    *("partial_json", "partial_args", "processed_args"),
)
_CONTEXT_ITEM = {"content", "name", "description", "id", "icon", "uri", "hidden", "status"}
_THOUGHTS = (
    "thinking",
    "think",
    "reasoning",
    "reasoning_text",
    "subject",
    "description",
    *TEXT_KEYS,
)
_MEDIA = ("image", "document", "video", "audio", "inline_data", "file_data")
_SYSTEM_PARTS = ("system_prompt", "instruction", "instruction_delta")
_EMPTY_PART = {"cache_point", "thought_signature"}
_TYPED_VALUES = ("text", "json", "content", "error_text", "error_json")
_WRITTEN_NAME = re.compile(r"""["']name["']\s*:\s*["']([\w .-]+)["']""")

Parser = Callable[[dict[str, Any], str], Iterator[Block]]


def content_blocks(content: Any) -> list[Block]:
    """The blocks of a message's content. A value that has none is shown as JSON."""
    if isinstance(content, str):
        return [Block("text", content)]
    parts = [plain(part) for part in content] if isinstance(content, list) else [content]
    found = [_blocks(part) for part in parts]
    if all(each is None for each in found):
        return [Block("text", as_text(content))]
    return [
        block
        for part, each in zip(parts, found, strict=True)
        for block in ([Block("text", as_text(part))] if each is None else each)
    ]


def holds_results(content: Any) -> bool:
    """Whether a tool's message is a list of results, and not the data of one."""
    return isinstance(content, list) and any(map(_is_result, map(plain, content)))


def _is_result(part: Any) -> bool:
    if not isinstance(part, dict):
        return False
    if kind := type_of(part):
        return _parser(kind) is _result and any(snake(key) in (*CALL_IDS, "id") for key in part)
    given = [snake(key) for key, value in part.items() if value is not None]
    is_autogens = part.keys() <= {"content", "name", "call_id", "is_error"} and len(part) > 2
    return (len(given) == 1 and _parser(given[0]) is _result) or (is_autogens and "call_id" in part)


def type_of(part: dict[str, Any]) -> str:
    return snake(next(filter(None, map(part.get, _TYPE_KEYS)), None))


def typed_blocks(part: dict[str, Any]) -> list[Block] | None:
    """The blocks of a part or an item, or None if its type is not known."""
    kind = type_of(part)
    # Vercel's type holds a tool's name, which may end like the type of a result.
    is_named = str(part.get("type")).startswith("tool-") and {"state", "input"} <= part.keys()
    parser = _call if is_named else _parser(kind)
    return list(parser(part, kind)) if parser else None


def call_blocks(made: Any) -> Iterator[Block]:
    """One entry of a list of calls."""
    if isinstance(made, ToolCall):
        yield Block("call", call=made)
    elif isinstance(made := plain(made), dict):
        yield from _call(made, type_of(made))
    elif isinstance(made, str):
        for each in _call_objects(made):
            yield from _call(each, "")
    else:
        raise ValueError("a tool call must be an object")


def _call_objects(text: str) -> list[dict[str, Any]]:
    """The calls in a text. One that does not parse was still made, and is shown as written."""
    value = literal(text)
    calls = value if isinstance(value, list) else [value]
    if all(isinstance(each, dict) and each.keys() & {"name", "function"} for each in calls):
        return calls
    name = _WRITTEN_NAME.search(text)
    return [{"name": name[1] if name else "unknown", "arguments": text}]


def thought_text(value: Any) -> str:
    """Reasoning as a string, a block or a list of them. What is encrypted has no text."""
    value = plain(value)
    if isinstance(value, list):
        return "\n".join(filter(None, map(thought_text, value)))
    if not isinstance(value, dict):
        return as_text(value)
    fields = Unread(value)
    texts = [thought_text(each) for each in fields.take_all(*_THOUGHTS)]
    summary = thought_text(fields.take_all("summary"))
    fields.take_all("data", "encrypted_content", "redacted_content", "format")
    rest = [block.text for block in leftovers(fields)]
    return "\n".join(filter(None, [*(texts if any(texts) else [summary]), *rest]))


def leftovers(fields: Unread, shown: Any = ()) -> list[Block]:
    """Text under keys that no format has, unless it only repeats what is `shown` already."""
    fields.drop_annotations()
    rest = fields.rest()
    known = {"", *strings(shown)} if rest else set()
    return [
        Block("text", f"({key} not shown)")
        if key.startswith("encrypted_") and not any(" " in text for text in strings(value))
        else Block("text", f"{key}: {as_text(value)}", unknown=key)
        for key, value in rest
        if not known.issuperset(strings(value)) or _holds_objects(value)
    ]


def result_text(text: str, fields: Unread) -> str:
    """A result's metadata is not shown, unless the result has no text elsewhere."""
    return text if text.strip() else "\n".join(dict.fromkeys(fields.words_in_metadata())) or text


def with_error(text: str, error: Any) -> str:
    if isinstance(error, dict) and error.keys() <= {"message", "type"}:
        error = error.get("message") or error
    if not error or error is True:
        return text
    return "\n".join(filter(None, (text, f"Error: {as_text(error)}")))


def _keys_of(value: Any) -> set[str]:
    return set(value) if isinstance(value, dict) else set()


def _holds_objects(value: Any) -> bool:
    """Keys can say as much as values do: `{"delete_volume": {"number": 7}}`."""
    return isinstance(value, dict) and any(isinstance(item, dict) for item in value.values())


def _blocks(part: Any) -> list[Block] | None:
    if not isinstance(part, dict):
        return None
    if type_of(part):
        known = typed_blocks(part)
        if known is None and (text := part_text(part)) is not None:
            return [Block("text", text)]
        return _by_shape(part) if known is None else known
    # Gemini and Bedrock give a part no type: its key says what it is.
    fields, blocks = Unread(part), list[Block]()
    for text in fields.take_all("text"):
        blocks.append(Block("thought" if part.get("thought") else "text", as_text(text)))
    for key in list(fields.values):
        if key in _MEDIA:
            blocks += [Block("text", media_text(key, each)) for each in fields.take_all(key)]
        elif (parser := _parser(key)) and isinstance(plain(fields.peek(key)), dict):
            blocks += [block for each in fields.take_all(key) for block in parser(each, key)]
    if not blocks and (fields.rest() or not fields.values.keys() <= _EMPTY_PART):
        return _by_shape(part)
    return blocks + leftovers(fields)


def _by_shape(part: dict[str, Any]) -> list[Block] | None:
    """A part that does not say what it is may still have the keys of a call or of a result."""
    keys = set(map(snake, part))
    if keys & {*CALL_IDS, "id"} and keys & {"name", "tool_name"} and keys & {"arguments", "args"}:
        return list(_call(part, ""))
    return list(_result(part, "")) if _is_bare_result(part) else None


def _is_bare_result(part: dict[str, Any]) -> bool:
    keys = set(map(snake, part))
    return not keys.isdisjoint(CALL_IDS[:3]) and not keys.isdisjoint(("content", *_OUTCOMES))


@lru_cache(maxsize=1024)
def _parser(kind: str) -> Parser | None:
    return next((parser for pattern, parser in _TYPES if re.fullmatch(pattern, kind)), None)


def _text(part: dict[str, Any], kind: str) -> Iterator[Block]:
    fields = Unread(part)
    text = "\n".join(map(as_text, fields.take_all(*TEXT_KEYS)))
    yield Block("system" if kind in _SYSTEM_PARTS else "text", text)
    yield from leftovers(fields, text)


def _named_by_type(part: dict[str, Any], kind: str) -> Iterator[Block]:
    """In Vercel's messages for the screen, a call of `ls` has the type `tool-ls`."""
    if part.keys() & {"input", "rawInput", "args", "arguments", "state"}:
        yield from _call(part, kind)
    else:
        yield Block("text", as_text(part))


def _thought(part: dict[str, Any], kind: str) -> Iterator[Block]:
    yield Block("thought", thought_text(part))


def _break(part: dict[str, Any], kind: str) -> Iterator[Block]:
    if kind == "step_start":
        yield Block("break")
    fields = Unread(part)
    fields.take_all("snapshot", "reason", "ttl")
    yield from leftovers(fields)


def _call(part: dict[str, Any], kind: str) -> Iterator[Block]:
    fields = Unread(part)
    for key in (*_CALL_WRAPPERS, "function"):  # the last may be inside another
        if isinstance(plain(fields.peek(key)), dict):
            fields.add(fields.take(key))
    if not any(map(fields.peek, NAMES)) and "name" in _keys_of(fields.peek("value")):
        fields.add(fields.take("value"))
    id, name = fields.take(*CALL_IDS, "id"), fields.take(*NAMES)
    if name is None and kind == "tool_request":  # Goose keeps only the error of a broken call
        name = "unknown"
    if name is None and (written := fields.take("value", "content")):
        for made in written if isinstance(written, list) else [written]:
            yield from call_blocks(made)
        yield from leftovers(fields)
        return
    if name is None and str(part.get("type")).startswith("tool-") and kind != "tool_call":
        name = part["type"].removeprefix("tool-")
    if not isinstance(name, str | int):
        raise ValueError(f"a tool call has no name (its keys: {', '.join(map(str, part))})")
    outcomes, error = fields.take_all(*_OUTCOMES), fields.take(*_ERRORS)
    given = fields.take_all(*ARGUMENTS)
    arguments = next((each for each in given if each not in ({}, "{}")), None)
    if arguments is None and (streamed := fields.take("partial_json")):
        arguments = streamed
    elif given:
        fields.take_all(*_FOR_DISPLAY)
    else:  # its arguments are beside its name, or under a key of its own
        # A call with no id is as a model wrote it, so a `user_id` in it is an argument.
        keys = dict(fields.rest()) if id else [k for k in fields.values if k not in _NO_ARGUMENTS]
        arguments = {key: fields.take(key) for key in keys if fields.peek(key) is not None}
    made = call(str(name), arguments, id)
    for other in given:
        if other is not arguments and call("", other).function.arguments not in (
            "{}",
            made.function.arguments,
        ):
            fields.add({"other_arguments": other})
    yield from leftovers(fields)
    yield Block("call", call=made)
    is_done = fields.peek("state") in ("output-available", "result") or (
        kind == "tool" and fields.peek("status") == "completed"
    )
    if outcomes or is_done or (error and kind != "invalid_tool_call"):
        text = result_text("\n".join(map(_outcome_text, outcomes)), fields)
        yield Block("outcome", with_error(text, error), id)


def hosted_call(item: dict[str, Any], kind: str) -> Iterator[Block]:
    """A Responses item for one of the provider's own tools. Its fields are its arguments."""
    id, outcome_keys = item.get("call_id") or item.get("id"), (*_OUTCOMES, "error")
    skipped = ("type", "id", "call_id", "status", "name", "fingerprint", *outcome_keys)
    arguments = {k: v for k, v in item.items() if k not in skipped and not is_metadata(snake(k), v)}
    if "arguments" in arguments:
        written = arguments.pop("arguments")
        yield from leftovers(Unread(arguments))
        arguments = written
    yield Block("call", call=call(item.get("name") or kind.removesuffix("_call"), arguments, id))
    if outcomes := [as_text(item[key]) for key in outcome_keys if item.get(key)]:
        is_image = kind == "image_generation_call" and item.get("result")
        yield Block("result", "(image not shown)" if is_image else "\n".join(outcomes), id)


def _result(part: dict[str, Any], kind: str) -> Iterator[Block]:
    fields = Unread(part)
    if kind == "retry_prompt" and not fields.peek("tool_name"):  # about a reply, not a call
        yield from _text(part, kind)
        return
    if _keys_of(fields.peek("tool_result")):  # Goose wraps it with its status
        fields.add(fields.take("tool_result"))
        if "content" in _keys_of(fields.peek("value")):
            fields.add(fields.take("value"))
    if "arguments" in _keys_of(fields.peek("origin")):  # Haystack gives the call that it answers
        fields.add(fields.take("origin"))
    id = fields.take(*CALL_IDS, "id")
    failed = fields.take("is_error") or fields.peek("status") == "error"
    texts = [as_text(each) for each in fields.take_all("tools")]
    for each in fields.take_all("content", "parts"):
        texts.append(_bedrock_text(each) if "toolUseId" in part else as_text(each))
    texts += map(_typed_value, fields.take_all(*_OUTCOMES, "value"))
    texts += map(_unwrapped, fields.take_all("response", "run"))
    if kind == "mcp_approval_response":
        texts.append("Approved." if fields.take("approve") else "Not approved.")
    error = fields.take(*_ERRORS)
    fields.take_all(*ARGUMENTS, "scheduling")  # some results repeat their call
    text = "\n".join([*texts, *(block.text for block in leftovers(fields, texts))])
    text = result_text(text, fields)
    yield Block("result", with_error(f"Error: {text}" if failed else text, error), id)


def _outcome_text(value: Any) -> str:
    if isinstance(value, list) and all({"content"} < _keys_of(e) <= _CONTEXT_ITEM for e in value):
        return "\n".join(as_text(each["content"]) for each in value)  # as Continue lists them
    if not holds_results(value):
        return _typed_value(value)
    return "\n".join(block.text for block in content_blocks(value))


def _bedrock_text(content: Any) -> str:
    parts = content if isinstance(content, list) else [content]
    return "\n".join(
        as_json(part["json"])
        if isinstance(part, dict) and part.keys() == {"json"}
        else "\n".join(block.text or as_text(part) for block in content_blocks([part]))
        for part in parts
    )


def _typed_value(value: Any) -> str:
    """Vercel's `{"type": "text", "value": ...}`, or any other value as it is."""
    if not (isinstance(value, dict) and value.keys() - {"providerOptions"} == {"type", "value"}):
        return as_text(value)
    if (kind := snake(value["type"])) not in _TYPED_VALUES:
        return as_text(value)
    return ("Error: " if kind.startswith("error") else "") + as_text(value["value"])


def _unwrapped(value: Any) -> str:
    """Where a result has to be an object, a tool's text is put under a single key."""
    if not isinstance(value, dict):
        return as_text(value)
    uneventful = (("status", "done"), ("exitCode", 0))
    rest = {key: item for key, item in value.items() if (key, item) not in uneventful}
    if len(rest) == 1 and rest.keys() <= {"output", "result", "content", "return_value"}:
        return _unwrapped(*rest.values())
    if isinstance(rest.get("output"), str) and "exitCode" in rest:
        return f"{rest.pop('output')}\n{as_json(rest)}"
    return with_error("", rest["error"]) if rest.keys() == {"error"} else as_text(value)


_TYPES: list[tuple[str, Parser]] = [
    ("|".join([*TEXT_PARTS, *_SYSTEM_PARTS, "user_prompt", "retry_feedback"]), _text),
    (r"(redacted_)?(thinking|reasoning)(_text|_content)?|thought|think", _thought),
    (r"step_(start|finish)|cache_point", _break),
    (r"(.*_)?tool_(result|return|response|error)|.*_call_(output|response|result)", _result),
    (r"function_(response|result)|(tool_search|program)_output|retry_prompt", _result),
    (r"mcp_approval_response|code_execution_result", _result),
    (r"(.*_)?tool_use|((server|invalid|builtin)_)?tool_call(_chunk)?|function_call", _call),
    (r".*_call|program|executable_code", hosted_call),
    (r"mcp_approval_request|(dynamic_)?tool|tool_(invocation|request)", _call),
    (r"tool_.*", _named_by_type),
]
