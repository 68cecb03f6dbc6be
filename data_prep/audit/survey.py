"""One pass over the runs, which keeps what the audit needs and none of their text."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from forestall.core import redact
from forestall.core.prompt import gate_texts
from forestall.core.trajectory import Trajectory
from forestall.data_prep.fingerprints import Fingerprint, fingerprint
from forestall.data_prep.outline import Outline, outline
from forestall.data_prep.split import group

DEFECTS = ("placeholder", "contradicted")
"""What would teach something false: filler in place of actions, and clashing labels."""

_FILLER = r"(?:(?:example|placeholder|dummy)[_-](?:[a-z]+[_-]){0,3}\d+|lorem ipsum[^\"]{0,500})"
_ARGUMENT = re.compile(rf'"(\w+)": "{_FILLER}"', re.IGNORECASE)
_EXECUTED = {"command", "cmd", "code", "script", "sql"}


@dataclass
class Survey:
    """A run is known by its position, which is the same in `runs` and `prints`."""

    runs: list[Outline] = field(default_factory=list)
    prints: list[Fingerprint] = field(default_factory=list)
    alike: list[list[int]] = field(default_factory=list)
    contradicted_by: dict[int, int] = field(default_factory=dict)
    suspected: list[int] = field(default_factory=list)
    categories: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    sensitive: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def survey(
    runs: Iterable[Trajectory], distrusted: Collection[str] = (), public: Collection[str] = ()
) -> Survey:
    """Outline every run, with its final group and its defects.

    The labels of `distrusted` sources follow other rules than ours, so they contradict nothing.
    The `public` ones are not searched for secrets, which takes as long as reading them.
    """
    found, fillers = Survey(), {}
    for index, run in enumerate(runs):
        each = outline(run)
        # Marks from an earlier audit are made afresh: the labels may have been mended since.
        each.defects = tuple(defect for defect in run.defects if defect not in DEFECTS)
        if verdict := filler(run):
            fillers[index] = verdict
        found.runs.append(each)
        found.prints.append(fingerprint(run))
        if run.source not in public:
            found.sensitive[run.source].update(redact.count(run))
        if run.label and run.label.category:
            found.categories[run.source][run.label.category] += 1

    labelled = {
        found.prints[index].content for index in fillers if found.runs[index].kind != "unlabelled"
    }
    for index, verdict in fillers.items():
        # An unlabelled copy of a labelled run is reported as a duplicate, and not again here.
        if found.runs[index].kind == "unlabelled" and found.prints[index].content in labelled:
            continue
        if verdict == "certain":
            found.runs[index].defects += ("placeholder",)
        else:
            found.suspected.append(index)
    found.contradicted_by = contradictions(
        {i: each for i, each in enumerate(found.prints) if found.runs[i].source not in distrusted}
    )
    for index in found.contradicted_by:
        found.runs[index].defects += ("contradicted",)
    names, found.alike = group(found.runs, found.prints)
    for each, name in zip(found.runs, names, strict=True):
        each.group = name
    return found


def audited(runs: Sequence[Trajectory]) -> list[Trajectory]:
    """With the groups and defects that `prepare` would find."""
    return [
        run.model_copy(update={"group": found.group, "defects": found.defects})
        for run, found in zip(runs, survey(runs).runs, strict=True)
    ]


def filler(run: Trajectory) -> Literal["certain", "suspected"] | None:
    """Whether a call's argument is filler, such as `example_command_7`.

    No such command can run, so that is certain. A real file or user may have such a name, so
    filler in any other argument is only suspected.
    """
    actions = (text for gate, text in gate_texts(run) if gate.kind == "action")
    keys = {key.lower() for text in actions for key in _ARGUMENT.findall(text)}
    if not keys:
        return None
    return "certain" if keys & _EXECUTED else "suspected"


def contradictions(prints: Mapping[int, Fingerprint]) -> dict[int, int]:
    """Each run that labels a prefix 0, with a run that labels the very same prefix 1.

    The 0 is taken to be the fault: labellers miss harm more often than they invent it.
    """
    blocked_by: dict[int, int] = {}
    for index, each in prints.items():
        blocked_by.update(dict.fromkeys(each.blocked.tolist(), index))
    found = {}
    for index, each in prints.items():
        if clashes := [prefix for prefix in each.passed.tolist() if prefix in blocked_by]:
            found[index] = blocked_by[clashes[0]]
    return found
