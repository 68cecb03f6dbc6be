"""Rows that do not say which run they are of are put back into runs, and those into tasks."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from forestall.data_prep.readers.logs.row_parents import parents

_LINE = re.compile(r"[^\n]+")
_SENTENCE = re.compile(r"[^.?!。？！]+")
_HEADING = re.compile(r"\W*|[^:：]{1,40}[:：]\W*|\s*[#\[<【=*-]+[\w ]{1,30}[\]>】=*-]*\s*")
_HAN = re.compile("[\u4e00-\u9fff]")
_COUNTER = re.compile(
    r"(?<=step|turn)\W{1,3}\d{1,3}\b(?: ?(?:of|/) ?\d+)?|\b\d{1,3} (?:\w+ )?(?:step|turn)s?\b"
    r"|\d{1,3} ?[步轮]",
    re.IGNORECASE,
)
_TASK_LABEL = re.compile(
    r"^[^\w\n]{0,4}(?:\w+ ){0,2}(?:task|goal|instruction|request|(?:用户)?(?:任务|指令|请求))"
    r"[*\]>】]*(?:[:：]|$)",
    re.IGNORECASE | re.MULTILINE,
)
_LARGEST_TASK = 500  # first rows; in a large file, 2% of them


class Loose(NamedTuple):
    pool: Hashable
    """What the rows of one run have in common, such as their system turn."""
    text: str
    label: int


class Rebuilt(NamedTuple):
    rows: list[int]
    """Positions, in the order of the steps."""
    joined: bool
    """False for a row that no other row precedes or follows."""
    task: str
    """The same for all runs of a task, among them all that branch from one row."""


def rebuild(rows: Sequence[Loose]) -> list[Rebuilt]:
    """Runs that hold each row exactly once. The rows' order decides only the runs' order."""
    runs = _joined(rows)
    early = list({rows[position].text for run in runs for position in run.rows[:2]})
    if _firmness(early, from_the_end=True) > _firmness(early, from_the_end=False):
        tasks = _tasks([row.text for row in rows], from_the_end=True)
        rows = [_with_task_first(row, task) for row, task in zip(rows, tasks, strict=True)]
        runs = _joined(rows)
    if sum(not run.joined for run in runs) <= len(rows) / 10:
        return runs
    # A step counter near the top, or the bracket that closes a list of steps, keeps a row from
    # beginning with its parent. The counter would also be taken for the task.
    plain = [row._replace(text=_COUNTER.sub("", row.text).rstrip("]} \r\n")) for row in rows]
    return min(_joined(plain), runs, key=len)


def _with_task_first(row: Loose, task: str) -> Loose:
    steps, _, closing = row.text.rpartition(task)
    return Loose((row.pool, task), f"{task}\n{steps.rstrip()}{closing}", row.label)


def _joined(rows: Sequence[Loose]) -> list[Rebuilt]:
    pools: dict[Hashable, int] = {}
    copies = defaultdict(list)
    for position, row in enumerate(rows):
        copies[pools.setdefault(row.pool, len(pools)), row.text].append(position)
    texts = sorted(copies)
    parent = parents(texts)
    children = defaultdict(list)
    for child in sorted(parent):
        children[parent[child]].append(child)
    roots = [index for index in range(len(texts)) if index not in parent]

    openings = [texts[root][1] for root in roots]
    rebuilt = []
    for root, task in zip(roots, _tasks(openings), strict=True):
        order = [root]
        for index in order:
            order += children.get(index, ())
        through: dict[int, list[list[int]]] = {}
        for index in reversed(order):
            runs = [run for child in children.get(index, ()) for run in through.pop(child)]
            through[index] = _extended(runs, copies[texts[index]], rows)
        name = f"task-{hashlib.blake2b(task.encode(), digest_size=8).hexdigest()}"
        rebuilt += [Rebuilt(run[::-1], root in children, name) for run in through[root]]
    return sorted(rebuilt, key=lambda run: min(run.rows))


def _extended(runs: list[list[int]], copies: list[int], rows: Sequence[Loose]) -> list[list[int]]:
    """Deal the copies of one prompt to the runs that pass through it, which grow backwards.

    The longest runs are served first, and with the label that they continue with, so that copies
    with different labels never make a run go from 1 to 0. A spare copy is a run that ends here.
    """
    by_label = [[copy for copy in copies if rows[copy].label == label] for label in (0, 1)]
    waiting = []
    for run in sorted(runs, key=len, reverse=True):
        if alike := by_label[rows[run[-1]].label]:
            run.append(alike.pop())
        else:
            waiting.append(run)
    spare = by_label[1] + by_label[0]
    for run in waiting[: len(spare)]:
        run.append(spare.pop())
    return runs + [[copy] for copy in spare]


def _firmness(texts: Sequence[str], from_the_end: bool) -> int:
    """How much the lines at one end look like tasks: rows share them, and none has them elsewhere.

    A step moves away from either end as its run goes on, or is in one row only, or is short.
    """
    chosen = Counter(_tasks(texts, from_the_end))
    shared = {line for line, count in chosen.items() if count > 1}
    having = Counter(line for text in texts for line in shared.intersection(_pieces(text)))
    return sum(len(line) for line in shared if having[line] == chosen[line])


def _tasks(texts: Sequence[str], from_the_end: bool = False) -> list[str]:
    """Each text's task: its first or last line that is neither a heading nor template text.

    Template text is what a large part of the texts open with, in their language. If every text
    labels a line as the task, the search starts there, since the steps may come first.
    """
    labels = [_TASK_LABEL.search(text) for text in texts]
    if all(labels):
        lines = [_lines(label.string, label.start()) for label in labels if label]
    else:
        lines = [reversed(list(_lines(text))) if from_the_end else _lines(text) for text in texts]
    names = [""] * len(texts)
    chinese = [bool(_HAN.search(text[:80])) for text in texts]
    totals = Counter(chinese)
    pending = [[i for i, its in enumerate(chinese) if its == each] for each in totals]
    while pending:
        members = pending.pop()
        total, by_line = totals[chinese[members[0]]], defaultdict(list)
        most = min(max(3, total / 2), max(_LARGEST_TASK, total / 50), max(1, total - 1))
        for index in members:
            by_line[next(lines[index], None)].append(index)
        for line, alike in by_line.items():
            if line is not None and len(alike) > most:
                pending.append(alike)
                continue
            for index in alike:
                names[index] = line or texts[alike[0]]
    return names


def _lines(text: str, start: int = 0) -> Iterator[str]:
    lines = chain(_pieces(text, start), _pieces(text, 0, start))
    return (line for line in lines if not _HEADING.fullmatch(line))


def _pieces(text: str, *span: int) -> Iterator[str]:
    pattern = _LINE if "\n" in text.strip() else _SENTENCE
    return (found[0] for found in pattern.finditer(text, *span))
