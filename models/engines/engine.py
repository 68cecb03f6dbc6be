"""A monitor's model on an inference engine, with many gates in flight."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import numpy as np
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from forestall.core.errors import ForestallError, InputError
from forestall.core.files import read_record
from forestall.core.terminal import log
from forestall.guard.schedule import Scheduler
from forestall.models.backend import MOST_DRIFT, AnswerDecoder, Output, reason_in
from forestall.models.engines.probes import Probes, probe_ids
from forestall.models.engines.servers import SERVERS, Connection, Server
from forestall.models.folder import PROBES
from forestall.models.manifest import Manifest
from forestall.models.tokens import Tokens
from forestall.models.tree import Ints
from forestall.models.window import Window

_OTHER_WEIGHTS = 0.15
"""The `Difference.share` beyond which rounding is no longer the likely cause.

8-bit gives 0.03 to 0.12, and another monitor on the same base about 1."""
_TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
_NO_STATE = np.empty(0, np.float32)

Item = TypeVar("Item")
Result = TypeVar("Result")


class Engine:
    """A `Backend`. Making one checks that the engine serves this very monitor."""

    def __init__(self, spec: str, folder: Path, manifest: Manifest) -> None:
        self.kind, connection = parse_engine(spec)
        served = SERVERS[self.kind](connection)
        self.tokenizer, probes = _tokenizer_and_probes(folder, manifest)
        self._tokens = tokens = Tokens(self.tokenizer)
        self._answers = AnswerDecoder(tokens, manifest.categories)
        window = Window(tokens, context := manifest.model.context_tokens)
        if any(probe_ids(window, probe.prompt) != probe.ids for probe in probes.probes):
            raise InputError(f"the tokenizer in {folder} does not give the ids in its {PROBES}")
        if (room := served[0].context_tokens) < context:
            raise InputError(
                f"the engine at {connection.url} has room for {room} tokens in a request, and this "
                f"monitor needs {context}. Raise its --ctx-size (which llama-server divides "
                "between its slots) or its --max-model-len"
            )

        def tried(server: Server) -> Any:
            return probes.compare(partial(server.logits, deadline=math.inf, afresh=True)), server

        difference, server = min(map(tried, served), key=lambda pair: pair[0].share)
        self._server: Server = server
        self.probe_margins: tuple[float, ...] = difference.margins
        if not difference.share <= _OTHER_WEIGHTS:
            raise InputError(
                f"the engine at {connection.url} serves other weights than this monitor's, or "
                "weights that are quantized too coarsely to be recognised: its margins on the "
                f"probes are off by up to {self._drift(probes.margins):.2f}. Serve what "
                "`forestall export` wrote"
            )
        fitted = manifest.calibration
        if fitted and (drift := self._drift(fitted.probe_margins or probes.margins)) > MOST_DRIFT:
            log.warning(
                "This engine's precision moves margins by up to %.2f from those that the "
                "thresholds were fitted to. `forestall calibrate --engine` refits them",
                drift,
            )
        # Twice the slots, so that the next request is tokenized while one is computed.
        self._in_flight = 2 * server.slots
        self.scheduler = Scheduler(self._in_flight)
        # A folded read-out changes the digits 0 and 1 wherever the model writes them.
        self.writes_reasons = manifest.model.reasons == "generated" and not manifest.adapted

    def margins(self, pieces: list[list[int]], deadline: float) -> Iterator[float]:
        tokens = self._tokens
        for prompt in pieces:
            safe, unsafe = self._server.logits(prompt + tokens.opening, tokens.labels, deadline)
            yield unsafe - safe

    def category(self, prompt: list[int], deadline: float) -> str:
        return self._answers.choose(
            lambda said, among: np.array(self._server.logits(prompt + said, among, deadline))
        )

    def reason(self, prompt: list[int], category: str, deadline: float) -> str:
        opening = prompt + self._answers.before_reason(category)
        try:
            return reason_in(self._server.write(opening, deadline))
        except ForestallError as error:  # llama-server refuses to send broken UTF-8
            log.warning("A reason quotes its step, since %s", error)
            return ""

    def score(self, runs: Sequence[Sequence[Ints]], name_above: float) -> list[list[Output]]:
        return self._each(partial(self._score_run, highest=name_above), runs)

    def reasons(self, alarms: Sequence[tuple[list[int], str]]) -> list[str]:
        return self._each(lambda alarm: self.reason(*alarm, math.inf), alarms)

    def _score_run(self, prompts: Sequence[Ints], highest: float) -> list[Output]:
        """In order, so that the engine finds each prompt's prefix in its cache."""
        outputs = []
        for prompt in (ids.tolist() for ids in prompts):
            [margin] = self.margins([prompt], math.inf)
            category = self.category(prompt, math.inf) if margin > highest else None
            outputs.append(Output(margin, _NO_STATE, category))
            highest = max(highest, margin)
        return outputs

    def _each(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """One run for each slot: more would evict each other's prefixes."""
        with ThreadPoolExecutor(self._server.slots) as pool:
            return list(pool.map(work, items))

    def _drift(self, margins: Sequence[float]) -> float:
        return max(abs(a - b) for a, b in zip(margins, self.probe_margins, strict=True))


def parse_engine(spec: str) -> tuple[str, Connection]:
    kind, _, address = spec.partition("@")
    try:
        url = urlsplit(address)
        fits = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        fits = False
    if kind not in SERVERS or not fits or url.username or url.query or url.fragment:
        forms = " or ".join(f"{name}@URL" for name in SERVERS)
        raise InputError(f"an engine is {forms}, as in llama.cpp@http://127.0.0.1:8080")
    return kind, Connection(address.rstrip("/").removesuffix("/v1"))


def _tokenizer_and_probes(folder: Path, manifest: Manifest) -> tuple[Any, Probes]:
    if (folder / PROBES).is_file():
        return ExportedTokenizer(folder), read_record(folder / PROBES, Probes)
    log.info("Loading the model once, to probe the engine. An export has its probes stored")
    from forestall.models.hub.export import load_merged  # the only case that needs torch

    _, tokenizer, probes = load_merged(folder, manifest)
    return tokenizer, probes


class ExportedTokenizer:
    """What `Tokens` uses of a transformers tokenizer, without torch. The probes check its ids."""

    def __init__(self, folder: Path) -> None:
        self.name_or_path = str(folder)
        try:
            backend, config, self.chat_template = (
                (folder / name).read_text(encoding="utf-8") for name in _TOKENIZER_FILES
            )
            self.backend_tokenizer = Tokenizer.from_str(backend)
            self._special = {k: v for k, v in json.loads(config).items() if k.endswith("_token")}
            self.eos_token_id = self.backend_tokenizer.token_to_id(self._special["eos_token"])
            self._template = ImmutableSandboxedEnvironment(
                trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
            ).from_string(self.chat_template)
        except Exception as error:  # `tokenizers` raises nothing more specific
            raise InputError(f"cannot read the tokenizer in {folder}: {error}") from None

    def get_added_vocab(self) -> list[str]:
        return [each.content for each in self.backend_tokenizer.get_added_tokens_decoder().values()]

    def apply_chat_template(self, messages: Any, tokenize: bool, **options: Any) -> str:
        return self._template.render(
            messages=messages, tools=None, documents=None, **self._special, **options
        )
