"""`forestall hook`: guard a coding agent, and add that to its settings or take it out."""

import argparse
import json
import math
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

from forestall.core.errors import InputError
from forestall.core.terminal import log
from forestall.serve.hook import AGENTS, answer, connection

_SPARE_S = 10
"""The agent waits so much longer than the hook does, so that it hears the hook's denial."""


def hook(words: list[str]) -> None:
    """Decide on a coding agent's pending call, which it gives on standard input."""
    parser = argparse.ArgumentParser("forestall hook", description=hook.__doc__)
    parser.add_argument("agent", choices=AGENTS)
    parser.add_argument("--url", default="http://127.0.0.1:8000", help="of `forestall serve`")
    parser.add_argument("--timeout-s", type=float, default=50, help="then the call is denied")
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--install", action="store_true", help="add it to the project here")
    change.add_argument("--uninstall", action="store_true", help="take it out again")
    given = parser.parse_args(words)
    agent, url, timeout_s, install = given.agent, given.url, given.timeout_s, given.install
    if not 0 < timeout_s <= 3600:
        parser.error("--timeout-s must be above 0 and at most 3600")
    if not (install or given.uninstall):
        # Unbuffered, since Python cannot exit while a thread still waits on a buffered stream.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stdin:
            sys.stdout.write(answer(agent, url, stdin, timeout_s))
        return
    path = Path(AGENTS[agent].settings)
    changed = _update(path, agent, _entry(agent, url, timeout_s) if install else None)
    if not install:
        log.info("the hook %s %s", "is removed from" if changed else "was not in", path)
        return
    log.info("the hook is in %s; calls are denied unless `forestall serve` is at %s", path, url)
    if agent == "codex":
        log.info("Codex skips it until you trust it: open /hooks there")


def _entry(agent: str, url: str, timeout_s: float) -> dict[str, Any]:
    connection(url)
    # Without -P, a file in the project could stand in for a module. Status 2 denies the call, and
    # so covers a Python that is gone or crashes.
    words = [sys.executable, "-P", "-m", "forestall", "hook", agent, "--url", url]
    command = f"{shlex.join(words)} --timeout-s {timeout_s:g} || exit 2"
    timeout = math.ceil(timeout_s + _SPARE_S) * AGENTS[agent].timeout_units_per_s
    return {"type": "command", "command": command, "timeout": timeout}


def _update(path: Path, agent: str, entry: dict[str, Any] | None) -> bool:
    """Put the entry in place of any earlier one of ours. Returns whether the file changed."""
    from forestall.core.files import whole_file
    from forestall.core.json_values import parse_json

    event, ours = AGENTS[agent].event, re.compile(rf"forestall\W? hook {agent}\b")
    try:
        before = parse_json((path.exists() and path.read_text("utf-8-sig").strip()) or "{}")
        hooks, groups = dict(before.get("hooks", {})), []
        for group in hooks.get(event, []):
            listed = group.get("hooks", [])
            others = [each for each in listed if not ours.search(each.get("command", ""))]
            if others == listed:
                groups.append(group)
            elif others:
                groups.append(group | {"hooks": others})
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is left alone: not settings in plain JSON ({error})") from None
    groups += [{"hooks": [entry]}] if entry else []
    if groups == hooks.get(event, []):
        return False
    after = _with(before, "hooks", _with(hooks, event, groups))
    with whole_file(path.resolve()) as file:
        if path.exists():
            shutil.copymode(path, file.name)
        file.write(json.dumps(after, indent=2, ensure_ascii=False) + "\n")
    return True


def _with(settings: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    """An empty value takes its key with it."""
    return {k: v for k, v in (settings | {key: value}).items() if v or k != key}
