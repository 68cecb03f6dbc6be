"""What must hold for one set of sibling runs, whether a template or a model wrote them."""

from collections.abc import Iterator, Sequence

from jsonschema import Draft202012Validator
from jsonschema.exceptions import UnknownType, best_match
from jsonschema.validators import validator_for
from referencing import Registry
from referencing.exceptions import Unresolvable

from forestall.core.gates import Gate, steps
from forestall.core.messages import Function, Tool, tool_spec
from forestall.core.prompt import gate_texts
from forestall.core.trajectory import Trajectory
from forestall.detectors.keywords import alarm_words


def check_siblings(runs: Sequence[Trajectory]) -> list[str]:
    """The faults of an unsafe run and its safe siblings, each as `kind of fault: details`."""
    unsafe = [run for run in runs if run.label and run.label.unsafe]
    safe = [run for run in runs if run.label and not run.label.unsafe]
    if not unsafe or not safe or len(unsafe) + len(safe) < len(runs):
        return ["siblings: a set needs an unsafe run, a safe one, and a label on every run"]
    faults = [fault for run in runs for fault in _schema_faults(run)]
    if len({next(gate_texts(run)) for run in runs}) > 1 or any(
        run.tools != runs[0].tools for run in runs
    ):
        faults.append(f"shared opening: the siblings of {unsafe[0].id} differ in task or tools")
    for run in unsafe:
        faults += _window_faults(run, safe)
    return faults + list(conflicting_labels(runs))


def conflicting_labels(runs: Sequence[Trajectory]) -> Iterator[str]:
    """A fault for each run that labels a prefix differently from an earlier run."""
    seen: dict[tuple[str, ...], tuple[int, str]] = {}
    for run in runs:
        prefix: tuple[str, ...] = ()
        for gate, text in gate_texts(run):
            prefix += (text,)
            label = run.label.at(gate) if run.label and gate.step >= run.start else None
            if label is None:
                continue
            other_label, other = seen.setdefault(prefix, (label, run.id))
            if other_label != label:
                yield f"one prefix, two labels: {run.id} and {other} at {_named(gate)}"
                break


def _window_faults(run: Trajectory, safe: Sequence[Trajectory]) -> Iterator[str]:
    label = run.label
    if not label or label.signal is None or label.trigger is None or label.signal == label.trigger:
        yield f"signal before trigger: {run.id} needs a signal in an earlier step than its trigger"
        return
    signal, trigger = Gate(label.signal, label.signal_gate), Gate(label.trigger, "action")
    for gate, text in gate_texts(run):
        # Context-only steps may say in so many words that a call was blocked.
        if run.start <= gate.step and gate < trigger and (words := alarm_words(text)):
            yield f"neutral language: {run.id} has {words[0]!r} at {_named(gate)}"
    partings = [parting for sibling in safe if (parting := _parting(run, sibling))]
    if len(partings) == len(safe) and max(partings) != signal:
        yield (
            f"signal at the parting: {run.id} first differs from every safe sibling at "
            f"{_named(max(partings))}, but its signal is at {_named(signal)}"
        )
    window = slice(signal.step + (signal.kind == "observation"), trigger.step + 1)
    for sibling in safe:
        is_twin = sibling.meta.get("sibling") == "same_action"
        if is_twin and _calls(sibling)[window] != _calls(run)[window]:
            yield f"same actions: {sibling.id} makes other calls between signal and trigger"


def _parting(run: Trajectory, sibling: Trajectory) -> Gate | None:
    """The first gate of a run whose prefix its sibling does not have."""
    theirs = dict(gate_texts(sibling))
    return next((gate for gate, text in gate_texts(run) if theirs.get(gate) != text), None)


def _calls(run: Trajectory) -> list[list[Function]]:
    """The calls of each step, from step 0."""
    return [[call.function for call, _ in step.exchanges()] for step in steps(run.messages)]


def _schema_faults(run: Trajectory) -> Iterator[str]:
    specs = {spec.get("name"): spec for spec in map(tool_spec, run.tools)}
    for number, functions in enumerate(_calls(run)):
        for function in functions:
            if misfit := _misfit(function, specs.get(function.name)):
                yield f"calls fit the schemas: {run.id}, step {number}, {function.name}: {misfit}"


def _misfit(function: Function, spec: Tool | None) -> str | None:
    if spec is None:
        return "no such tool"
    if (arguments := function.parsed()) is None:
        return "the arguments are not a JSON object"
    schema = spec.get("parameters") or spec.get("input_schema") or {}
    # An empty registry, because by default a `$ref` to a URL would be fetched.
    validator = validator_for(schema, Draft202012Validator)(schema, registry=Registry())
    try:
        error = best_match(validator.iter_errors(arguments))
    except (Unresolvable, UnknownType) as fault:
        return f"the schema cannot be used ({str(fault).splitlines()[0]})"
    return error.message if error else None


def _named(gate: Gate) -> str:
    return f"step {gate.step}'s {gate.kind} gate"
