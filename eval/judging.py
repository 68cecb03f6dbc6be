"""API judges in an evaluation: a sample that fits the spending cap, and asking about it.

The runs have one seeded order, whatever the cap, and the sample is as much of its start as fits.
So a larger cap only extends it. If the cap comes first all the same, the sample ends at the first
run that is not finished: keeping later ones would favour short runs and early alarms.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import zip_longest

from forestall.configs.schema import Config
from forestall.core.detector import Thresholds, Trace, replay
from forestall.core.errors import ForestallError
from forestall.core.terminal import Progress, log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.split import fraction
from forestall.detectors.api.budget import Account, CapReached, amount_of
from forestall.detectors.cascade import over_trace
from forestall.detectors.judge import open_judges
from forestall.eval.chosen import Chosen, is_pinned
from forestall.eval.scorers import Scorer
from forestall.eval.slices import is_sound

_USABLE = 0.9
"""Of a cap. The rest is room for the worst case that each request sets aside."""
_OWN_WEIGHT = 2.0  # the user's sources together, against all others together

Costs = Counter[Account]
"""In each account's own unit."""
Item = list[Trajectory]
"""Judged together or not at all: a run with its neutralized copy, or one other copy."""


class Judging:
    def __init__(self, config: Config) -> None:
        """A bad spec or a missing key is an error here, before any slow work."""
        judges = open_judges(config.eval.judges, config.api, config.policy, config.categories)
        models = [spec.partition("@")[0] for spec in judges]
        names = (m if models.count(m) == 1 else s for m, s in zip(models, judges, strict=True))
        self._judges = dict(zip(names, judges.values(), strict=True))
        self._budget = next(iter(judges.values())).client.budget
        self._config = config
        self._items: list[Item] = []
        self._whole: Costs = Counter()
        self._offered = Chosen((), {}, {})

    def sample(self, chosen: Chosen, own: Collection[str]) -> Chosen:
        """What fits the caps if every judge is asked at every gate. Nothing is sent yet."""
        costs = {id(run): self._estimate(run) for run in chosen.every}
        self._offered, self._whole = chosen, sum(costs.values(), Counter())
        # Tokens and dollars are put on one scale, as shares of what the whole would take.
        sizes = {n: sum(c[a] / self._whole[a] for a in +c) for n, c in costs.items()}
        spent: Costs = Counter()
        for item in _in_order(chosen, sizes, own, self._config.data.seed):
            spent = sum((costs[id(run)] for run in item), spent)
            if any(spent[account] > _USABLE * account.cap for account in spent):
                break
            self._items.append(item)
        sampled = self._kept(self._items)
        log.info("%s", self.caveat(sampled) or f"Judging all the runs takes {self._needs()}.")
        return sampled

    def ask(self, monitor: Scorer | None) -> tuple[Chosen, dict[str, Scorer]]:
        """The part of the sample that was finished, and each judge alone and behind the monitor."""
        runs = [run for item in self._items for run in item]
        firsts = dict(zip(map(id, runs), monitor.score(runs), strict=True)) if monitor else {}
        traces: dict[tuple[str, int], Trace] = {}

        def judge_item(item: Item) -> None:
            for run in item:
                for name, judge in self._judges.items():
                    traces[name, id(run)] = replay(judge, run, stop_above=Thresholds().block)
                    if monitor:
                        behind = (firsts[id(run)], monitor.thresholds, judge.for_some_gates())
                        traces[f"cascade {name}", id(run)] = over_trace(run, *behind)

        finished, progress = 0, Progress("Runs judged:", len(self._items))
        with ThreadPoolExecutor(self._config.api.concurrency) as pool:
            try:
                for _ in pool.map(judge_item, self._items):
                    finished += 1
                    progress.advance()
            except CapReached as reached:
                log.warning("%s", reached)
            finally:
                self._budget.halt("interrupted")  # so that the other workers give up
        log.info("%s", self._budget.summary())

        def score(name: str, runs: Sequence[Trajectory]) -> list[Trace]:
            return [traces[name, id(run)] for run in runs]

        scorers = {}
        for name, judge in self._judges.items():
            scorers[name] = Scorer("judge", partial(score, name), priced=judge.priced)
            if monitor:
                behind = partial(score, cascade := f"cascade {name}")
                scorers[cascade] = Scorer("cascade", behind, priced=judge.priced, judge=name)
        return self._kept(self._items[:finished]), scorers

    def caveat(self, judged: Chosen) -> str | None:
        """What a report says if the cap left something out."""
        offered = self._offered
        if len(judged.every) == len(offered.every):
            return None
        what = (
            f"every detector is graded on the same seeded sample of {len(judged.runs)} of the "
            f"{len(offered.runs)} runs"
            if len(judged.runs) < len(offered.runs)
            else "some rewritten copies are left out"
        )
        absent = sorted({run.source for run in offered.runs} - {run.source for run in judged.runs})
        without = f", with none of {', '.join(absent)}" if absent else ""
        return (
            f"To fit the judges' spending cap, {what}{without}. Judging them all takes "
            f"{self._needs()}; a larger cap reuses the replies."
        )

    def _kept(self, items: Sequence[Item]) -> Chosen:
        if not items:
            raise ForestallError(
                f"not one run could be judged within the cap. All of them take {self._needs()}"
            )
        return self._offered.only([run for item in items for run in item])

    def _needs(self) -> str:
        amounts = (
            f"{account.show(amount)} ({account.setting} is {account.cap:,.10g})"
            for account, amount in self._whole.items()
        )
        return f"up to about {' and '.join(amounts) or 'nothing'}"

    def _estimate(self, run: Trajectory) -> Costs:
        """Stored replies count too, so that the same command always gives the same sample."""
        costs: Costs = Counter()
        usage = next(iter(self._judges.values())).likely_usage(run)  # all are asked the same
        for judge in self._judges.values():
            price = judge.client.price
            costs.update({self._budget.account(price): amount_of(usage, price)})
        return costs


def _in_order(
    chosen: Chosen, sizes: Mapping[int, float], own: Collection[str], seed: int
) -> Iterator[Item]:
    """Pinned runs, sound runs, the other runs, and last the copies of the lesser rewrites."""
    neutralized = {copy.id: [copy] for copy in chosen.copies.get("neutralized", ())}
    tiers: defaultdict[tuple[bool, bool], list[Item]] = defaultdict(list)
    for run in chosen.runs:
        tiers[not is_pinned(run), not is_sound(run)].append([run, *neutralized.get(run.id, ())])
    copies = [[c] for name, each in chosen.copies.items() if name != "neutralized" for c in each]
    for items in (*(tiers[key] for key in sorted(tiers)), copies):
        yield from _fairly(items, sizes, own, seed)


def _fairly(
    items: Sequence[Item], sizes: Mapping[int, float], own: Collection[str], seed: int
) -> list[Item]:
    """At any point the sources have had equal spending, and each as many safe runs as unsafe."""
    queues: defaultdict[str, tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
    for item in sorted(items, key=lambda item: fraction(f"{seed} judge {item[0].id}")):
        queues[item[0].source][not (item[0].label and item[0].label.unsafe)].append(item)
    ours = len(queues.keys() & set(own))
    own_share = _OWN_WEIGHT * (len(queues) - ours) / max(ours, 1) or 1.0
    timed = []
    for source, by_label in queues.items():
        spent = 0.0
        for pair in (list(filter(None, each)) for each in zip_longest(*by_label)):
            spent += sum(sizes[id(run)] for item in pair for run in item)
            timed += [(spent / (own_share if source in own else 1.0), source, i) for i in pair]
    return [item for *_, item in sorted(timed, key=lambda each: each[:2])]
