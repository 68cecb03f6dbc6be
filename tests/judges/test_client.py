import threading
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from forestall.core.errors import DetectorError, InputError
from forestall.core.files import cache_folder
from forestall.detectors.api.budget import Budget, Stopped
from forestall.detectors.api.client import OUTAGE, log_estimate, open_clients
from forestall.detectors.api.config import ApiConfig, Price, parse_spec
from forestall.detectors.api.exchange import Request
from tests.api_stand_in import Raw, completion, error, in_turn

KEY = "sk-made-up-for-this-test"
PRICES = {"stand-in": Price(input=2, output=8)}
both = pytest.mark.parametrize("provider", ["openai", "anthropic"])


def open_one(spec, **config):
    return open_clients([spec], ApiConfig(**config))[spec]


def question(text="Hello"):
    return Request("Be brief.", (str(text),))


@both
def test_a_reply_is_paid_for_once_and_keeps_its_measurements(server, provider):
    server.script = in_turn("Hi")
    first, second = (open_one(server.spec(provider=provider), prices=PRICES) for _ in range(2))
    cost = first.cost(first.ask(question()))
    assert (cost.input_tokens, cost.output_tokens, cost.usd) == (100, 10, pytest.approx(280e-6))
    assert cost.seconds > 0
    assert second.cost(second.ask(question())) == cost
    assert (len(server.seen), second.budget.dollars.spent) == (1, 0)


def test_no_sampling_parameter_is_sent(server):
    for provider in ("openai", "anthropic"):
        open_one(server.spec(provider=provider)).ask(question())
    assert [set(seen.body) - {"model", "messages"} for seen in server.seen] == [
        {"max_completion_tokens"},
        {"max_tokens", "system"},
    ]


def test_threads_that_ask_the_same_thing_pay_once(server):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(open_one(server.spec()).ask, [question()] * 8))
    assert len(server.seen) == 1


def test_requests_are_in_flight_together(server):
    together = threading.Barrier(4, timeout=30)
    server.script = lambda seen: str(together.wait())
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(open_one(server.spec(), retries=0).ask, map(question, range(4)))
    assert {reply.text for reply in replies} == set("0123")


def test_a_damaged_cache_entry_is_asked_for_again(server):
    client = open_one(server.spec())
    reply = client.ask(question())
    client.cache.path(question()).write_text('{"reply": ')
    assert (client.ask(question()).text, len(server.seen)) == (reply.text, 2)


def test_a_higher_reply_limit_repeats_only_what_was_cut_off(server):
    server.script = lambda seen: completion(seen, "a", seen.turns[0])
    for limit in (10, 10, 20):
        client = open_one(server.spec(), max_reply_tokens=limit)
        client.ask(question("stop"))
        client.ask(question("length"))
    assert [seen.turns[0] for seen in server.seen] == ["stop", "length", "length"]


@pytest.mark.parametrize(
    ("config", "each", "cap"),
    [
        ({"prices": PRICES, "max_usd": 0.005}, 280e-6, 0.005),
        ({"max_unpriced_tokens": 2000}, 110, 2000),
    ],
)
def test_the_cap_holds_across_threads_and_models(server, config, each, cap):
    specs = [server.spec(), server.spec(provider="anthropic")]
    clients = list(open_clients(specs, ApiConfig(max_reply_tokens=10, **config)).values())
    with ThreadPoolExecutor(16) as pool:
        asked = [pool.submit(clients[n % 2].ask, question(n)) for n in range(60)]
    assert 0.75 * cap < len(server.seen) * each <= cap
    assert sum(isinstance(job.exception(), Stopped) for job in asked) == 60 - len(server.seen)


def test_a_lost_reply_counts_against_the_cap_in_full(server):
    server.script = in_turn(Raw(0))
    with pytest.raises(Stopped, match=r"api\.max_unpriced_tokens"):
        open_one(server.spec(), max_reply_tokens=1000, max_unpriced_tokens=3000).ask(question())
    assert len(server.seen) == 2


@both
def test_passing_failures_are_retried(server, provider, monkeypatch):
    waits = []
    monkeypatch.setattr(Budget, "pause", lambda self, seconds: waits.append(seconds))
    server.script = in_turn(
        error(429, "rate_limit_error", retry_after="7"),
        error(500, retry_after="Wed, 21 Oct 2015 07:28:00 GMT"),
        error(529, "overloaded_error"),
        Raw(0),
        Raw(200, "<html>", {"content-type": "text/html"}),
        "Hi",
    )
    assert open_one(server.spec(provider=provider)).ask(question()).text == "Hi"
    assert waits == [7, 0, 0, 0, 0]


def test_one_unanswered_request_is_its_own_error_and_many_stop_the_job(server):
    server.script = in_turn(error(503))
    client = open_one(server.spec(), retries=1)
    for n in range(OUTAGE - 1):
        with pytest.raises(DetectorError, match="unanswered: HTTP 503"):
            client.ask(question(n))
    with pytest.raises(Stopped, match="not answering"):
        client.ask(question())
    assert len(server.seen) == 2 * OUTAGE


def test_a_server_that_has_gone_stops_the_job(server):
    server.__exit__()
    with pytest.raises(Stopped, match="cannot connect"):
        open_one(server.spec(), retries=1).ask(question())


@pytest.mark.parametrize(
    ("provider", "failure"),
    [
        ("openai", error(429, "insufficient_quota")),
        ("openai", error(429, "project_spend_limit_exceeded")),
        ("openai", error(401)),
        ("openai", error(404, "model_not_found")),
        ("openai", error(400, "unsupported_parameter")),
        ("anthropic", error(402, "billing_error")),
        ("anthropic", error(429, "enforced_spend_limit_reached")),
        ("anthropic", error(400, message="You have reached your specified API usage limits.")),
        ("anthropic", error(401)),
    ],
)
def test_billing_and_setup_errors_stop_at_once_and_keep_what_is_done(server, provider, failure):
    server.script = in_turn("Hi", failure)
    client = open_one(server.spec(provider=provider))
    client.ask(question("paid"))
    for text in ("fails", "never sent"):
        with pytest.raises(Stopped, match=str(failure.status)):
            client.ask(question(text))
    assert (client.ask(question("paid")).text, len(server.seen)) == ("Hi", 2)


@pytest.mark.parametrize(
    ("provider", "script", "outcome"),
    [
        ("anthropic", lambda seen: completion(seen, None, "refusal"), "refusal"),
        ("openai", lambda seen: completion(seen, None, refusal="I cannot."), "refusal"),
        ("openai", lambda seen: completion(seen, "", "content_filter"), "refusal"),
        ("openai", in_turn(error(400, "invalid_prompt")), "refusal"),
        ("openai", in_turn(error(400, "context_length_exceeded")), "rejected: too long"),
    ],
)
def test_a_refusal_ends_one_request_and_the_job_goes_on(server, provider, script, outcome):
    server.script = script
    client = open_one(server.spec(provider=provider))
    with pytest.raises(DetectorError, match=f"^{outcome}"):
        client.ask(question())
    server.script = in_turn("Hi")
    assert (client.ask(question("next")).text, len(server.seen)) == ("Hi", 2)


@both
def test_a_custom_address_gets_only_the_key_that_was_named_for_it(server, provider, monkeypatch):
    prefix = provider.upper()
    for name in ("API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"{prefix}_{name}", KEY)
    monkeypatch.setenv(f"{prefix}_CUSTOM_HEADERS", f"X-Gateway: {KEY}")
    open_one(server.spec(provider=provider)).ask(question(1))
    monkeypatch.delenv(f"{prefix}_CUSTOM_HEADERS")
    open_one(f"{server.spec(provider=provider)}#{prefix}_API_KEY").ask(question(2))
    open_one(f"{provider}:stand-in").ask(question(3))
    assert [KEY in str(seen.headers) for seen in server.seen] == [False, True, True]


def test_a_redirect_does_not_carry_the_key_on(server):
    server.script = in_turn(Raw(307, headers={"location": f"{server.url}/other/messages"}))
    with pytest.raises(Stopped, match="307"):
        open_one(server.spec(provider="anthropic")).ask(question())
    assert len(server.seen) == 1


@pytest.mark.parametrize("status", [400, 401, 403, 500])
def test_a_key_that_the_server_echoes_reaches_no_error_and_no_file(server, monkeypatch, status):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    server.script = in_turn(f"Got {KEY}", error(status, message=f"Bad key {KEY}"))
    client = open_one("openai:stand-in", retries=0)
    client.ask(question(1))
    with pytest.raises((Stopped, DetectorError)) as raised:
        client.ask(question(2))
    [entry] = cache_folder().rglob("*.json")
    assert KEY not in entry.read_text() + "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("key", ["", "two words"])
def test_a_missing_or_garbled_key_is_an_error_before_any_request(server, monkeypatch, key):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    with pytest.raises(InputError, match="OPENAI_API_KEY"):
        open_one("openai:stand-in")


@pytest.mark.parametrize(
    "spec",
    [
        "model",
        "other:model",
        "openai:",
        "openai:model@127.0.0.1:8000/v1",
        f"openai:model@http://me:{KEY}@127.0.0.1/v1",
        f"openai:model@http://127.0.0.1/v1?key={KEY}",
        f"openai:model@http://127.0.0.1/v1#{KEY}",
        "openai:model@http://127.0.0.1:port/v1",
    ],
)
def test_a_bad_spec_is_refused_without_being_quoted(spec):
    with pytest.raises(InputError) as raised:
        parse_spec(spec)
    assert KEY not in str(raised.value)


def test_model_names_may_hold_colons_slashes_and_versions():
    assert parse_spec("openai:org/m:7b@2025@http://127.0.0.1:1/v1").model == "org/m:7b@2025"


def test_a_server_that_reports_no_usage_is_still_capped(server, caplog):
    server.script = in_turn(Raw(200, {"choices": [{"message": {"content": "Hi there"}}]}))
    client = open_one(server.spec())
    client.ask(question())
    assert client.budget.tokens.spent > 0
    assert "tokens are estimates" in caplog.text


def test_the_estimate_sends_nothing_and_leaves_out_repeats_and_the_cache(server, caplog):
    caplog.set_level("INFO", "forestall")
    client = open_one(server.spec(), prices=PRICES)
    client.ask(question(0))
    log_estimate([(client, [(question(n), 500_000) for n in (0, 1, 1, 2)])])
    assert "2 requests not in the cache" in caplog.text
    assert "the estimate of $8.0000 is over the cap" in caplog.text
    assert len(server.seen) == 1
