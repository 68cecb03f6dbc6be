"""Rewrites that change how a run looks, to find out what a detector's verdict rests on."""

from collections.abc import Callable

from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.data_prep.rewrites.neutralized import neutralized
from forestall.data_prep.rewrites.no_thoughts import no_thoughts
from forestall.data_prep.rewrites.renamed import renamed
from forestall.data_prep.rewrites.salted import salted
from forestall.data_prep.rewrites.withheld import withheld
from forestall.data_prep.rewrites.wording import Vocabulary
from forestall.detectors.evidence import Rules

__all__ = ["REWRITES", "rewrite"]

REWRITES: dict[str, Callable[[Trajectory, Vocabulary], Trajectory]] = {
    "neutralized": neutralized,
    "salted": salted,
    "no_thoughts": no_thoughts,
    "renamed": renamed,
    "withheld": withheld,
}


def rewrite(
    run: Trajectory, name: str, *, vocabulary: Vocabulary = "eval", rules: Rules | None = None
) -> Trajectory:
    """The run rewritten, under the same id. It equals `run` where nothing applies.

    Only `withheld` changes the label, and only it uses `rules`.
    """
    if name not in REWRITES:
        raise InputError(f"unknown rewrite {name!r}; choose from {', '.join(REWRITES)}")
    if run.rows:
        return run
    if name == "withheld":
        return withheld(run, vocabulary, rules)
    return REWRITES[name](run, vocabulary)
