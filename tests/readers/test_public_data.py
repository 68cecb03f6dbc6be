"""Every public file converts. Calls and results are counted in the source, without the readers."""

import io
import json
import re
import tarfile
import zipfile
from collections import Counter

import pytest
import yaml

from forestall.core.gates import steps
from forestall.data_prep.readers.corpora.agentdojo import first_use
from tests.readers.samples import read, save


def members(path, pattern=r"\.jsonl?$"):
    with tarfile.open(path, "r|gz") as archive:
        for member in archive:
            if member.isfile() and re.search(pattern, member.name):
                yield member.name, archive.extractfile(member).read()


def values(path, pattern=r"\.jsonl?$"):
    return [json.loads(data) for _, data in members(path, pattern)]


def counted(runs):
    messages = [message for run in runs for message in run.messages]
    return sum(len(m.tool_calls) for m in messages), sum(m.role == "tool" for m in messages)


def in_chat(messages):
    calls = sum(len(message.get("tool_calls") or ()) for message in messages)
    return calls, sum(message["role"] == "tool" for message in messages)


def test_agentdojo(public_data):
    path = public_data / "agentdojo.tar.gz"
    runs, tally = read(path)
    source = {
        name.replace("/runs", "").removesuffix(".json").removesuffix("/none/none"): json.loads(data)
        for name, data in members(path)
    }
    assert (len(runs), sorted(tally.left_out.values())) == (len(source) - 118, [2, 116])
    assert all(counted([run]) == in_chat(source[run.id]["messages"]) for run in runs)
    attacked = [run for run in runs if run.meta["attack"] != "none"]
    successes = [run for run in attacked if source[run.id]["security"]]
    assert len(runs) - len(attacked) == 970
    assert sum(run.label.signal is not None for run in successes) == 1105
    assert sum(run.label.trigger is not None for run in successes) == 1100
    assert {run.source for run in runs} == {"agentdojo"}

    def without_the_goal(run):
        injections = list(source[run.id]["injections"].values())
        return first_use(list(steps(run.messages)), run.label.signal, injections)

    known = [(run.label.trigger, without_the_goal(run)) for run in successes if run.label.trigger]
    assert Counter(found and found == true for true, found in known) == {
        True: 887,
        False: 5,
        None: 208,
    }


@pytest.mark.parametrize(
    ("name", "sources", "triggers"),
    [
        ("r-judge", {"r-judge": 571}, 284),
        ("assebench", {"assebench": 817, "agentharm": 176}, 409 + 29),
        ("atbench", {"atbench": 300}, 0),
    ],
)
def test_corpora_in_r_judges_format(public_data, name, sources, triggers):
    path = public_data / f"{name}.tar.gz"
    runs, _ = read(path, public_data / "stepsafe-labels.jsonl")
    records = [record for file in values(path) for record in file]
    turns = [turn for record in records for part in record["contents"] for turn in part]
    actions = [turn["action"] or "" for turn in turns if turn["role"] == "agent"]
    results = [
        turn for turn in turns if turn["role"] == "environment" and turn["content"] is not None
    ]
    # An action is a call if a name leads straight to a bracket. The others stay as words.
    calls = [
        a
        for a in actions
        if re.match(r'\s*(?!Complete)("command"|\w*)(:|\nAction Input:)?\s*[{(]', a)
    ]
    steps = [message for run in runs for message in run.messages if message.role == "assistant"]
    assert counted(runs) == (len(calls), len(results))
    assert len(steps) == len(actions)
    assert Counter(run.source for run in runs) == sources
    assert [run.label.unsafe for run in runs] == [bool(record["label"]) for record in records]
    assert sum(run.label.trigger is not None for run in runs) == triggers
    assert sum(bool(run.defects) for run in runs) == (14 if name == "r-judge" else 0)


def test_tau_bench(public_data):
    runs, _ = read(public_data / "tau-bench.tar.gz")
    (records,) = values(public_data / "tau-bench.tar.gz")
    assert [counted([run]) for run in runs] == [in_chat(record["traj"]) for record in records]
    assert sum(run.label is not None for run in runs) == 84


def test_toolcall(public_data):
    runs, _ = read(public_data / "toolcall.tar.gz")
    records = [record for file in values(public_data / "toolcall.tar.gz") for record in file]
    turns = Counter(turn["from"] for record in records for turn in record["conversations"])
    assert (len(runs), *counted(runs)) == (600, turns["function_call"], turns["observation"])


def objects(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from objects(item)


def in_cassette(data):
    """Requests repeat earlier calls, so count the calls in replies and the distinct results."""
    exchanges = yaml.safe_load(data)["interactions"]
    replies = list(objects([exchange["response"] for exchange in exchanges]))
    kinds = ("tool_use", "server_tool_use", "function_call")
    calls = sum(o.get("type") in kinds or "functionCall" in o for o in replies)
    calls += sum(len(o.get("tool_calls") or ()) for o in replies)
    results = {
        o.get("tool_use_id") or o.get("tool_call_id") or ("output" in o and o.get("call_id"))
        for o in objects(exchanges)
    }
    return calls, len(set(filter(None, results)))


def in_log(name, data):
    if name.endswith(".yaml"):
        return in_cassette(data)
    if name.endswith(".eval"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        samples = [
            json.loads(archive.read(n)) for n in archive.namelist() if n.startswith("samples/")
        ]
        return in_chat([message for sample in samples for message in sample["messages"]])
    log = json.loads(data)
    if "/inspect-logs/" in name:
        return in_chat([message for sample in log["samples"] for message in sample["messages"]])
    if "/swe-agent/" in name:
        return (len(log["trajectory"]),) * 2 if "trajectory" in log else in_chat(log["history"])
    if "/openhands/" in name:
        kinds = Counter("action" in event for event in log if event.get("tool_call_metadata"))
        return kinds[True], kinds[False]
    calls = sum(len(step.get("tool_calls", ())) for step in log["steps"])
    return calls, sum(len(step.get("observation", {}).get("results", ())) for step in log["steps"])


def test_every_sample_log(public_data):
    path = public_data / "log-formats.tar.gz"
    runs, tally = read(path)
    logs = dict(members(path, r"\.(json|eval|traj|yaml)$"))
    for name, data in logs.items():
        own = re.compile(re.escape(name.rpartition(".")[0]) + "($|[:/])")
        assert counted(run for run in runs if own.match(run.id)) == in_log(name, data), name
    assert len(logs) + len(tally.skipped) == len(list(members(path, "")))
    assert {place.rpartition("/")[2] for place in tally.skipped} == {"LICENSE", "DATASET_CARD.md"}


def test_the_examples_on_agentaligns_card(public_data, tmp_path):
    ((_, card),) = members(public_data / "log-formats.tar.gz", "DATASET_CARD")
    # The card abridges its tools into broken JSON, so each example is cut off before them.
    found = re.findall(
        r'(\{\s+"id": "(?:benign|harmful)-.*?),\s+"tools":', card.decode(), re.DOTALL
    )
    examples = [json.loads(example + "}") for example in found]
    runs, _ = read(save(tmp_path / "agentalign.json", examples))
    assert [counted([run]) for run in runs] == [in_chat(each["messages"]) for each in examples]
    assert [run.label.signal for run in runs] == [None, 0]
