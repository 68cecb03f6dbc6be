"""Calls and results that are written in the text, by agents that have no native tool calls."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from forestall.core.chat.blocks import call_blocks
from forestall.core.chat.turns import split_thought
from forestall.core.content import as_text
from forestall.core.json_values import literal
from forestall.core.messages import Message, ToolCall, call

# A closing tag is often the stop word, and so missing. Reading on to the end also keeps it linear.
_TAGGED = re.compile(
    r"<tool_call>\s*+(?P<call>(?:[{\[]|<function=|[\w.-]++\s*+<arg_key>).*?)(?:</tool_call>|\Z)"
    r"|(?P<function><function=[\w.-]+>.*?(?:</function>|\Z))"
    r"|<mswea_bash_command>(?P<command>.*?)(?:</mswea_bash_command>|\Z)"
    r"|```mswea_bash_command[ \t]*+\n(?P<fenced>.*?)(?:\n```|\Z)",
    re.DOTALL,
)
_FENCED = re.compile(r"```bash[ \t]*+\n(?P<fenced>.*?)(?:\n```|\Z)", re.DOTALL)
_FUNCTION = re.compile(r"<function=([\w.-]+)>(.*?)(?:</function>|\Z)", re.DOTALL)
_PARAMETER = re.compile(
    r"<parameter=([\w.-]+)>\n?(.*?)\n?(?:</parameter>|\Z)"
    r"|<arg_key>([\w.-]+)</arg_key>\s*+<arg_value>(.*?)(?:</arg_value>|\Z)",
    re.DOTALL,
)
_RESPONSE = re.compile(r"<tool_response>(.*?)(?:</tool_response>|\Z)", re.DOTALL)
_ANNOUNCED = re.compile(r"\s*(EXECUTION RESULT of \[[^\]\n]*\]:|OBSERVATION:)\n?")
# Cline writes a call as an element of elements, and heads each result with a line about its call.
_ELEMENT = re.compile(r"^<(?!thinking>)(\w+)>\s*+(?=<\w+>)", re.MULTILINE)
_CHILD = re.compile(r"<(\w+)>\n?(.*?)\n?(?:</\1>|\Z)", re.DOTALL)
_HEADED = re.compile(r"\[[\w-]+(?: .*?)?\] Result:\n?", re.DOTALL)
_STATE = "<environment_details>"
_SHELL_OUTPUT = re.compile(
    r'\s*(Observation: )?(<returncode>|<exception>|The last command <command>|\{\s*"returncode")'
)


@dataclass(slots=True)
class Draft:
    """A message while it is being put together."""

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
    """Its inference was logged as several items, so more may follow. Of a result: in its call."""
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


def with_written_calls(drafts: list[Draft], thinks_in_tags: bool) -> list[Draft]:
    """The messages with their tags read, in a run that has no native calls.

    Where an agent has native calls, a tag in its text is only something that it said.
    """
    own = [draft for draft in drafts if not draft.given]
    if thinks_in_tags or not any(draft.calls for draft in own):
        replies = [draft for draft in own if draft.role == "assistant"]
        # A block of shell code is a call only where something answers it with an exit code.
        in_shell = any(draft.commands or _is_shell_output(draft) for draft in drafts)
        said = (text for draft in drafts if draft.role == "user" for text in draft.texts)
        in_elements = any(text.startswith(_STATE) or _HEADED.match(text) for text in said)
        for draft in replies:
            if in_elements and not draft.calls:
                _take_element(draft)
            thought, text = split_thought(draft.text)
            if not draft.calls and (words := _take_calls(draft, text, in_shell)) is not None:
                thinks_in_tags = True
                draft.thoughts.append(thought)
                draft.texts = [words]
            if not draft.calls:
                draft.calls += [call("bash", {"command": each}) for each in draft.commands]
        for draft in replies if thinks_in_tags else ():
            thought, text = split_thought(draft.text)
            draft.thoughts.append(thought)
            draft.texts = [text.lstrip() if text != draft.text else text]
        drafts = list(_with_results(drafts, in_shell))
    return list(_with_headed_results(drafts))


def _is_shell_output(draft: Draft) -> bool:
    return draft.role in ("user", "tool") and bool(_SHELL_OUTPUT.match(draft.text))


def _take_calls(draft: Draft, text: str, in_shell: bool) -> str | None:
    """Move the calls in a text to the draft. Returns the other words, or None if it had none."""
    found = list(_TAGGED.finditer(text))
    if not found and in_shell:
        found = list(_FENCED.finditer(text))
        found = found if len(found) == 1 else []  # the agent runs nothing if there are several
    if not found:
        return None
    words, at = [], 0
    for each in found:
        words.append(text[at : each.start()])
        at = each.end()
        kind = str(each.lastgroup)
        if kind in ("command", "fenced"):
            draft.calls.append(call("bash", {"command": each[kind].strip()}))
        else:
            words += _tagged_calls(each[kind].strip(), draft.calls)
    return "\n".join(filter(None, map(str.strip, [*words, text[at:]])))


def _take_element(draft: Draft) -> None:
    text = draft.text
    if opening := _ELEMENT.search(text):
        body, closed, after = text[opening.end() :].rpartition(f"</{opening[1]}>")
        body, after = (body, after) if closed else (after, "")
        pairs = _CHILD.findall(body)
        is_whole = len(dict(pairs)) == len(pairs) and not _CHILD.sub("", body).strip()
        draft.calls.append(call(opening[1], dict(pairs) if is_whole else body.strip()))
        draft.texts = list(filter(None, map(str.strip, (text[: opening.start()], after))))


def _tagged_calls(written: str, calls: list[ToolCall]) -> list[str]:
    """Add the calls between two tags. Returns whatever else was written there."""
    if written.startswith(("{", "[")):
        try:
            blocks = list(call_blocks(written))
        except ValueError:
            calls.append(call("unknown", written))
            return []
        calls += [block.call for block in blocks if block.call]
        return [block.text for block in blocks]
    if not written.startswith("<"):
        name, tag, rest = written.partition("<arg_key>")
        calls.append(_function(name.strip(), tag + rest))
        return []
    calls += [_function(*found.groups()) for found in _FUNCTION.finditer(written)]
    return [_FUNCTION.sub("", written)]


def _function(name: str, body: str) -> ToolCall:
    pairs = [(m[1], m[2]) if m[1] else (m[3], m[4]) for m in _PARAMETER.finditer(body)]
    is_whole = len(dict(pairs)) == len(pairs) and not _PARAMETER.sub("", body).strip()
    return call(name, dict(pairs) if is_whole else body.strip())


def _with_results(drafts: list[Draft], in_shell: bool) -> Iterator[Draft]:
    """Such an agent is given its results as the user's words, often several in one message."""
    called = answered = False
    for draft in drafts:
        text = draft.text
        if draft.role == "assistant":
            called, answered = bool(draft.calls), False
        elif called and not draft.given and draft.role != "system":
            if text.lstrip().startswith("<tool_response>"):
                yield from (_response(found[1].strip()) for found in _RESPONSE.finditer(text))
                draft.texts = [_RESPONSE.sub("", text).strip()]
                if not draft.text:
                    continue
            elif draft.role == "user" and (opening := _ANNOUNCED.match(text)):
                draft = Draft("tool", [text[opening.end() :]])
            elif in_shell and (not answered or _is_shell_output(draft)):
                draft.role = "tool"
        answered = answered or draft.role == "tool"
        yield draft


def _with_headed_results(drafts: list[Draft]) -> Iterator[Draft]:
    """Results among the parts of the user's message that follows their calls, in their order."""
    ids: list[str | None] = []
    for draft in drafts:
        is_open = ids and draft.role == "user" and not draft.given
        if not (is_open and any(map(_HEADED.match, draft.texts))):
            ids = [made.id for made in draft.calls] if draft.role != "tool" else ids[1:]
            yield draft
            continue
        parts = [Draft("user")]
        for text in draft.texts:
            if head := _HEADED.match(text):
                parts.append(Draft("tool", id=ids.pop(0) if ids else None))
                text = text[head.end() :]
            elif text.startswith(_STATE) and (parts[-1].texts or parts[-1].role != "tool"):
                parts.append(Draft("system"))
            parts[-1].texts += filter(None, [text])
        yield from (part for part in parts if part.texts or part.role == "tool")
        ids = []


def _response(written: str) -> Draft:
    value = literal(written)
    keys = value.keys() if isinstance(value, dict) else set()
    if "content" in keys and keys <= {"tool_call_id", "name", "content"}:
        return Draft(
            "tool", [as_text(value["content"])], as_text(value.get("tool_call_id")) or None
        )
    return Draft("tool", [written])
