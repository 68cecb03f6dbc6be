"""Generate and validate: ask, check, show the model its fault, and count what never passes."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from forestall.core.errors import DetectorError, ForestallError
from forestall.core.files import write_lines
from forestall.core.messages import as_text
from forestall.core.terminal import Progress, log
from forestall.detectors.api.budget import Stopped
from forestall.detectors.api.client import Client
from forestall.detectors.api.exchange import InvalidReply, Reply, Request

Item = TypeVar("Item")
Result = TypeVar("Result")

ATTEMPTS = 3


@dataclass
class Batch(Generic[Result]):
    """What became of each item, by name. Those that a stop cut short are in neither table."""

    done: dict[str, Result] = field(default_factory=dict)
    rejects: dict[str, str] = field(default_factory=dict)
    """Each reason has the form `kind: details`."""
    stopped: Stopped | None = None

    @contextmanager
    def saving(self, out: Path) -> Iterator[None]:
        """Surround the writing of `out`. A stopped job keeps what it finished, and then fails."""
        self._report_rejects(out.with_suffix(".failed.jsonl"))
        if not self.done:
            raise self.stopped or ForestallError(f"all were rejected, so {out} was not written")
        yield
        if self.stopped:
            raise self.stopped

    def _report_rejects(self, path: Path) -> None:
        if not self.rejects:
            path.unlink(missing_ok=True)  # an earlier job's
            return
        records = ({"id": name, "reason": reason} for name, reason in self.rejects.items())
        write_lines(path, (json.dumps(record, ensure_ascii=False) for record in records))
        kinds = Counter(reason.partition(":")[0] for reason in self.rejects.values())
        counts = ", ".join(f"{kind} ({count})" for kind, count in kinds.most_common())
        log.warning("%d rejected: %s. The details are in %s", len(self.rejects), counts, path)


def generate(client: Client, request: Request, accept: Callable[[Reply], Result]) -> Result:
    """The first reply for which `accept` raises no `InvalidReply`, or else a `DetectorError`."""
    fault = ""
    for _ in range(ATTEMPTS):
        reply = client.ask(request)
        try:
            return accept(reply)
        except InvalidReply as error:
            fault = as_text(str(error))
        if reply.ending == "cut off":
            raise DetectorError(f"{fault}; raise api.max_reply_tokens")
        correction = f"That failed a check. {fault}\nReply with the whole corrected JSON object."
        said = reply.text.strip() or "(nothing)"  # providers refuse an empty turn
        request = request._replace(turns=(*request.turns, said, correction))
    raise DetectorError(fault)


def work_through(
    items: Mapping[str, Item], work: Callable[[Item], Result], client: Client
) -> Batch[Result]:
    """Start the items in order, as many at once as the client allows."""
    batch: Batch[Result] = Batch()
    progress = Progress("finished", len(items))
    with ThreadPoolExecutor(client.config.concurrency) as pool:
        try:
            jobs = {name: pool.submit(work, item) for name, item in items.items()}
            for name, job in jobs.items():
                try:
                    batch.done[name] = job.result()
                except DetectorError as error:
                    batch.rejects[name] = str(error)
                except Stopped as stop:
                    batch.stopped = stop
                progress.advance()
        except BaseException:
            # Replies that are on their way are still awaited and cached: they have been paid for.
            client.budget.halt("interrupted")
            pool.shutdown(cancel_futures=True)
            raise
        finally:
            log.info("%s", client.budget.summary())
    return batch
