"""Output for a person: results on stdout, progress and warnings on stderr."""

import json
import logging
import re
import time
from datetime import timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

log = logging.getLogger("forestall")

# The last range is Unicode's tag characters, which a model reads and a screen does not show.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\U000e0000-\U000e007f]"
)
_MARKUP = re.compile(r"[\\`*\[\]<>|&#$!~]|(?<![^\W_])_|_(?![^\W_])")
_OPENS_AS_JSON = re.compile(r'\[(?:call|result)[ \d]*\] (?:\S+ )?[\[{"]')
# An escaped backslash is matched too, so that a `u` after it is left alone.
_ESCAPE = re.compile(r"\\\\|(?:\\u[dD][89abAB][\da-fA-F]{2})?\\u(?!00[0-7])[\da-fA-F]{4}")


def legible(section: str) -> str:
    """A prompt's section with its JSON escapes as letters, but for those of invisible ones."""

    def letter(escape: re.Match[str]) -> str:
        text: str = json.loads(f'"{escape[0]}"')
        return text if text.isprintable() and not text.isascii() else escape[0]

    return _ESCAPE.sub(letter, section) if _OPENS_AS_JSON.match(section) else section


def printable(text: str, width: int | None = None) -> str:
    """One line in which nothing from a run can move the cursor or forge another line."""
    text = _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)
    return text if width is None or len(text) <= width else text[: width - 1] + "…"


def printable_lines(text: str) -> list[str]:
    return [printable(line.expandtabs(4)) for line in re.split(r"\r?\n", text)]


def markdown_text(text: str) -> str:
    """One line that Markdown shows as it is."""
    return _MARKUP.sub(r"\\\g<0>", printable(text))


def console() -> "Console":
    """Standard output, with markup off so that brackets in a run's text stay text."""
    from rich.console import Console  # `forestall hook` has no time to import it

    screen = Console(markup=False, emoji=False, highlight=False)
    if not screen.is_terminal:
        screen.width = 160
    return screen


class Progress:
    """Logs how far a long job is and when it will end, in plain lines that suit a log file."""

    def __init__(self, what: str, total: int, done: int = 0, every_s: float = 20.0) -> None:
        self._what, self._total, self._every_s = what, total, every_s
        self._done = self._resumed_at = done
        self._started = self._logged = self._advanced = time.monotonic()

    def advance(self, amount: int = 1, note: str = "") -> None:
        # Work that ends in batches comes in bursts, so the pace is that up to the call before.
        done, took = self._done - self._resumed_at, self._advanced - self._started
        self._done += amount
        self._advanced = now = time.monotonic()
        if now - self._logged < self._every_s:
            return
        self._logged = now
        if done:
            eta = timedelta(seconds=round(took / done * max(0, self._total - self._done)))
            log.info("%s %d/%d, ETA %s%s", self._what, self._done, self._total, eta, note)
