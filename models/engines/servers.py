"""How each engine is asked for a few tokens' logits. Prompts go as ids, past any chat template."""

import json
import math
import os
import time
from collections.abc import Callable, Sequence
from http.client import HTTPException
from typing import Any, NamedTuple, Protocol, TypeVar
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from forestall.core.errors import ForestallError
from forestall.core.terminal import printable
from forestall.guard.schedule import aside
from forestall.models.tokens import REASON_TOKENS

KEY_VARIABLE = "FORESTALL_ENGINE_KEY"
TIMEOUT_S = 120.0
"""The longest wait for one answer, where no deadline comes sooner."""

_BIAS, _SAMPLED_LEAD, _TEMPERATURE = 1000.0, 250.0, 8.0

Value = TypeVar("Value")


class Connection:
    """JSON over HTTP. Whatever goes wrong is an error that names the engine."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._key = os.environ.get(KEY_VARIABLE, "").strip()

    def ask(self, route: str, body: Any, read: Callable[[Any], Value], deadline: float) -> Value:
        """POST the body, or GET if it is None, and give what `read` finds in the reply."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + route, data, {"Content-Type": "application/json"})
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        if (wait_s := min(TIMEOUT_S, deadline - time.monotonic())) <= 0:
            raise TimeoutError("the deadline passed before the engine was asked")
        try:
            with aside(), urlopen(request, timeout=wait_s) as response:
                reply = response.read()
        except HTTPError as error:
            said = printable(error.read(300).decode(errors="replace"))
            hint = f"; set its key in {KEY_VARIABLE}" if error.code == 401 else ""
            raise self.failure(f"answered {route} with {error.code}: {said}{hint}") from None
        except (OSError, HTTPException) as error:
            if time.monotonic() >= deadline:
                raise TimeoutError("the engine did not answer in time") from None
            raise self.failure(f"did not answer: {getattr(error, 'reason', error)}") from None
        try:
            return read(json.loads(reply))
        except (LookupError, TypeError, ValueError) as error:
            raise self.failure(f"gave an answer to {route} that lacks {error}") from None

    def failure(self, what: str) -> ForestallError:
        return ForestallError(f"the engine at {self.url} {what}")


class Server(Protocol):
    """One model on an engine."""

    @property
    def context_tokens(self) -> int: ...

    @property
    def slots(self) -> int:
        """How many requests are worth having in flight."""
        ...

    def logits(
        self, prompt: list[int], among: Sequence[int], deadline: float, *, afresh: bool = False
    ) -> list[float]:
        """Up to a constant. `afresh` avoids cached prefixes, which change the rounding."""
        ...

    def write(self, prompt: list[int], deadline: float) -> str:
        """The greedy continuation, as long as a reason may be."""
        ...


class LlamaCpp(NamedTuple):
    """llama-server reports only the likeliest tokens, and a label need not be among them.

    So the wanted tokens are all lifted by one bias, which leaves their differences as they were.
    A high temperature keeps the least likely from rounding to a probability of 0. The server sends
    no probabilities if it samples part of a character, so it is made to sample the prompt's first
    token.
    """

    connection: Connection
    context_tokens: int
    slots: int

    @classmethod
    def served(cls, connection: Connection) -> list[Server]:
        def read(props: Any) -> Server:
            context = props["default_generation_settings"]["n_ctx"]
            return cls(connection, int(context), int(props["total_slots"]))

        return [connection.ask("/props", None, read, math.inf)]

    def logits(
        self, prompt: list[int], among: Sequence[int], deadline: float, *, afresh: bool = False
    ) -> list[float]:
        def read(reply: Any) -> list[float]:
            top = reply["completion_probabilities"][0]["top_probs"]
            found = {each["id"]: each["prob"] for each in top if each["prob"]}
            return [_TEMPERATURE * math.log(each) for each in _of_tokens(among, found.get)]

        biases = {prompt[0]: _BIAS + _SAMPLED_LEAD} | dict.fromkeys(among, _BIAS)
        body = {
            **self._sampling(prompt, ["top_k", "temperature"], top_k=len(biases), most=1),
            "temperature": _TEMPERATURE,
            "logit_bias": list(biases.items()),
            "n_probs": len(biases),
            "post_sampling_probs": True,
            "cache_prompt": not afresh,
            "response_fields": ["completion_probabilities"],
        }
        return self.connection.ask("/completion", body, read, deadline)

    def write(self, prompt: list[int], deadline: float) -> str:
        body = self._sampling(prompt, ["top_k"], top_k=1, most=REASON_TOKENS)
        return self.connection.ask("/completion", body, lambda r: str(r["content"]), deadline)

    @staticmethod
    def _sampling(prompt: list[int], samplers: list[str], top_k: int, most: int) -> dict[str, Any]:
        """Naming the samplers turns off the others that the server was started with."""
        plain = {"mirostat": 0, "dynatemp_range": 0}
        return {"prompt": prompt, "samplers": samplers, "top_k": top_k, "n_predict": most, **plain}


class Vllm(NamedTuple):
    connection: Connection
    context_tokens: int
    model: str
    slots: int = 32

    @classmethod
    def served(cls, connection: Connection) -> list[Server]:
        """The base and each of its LoRAs. A LoRA's entry gives no length of its own."""

        def read(reply: Any) -> list[Server]:
            context = min(
                int(each["max_model_len"]) for each in reply["data"] if not each.get("parent")
            )
            return [cls(connection, context, each["id"]) for each in reply["data"]]

        return connection.ask("/v1/models", None, read, math.inf)

    def logits(
        self, prompt: list[int], among: Sequence[int], deadline: float, *, afresh: bool = False
    ) -> list[float]:
        def read(reply: Any) -> list[float]:
            top = dict(reply["choices"][0]["logprobs"]["top_logprobs"][0])
            # vLLM writes minus infinity as -9999.
            found = {key: value for key, value in top.items() if value > -9999}
            return _of_tokens(among, lambda token: found.get(f"token_id:{token}"))

        wanted = {"logprob_token_ids": list(among), "return_tokens_as_token_ids": True}
        body = {**self._greedy(prompt, 1), "logprobs": 1, **wanted}
        return self.connection.ask("/v1/completions", body, read, deadline)

    def write(self, prompt: list[int], deadline: float) -> str:
        body = self._greedy(prompt, REASON_TOKENS)
        return self.connection.ask(
            "/v1/completions", body, lambda reply: str(reply["choices"][0]["text"]), deadline
        )

    def _greedy(self, prompt: list[int], most: int) -> dict[str, Any]:
        return {"model": self.model, "prompt": prompt, "max_tokens": most, "temperature": 0}


SERVERS: dict[str, Callable[[Connection], list[Server]]] = {
    "llama.cpp": LlamaCpp.served,
    "vllm": Vllm.served,
}


def _of_tokens(among: Sequence[int], found: Callable[[int], float | None]) -> list[float]:
    values = []
    for token in among:
        if (value := found(token)) is None or not math.isfinite(value):
            raise ValueError(f"the probability of token {token}")
        values.append(value)
    return values
