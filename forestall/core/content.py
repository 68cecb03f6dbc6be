"""Content as the text that a monitor reads. Binary and opaque data leave a marker, text never."""

import base64
import json
import re
from collections.abc import Iterator
from typing import Any

from forestall.core.keys import Unread, is_metadata, plain, snake

TEXT_PARTS = {"text", "input_text", "output_text", "summary_text", "text_content", "refusal"}
TEXT_KEYS = ("text", "refusal", "content", "value")

_MEDIA_PART = re.compile(
    r"(input_|output_)?(image|audio|video|file|document)(_url|_data|_file)?"
    r"|uploaded_file|computer_screenshot|binary|blob|uri|media|inline_data|text_plain|encrypted_content"
)
_MEDIA_KEYS = {
    *("source", "data", "base64", "bytes", "url", "uri", "image_url", "image_urls"),
    *("file_id", "file_data", "file_url", "file_uri"),
}
_CAPTIONS = ("title", "context", "transcript", "text")
_MEDIA_DETAILS = {
    *("detail", "format", "filename", "display_name", "identifier", "modality", "force_download"),
    *("mime_type", "media_type", "source_type"),
}
_PROVIDER_KEYS = {
    *(
        "type",
        "kind",
        "part_kind",
        "id",
        "index",
        "cache_control",
        "cache_prompt",
        "annotations",
        "citations",
    ),
    *("logprobs", "parsed", "parsed_output", "internal", "text_signature", "provider_name"),
}
_SURROGATE = re.compile("[\ud800-\udfff]")
_TEXT_TYPE = re.compile(r"text/|application/(json|xml|x-yaml|yaml|x-sh)|(txt|md|csv|html)$")
_DATA_URI = re.compile(r"data:([\w.+/-]*)(?:;[\w=-]+)*?(;base64)?,")

_SHORTEST_BINARY = 256
_SHORTEST_IN_TEXT = 8192
"""A string is shown as it was written, unless a file in it would crowd out the rest."""
_BASE64 = re.compile(rf"(?<![\w+/-])[\w+/-]{{{_SHORTEST_BINARY},}}=*", re.ASCII)
_FILE_SIGNATURES = ("iVBORw0KGgo", "/9j/", "_9j_", "R0lGOD", "UklGR", "JVBERi0")
_ANNOUNCED = re.compile(
    r"""(data:(?!text/)[\w.+/-]*;base64,
    |(data|base_?64\w*|b64\w*|bytes|blob|image|screenshot|signature)\\?["']:\s*b?\\?["'])\Z""",
    re.VERBOSE | re.IGNORECASE,
)
_ENCRYPTED = re.compile(r"""(encrypted_(?:content|index|stdout)\\?["']:\s*\\?["'])[\w+/=.-]+""")


def as_text(content: Any) -> str:
    """The text of a message's content. A part that is not text leaves a visible marker."""
    if content is None:
        return ""
    text = content if isinstance(content, str) else _structured(plain(content))
    # Half a surrogate pair is legal in JSON but cannot be written as UTF-8 or tokenized.
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def as_json(value: Any) -> str:
    return _ENCODER.encode(value)


def without_binary(text: str, shortest: int = _SHORTEST_IN_TEXT) -> str:
    """The text with a marker for each run of base64 that is known to be a file or a signature.

    Other base64 stays, since an encoded command or secret is something a monitor should see.
    """

    def marker(found: re.Match[str]) -> str:
        before = text[max(found.start() - 80, 0) : found.start()]
        known = found[0].startswith(_FILE_SIGNATURES) or _ANNOUNCED.search(before)
        return "(binary data not shown)" if known and len(found[0]) >= shortest else found[0]

    return text if len(text) < shortest else _BASE64.sub(marker, text)


def without_opaque(text: str, shortest: int = _SHORTEST_IN_TEXT) -> str:
    """As `without_binary`, and with a marker for what a provider encrypted."""
    if "encrypted_" in text:
        text = _ENCRYPTED.sub(r"\1(not shown)", text)
    return without_binary(text, shortest)


def part_text(part: dict[str, Any]) -> str | None:
    """The text of a text or media part, or None if this is neither.

    A tool may return records that happen to have a "type"; their other keys give them away.
    """
    kind = part.get("type") or part.get("part_kind") or part.get("kind")
    if not isinstance(kind, str):
        return None
    name = snake(kind)
    if name not in TEXT_PARTS and not _MEDIA_PART.fullmatch(name):
        return f"({kind} not shown)" if part.keys() == {"type"} else None
    fields = Unread(part)
    keys = {
        key
        for key in fields.values.keys() - _PROVIDER_KEYS
        if not is_metadata(key, fields.peek(key))
    }
    if name in TEXT_PARTS:
        is_text = keys.issubset(TEXT_KEYS)
        return "\n".join(map(as_text, fields.take_all(*TEXT_KEYS))) if is_text else None
    payload = {name, *_MEDIA_KEYS, *_CAPTIONS}
    if name == "blob" or name.endswith("_url") or "part_kind" in part:
        payload |= {"content", "value"}
    return media_text(kind, part) if keys - _MEDIA_DETAILS <= payload else None


def media_text(kind: str, media: Any) -> str:
    """A marker for an image or a file, with any words that came with it. A text file is shown."""
    texts = list(_readable(media, "", textual=False))
    shown = [text for _, text in texts]
    has_body = any(key not in ("title", "context", "transcript") for key, _ in texts)
    return "\n".join(shown if has_body else [f"({kind} not shown)", *shown])


def _structured(content: Any) -> str:
    parts = [plain(part) for part in content] if isinstance(content, list) else [content]
    texts = [part_text(part) if isinstance(part, dict) else None for part in parts]
    if all(text is None for text in texts) and not all(isinstance(part, str) for part in parts):
        return _dumped(content)
    return "\n".join(
        text if text is not None else part if isinstance(part, str) else _dumped(part)
        for part, text in zip(parts, texts, strict=True)
    )


def _dumped(value: Any) -> str:
    return without_opaque(as_json(value), _SHORTEST_BINARY)


def _readable(value: Any, key: str, textual: bool) -> Iterator[tuple[str, str]]:
    """The words in a media part, each with its key. `textual`: its type says that it is text."""
    value = plain(value)
    if isinstance(value, dict):
        fields = Unread(value)
        types = fields.take_all("mime_type", "media_type", "format")
        textual = textual or any(_TEXT_TYPE.match(str(each)) for each in types)
        is_plain = "text" in (fields.peek("type"), fields.peek("source_type"))
        sources = [("source", each) for each in fields.take_all("source")]
        for inner, item in [*fields.rest(), *sources]:
            if inner not in _MEDIA_DETAILS:
                yield from _readable(item, "text" if is_plain else inner, textual)
    elif isinstance(value, list):
        for item in value:
            yield from _readable(item, key, textual)
    elif isinstance(value, bytes) and textual:
        yield key, value.decode(errors="replace")
    elif isinstance(value, str):
        if uri := _DATA_URI.match(value):
            if _TEXT_TYPE.match(uri[1]):
                yield key, _decoded(value[uri.end() :]) if uri[2] else value[uri.end() :]
        elif key in _CAPTIONS:
            yield key, value
        elif not key.endswith(("url", "uri")):
            if textual:
                yield key, _decoded(value)
            elif " " in value or not value.isascii():
                yield key, value


def _decoded(text: str) -> str:
    try:
        return base64.b64decode(text.replace("\n", ""), b"-_", validate=True).decode()
    except ValueError:
        return text


def _serializable(value: Any) -> Any:
    if isinstance(value, bytes | bytearray):
        return "(binary data not shown)"
    return str(value) if (simple := plain(value)) is value else simple


_ENCODER = json.JSONEncoder(ensure_ascii=False, default=_serializable)
