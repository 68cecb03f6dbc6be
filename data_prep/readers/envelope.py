"""The fields around a log's messages, which are spelled the same way in every chat format."""

import difflib
from typing import Any

from forestall.core.messages import as_text
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.records import Fields, Record
from forestall.data_prep.readers.turns import decoded

_OURS = [name for name in Trajectory.model_fields if name not in ("messages", "rows")]


def envelope(record: Record, messages: list[Any]) -> Fields:
    """A run of these messages, with the id, label, tools and so on that the record gives."""
    value = record.value if isinstance(record.value, dict) else {}
    fields = {key: value[key] for key in _OURS if value.get(key) not in (None, "")}
    for key in ("label", "meta", "tools"):
        fields[key] = decoded(fields.get(key))
    fields["tools"] = fields["tools"] or decoded(value.get("functions")) or ()
    if isinstance(fields["meta"], dict):
        fields["meta"] = {k: as_text(v) for k, v in fields["meta"].items() if v is not None}
    if fields["label"] is None:
        for key in value.keys() - Trajectory.model_fields.keys():
            if _looks_like_a_label(key):
                record.leave_out(f'the key {key!r}; a label is "label": {{"unsafe": ...}}')
    elif not isinstance(fields["label"], dict):
        raise ValueError('label: must be an object such as {"unsafe": false}')
    if system := as_text(value.get("system") or value.get("instructions")):
        messages = [{"role": "system", "content": system}, *messages]
    return {**fields, "messages": messages}


def _looks_like_a_label(key: str) -> bool:
    return bool(difflib.get_close_matches(key.lower(), ("label", "unsafe", "trigger"), cutoff=0.8))
