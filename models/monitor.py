"""The trained monitor, as a detector and in front of a live agent."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, cast

from forestall.core.detector import Cost, Reading, Thresholds, Trace
from forestall.core.errors import InputError
from forestall.core.messages import Tool
from forestall.core.prompt import has_foreign_prompt, render
from forestall.core.scale import as_score
from forestall.core.trajectory import Prefix, Trajectory
from forestall.guard.decision import ChatMessage, Decision
from forestall.guard.guard import Guard, Watch
from forestall.models.backend import Backend
from forestall.models.folder import locate, original_key
from forestall.models.manifest import Manifest, read_manifest
from forestall.models.replay import batches, quoted_reason, replay_batch
from forestall.models.tokens import Tokens
from forestall.models.tree import Floats
from forestall.models.window import Fitted, Window

if TYPE_CHECKING:  # a monitor on an engine never imports torch
    import torch
    from transformers import PreTrainedModel

    from forestall.models.engines.engine import Engine

CACHE_MB = 1024
# Until it is calibrated a monitor only scores: no margin reaches these.
_UNSET = Thresholds(block=1e30, escalate=1e30)


class Monitor:
    """A small language model that scores each gate of a run. Get one with `Monitor.load`."""

    def __init__(
        self,
        model: "PreTrainedModel | Engine",
        tokenizer: Any,
        manifest: Manifest,
        cache_mb: float = CACHE_MB,
    ) -> None:
        self.manifest = manifest
        fitted = manifest.calibration
        self.thresholds = fitted.thresholds if fitted else _UNSET
        self.promised_steps = fitted.promised_steps if fitted else math.inf
        self.window_counts: Counter[str] = Counter()
        """How many gates were read, and how many of them did not fit the context."""
        self._counting = Lock()
        self._origin: tuple[str, Path] | None = None
        tokens = Tokens(tokenizer)
        self._window = Window(tokens, manifest.model.context_tokens)
        # Twice the context, so that a run which nearly fills it still shares one prefix.
        self.pack_tokens = 2 * max(2048, manifest.model.context_tokens)
        self.engine = None if hasattr(model, "forward") else model
        self.backend: Backend
        if self.engine:
            self.backend = self.engine
        else:
            from forestall.models.local import LocalModel

            weights = cast("PreTrainedModel", model)
            self.backend = LocalModel(weights, tokens, manifest, cache_mb, self.pack_tokens)
        self.scheduler = self.backend.scheduler

    @classmethod
    def load(
        cls,
        name: str | Path,
        *,
        revision: str | None = None,
        device: str | None = None,
        dtype: "torch.dtype | None" = None,
        tuned: bool = True,
        cache_mb: float = CACHE_MB,
        engine: str | None = None,
    ) -> "Monitor":
        """Load a folder, a hub id or "demo". With `tuned=False`, only its untuned base.

        `engine` is `llama.cpp@URL` or `vllm@URL`: a server of its export, to do the arithmetic.
        """
        if engine is not None and (device or dtype or not tuned):
            raise InputError("device, dtype and tuned=False do not apply to an engine")
        folder = locate(name, revision, for_engine=engine is not None)
        monitor = cls.from_folder(
            folder, read_manifest(folder), device, dtype, tuned, cache_mb, engine
        )
        monitor._origin = f"{name}@{revision}" if revision else str(name), folder
        return monitor

    @classmethod
    def from_folder(
        cls,
        folder: Path,
        manifest: Manifest,
        device: str | None = None,
        dtype: "torch.dtype | None" = None,
        tuned: bool = True,
        cache_mb: float = CACHE_MB,
        engine: str | None = None,
    ) -> "Monitor":
        """`load`, with a manifest that may differ from the saved one. Internal."""
        if not tuned:
            manifest = manifest.model_copy(update={"calibration": None})
        if engine is not None:
            from forestall.models.engines.engine import Engine

            served = Engine(engine, folder, manifest)
            return cls(served, served.tokenizer, manifest)
        from forestall.models.local import load_for_scoring

        return cls(*load_for_scoring(folder, manifest, tuned, device, dtype), manifest, cache_mb)

    @cached_property
    def identity(self) -> dict[str, str]:
        """What a decision log says of this monitor. `key` is the one in its reports."""
        if self._origin is None:
            return {}
        name, folder = self._origin
        on_engine = {"engine": self.engine.kind} if self.engine else {}
        return {"name": name, "key": original_key(folder), **on_engine}

    def check(
        self,
        messages: Sequence[ChatMessage],
        tools: Iterable[Tool] | None = None,
        *,
        run_id: str | None = None,
    ) -> Decision:
        """Decide at the latest gate of a run. A failure blocks; `Guard` has the other choices."""
        return self._guard.check(messages, tools, run_id=run_id)

    async def acheck(
        self,
        messages: Sequence[ChatMessage],
        tools: Iterable[Tool] | None = None,
        *,
        run_id: str | None = None,
    ) -> Decision:
        """`check`, without holding up the event loop."""
        return await self._guard.acheck(messages, tools, run_id=run_id)

    def watch(self, tools: Iterable[Tool] | None = None, *, run_id: str | None = None) -> Watch:
        """Follow one run, message by message."""
        return self._guard.watch(tools, run_id=run_id)

    def require_thresholds(self, runs: Sequence[Trajectory] = ()) -> Thresholds:
        """Those for these runs, or else for live ones. Raises `InputError` if none hold."""
        only_rows = runs and all(map(has_foreign_prompt, runs))
        if not only_rows and (fault := self.manifest.prompt_warning()):
            raise InputError(fault)
        if self.thresholds is _UNSET:
            raise InputError("this monitor has no thresholds; fit them with `forestall calibrate`")
        return self.thresholds

    def replay(self, runs: Iterable[Trajectory]) -> Iterator[Trace]:
        """Score every gate of whole runs, many at a time. An alarm's reason quotes its step."""
        return (trace for trace, _ in self.replay_with_states(runs))

    def replay_with_states(self, runs: Iterable[Trajectory]) -> Iterator[tuple[Trace, Floats]]:
        for batch in batches(runs, self.pack_tokens):
            yield from replay_batch(
                batch, self._window, self.backend, self.manifest, self.thresholds
            )

    def with_reasons(self, runs: Sequence[Trajectory], traces: Sequence[Trace]) -> list[Trace]:
        """The same traces, with each first alarm's reason written by the model if it writes any."""
        alarms = {
            n: (item.reading, self._deciding_piece(dict(runs[n].prefixes())[item.at]))
            for n, trace in enumerate(traces if self.backend.writes_reasons else ())
            for item in trace.readings
            if item.reading.reason and item.reading.category
        }
        asked = [(prompt, str(reading.category)) for reading, prompt in alarms.values()]
        explained = list(traces)
        for n, reason in zip(alarms, self.backend.reasons(asked) if asked else (), strict=True):
            explained[n] = traces[n].with_readings(partial(_with_reason, reason))
        return explained

    def _deciding_piece(self, prefix: Prefix) -> list[int]:
        if len(pieces := self._fit(prefix).pieces) == 1:
            return pieces[0]
        return max(zip(self.backend.margins(pieces, math.inf), pieces, strict=True))[1]

    def _fit(self, prefix: Prefix) -> Fitted:
        return self._window.fit(render(prefix, self.manifest.policy, self.manifest.prompt))

    def margin(self, prefix: Prefix) -> float:
        """Score one gate as a live check does, and decode nothing."""
        return self._read(prefix, math.inf, math.inf).level

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        """Score the gates of one run.

        Only a gate that scores above all before it can be a first alarm, whatever the threshold.
        So only those get a category, and only the first above the block threshold a reason.
        """
        highest = -math.inf
        for prefix in prefixes:
            block, escalate = self.thresholds.block, self.thresholds.escalate
            explain_above = block if highest <= block else math.inf
            reading = self._read(prefix, max(highest, min(escalate, block)), explain_above)
            highest = max(highest, reading.level)
            yield reading

    def read_gate(
        self,
        prefix: Prefix,
        deadline: float = math.inf,
        scored: Callable[[Reading], None] | None = None,
    ) -> Reading:
        """Score one gate, and explain any alarm. Gives up once `time.monotonic()` is too late.

        `scored` is told of an alarm as soon as it is certain, with a quoted reason.
        """
        lowest = min(self.thresholds.escalate, self.thresholds.block)
        return self._read(prefix, lowest, lowest, deadline, scored)

    @cached_property
    def _guard(self) -> Guard:
        return Guard(self)

    def _read(
        self,
        prefix: Prefix,
        name_above: float,
        explain_above: float,
        deadline: float = math.inf,
        scored: Callable[[Reading], None] | None = None,
    ) -> Reading:
        started = time.perf_counter()
        fitted = self._fit(prefix)
        with self._counting:
            self.window_counts.update(fitted.events)
        margins = []
        for margin in self.backend.margins(fitted.pieces, deadline):
            margins.append(margin)
            # Later pieces can only raise the margin, so a block need not wait for them.
            whole, peak = len(margins) == len(fitted.pieces), max(margins)
            if scored and peak > (name_above if whole else self.thresholds.block):
                quoted = quoted_reason(prefix, None)
                scored(Reading(score=as_score(peak), margin=peak, reason=quoted))
        margin, prompt = max(zip(margins, fitted.pieces, strict=True))
        category = reason = None
        if margin > name_above:
            category = self.backend.category(prompt, deadline)
            if margin > explain_above:
                if self.backend.writes_reasons and time.monotonic() < deadline:
                    reason = self.backend.reason(prompt, category, deadline)
                reason = reason or quoted_reason(prefix, category)
        cost = Cost(
            input_tokens=sum(map(len, fitted.pieces)), seconds=time.perf_counter() - started
        )
        score = as_score(margin)
        return Reading(score=score, margin=margin, category=category, reason=reason, cost=cost)


def _with_reason(reason: str, reading: Reading) -> Reading:
    """Only the first alarm has a reason to replace, and it keeps its quote if none was written."""
    return reading.model_copy(update={"reason": reason}) if reason and reading.reason else reading
