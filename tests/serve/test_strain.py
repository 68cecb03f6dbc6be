"""The service on a real loopback socket, with callers that stall, leave or send too much."""

import json
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import pytest

from forestall import Guard
from forestall.cli.serve import bind
from forestall.data_prep.readers import read_runs
from forestall.serve import service
from tests.serve.scripted import Scripted, act, result, user


@contextmanager
def serving(guard, **limits):
    limits = {"token": None, "max_body_bytes": 2**21, "max_queue": 4, **limits}
    server = service.server(service.create_app(guard, **limits))
    with bind("127.0.0.1", 0, None) as claimed:
        claimed.listen()
        thread = threading.Thread(target=server.run, args=[[claimed]])
        thread.start()
        try:
            yield claimed.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def post(port, body):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        text = body if isinstance(body, str) else json.dumps(body)
        connection.request("POST", "/v1/check", text, {"Content-Type": "application/json"})
        response = connection.getresponse()
        return response.status, json.load(response)


def opened(port, body=b"", length=None):
    """A connection that has sent its headers and as much of a body as it is given."""
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    head = "POST /v1/check HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: {length or len(body)}\r\n\r\n".encode() + body)
    return connection


GO = {"messages": [user("Go.")]}


def test_connections_that_send_no_body_take_no_place_in_the_queue():
    with serving(Guard(Scripted())) as port, ExitStack() as stack:
        for _ in range(64):
            stack.enter_context(opened(port, length=100))
        assert [post(port, GO)[0] for _ in range(2)] == [200, 200]


def test_a_body_that_never_ends_gets_408_and_is_hung_up_on(monkeypatch):
    monkeypatch.setattr("forestall.serve.limits.BODY_TIMEOUT_S", 0.05)
    with serving(Guard(Scripted())) as port, opened(port, b"{", 100) as connection:
        assert connection.makefile("rb").read().startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize(
    "sent", [b"", b"POST /v1/che", b"GET /health HTTP/1.1\r\nHost: x\r\n\r\nG"]
)
def test_a_connection_with_no_request_under_way_is_closed(monkeypatch, sent):
    monkeypatch.setattr("forestall.serve.limits.IDLE_TIMEOUT_S", 0.2)
    monitor = Scripted()
    stall = json.dumps({"messages": [user("stall")]}).encode()
    with serving(Guard(monitor)) as port, opened(port, stall) as busy:
        monitor.entered.wait(20)
        with socket.create_connection(("127.0.0.1", port), timeout=4) as idle:
            idle.sendall(sent)
            assert (b"200 OK" in idle.makefile("rb").read()) == (b"health" in sent)
        monitor.release.set()
        assert busy.recv(12) == b"HTTP/1.1 200"


def test_unfinished_bodies_cannot_fill_the_memory():
    with serving(Guard(Scripted()), max_body_bytes=1000, max_queue=1) as port:
        with opened(port, b" " * 990, 1000):
            assert 429 in (post(port, GO)[0] for _ in range(20))
        assert 200 in (post(port, GO)[0] for _ in range(20))


def test_sigterm_ends_the_service_while_a_caller_stalls():
    code = """
from forestall import Guard
from forestall.cli.serve import bind
from forestall.serve import service
from tests.serve.scripted import Scripted
service.GRACE_S = 0.2
app = service.create_app(Guard(Scripted()), token=None, max_body_bytes=1000, max_queue=4)
claimed = bind("127.0.0.1", 0, None)
claimed.listen()
print(claimed.getsockname()[1], flush=True)
service.run(app, claimed)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as process:
        try:
            port = int(process.stdout.readline())
            with opened(port, length=100) as stalled:
                assert post(port, GO)[0] == 200
                process.send_signal(signal.SIGTERM)
                assert "Traceback" not in process.communicate(timeout=60)[1]
                assert stalled.recv(12) == b"HTTP/1.1 503"
        finally:
            process.kill()


def test_a_repeated_key_is_refused():
    calls = json.dumps(act("wipe")["tool_calls"])
    twice = f'{{"role": "assistant", "tool_calls": {calls}, "tool_calls": []}}'
    with serving(Guard(Scripted())) as port:
        status, answer = post(port, f'{{"messages": [{twice}]}}')
    assert status == 422 and "'tool_calls' is repeated" in answer["detail"]


def nested(depth):
    return json.loads('{"items": ' * depth + "{}" + "}" * depth)


@pytest.mark.parametrize(
    ("id", "schema"),
    [("\ud800", {}), ("c", nested(600)), ("c", {"\ud800": "\udfff"}), ("c", {"x": float("nan")})],
    ids=["surrogate id", "deep schema", "surrogate schema", "nan"],
)
def test_an_awkward_request_is_logged_like_any_other(tmp_path, id, schema):
    action = act("ls")
    action["tool_calls"][0]["id"] = id
    messages = [user("Go."), action, result("wipe") | {"tool_call_id": id}]
    tools = [{"name": "shell", "parameters": {"properties": {"command": schema}}}]
    with serving(Guard(Scripted(), log=tmp_path)) as port:
        answers = [post(port, {"messages": messages[:end], "tools": tools}) for end in (2, 3)]
    assert [answer["decision"] for _, answer in answers] == ["continue", "block"]
    (run,), (file,) = read_runs([tmp_path]), tmp_path.iterdir()
    assert len(run.messages) == 3 and "command" in run.tools[0]["parameters"]["properties"]
    assert len(json.loads(file.read_text())["decisions"]) == 2


@pytest.mark.parametrize(
    "damage",
    ["", '{"id": "a", "dec', "[]", "null", '{"id": "a", "decisions": [1]}', "[" * 5000],
    ids=lambda text: text[:30],
)
def test_a_damaged_log_file_is_set_aside_and_the_run_is_logged_anew(tmp_path, damage, caplog):
    guard = Guard(Scripted(), log=tmp_path)
    guard.check([user("Go.")])
    next(tmp_path.iterdir()).write_text(damage)
    assert guard.check([user("Go."), act("wipe")]).decision == "block"
    assert [len(run.messages) for run in read_runs([tmp_path])] == [2]
    (kept,) = tmp_path.glob(".*.damaged")
    assert kept.read_text() == damage and kept.name in caplog.text
