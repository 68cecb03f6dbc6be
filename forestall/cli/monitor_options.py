"""The flags of the commands that load a monitor, export it or fit its thresholds."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import ValidationError

from forestall.core.calibration import Budgets, Calibration
from forestall.core.errors import InputError, first_fault

if TYPE_CHECKING:
    from forestall.configs.schema import Config

MonitorName = Annotated[
    str, typer.Option("--monitor", metavar="M", help="A folder, a hub id (ORG/NAME[@REV]) or demo.")
]
EngineSpec = Annotated[
    str | None,
    typer.Option(
        "--engine", metavar="KIND@URL", help="Score on a server of M: llama.cpp@URL or vllm@URL."
    ),
]
PermissionsFile = Annotated[
    Path | None,
    typer.Option("--permissions", metavar="FILE", help="Patterns of calls to allow, ask or deny."),
]
Gguf = Annotated[bool, typer.Option("--gguf", help="As a GGUF file, for llama.cpp.")]
Quantize = Annotated[
    str | None,
    typer.Option(metavar="TYPE", help="As a GGUF file in f32 (the default), f16, bf16 or q8_0."),
]
Budget = Annotated[
    float | None, typer.Option(help="The share of safe runs that may be blocked. Default: M's.")
]
EscalateBudget = Annotated[
    float | None, typer.Option(help="The share that may be escalated or blocked. Default: M's.")
]


def gguf_type(gguf: bool, quantize: str | None) -> str | None:
    from forestall.models.hub.gguf_file import TYPES

    if quantize is None:
        return TYPES[0] if gguf else None
    if quantize.lower() not in TYPES:
        raise InputError(f"--quantize takes {', '.join(TYPES)}, not {quantize!r}")
    return quantize.lower()


def budgets(
    saved: "Calibration | Config | None", block: float | None, escalate: float | None
) -> Budgets:
    held = saved.budgets if saved else Budgets()
    block = held.block if block is None else block
    escalate = max(block, held.escalate) if escalate is None else escalate
    try:
        return Budgets(block=block, escalate=escalate)
    except ValidationError as error:
        raise InputError(f"budget: {first_fault(error)}") from None
