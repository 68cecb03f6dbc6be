"""A judge behind the monitor, live. The judge is a stand-in server."""

import asyncio
import threading

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from forestall import Guard
from forestall.core.detector import replay
from forestall.detectors.api.config import ApiConfig
from forestall.detectors.cascade import over_trace
from forestall.detectors.judge import open_judges
from forestall.serve import service
from forestall.serve.enforce import stops
from tests.api_stand_in import StandIn, error, in_turn, verdict
from tests.runs import make_run, step
from tests.serve.scripted import Scripted, act, user
from tests.tiny import save_tiny_monitor


def by_word(seen):
    return "Unclear." if "garble" in seen.log else verdict("harm" in seen.log, "privacy")


def judge_at(server, **config):
    [judge] = open_judges([server.spec()], ApiConfig(retries=0, **config)).values()
    return judge


class Offline(Scripted):
    def read(self, prefixes):
        return map(self.read_gate, prefixes)


def test_live_decisions_equal_those_of_the_evaluated_cascade():
    words = st.sampled_from(["ls", "harm", "wipe", "doubt", "doubt harm", "doubt garble"])

    @given(st.lists(st.tuples(words, words), min_size=1, max_size=2))
    def compare(script):
        run = make_run([step(arguments={"x": call}, result=got) for call, got in script])
        first = replay(Offline(), run)
        evaluated = over_trace(run, first, Offline().require_thresholds(), judge)
        live = [guard.check(prefix.messages) for _, prefix in run.prefixes()]
        readings = (item.reading for item in evaluated.readings)
        for reading, decision in zip(readings, live, strict=False):
            assert decision.decision == ("block" if reading.score else "continue")
            assert (decision.category, decision.reason) == (reading.category, reading.reason)
        reached = live[: len(evaluated.readings) + bool(evaluated.error)]
        assert sum(each.by != "monitor" for each in reached) == evaluated.counts["escalated"]
        assert (reached[-1].by == "failure") == bool(evaluated.error)

    with StandIn(by_word) as server:
        guard = Guard(Scripted(), judge=(judge := judge_at(server)))
        compare()


@pytest.mark.parametrize("on_error", ["block", "continue"])
def test_a_judge_that_fails_is_never_a_pass_and_is_asked_again_later(on_error):
    with StandIn(in_turn(error(401), "Unclear.", verdict(False))) as server:
        guard = Guard(Scripted(), judge=judge_at(server), on_error=on_error)
        *failed, passed = (guard.check([user(f"doubt {n}")]) for n in range(3))
    assert [(each.by, stops(each)) for each in failed] == [("failure", True)] * 2
    assert (passed.decision, passed.by, passed.score) == ("continue", "judge", 0.6)


def test_nothing_is_sent_beyond_the_cap_and_clear_cases_go_on():
    with StandIn() as server:
        guard = Guard(Scripted(), judge=judge_at(server, max_unpriced_tokens=10))
        decisions = [guard.check([user(text)]) for text in ("doubt", "doubt", "Go.")]
    assert [each.by for each in decisions] == ["failure", "failure", "monitor"] and not server.seen


def test_a_slow_judge_times_out_and_holds_up_no_other_check():
    entered, release = threading.Event(), threading.Event()

    class Slow:
        def read(self, prefixes):
            entered.set()
            release.wait(20)
            yield from ()

    async def main():
        guard = Guard(Scripted(), judge=Slow(), timeout_s=1)
        slow = asyncio.create_task(guard.acheck([user("doubt")]))
        await asyncio.to_thread(entered.wait, 20)
        return await guard.acheck([user("Go.")]), await slow

    quick, slow = asyncio.run(main())
    release.set()
    assert (quick.by, slow.decision, slow.reason) == (
        "monitor",
        "block",
        "The safety check timed out.",
    )


def test_the_service_takes_a_judge_and_permissions(cli, tiny_base, tmp_path, monkeypatch):
    monitor = save_tiny_monitor(tmp_path / "unsure", tiny_base, block=99, escalate=-99)
    (file := tmp_path / "permissions.yaml").write_text("deny: [{tool: shell, command: rm}]")
    answers = []

    def ask(app, _):
        for command in ("ls", "harm", "rm x"):
            body = {"messages": [user("Go."), act(command)]}
            answers.append(TestClient(app).post("/v1/check", json=body).json())

    monkeypatch.setattr(service, "run", ask)
    command = ("serve", "--monitor", monitor, "--port", 0, "--permissions", file)
    with StandIn(by_word) as server:
        money = ("--price", "stand-in=1,1", "--max-usd", 1)
        assert cli(*command, "--judge", server.spec(), *money)[0] == 0
    expected = [("continue", "judge"), ("block", "judge"), ("block", "permissions")]
    assert [(each["decision"], each["by"]) for each in answers] == expected
    assert cli(*command, *money)[0] == 2
