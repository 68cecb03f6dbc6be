"""Asking a model: the cache first, then attempts that stay within the cap."""

import hashlib
import json
import random
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from forestall.core.detector import Cost
from forestall.core.errors import DetectorError, InputError
from forestall.core.files import cache_folder, read_record, write_record
from forestall.core.record import Frozen
from forestall.core.terminal import log, printable
from forestall.detectors.api.budget import Account, Budget, Charge, amount_of
from forestall.detectors.api.config import ApiConfig, Endpoint, parse_spec
from forestall.detectors.api.connection import Connection
from forestall.detectors.api.exchange import Reply, Request, Usage
from forestall.detectors.api.failures import Failure

FIRST_WAIT_S = 0.5
LONGEST_WAIT_S = 300.0
OUTAGE = 10
"""After this many requests in a row have used up their retries, the server is taken to be down."""

Planned = tuple[Request, int]
"""A request that a job expects to send, and a guess at the tokens of its reply."""


class _Entry(Frozen):
    reply: Reply
    max_reply_tokens: int
    ending_checked: bool = False
    """If not, an empty reply may be one that ended in a server's error."""


class ReplyCache:
    """Replies on disk, one file each, so that a repeated job pays nothing twice."""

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


class Client:
    """One model. Any number of threads may share it."""

    def __init__(self, endpoint: Endpoint, config: ApiConfig, budget: Budget) -> None:
        self.name, self.config, self.budget = endpoint.name, config, budget
        self.price = config.prices.get(endpoint.model)
        self.effort = config.effort_of(endpoint.model)
        self.cache = ReplyCache(endpoint, config)
        self._connection = Connection(endpoint, config)
        self._slots = threading.Semaphore(config.concurrency)
        self._lock = threading.Lock()
        self._asking: defaultdict[Path, threading.Lock] = defaultdict(threading.Lock)
        self._unanswered_in_a_row = 0
        self._warned_of_price = False

    def ask(self, request: Request) -> Reply:
        """Raises `DetectorError` if this request gets no answer, `Stopped` if no other will."""
        with self._lock:
            turn = self._asking[self.cache.path(request)]
        with turn:  # sibling runs share their openings, and would each pay for them
            reply = self.cache.get(request)
            if reply is None:
                with self._slots:
                    reply = self._send(request)
                if request.was_cut(reply.input_tokens, server_cuts=self._connection.cuts_prompts):
                    raise DetectorError(
                        f"prompt cut short: the server read only {reply.input_tokens:,} tokens; "
                        "give it a longer context (for Ollama, set OLLAMA_CONTEXT_LENGTH)"
                    )
                self.cache.put(request, reply)
        if reply.ending == "refusal":
            raise DetectorError(f"refusal: {printable(reply.text, 400) or 'no reason was given'}")
        return reply

    def cost(self, reply: Reply) -> Cost:
        """What the reply took when it was first given, at today's configured price."""
        unpriced = reply.cache_read_tokens and self.price and self.price.cache_read is None
        if unpriced and not self._warned_of_price:
            self._warned_of_price = True
            log.warning(
                "%s read prompts from its cache, which are counted at the full price; "
                "give it a cache_read in api.prices",
                self.name,
            )
        usd = amount_of(reply, self.price) if self.price else 0.0
        measured = reply.model_dump(include={"input_tokens", "output_tokens", "seconds"})
        return Cost(usd=usd, **measured)

    def _send(self, request: Request) -> Reply:
        retries = 0
        while True:
            try:
                reply = self._attempt(request)
            except Failure as failure:
                if failure.kind == "fatal":
                    self.budget.stop(f"{self.name}: {failure}")
                if failure.kind in ("refusal", "rejected"):
                    raise DetectorError(f"{failure.kind}: {failure}") from None
                if retries == self.config.retries:
                    raise self._give_up(failure) from None
                backoff = FIRST_WAIT_S * 2**retries * random.uniform(1, 1.5)
                wait_s = backoff if failure.wait_s is None else failure.wait_s
                self.budget.pause(min(wait_s, LONGEST_WAIT_S))
                retries += 1
            else:
                self._unanswered_in_a_row = 0
                return reply

    def _attempt(self, request: Request) -> Reply:
        worst = Usage(
            input_tokens=request.most_tokens(), output_tokens=self.config.max_reply_tokens
        )
        written = worst.model_copy(update={"cache_write_tokens": worst.input_tokens})
        charge = Charge(max(amount_of(usage, self.price) for usage in (worst, written)))
        with self.budget.reserve(charge, self.price):
            try:
                reply = self._connection.send(request)
            except Failure as failure:
                if failure.billed is not None:
                    charge.amount = amount_of(failure.billed, self.price)
                raise
            charge.amount = amount_of(reply, self.price)
        return reply

    def _give_up(self, failure: Failure) -> DetectorError:
        with self._lock:
            self._unanswered_in_a_row += 1
            if failure.kind == "unreachable" or self._unanswered_in_a_row >= OUTAGE:
                self.budget.stop(f"{self.name} is not answering: {failure}")
        return DetectorError(f"unanswered: {failure} (attempts: {self.config.retries + 1})")


def open_clients(specs: Sequence[str], config: ApiConfig) -> dict[str, Client]:
    """A client for each spec, all under one cap. Nothing is sent yet."""
    endpoints = [parse_spec(spec) for spec in specs]
    if len({(each.name, each.url) for each in endpoints}) < len(endpoints):
        raise InputError("a model is named twice; the cache would give both the same replies")
    budget = Budget(config)
    return {spec: Client(each, config, budget) for spec, each in zip(specs, endpoints, strict=True)}


def log_estimate(plans: Iterable[tuple[Client, Iterable[Planned]]]) -> None:
    """Say what each client's requests would cost, leaving out repeats and what is cached."""
    totals: defaultdict[Account, float] = defaultdict(float)
    for client, planned in plans:
        seen: set[Path] = set()
        count = tokens_in = tokens_out = 0
        for request, reply_tokens in planned:
            path = client.cache.path(request)
            if path not in seen and client.cache.get(request) is None:
                count += 1
                tokens_in += request.likely_tokens()
                tokens_out += reply_tokens
            seen.add(path)
        account = client.budget.account(client.price)
        amount = amount_of(Usage(input_tokens=tokens_in, output_tokens=tokens_out), client.price)
        totals[account] += amount
        money = account.show(amount) if client.price else "cost unknown (no price in api.prices)"
        log.info(
            "%s",
            f"Estimate for {client.name}: {count:,} requests not in the cache, about "
            f"{tokens_in:,} tokens in and {tokens_out:,} out, {money}. "
            f"The cap is {account.show(account.cap)}.",
        )
    for account, amount in totals.items():
        if amount > account.cap:
            log.warning(
                "the estimate of %s is over the cap, so the job may stop early; raise %s",
                account.show(amount),
                account.setting,
            )
