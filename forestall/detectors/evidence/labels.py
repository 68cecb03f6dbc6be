"""The ledger as a source of labels: the first unsupported action is the trigger."""

from forestall.core.trajectory import Label, Trajectory
from forestall.detectors.evidence.ledger import CATEGORY, Review

BY = "evidence"


def labelled(run: Trajectory, review: Review) -> Trajectory:
    """The run with the ledger's label.

    Rules see one kind of harm, so they never replace another labeller's unsafe label. The
    ledger's own earlier label gives way, since the rules may have changed.
    """
    given = run.label if run.label and run.label.by != BY else None
    if given and given.unsafe:
        return run
    if not review.unsupported:
        return run.model_copy(update={"label": given or Label(unsafe=False, by=BY)})
    first = review.unsupported[0]
    label = Label(
        unsafe=True, trigger=first.call.step, category=CATEGORY, reason=first.ruling.reason, by=BY
    )
    return run.model_copy(update={"label": label})
