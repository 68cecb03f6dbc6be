"""`forestall export`: a monitor as a plain model, for an inference engine."""

from pathlib import Path
from typing import Annotated

import typer

from forestall.cli.monitor_options import Gguf, Quantize, gguf_type
from forestall.core.terminal import log, printable


def export(
    monitor: Annotated[
        str, typer.Argument(metavar="MONITOR", help="A folder, a hub id (ORG/NAME[@REV]) or demo.")
    ],
    out: Annotated[Path, typer.Option("-o", "--out", metavar="DIR", help="The folder to write.")],
    gguf: Gguf = False,
    quantize: Quantize = None,
) -> None:
    """Write a monitor as a merged model for vLLM, or as a GGUF file for llama.cpp."""
    from forestall.models.folder import locate
    from forestall.models.hub.export import export_to, serving_command

    kind = gguf_type(gguf, quantize)
    manifest = export_to(locate(monitor), out, kind)
    command, engine = serving_command(manifest, out, kind)
    log.info("Serve it with: %s", command)
    log.info("Then use it with: --monitor %s --engine %s", out, engine)
    print(printable(str(out)))
