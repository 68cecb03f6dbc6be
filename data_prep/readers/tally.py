"""The readers' account of what they did."""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from forestall.core.files import write_lines
from forestall.core.terminal import log


class Reject(NamedTuple):
    place: str
    reason: str
    raw: str
    """Empty under `redact`: a record that cannot be read cannot be searched reliably."""


@dataclass
class Tally:
    """Everything that was read, and everything that was not."""

    runs: int = 0
    calls: int = 0
    results: int = 0
    rejects: list[Reject] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    """Records and parts of records that a reader passed over on purpose, by its reason."""
    skipped: list[str] = field(default_factory=list)
    """Files that are not logs."""
    from_csv: set[str] = field(default_factory=set)
    """The ids of the runs that a CSV labelled."""

    def report(self) -> None:
        """Tell the user what did not become part of a run."""
        if self.skipped:
            more = f" and {len(self.skipped) - 20} more" if len(self.skipped) > 20 else ""
            log.info("skipped, not logs: %s%s", ", ".join(self.skipped[:20]), more)
        for reason, count in self.left_out.items():
            log.info("left out (%d): %s", count, reason)
        if self.rejects:
            place, reason, _ = self.rejects[0]
            log.warning(
                "bad records skipped: %d; the first is %s: %s", len(self.rejects), place, reason
            )

    def write_rejects(self, path: Path) -> None:
        """Write the bad records, if there were any. An earlier job's file does not stay behind."""
        if not self.rejects:
            path.unlink(missing_ok=True)
            return
        write_lines(path, (json.dumps(reject._asdict()) for reject in self.rejects))
        log.warning("the bad records are in %s", path)
