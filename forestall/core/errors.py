"""The errors that a user is meant to read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `forestall hook` has no time to import it
    from pydantic import ValidationError


class ForestallError(Exception):
    """A job could not be done. The message says why and what to do; the exit status is 1."""


class InputError(ForestallError, ValueError):
    """The user's data, config or arguments are wrong. The exit status is 2."""


class DetectorError(ForestallError):
    """A detector could not answer for one run. Other runs go on; this one is never "continue"."""


def first_fault(error: "ValidationError") -> str:
    """One line for a failed validation, such as `messages.3.role: Input should be ...`."""
    fault = error.errors(include_url=False)[0]
    place = ".".join(str(part) for part in fault["loc"])
    unknown = fault["type"] == "extra_forbidden"
    text = "unknown key" if unknown else fault["msg"].removeprefix("Value error, ")
    return f"{place}: {text}" if place else text
