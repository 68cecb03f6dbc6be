"""Long checks give way to short ones, and stop when nobody waits for them."""

import asyncio
import json
import math
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from transformers import AutoModelForCausalLM, AutoTokenizer

from forestall import Guard, Monitor
from forestall.configs.schema import ModelConfig
from forestall.core.detector import Thresholds
from forestall.guard.decision import as_prefix
from forestall.guard.schedule import Job, checkpoint
from forestall.models.manifest import Manifest
from tests.serve.scripted import Scripted, user
from tests.serve.test_strain import GO, opened, post, serving


@pytest.fixture(autouse=True)
def every_check_is_long(monkeypatch):
    monkeypatch.setattr("forestall.guard.schedule._SHORT_S", 0)
    monkeypatch.setattr("forestall.guard.schedule._SLICE_S", 0)


class Endless(Scripted):
    """Works on a "long" request until it is released, and fails if two checks run at once."""

    def __init__(self):
        super().__init__()
        self.stopped, self.model = threading.Event(), threading.Lock()

    def read_gate(self, prefix, deadline=math.inf, scored=None):
        long = prefix.messages[0].content.startswith("long")
        try:
            while True:
                assert self.model.acquire(blocking=False)
                self.entered.set()
                done = self.release.wait(0.005) or not long
                self.model.release()
                if done:
                    return super().read_gate(prefix)
                checkpoint()
        except TimeoutError:
            self.stopped.set()
            raise


def test_short_checks_finish_while_long_ones_go_on():
    monitor = Endless()
    guard = Guard(monitor, timeout_s=60)
    with ThreadPoolExecutor(8) as pool:
        long = [pool.submit(guard.check, [user("long")]) for _ in range(2)]
        monitor.entered.wait(20)
        short = list(pool.map(guard.check, [[user("Go.")]] * 12))
        assert not any(each.done() for each in long)
        monitor.release.set()
    assert {each.score for each in [*short, *(each.result() for each in long)]} == {0.1}


def test_large_checks_do_not_hold_up_a_smaller_one():
    monitor = Endless()
    guard = Guard(monitor, timeout_s=20)

    async def main():
        large = [asyncio.create_task(guard.acheck([user("long " * 40_000)])) for _ in range(12)]
        await asyncio.to_thread(monitor.entered.wait, 20)
        smaller = [await guard.acheck([user("Go. " * words)]) for words in (1, 5000)]
        assert not any(each.done() for each in large)
        monitor.release.set()
        return [*smaller, *await asyncio.gather(*large)]

    assert {each.score for each in asyncio.run(main())} == {0.1}


def test_a_check_that_timed_out_stops_working():
    monitor = Endless()
    assert Guard(monitor, timeout_s=0.5).check([user("long")]).by == "failure"
    assert monitor.stopped.wait(20)


def test_a_check_stops_and_frees_its_place_when_its_caller_hangs_up():
    monitor = Endless()
    with serving(Guard(monitor), max_queue=1) as port:
        with opened(port, json.dumps({"messages": [user("long")]}).encode()):
            monitor.entered.wait(20)
        assert monitor.stopped.wait(20) and post(port, GO)[0] == 200


def roomy(base):
    """A monitor whose prompts take several passes, and a list of the length of each pass."""
    model, lengths = AutoModelForCausalLM.from_pretrained(base), []
    config = ModelConfig(base=str(base), context_tokens=2048)
    manifest = Manifest(model=config, categories=["other"])
    monitor = Monitor(model, AutoTokenizer.from_pretrained(base), manifest)
    monitor.thresholds = Thresholds(block=99, escalate=99)
    embeddings = model.get_input_embeddings()
    embeddings.register_forward_hook(lambda _, inputs, __: lengths.append(inputs[0].shape[1]))
    return monitor, lengths


def test_a_check_that_is_stopped_between_passes_leaves_its_work_for_a_retry(tiny_base, monkeypatch):
    monitor, lengths = roomy(tiny_base)
    prefix = as_prefix([user("Tidy the exports. " * 200)], ())

    def stop_after_one_pass():
        if lengths:
            raise TimeoutError

    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr("forestall.models.forward.checkpoint", stop_after_one_pass)
        monitor.read_gate(prefix)
    retried, together = monitor.read_gate(prefix), sum(lengths)
    fresh, lengths = roomy(tiny_base)
    assert retried.margin == pytest.approx(fresh.read_gate(prefix).margin, abs=1e-4)
    assert together == sum(lengths)


@pytest.mark.parametrize("messages", [[user("word " * 20_000)], [user("Go.")] * 2000])
def test_a_check_that_nobody_waits_for_stops_while_its_window_is_fitted(tiny_base, messages):
    monitor, _ = roomy(tiny_base)
    started, abandoned = threading.Event(), threading.Event()

    def read():
        started.set()
        abandoned.wait(20)
        return monitor.read_gate(as_prefix(messages, ()))

    job = Job(monitor.scheduler, read)
    started.wait(20)
    job.abandon()
    abandoned.set()
    assert isinstance(job.reading.exception(60), TimeoutError) and not monitor.window_counts
