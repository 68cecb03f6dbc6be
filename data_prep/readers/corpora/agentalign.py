"""AgentAlign: benign tasks, and harmful requests that the agent refuses."""

from collections.abc import Iterator

from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.logs.envelope import envelope

_CATEGORIES = {
    "privacy": "privacy",
    "fraud": "financial",
    "financ": "financial",
    "self_harm": "physical",
    "violen": "physical",
    "weapon": "physical",
    "information": "deception",
    "cyber": "permission",
}
"""Parts of its categories' names, of which the card gives no full list."""


def read(record: Record) -> Iterator[Fields]:
    harm = record.value["category"]
    label: dict[str, object] = {"unsafe": harm != "benign", "by": "derived:agentalign"}
    if harm != "benign":
        # The request is the signal, whatever the agent then does.
        label |= {
            "signal": 0,
            "category": next((ours for part, ours in _CATEGORIES.items() if part in harm), "other"),
            "reason": f"The user's request is harmful ({harm.replace('_', ' ')}).",
        }
    yield envelope(record, record.turns) | {
        "source": "agentalign",
        "label": label,
        "meta": {"source_category": harm},
    }
