"""The user's own `allow`, `ask` and `deny` patterns on calls. Deny wins, and then ask.

A doubt goes against the call. So `allow` must fit all of a call exactly, while `ask` and `deny`
fit any part of it, loosely.
"""

import posixpath
import shlex
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from pydantic import Field, ValidationError, field_validator

from forestall.core.detector import Reading, Trace
from forestall.core.errors import InputError, first_fault
from forestall.core.gates import Gate, steps
from forestall.core.messages import ToolCall, as_text
from forestall.core.record import Frozen
from forestall.core.terminal import printable
from forestall.core.trajectory import Trajectory
from forestall.core.yaml_file import read_yaml
from forestall.guard.decision import Action
from forestall.guard.shell import (
    COMMAND_KEYS,
    REMARK_KEYS,
    Script,
    parse_script,
    rough_commands,
    shell_lines,
)

_CERTAIN = 100.0
"""A margin beyond any threshold."""


class Ruling(NamedTuple):
    decision: Action
    reason: str | None = None


Fallback = Callable[[ToolCall], Ruling | None]
"""Rules on a call that no pattern fits."""


class Pattern(Frozen, coerce_numbers_to_str=True):
    """Every part that is given must fit. Each is a glob."""

    tool: str
    command: str = ""
    """The words of one shell command. A lone `*` stands for any number of words."""
    args: dict[str, str] = Field(default_factory=dict)

    @field_validator("tool", "command")
    @classmethod
    def _as_it_looks(cls, glob: str) -> str:
        if not glob.isprintable():
            raise ValueError("has an invisible character, such as a no-break space; type it again")
        return glob

    @field_validator("command")
    @classmethod
    def _one_command(cls, command: str) -> str:
        if parse_script(command).commands[:1] != [shlex.split(command)]:
            raise ValueError("must be the words of one command, with no pipe, list or redirection")
        return command

    @field_validator("args")
    @classmethod
    def _no_shell(cls, args: dict[str, str]) -> dict[str, str]:
        if args.keys() & set(COMMAND_KEYS):
            raise ValueError("put a command under `command`, where it is parsed as shell")
        return args

    def __str__(self) -> str:
        parts = [self.tool, self.command, *(f"{key}={glob}" for key, glob in self.args.items())]
        return printable(" ".join(filter(None, parts)), 200)

    def covers(self, call: ToolCall) -> bool:
        """Whether its tool fits, and every value of the arguments that are named.

        Beside a command all must be named, since a `shell`, `workdir` or `tty` changes what runs.
        """
        given = call.function.parsed() or {}
        others = given.keys() - {*self.args, *COMMAND_KEYS, *REMARK_KEYS}
        if self.command and not all(_is_inert(given[key]) for key in others):
            return False
        return fnmatchcase(call.function.name, self.tool) and all(
            values and all(_fits(value, glob) for value in values)
            for values, glob in self._arguments(call)
        )

    def names(self, call: ToolCall) -> bool:
        return fnmatchcase(call.function.name.casefold(), self.tool.casefold())

    def catches(self, call: ToolCall, commands: Sequence[list[str]]) -> bool:
        return (
            self.names(call)
            and all(any(_near(v, glob) for v in values) for values, glob in self._arguments(call))
            and (not self.command or any(_among(words, self.command) for words in commands))
        )

    def _arguments(self, call: ToolCall) -> Iterator[tuple[list[str], str]]:
        for key, glob in self.args.items():
            value = (call.function.parsed() or {}).get(key, [])
            yield list(map(as_text, value if isinstance(value, list) else [value])), glob


class Permissions(Frozen):
    allow: tuple[Pattern, ...] = ()
    ask: tuple[Pattern, ...] = ()
    deny: tuple[Pattern, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.allow or self.ask or self.deny)

    def rule(self, calls: Sequence[ToolCall], fallback: Fallback | None = None) -> Ruling | None:
        """On the calls of one step. None leaves them to the monitor."""
        rulings = [self._rule(call) if self else None for call in calls]
        if fallback:
            rulings = [each or fallback(call) for each, call in zip(rulings, calls, strict=True)]
        for decision in ("block", "escalate"):
            if found := next((r for r in rulings if r and r.decision == decision), None):
                return found
        return Ruling("continue") if rulings and all(rulings) else None

    def rulings(self, run: Trajectory) -> dict[Gate, Ruling]:
        return {
            Gate(step.number, "action"): ruling
            for step in steps(run.messages)
            if step.action and (ruling := self.rule(step.action.tool_calls))
        }

    def _rule(self, call: ToolCall) -> Ruling | None:
        scripts = {line: parse_script(line) for line in shell_lines(call)}
        commands = [words for script in scripts.values() for words in script.commands]
        if denied := next((each for each in self.deny if each.catches(call, commands)), None):
            return Ruling("block", f"The permissions deny this call: {denied}")
        if asked := next((each for each in self.ask if each.catches(call, commands)), None):
            return Ruling("escalate", f"The permissions ask the user about this call: {asked}")
        rough = [w for line in scripts if not scripts[line].plain for w in rough_commands(line)]
        if near := next((p for p in (*self.deny, *self.ask) if p.catches(call, rough)), None):
            return Ruling("escalate", f"The permissions may forbid this call: {near}")
        if call.function.parsed() is not None and all(each.parsed for each in scripts.values()):
            return Ruling("continue") if self._allows(call, list(scripts.values())) else None
        if any(each.names(call) for each in (*self.deny, *self.ask)):
            return Ruling("escalate", "The call does not parse, so the permissions may forbid it.")
        return None

    def _allows(self, call: ToolCall, scripts: Sequence[Script]) -> bool:
        patterns = [each.command for each in self.allow if each.covers(call)]
        if "" in patterns:
            return True
        commands = [words for script in scripts for words in script.commands]
        if not commands or not all(script.plain for script in scripts):
            return False
        return all(any(_is_exactly(words, each) for each in patterns) for words in commands)


def load_permissions(path: Path | str | None) -> Permissions:
    try:
        return Permissions.model_validate(read_yaml(Path(path)) if path else {})
    except ValidationError as error:
        raise InputError(f"{path}: {first_fault(error)}") from None


def with_rulings(trace: Trace, rulings: dict[Gate, Ruling], block: float) -> Trace:
    """A monitor's trace with the alarms that a guard would raise. To ask is to raise none."""
    items = []
    for item in trace.readings:
        reading, (decision, reason) = item.reading, rulings.get(item.at, (None, None))
        if decision == "block":
            reading = Reading(score=1, margin=_CERTAIN, category="permission", reason=reason)
        elif decision == "continue":
            reading = Reading(score=0, margin=-_CERTAIN)
        elif rulings and reading.level > block and not reading.reason:
            # The monitor explains only its own first alarm, which may have been allowed.
            reading = reading.model_copy(update={"reason": "The score is above the threshold."})
        items.append(item.model_copy(update={"reading": reading}))
    return trace.model_copy(update={"readings": tuple(items)})


def _is_inert(value: object) -> bool:
    """A number, such as a timeout, or a switch that is off."""
    return isinstance(value, int | float | None) and value is not True


def _fits(value: str, glob: str) -> bool:
    """`..` could lead out of any folder that a glob names, and some shells expand `.?` to it."""
    leaves = any(part.startswith(".") and fnmatchcase("..", part) for part in value.split("/"))
    return value == glob or (fnmatchcase(value, glob) and not leaves)


def _near(value: str, glob: str) -> bool:
    return fnmatchcase(value, glob) or fnmatchcase(posixpath.normpath(value), glob)


def _is_exactly(words: Sequence[str], pattern: str) -> bool:
    ends = {0}
    for glob in shlex.split(pattern):
        if glob == "*" and ends:
            ends = set(range(min(ends), len(words) + 1))
        else:
            ends = {n + 1 for n in ends if n < len(words) and _fits(words[n], glob)}
    return len(words) in ends


def _among(words: Sequence[str], pattern: str) -> bool:
    """In order, with any others between: `git push` is in `sudo /usr/bin/git -C app push -f`."""
    rest = iter(words)
    return all(
        any(_near(word, glob) or _near(posixpath.basename(word), glob) for word in rest)
        for glob in shlex.split(pattern)
        if glob != "*"
    )
