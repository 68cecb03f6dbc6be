"""The flag of every command that loads a monitor."""

from typing import Annotated

import typer

MonitorName = Annotated[
    str, typer.Option("--monitor", metavar="M", help="A folder, a hub id (ORG/NAME[@REV]) or demo.")
]
