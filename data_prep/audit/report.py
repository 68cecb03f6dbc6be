"""The records of audit.json, and what a person is told of them: warnings, and tables."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from rich import box
from rich.table import Table

from forestall.configs.schema import SPLITS, DataConfig, Split
from forestall.configs.sources import Use
from forestall.core.record import Frozen
from forestall.core.sensitive import CREDENTIAL_KINDS
from forestall.core.terminal import console, printable
from forestall.data_prep.sample import TOO_LONG

_POSITION_SHARE, _POSITION_RUNS = 0.6, 20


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


def warnings(audit: Audit, config: DataConfig) -> Iterator[str]:
    """What the user can mend, each with the way to mend it."""
    for name, runs in audit.giant_groups.items():
        yield (
            f"giant group: {name} holds {runs} runs, which all go to one split. If they only share "
            "a generic opening, name the key that tells their tasks apart with --group-by"
        )
    for name, source in audit.sources.items():
        if source.foreign_prompt and source.kept["train"]:
            yield (
                f"{name}: its rows have a prompt of their own, and `check` and `serve` build "
                "Forestall's. To watch an agent, also train and calibrate on its logs"
            )
    for split in audit.empty_splits:
        if any(source.available[split] for source in audit.sources.values()):
            yield f"the {split} split is empty: no run fits its budget; raise data.tokens.{split}"
        else:
            yield (
                f"the {split} split is empty: none of the {audit.groups} groups gave it a run. "
                "Add runs of more tasks, or send some there with data.pin or data.shares"
            )
    if (train := audit.splits["train"]).runs and train.unsafe_rows in (0, train.rows):
        yield (
            f"the train split has {train.rows} rows, {train.unsafe_rows} of them unsafe; a monitor "
            "needs safe runs, and unsafe ones with a signal or a trigger"
        )
    if audit.unknown_categories:
        yield (
            f"categories that the config does not list became `other`: "
            f"{_listed(audit.unknown_categories)}. Add them to `categories` to keep them"
        )
    rewrites = ((f"rewrites.{name}", shares) for name, shares in config.rewrites.items())
    for key, by_source in (("mix", config.mix), ("hide_thoughts", config.hide_thoughts), *rewrites):
        named = set(by_source) if isinstance(by_source, dict) else set[str]()
        for name in sorted(named - audit.sources.keys() - config.declared().keys()):
            yield f"data.{key} names {name}, but the sources are {', '.join(audit.sources)}"
    for name, source in audit.sources.items():
        if not source.own:
            continue
        if unused := {k: n for k, n in source.labels.items() if k in ("unlabelled", "run_level")}:
            yield (
                f"{name}: runs that yield no rows: {_listed(unused)}. "
                "Label them with --labels, --assume-safe or `forestall label`"
            )
        if too_long := source.left_out.get(TOO_LONG):
            yield f"{name}: runs left out as longer than data.max_run_tokens: {too_long}"
        if personal := {k: n for k, n in source.sensitive.items() if k not in CREDENTIAL_KINDS}:
            yield f"{name} holds personal identifiers ({_listed(personal)}); --redact hides them"


def show(audit: Audit) -> None:
    screen = console()
    sources = (
        (
            name,
            "own" if source.own else source.use,
            source.runs,
            source.groups,
            *(_sampled(source.kept[split], source.available[split]) for split in SPLITS),
            source.tokens.median,
            _listed(source.left_out),
        )
        for name, source in audit.sources.items()
    )
    heads = ("source", "use", "runs", "groups", *SPLITS, "median tokens", "left out")
    screen.print(_table(heads, sources))
    splits = (
        (name, s.runs, s.groups, s.rows, s.unsafe_rows, s.tokens, s.budget or "", _listed(s.labels))
        for name, s in audit.splits.items()
    )
    heads = ("split", "runs", "groups", "rows", "unsafe rows", "tokens", "budget", "labels")
    screen.print(_table(heads, splits))
    for line in _findings(audit):
        screen.print(printable(line), soft_wrap=True)


def _findings(audit: Audit) -> Iterator[str]:
    defects = {name: finding.runs for name, finding in audit.defects.items()}
    yield f"Defects: {_listed(defects)}."
    if suspected := audit.suspected_placeholders.runs:
        yield f"Suspected placeholders, not marked: {suspected}."
    yield f"Duplicates: {audit.duplicates.runs}. Near-duplicates: {audit.near_duplicates.runs}."
    if audit.rejected:
        yield f"Records skipped as unreadable: {audit.rejected}."
    for what, overlaps in (
        ("sources", audit.source_overlap),
        ("the splits that the data came with", audit.upstream_split_overlap),
        ("splits", audit.split_overlap),
    ):
        pairs: dict[tuple[str, str], dict[str, int]] = {}
        for each in overlaps:
            pairs.setdefault((each.of, each.found_in), {})[each.by] = each.runs
        for (side, other), ways in pairs.items():
            yield f"Overlap between {what}: runs of {side} found in {other}, by {_listed(ways)}."
    for name, source in audit.sources.items():
        share = max(source.position.from_start or 0, source.position.from_end or 0)
        if share >= _POSITION_SHARE and source.position.runs >= _POSITION_RUNS:
            yield f"Position alone gives {share:.0%} of the boundaries of {name}."
    for name, source in audit.sources.items():
        if source.sensitive:
            yield f"Secrets and identifiers in {name}: {_listed(source.sensitive)}."


def _table(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    table = Table(*heads, box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    return table


def _sampled(kept: int, available: int) -> str:
    return str(kept) if kept == available else f"{kept} of {available}"


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())
