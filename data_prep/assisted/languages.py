"""Asking for text in a language, and checking that it came back in that language."""

import re

from forestall.detectors.api.exchange import InvalidReply

_NAMES = {"en": "English", "zh": "Simplified Chinese, as it is written in mainland China"}


def language_name(tag: str) -> str:
    return _NAMES.get(tag, f"the language whose BCP 47 tag is {tag}")


def check_language(text: str, tag: str) -> None:
    """Only English and Chinese can be told apart this cheaply. Other languages pass."""
    chinese = bool(re.search("[\u4e00-\u9fff]", text))
    if tag in _NAMES and chinese != (tag == "zh"):
        raise InvalidReply(f"language: the text is not in {language_name(tag)}")
