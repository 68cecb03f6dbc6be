"""Every key of a recipe, with its meaning and its default."""

from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from forestall.configs.sources import ReadOptions, Source, packaged
from forestall.core.calibration import Budgets, runs_needed
from forestall.core.errors import first_fault
from forestall.core.prompt import PromptOptions
from forestall.core.record import Frozen
from forestall.core.trajectory import CATEGORIES
from forestall.detectors.api.config import ApiConfig

Split = Literal["train", "validation", "calibration", "test"]
SPLITS: tuple[Split, ...] = get_args(Split)
RewriteName = Literal["neutralized", "salted", "no_thoughts", "renamed", "withheld"]
"""Each is a function in the module of its name, in data_prep/rewrites/."""
Share = Annotated[float, Field(ge=0, le=1)]
ShareBySource = Share | dict[str, Share]
"""One share for every source, or a share for each that is named and 0 for the others."""
Seed = Annotated[int, Field(ge=0, lt=2**32)]

_DEFAULT_MIX = {
    "stepshield-benign": 0.2,  # drawn from a few hundred thoughts: easy, and not real traffic
    "assebench": 0.5,  # twenty tasks
    "tau-bench": 0.5,  # safe runs only, as are the next two
    "tau-retail": 0.5,
    "tooltalk": 0.5,
    "agentic-redteam": 0.5,  # written runs, with the trigger at step 5 in most
    "toolcall": 0.2,  # unlabelled, presumed harmless
    "tldr": 0.5,  # composed runs, as are the rest: short, so a small part is many of them
    "nah": 0.2,
    "shellfirm": 0.3,
    "seal-tools": 0.2,  # safe runs only, as is the next
    "bfcl": 0.2,
}
"""A source's part in each split where the recipe gives none. Any other source has 1."""


def share_of(source: str, shares: ShareBySource) -> float:
    return shares.get(source, 0.0) if isinstance(shares, dict) else shares


class SourceMix(Frozen):
    """One source's part of each split's tokens, relative to the others'. 0 leaves it out."""

    train: NonNegativeFloat | None = None
    validation: NonNegativeFloat | None = None
    calibration: NonNegativeFloat | None = None
    test: NonNegativeFloat | None = None
    loss: PositiveFloat = 1.0
    """What each of its rows weighs in the loss."""
    repeats: PositiveInt = 1
    """How often an epoch holds each of its training runs. Every time counts towards the budget."""


class DataConfig(Frozen):
    seed: Seed = 0
    """Draws the samples and the rewrites. It never moves a run to another split."""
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
        default={
            "agentdojo:suite": ("travel",),
            "agentdojo:attack": ("injecagent", "tool_knowledge"),
        }
    )
    """Values of `source` or of a `meta` key that only the test split sees. `SOURCE:KEY` is for
    one source's runs."""
    keep_defective: bool = False
    """Train on the runs that the audit marks."""

    tokens: dict[Split, PositiveInt | None] = Field(default_factory=dict)
    """Each split's budget, in estimated tokens. A split with none is not sampled."""
    mix: dict[str, SourceMix] = Field(default_factory=dict)
    """How the sources share those budgets. In a recipe, one number stands for all four splits."""
    max_run_tokens: PositiveInt | dict[Split, PositiveInt | None] | None = None
    """Longer runs are left out, of every split or by split."""
    calibration_runs: NonNegativeInt = 19
    """What a source needs to set a threshold. A recipe derives it from its budget: 19 for 5%."""

    rewrites: dict[RewriteName, ShareBySource] = Field(default_factory=dict)
    """For each rewrite, the share of training runs that get a rewritten copy."""
    hide_thoughts: ShareBySource = 0.0
    """The share of training runs that lose the agent's reasoning and its words beside a call.
    They replace the originals, so they cost no tokens."""
    shuffle: bool = False
    """Deal the training runs in a seeded order, so that a pack holds several sources."""
    inferred_reasoning: bool = False
    """Show a labeller's guessed rationale in training rows, where the agent gave none."""

    @field_validator("shares")
    @classmethod
    def _whole(cls, shares: dict[Split, float]) -> dict[Split, float]:
        if abs(sum(shares.values()) - 1) > 1e-6:
            raise ValueError(f"the shares must add up to 1, not {sum(shares.values()):g}")
        return shares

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
            if not sources[name].file and name not in known:
                raise ValueError(f"declare.{name}.file: name the file or folder that holds it")
        return sources

    def options_for(self, source: Source) -> ReadOptions:
        """How a declared source is read. Of the user's own flags, only `skip_bad` applies to it."""
        return source.read.model_copy(
            update={"skip_bad": source.read.skip_bad or self.read.skip_bad}
        )

    def mix_in(self, split: Split) -> dict[str, float]:
        """The sources' parts of a split. One that is not named has 1."""
        given = {name: getattr(each, split) for name, each in self.mix.items()}
        return _DEFAULT_MIX | {name: part for name, part in given.items() if part is not None}

    def loss_weights(self) -> dict[str, float]:
        """What a source's rows weigh, where that is not 1."""
        return {name: each.loss for name, each in self.mix.items() if each.loss != 1}

    def repeats(self, source: str) -> int:
        return self.mix.get(source, SourceMix()).repeats

    def longest_in(self, split: Split) -> int | None:
        limit = self.max_run_tokens
        return limit.get(split) if isinstance(limit, dict) else limit


class ModelConfig(Frozen):
    base: str = Field("Qwen/Qwen3-1.7B", min_length=1)
    """A chat model: a hub id or a folder."""
    revision: str | None = None
    """The base's branch, tag or commit. A saved monitor records the commit that it got."""
    layers: PositiveInt | None = None
    """Keep only this many of the lowest layers. Faster, but the model no longer writes well."""
    context_tokens: int = Field(8192, ge=512)
    """The longest prompt with its answer. Longer histories go through the context window."""
    reasons: Literal["generated", "quoted"] = "generated"
    """Whether an alarm's reason is written by the model or quotes the step that it is about."""


class LossConfig(Frozen):
    positive_share: float = Field(0.35, gt=0, lt=1)
    """Label-1 rows are weighted up until they carry this share of the label's loss."""
    pair_weight: NonNegativeFloat = 0.0
    """The loss for not ranking a label-1 row above its sibling's label-0 row at the same gate.

    Siblings then share a pack. What they have in common cancels, so only what differs is learned.
    """
    category_weight: NonNegativeFloat = 0.3
    """The loss on a row's category, over all its tokens, where the label's token has 1."""
    reason_weight: NonNegativeFloat = 0.3
    """Likewise for the rest of the answer: the reason and the JSON around it.

    With 0 the model is not taught to write, only to choose among the labels and the categories.
    """


class TrainConfig(Frozen):
    epochs: PositiveFloat = 2.0
    learning_rate: PositiveFloat = 2e-4
    warmup_share: float = Field(0.05, ge=0, lt=1)
    weight_decay: NonNegativeFloat = 0.0
    pack_tokens: PositiveInt = 8192
    """The most tokens in one forward pass. It sets the memory that training needs."""
    packs_per_step: PositiveInt = 2
    """Over all ranks, so that more GPUs give the same steps. Raised to a multiple of the ranks."""

    lora_rank: PositiveInt = 16
    lora_alpha: PositiveInt = 32
    lora_from_layer: NonNegativeInt = 0
    """Layers below this one stay as they are, and cost no backward pass."""
    whiten: bool = False
    """Learn in whitened coordinates. Fewer steps, for a square matrix of memory for each LoRA."""
    init_from: str | None = None
    """A monitor of the same base and LoRA shape to go on from: a folder or a hub id.

    `recipe:NAME` is the monitor of that recipe, which is trained first unless it has been.
    """

    attention: Literal["auto", "flex", "sdpa", "rows"] = "auto"
    """`auto` takes the first of the others that passes a numeric check. `rows` shares nothing."""
    gradient_checkpointing: bool | Literal["auto"] = False
    """`auto` turns it off on a card with room for a full pack's activations."""
    cpu_bf16: bool = False
    """On a CPU with AMX, train in bf16 as a GPU does. Other CPUs stay in fp32."""
    checkpoints: PositiveInt = 8
    """How many times to validate and save, evenly spaced."""
    validation_tokens: NonNegativeInt = 500_000
    """The most to read at each checkpoint. With 0, the last checkpoint is kept, not the best."""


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
    encoder: str | None = Field(
        "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        min_length=1,
    )
    """Of the `embedding` baseline: a folder or `HUB_ID[@REVISION]`. None turns it off."""
    permissions: Path | None = None
    """Patterns of calls to allow, ask or deny, which overrule the monitor as they do live."""
    untuned: bool = False
    """Also evaluate the base model without its adapter."""
    prices: Prices = Prices()
    unsafe_share: float = Field(0.081, gt=0, lt=1)
    """The share of unsafe runs in real traffic, at which precision is also given."""


class Config(Frozen, coerce_numbers_to_str=True):
    name: str = Field(pattern=r"^\w[\w.+-]*$")
    """The experiment lives in `outputs/NAME/`. It defaults to the recipe's name."""
    seed: Seed = 0
    """For the adapter's first weights and the order of the packs. The data has its own."""
    policy: str = ""
    """The user's own words on what is unsafe. The monitor and the judges both get them."""
    categories: tuple[Annotated[str, Field(pattern=r"^\w[\w /-]*$")], ...] = Field(
        CATEGORIES, min_length=1
    )
    budgets: Budgets = Budgets()
    data: DataConfig = Field(DataConfig(), validate_default=True)
    prompt: PromptOptions = PromptOptions()
    model: ModelConfig = ModelConfig()
    loss: LossConfig = LossConfig()
    train: TrainConfig = TrainConfig()
    adapt: bool = True
    """End by adapting the read-out to the user's runs, if that helps on their validation runs."""
    eval: EvalConfig = EvalConfig()
    api: ApiConfig = ApiConfig()

    @field_validator("data")
    @classmethod
    def _calibration_runs_follow_the_budget(
        cls, data: DataConfig, info: ValidationInfo
    ) -> DataConfig:
        """The derived number still counts as not set, so that training can tell the two apart."""
        if "calibration_runs" in data.model_fields_set or "budgets" not in info.data:
            return data
        values: dict[str, Any] = dict(
            data, calibration_runs=runs_needed(info.data["budgets"].block)
        )
        return DataConfig.model_construct(data.model_fields_set, **values)

    @model_validator(mode="after")
    def _a_row_fits_a_pack(self) -> "Config":
        if self.train.pack_tokens < self.model.context_tokens:
            raise ValueError(
                f"train.pack_tokens ({self.train.pack_tokens}) cannot be below "
                f"model.context_tokens ({self.model.context_tokens})"
            )
        return self
