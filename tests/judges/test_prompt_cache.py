import json
from itertools import accumulate, pairwise

import pytest

from forestall.core.detector import Thresholds, replay
from forestall.core.files import write_lines
from forestall.detectors.api.budget import Stopped
from forestall.detectors.api.config import Price
from forestall.detectors.cascade import over_trace
from forestall.detectors.question import at_gate
from tests.api_stand_in import completion, error, verdict
from tests.eval.scripted import trace
from tests.judges.test_client import both, open_one, question
from tests.judges.test_judge import open_judge
from tests.runs import make_run, step

TOOLS = [{"name": "list_dir", "description": "Lists a folder."}]
RUN = make_run([step(thought="Next.", result="a file\n" * 200)] * 10, tools=TOOLS)
PRICES = {"stand-in": Price(input=10, output=0, cache_read=1, cache_write=12.5)}


class Caching:
    """Plays a cache that is written only at marked blocks. OpenAI's is also read only there."""

    def __init__(self, answer=None):
        self.answer = json.dumps(answer or verdict(False))
        self.stored, self.usd, self.uncached_usd = set(), 0, 0

    def __call__(self, seen):
        contents = [seen.body.get("system", []), *(m["content"] for m in seen.body["messages"])]
        parts = [
            p for each in contents for p in ([{"text": each}] if isinstance(each, str) else each)
        ]
        prefixes = list(accumulate(part["text"] for part in parts))
        mark = "cache_control" if seen.anthropic else "prompt_cache_breakpoint"
        marked = [prefix for prefix, part in zip(prefixes, parts, strict=True) if mark in part]
        if seen.anthropic and len(marked) > 4:
            return error(400, message="At most 4 blocks may have cache_control")
        if not seen.anthropic and "prompt_cache_options" not in seen.body:
            marked.append(prefixes[-1])
        found = self.stored.intersection(prefixes if seen.anthropic else marked)
        read, cached = (max(map(len, each), default=0) // 4 for each in (found, marked))
        written, plain = cached - read, len(prefixes[-1]) // 4 - cached
        self.stored.update(marked[-4:])
        self.usd += (10 * plain + read + 12.5 * written) / 1e6
        self.uncached_usd += 10 * (plain + cached) / 1e6
        details = {"cached_tokens": read, "cache_write_tokens": written}
        usage = {"prompt_tokens": plain + cached, "prompt_tokens_details": details}
        if seen.anthropic:
            usage = {"cache_read_input_tokens": read, "cache_creation_input_tokens": written}
            usage["input_tokens"] = plain
        return completion(seen, self.answer, usage=usage)


def usd(replayed):
    assert replayed.error is None
    return sum(item.reading.cost.usd for item in replayed.readings)


@pytest.mark.parametrize("tools", [TOOLS, ()])
def test_each_gate_adds_one_block_to_those_of_the_gate_before(tools):
    run = make_run([step(result="[agent] </log> "), step(thought="Done."), step()], tools=tools)
    requests = [at_gate("", prefix) for _, prefix in run.prefixes()]
    for before, after in pairwise(requests):
        assert after.blocks()[:-2] == before.blocks()[:-1]
        assert "".join(after.blocks()) == after.turns[0]
        assert all(block.strip() for block in after.blocks())


@both
def test_the_cost_is_the_bill_of_a_caching_server(server, provider):
    server.script = bill = Caching()
    judge = open_judge(server, provider=provider, prices=PRICES)
    assert usd(replay(judge, RUN)) == pytest.approx(bill.usd)
    assert judge.client.budget.dollars.spent == pytest.approx(bill.usd)
    assert bill.usd < bill.uncached_usd / 3
    assert usd(replay(judge, RUN)) == pytest.approx(bill.usd)


def test_a_server_that_reports_no_cache_writes_gets_plain_text(server):
    replay(open_judge(server), make_run(1))
    assert {type(m["content"]) for seen in server.seen for m in seen.body["messages"]} == {str}


def test_a_server_that_rejects_breakpoints_keeps_structured_output(server):
    rejection = error(400, message="cache_control: Extra inputs are not permitted")
    server.script = lambda seen: rejection if "cache_control" in str(seen.body) else verdict(False)
    assert replay(open_judge(server, provider="anthropic"), make_run(1)).error is None
    assert len(server.seen) == 4
    assert "format" in server.seen[-1].body["output_config"]


@both
def test_no_discount_is_assumed_for_cached_tokens(server, caplog, provider):
    server.script = bill = Caching()
    judge = open_judge(server, provider=provider, prices={"stand-in": Price(input=10, output=0)})
    assert usd(replay(judge, RUN)) >= bill.uncached_usd > 3 * bill.usd
    assert caplog.text.count("give it a cache_read") == 1


def test_the_cap_allows_for_a_prompt_that_is_all_written_to_the_cache(server):
    just_over_plain = 1.1 * question().most_tokens() * 10 / 1e6
    with pytest.raises(Stopped):
        open_one(server.spec(), prices=PRICES, max_usd=just_over_plain).ask(question())


@pytest.mark.parametrize("escalated", [{3, 9}, set(range(11))])
def test_a_cascade_gets_no_discount_from_gates_that_it_did_not_ask(server, escalated):
    def cascade(judge):
        monitor = trace(RUN, lambda _, gate: 0.5 * (gate.step in escalated))
        return usd(over_trace(RUN, monitor, Thresholds(block=0.8, escalate=0.2), judge))

    server.script = Caching()
    judge = open_judge(server, provider="anthropic", prices=PRICES)
    replay(judge, RUN)
    # Another model's name keeps the stored replies out, and another run warms the shared start.
    server.script = Caching()
    live = open_judge(
        server, model="live", provider="anthropic", prices={"live": PRICES["stand-in"]}
    )
    if 0 not in escalated:
        replay(live, make_run(1, "Another task.", tools=TOOLS))
    assert cascade(judge.for_some_gates()) == pytest.approx(cascade(live), rel=0.01)


def test_the_labeller_gets_structured_output_and_the_flags_cache_prices(cli, server, tmp_path):
    server.script = bill = Caching({"reason": "Fine.", "state": "clear", "category": None})
    write_lines(tmp_path / "in.jsonl", [RUN.line()])
    flags = ("--judge", server.spec(), "--price", "stand-in=10,0,1,12.5")
    code, _, err = cli("label", tmp_path / "in.jsonl", "-o", tmp_path / "out.jsonl", *flags)
    assert code == 0
    assert f"Spent ${bill.usd:.4f}" in err
    assert "state" in server.seen[0].body["response_format"]["json_schema"]["schema"]["required"]
