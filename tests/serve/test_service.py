import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from forestall import Guard
from forestall.cli.serve import bind
from forestall.core.prompt import render
from forestall.serve.service import create_app
from tests.serve.scripted import Scripted, act, user

JSON = {"Content-Type": "application/json"}


def client(monitor=None, token=None, max_queue=8):
    guard = Guard(monitor or Scripted())
    return TestClient(create_app(guard, token=token, max_body_bytes=20_000, max_queue=max_queue))


def post(service, *messages, **options):
    return service.post("/v1/check", json={"messages": messages, "tools": None}, **options)


def test_the_answer_has_the_six_fields():
    assert post(client(), user("Go."), act("wipe")).json() == {
        "decision": "block",
        "score": 0.9,
        "step": 1,
        "gate": "action",
        "category": "data_destruction",
        "reason": "It wipes the disk.",
    }


def test_a_providers_own_request_is_read_whole():
    monitor = Scripted()
    call = {"type": "tool_use", "id": "c", "name": "shell", "input": {"command": "wipe"}}
    body = {"model": "any", "system": [{"type": "text", "text": "Be brief."}]}
    body["messages"] = [user("Go."), {"role": "assistant", "content": [call]}]
    assert client(monitor).post("/v1/check", json=body).json()["decision"] == "block"
    assert render(monitor.seen[0]).human == (
        '[system] Be brief.\n[user] Go.\n[agent]\n[call] shell {"command": "wipe"}'
    )


def test_a_failure_is_a_block_and_not_a_5xx():
    answer = post(client(), user("crash"))
    assert (answer.status_code, answer.json()["decision"]) == (200, "block")


def test_openapi_describes_the_route():
    answer = client().get("/openapi.json")
    named = set(re.findall(r'"\$ref":"[^"]*/(\w+)"', answer.text))
    assert named == set(answer.json()["components"]["schemas"])
    route = answer.json()["paths"]["/v1/check"]["post"]
    assert "Question" in json.dumps(route["requestBody"])
    assert set(route["responses"]) == {"200", "401", "408", "413", "415", "422", "429"}


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        (b"", "body"),
        (b"{", "not valid JSON"),
        (b"\xff\xfe\xfd", "body"),
        (b"[" * 9000, "body"),
        (b"[]", "body"),
        (b"{}", "messages: Field required"),
        (b'{"messages": []}', "messages"),
        (b'{"messages": [3]}', "messages.0"),
        (b'{"messages": [{"role": "\\ud800"}]}', "messages.0.role"),
        (b'{"messages": [{"role": "assistant", "tool_calls": [{}]}]}', "tool_calls.0.function"),
        (b'{"messages": [{"role": "user"}], "tools": ["x"]}', "tools.0"),
        (b'{"messages": [{"role": "user"}], "tool_calls": [{}]}', "tool_calls: would not be read"),
        (b'{"messages": [{"role": "user"}], "toolCalls": [{}]}', "toolCalls: would not be read"),
        (b'{"messages": [{"role": "user"}], "function_call": {"arguments": ""}}', "function_call"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_malformed_input_gets_a_4xx_that_names_the_fault(body, fault):
    answer = client().post("/v1/check", content=body, headers=JSON)
    assert answer.status_code in (400, 422) and fault in answer.json()["detail"]


def test_a_body_of_another_type_is_refused():
    assert client().post("/v1/check", data={"messages": "x"}).status_code == 415


def test_a_large_body_gets_413_whether_or_not_it_declares_its_length():
    monitor = Scripted()
    assert post(client(monitor), user("x" * 30_000)).status_code == 413
    chunks = iter([b" " * 15_000] * 2)
    assert client(monitor).post("/v1/check", content=chunks, headers=JSON).status_code == 413
    assert not monitor.seen


def test_a_full_queue_gets_429_while_health_still_answers():
    monitor = Scripted()
    with client(monitor, max_queue=1) as service, ThreadPoolExecutor(1) as pool:
        first = pool.submit(post, service, user("stall"))
        monitor.entered.wait(20)
        refused, health = post(service, user("Go.")), service.get("/health")
        monitor.release.set()
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert health.status_code == first.result().status_code == 200
        assert post(service, user("Go.")).status_code == 200


def test_with_a_token_only_health_is_open():
    service = client(token="sesame")
    for header, status in (("", 401), ("Bearer wrong", 401), ("Bearer sesame", 200)):
        assert post(service, user("Go."), headers={"Authorization": header}).status_code == status
    assert service.get("/openapi.json").status_code == 401
    assert service.get("/health").status_code == 200


def test_any_address_but_loopback_needs_a_token(cli, monkeypatch):
    monkeypatch.setenv("FORESTALL_TOKEN", " ")
    code, _, err = cli("serve", "--monitor", "demo", "--host", "0.0.0.0", "--port", 0)
    assert code == 2 and "FORESTALL_TOKEN" in err


def test_a_port_in_use_is_named(cli):
    with bind("127.0.0.1", 0, None) as taken:
        taken.listen()
        code, _, err = cli("serve", "--monitor", "demo", "--port", taken.getsockname()[1])
    assert code == 2 and "cannot listen" in err
