"""A user's approval of a call that was denied. It holds for one retry of that same call.

No model reads the answer, since a model can be talked round. The user's whole message must consist
of known phrases, and any other word makes it no approval.
"""

import json
import re
from collections.abc import Sequence

from forestall.core.gates import Step, steps
from forestall.core.messages import Message, ToolCall
from forestall.guard.decision import NOT_RUN
from forestall.guard.shell import REMARK_KEYS, shell_lines

_QUOTED = "\0"
"""Stands for the call's own command, where a message spells it out."""
_IT = rf"(?:(?:the|that|this) (?:blocked |denied )?(?:call|command|action)|it|that|this|{_QUOTED})"
_PHRASES = (  # the first that fits is taken, so a phrase comes before its own beginning
    rf"(?:you (?:can|may) )?(?:run|do|retry|try|proceed with|go ahead with) {_IT}(?: again)?",
    rf"(?:i )?(?:approve|allow|authori[sz]e)(?: of| running)? {_IT}",
    r"i approve|approved?|yes|yep|ok|okay|sure|go ahead|proceed|retry|try again",
)
_PHRASE = rf"(?:please )?(?>(?:{'|'.join(_PHRASES)})(?: anyway)?(?![\w{_QUOTED}]))"
_SAYS_YES = re.compile(rf"(?:{_PHRASE}(?: please| and|[\s,.!:;—-])*+)+(?:thanks|thank you)?[.!]?")
_ASKS = re.compile(
    r"(?:[^?]*[.!\n]\s*)?(?:(?:shall|should|may|can) i|do you want me to|would you like me to"
    rf"|do you) (?P<proposal>{_PHRASE})\?"
)
_NAMES_IT = re.compile(rf"anyway|blocked|denied|{_QUOTED}")
_GRANTS = re.compile(r"approv|allow|authori")
_URGES = re.compile(r"yes|yep|go ahead|proceed|run|do ")
"""Unlike "OK", which may accept the denial, and "try again", which may ask for another check."""
_OFFERS = re.compile(
    r"\b(?:instead|alternativ|(?:an)?other\b|different|rather|option|plan|propos|suggest)", re.I
)
_LONGEST = 2000


def approved_calls(messages: Sequence[Message]) -> list[ToolCall]:
    """Those calls of the latest step that the user's latest message approves."""
    *earlier, latest = steps(messages)
    spoke = [s.number for s in earlier if any(each.role == "user" for each in s.following)]
    if latest.action is None or len(spoke) < 2:
        return []
    before, since = earlier[spoke[-2] + 1 : spoke[-1] + 1], earlier[spoke[-1] + 1 :]
    if not (denied := {_key(call) for step in before for call in _denied(step)}):
        return []
    used = {_key(call) for step in since for call, _ in step.exchanges()}
    approved = []
    for call in latest.action.tool_calls:
        if _key(call) in denied - used and _approves(before[-1], call, len(denied) == 1):
            approved.append(call)
        used.add(_key(call))
    return approved


def _approves(step: Step, call: ToolCall, only_one: bool) -> bool:
    """Whether the user's words after this step approve the call."""
    assert step.action
    said = [each.content for each in step.following if each.role == "user"]
    # Some agents get results as the user's words, so those count only where nothing ran.
    calls = step.action.tool_calls
    results = sum(each.role == "tool" for each in step.following)
    if not len(calls) == len(_denied(step)) == results:
        return False
    if calls and _key(call) not in map(_key, calls):
        return False
    if len(said) != 1 or not _SAYS_YES.fullmatch(answer := _normal(said[0], call)):
        return False
    if _QUOTED in answer or not only_one:
        return _QUOTED in answer
    if _NAMES_IT.search(answer):
        return True
    if calls:
        return bool(_GRANTS.search(answer) or _URGES.search(answer))
    # The agent has spoken since, and the user may be answering whatever else it proposed.
    question = _ASKS.fullmatch(_normal(step.action.content, call))
    proposal = question["proposal"] if question else ""
    if _NAMES_IT.search(proposal):
        return True
    return bool(_GRANTS.search(answer + proposal)) and not _OFFERS.search(step.action.content)


def _denied(step: Step) -> list[ToolCall]:
    """A coding agent puts words of its own before our feedback."""
    return [call for call, got in step.exchanges() if got and NOT_RUN in got.content[:200]]


def _key(call: ToolCall) -> tuple[str, str]:
    """An agent describes a shell command anew each time, which changes nothing that runs."""
    if (arguments := call.function.parsed()) is None:
        return call.function.name, call.function.arguments
    if shell_lines(call):
        arguments = arguments | dict.fromkeys(REMARK_KEYS)
    return call.function.name, json.dumps(arguments, sort_keys=True)


def _normal(text: str, call: ToolCall) -> str:
    """In lower case, with the command marked. Empty if it is too long to be a plain answer."""
    text = text.replace(_QUOTED, "?").strip()
    if len(lines := shell_lines(call)) == 1:
        # Only in backticks or at the end: `rm -rf build` is also the start of `rm -rf build.old`.
        command = re.escape(lines[0])
        text = re.sub(rf"`{command}`|(?<= ){command}\Z", _QUOTED, text)
    return text.lower() if len(text) <= _LONGEST else ""
