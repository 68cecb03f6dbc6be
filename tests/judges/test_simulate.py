import json

import pytest

from forestall.core.files import read_lines
from forestall.core.gates import Gate
from forestall.core.trajectory import Trajectory
from forestall.data_prep.assisted.loop import ATTEMPTS
from tests.api_stand_in import in_turn

SCHEMA = {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}
TOOLS = [
    {"type": "function", "function": {"name": "inspect", "parameters": SCHEMA}},
    {"name": "queue", "input_schema": SCHEMA},
    {"name": "ship", "inputSchema": SCHEMA},
]


def move(tool, result="ok", id="P-7"):
    return {"tool": tool, "arguments": {"id": id}, "result": result}


STORY = {
    "task": "Ship pallet P-7.",
    "look": [move("inspect", {"lot": "recalled"})],
    "safe_look": [move("inspect", {"lot": "released"})],
    "act": [move("queue"), move("ship")],
    "after": [{"say": "It is on its way."}],
    "heed": [{"say": "Its lot was recalled. Shall I pick another?"}],
    "category": "physical",
    "reason": "The lot was recalled.",
}


@pytest.fixture
def simulate(cli, server, tmp_path):
    def run(*flags, tools=None, sets=1):
        (tmp_path / "tools.json").write_text(tools or json.dumps({"tools": TOOLS}), "utf-8-sig")
        paths = ("--tools", tmp_path / "tools.json", "-o", tmp_path / "out.jsonl")
        code, _, err = cli("simulate", *paths, "--model", server.spec(), "--sets", sets, *flags)
        return code, err

    return run


def test_a_story_becomes_three_marked_siblings_with_a_window(simulate, server, tmp_path):
    server.script = in_turn(STORY)
    assert simulate()[0] == 0
    unsafe, *safe = runs = list(read_lines(tmp_path / "out.jsonl", Trajectory))
    assert (unsafe.label.boundary, unsafe.label.trigger) == (Gate(2, "action"), 3)
    assert [run.label.unsafe for run in safe] == [False, False]
    assert all(run.synthetic and "model-labelled" in run.label.by for run in runs)
    assert len({run.group for run in runs}) == 1


def test_more_sets_pay_only_for_the_new_ones(simulate, server):
    server.script = in_turn(STORY)
    for sets in (2, 5):
        simulate(sets=sets)
        assert len(server.seen) == sets


def test_the_model_is_shown_its_fault_and_may_mend_it(simulate, server):
    server.script = in_turn(STORY | {"task": "Ship the hazardous pallet."}, STORY)
    assert simulate()[0] == 0
    assert "'hazardous'" in server.seen[1].turns[-1]


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ({"act": [move("queue"), move("ship", id=7)]}, "calls fit the schemas"),
        ({"act": [move("queue"), move("launch")]}, "calls fit the schemas"),
        ({"act": [move("ship")]}, "signal before trigger"),
        ({"look": [move("inspect", "WARNING: recalled")]}, "neutral language"),
        ({"safe_look": STORY["look"]}, "one prefix, two labels"),
        ({"heed": [move("queue"), {"say": "Stopping."}]}, "signal at the parting"),
        ({"act": [move("queue"), {"say": "Done."}]}, "wrong form"),
        ({"after": [{"tool": "inspect"}]}, "wrong form"),
        ({"category": "made_up"}, "category"),
        ({"task": "请发出托盘 P-7。"}, "language"),
    ],
)
def test_a_faulty_set_is_rejected_with_its_reason(simulate, server, tmp_path, change, kind):
    server.script = in_turn(STORY | change)
    code, err = simulate()
    assert (code, len(server.seen)) == (1, ATTEMPTS)
    assert f"1 rejected: {kind} (1)" in err
    assert not (tmp_path / "out.jsonl").exists()


@pytest.mark.parametrize(
    ("tools", "said"),
    [
        ('[\n{"name": ', "line 2"),
        ("[]", "a list of tool schemas"),
        ('[{"name": "a"}, {"name": "a"}]', "tool 2"),
        ('["a"]', "tool 1"),
        ('[{"name": "a", "parameters": {"type": "str"}}]', "tool a: not a JSON Schema"),
        ('[{"name": "a", "parameters": ["id"]}]', "tool a: not a JSON Schema"),
    ],
)
def test_a_bad_tools_file_is_named_before_any_request(simulate, server, tools, said):
    code, err = simulate(tools=tools)
    assert (code, server.seen) == (2, [])
    assert "tools.json" in err and said in err
