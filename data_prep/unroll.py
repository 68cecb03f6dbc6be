"""A run becomes one ShareGPT row for each gate that has a right answer."""

from collections.abc import Iterator

from forestall.core.gates import Gate
from forestall.core.prompt import PLAIN, PromptOptions, as_shown, shown_texts, system_text
from forestall.core.rows import Answer, Prompt, Row
from forestall.core.trajectory import Trajectory


def answers(run: Trajectory) -> Iterator[Answer]:
    """The right answer at each judged gate, from the first to the last that has one.

    A run has none without a label, or if unsafe with no boundary.
    """
    if run.rows:
        yield from (row.answer for row in run.rows if row.step >= run.start)
    elif run.label:
        safe = Answer(label=0)
        unsafe = Answer(label=1, category=run.label.category, reason=run.label.reason)
        for gate in run.gates():
            if (label := run.label.at(gate)) is None:
                return
            yield unsafe if label else safe


def unroll(run: Trajectory, policy: str = "", options: PromptOptions = PLAIN) -> Iterator[Row]:
    """The rows of a run, in order. Those that came already unrolled are kept, under its id."""
    run = as_shown(run, options)
    if run.rows:
        judged = (row for row in run.rows if row.step >= run.start)
        yield from (row.model_copy(update={"id": run.id}) for row in judged)
        return
    for answer, (gate, prompt) in zip(answers(run), _prompts(run, policy, options), strict=False):
        yield Row.of(run.id, gate.step, gate.kind, prompt, answer)


def _prompts(run: Trajectory, policy: str, options: PromptOptions) -> Iterator[tuple[Gate, Prompt]]:
    system = system_text(run.tools, policy, options)
    history: list[str] = []
    for gate, now, later in shown_texts(run.messages, options):
        if gate.step >= run.start:
            yield gate, Prompt(system, "\n".join([*history, now]))
        history.append(later)
