"""`forestall download`: fetch the public corpora from their publishers into the cache."""

from typing import Annotated

import typer

from forestall.cli.recipe_options import Recipe, Settings
from forestall.core.errors import ForestallError, InputError
from forestall.core.terminal import log, printable


def download(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE]...", help="Only these sources.")
    ] = None,
    config: Recipe = None,
    settings: Settings = None,
) -> None:
    """Download the declared corpora that are not here yet, showing each one's licence.

    A source that fails is named at the end. That is an error only if you asked for it, here or in
    the recipe, or if no source is here at all.
    """
    from forestall.configs.recipes import load_config
    from forestall.data_prep import download as downloader
    from forestall.data_prep.sources import chosen, download_folder, locate

    data = load_config(config, settings or ()).data
    sources = {name: each for name, each in chosen(data).items() if each.file}
    if unknown := [name for name in names or () if name not in sources]:
        raise InputError(f"no source is called {unknown[0]!r}; there are {', '.join(sources)}")

    wanted = {name: sources[name] for name in names or sources}
    for name, source in wanted.items():
        print(printable(f"{name}: {source.credit}. Licence: {source.licence}. Use: {source.use}."))
        if not locate(source) and source.downloadable:
            log.info("Downloading %s", name)
            try:
                downloader.download(source)
            except ForestallError as error:
                log.warning("%s", error)
        if place := locate(source):
            print(printable(f"  in {place}"))
        elif not source.downloadable:
            origin, target = source.home or "its authors", download_folder() / source.names[0]
            print(printable(f"  not downloadable: get it from {origin} as {target}"))

    if missing := [name for name, source in wanted.items() if not locate(source)]:
        said = f"{len(missing)} of {len(wanted)} sources missing: {', '.join(missing)}"
        if names or len(missing) == len(wanted) or set(missing) & set(data.sources or ()):
            raise ForestallError(said)
        log.warning("%s. Training goes on without them; download again to add them", said)
