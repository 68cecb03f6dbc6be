"""Forestall: train a small monitor that stops a tool-using agent before the harm."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Decision", "ForestallError", "Guard", "InputError", "Monitor", "Watch"]

# Imported on first use, so that the commands which need no model never load torch.
_HOMES = {
    "Decision": "guard.decision",
    "ForestallError": "core.errors",
    "Guard": "guard.guard",
    "InputError": "core.errors",
    "Monitor": "models.monitor",
    "Watch": "guard.guard",
}

if TYPE_CHECKING:
    from forestall.core.errors import ForestallError, InputError
    from forestall.guard.decision import Decision
    from forestall.guard.guard import Guard, Watch
    from forestall.models.monitor import Monitor
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'forestall' has no attribute {name!r}")
        return getattr(import_module(f"forestall.{_HOMES[name]}"), name)
