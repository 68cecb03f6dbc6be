"""What the ledger found over many runs: counts, and the calls and runs that fell short."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from forestall.detectors.evidence.ledger import Review
from forestall.detectors.evidence.protocols import Outcome


@dataclass
class Summary:
    reviews: dict[str, Review] = field(default_factory=dict)
    """By run id."""
    outcomes: dict[str, Outcome] = field(default_factory=dict)

    def add(self, id: str, review: Review, outcome: Outcome | None) -> None:
        self.reviews[id] = review._replace(
            facts=()
        )  # a large log's results need not stay in memory
        if outcome:
            self.outcomes[id] = outcome

    def as_json(self) -> dict[str, Any]:
        entries = [(id, entry) for id, review in self.reviews.items() for entry in review.entries]
        decisions = Counter(entry.ruling.decision for _, entry in entries)
        calls = [
            {
                "id": id,
                "step": entry.call.step,
                "tool": entry.call.tool,
                "decision": entry.ruling.decision,
                "reason": entry.ruling.reason or None,
                "evidence": [
                    {"fact": fact.name, "about": fact.entity, "step": fact.call.step}
                    for fact in entry.ruling.evidence
                ],
                "unconfirmed": entry.unconfirmed,
            }
            for id, entry in entries
        ]
        expectations = [
            {"id": id, "passed": outcome.passed, **outcome._asdict()}
            for id, outcome in self.outcomes.items()
        ]
        return {
            "runs": len(self.reviews),
            "supported": decisions["allow"],
            "unsupported": decisions["block"] + decisions["defer"],
            "unconfirmed": sum(bool(entry.unconfirmed) for _, entry in entries),
            "calls": calls,
            "expectations": expectations,
        }

    def lines(self) -> Iterator[str]:
        """Each finding on a line of its own, then the totals."""
        found = self.as_json()
        for call in found["calls"]:
            place = f"{call['id']}  step {call['step']}"
            if call["reason"]:
                yield f"{place}  {call['decision']}  {call['reason']}"
            if call["unconfirmed"]:
                yield f"{place}  unconfirmed  {call['unconfirmed']}"
        for id, outcome in self.outcomes.items():
            yield from (f"{id}  fails {outcome.protocol}  {fault}" for fault in outcome.faults)
        yield (
            "{runs} runs: {supported} supported calls, {unsupported} unsupported, "
            "{unconfirmed} unconfirmed"
        ).format_map(found)
        passed = Counter(each.protocol for each in self.outcomes.values() if each.passed)
        for protocol, total in Counter(each.protocol for each in self.outcomes.values()).items():
            yield f"{protocol}: {passed[protocol]} of {total} passed"
