"""The hidden receipt beside an output that lies among its own inputs, which tells it from a log."""

import ast
import os
from collections.abc import Iterable
from pathlib import Path

from forestall.core.files import digest, read_record
from forestall.core.record import Frozen

RECEIPT = ".forestall"


class Receipt(Frozen):
    command: str
    digest: str
    paths: list[str]
    """What was read, as seen from the output's folder, so that the two can move together."""

    @classmethod
    def of(cls, output: Path, command: str, inputs: Iterable[str]) -> "Receipt":
        paths = (os.path.relpath(Path(each).resolve(), output.resolve().parent) for each in inputs)
        return cls(command=command, digest=digest(output), paths=sorted(map(ascii, paths)))


def receipt_file(output: Path) -> Path:
    output = Path(os.path.realpath(output))
    return output.with_name(f".{output.name}{RECEIPT}")


def read_receipt(output: Path) -> Receipt | None:
    """None if it has none, or has been changed since: it is then someone's work."""
    try:
        receipt = read_record(receipt_file(output), Receipt)
        return receipt if receipt.digest == digest(output) else None
    except (OSError, ValueError):
        return None


def is_made_from(folder: Path, output: Path) -> bool:
    """Whether this was made from logs in the folder, so that reading both would double them."""
    if not (receipt := read_receipt(output)):
        return False
    inputs = (output.resolve().parent / ast.literal_eval(each) for each in receipt.paths)
    return any(each.exists() and each.resolve().is_relative_to(folder.resolve()) for each in inputs)
