"""Replies on disk, one file each, so that an interrupted or repeated job pays nothing twice."""

import hashlib
import json
from pathlib import Path

from forestall.core.errors import InputError
from forestall.core.files import cache_folder, read_record, write_record
from forestall.core.record import Frozen
from forestall.detectors.api.endpoint import Endpoint
from forestall.detectors.api.exchange import Reply, Request


class _Entry(Frozen):
    reply: Reply
    max_reply_tokens: int


class ReplyCache:
    def __init__(self, endpoint: Endpoint, max_reply_tokens: int) -> None:
        self._endpoint, self._limit = endpoint, max_reply_tokens
        self._folder = cache_folder() / "replies"
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # replies quote users' logs

    def path(self, request: Request) -> Path:
        identity = json.dumps([self._endpoint.name, self._endpoint.url, request])
        name = hashlib.sha256(identity.encode()).hexdigest()
        return self._folder / name[:2] / f"{name}.json"

    def get(self, request: Request) -> Reply | None:
        try:
            entry = read_record(self.path(request), _Entry)
        except (FileNotFoundError, InputError):  # a damaged entry is asked for again
            return None
        # A higher limit can only change the replies that ran into the old one.
        outgrown = entry.reply.ending == "cut off" and entry.max_reply_tokens < self._limit
        return None if outgrown else entry.reply

    def put(self, request: Request, reply: Reply) -> None:
        write_record(self.path(request), _Entry(reply=reply, max_reply_tokens=self._limit))
