"""The audit for a person: what to worry about, and tables for the terminal."""

from collections.abc import Iterable, Iterator, Mapping

from rich import box
from rich.table import Table

from forestall.configs.schema import SPLITS, DataConfig
from forestall.core.terminal import console, printable
from forestall.data_prep.audit.report import Audit
from forestall.data_prep.sample import TOO_LONG

_POSITION_SHARE, _POSITION_RUNS = 0.6, 20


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
        if source.own and source.held_out:
            yield (
                f"{name}: {source.held_out} runs match data.holdout, "
                "so only the test split may have them. To train on them, set data.holdout"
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
    for key, by_source in (("mix", config.mix), ("hide_thoughts", config.hide_thoughts)):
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
        if source.sensitive:
            yield (
                f"{name} holds secrets or personal identifiers ({_listed(source.sensitive)}); "
                "--redact replaces them before text goes to a judge or into weights"
            )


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
