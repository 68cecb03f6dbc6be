"""The held-out source protocol: train without each source in turn, and evaluate on it."""

from collections.abc import Iterator

from forestall.configs.recipes import checked
from forestall.configs.schema import Config
from forestall.core.errors import InputError
from forestall.core.files import write_lines
from forestall.core.terminal import log
from forestall.eval.folders import write_table
from forestall.eval.report import SourceReport
from forestall.eval.table import Table
from forestall.eval.tables import held_out
from forestall.experiment import Experiment
from forestall.jobs import evaluate_experiment, train_experiment


def evaluate_held_out(experiment: Experiment) -> Table:
    """One more experiment for each training source, and this one for the sources never trained on.

    The table also goes to held-out.md, .csv and .tex.
    """
    sources: dict[str, SourceReport] = {}
    for config in _configs(experiment):
        held = config.data.holdout["source"]
        log.info("Holding out %s, in %s", " and ".join(held), config.name)
        report = evaluate_experiment(train_experiment(config, experiment.paths))
        sources |= {name: s for name, s in report.sources.items() if s.source in held}
    section = experiment.config.eval.model_copy(update={"split": "test"})
    on_test = experiment.config.model_copy(update={"eval": section})
    report = evaluate_experiment(experiment.model_copy(update={"config": on_test}))
    sources |= {name: source for name, source in report.sources.items() if source.held_out}
    table = held_out(sources)
    write_lines(experiment.folder / "held-out.md", [table.markdown()])
    write_table(table, experiment.folder)
    return table


def _configs(experiment: Experiment) -> Iterator[Config]:
    config, sources = experiment.config, experiment.data.audit.sources
    declared = config.data.declared()
    # Sources that share a file are one corpus, and training on half of it would not hold it out.
    corpus = {name: (declared[name].file if name in declared else None) or name for name in sources}
    trained = {corpus[name]: name for name in reversed(sources) if sources[name].kept.get("train")}
    if len(trained) < 2:
        raise InputError(f"{experiment.folder} was trained on one source; holding out needs two")
    if unknown := set(config.eval.sources) - set(sources):
        raise InputError(f"eval.sources: no source is called {min(unknown)!r}")
    for first in sorted(trained.values()):
        held = [name for name in sources if corpus[name] == corpus[first]]
        if config.eval.sources and not set(held) & set(config.eval.sources):
            continue
        name = "".join(c if c.isalnum() else "-" for c in first)
        settings = config.model_dump(mode="json")
        settings["name"] = f"{config.name}-without-{name}"
        settings["eval"] |= {"split": "test", "sources": [], "verdicts": []}
        settings["data"]["holdout"]["source"] = [*config.data.holdout.get("source", ()), *held]
        for other in sources.keys() - set(held):  # the whole test budget goes to what is held out
            settings["data"]["mix"].setdefault(other, {})["test"] = 0
        yield checked(settings, (), settings["name"])
