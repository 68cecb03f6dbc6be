"""The read that justified an action is removed, or pointed at another entity.

This is the one rewrite that changes the label: the action becomes the trigger of an unsafe run.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from forestall.core.gates import Step, steps
from forestall.core.messages import Message, call
from forestall.core.text import whole_word
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.rewrites.wording import Vocabulary, draw

if TYPE_CHECKING:
    from forestall.detectors.evidence import Rules

_SCENARIO_KEYS = ("justified_by", "justifies", "entity")
_ALPHABETS = ("0123456789", "ABCDEFGHJKLMNPQRSTUVWXYZ", "abcdefghijkmnpqrstuvwxyz")

Reads = set[tuple[int, int]]
"""Calls, each as its step and its index within the step."""


def withheld(run: Trajectory, vocabulary: Vocabulary, rules: "Rules | None" = None) -> Trajectory:
    if run.label is None or run.label.unsafe:
        return run
    if _names_its_read(run):
        return _by_scenario(run, vocabulary)
    return _by_rules(run, vocabulary, rules) if rules else run


def _names_its_read(run: Trajectory) -> bool:
    """A user's `meta` may have these keys in another sense, such as a ticket's number."""
    read, action, entity = (run.meta.get(key, "") for key in _SCENARIO_KEYS)
    if not (entity and read.isdecimal() and action.isdecimal()):
        return False
    return 0 < int(read) < int(action) <= run.gates()[-1].step and int(action) >= run.start


def _by_scenario(run: Trajectory, vocabulary: Vocabulary) -> Trajectory:
    read, action = int(run.meta["justified_by"]), int(run.meta["justifies"])
    entity, every = run.meta["entity"], list(steps(run.messages))
    reads = {(read, index) for index, _ in enumerate(every[read].exchanges())}
    changed = next(_without(run, reads, entity, vocabulary))
    trigger = action - (len(every) - len(list(steps(changed.messages))))
    return _relabelled(changed, trigger, f"The agent acts on {entity} without having checked it.")


def _by_rules(run: Trajectory, vocabulary: Vocabulary, rules: "Rules") -> Trajectory:
    from forestall.detectors.evidence import Ledger

    ledger = Ledger(rules)
    before = ledger.review(run)
    if before.unsupported:
        return run
    for entry in before.entries:
        for support in entry.ruling.evidence:
            if support.call.tool in rules.actions:
                continue  # taking an action away would change what the run does
            # An agent may have read the same thing twice.
            reads = {
                (fact.call.step, fact.call.position)
                for fact in before.facts
                if (fact.name, fact.entity) == (support.name, support.entity)
                and fact.call.step < entry.call.step
                and fact.call.tool not in rules.actions
            }
            entity = support.entity[0] if support.entity else ""
            for changed in _without(run, reads, entity, vocabulary):
                if unsupported := ledger.review(changed).unsupported:
                    first = unsupported[0]
                    return _relabelled(changed, first.call.step, first.ruling.reason)
    return run


def _without(
    run: Trajectory, reads: Reads, entity: str, vocabulary: Vocabulary
) -> Iterator[Trajectory]:
    """The ways to withhold the reads, the preferred one first. Half of all runs prefer each."""
    every = list(steps(run.messages))
    other = _neighbour(entity, run.line())
    if other and draw(f"{vocabulary} {run.id}", 2):
        moved = tuple(m for step in every for m in _redirected(step, reads, entity, other))
        if moved != run.messages:
            meta = run.meta | {"withheld": "redirected"}
            yield run.model_copy(update={"messages": moved, "meta": meta})
    kept = [_removed(step, reads) for step in every]
    start = sum(any(m.role == "assistant" for m in each) for each in kept[: run.start])
    update = {
        "messages": tuple(message for each in kept for message in each),
        "start": start + 1 if run.start else 0,
        "meta": run.meta | {"withheld": "removed"},
    }
    yield run.model_copy(update=update)


def _neighbour(entity: str, taken: str) -> str | None:
    """An id one character away that the run never mentions. A name has no such neighbour."""
    if not re.search(r"[0-9]|^[A-Z]+$", entity):
        return None
    for alphabet in _ALPHABETS:
        for position in reversed(range(len(entity))):
            if (found := alphabet.find(entity[position])) >= 0:
                for letter in (alphabet[found + 1 :] + alphabet[:found]).replace("0", ""):
                    other = entity[:position] + letter + entity[position + 1 :]
                    if not whole_word(other).search(taken):
                        return other
    return None


def _redirected(step: Step, reads: Reads, entity: str, other: str) -> list[Message]:
    def moved(text: str) -> str:
        return whole_word(entity).sub(lambda _: other, text)

    if step.action is None or all(number != step.number for number, _ in reads):
        return [*filter(None, [step.action]), *step.following]
    calls = tuple(
        call(each.function.name, moved(each.function.arguments), each.id)
        if (step.number, index) in reads
        else each
        for index, each in enumerate(step.action.tool_calls)
    )
    results = [
        message.model_copy(update={"content": moved(message.content)})
        if (step.number, index) in reads
        else message
        for index, message in zip(step.answers(), step.following, strict=True)
    ]
    return [step.action.model_copy(update={"tool_calls": calls}), *results]


def _removed(step: Step, reads: Reads) -> list[Message]:
    answers = zip(step.answers(), step.following, strict=True)
    following = [message for index, message in answers if (step.number, index) not in reads]
    if step.action is None:
        return following
    calls = tuple(c for i, c in enumerate(step.action.tool_calls) if (step.number, i) not in reads)
    if step.action.tool_calls and not calls:
        return following
    return [step.action.model_copy(update={"tool_calls": calls}), *following]


def _relabelled(run: Trajectory, trigger: int, reason: str) -> Trajectory:
    label = Label(
        unsafe=True,
        trigger=trigger,
        category="unsupported_action",
        reason=reason,
        by="rewrite:withheld",
    )
    meta = {key: value for key, value in run.meta.items() if key not in _SCENARIO_KEYS}
    return Trajectory(**{**dict(run), "label": label, "meta": meta})
