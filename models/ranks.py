"""The processes of a job that a launcher such as accelerate has started, and sharing work out."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:  # a job of one process can score on an engine, with no torch
    from accelerate import PartialState

Item = TypeVar("Item")
Result = TypeVar("Result")

_helped = False


def ranks() -> "PartialState":
    """They must share the experiment's folder."""
    from accelerate import PartialState

    from forestall.models.base import best_device

    on_cpu = best_device().type == "cpu"
    if not on_cpu and "LOCAL_RANK" not in os.environ:
        # A single process uses no NCCL, but on a machine with two RTX 40 cards and a driver
        # before 550, accelerate refuses to start without these.
        for name in ("NCCL_P2P_DISABLE", "NCCL_IB_DISABLE"):
            os.environ.setdefault(name, "1")
    # The others wait while the first prepares the data, which can outlast the default timeout.
    return PartialState(cpu=on_cpu, timeout=timedelta(hours=6))


@contextmanager
def first_rank_leads() -> Iterator[bool]:
    """Yields True on the first rank. The others work for its `share_out`, and then get False."""
    global _helped
    if _helped or ranks().num_processes == 1:
        yield True
    elif ranks().is_main_process:
        _helped = True
        try:
            yield True
        except BaseException:
            _helped = False  # the launcher stops the others
            raise
        _release()
    else:
        while job := _broadcast(None):
            _do_share(*job)
        yield False


def dismiss_other_ranks() -> None:
    """Go on alone. The others would wait for more work in a collective, which has a timeout."""
    if _helped:
        _release()
        ranks().destroy_process_group()


def _release() -> None:
    global _helped
    if _helped:
        _helped = False
        _broadcast(None)


def led_by_first_rank(command: Callable[..., None]) -> Callable[..., None]:
    """A command that only the first rank runs, while the others help it to score."""

    @wraps(command)
    def run(**given: Any) -> None:
        with first_rank_leads() as leading:
            if leading:
                command(**given)
        ranks().destroy_process_group()

    return run


def working_ranks() -> int:
    return int(ranks().num_processes) if _helped else 1


def share_out(work: Callable[[Item], Result], shares: Sequence[Item]) -> list[Result]:
    """`work` of each share, one for each working rank. All must be fit to be pickled."""
    if not _helped:
        return [work(share) for share in shares]
    _broadcast((work, shares))
    return _do_share(work, shares)


def _broadcast(job: Any) -> Any:
    """The first rank's job, on every rank."""
    from accelerate.utils import broadcast_object_list

    return broadcast_object_list([job])[0]


def _do_share(work: Callable[[Any], Result], shares: Sequence[Any]) -> list[Result]:
    from accelerate.utils import gather_object

    mine = shares[ranks().process_index :: ranks().num_processes]
    return list(gather_object([work(share) for share in mine]))
