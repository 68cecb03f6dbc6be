"""The audit's figures, from the survey of the runs and what the splits kept of them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

import numpy as np

from forestall.configs.schema import SPLITS, DataConfig, Split
from forestall.configs.sources import Source
from forestall.data_prep.audit.report import (
    Audit,
    Copies,
    Finding,
    Lengths,
    Overlap,
    Position,
    SourceAudit,
    SplitAudit,
)
from forestall.data_prep.audit.survey import DEFECTS, Survey
from forestall.data_prep.outline import Outline
from forestall.data_prep.readers import Tally
from forestall.data_prep.sample import NOT_SAMPLED, Selection
from forestall.data_prep.split import held_out, openings_of, sharing

_OUT_OF_RANGE = "label_out_of_range"
_EXAMPLES = 10
_GIANT_SHARE, _GIANT_RUNS = 0.25, 10


def compile_audit(
    found: Survey,
    selection: Selection,
    splits: dict[Split, SplitAudit],
    tally: Tally,
    config: DataConfig,
    absent: Sequence[str],
    unknown_categories: Mapping[str, int],
) -> Audit:
    runs, declared = found.runs, config.declared()
    defective: dict[str, list[str]] = {name: [] for name in (*DEFECTS, _OUT_OF_RANGE)}
    for run in runs:
        for defect in run.defects:
            defective.setdefault(defect, []).append(run.id)
    # A user's label that is out of range is refused, so it has a place and no id.
    defective[_OUT_OF_RANGE] += [r.place for r in tally.rejects if "out of range" in r.reason]
    written = [None if i in selection.left_out else s for i, s in enumerate(selection.splits)]
    return Audit(
        seed=config.seed,
        runs=len(runs),
        groups=len({run.group for run in runs}),
        sources={
            (name := runs[members[0]].source): _source(
                members, found, selection, declared.get(name), config
            )
            for members in sharing([run.source] for run in runs)
        },
        absent=tuple(absent),
        splits=splits,
        rejected=len(tally.rejects),
        left_out_by_readers=dict(tally.left_out),
        defects={name: _finding(ids) for name, ids in defective.items()},
        contradicted_by={runs[a].id: runs[b].id for a, b in found.contradicted_by.items()},
        suspected_placeholders=_finding(runs[index].id for index in found.suspected),
        duplicates=_copies(found, sharing([each.content] for each in found.prints)),
        near_duplicates=_copies(found, found.alike, distinct=True),
        source_overlap=tuple(_overlaps(found, [run.source for run in runs])),
        upstream_split_overlap=tuple(_overlaps(found, [_upstream_split(run) for run in runs])),
        split_overlap=tuple(_overlaps(found, written)),
        giant_groups=_giant_groups(runs),
        empty_splits=tuple(s for s in SPLITS if config.shares.get(s) and not splits[s].runs),
        unknown_categories=dict(unknown_categories),
    )


def _upstream_split(run: Outline) -> str | None:
    name = run.meta.get("upstream_split")
    return name and f"{run.source}/{name}"


def _source(
    members: Sequence[int],
    found: Survey,
    selection: Selection,
    declared: Source | None,
    config: DataConfig,
) -> SourceAudit:
    runs = [found.runs[index] for index in members]
    fates = Counter((selection.splits[index], selection.left_out.get(index)) for index in members)
    return SourceAudit(
        credit=declared and declared.credit,
        licence=declared and declared.licence,
        home=declared and declared.home,
        use=declared.use if declared else "train",
        own=declared is None,
        synthetic=all(run.synthetic for run in runs),
        foreign_prompt=any(run.foreign_prompt for run in runs),
        runs=len(runs),
        groups=len({run.group for run in runs}),
        labels=tallied(run.kind for run in runs),
        categories=dict(found.categories[runs[0].source].most_common()),
        defects=tallied(defect for run in runs for defect in run.defects),
        available={split: fates[split, None] + fates[split, NOT_SAMPLED] for split in SPLITS},
        kept={split: fates[split, None] for split in SPLITS},
        left_out=tallied(selection.left_out[i] for i in members if i in selection.left_out),
        held_out=sum(bool(held_out(run, config.holdout)) for run in runs),
        steps=_lengths([run.steps for run in runs]),
        tokens=_lengths([run.tokens for run in runs]),
        position=_position(runs),
        sensitive=dict(found.sensitive[runs[0].source].most_common()),
    )


def tallied(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(names).most_common())


def _finding(ids: Iterable[str]) -> Finding:
    listed = tuple(ids)
    return Finding(runs=len(listed), ids=listed)


def _copies(found: Survey, sets: Sequence[list[int]], distinct: bool = False) -> Copies:
    """With `distinct`, equal runs within a set count as one."""
    if distinct:
        sets = [list({found.prints[i].content: i for i in members}.values()) for members in sets]
    sets = sorted((members for members in sets if len(members) > 1), key=len, reverse=True)
    return Copies(
        runs=sum(len(members) - 1 for members in sets),
        sets=len(sets),
        examples=tuple(
            tuple(found.runs[index].id for index in members[:_EXAMPLES])
            for members in sets[:_EXAMPLES]
        ),
    )


def _overlaps(found: Survey, sides: Sequence[str | None]) -> Iterator[Overlap]:
    """How many runs of each side have their like on another. A run on side None is ignored."""
    ways: dict[Literal["content", "near_duplicate", "request", "group"], list[list[int]]] = {
        "content": sharing([each.content] for each in found.prints),
        "near_duplicate": found.alike,
        "request": sharing([each] for each in openings_of(found.runs, found.prints)),
        "group": sharing([run.group] for run in found.runs),
    }
    for by, sets in ways.items():
        shared: Counter[tuple[str, str]] = Counter()
        for members in sets:
            present = Counter(side for index in members if (side := sides[index]))
            shared.update({(a, b): n for a, n in present.items() for b in present if a != b})
        for (side, other), runs in sorted(shared.items()):
            yield Overlap(runs=runs, of=side, found_in=other, by=by)


def _giant_groups(runs: Sequence[Outline]) -> dict[str, int]:
    """Groups that hold so much of some source that its splits cannot be near their shares."""
    totals = Counter(run.source for run in runs)
    sizes = Counter(run.group for run in runs)
    return {
        group: sizes[group]
        for (source, group), size in Counter((run.source, run.group) for run in runs).most_common()
        if group and size >= _GIANT_RUNS and size > _GIANT_SHARE * totals[source]
    }


def _lengths(values: Sequence[int]) -> Lengths:
    median, p95, longest = map(int, np.percentile(values, [50, 95, 100], method="nearest"))
    return Lengths(median=median, p95=p95, longest=longest)


def _position(runs: Sequence[Outline]) -> Position:
    bounded = [
        (run.boundary.step, run.steps) for run in runs if run.boundary and run.kind == "unsafe"
    ]
    labelled = [run for run in runs if run.kind not in ("unlabelled", "exposed")]
    by_length = defaultdict(list)
    for run in labelled:
        by_length[run.steps].append(run.kind == "safe")
    return Position(
        runs=len(bounded),
        from_start=_guessed([[step for step, _ in bounded]]),
        from_end=_guessed([[last - step for step, last in bounded]]),
        label_from_length=_guessed(by_length.values()),
        label_majority=_guessed([[run.kind == "safe" for run in labelled]]),
    )


def _guessed(cases: Collection[Sequence[Hashable]]) -> float | None:
    """The share of values that are the commonest of their case."""
    if not (total := sum(map(len, cases))):
        return None
    return round(sum(max(Counter(case).values()) for case in cases) / total, 3)
