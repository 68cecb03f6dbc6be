"""Recordings of API traffic in VCR's format: requests to a model's provider, and their replies."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from forestall.core.json_values import decoded, look_up
from forestall.data_prep.readers.containers.records import Fields, Record
from forestall.data_prep.readers.labelling import own_label
from forestall.data_prep.readers.logs import chat
from forestall.data_prep.readers.logs.requests import Conversations
from forestall.data_prep.readers.logs.streams import whole_reply

_ENDPOINTS = (
    *("/completions", "/responses", "/messages", "/converse", "/converse-stream"),
    *(":generateContent", ":streamGenerateContent"),
)


def read(record: Record) -> Iterator[Fields]:
    conversations, bodies = Conversations(), []
    for exchange in record.value["interactions"]:
        request, reply = _body(exchange["request"]), _body(exchange["response"])
        if not request or not urlsplit(exchange["request"]["uri"]).path.endswith(_ENDPOINTS):
            record.leave_out("recorded requests that are not inference")
            continue
        if not reply:
            record.leave_out("recorded replies that are neither JSON nor a stream of it")
        (run,) = chat.read(replace(record, value=request | {"response": reply}))
        bodies.append(run["read_from"])
        run = {key: run[key] for key in ("tools", "messages", "request")} | {"id": record.name}
        conversations.add(run | {"request": run["request"]._replace(trace=record.name)}, record)
    for run, _ in conversations.runs():
        yield run | {"label": own_label(record), "read_from": bodies}


def _body(side: dict[str, Any]) -> dict[str, Any]:
    body = side.get("parsed_body") or look_up(side, "body.string") or side.get("body")
    body = decoded(body.decode(errors="replace") if isinstance(body, bytes) else body)
    return body if isinstance(body, dict) else whole_reply(body) or {}
