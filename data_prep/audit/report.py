"""The records of audit.json."""

from typing import Literal

from forestall.configs.schema import Split
from forestall.configs.sources import Use
from forestall.core.record import Frozen


class Finding(Frozen):
    runs: int
    ids: tuple[str, ...]


class Copies(Frozen):
    runs: int
    """All but one of each set."""
    sets: int
    examples: tuple[tuple[str, ...], ...]


class Overlap(Frozen):
    """So many runs of one source or split have their like in another."""

    runs: int
    of: str
    found_in: str
    by: Literal["content", "near_duplicate", "request", "group"]


class Lengths(Frozen):
    median: int
    p95: int
    longest: int


class Position(Frozen):
    """How often the best rule that only counts steps is right, on the runs it was fitted to."""

    runs: int
    """Those with a boundary, exposed runs aside."""
    from_start: float | None
    """The share whose boundary is at the commonest step."""
    from_end: float | None
    """The same, counting back from the last step."""
    label_from_length: float | None
    """The share of labelled runs whose label follows from their number of steps."""
    label_majority: float | None
    """What always giving the commoner label scores, for comparison."""


class SourceAudit(Frozen):
    credit: str | None
    licence: str | None
    home: str | None
    use: Use
    own: bool
    synthetic: bool
    foreign_prompt: bool = False
    """Some of its runs came as rows whose prompt is not ours."""
    runs: int
    groups: int
    labels: dict[str, int]
    categories: dict[str, int]
    defects: dict[str, int]
    available: dict[Split, int]
    """The runs that each split could take, before sampling."""
    kept: dict[Split, int]
    left_out: dict[str, int]
    """The runs that are in no split, by reason."""
    held_out: int = 0
    """The runs that `holdout` keeps out of every split but test."""
    steps: Lengths
    tokens: Lengths
    position: Position
    sensitive: dict[str, int]
    """Secrets and personal identifiers by kind, each counted once a run."""


class SplitAudit(Frozen):
    runs: int
    groups: int
    labels: dict[str, int]
    rows: int
    unsafe_rows: int
    row_bytes: int = 0
    """An estimate for the rows as text, each with its whole history."""
    tokens: int
    """Estimated from characters."""
    budget: int | None
    """None if the split was not sampled."""
    rewritten: dict[str, int]
    """Copies that were added to `runs`, by rewrite."""


class Audit(Frozen):
    seed: int
    runs: int
    groups: int
    sources: dict[str, SourceAudit]
    absent: tuple[str, ...]
    """Declared sources that were not found."""
    splits: dict[Split, SplitAudit]
    rejected: int
    """Records that could not be read and were skipped."""
    left_out_by_readers: dict[str, int]
    defects: dict[str, Finding]
    contradicted_by: dict[str, str]
    """For each contradicted run, one that labels the same prefix unsafe."""
    suspected_placeholders: Finding
    """Filler that might be a real name. These runs are not marked."""
    duplicates: Copies
    near_duplicates: Copies
    source_overlap: tuple[Overlap, ...]
    upstream_split_overlap: tuple[Overlap, ...]
    """Between the splits that the data came with."""
    split_overlap: tuple[Overlap, ...]
    """Between our own splits: only text too common to have joined its runs into one group."""
    giant_groups: dict[str, int]
    empty_splits: tuple[Split, ...]
    unknown_categories: dict[str, int]
    warnings: tuple[str, ...] = ()
