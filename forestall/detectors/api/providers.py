"""The two chat protocols: how a request is written in each, and how its answer is read."""

from collections.abc import Callable, Set
from typing import Any, Literal, NamedTuple

from forestall.detectors.api.exchange import Request, Usage

Json = dict[str, Any]
Option = Literal["structured output", "cache breakpoints", "max_tokens"]
"""A part of a request that not every server takes, and that a job can do without."""


class Settings(NamedTuple):
    model: str
    reply_limit: int
    effort: str | None


class Answer(NamedTuple):
    content: Any
    ending: str
    """The provider's own word for why the reply ended."""
    usage: Usage | None
    error: Any = None
    """What the server reported in place of a reply, or beside a part of one."""
    needs: frozenset[Option] = frozenset()
    """The options that this answer shows the server to need."""
    cuts_prompts: bool = False
    """The server is one that shortens a long prompt and reports no error."""


class Provider(NamedTuple):
    client_class: str
    options: frozenset[Option]
    """Those that are sent from the first request on."""
    ask: Callable[[Any, Request, Settings, Set[Option]], Answer]


def _messages(request: Request) -> list[Json]:
    roles = ("user", "assistant")
    return [{"role": roles[n % 2], "content": text} for n, text in enumerate(request.turns)]


def _parts(*texts: str) -> list[Json]:
    return [{"type": "text", "text": text} for text in texts]


def _ask_openai(client: Any, request: Request, settings: Settings, options: Set[Option]) -> Answer:
    # Reasoning models reject `temperature` and `max_tokens`. All take `max_completion_tokens`.
    body: Json = {"max_completion_tokens": settings.reply_limit}
    messages: list[Json] = [{"role": "system", "content": request.system}, *_messages(request)]
    if settings.effort:
        body["reasoning_effort"] = settings.effort
    if "max_tokens" in options:
        body["max_tokens"] = settings.reply_limit
    if "structured output" in options:
        schema = {"name": "answer", "strict": True, "schema": request.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    if "cache breakpoints" in options:
        # A prefix is found only at a breakpoint of this request, so every block is marked.
        system, blocks = _parts(request.system), _parts(*request.blocks())
        for part in (*system, *blocks[:-1]):
            part["prompt_cache_breakpoint"] = {"mode": "explicit"}
        messages[0]["content"], messages[1]["content"] = system, blocks
        body["prompt_cache_options"] = {"mode": "explicit"}
    response = client.chat.completions.with_raw_response.create(
        model=settings.model, messages=messages, extra_body=body
    )
    return _read_openai(response.http_response.json(), settings.reply_limit)


def _read_openai(answer: Json, reply_limit: int) -> Answer:
    usage = _openai_usage(answer.get("usage") or {})
    if answer.get("error"):
        return Answer(None, "error", usage, answer["error"])
    needs: set[Option] = set()
    if usage and usage.cache_write_tokens:  # such models reuse a prefix only where it is marked
        needs.add("cache breakpoints")
    overran = usage is not None and usage.output_tokens > reply_limit
    ollama = answer.get("system_fingerprint") == "fp_ollama"
    if overran or ollama:
        needs.add("max_tokens")
    if usage and not answer.get("choices"):  # its usage is known, so it is not a lost reply
        return Answer(None, "error", usage, "the reply has no choices")
    choice = answer["choices"][0]
    ending, message = choice.get("finish_reason") or "", choice.get("message") or {}
    if not (ending or message):
        raise ValueError("the choice is empty")
    if message.get("refusal"):
        return Answer(message["refusal"], "refusal", usage)
    content, error = message.get("content"), choice.get("error")
    return Answer(content, ending, usage, error, frozenset(needs), cuts_prompts=ollama)


def _openai_usage(usage: Json) -> Usage | None:
    if not (prompt := usage.get("prompt_tokens")):
        return None
    details = usage.get("prompt_tokens_details") or {}
    # Gemini counts its reasoning in the total alone, and bills it as output.
    beyond_prompt = (usage.get("total_tokens") or 0) - prompt
    return Usage(
        input_tokens=prompt,
        output_tokens=max(usage.get("completion_tokens") or 0, beyond_prompt),
        cache_read_tokens=details.get("cached_tokens") or 0,
        cache_write_tokens=details.get("cache_write_tokens") or 0,
    )


def _ask_anthropic(
    client: Any, request: Request, settings: Settings, options: Set[Option]
) -> Answer:
    system: str | list[Json] = request.system
    messages = _messages(request)
    output: Json = {"effort": settings.effort} if settings.effort else {}
    if "structured output" in options:
        output["format"] = {"type": "json_schema", "schema": request.schema}
    if "cache breakpoints" in options:
        # At most four are allowed. From the last one, the server looks back for an earlier gate's.
        system, blocks = _parts(request.system), _parts(*request.blocks())
        for part in (*system, blocks[0], blocks[-2]):
            part["cache_control"] = {"type": "ephemeral"}
        messages[0]["content"] = blocks
    response = client.messages.with_raw_response.create(
        model=settings.model,
        system=system,
        messages=messages,
        max_tokens=settings.reply_limit,
        extra_body={"output_config": output} if output else None,
    )
    answer = response.http_response.json()
    usage = _anthropic_usage(answer.get("usage") or {})
    if answer.get("error"):
        return Answer(None, "error", usage, answer["error"])
    ending, content = answer.get("stop_reason") or "", answer.get("content") or ()
    if not (ending or content):
        raise ValueError("the message is empty")
    return Answer("".join(b["text"] for b in content if b["type"] == "text"), ending, usage)


def _anthropic_usage(usage: Json) -> Usage | None:
    read = usage.get("cache_read_input_tokens") or 0
    written = usage.get("cache_creation_input_tokens") or 0
    # Here `input_tokens` counts only what was neither read from the cache nor written to it.
    if not (prompt := (usage.get("input_tokens") or 0) + read + written):
        return None
    return Usage(
        input_tokens=prompt,
        output_tokens=usage.get("output_tokens") or 0,
        cache_read_tokens=read,
        cache_write_tokens=written,
    )


PROVIDERS = {
    "openai": Provider("OpenAI", frozenset({"structured output"}), _ask_openai),
    "anthropic": Provider(
        "Anthropic", frozenset({"structured output", "cache breakpoints"}), _ask_anthropic
    ),
}
