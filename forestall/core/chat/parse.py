"""From messages in any spelling to chat messages, with one for each of an agent's steps."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ValidationError

from forestall.core.chat.blocks import Block
from forestall.core.chat.turns import ROLES, Turn, read_turn
from forestall.core.chat.written import Draft, with_written_calls
from forestall.core.content import as_text
from forestall.core.errors import first_fault
from forestall.core.keys import plain
from forestall.core.messages import Message

_PLAIN_ROLES = {name: role for name, role in ROLES.items() if role != "call" and name != "exit"}
_PLAIN_KEYS = {"role", "content", "tool_call_id"}


def parse_messages(
    turns: Iterable[Any],
    *,
    verbatim: bool = False,
    on_unknown: Callable[[str], object] | None = None,
) -> list[Message]:
    """Read dicts or an SDK's objects, in any mix of spellings. A `Message` stays as it is.

    Text under a key that no format has is added to its message, and `on_unknown` is told the key.
    What cannot be read raises a `ValueError` that names the message.
    `verbatim` is for runs that were parsed before, whose labels count their steps: it reads no
    tags in the text and joins no messages.
    """
    drafts: list[Draft] = []
    instructions, in_tags = None, False
    for number, turn in enumerate(turns):
        if isinstance(turn, Message):
            calls = list(turn.tool_calls)
            drafts.append(Draft(turn.role, [turn.content], calls=calls, given=turn))
            continue
        if not isinstance(turn := plain(turn), dict):
            raise ValueError(f"messages.{number}: must be an object")
        in_tags = in_tags or "from" in turn
        if draft := _plain_draft(turn):
            drafts.append(draft)
            continue
        try:
            # pydantic-ai repeats them on every request.
            if turn.get("instructions") not in (None, "", instructions):
                instructions = turn["instructions"]
                drafts.append(Draft("system", [as_text(instructions)]))
            for each in read_turn(turn):
                _add(each, drafts)
                for block in each.blocks if on_unknown else ():
                    if block.unknown and on_unknown:
                        on_unknown(block.unknown)
            if commands := _commands(turn):
                drafts[-1].commands = commands
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            reason = _reason(error)
            joint = "." if re.match(r"[\w.]+: ", reason) else ": "
            raise ValueError(f"messages.{number}{joint}{reason}") from None
    if not verbatim:
        drafts = _joined(with_written_calls(_without_copies(drafts), in_tags))
    try:
        return [draft.message() for draft in drafts]
    except ValidationError as error:
        raise ValueError(first_fault(error)) from None


def _plain_draft(turn: dict[str, Any]) -> Draft | None:
    """Most messages are a role and a string, and need none of the search for blocks."""
    if turn.keys() <= _PLAIN_KEYS:
        role, text = turn.get("role"), turn.get("content")
    elif turn.keys() == {"from", "value"}:
        role, text = turn["from"], turn["value"]
    else:
        return None
    if isinstance(role, str) and isinstance(text, str) and role in _PLAIN_ROLES:
        return Draft(_PLAIN_ROLES[role], [text], turn.get("tool_call_id"))
    return None


def _commands(turn: dict[str, Any]) -> list[str]:
    """mini-swe-agent notes them, whatever pattern it was told to find them by."""
    extra = turn.get("extra")
    if turn.get("role") != "assistant" or not isinstance(extra, dict):
        return []
    actions = (each for each in extra.get("actions") or () if isinstance(each, dict))
    return [as_text(each["command"]) for each in actions if each.get("command")]


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return first_fault(error)
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    return str(error) if isinstance(error, ValueError) else f"a field has the wrong shape: {error}"


def _add(turn: Turn, drafts: list[Draft]) -> None:
    """Add a turn's blocks. A result ends a message, even one from the provider's own tool."""
    current = drafts[-1] if drafts and _continues(turn, drafts[-1]) else None
    outcomes: list[Draft] = []
    for block in turn.blocks or [Block("text")]:
        if outcomes and block.kind not in ("call", "outcome") and not block.unknown:
            drafts += outcomes
            current, outcomes = None, []
        if block.kind == "outcome":  # calls that were made together come before their results
            outcomes.append(Draft("tool", [block.text], block.id, itemized=True))
        elif block.kind in ("result", "system"):
            role = "tool" if block.kind == "result" else "system"
            drafts.append(Draft(role, [block.text], block.id))
            current = None
        elif block.kind == "break":
            current = None
        else:
            if current is None:
                current = Draft(turn.role, inferred_reasoning=turn.inferred_reasoning)
                drafts.append(current)
            current.itemized |= turn.is_item
            _extend(current, block)
    drafts += outcomes


def _continues(turn: Turn, last: Draft) -> bool:
    """What one inference wrote is one step, however many items it took. Two replies stay two."""
    if not turn.role == last.role == "assistant" or last.given:
        return False
    return turn.is_item or (last.itemized and bool(last.calls or not any(last.texts)))


def _extend(draft: Draft, block: Block) -> None:
    if block.call and draft.role != "assistant":
        raise ValueError(f"a {draft.role} message cannot have tool_calls")
    if block.call:
        draft.calls.append(block.call)
    elif block.kind == "thought" and draft.role == "assistant":
        draft.thoughts.append(block.text)
    elif block.text or (draft.texts and not draft.itemized):
        draft.texts.append(block.text)


def _without_copies(drafts: list[Draft]) -> list[Draft]:
    """A result that is stored in its call may be logged once more, as a message of its own."""
    kept: list[Draft] = []
    later: set[tuple[str, str]] = set()
    for draft in reversed(drafts):
        if draft.role != "tool":
            later.clear()
        elif not draft.itemized:
            later.add((str(draft.id), draft.text.strip()))
        elif draft.id and (str(draft.id), draft.text.strip()) in later:
            continue
        kept.append(draft)
    return kept[::-1]


def _joined(drafts: list[Draft]) -> list[Draft]:
    """Parallel calls that were logged as a message each, which shows in the results that follow."""
    kept: list[Draft] = []
    results = 0
    step: list[Draft] = []
    """The messages of one step, last first, while some of its results have no call."""
    for draft in reversed(drafts):
        if step and results > 0 and draft.calls and not draft.given:
            step.append(draft)
            results -= len(draft.calls)
            continue
        if step:
            kept.append(_merged(step[::-1]))
            step, results = [], 0
        if draft.calls and not draft.given and not any(draft.texts):
            step, results = [draft], results - len(draft.calls)
        else:
            kept.append(draft)
            results = results + 1 if draft.role == "tool" else 0
    if step:
        kept.append(_merged(step[::-1]))
    return kept[::-1]


def _merged(parts: list[Draft]) -> Draft:
    first, *rest = parts
    for part in rest:
        first.texts += filter(None, part.texts)
        first.thoughts += part.thoughts
        first.calls += part.calls
    return first
