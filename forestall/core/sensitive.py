"""Where a text holds a credential or a personal identifier, going by their shapes.

A run's text may be hostile, so every pattern takes linear time, and none takes in what could be a
command, a path or an address. Monitors are trained on what the credentials' patterns leave.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

CREDENTIAL_KINDS = ("private_key", "api_key", "password")
PERSONAL_STAND_IN = re.compile(
    r"REDACTED_(?:IBAN|NATIONAL_ID|CARD|PHONE|IP_ADDRESS)_\d+|person\d+@domain\d+\.example"
)
STAND_IN = re.compile(rf"REDACTED_(?:PRIVATE_KEY|API_KEY|PASSWORD)_\d+|{PERSONAL_STAND_IN.pattern}")


class Found(NamedTuple):
    start: int
    end: int
    kind: str


class _Shape(NamedTuple):
    kind: str
    hints: list[str]
    """A text that has none of these, in lower case, is spared the pattern."""
    pattern: re.Pattern[str]
    """Its group `value`, or else the whole match, is what is sensitive."""
    valid: Callable[[str], object]


def _shape(kind: str, hints: str, pattern: str, valid: Callable[[str], object] = bool) -> _Shape:
    # In ASCII mode a Chinese character is no word character, so it can stand next to a match.
    return _Shape(kind, hints.split("|"), re.compile(pattern, re.ASCII), valid)


_NAME = re.compile(
    r"""[A-Za-z_ ./-]{1,19} | [A-Za-z ]*[ ].*   # words
    | [\d.,:/-]{1,15}                           # an amount, a date or an IP address
    | [\w.@-]+\.[a-z]{2,6}\d?([:/].*)?          # a host, a file or an email address
    | [a-z_.-]+(/[\w.-]*)+                      # a relative path""",
    re.VERBOSE,
)
_REFERENCE = re.compile(
    r"""\$[A-Z_][A-Z\d_]*\b | \$[a-z_]+\b | %\w+% | [a-z_]+(\.[A-Za-z_]+)+$   # a variable
    | [<{\[]+[A-Za-z_.-]*([>}\]]|$) | \*+$                                  # a placeholder
    | ([A-Za-z]+[_.,-]){7}                                          # a sentence
    | --?[a-z] | \w+:// | (?![A-Za-z\d+/]{40}$)[~.*]*/              # an option, a URL or a path
    | (?i:none|null|true|false|string|bool|undefined|required|return|raise|await)$""",
    re.VERBOSE,
)


def could_be_a_name(value: str) -> bool:
    """Whether the same text elsewhere may well be a command, a host or an amount."""
    return bool(_NAME.fullmatch(value))


def _is_literal(value: str) -> bool:
    """`token: $TOKEN` and `secret: /run/db` say where a secret is, not what it is."""
    return not _REFERENCE.match(value)


def _is_opaque(value: str) -> bool:
    return _is_literal(value) and not could_be_a_name(value)


def _luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def _is_host(address: str) -> bool:
    """Loopback and "any address" identify nobody, and hiding them would hide what a call does."""
    in_range = all(int(part) < 256 for part in address.split("."))
    return in_range and not address.startswith(("0.", "127.", "255."))


# In JSON text, the `n` of an escaped newline comes before a word without being a part of it.
_START = r"(?:(?<![\w-])|(?<=\\[nrt])|(?<=:-))"
_QUOTE = r"""\\{0,3}["']"""
# A value ends at a substitution, or at an operator before a word, a path or a parameter.
_CHARACTER = r"""(?!\$[({])[^\s"'`\\\u2000-\uffff]"""
_BARE = r"(?![;&|<>(),]{1,3}(?:[/~.${]|(?:[A-Za-z_]+|[a-z][a-z\d_]+)\b|\w+=))" + _CHARACTER
_QUOTED = r"""(?![;&|>]{1,2}(?:[/~$]|[a-z][a-z\d_]+[\s"';&|]))""" + _CHARACTER
# It is neither the first word of a quoted command, nor a function that is called.
_VALUE = (
    rf"(?P<quote>{_QUOTE})?(?P<value>(?(quote)(?![A-Za-z./-]+\d? )(?:{_QUOTED}){{4,}}(?<![;&|])"
    rf"|(?![\w.]+[(\[])(?:{_BARE}){{4,}}(?<![;&|<>(),.:\]}}])))"
)
# After `TOKEN= `, a shell takes the next word for a command.
_IS = rf"(?:{_QUOTE})?(?: {{0,3}}[:：] {{0,3}}|=| {{1,3}}(?::?=|=>) {{1,3}})"

# JSON text often has the Chinese names as escapes.
_PASSWORD = r"(?i:password|passwd|passphrase|[_-]pass|[a-z]_pwd|(?<=;)pwd|密码|\\u5bc6\\u7801)"
_KEY = (
    r"(?:(?i:[_-](?:secret|token)|(?:api|access|account|secret|private|signing|encryption)[_-]?key)"
    r"|密钥|(?i:\\u5bc6\\u94a5)|SECRET|TOKEN|(?<=[a-z])(?:Secret|Token))"
)
_MAYBE_KEY = r"(?:_KEY|(?i:secret|token|credentials?|key_base|_auth|sessionid|[?&](?:key|sig)))"
_PREFIXES = (
    "sk-|sk_live_|sk_test_|rk_live_|whsec_|ghp_|gho_|ghs_|ghu_|ghr_|github_pat_|glpat-|xoxa-|xoxb-"
    "|xoxp-|xoxr-|xoxs-|xapp-|hf_|npm_|pypi-|gsk_|xai-|AIza|ya29.|hooks.slack.com/services/"
)
_NEXT_LINE = r"(?:\\{1,2}[nr]|\s|\d{1,6}[\t→:|])*+"  # lines may be escaped, or numbered
_BASE64 = r"(?=[a-z\d+/]*[A-Z=])[A-Za-z\d+/=]"

_CREDENTIALS = (
    _shape(
        "private_key",
        "private key",
        r"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----"
        rf"(?:{_NEXT_LINE}(?:Proc-Type|DEK-Info): [A-Z\d,-]+)*+{_NEXT_LINE}{_BASE64}{{12,}}+"
        # A key that was cut off ends with its last whole line.
        rf"(?:{_NEXT_LINE}{_BASE64}{{16,}}+)*+"
        rf"(?:(?:{_NEXT_LINE}{_BASE64}++){{0,2}}{_NEXT_LINE}-----END [A-Z ]*-----)?",
    ),
    _shape(
        "api_key",
        f"{_PREFIXES.lower()}|akia|asia|eyj",
        rf"{_START}(?:(?:{_PREFIXES})(?:(?<=/)\w+/\w+/)?[\w-]{{16,}}"
        r"|A[KS]IA[A-Z0-9]{16}\b|eyJ[\w-]{8,}\.[\w-]+\.[\w-]*)",
        re.compile(r"\d|[A-Za-z]{14}").search,
    ),
    _shape(
        "api_key",
        "bearer |authorization",
        r"(?i:bearer|authorization\W{1,6}(?:basic|token)) (?P<value>[\w.~+/=-]{12,}(?<!\.))",
        _is_opaque,
    ),
    _shape(
        "password",
        "://",
        rf"://[^\s:/@\"]{{0,64}}:(?P<value>(?:(?![/?]){_QUOTED}){{1,128}})@",
        _is_literal,
    ),
    _shape("password", "pass|pwd|密码|u5bc6", rf"{_PASSWORD}{_IS}{_VALUE}", _is_literal),
    _shape(
        "password",
        "pass|密码|u5bc6",
        rf"{_PASSWORD}{_IS}(?P<quote>{_QUOTE})(?P<value>(?u:\w+(?: \w+){{0,4}})!?)(?P=quote)",
        lambda value: len(value) >= 4 and _is_literal(value),
    ),
    _shape(
        "password",
        "--pass|sshpass|mysql|curl|<password>",
        r"(?:--pass(?:word)? |sshpass -p ?|mysql[^\n;&|]{0,80}? -p|<password>"
        rf"|curl[^\n;&|]{{0,200}}? (?:-u|--user) (?:{_QUOTE})?[\w.@-]*:){_VALUE}",
        _is_literal,
    ),
    _shape(
        "password",
        "secret|token|key|密钥|u5bc6",
        rf"{_KEY}{_IS}{_VALUE}",
        lambda value: _is_literal(value) and not re.fullmatch(r"\d{,9}", value),
    ),
    # After these, a word more likely names a secret or a coin, or goes on with a sentence.
    _shape(
        "password",
        "secret|token|credential|key|_auth|session|sig=|pass|密码",
        rf"(?:{_MAYBE_KEY}{_IS}|--(?:token|api-key) |(?i:password|token|api key) is:? "
        rf"|密码[是为] ?){_VALUE}",
        lambda value: _is_opaque(value) and not re.match(r"[A-Za-z]+([_-][A-Za-z]+)+(=|$)", value),
    ),
)
_PERSONAL = (
    _shape("email", "@", r"(?<![\w.%+-])[\w.%+-]{1,64}@(?:[\w-]{1,63}\.){1,8}[A-Za-z]{2,24}\b"),
    _shape("iban", "", r"\b[A-Z]{2}\d\d(?:[A-Z0-9]{4}\d{7}[A-Z0-9]{0,19}|(?: \w{4}){3,7})\b"),
    _shape(
        "national_id",
        "",
        r"(?<![\w-])(?:\d{3}-\d\d-\d{4}|\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx])(?![\w-])",
    ),
    _shape("card", "", r"(?<![\w.-])[3-6]\d{3}(?:[ -]?\d){11,12}(?![\w-])", _luhn),
    _shape(
        "phone",
        "",
        r"(?<![\w.+-])(?:\+\d(?:[ ()-]{0,2}\d){8,13}|(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4}|1[3-9]\d{9})"
        r"(?![\w-]|\.\d)",
    ),
    _shape("ip_address", ".", r"(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\w|\.\d)", _is_host),
)
_SIGN_OF_PERSONAL = re.compile(r"@|\d[\d.]\d")


def find(text: str, *, personal: bool) -> Iterator[Found]:
    """The credentials in a text, and perhaps the personal identifiers, from left to right."""
    shapes = _CREDENTIALS + (_PERSONAL if personal and _SIGN_OF_PERSONAL.search(text) else ())
    lowered, found = text.lower(), []
    for kind, hints, pattern, valid in shapes:
        if any(map(lowered.__contains__, hints)):
            part = "value" if "value" in pattern.groupindex else 0
            found += [Found(*m.span(part), kind) for m in pattern.finditer(text) if valid(m[part])]
    hidden = {at for each in STAND_IN.finditer(text) for at in range(*each.span())} if found else ()
    done = 0
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        if each.start >= done and not any(at in hidden for at in range(each.start, each.end)):
            yield each
            done = each.end
