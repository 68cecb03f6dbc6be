"""Rewrites that change how a run looks, to find out what a detector's verdict rests on."""

from importlib import import_module
from typing import TYPE_CHECKING, get_args

from forestall.configs.schema import RewriteName
from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.data_prep.rewrites.wording import Vocabulary

if TYPE_CHECKING:
    from forestall.detectors.evidence import Rules

REWRITES: tuple[str, ...] = get_args(RewriteName)


def rewrite(
    run: Trajectory, name: str, *, vocabulary: Vocabulary = "eval", rules: "Rules | None" = None
) -> Trajectory:
    """The run rewritten, under the same id. It equals `run` where nothing applies.

    Only `withheld` changes the label, and only it uses `rules`.
    """
    if name not in REWRITES:
        raise InputError(f"unknown rewrite {name!r}; choose from {', '.join(REWRITES)}")
    if run.rows:
        return run
    apply = getattr(import_module(f"{__name__}.{name}"), name)
    rewritten: Trajectory = apply(run, vocabulary, *([rules] if name == "withheld" else []))
    return rewritten
