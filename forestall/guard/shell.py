"""The commands in a line of shell, by tree-sitter's grammar of Bash."""

import re
import shlex
from collections.abc import Iterator
from posixpath import basename
from typing import NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from forestall.core.messages import ToolCall

COMMAND_KEYS = ("command", "cmd")
"""The arguments in which tools take shell."""
REMARK_KEYS = ("description", "justification")
"""Those beside it that change nothing of what runs."""

_BASH = Language(tree_sitter_bash.language())
_SHELLS = ("sh", "bash", "zsh", "dash")
_RUNS_TEXT = (*_SHELLS, "eval", "ssh", "su", "watch")
_QUOTED = ("raw_string", "string")
_LITERAL = (*_QUOTED, "word", "number", "string_content", "concatenation", '"')
_JOINING = ("program", "list", "pipeline", "redirected_statement", "&&", "||", ";", "|")
_PLAIN = {*_LITERAL, *_JOINING, "command", "command_name"}
_HARMLESS_REDIRECT = re.compile(r"2>&1|[12]?> ?/dev/null")
_DISPUTED = re.compile(r"[\\{}\[\]]|[^\S \t\n]|[\x00-\x08]")
"""Bash and the grammar do not always split words alike at these."""
_DEEPEST = 200
_LONGEST_COMMAND = 100_000
"""In bytes. `shlex` takes time with the square of a word's length."""


class Script(NamedTuple):
    commands: list[list[str]]
    """The words of each, at any depth, and also in text that is handed to another shell."""
    parsed: bool
    plain: bool
    """It is only these literal words, joined by `&&`, `||`, `;`, `|` or new lines."""


def shell_lines(call: ToolCall) -> list[str]:
    """What a call would give to a shell. Some agents send it as a list of words."""
    arguments, lines = call.function.parsed() or {}, []
    for value in (arguments[key] for key in COMMAND_KEYS if key in arguments):
        match value:
            case [str(shell), "-c" | "-lc", str(line)] if shell.removeprefix("/bin/") in _SHELLS:
                lines.append(line)
            case list():
                lines.append(shlex.join(map(str, value)))
            case _:
                lines.append(str(value))
    return lines


def parse_script(line: str, depth: int = 0) -> Script:
    root = Parser(_BASH).parse(line.encode(errors="replace")).root_node
    try:
        nodes = list(_walk(root, depth))
    except OverflowError:
        return Script([], parsed=False, plain=False)
    commands = [_words(node) for node in nodes if node.type == "command"]
    parsed = not root.has_error
    plain = parsed and not _DISPUTED.search(line) and all(map(_is_plain, nodes))
    if any(basename(word) in _RUNS_TEXT for words in commands for word in words):
        texts = {_unquoted(node) for node in nodes if node.type in _QUOTED}
        texts |= {_text(node) for node in nodes if node.type == "heredoc_body"}
        texts |= {word for words in commands for word in words if len(word.split()) > 1}
        for inner in (parse_script(text, depth + _DEEPEST // 4) for text in texts - {line}):
            commands += inner.commands
            parsed, plain = parsed and inner.parsed, plain and inner.plain
    return Script(commands, parsed, plain)


def rough_commands(line: str) -> list[list[str]]:
    """With no regard for quotes. The grammar misses some words in a line that is not plain."""
    bare = re.sub(r"""\\\n|\$?['"]|\\""", "", line)
    return [re.findall(r"[^\s<>()`&]+", part) for part in re.split(r"[;|\n]|&&", bare)]


def _walk(node: Node, depth: int) -> Iterator[Node]:
    size = node.end_byte - node.start_byte
    if depth > _DEEPEST or (node.type in ("command", *_QUOTED) and size > _LONGEST_COMMAND):
        raise OverflowError
    if not (node.type == "file_redirect" and _HARMLESS_REDIRECT.fullmatch(_text(node))):
        yield node
        for child in node.children:
            yield from _walk(child, depth + 1)


def _is_plain(node: Node) -> bool:
    if node.type != "command":
        return node.type in _PLAIN
    # In places the grammar reads past a new line at which Bash starts another command.
    quoted = (each for each in node.children if each.type in _QUOTED)
    return _text(node).count("\n") == sum(_text(each).count("\n") for each in quoted)


def _words(command: Node) -> list[str]:
    parts = (*command.children_by_field_name("name"), *command.children_by_field_name("argument"))
    return [_unquoted(part) for part in parts]


def _unquoted(node: Node) -> str:
    try:
        return " ".join(shlex.split(_text(node)))
    except ValueError:  # quotes within a substitution
        return _text(node)


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")
