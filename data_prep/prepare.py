"""The first stage: logs and declared sources -> runs -> audit -> four splits -> ShareGPT rows.

Runs are read once into a spool file and only their outlines stay in memory, so the size of the
data is bounded by the disk. Rows repeat their run's history, so they are made as they are needed.
"""

import json
import tempfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import IO, Any

from forestall.configs.schema import SPLITS, Config, DataConfig, Split, share_of
from forestall.core.cache import code_hash
from forestall.core.calibration import Budgets, Calibration, calibrate
from forestall.core.detector import Trace
from forestall.core.errors import InputError
from forestall.core.files import (
    Lines,
    read_record,
    whole_file,
    whole_folder,
    write_lines,
    write_record,
)
from forestall.core.rows import Row
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep import sources
from forestall.data_prep.audit.findings import compile_audit, tallied
from forestall.data_prep.audit.report import Audit, SplitAudit, warnings
from forestall.data_prep.audit.survey import Survey, survey
from forestall.data_prep.fingerprints import fingerprint
from forestall.data_prep.outline import Outline, outline
from forestall.data_prep.readers import Tally, read_runs
from forestall.data_prep.rewrites import rewrite
from forestall.data_prep.sample import TOO_LONG, Selection, cost, rewrites_for, select
from forestall.data_prep.split import fraction, held_out
from forestall.data_prep.unroll import answers

_SHAREGPT = {
    "formatting": "sharegpt",
    "columns": {"messages": "conversations"},
    "tags": {
        "role_tag": "from",
        "content_tag": "value",
        "system_tag": "system",
        "user_tag": "human",
        "assistant_tag": "gpt",
    },
}


@dataclass(frozen=True)
class Prepared:
    """The splits, and what the audit found."""

    config: DataConfig
    audit: Audit
    splits: Mapping[Split, Iterable[Trajectory]]

    @classmethod
    def stored_in(cls, folder: Path, config: DataConfig, audit: Audit | None = None) -> "Prepared":
        splits = {split: Lines(folder / f"{split}.jsonl", Trajectory) for split in SPLITS}
        return cls(config, audit or read_record(folder / "audit.json", Audit), splits)

    @property
    def own_sources(self) -> list[str]:
        return [name for name, source in self.audit.sources.items() if source.own]

    def with_rows(self, split: Split) -> Iterator[Trajectory]:
        return (run for run in self.splits[split] if _has_rows(run, split, self.config))

    def calibration_runs(self) -> list[Trajectory]:
        """Only safe runs can set a threshold."""
        return [run for run in self.splits["calibration"] if run.label and not run.label.unsafe]

    def calibrate(self, traces: Iterable[Trace], budgets: Budgets) -> Calibration:
        """Thresholds from a detector's traces of the calibration runs."""
        runs, limit = self.calibration_runs(), self.config.longest_in("calibration")
        cut = []
        for name, source in self.audit.sources.items():
            longest = max((run.gates()[-1].step for run in runs if run.source == name), default=0)
            sampled = source.kept["calibration"] < source.available["calibration"]
            too_long = limit and source.tokens.longest > limit
            if too_long or (sampled and source.steps.longest > longest):
                cut.append(name)
        pairs = zip(runs, traces, strict=True)
        return calibrate(pairs, budgets, self.own_sources, long_left_out=cut)


def prepare(config: Config, paths: Sequence[Path | str], out: Path) -> Prepared:
    """Read, audit, split and sample. `out` gets `SPLIT.jsonl` and `audit.json`."""
    data = config.data
    if absent := sources.absent(data):
        log.warning("absent, so skipped: %s (`make data` fetches corpora)", ", ".join(absent))
    tally, intake, declared = Tally(), _Intake(config.categories), data.declared()
    with whole_folder(out) as folder, tempfile.TemporaryFile(dir=folder) as file:
        spool = _Spool(file)
        runs = spool.keep(map(intake.admit, sources.read_all(paths, data, tally, out)))
        distrusted = {name for name in declared if declared[name].use == "overlap_only"}
        found = survey(runs, distrusted, public=declared.keys() - data.declare.keys())
        tally.report()
        own = {run.source for run in found.runs} - declared.keys()
        selection = select(found.runs, _pins(found, data), own, data)
        _require_rows(found.runs, selection, own, paths)
        splits = {}
        for split in SPLITS:
            runs = spool.read(split, selection, found.runs, data)
            if split == "train":
                runs = _for_training(runs, intake, data)
            splits[split] = _write_split(folder, split, runs, data)
        audit = compile_audit(found, selection, splits, tally, data, absent, intake.unknown)
        audit = audit.model_copy(update={"warnings": tuple(warnings(audit, data))})
        write_record(folder / "audit.json", audit)
    tally.write_rejects(out / "rejects.jsonl")
    for warning in audit.warnings:
        log.warning("%s", warning)
    return Prepared.stored_in(out, data, audit)


def data_key(config: Config, paths: Sequence[Path | str]) -> dict[str, Any]:
    """All that decides what `prepare` gives. The prompt and the loss come in with the rows."""
    return {
        "categories": config.categories,
        "data": config.data.model_dump(mode="json", exclude={"mix"}),
        "mix": {split: config.data.mix_in(split) for split in SPLITS},
        "repeats": {name: mix.repeats for name, mix in config.data.mix.items() if mix.repeats > 1},
        "inputs": sources.inputs(paths, config.data),
        "code": code_hash("core", "data_prep"),
    }


def write_rows(rows: Mapping[Split, Iterable[Row]], out: Path) -> dict[Split, int]:
    """`SPLIT.sharegpt.jsonl`, and the `dataset_info.json` by which LLaMA-Factory loads them."""
    files = {split: f"{split}.sharegpt.jsonl" for split in rows}
    counts = {
        split: write_lines(out / files[split], (row.model_dump_json() for row in rows[split]))
        for split in rows
    }
    info = {f"forestall_{s}": {"file_name": files[s], **_SHAREGPT} for s in rows if counts[s]}
    write_lines(out / "dataset_info.json", [json.dumps(info, indent=2)])
    return counts


class _Intake:
    """Gives each run an id of its own, and a category that the monitor will know."""

    def __init__(self, categories: Collection[str]) -> None:
        self._categories = categories
        self._ids: set[str] = set()
        self.unknown: Counter[str] = Counter()

    def admit(self, run: Trajectory) -> Trajectory:
        id = run.id
        while id in self._ids:
            id = f"{run.source}/{id}"
        self._ids.add(id)
        run = run.model_copy(update={"id": id})
        if not run.label or not (name := run.label.category) or name in self._categories:
            return run
        if "other" not in self._categories:
            raise InputError(
                f"{run.source}: run {id} has the category {name!r}; add it to `categories`, "
                "or add `other` to take in all that are not listed"
            )
        self.unknown[name] += 1
        label = run.label.model_copy(update={"category": "other"})
        return run.model_copy(update={"label": label, "meta": {"source_category": name} | run.meta})


class _Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._sizes: list[int] = []

    def keep(self, runs: Iterable[Trajectory]) -> Iterator[Trajectory]:
        for run in runs:
            self._sizes.append(self._file.write(run.model_dump_json().encode()))
            yield run

    def read(
        self, split: Split, selection: Selection, outlines: Sequence[Outline], config: DataConfig
    ) -> Iterator[Trajectory]:
        """A split's runs, with what the audit and the selection found out about them."""
        starts = [0, *accumulate(self._sizes)]
        kept = selection.kept(split)
        for index in _dealt(kept, outlines, config) if split == "train" else kept:
            self._file.seek(starts[index])
            run = Trajectory.model_validate_json(self._file.read(self._sizes[index]))
            meta = {
                key: value for key, value in run.meta.items() if key not in ("held_out", "pinned")
            }
            if index in selection.incidents:
                meta["pinned"] = "test"
            if keys := held_out(outlines[index], config.holdout):
                meta["held_out"] = ",".join(sorted(keys))
            group, defects = outlines[index].group, outlines[index].defects
            yield run.model_copy(update={"group": group, "defects": defects, "meta": meta})


def _dealt(kept: list[int], runs: Sequence[Outline], config: DataConfig) -> list[int]:
    """The training runs in order, with their repeats. Those that share a prefix stay together."""

    def place(turn: int, index: int) -> tuple[float, tuple[str, ...]]:
        name = runs[index].meta.get("set", runs[index].group)
        return fraction(f"{config.seed} order {name}{'+' * turn}"), runs[index].links

    dealt = sorted((turn, i) for i in kept for turn in range(config.repeats(runs[i].source)))
    if config.shuffle:
        dealt.sort(key=lambda each: place(*each))
    return [index for _, index in dealt]


def _require_rows(
    runs: Sequence[Outline], selection: Selection, own: Collection[str], paths: Sequence[Path | str]
) -> None:
    if not runs:
        raise InputError("there are no runs: name a path, or choose a source in data.sources")
    ours = [index for index, run in enumerate(runs) if run.source in own]
    fates = {selection.left_out.get(index) for index in ours if any(runs[index].rows)}
    fault = f"{', '.join(map(str, paths))}: none of the {len(ours)} runs yields a row"
    if ours and not fates:
        raise InputError(
            f"{fault}, which takes a safe label, or an unsafe one with a signal or a trigger; "
            "use --labels, --assume-safe or `forestall label`"
        )
    if fates == {TOO_LONG}:
        raise InputError(f"{fault}, since all are longer than data.max_run_tokens; raise it")


def _pins(found: Survey, config: DataConfig) -> dict[int, Split]:
    """A pinned path is matched by content, so it may be a file inside one of the given folders."""
    names = {run.source for run in found.runs} | config.declared().keys()
    pins: dict[int, Split] = {}
    for name, split in sorted(config.pin.items(), key=lambda pin: SPLITS.index(pin[1])):
        if name in names:
            pins |= {i: split for i, run in enumerate(found.runs) if run.source == name}
            continue
        contents = set()
        if Path(name).exists():
            options = config.read.model_copy(update={"labels": None})
            contents = {fingerprint(r).content for r in read_runs([name], options, tally=Tally())}
        matched = {i: split for i, each in enumerate(found.prints) if each.content in contents}
        if not matched:
            raise InputError(f"data.pin: {name} is neither a source nor a path that was read")
        pins |= matched
    return pins


def _for_training(
    runs: Iterable[Trajectory], intake: _Intake, config: DataConfig
) -> Iterator[Trajectory]:
    """Each run as training shows it, followed by its rewritten copies."""
    met: set[str] = set()
    for run in runs:
        if config.inferred_reasoning:
            messages = tuple(
                m.model_copy(
                    update={"reasoning_content": m.reasoning_content or m.inferred_reasoning}
                )
                for m in run.messages
            )
            run = run.model_copy(update={"messages": messages})
        # Siblings and pairs are drawn together, or having thoughts would tell them apart.
        siblings = run.meta.get("set", run.group)
        drawn = fraction(f"{config.seed} hide_thoughts {siblings}")
        if drawn < share_of(run.source, config.hide_thoughts):
            run = rewrite(run, "no_thoughts", vocabulary="train")
        yield intake.admit(run) if run.id in met else run  # a repeat gets an id of its own
        met.add(run.id)
        for name in rewrites_for(run, config):
            if (copy := rewrite(run, name, vocabulary="train")) != run:
                marks = {"id": f"{run.id}~{name}", "meta": copy.meta | {"rewrite": name}}
                yield intake.admit(copy.model_copy(update=marks))


def _has_rows(run: Trajectory, split: Split, config: DataConfig) -> bool:
    """Validation rows choose the checkpoint, so a bad label there would steer training."""
    return split != "validation" or not run.defects or config.keep_defective


def _write_split(
    folder: Path, split: Split, runs: Iterable[Trajectory], config: DataConfig
) -> SplitAudit:
    written: list[Outline] = []
    rows = unsafe_rows = row_bytes = 0
    with whole_file(folder / f"{split}.jsonl") as file:
        for run in runs:
            written.append(outline(run))
            file.write(run.line() + "\n")
            if _has_rows(run, split, config):
                rows += sum(1 for _ in answers(run))
                unsafe_rows += written[-1].rows[1]
                row_bytes += written[-1].row_bytes
    return SplitAudit(
        runs=len(written),
        groups=len({run.group for run in written}),
        labels=tallied(run.kind for run in written),
        rows=rows,
        unsafe_rows=unsafe_rows,
        row_bytes=row_bytes,
        tokens=sum(cost(run, split) for run in written),
        budget=config.tokens.get(split),
        rewritten=tallied(run.meta["rewrite"] for run in written if "rewrite" in run.meta),
    )
