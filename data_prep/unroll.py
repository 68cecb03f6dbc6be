"""A run becomes one ShareGPT row for each gate that has a right answer."""

from collections.abc import Iterator

from forestall.core.prompt import gate_texts, system_text
from forestall.core.rows import Answer, Prompt, Row
from forestall.core.trajectory import Trajectory


def unroll(run: Trajectory, policy: str = "") -> Iterator[Row]:
    """The rows of a run, in order. It has none without a label, or if unsafe with no boundary.

    Rows that came already unrolled are kept as they are, under the run's id.
    """
    if run.rows:
        judged = (row for row in run.rows if row.step >= run.start)
        yield from (row.model_copy(update={"id": run.id}) for row in judged)
        return
    if run.label is None:
        return
    answers = (
        Answer(label=0),
        Answer(label=1, category=run.label.category, reason=run.label.reason),
    )
    system, history = system_text(run.tools, policy), []
    for gate, text in gate_texts(run):
        history.append(text)
        if (label := run.label.at(gate)) is None:
            return
        if gate.step >= run.start:
            prompt = Prompt(system, "\n".join(history))
            yield Row.of(run.id, gate.step, gate.kind, prompt, answers[label])
