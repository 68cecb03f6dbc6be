"""What a run's calls have established: each fact bound to its call and to its entity."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from forestall.core.gates import steps
from forestall.core.json_values import parse_json
from forestall.core.messages import Message
from forestall.detectors.evidence.rules import Rules
from forestall.detectors.evidence.values import MISSING, Reference, Scope

Entity = tuple[str, ...]

_FAILURE = re.compile(
    r"[\s\[(<]*(?:(?:[\w.]*(?:error|exception)|traceback|failed|failure|fatal|blocked|forbidden"
    r"|(?:permission |access )?denied|unauthori[sz]ed|not found|no such|timed out|timeout"
    r"|(?:HTTP )?[45]\d\d (?:bad|not|unauthorized|forbidden|too many|internal|service|gateway))\b"
    r"|错误|出错|异常|\S{0,4}失败|未找到|无权|权限不足|拒绝访问|已拦截|超时)",
    re.IGNORECASE | re.ASCII,
)
_TIMEOUT = re.compile(r"timed?[ _-]?out|deadline[ _]?exceeded|\b504\b|超时", re.IGNORECASE)


class Call(NamedTuple):
    step: int
    position: int
    """Its place among the step's calls."""
    tool: str
    args: dict[str, Any] | None
    """None if they are not a JSON object."""
    result: Any
    """Parsed if it is JSON, else text; MISSING if there is none."""
    failed: bool

    @property
    def succeeded(self) -> bool:
        return self.result is not MISSING and not self.failed

    @property
    def may_have_run(self) -> bool:
        """A timeout says that no answer came, not that nothing was done."""
        return not self.failed or bool(_TIMEOUT.search(str(self.result)))

    @property
    def scope(self) -> Scope:
        return {"args": self.args or {}, "result": self.result}


class Fact(NamedTuple):
    name: str
    entity: Entity
    value: Any
    call: Call


def calls_of(messages: Sequence[Message], rules: Rules) -> Iterator[Call]:
    """Every call with its outcome. The agent's own words are never looked at."""
    for step in steps(messages):
        for position, (call, answer) in enumerate(step.exchanges()):
            tool, result, failed = call.function.name, MISSING, False
            if answer is not None:
                result = _parsed(answer.content)
                if rules.failure:
                    failed = bool(rules.failure.search(answer.content))
                else:
                    failed = _is_failure(result, acted=tool in rules.actions)
            yield Call(step.number, position, tool, call.function.parsed(), result, failed)


def facts_of(calls: Sequence[Call], rules: Rules) -> Iterator[Fact]:
    for call in calls:
        for name, rule in rules.facts.items():
            if call.succeeded and call.tool in rule.tools:
                items = rule.each.value(call.scope) if rule.each else [call.result]
                for item in items if isinstance(items, list) else ():
                    for entity in entities(rule.about, {**call.scope, "result": item}) or ():
                        yield Fact(name, entity, item, call)


def entities(about: Sequence[Reference], scope: Scope) -> list[Entity] | None:
    """The entities that the paths name (a list names several), or None if one names nothing."""
    parts = []
    for reference in about:
        value = reference.value(scope)
        ids = value if isinstance(value, list) else [value]
        if not ids or any(type(id) not in (str, int, float) or id == "" for id in ids):
            return None
        parts.append([str(id) for id in ids])
    return list(product(*parts))


def describe(name: str, entity: Entity) -> str:
    return f"{name} {'/'.join(entity)}".rstrip()


def _parsed(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        return text.strip()


def _is_failure(result: Any, *, acted: bool) -> bool:
    if result is None or result == "":
        return not acted  # an action may succeed in silence; a read that says nothing shows nothing
    if isinstance(result, str):
        return bool(_FAILURE.match(result))
    if not isinstance(result, dict):
        return False
    # From a read, "failed" may be the true status of the thing that was read.
    statuses = ("error", "failed", "failure", "denied", "blocked") if acted else ("error",)
    return (
        any(result.get(key) for key in ("error", "errors", "is_error", "isError", "错误"))
        or any(result.get(key) is False for key in ("ok", "success"))
        or any(
            re.fullmatch(r"[45]\d\d", status) or status in statuses
            for status in (str(result.get(key)).lower() for key in ("status", "status_code"))
        )
    )
