"""Traces on disk, so that a new threshold, a new report or a resumed job needs no model run.

One file holds one detector's traces. Its name has a hash of all that decides the detector's
scores, and each line has a hash of all that a detector sees of the run.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from forestall.core.cache import short_hash
from forestall.core.detector import Trace
from forestall.core.files import owner_only
from forestall.core.prompt import gate_texts
from forestall.core.terminal import Progress, log
from forestall.core.trajectory import Trajectory

Score = Callable[[Sequence[Trajectory]], Iterable[Trace]]
"""The one thing that an evaluation asks of a detector. A trace has the id of its run."""


def stored(score: Score, folder: Path, name: str, identity: str) -> Score:
    """`score`, asked only about runs that it has not answered before. It must keep their order."""
    path = folder / f"{re.sub(r'[^A-Za-z0-9_.-]+', '_', name)}-{short_hash(identity)}.jsonl"
    known = dict(_read(path))

    def traces(runs: Sequence[Trajectory]) -> list[Trace]:
        keys = [content_key(run) for run in runs]
        if todo := {key: run for key, run in zip(keys, runs, strict=True) if key not in known}:
            log.info("Scoring %d runs with %s", len(todo), name)
            sizes = [sum(len(text) for _, text in gate_texts(run)) for run in todo.values()]
            progress = Progress(f"{name}: characters", sum(sizes))
            folder.mkdir(parents=True, exist_ok=True)
            with open(path, "a", encoding="utf-8", opener=owner_only) as file:
                for key, size, trace in zip(todo, sizes, score([*todo.values()]), strict=True):
                    known[key] = trace
                    if trace.error is None:  # an unanswered run is asked again next time
                        line = {"key": key, "trace": trace.model_dump(exclude_defaults=True)}
                        # The newline leads, so that a line never continues one that was cut short.
                        print(f"\n{json.dumps(line)}", end="", file=file, flush=True)
                    progress.advance(size)
        return [known[k].model_copy(update={"id": r.id}) for k, r in zip(keys, runs, strict=True)]

    return traces


def content_key(run: Trajectory) -> str:
    return short_hash(run.model_dump_json(include={"messages", "tools", "start", "rows"}))


def _read(path: Path) -> Iterator[tuple[str, Trace]]:
    for text in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValueError, KeyError):  # cut short by a kill; that run is scored again
            line = json.loads(text)
            body = line.get("replayed", line)  # released experiments keep the counts beside it
            yield line["key"], Trace(**{"counts": body.get("counts", {})} | body["trace"])
