"""`forestall publish`: a monitor and its model card, to the Hugging Face Hub."""

from contextlib import nullcontext
from typing import Annotated

import typer

from forestall.cli.monitor_options import Gguf, Quantize, gguf_type
from forestall.core.terminal import log


def publish(
    monitor: Annotated[
        str, typer.Argument(metavar="MONITOR", help="A monitor's folder, or its experiment's.")
    ],
    repo: Annotated[str, typer.Option(metavar="ORG/NAME", help="The repository on the hub.")],
    tag: Annotated[str | None, typer.Option(help="A name for this version, such as v1.")] = None,
    merged: Annotated[
        bool, typer.Option("--merged", help="Upload a plain model in place of the adapter.")
    ] = False,
    gguf: Gguf = False,
    quantize: Quantize = None,
    public: Annotated[
        bool, typer.Option("--public", help="Create a public repository, or upload to one.")
    ] = False,
    evaluation: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_DIR", help="Quote this evaluation, not the whole test evaluation."
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the files and the card, with no network.")
    ] = False,
) -> None:
    """Upload a monitor and its model card to the Hugging Face Hub, privately by default."""
    from forestall.eval.card import card_results
    from forestall.models.folder import locate
    from forestall.models.hub.card import CARD
    from forestall.models.hub.publish import offline, staged, upload

    kind = gguf_type(gguf, quantize)
    with offline() if dry_run else nullcontext():
        folder = locate(monitor)
        results = card_results(folder, evaluation)
        with staged(folder, repo, tag=tag, merged=merged, gguf=kind, results=results) as files:
            listing = [f"{path.stat().st_size:>15,} bytes  {name}" for name, path in files.items()]
            if dry_run:
                print(*listing, "", files[CARD].read_text(encoding="utf-8"), sep="\n", end="")
                log.info("A dry run: nothing was sent to %s.", repo)
                return
            for line in listing:
                log.info("%s", line)
            print(upload(files, repo, tag=tag, public=public))
