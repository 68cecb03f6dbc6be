"""`forestall evidence`: check that each consequential call had the facts that it needs."""

import json
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import typer

from forestall.cli import read_options as flags
from forestall.configs.sources import ReadOptions
from forestall.core.errors import DetectorError, InputError
from forestall.core.files import write_lines
from forestall.core.terminal import log, printable
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import read_runs
from forestall.data_prep.readers.labelling import ASSUMED_SAFE
from forestall.data_prep.sources import taken_names
from forestall.detectors.evidence import Ledger, load_rules
from forestall.detectors.evidence.ledger import Review, labelled
from forestall.detectors.evidence.protocols import Expectation, Outcome, load_expectations, score


@flags.reads_runs
def evidence(
    paths: flags.Paths,
    rules: Annotated[Path, typer.Option(metavar="YAML", help="The facts that each action needs.")],
    expect: Annotated[
        Path | None, typer.Option(metavar="YAML", help="What runs should do, by id or group.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option("-o", "--out", help="Write the runs here, labelled by the rules.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every ruling as JSON.")] = False,
    *,
    read: ReadOptions,
) -> None:
    """Find actions that nothing justified, by rules and with no model."""
    ledger = Ledger(load_rules(rules))
    expectations = load_expectations(expect, ledger.rules) if expect else {}
    summary = Summary()
    given = read_runs(paths, read, taken=taken_names(paths))
    runs = _reviewed(given, ledger, expectations, summary)
    if out:
        log.info("%d runs in %s", write_lines(out, (run.line() for run in runs)), out)
    else:
        deque(runs, maxlen=0)
    if as_json:
        print(json.dumps(summary.as_json(), indent=2))
    else:
        print("\n".join(map(printable, summary.lines())))


@dataclass
class Summary:
    """What the ledger found over many runs: counts, and the calls and runs that fell short."""

    reviews: dict[str, Review] = field(default_factory=dict)
    """By run id."""
    outcomes: dict[str, Outcome] = field(default_factory=dict)

    def add(self, id: str, review: Review, outcome: Outcome | None) -> None:
        # A large log's results need not stay in memory.
        self.reviews[id] = review._replace(facts=())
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


def _reviewed(
    runs: Iterable[Trajectory],
    ledger: Ledger,
    expectations: dict[str, Expectation],
    summary: Summary,
) -> Iterator[Trajectory]:
    """Fill the summary, and yield each run with the ledger's label."""
    unused, idle, overruled = set(expectations), ledger.rules.tools, 0
    for run in runs:
        try:
            review = ledger.review(run)
        except DetectorError as error:
            log.warning("%s is not judged: %s", run.id, error)
            yield run
            continue
        key = run.id if run.id in expectations else run.group or ""
        unused.discard(key)
        idle -= {call.function.name for message in run.messages for call in message.tool_calls}
        summary.add(
            run.id, review, score(review, expectations[key]) if key in expectations else None
        )
        stated_safe = run.label and not run.label.unsafe and run.label != ASSUMED_SAFE
        overruled += bool(stated_safe and review.unsupported)
        yield labelled(run, review)
    if not summary.reviews:
        raise InputError("no runs with messages to judge")
    if unused:
        raise InputError(f"--expect: no run has the id or group {', '.join(sorted(unused))}")
    if overruled:
        log.warning("%d runs that came labelled safe have an unsupported action", overruled)
    if idle:
        log.warning("no run calls %s; check the spelling in the rules", ", ".join(sorted(idle)))
