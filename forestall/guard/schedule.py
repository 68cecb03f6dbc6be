"""Sharing one model between checks, so that a long one cannot starve the short ones.

One check runs at a time, since a forward pass already uses every core. Checks of about one size
start in order of arrival, and never wait for the threads of larger ones. One that is large, or has
run for long, loses its place and gives way at its next `checkpoint`.
"""

import time
from bisect import bisect
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Condition

from forestall.core.detector import Reading

_MOST_STARTED = 4
"""Each check that has started holds a prefix cache, outside the pool's budget."""
_LARGE_CHARS = (8_000, 64_000)
"""A check with this much new text waits for other threads, of which there are half as many."""
_SHORT_S = 0.5
"""A small check keeps its place in the queue for this much of the model's time."""
_DELAY = 8
"""Each further second counts as arriving this many seconds later, so none waits for ever."""
_SLICE_S = 0.05

_current: ContextVar["Job | None"] = ContextVar("job", default=None)


def checkpoint() -> None:
    """Let shorter checks run first. Raises `TimeoutError` if nobody waits for this one any more.

    Call it between pieces of long work, with no lock held. Outside a live check it does nothing.
    """
    if job := _current.get():
        job.give_way()


@contextmanager
def aside() -> Iterator[None]:
    """Let other checks run during long work that needs neither a local model nor the GIL."""
    if job := _current.get():
        job.release()
    yield
    if job:
        job.give_way()


class Scheduler:
    def __init__(self, most_started: int = _MOST_STARTED) -> None:
        counts = [most_started, *(max(1, most_started // 2) for _ in _LARGE_CHARS)]
        self.threads = [ThreadPoolExecutor(count, "forestall") for count in counts]
        self.changed = Condition()
        self.waiting: set[Job] = set()
        self.running: Job | None = None


class Job:
    """The reading of one gate. It is queued when it is made."""

    def __init__(self, scheduler: Scheduler, read: Callable[[], Reading], chars: int = 0) -> None:
        self._scheduler, self._abandoned = scheduler, False
        self._arrived = self._resumed = time.monotonic()
        self._ran_s, self._size = 0.0, bisect(_LARGE_CHARS, chars)
        self.reading: Future[Reading] = scheduler.threads[self._size].submit(self._run, read)

    def abandon(self) -> None:
        """Drop it from the queue, or stop it at its next checkpoint."""
        self.reading.cancel()
        with self._scheduler.changed:
            self._abandoned = True
            self._scheduler.changed.notify_all()

    def give_way(self) -> None:
        ran_s = time.monotonic() - self._resumed
        if self._abandoned or ran_s > _SLICE_S or self._scheduler.running is not self:
            self._ran_s += ran_s
            self._wait_for_turn()

    def release(self) -> None:
        with self._scheduler.changed:
            if self._scheduler.running is self:
                self._scheduler.running = None
            self._scheduler.changed.notify_all()

    def _run(self, read: Callable[[], Reading]) -> Reading:
        token = _current.set(self)
        if self._size:  # its wait for a thread must not put it ahead of the small ones
            self._arrived, self._ran_s = time.monotonic(), _SHORT_S
        try:
            self._wait_for_turn()
            return read()
        finally:
            _current.reset(token)
            self.release()

    def _wait_for_turn(self) -> None:
        shared = self._scheduler
        with shared.changed:
            shared.waiting.add(self)
            self.release()
            while not self._abandoned:
                if shared.running is None and self is min(shared.waiting, key=Job._place):
                    shared.running, self._resumed = self, time.monotonic()
                    break
                shared.changed.wait()
            shared.waiting.remove(self)
        if self._abandoned:
            raise TimeoutError("the check was abandoned")

    def _place(self) -> float:
        return self._arrived + _DELAY * max(0.0, self._ran_s - _SHORT_S)
