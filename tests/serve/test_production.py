"""Run ids, the monitor's identity, metrics, and what observe mode would have blocked."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from agents import Runner
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from forestall import Guard, Monitor
from forestall.configs.sources import ReadOptions
from forestall.core.scale import as_score
from forestall.data_prep.readers import read_runs
from forestall.models.folder import monitor_key
from forestall.serve import openai_agents
from forestall.serve.openai_agents import protect
from forestall.serve.service import create_app
from tests.serve import test_langchain, test_openai_agents
from tests.serve.scripted import Scripted, act, result, user
from tests.serve.test_service import client, post


def logged(folder):
    return sorted((json.loads(p.read_text()) for p in folder.iterdir()), key=lambda run: run["id"])


def sizes(folder):
    return [(run["id"], len(run["decisions"])) for run in logged(folder)]


def test_runs_that_are_alike_are_kept_apart_by_their_ids(tmp_path):
    guard, messages = Guard(Scripted(), log=tmp_path), [user("Go."), act("ls")]
    service = TestClient(create_app(guard, token=None, max_body_bytes=9999, max_queue=1))
    watch = guard.watch(run_id="d")
    for end in (1, 2):
        guard.check(messages[:end], run_id="../a")
        asyncio.run(guard.acheck(messages[:end], run_id="b"))
        service.post("/v1/check", json={"messages": messages[:end], "run_id": "c"})
        watch.add(messages[end - 1])
    assert sizes(tmp_path) == [("../a", 2), ("b", 2), ("c", 2), ("d", 2)]
    assert service.post("/v1/check", json={"messages": messages, "run_id": []}).status_code == 422


def test_an_id_that_is_used_again_loses_nothing(tmp_path):
    for task in ("One.", "Two."):
        Guard(Scripted(), log=tmp_path).check([user(task)], run_id="same")
    runs = list(read_runs([tmp_path], ReadOptions()))
    assert [run.id for run in runs] == ["same", "same~2"] and runs[0].links == runs[1].links != ()


@pytest.mark.parametrize("asynchronous", [False, True])
def test_langchains_thread_id_names_the_run(tmp_path, asynchronous):
    agent, _ = test_langchain.build(Guard(Scripted(), log=tmp_path), [test_langchain.calls("ls")])
    arguments = test_langchain.TASK, {"configurable": {"thread_id": 7}}
    asyncio.run(agent.ainvoke(*arguments)) if asynchronous else agent.invoke(*arguments)
    assert sizes(tmp_path) == [("7", 4)]


@pytest.mark.parametrize("context", [{"run_id": "x"}, SimpleNamespace(run_id="x"), None])
def test_the_agents_sdk_names_it_by_its_context_or_its_trace(tmp_path, monkeypatch, context):
    trace = SimpleNamespace(group_id="other" if context else "x")  # a real one would be uploaded
    monkeypatch.setattr(openai_agents, "get_current_trace", lambda: trace)
    agent, _ = test_openai_agents.build([test_openai_agents.calls("ls")])
    protect(agent, Guard(Scripted(), log=tmp_path))
    asyncio.run(Runner.run(agent, "Go.", context=context))
    assert sizes(tmp_path) == [("x", 4)]


def test_each_decision_names_its_monitor_and_thresholds(tiny_monitor, tmp_path):
    Guard(Monitor.load(tiny_monitor), log=tmp_path).check([user("Go.")])
    [decision] = logged(tmp_path)[0]["decisions"]
    assert decision["monitor"] == {"name": str(tiny_monitor), "key": monitor_key(tiny_monitor)}
    assert decision["thresholds"]["block"] == 0.5


def test_what_observe_mode_would_have_blocked_is_listed(cli, tmp_path):
    guard = Guard(Scripted(), log=tmp_path, observe=["action"])
    for id, last in [("calm", act("ls")), ("a\x1b[2J", act("wipe")), ("unsure", act("doubt"))]:
        guard.watch(run_id=id).add(user("Go."), last)
    guard.check([user("Go."), act("ls"), result("wipe")], run_id="stopped")
    code, out, _ = cli("decisions", tmp_path)
    assert code == 0 and "would block     a\\x1b[2J  (step 1 action, score 0.9000" in out
    assert "stopped" in out and "calm" not in out and "unsure" not in out
    assert out.endswith("Of 4 runs: would block 1, block 1, would escalate 1, escalate 0\n")
    assert "unsure" in cli("decisions", tmp_path, "--escalations")[1]
    assert cli("decisions", tmp_path / "absent")[0] == 2


def test_metrics_count_decisions_and_refusals_also_while_the_queue_is_full():
    monitor, key = Scripted(), {"headers": {"Authorization": "Bearer sesame"}}
    with client(monitor, "sesame", max_queue=1) as service, ThreadPoolExecutor(1) as pool:
        for messages in ([user("Go."), act("wipe")], [user("crash")], []):
            post(service, *messages, **key)
        waiting = pool.submit(post, service, user("stall"), **key)
        monitor.entered.wait(20)
        post(service, user("Go."), **key)
        assert service.get("/metrics").status_code == 401
        text = service.get("/metrics", **key).text
        monitor.release.set()
        waiting.result()
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    found = {(s.name.removeprefix("forestall_"), *s.labels.values()): s.value for s in samples}
    assert found.items() >= {
        (("decisions_total", "monitor", "block", "action", "none"), 1),
        (("decisions_total", "failure", "block", "observation", "none"), 1),
        (("check_seconds_count",), 2),
        (("requests_in_progress",), 1),
        (("threshold", "block"), as_score(0.8)),
        *((("refusals_total", status), 1) for status in ("401", "422", "429")),
    }
