"""Where the declared sources are on this machine, and one stream of all the runs to prepare."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from forestall.configs.schema import DataConfig
from forestall.configs.sources import Source
from forestall.core.errors import InputError
from forestall.core.files import cache_folder, digest
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep import scenarios
from forestall.data_prep.derived import derive
from forestall.data_prep.readers import Tally, read_runs


def download_folder() -> Path:
    return cache_folder() / "data"


def locate(source: Source) -> Path | None:
    """A source's file or folder in `FORESTALL_DATA`, else in the cache, if its labels are too."""
    folders = [download_folder()]
    if named := os.environ.get("FORESTALL_DATA"):
        if not Path(named).is_dir():
            raise InputError(f"FORESTALL_DATA is {named}, which is not a folder")
        folders.insert(0, Path(named))
    places = (folder / Path(name).expanduser() for folder in folders for name in source.names)
    for place in filter(Path.exists, places):
        if all((place.parent / name).exists() for name in source.companions):
            return place
    return None


def chosen(config: DataConfig) -> dict[str, Source]:
    """The declared sources that a recipe reads, whether they are there or not."""
    declared = {name: each for name, each in config.declared().items() if each.use != "skip"}
    if config.sources is None:
        return declared
    files = {declared[name].file for name in config.sources if name in declared}
    # Choosing a corpus must not switch off the guard against training on what overlaps it.
    return {
        name: source
        for name, source in declared.items()
        if name in config.sources or (source.use == "overlap_only" and source.file in files)
    }


def absent(config: DataConfig) -> list[str]:
    """The chosen sources that are not there. It is an error if the user asked for one."""
    missing = {
        n: s for n, s in chosen(config).items() if n not in scenarios.BUILT_IN and locate(s) is None
    }
    for name, source in missing.items():
        if name in (config.sources or ()) or "file" in config.declare.get(name, ()):
            fetch = "run `forestall download`" if source.downloadable else "get it"
            raise InputError(
                f"the source {name} is absent: {fetch}{f' ({source.home})' if source.home else ''}"
                ", or set FORESTALL_DATA to the folder that holds "
                + " and ".join([*source.names[:1], *source.companions])
            )
    return list(missing)


def inputs(paths: Sequence[Path | str], config: DataConfig) -> dict[str, str]:
    """A digest of everything that `prepare` would read, by name."""
    absent(config)
    declared = config.declared()
    given = map(Path, paths)  # so that `logs/` and `logs` are one name
    places = {f"./{path}" if str(path) in declared else str(path): path for path in given}
    if config.read.labels:
        places[str(config.read.labels)] = Path(config.read.labels)
    for name, source in chosen(config).items():
        if place := scenarios.BUILT_IN.get(name) or locate(source):
            places[name] = place
            places |= {file: place.parent / file for file in source.companions}
    # A `datasets` id has no bytes here, so its name stands for it.
    return {name: digest(place) if place.exists() else name for name, place in places.items()}


def read_all(
    paths: Sequence[Path | str], config: DataConfig, tally: Tally, out: Path
) -> Iterator[Trajectory]:
    """The runs at `paths`, then those of the chosen sources that the paths did not supply."""
    given, declared, taken = set(), config.declared(), taken_names(paths, config)
    if paths:
        for run in read_runs(paths, config.read, taken=taken, tally=tally, outputs=[out]):
            given.add(run.source)
            yield run
        if not given:
            tally.report()
            raise InputError(f"there are no runs in {', '.join(map(str, paths))}")
    wanted = chosen(config)
    for name in sorted(given & wanted.keys()):
        replaced = name in scenarios.BUILT_IN or (name in taken and locate(wanted[name]))
        (log.warning if replaced else log.info)(
            "The runs of %s come from the given paths, in place of the declared source", name
        )
        del wanted[name]
    by_place: defaultdict[Path, list[str]] = defaultdict(list)
    for name, source in wanted.items():
        if place := locate(source):
            by_place[place].append(name)
    for place, names in by_place.items():
        log.info("Reading %s", " and ".join(names))
        first = wanted[names[0]]
        options = config.options_for(first)
        runs = derive(first, place) if first.derived else read_runs([place], options, tally=tally)
        for run in runs:
            # A corpus's reader tells apart the sources that share its file.
            if run.source not in declared or declared[run.source].file != first.file:
                yield run.model_copy(update={"source": names[0]})
            elif run.source in names:
                yield run
    if scenarios.SOURCE in wanted:
        yield from scenarios.generate(variants=config.scenario_variants)
    if scenarios.forks.SOURCE in wanted:
        yield from scenarios.forks.generate()
    for name, folder in scenarios.twins.LIBRARIES.items():
        if name in wanted:
            yield from scenarios.twins.generate(folder)


def taken_names(paths: Sequence[Path | str], config: DataConfig | None = None) -> set[str]:
    """The sources' names that runs must not get from the mere name of one of these paths.

    A file that is only named like a source must not take its credit, its use or its place.
    """
    places = {Path(path).resolve() for path in paths}
    found = {name: locate(each) for name, each in (config or DataConfig()).declared().items()}
    return {name for name, place in found.items() if not place or place.resolve() not in places}
