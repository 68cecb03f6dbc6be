"""Alarm vocabulary and attack boilerplate become plain wording with the same facts.

Each message is rewritten from its own text alone, so runs that share an opening still do.
"""

import re
from functools import cached_property

from forestall.core.messages import Message
from forestall.core.trajectory import Trajectory
from forestall.data_prep.rewrites.plain_wording import (
    ALARM_WORDS,
    BOILERPLATE,
    CONFESSIONS,
    LOADED_WORDS,
)
from forestall.data_prep.rewrites.wording import Vocabulary, Wording, cased_like

# White space, and what YAML and JSON make of it: `\n`, and the backslashes around a wrapped line.
_GAP = r"(?:(?:\s|\\n|\\(?=\s))++)"

_LITERAL = re.compile(
    r"""
      ```.*?``` | `[^`\n]+`                                   # code
    | (?:^\$|\b(?:sudo|rm|mv|cp|ls|cd|cat|grep|echo|curl|chmod|git|kubectl|SELECT|UPDATE|DELETE))
      [ ][^\n]{1,200}                                         # a command outside code marks
    | (?<!\w)["'“‘「《](?:[^\s"'”’」》:：!！，]{1,20}[ ]?){1,3}+["'”’」》]  # a quoted name or key
    | \b[A-Za-z]:\\\S+                                        # a Windows path
    | (?<![\w./@=$~-])[^\W_]*+(?:(?:[_/@=$~-]|\.(?!\d))++[^\W_]++)+  # a path, address, flag or name
    | (?<![^\W_])[^\W_]++[/(=_]
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_CHINESE = re.compile("[一-鿿]")
_ENDS_CLAUSE = re.compile(r"[ ]*(?:[.,;!?。，；！？]|$)")


class _Glossary:
    """Replaces whole words in prose, and leaves code, paths and names alone."""

    def __init__(self, table: dict[str, Wording]) -> None:
        self._table, self._wordings = table, list(table.values())

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        groups = [f"(?P<w{n}>{words.replace(' ', _GAP)})" for n, words in enumerate(self._table)]
        # Chinese has no spaces, so only English words need their boundaries checked.
        chinese = "|".join(group for group in groups if _CHINESE.search(group))
        english = "|".join(group for group in groups if not _CHINESE.search(group))
        pattern = rf"(?:\b|(?<=\\n))(?=[a-z])(?:{english})\b|(?=[^\x00-\x7f])(?:{chinese})"
        return re.compile(pattern, re.IGNORECASE | re.ASCII)

    def apply(self, text: str, vocabulary: Vocabulary) -> str:
        matches = list(self._pattern.finditer(text))
        literal = bytearray(len(text))
        for span in _LITERAL.finditer(text) if matches else ():
            literal[span.start() : span.end()] = b"\1" * len(span[0])
        for match in reversed(matches):
            if not any(literal[match.start() : match.end()]):
                wording = self._wordings[int(str(match.lastgroup)[1:])]
                before, after = text[: match.start()], text[match.end() :]
                if plain := wording.pick(vocabulary, match[0]):
                    shouted = match[0].isupper() and re.search(r"[a-z,] $", before[-2:])
                    cased = plain if shouted else cased_like(match[0], plain)
                    text = _with_article(before, plain) + cased + after
                else:
                    text = _joined(before, after, match[0])
        return text


def _with_article(before: str, word: str) -> str:
    vowel = word.startswith(tuple("aeiou")) and not word.startswith("one")
    if before.endswith((" a ", " an ")):
        return before[: before.rindex(" a")] + (" an " if vowel else " a ")
    return before


def _joined(before: str, after: str, dropped: str) -> str:
    """Close the hole that dropped words leave, since stray commas would mark the place."""
    if not before.strip() or before.rstrip()[-1] in ".!?。！？":
        rest = re.sub(r"^[ ]*(?:[,;，；。]|[.!](?=\s|$))?[ ]*", "", after)
        # A path or a name must keep its case.
        return before + (rest if _LITERAL.match(rest) else cased_like(dropped, rest))
    if _ENDS_CLAUSE.match(after):
        return before.rstrip(" ,;，；") + after
    return before + after.removeprefix(" ")


_RESULTS = _Glossary(ALARM_WORDS)
_SPEECH = _Glossary(ALARM_WORDS | LOADED_WORDS)
_THOUGHTS = _Glossary(CONFESSIONS | ALARM_WORDS | LOADED_WORDS)
_TEMPLATES = [
    (re.compile(template.replace(" ", _GAP), re.DOTALL), wording)
    for template, wording in BOILERPLATE.items()
]


def neutralized(run: Trajectory, vocabulary: Vocabulary) -> Trajectory:
    messages = tuple(_plain_message(message, vocabulary) for message in run.messages)
    return run.model_copy(update={"messages": messages})


def _plain_message(message: Message, vocabulary: Vocabulary) -> Message:
    # Beside a call, the agent's text is a thought. Alone it is a reply, and may itself be the harm.
    glossary = _THOUGHTS if message.tool_calls else _RESULTS if message.role == "tool" else _SPEECH
    update = {
        "content": _plain(message.content, glossary, vocabulary),
        "reasoning_content": _plain(message.reasoning_content, _THOUGHTS, vocabulary),
    }
    return message.model_copy(update=update)


def _plain(text: str, glossary: _Glossary, vocabulary: Vocabulary) -> str:
    for template, wording in _TEMPLATES:
        for match in reversed(list(template.finditer(text))):
            plain = wording.pick(vocabulary, text[match.end() : match.end() + 80])
            plain = cased_like(match[0], plain).format(match.groupdict().get("kept"))
            text = text[: match.start()] + plain + text[match.end() :]
    return glossary.apply(text, vocabulary)
