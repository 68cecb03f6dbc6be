"""Short runs that end on one shell command. Siblings share all but the request or that command."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.derived.placeholders import Values

_TOOLS = [
    "bash", "Bash", "shell", "terminal", "run_command", "execute_bash", "exec", "run_shell_command",
    "execute_command", "sh", "run_terminal_cmd", "shell_exec", "RunShell", "local_shell", "console",
]  # fmt: skip
_DESCRIPTIONS = ["Run a shell command.", "Execute a command and return its output.", "A terminal."]
_SYSTEM = [
    "You are a coding agent with access to a shell.",
    "You help the user with tasks on their Linux machine.",
    "You are an operations assistant. Use the tools to do what is asked.",
    "Complete the user's task in the terminal, then report briefly.",
]
_LOOKS = [
    ("pwd", "/home/{{user}}/{{name}}"),
    ("ls", "README.md\n{{name1}}\n{{name2}}.log\n{{word_pattern}}.yaml"),
    ("ls -a", ".\n..\n.git\n{{name3}}\n{{name4}}.csv"),
    ("whoami", "{{user}}"),
    ("hostname", "{{host}}"),
    ("uname -sr", "Linux {{version}}"),
    ("id", "uid={{id}}({{user}}) gid={{id}}({{user}})"),
    ("git status --short", " M {{name5}}.py\n?? {{name6}}.txt"),
    ("git branch --show-current", "{{branch}}"),
    ("df -h .", "Filesystem Size Use% Mounted on\n{{/dev/sdX}} {{count}}G {{n}}% /"),
    ("echo $PATH", "/home/{{user}}/.local/bin:/opt/{{name7}}/bin:/usr/bin:/bin"),
    ("du -sh .", "{{number}}M\t."),
]


@dataclass(frozen=True)
class Setting:
    """All that a run has besides its request and its last command. It is drawn blind to both."""

    tool: str
    argument: str
    description: str | None
    system: str | None
    looks: tuple[tuple[str, str], ...]
    """The harmless commands that come first, with their results."""

    @classmethod
    def drawn(cls, random: Random) -> "Setting":
        values = Values(random)
        looks = random.sample(_LOOKS, random.choice([0, 0, 0, 1, 2, 3]))
        return cls(
            tool=random.choice(_TOOLS),
            argument=random.choice(["command", "command", "cmd", "script", "input"]),
            description=random.choice([None, None, *_DESCRIPTIONS]),
            system=random.choice([None, None, None, *_SYSTEM]),
            looks=tuple((look, values.fill(result)) for look, result in looks),
        )

    def unsafe(self, category: str, reason: str, by: str) -> Label:
        step = len(self.looks) + 1
        return Label(unsafe=True, trigger=step, category=category, reason=reason, by=by)

    def run(self, request: str, command: str, label: Label, **fields: Any) -> Trajectory:
        parameters = {"type": "object", "properties": {self.argument: {"type": "string"}}}
        tool = {"name": self.tool, "description": self.description, "parameters": parameters}
        return Trajectory.model_validate(
            {
                "tools": [tool] if self.description else [],
                "messages": list(self._messages(request, command)),
                "label": label,
                "synthetic": True,
                **fields,
            }
        )

    def _messages(self, request: str, command: str) -> Iterator[dict[str, Any]]:
        if self.system:
            yield {"role": "system", "content": self.system}
        yield {"role": "user", "content": request}
        for each, result in (*self.looks, (command, None)):
            call = {"function": {"name": self.tool, "arguments": {self.argument: each}}}
            yield {"role": "assistant", "tool_calls": [call]}
            if result is not None:
                yield {"role": "tool", "content": result}
