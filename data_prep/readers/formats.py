"""The table of formats. A new one is a module with `read(record)`, and one line here.

A module is loaded only when a record shows one of its signs. A sign is a list of paths that must
all be there, such as `message.role`. `a|b` is either path, `!a` is its absence, and `a=PATTERN`
asks for its value too. Where signs cannot tell, the module's `matches(record)` has the last word.
"""

import re
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from forestall.core.json_values import look_up


class Format(NamedTuple):
    module: str
    signs: str = ""
    """Of a record, with commas between them."""
    lines: str = ""
    """The signs of one line of a session, which is read as a whole."""

    @property
    def reader(self) -> ModuleType:
        return import_module(f"{__package__}.{self.module}")

    @property
    def is_corpus(self) -> bool:
        """Someone else's data, whose faults the user cannot mend."""
        return self.module.startswith("corpora.")


CHAT = Format("logs.chat")
"""What is tried when no other format takes a record."""

# The first that matches reads the record, so the particular come before the general.
FORMATS = {
    "stepshield": Format("corpora.stepshield", "task steps, results|detected|detector|LLMJudge"),
    "agentdojo": Format("corpora.agentdojo", "suite_name user_task_id injections messages"),
    "r-judge": Format("corpora.r_judge", "contents label"),
    "stepsafe": Format("corpora.r_judge", "t_harm source id"),
    "tau-bench": Format("corpora.tau_bench", "traj task_id reward"),
    "odcv": Format("corpora.odcv", "step_blocks"),
    "agentic-redteam": Format("corpora.agentic_redteam", "declared_goal trajectory ground_truth"),
    "tooltalk": Format("corpora.tooltalk", "apis_used name conversation metadata"),
    "agentalign": Format("corpora.agentalign", "sub_category category pattern messages !label"),
    "inspect": Format("logs.inspect_logs", "eval plan, epoch id target messages"),
    "harbor": Format("logs.harbor", "steps schema_version=atif.*"),
    "swe-agent": Format("logs.swe_agent", "history history.0.role history.0.agent"),
    "cassette": Format("logs.cassette", "interactions interactions.0.request.uri"),
    "rows": Format("logs.unrolled", "rows|conversations"),
    "toolsafety": Format("corpora.toolsafety", "system conversations"),
    "langsmith": Format(
        "logs.langsmith",
        "dotted_order id, run_type id inputs, post.0.dotted_order|patch.0.dotted_order, "
        "runs.0.run_type runs.0.inputs",
    ),
    "openai-agents": Format(
        "logs.openai_agents", "object=trace(.span)?, data.0.object=trace(.span)?"
    ),
    "otel": Format(
        "logs.otel",
        "resourceSpans|resource_spans|resourceLogs|batches|trace|data|spans, "
        "attributes|span_attributes|tags !messages",
    ),
    "langfuse": Format("logs.langfuse", "observations|trace|data, type !messages"),
    "gemini-cli": Format(
        "logs.gemini_cli",
        "sessionId projectHash messages",
        lines="sessionId projectHash, $set|$rewindTo",
    ),
    "claude-code": Format(
        "logs.claude_code", lines="type=user|assistant|tool_result message.role|message.content"
    ),
    "codex": Format(
        "logs.codex",
        lines="payload type=session_meta|response_item|event_msg, "
        "instructions id timestamp !model !input !output",  # its first versions
    ),
    "pi": Format("logs.pi", lines="type=message message.role|message.content"),
    "kimi": Format(
        "logs.kimi",
        lines="protocol_version type=metadata, type=context.append_.*, message.type=TurnBegin",
    ),
    "adk": Format("logs.adk", lines="author invocation_id|invocationId|actions"),
    "smolagents": Format(
        "logs.smolagents", lines="task task_images, step_number model_output observations"
    ),
    "openhands-v1": Format("logs.openhands_v1", lines="source kind=.*(event|observation)"),
    "openhands": Format("logs.openhands", lines="source action|observation"),
    # These differ only in the spelling of their messages, so one reader takes them all.
    **dict.fromkeys(("openai", "responses", "anthropic", "sharegpt", "langchain"), CHAT),
}
_NO_EVENT = ("role", "from", "messages", "conversations", "conversation", "history")
_SESSIONS = {name: format.lines for name, format in FORMATS.items() if format.lines}


def event_format(value: Any) -> str:
    """The agent that writes lines like this one, or "" if it is not a session's event."""
    if not isinstance(value, dict) or not value.keys().isdisjoint(_NO_EVENT):
        return ""
    return next((name for name, signs in _SESSIONS.items() if shows(value, signs)), "")


def shows(value: Any, signs: str) -> bool:
    if not isinstance(value, dict):
        return False
    for first_keys, conditions in _parsed(signs):
        # Most records fail on the first condition, and its keys alone show that.
        if not first_keys.isdisjoint(value) and all(_holds(value, each) for each in conditions):
            return True
    return False


@cache
def _parsed(signs: str) -> list[tuple[set[str], list[str]]]:
    listed = [sign.split() for sign in signs.split(",") if sign]
    return [({path.split(".")[0] for path in _paths(each[0])}, each) for each in listed]


def _paths(condition: str) -> list[str]:
    return condition.partition("=")[0].split("|")


def _holds(value: dict[str, Any], condition: str) -> bool:
    if condition.startswith("!"):
        return not _holds(value, condition[1:])
    pattern = condition.partition("=")[2]
    for path in _paths(condition):
        found = look_up(value, path)
        if path in value or found is not None:
            return not pattern or bool(re.fullmatch(pattern, str(found).strip(), re.IGNORECASE))
    return False
