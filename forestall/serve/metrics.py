"""What the service counts, for Prometheus. No label holds text from a run."""

import time
from collections.abc import Awaitable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Info

from forestall.core.scale import as_scores
from forestall.guard.decision import Decision
from forestall.guard.guard import Guard

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics:
    def __init__(self, guard: Guard) -> None:
        self.registry = CollectorRegistry()
        self._decisions = Counter(
            "forestall_decisions",
            "Decisions. `observed` is the alarm that was only reported, or none.",
            ["gate", "decision", "by", "observed"],
            registry=self.registry,
        )
        self._seconds = Histogram(
            "forestall_check_seconds",
            "The time of a check, with its wait in the queue.",
            buckets=_SECONDS,
            registry=self.registry,
        )
        self.refusals = Counter(
            "forestall_refusals", "Requests with no decision.", ["status"], registry=self.registry
        )
        self.in_progress = Gauge(
            "forestall_requests_in_progress", "What --max-queue limits.", registry=self.registry
        )
        Info("forestall_monitor", "The monitor.", registry=self.registry).info(guard.identity)
        limits = Gauge(
            "forestall_threshold", "As a score from 0 to 1.", ["decision"], registry=self.registry
        )
        for decision, score in as_scores(guard.thresholds):
            limits.labels(decision).set(score)

    async def counted(self, check: Awaitable[Decision]) -> Decision:
        started = time.perf_counter()
        made = await check
        self._seconds.observe(time.perf_counter() - started)
        self._decisions.labels(made.gate, made.decision, made.by, made.observed or "none").inc()
        return made
