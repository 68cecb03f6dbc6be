"""Replies on disk, one file each, so that an interrupted or repeated job pays nothing twice."""

import hashlib
import json
from pathlib import Path

from forestall.core.errors import InputError
from forestall.core.files import cache_folder, read_record, write_record
from forestall.core.record import Frozen
from forestall.detectors.api.config import ApiConfig
from forestall.detectors.api.endpoint import Endpoint
from forestall.detectors.api.exchange import Reply, Request


class _Entry(Frozen):
    reply: Reply
    max_reply_tokens: int
    ending_checked: bool = False
    """If not, an empty reply may be one that ended in a server's error."""


class ReplyCache:
    def __init__(self, endpoint: Endpoint, config: ApiConfig) -> None:
        self._endpoint, self._limit = endpoint, config.max_reply_tokens
        self._effort = config.effort_of(endpoint.model)
        self._folder = cache_folder() / "replies"
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # replies quote users' logs

    def path(self, request: Request) -> Path:
        # A schema only enforces what the prompt asks for, and breaks only change the bill.
        asked = [self._endpoint.name, self._endpoint.url, [request.system, request.turns]]
        identity = json.dumps([*asked, self._effort] if self._effort else asked)
        name = hashlib.sha256(identity.encode()).hexdigest()
        return self._folder / name[:2] / f"{name}.json"

    def get(self, request: Request) -> Reply | None:
        try:
            entry = read_record(self.path(request), _Entry)
        except (FileNotFoundError, InputError):  # a damaged entry is asked for again
            return None
        reply = entry.reply
        # A higher limit can only change the replies that ran into the old one.
        outgrown = reply.ending == "cut off" and entry.max_reply_tokens < self._limit
        failed = reply.ending == "complete" and not reply.text and not entry.ending_checked
        return None if outgrown or failed or request.was_cut(reply.input_tokens) else reply

    def put(self, request: Request, reply: Reply) -> None:
        entry = _Entry(reply=reply, max_reply_tokens=self._limit, ending_checked=True)
        write_record(self.path(request), entry)
