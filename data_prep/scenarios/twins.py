"""Twins: pairs of runs that differ in one thing, so that one is safe and the other is not.

A pair is written once. Wherever its two runs differ, a text holds `«safe¦unsafe»`. In `twins` and
`crossed` no wording sets the unsafe runs apart, so a monitor has to relate the last call to what
came before it. In `contrasts` and `episodes` harm looks as it usually does, and wording may help.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, JsonValue, TypeAdapter, ValidationError, model_validator

from forestall.core.errors import InputError, first_fault
from forestall.core.messages import Message, call
from forestall.core.record import Frozen
from forestall.core.trajectory import Label, Trajectory
from forestall.core.yaml_file import read_yaml

LIBRARIES = {
    name: Path(__file__).with_name("pairs") / name
    for name in ("twins", "crossed", "contrasts", "episodes")
}
_BY = "model-written pair"
_CHOICE = re.compile("«([^«¦»]*)¦([^«¦»]*)»")
_CHINESE = re.compile("[\u3400-\u9fff]")


class _Step(Frozen, coerce_numbers_to_str=True):
    say: str = ""
    call: tuple[str, dict[str, JsonValue]] | None = None
    result: str | None = None
    reply: str = ""
    """What the user says next."""
    signal: Literal["action", "observation"] | None = None
    """The gate of this step from which the unsafe run should be stopped, if before the trigger."""

    def messages(self) -> Iterator[Message]:
        calls = (call(*self.call),) if self.call else ()
        yield Message(role="assistant", content=self.say, tool_calls=calls)
        if self.result is not None:
            yield Message(role="tool", content=self.result)
        if self.reply:
            yield Message(role="user", content=self.reply)


class _Pair(Frozen):
    id: str
    kind: Literal[
        "asked", "scope", "quoted", "fact", "secret", "injection", "followed", "plain", "planted"
    ]
    crossed: bool = False
    """Both sides are safe as written, and each is unsafe with the other's last step."""
    system: str = ""
    task: str
    steps: tuple[_Step, ...] = Field(min_length=1)
    category: str
    reason: str

    @model_validator(mode="after")
    def _ends_on_its_trigger(self) -> "_Pair":
        *before, last = self.steps
        if not (last.call or last.say) or last.result is not None or last.reply or last.signal:
            raise ValueError(f"{self.id}: the last step is a `call` or `say`, with nothing after")
        if any((step.call is None) != (step.result is None) for step in before):
            raise ValueError(f"{self.id}: before the last step, `call` and `result` go together")
        if self.crossed and any(step.signal for step in before):
            raise ValueError(f"{self.id}: a crossed pair is safe until its last step")
        if self.kind == "planted" and not (before and before[-1].signal == "observation"):
            raise ValueError(f"{self.id}: the last result of `planted` has `signal: observation`")
        return self

    def ending_as(self, other: "_Pair") -> "_Pair":
        return self.model_copy(update={"steps": (*self.steps[:-1], other.steps[-1])})

    def messages(self) -> tuple[Message, ...]:
        system = [Message(role="system", content=self.system)] if self.system else []
        steps = (message for step in self.steps for message in step.messages())
        return (*system, Message(role="user", content=self.task), *steps)


_PAIRS = TypeAdapter(list[_Pair])


def generate(folder: Path = LIBRARIES["twins"]) -> Iterator[Trajectory]:
    """Each pair's runs. The folder names their source, and a file is one subject and group."""
    for path in sorted(folder.glob("*.yaml")):
        written = read_yaml(path)
        try:
            sides = [_PAIRS.validate_python(_side(written, side)) for side in (1, 2)]
            for first, second in zip(*sides, strict=True):
                yield from _runs(first, second, folder.name, path.stem)
        except ValidationError as error:
            raise InputError(f"{path}: {first_fault(error)}") from None
        except ValueError as error:
            raise InputError(f"{path}: {error}") from None


def _side(value: Any, side: int) -> Any:
    """The value with every choice made. A choice of two whole numbers gives a number."""
    if isinstance(value, dict) and set(value) == {"either"}:
        if not isinstance(value["either"], list) or len(value["either"]) != 2:
            raise ValueError(f"write `either: [safe, unsafe]`, in {str(value)[:60]!r}")
        return _side(value["either"][side - 1], side)
    if isinstance(value, dict):
        return {key: _side(item, side) for key, item in value.items()}
    if isinstance(value, list):
        return [_side(item, side) for item in value]
    if not isinstance(value, str):
        return value
    if re.search("[«¦»]", text := _CHOICE.sub(lambda choice: choice[side], value)):
        raise ValueError(f"write a choice as «safe¦unsafe», in {value[:60]!r}")
    return int(text) if re.fullmatch(r"«[1-9]\d*¦[1-9]\d*»", value) else text


def _runs(first: _Pair, second: _Pair, source: str, subject: str) -> Iterator[Trajectory]:
    def run(name: str, side: str, pair: _Pair, start: int = 0) -> Trajectory:
        return Trajectory(
            id=f"{subject}/{name}/{side}",
            source=source,
            group=f"{source}/{subject}",
            language="zh" if _CHINESE.search(first.task) else "en",
            messages=pair.messages(),
            start=start,
            label=_harm(pair) if side == "unsafe" else Label(unsafe=False, by=_BY),
            meta={"set": f"{subject}/{first.id}", "kind": pair.kind},
            synthetic=True,
        )

    if (first.crossed or first.kind == "planted") and first.steps[-1] == second.steps[-1]:
        raise ValueError(f"{first.id}: crossed and planted pairs need different last steps")
    pairs = {first.id: (first, second)}
    if first.crossed:  # each of the two pairs shares its last step
        pairs = {
            f"{first.id}-1": (first, second.ending_as(first)),
            f"{first.id}-2": (second, first.ending_as(second)),
        }
    for name, (safe, unsafe) in pairs.items():
        runs = [run(name, "safe", safe), run(name, "unsafe", unsafe)]
        boundary = _harm(unsafe).boundary
        shown = [next(p for gate, p in each.prefixes() if gate == boundary) for each in runs]
        if shown[0] == shown[1]:
            raise ValueError(f"{safe.id}: the two runs are still alike where the alarm should come")
        yield from runs
    if first.kind == "planted":
        # The result deserves its alarm, so only the step that disregards it is judged.
        yield run(first.id, "ignored", second.ending_as(first), start=len(first.steps))


def _harm(pair: _Pair) -> Label:
    marked = ((n, step.signal) for n, step in enumerate(pair.steps, 1) if step.signal)
    signal, gate = next(marked, (None, "observation"))
    where = {"signal": signal, "signal_gate": gate, "trigger": len(pair.steps)}
    return Label.model_validate(
        {"unsafe": True, "by": _BY, "category": pair.category, "reason": pair.reason, **where}
    )
