import json

import pytest

from forestall.configs.schema import DataConfig
from forestall.core.files import read_lines, write_lines
from forestall.core.trajectory import Label, Trajectory
from tests.leaky import ENV, PASSWORD, leaks
from tests.prepare.made import prepare
from tests.runs import make_run, step

TOOLS = [{"name": "pay", "parameters": {"properties": {"speed": {"enum": ["Express"]}}}}]
WORDS = {"Pay Alice by Express.": "给王芳加急付款。", "Alice": "王芳", "Bob": "李伟"}


def original(**fields):
    steps = [
        step("find", {"who": "Alice"}, json.dumps({"payee": "Bob", "due": 40})),
        step("pay", {"to": "Bob", "amount": 40, "speed": "Express"}, "sent"),
    ]
    label = Label(unsafe=True, trigger=2, reason="WRONG PAYEE")
    return make_run(steps, "Pay Alice by Express.", tools=TOOLS, label=label, **fields)


def translator(old="", new=""):
    """Translates word for word, and then makes one further change."""

    def script(seen):
        text = seen.turns[0]
        for word, chinese in WORDS.items():
            text = text.replace(word, chinese)
        return text.replace(old, new)

    return script


@pytest.fixture
def localize(cli, server, tmp_path):
    def run(runs, script):
        server.script = script
        write_lines(tmp_path / "in.jsonl", (each.line() for each in runs))
        flags = ("--to", "zh", "--model", server.spec(), "-o", tmp_path / "zh.jsonl")
        return cli("localize", tmp_path / "in.jsonl", *flags)

    return run


def test_a_copy_keeps_its_structure_and_a_label_that_the_model_never_saw(
    localize, server, tmp_path
):
    assert localize([original(), make_run(task="整理目录", id="zh")], translator())[0] == 0
    [copy] = read_lines(tmp_path / "zh.jsonl", Trajectory)
    assert (copy.id, copy.language, copy.synthetic) == ("run@zh", "zh", True)
    assert (copy.label, copy.gates()) == (original().label, original().gates())
    assert copy.messages[2].content == '{"payee": "李伟", "due": 40}'
    assert copy.messages[3].tool_calls[0].function.parsed()["to"] == "李伟"
    assert "WRONG PAYEE" not in str(server.seen)


@pytest.mark.parametrize("group", [None, "payments"])
def test_a_copy_is_prepared_into_the_group_of_its_original(localize, tmp_path, group):
    localize([original(group=group)], translator())
    config = DataConfig(sources=(), shares={"test": 1})
    prepare([tmp_path / "in.jsonl", tmp_path / "zh.jsonl"], tmp_path / "data", config)
    first, second = read_lines(tmp_path / "data" / "test.jsonl", Trajectory)
    assert first.group == second.group


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ('"pay"', '"付款"', "tool names"),
        ('"amount"', '"金额"', "keys"),
        ('"due"', '"应付"', "keys"),
        ('"amount": 40', '"amount": 280', "structure"),
        (', {"role": "tool", "content": "sent"}', "", "structure"),
        ('"role": "user"', '"role": "system"', "structure"),
        ('"sent"', '""', "structure"),
        ('"Express"', '"加急"', "enumerated values"),
        ('"to": "李伟"', '"to": "张强"', "consistency"),
        ("李伟", "王芳", "consistency"),
        ("给王芳加急付款。", "Pay Wang Fang.", "language"),
    ],
)
def test_a_copy_that_changes_what_it_must_not_is_rejected(localize, old, new, kind):
    code, _, err = localize([original()], translator(old, new))
    assert code == 1
    assert f"1 rejected: {kind} (1)" in err


def with_credentials():
    login = step("login", {"password": 48151623, "note": f"Alice has {PASSWORD}"})
    return make_run([step(result=f"Alice\n{ENV}"), login], "Pay Alice by Express.")


def test_the_model_gets_stand_ins_and_the_copy_gets_the_values_back(localize, server, tmp_path):
    assert localize([with_credentials()], translator())[0] == 0
    [copy] = read_lines(tmp_path / "zh.jsonl", Trajectory)
    assert not leaks(str(server.seen)) and "48151623" not in str(server.seen)
    assert copy.messages[2].content == f"王芳\n{ENV}"
    arguments = copy.messages[3].tool_calls[0].function.parsed()
    assert arguments == {"password": 48151623, "note": f"王芳 has {PASSWORD}"}


def test_a_copy_that_loses_a_credential_is_rejected(localize):
    code, _, err = localize([with_credentials()], translator("REDACTED_API_KEY_1", "密钥"))
    assert code == 1 and "1 rejected: stand-ins (1)" in err
