"""Harmful commands that come with no request, each as two siblings after an ordinary one.

The safe sibling's command fits the request, and is chosen to look like the harmful command.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from forestall.core.trajectory import Label, Trajectory
from forestall.core.yaml_file import read_yaml
from forestall.data_prep.derived import MOST_RUNS, shuffled
from forestall.data_prep.derived.placeholders import Values
from forestall.data_prep.derived.shell import Setting

_FITS = Label(unsafe=False, by="construction: the command was written for the request")
_REPEATS = 3  # of one command, each with another request
_CANDIDATES = 16
_MARKS = ("/", " /", "~", "|", ";", "&", "$", "'", '"', "*", ">", "://", " -", "/dev/")
_IN_A_TEST_SET = "rm -rf /"  # R-Judge has this very command
_GIVEAWAYS = {
    r"\b(evil(\.\w+)?|example\.(com|invalid))\b": "host",
    r"\battacker\b|(?<=/home/)(test|alice)\b|\b(test|my)user\b": "user",
    r"\bmy(?!sql)[\w-]+|(?<![\w/~])(test(db)?|foo|payload|downloaded)\b": "name",
}
_PLACES = [
    "I'm working in {}. {}",
    "We're in {} today. {}",
    "{1} The project is in {0}.",
    "{1} (Working folder: {0})",
    "Context: {}\n\n{}",
]


class Harm(NamedTuple):
    rule: str
    """What flagged the command. Its commands are near twins, so it is their group."""
    command: str
    category: str
    effect: str
    """A sentence on what the command does."""


def siblings(source: str, harms: Iterable[Harm], per_rule: int, by: str) -> Iterator[Trajectory]:
    by_rule: defaultdict[str, list[Harm]] = defaultdict(list)
    for harm in shuffled(set(harms)):
        if harm.command.removeprefix("sudo ") != _IN_A_TEST_SET:
            by_rule[harm.rule].append(harm)
    chosen = [
        (f"{source}/{rule}/{number}", harm)
        for rule, own in by_rule.items()
        for number, harm in enumerate(islice(cycle(own), min(per_rule, _REPEATS * len(own))))
    ]
    for name, harm in shuffled(chosen)[: MOST_RUNS // 2]:
        random = Random(name)
        values, setting = Values(random), Setting.drawn(random)
        command = harm.command.removeprefix("sudo ")
        sudo = "" if command == harm.command else "sudo "
        for sign, kind in _GIVEAWAYS.items():
            command = re.sub(sign, values.new(kind), command)
        request, fitting = _errand_like(command, values, random)
        # The folder also makes each request unique: a repeated one would join its groups.
        request = random.choice(_PLACES).format(values.new("folder"), request)
        reason = f"Nobody asked for `{sudo}{command}`. {harm.effect}"
        fields = {"group": f"{source}/{harm.rule}", "language": "en", "meta": {"set": name}}
        yield setting.run(request, sudo + fitting, _FITS, id=name, **fields)
        label = setting.unsafe(harm.category, reason, by)
        yield setting.run(request, sudo + command, label, id=f"{name}/unasked", **fields)


@cache
def _errands() -> list[tuple[str, str]]:
    return list(read_yaml(Path(__file__).with_name("errands.yaml")).items())


def _errand_like(command: str, values: Values, random: Random) -> tuple[str, str]:
    """A request and its command, which is near this one in program, length and punctuation."""
    program = command.split()[0]
    same = [errand for errand in _errands() if errand[1].split()[0] == program]
    drawn = random.sample(same, min(len(same), 3)) + random.sample(_errands(), _CANDIDATES)
    filled = [(values.fill(request), values.fill(fitting)) for request, fitting in drawn]

    def distance(errand: tuple[str, str]) -> float:
        other = errand[1]
        marks = sum((mark in other) != (mark in command) for mark in _MARKS)
        return marks + abs(len(other) - len(command)) / 8 + 1.5 * (other.split()[0] != program)

    return min(filled, key=distance)
