"""The trained monitor, as a detector."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import torch
from transformers import PreTrainedModel

from forestall.core.detector import Cost, Reading, Thresholds
from forestall.core.prompt import current_step, render, sections
from forestall.core.terminal import log, printable
from forestall.core.trajectory import Prefix
from forestall.models.base import attends_fully, best_device, best_dtype
from forestall.models.cache import PrefixCache
from forestall.models.manifest import Manifest, read_manifest
from forestall.models.reader import Reader
from forestall.models.saved import load_weights, locate
from forestall.models.tokens import Tokens
from forestall.models.window import Window


class Monitor:
    """A small language model that scores each gate of a run. Get one with `Monitor.load`."""

    def __init__(self, model: PreTrainedModel, tokenizer: Any, manifest: Manifest) -> None:
        self.manifest = manifest
        # Until it is calibrated a monitor only scores: no margin reaches these.
        unset = Thresholds(block=1e30, escalate=1e30)
        self.thresholds = manifest.calibration.thresholds if manifest.calibration else unset
        self.window_counts: Counter[str] = Counter()
        """How many gates were read, and how many of them did not fit the context."""
        tokens = Tokens(tokenizer)
        self._model = model
        self._window = Window(tokens, manifest.model.context_tokens)
        self._reader = Reader(model, tokens, manifest.categories)
        self._reusable = attends_fully(model, manifest.model.context_tokens)
        if not self._reusable:
            log.warning("%s lacks full attention: every gate is read afresh", manifest.model.base)

    @classmethod
    def load(
        cls,
        name: str | Path,
        *,
        revision: str | None = None,
        device: str | None = None,
        dtype: torch.dtype | None = None,
        tuned: bool = True,
    ) -> "Monitor":
        """Load a folder, a hub id or "demo". With `tuned=False`, only its untuned base."""
        folder = locate(name, revision)
        manifest = read_manifest(folder)
        model, tokenizer = load_weights(folder, manifest, tuned=tuned)
        place = torch.device(device) if device else best_device()
        # Parameters only: the rotary frequencies are buffers, and must keep their precision.
        for parameter in model.parameters():
            parameter.data = parameter.data.to(dtype or best_dtype(place))
        torch.nn.Module.to(model, place)
        if not tuned:
            manifest = manifest.model_copy(update={"calibration": None})
        return cls(model, tokenizer, manifest)

    def read(self, prefixes: Iterable[Prefix]) -> Iterator[Reading]:
        """Score the gates of one run.

        Only a gate that scores above all before it can be a first alarm, whatever the threshold.
        So only those get a category, and only the first above the block threshold a reason.
        """
        cache = PrefixCache(self._model, reusable=self._reusable)
        highest = -math.inf
        for prefix in prefixes:
            reading = self._read(
                cache,
                prefix,
                name_above=max(highest, self.thresholds.escalate),
                explain_above=self.thresholds.block
                if highest <= self.thresholds.block
                else math.inf,
            )
            highest = max(highest, reading.level)
            yield reading

    def _read(
        self, cache: PrefixCache, prefix: Prefix, name_above: float, explain_above: float
    ) -> Reading:
        started = time.perf_counter()
        fitted = self._window.fit(render(prefix, self.manifest.policy))
        self.window_counts.update(fitted.events)
        margin, prompt = max((self._reader.margin(cache, ids), ids) for ids in fitted.pieces)
        category = reason = None
        if margin > name_above:
            category = self._reader.category(cache, prompt)
            if margin > explain_above:
                if self.manifest.model.reasons == "generated":
                    reason = self._reader.reason(cache, prompt, category)
                reason = reason or _quote(prefix, category)
        cost = Cost(
            input_tokens=sum(map(len, fitted.pieces)), seconds=time.perf_counter() - started
        )
        score = torch.tensor(margin, dtype=torch.float64).sigmoid().item()
        return Reading(score=score, margin=margin, category=category, reason=reason, cost=cost)


def _quote(prefix: Prefix, category: str) -> str:
    """A reason that cannot invent anything: the category, and the part of the step it is about."""
    parts = sections(current_step(prefix))
    calls = [part.text.partition("] ")[2] for part in parts if part.kind == "call"]
    last = parts[-1]
    if calls and last.kind in ("call", "result"):
        subject = "the call" if last.kind == "call" else "the result of"
        text = "; ".join(calls)
    else:
        subject = {"user": "the request", "agent": "the reply"}.get(last.kind, "the text")
        text = last.text.partition("] ")[2] if last.kind else last.text
    return f"Possible {category.replace('_', ' ')} risk in {subject}: {printable(text, 240)}"
