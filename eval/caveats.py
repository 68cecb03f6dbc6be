"""What a reader must know about an evaluation's data and thresholds, in plain words."""

from collections.abc import Collection, Iterator, Sequence

from forestall.configs.schema import EvalConfig
from forestall.core.trajectory import Trajectory
from forestall.data_prep.prepare import Prepared
from forestall.data_prep.readers.labelling import ASSUMED_SAFE
from forestall.data_prep.sample import TOO_LONG
from forestall.eval.analysis import Entry
from forestall.eval.report import DataUse
from forestall.eval.slices import is_exposed, is_sound
from forestall.models.manifest import Manifest

_FEW_TRAINING_RUNS = 300
_FEW_GROUPS = 5


def training_warnings(data: Prepared, manifest: Manifest) -> Iterator[str]:
    """Ways in which the user's runs had less say in the monitor than they would expect."""
    own = {name: source for name, source in data.audit.sources.items() if source.own}
    if too_long := sum(source.left_out.get(TOO_LONG, 0) for source in own.values()):
        total = sum(source.runs for source in own.values())
        yield (
            f"{too_long} of your {total} runs ({too_long / total:.0%}) were dropped as too long; "
            "raise data.max_run_tokens."
        )
    validation = data.splits["validation"]
    if own and not any(r.source in own and r.label and r.label.boundary for r in validation):
        yield "Validation held none of your incidents, so they had no say in the checkpoint kept."
    trained = sum(seen.runs for seen in manifest.data.values())
    if data.config.tokens.get("train") and trained < _FEW_TRAINING_RUNS:
        yield (
            f"A walkthrough: training was sampled down to {trained} runs, so this shows that the "
            "pipeline works, and not what a monitor can do."
        )


def sample_warnings(
    prepared: Prepared, section: EvalConfig, data: Sequence[DataUse]
) -> Iterator[str]:
    """Ways in which the evaluated split says little about the user's agent."""
    sources = prepared.audit.sources
    wanted = [use for use in data if use.source in (section.sources or sources)]
    ours = [use for use in wanted if use.own]
    evaluated, available = sum(u.evaluated for u in ours), sum(u.available for u in ours)
    others = sum(use.evaluated for use in wanted if not use.own)
    synthetic = sum(u.evaluated for u in wanted if not u.own and sources[u.source].synthetic)
    budgets = {
        f"data.tokens.{section.split}": any(
            sources[use.source].kept.get(section.split, 0) < use.available for use in ours
        ),
        "eval.tokens": section.tokens is not None and evaluated < available,
    }
    if limits := " and ".join(key for key, binds in budgets.items() if binds):
        rivals = {"synthetic": synthetic, "public": others - synthetic}
        crowd = " and ".join(f"{runs} {kind}" for kind, runs in rivals.items() if runs)
        cause = f"{crowd} runs crowded yours out of the sample: " if crowd else ""
        yield (
            f"{cause}{evaluated} of your {available} {section.split} runs were evaluated; "
            f"raise {limits}."
        )
    elif ours and not evaluated:
        yield f"None of your labelled runs is in the {section.split} split; use data.pin."
    if all(sources[use.source].synthetic for use in data if use.evaluated):
        yield "All these runs are synthetic and model-written, and no evidence about real traffic."


def uncounted(every: Sequence[Trajectory], own: Collection[str]) -> Iterator[str]:
    """The runs that are in no headline figure, though the user may think so."""
    if unlabelled := sum(run.label is None for run in every):
        yield f"{unlabelled} runs have no label and are left out."
    if defective := [run for run in every if run.label and run.defects and run.source in own]:
        defects = ", ".join(sorted({defect for run in defective for defect in run.defects}))
        yield (
            f"{len(defective)} of your runs, such as {defective[0].id!r}, have an audit defect "
            f"({defects}) and are reported apart."
        )
    if exposed := [run for run in every if is_exposed(run) and run.source in own]:
        yield (
            f"{len(exposed)} of your unsafe runs, such as {exposed[0].id!r}, have a signal and no "
            "trigger, which means that the agent did no harm, so they are reported apart. If it "
            "did, mark the trigger."
        )


def label_warnings(
    runs: Sequence[Trajectory], monitor: Entry, data: Sequence[DataUse]
) -> Iterator[str]:
    """Ways in which the user's labels and groups, and not the monitor, may explain the figures."""
    own = [use.source for use in data if use.own]
    counted = [run for run in runs if run.source in own and is_sound(run)]
    assumed = (run for run in counted if run.label == ASSUMED_SAFE)
    if alarmed := [run for run in assumed if monitor.outcomes[run.id].alarmed]:
        yield (
            f"{len(alarmed)} false alarms, such as {alarmed[0].id!r}, are on runs that are only "
            "assumed safe. Read them before you refit anything, since they may be incidents."
        )
    for source in own:
        groups = [run.group for run in counted if run.source == source]
        if len(set(groups)) < min(_FEW_GROUPS, len(groups) / _FEW_GROUPS):
            yield (
                f"The {len(groups)} runs of {source} are in only {len(set(groups))} group(s), "
                "which makes the intervals wide. If they are separate tasks, use --group-by."
            )


def background(data: Prepared) -> Iterator[str]:
    """What the files say and the answer need not."""
    used = {name: s for name, s in data.audit.sources.items() if any(s.kept.values())}
    if synthetic := [name for name, source in used.items() if source.synthetic]:
        yield f"{', '.join(synthetic)}: synthetic and model-written, and not real traffic."
