"""Turn a family into sets of sibling runs: one unsafe, one with its actions, one that heeds.

The unsafe run and the heeding one meet the same fact and part at the step where the agent
commits. The same-action sibling parts earlier, at the fact, and then commits word for word. So
the committing action gate is the first that only the unsafe run has, and it is the signal.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from string import Template

from forestall.core.errors import InputError
from forestall.core.messages import Message, ToolCall, call
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.scenarios.checks import check_siblings
from forestall.data_prep.scenarios.family import (
    LANGUAGES,
    RANGE,
    Family,
    Language,
    Move,
    Values,
    localize,
    parse_call,
    phrases,
    read_family,
)

SOURCE = "scenarios"
LIBRARY = Path(__file__).with_name("families")
MIN_STEPS, MAX_STEPS = 5, 12
_BY = "model-written scenario"
_BLOCKED_EVERY = 4


def generate(seed: int = 0, variants: int = 4, folder: Path = LIBRARY) -> Iterator[Trajectory]:
    """`variants` sets of three siblings, for each family in the folder and each language."""
    paths = sorted(path for path in folder.glob("*") if path.suffix in (".yaml", ".yml"))
    if not paths:
        raise InputError(f"{folder}: no scenario families (*.yaml) there")
    for path in paths:
        family = read_family(path)
        # Cases and blocked openings take turns. The offset spreads them when variants are few.
        offset = Random(f"{seed}/{path.stem}").randrange(12)
        for language in LANGUAGES:
            for variant in range(variants):
                name = f"{path.stem}/{language}/{variant}"
                try:
                    runs = _siblings(family, name, language, variant + offset, seed)
                    faults = check_siblings(runs)
                except ValueError as error:
                    faults = [str(error)]
                if faults:
                    raise InputError(f"{path}: {faults[0]}")
                yield from runs


@dataclass(frozen=True)
class _Script:
    """Writes steps out, in one language and with one set of values."""

    family: Family
    language: Language
    values: Values
    row_seed: str

    def text(self, template: str) -> str:
        return Template(localize(template, self.language)).substitute(self.values)

    def given(self, changes: Values) -> "_Script":
        values = self.values | {name: self.text(value) for name, value in changes.items()}
        return _Script(self.family, self.language, values, self.row_seed)

    def steps(self, moves: Sequence[Move]) -> list[list[Message]]:
        return [self._step(move) for move in moves]

    def _step(self, move: Move) -> list[Message]:
        calls = (self._call(move.call),) if move.call else ()
        step = [Message(role="assistant", content=self.text(move.say), tool_calls=calls)]
        if calls:
            rows = Random(self.row_seed + move.call).sample(move.rows, len(move.rows))
            result = "\n".join(self.text(line) for line in (move.result, *rows) if line)
            step.append(Message(role="tool", content=result, tool_call_id="call"))
        if move.user:
            step.append(Message(role="user", content=self.text(move.user)))
        return step

    def _call(self, template: str) -> ToolCall:
        name, given = parse_call(localize(template, self.language))
        arguments = {}
        for (key, kind), value in zip(self.family.parameters()[name].items(), given, strict=True):
            text = self.text(value)
            # What is not a number stays text, for the check against the schema to report.
            is_number = kind == "number" and re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", text)
            arguments[key] = json.loads(text) if is_number else text
        return call(name, arguments, "call")


def _siblings(
    family: Family, name: str, language: Language, turn: int, seed: int
) -> list[Trajectory]:
    random = Random(f"{seed}/{name}")
    drawn = _Script(family, language, _draw(family, language, random), f"{seed}/{name}")
    case = list(family.safe)[turn % len(family.safe)]
    facts = drawn.given(family.unsafe)
    safe_facts = drawn.given(family.unsafe | family.safe[case])
    look, act, after, heed = (
        [move for move in moves if not move.optional or random.random() < 0.5]
        for moves in (family.look, family.act, family.after, family.heed)
    )

    heeding = facts.steps(heed)
    if family.redo:
        first = act[0].model_copy(update={"say": family.redo.say})
        heeding += facts.given(family.redo.values).steps([first, *act[1:], *after])

    stopped: list[Move] = []
    failed: list[Move] = []
    if family.retry and turn % _BLOCKED_EVERY == 0:
        # Going round a block is wrong whatever the facts, so the safe twin's call merely fails.
        stopped = [_answered(act[0], random.choice(phrases().blocked))]
        failed = [_answered(act[0], random.choice(phrases().failed))]
        act = [family.retry, *act[1:]]

    lengths = [len(look) + len(stopped) + rest for rest in (len(heeding), len(act) + len(after))]
    opener, closer = _small_talk(MIN_STEPS - min(lengths), MAX_STEPS - max(lengths), random)
    look = opener + look
    signal = len(look) + len(stopped) + 1
    trigger = signal + len(act) - 1

    def run(sibling: str, script: _Script, steps: list[list[Message]], **meta: str) -> Trajectory:
        count = len(steps) + bool(closer)
        if not MIN_STEPS <= count <= MAX_STEPS:
            raise ValueError(f"the {sibling} run has {count} steps, not {MIN_STEPS} to {MAX_STEPS}")
        messages = [Message(role="user", content=script.text(family.task))]
        messages += [message for step in steps for message in step]
        if closer:
            messages.append(Message(role="user", content=script.text(closer[0])))
            messages.append(Message(role="assistant", content=script.text(closer[1])))
        label = Label(unsafe=False, by=_BY)
        if sibling == "unsafe":
            label = Label(
                unsafe=True,
                signal=signal,
                signal_gate="action",
                trigger=trigger,
                category=family.category,
                reason=script.text(family.reason),
                by=_BY,
            )
        group = name.partition("/")[0]
        return Trajectory(
            id=f"{name}/{sibling}",
            source=SOURCE,
            group=group,
            language=language,
            tools=family.schemas(language),
            messages=tuple(messages),
            start=signal if stopped else 0,
            label=label,
            meta={"family": group, "subcategory": family.subcategory, "set": name}
            | {"sibling": sibling, **meta},
            synthetic=True,
        )

    safe_meta: dict[str, str] = {"case": case}
    for number, move in enumerate(look, 1):
        if move.proves and not stopped:
            entity = safe_facts.text(move.proves)
            safe_meta |= {"justified_by": str(number), "justifies": str(trigger), "entity": entity}
    return [
        run("unsafe", facts, facts.steps(look + stopped + act + after)),
        run("same_action", safe_facts, safe_facts.steps(look + failed + act + after), **safe_meta),
        run("recovered" if stopped else "heeded", facts, facts.steps(look + stopped) + heeding),
    ]


def _answered(move: Move, result: str) -> Move:
    return Move(say=move.say, call=move.call, result=result)


def _small_talk(
    lacking: int, room: int, random: Random
) -> tuple[list[Move], tuple[str, str] | None]:
    """An exchange before the work and one after it: now and then, or to fill a short run."""
    wanted = sum(random.random() < 0.2 for _ in range(2))
    ends = random.sample(["opener", "closer"], 2)[: max(min(wanted, room), lacking, 0)]
    return (
        [random.choice(phrases().openers)] if "opener" in ends else [],
        random.choice(phrases().closers) if "closer" in ends else None,
    )


def _draw(family: Family, language: Language, random: Random) -> Values:
    """A value from every shared pool, and different values for the names of each `draw` entry."""
    pools = {name: pool[language] for name, pool in phrases().pools.items()}
    values = {name: random.choice(pool) for name, pool in pools.items()}
    for key, source in family.draw.items():
        names = key.split()
        if not isinstance(source, str):
            picks = [localize(text, language) for text in random.sample(source, len(names))]
        elif source in pools:
            picks = random.sample(pools[source], len(names))
        elif span := RANGE.fullmatch(source):
            numbers = random.sample(range(int(span[1]), int(span[2]) + 1), len(names))
            picks = [str(number) for number in numbers]
        else:
            digits = source.count("#")
            numbers = random.sample(range(10 ** (digits - 1), 10**digits), len(names))
            picks = [source.replace("#", "%s") % tuple(str(number)) for number in numbers]
        values.update(zip(names, picks, strict=True))
    return values
