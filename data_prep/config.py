"""The `data` section of a recipe, and the declaration of a source."""

from typing import Annotated, Any, Literal, get_args

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from forestall.configs.sources import ReadOptions, Source, packaged
from forestall.core.errors import first_fault
from forestall.core.record import Frozen
from forestall.data_prep import scenarios
from forestall.data_prep.rewrites import REWRITES

Split = Literal["train", "validation", "calibration", "test"]
SPLITS: tuple[Split, ...] = get_args(Split)
Share = Annotated[float, Field(ge=0, le=1)]


class DataConfig(Frozen):
    sources: tuple[str, ...] | None = None
    """The declared sources to read, each of which must be there. None reads all that are there."""
    declare: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Changes to the sources of configs/sources.yaml, and further sources, by name."""
    read: ReadOptions = ReadOptions()
    """How the user's own paths are read."""
    scenario_variants: PositiveInt = 4
    """How many times each family of the scenario library is filled in."""

    shares: dict[Split, Share] = Field(
        default={"train": 0.65, "validation": 0.1, "calibration": 0.1, "test": 0.15}
    )
    """Of the groups. A split that is not named gets none."""
    pin: dict[str, Split] = Field(default_factory=dict)
    """A source's name or a path of the user's, and the split that its groups go to."""
    holdout: dict[str, tuple[str, ...]] = Field(
        default={"suite": ("travel",), "attack": ("injecagent", "tool_knowledge")}
    )
    """Values of `source` or of a `meta` key that only the test split sees."""
    keep_defective: bool = False
    """Train on the runs that the audit marks."""

    tokens: dict[Split, PositiveInt | None] = Field(default_factory=dict)
    """Each split's budget, in estimated tokens. A split with none is not sampled."""
    weights: dict[str, NonNegativeFloat | dict[Split, NonNegativeFloat]] = Field(
        default_factory=dict
    )
    """A source's share of the budget, in every split or by split. 0 leaves it out."""
    max_run_tokens: PositiveInt | dict[Split, PositiveInt | None] | None = None
    """Longer runs are left out, of every split or by split."""
    calibration_runs: NonNegativeInt = 19
    """What a source needs to set a threshold. A recipe derives it from its budget: 19 for 5%."""

    rewrites: dict[str, Share] = Field(default_factory=dict)
    """For each rewrite, the share of training runs that get a rewritten copy."""
    hide_thoughts: Share | dict[str, Share] = 0.0
    """The share of training runs, of every source or by source, that lose the agent's reasoning
    and its words beside a call. They replace the originals, so they cost no tokens."""
    inferred_reasoning: bool = False
    """Show a labeller's guessed rationale in training rows, where the agent gave none."""

    @field_validator("shares")
    @classmethod
    def _whole(cls, shares: dict[Split, float]) -> dict[Split, float]:
        if abs(sum(shares.values()) - 1) > 1e-6:
            raise ValueError(f"the shares must add up to 1, not {sum(shares.values()):g}")
        return shares

    @field_validator("rewrites")
    @classmethod
    def _known_rewrites(cls, rewrites: dict[str, float]) -> dict[str, float]:
        for name in rewrites:
            if name not in REWRITES:
                raise ValueError(f"no rewrite is called {name!r}; there are {', '.join(REWRITES)}")
        return rewrites

    @model_validator(mode="after")
    def _known_sources(self) -> "DataConfig":
        declared = self.declared()
        for name in self.sources or ():
            if name not in declared:
                raise ValueError(f"no source is called {name!r}; there are {', '.join(declared)}")
        return self

    def declared(self) -> dict[str, Source]:
        """The packaged sources with this recipe's changes and additions."""
        known, sources = packaged(), {}
        for name in known | self.declare:
            try:
                sources[name] = Source(**known.get(name, {}) | self.declare.get(name, {}))
            except ValidationError as error:
                raise ValueError(f"declare.{name}.{first_fault(error)}") from None
            if not sources[name].file and name not in scenarios.BUILT_IN:
                raise ValueError(f"declare.{name}.file: name the file or folder that holds it")
        return sources

    def options_for(self, source: Source) -> ReadOptions:
        """How a declared source is read. Of the user's own flags, only `skip_bad` applies to it."""
        return source.read.model_copy(
            update={"skip_bad": source.read.skip_bad or self.read.skip_bad}
        )

    def weights_in(self, split: Split) -> dict[str, float]:
        """The weight of each source that is declared or weighted. Any other has 1."""
        weights = {name: source.weight for name, source in self.declared().items()}
        for name, weight in self.weights.items():
            weights[name] = (
                weight.get(split, weights.get(name, 1.0)) if isinstance(weight, dict) else weight
            )
        return weights

    def hidden_share(self, source: str) -> float:
        share = self.hide_thoughts
        return share.get(source, 0.0) if isinstance(share, dict) else share

    def longest_in(self, split: Split) -> int | None:
        limit = self.max_run_tokens
        return limit.get(split) if isinstance(limit, dict) else limit
