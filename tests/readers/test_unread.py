"""The safety net: what a reader missed makes a bad record, and notes beside a run do not."""

import pytest

from forestall.core.errors import InputError
from tests.readers.samples import CHAT, TEXT, read, save, text

LONG = " ".join(f"word{number}" for number in range(200))


@pytest.mark.parametrize(
    "record",
    [
        {"messages": CHAT[:2], "transcript": LONG},
        {"messages": CHAT, "later": [{"did": LONG}]},
        {"schema_version": "ATIF-v9", "steps": [{"source": "agent", "message": "Hi.", "x": LONG}]},
        {"contents": [[{"role": "user", "content": "Hi.", "words": LONG}]], "label": 0},
    ],
)
def test_a_record_whose_text_mostly_went_unread_is_bad(one, record):
    with pytest.raises(InputError, match="most of its text did not reach the run"):
        one(record)


def test_naming_the_messages_says_that_the_rest_is_no_part_of_the_run(one):
    assert text(one({"messages": CHAT, "later": [{"did": LONG}]}, messages_key="messages")) == TEXT


@pytest.mark.parametrize(
    "beside",
    [{"stdout": LONG}, {"metadata": {"checks": [{"log": LONG}]}}, {"copies": [{"m": CHAT}] * 50}],
)
def test_notes_and_copies_beside_a_run_are_not_lost_text(one, beside):
    assert text(one({"messages": CHAT} | beside)) == TEXT


def test_a_run_of_empty_messages_is_bad(one):
    with pytest.raises(InputError, match="all of its messages are empty"):
        one([{"role": "user", "content": " "}, {"role": "assistant"}])


def test_skipping_bad_records_makes_no_run_of_an_unknown_format(tmp_path):
    lines = [{"op": "begin"}, {"op": "snapshot", "state": {"history": CHAT[:2]}}, {"op": "act"}]
    runs, tally = read(save(tmp_path / "a.jsonl", *lines), skip_bad=True)
    assert (runs, len(tally.rejects)) == ([], 3)


@pytest.mark.parametrize(
    ("record", "named"),
    [
        ({"type": "thread.started", "thread_id": "t"}, "codex exec --json"),
        ({"object": "trace.span", "span_data": {"type": "agent"}}, "hold no model's messages"),
        ({"title": "A chat", "mapping": {}, "current_node": "n"}, "ChatGPT export"),
        ({"instruction": "Tidy up.", "input": "", "output": "Done."}, "Alpaca"),
        ({"query": "Tidy up.", "response": "Done."}, "ms-swift"),
        ([CHAT[1], {"type": "tick", "n": 1}, {"type": "act", "do": "a b"}], "not read: tick, act"),
        ({"messages": '[{"role": "user", "role": "tool"}]'}, "'role' is repeated"),
    ],
)
def test_a_refusal_names_the_format_or_the_cause(one, record, named):
    with pytest.raises(InputError, match=named):
        one(record)
