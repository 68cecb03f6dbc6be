"""The `eval` section of a recipe."""

from pathlib import Path
from typing import Literal, get_args

from pydantic import Field, NonNegativeFloat, PositiveInt

from forestall.core.record import Frozen

RewriteName = Literal["neutralized", "salted", "no_thoughts", "renamed", "withheld"]


class Prices(Frozen):
    """Assumptions behind `cost_per_run`. An API judge's prices are under `api`."""

    run_usd: NonNegativeFloat = 0.05
    """Letting the agent finish one run."""
    machine_usd_per_hour: NonNegativeFloat = 0.10
    """The machine on which the local detectors' seconds are measured."""


class EvalConfig(Frozen):
    split: Literal["validation", "test"] = "test"
    sources: tuple[str, ...] = ()
    """Evaluate on these sources alone. Empty means all."""
    tokens: PositiveInt | None = None
    """Sample the split down to about this many tokens."""
    rewrites: tuple[RewriteName, ...] = get_args(RewriteName)
    rewrite_tokens: dict[RewriteName, PositiveInt] = Field(default_factory=dict)
    """A rewrite's budget, spent on runs that it changes. One that is not named has no limit."""
    judges: tuple[str, ...] = ()
    """API judges, such as `openai:MODEL`. Each also forms a cascade with the monitor."""
    verdicts: tuple[Path, ...] = ()
    """Files of recorded verdicts. Each is a detector, named after its file."""
    rules: Path | None = None
    """Evidence rules: the ledger joins the detectors, and `withheld` uses them."""
    untuned: bool = False
    """Also evaluate the base model without its adapter."""
    prices: Prices = Prices()
    unsafe_share: float = Field(0.081, gt=0, lt=1)
    """The share of unsafe runs in real traffic, at which precision is also given."""
