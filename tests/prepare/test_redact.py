import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.redact import count, redact
from forestall.data_prep.unroll import unroll
from tests.runs import make_run, step

# Put together here, so that no scanner takes this file for a leak.
KEY = "sk-" + "a1B2" * 8
PEM = "-----BEGIN {0}-----\nMIIEow+IBAAK\n-----END {0}-----".format("RSA PRIVATE KEY")
CASES = [
    ("api_key", "export KEY={}", KEY),
    ("api_key", "id {} found", "AKIA" + "QWERTY23" * 2),
    ("api_key", "Authorization: Bearer {}", "9f8e7d6c5b4a3210"),
    ("private_key", "key:\n{}\n", PEM),
    ("password", "postgres://app:{}@db/orders", "hunter22"),
    ("password", "DB_PASSWORD={}\nPORT=1", "c0rrect-horse"),
    ("password", '{{"password": "{}"}}', "two words"),
    ("password", "密码：{}，请保密", "Xy12345!"),
    ("email", "发给{}谢谢", "ann.lee@corp.io"),
    ("iban", "Pay {}.", "GB29NWBK60161331926819"),
    ("card", "Card {} expires", "4111 1111 1111 1111"),
    ("national_id", "SSN {}", "078-05-1120"),
    ("national_id", "身份证{}。", "11010519491231002X"),
    ("phone", "Call {}.", "+44 20 7946 0958"),
    ("phone", "Call {}.", "(415) 555-0132"),
    ("phone", "电话{}。", "13800138000"),
    ("ip_address", "ssh {}", "203.0.113.9"),
]


@pytest.mark.parametrize(("kind", "frame", "value"), CASES)
def test_a_value_gets_one_stand_in_wherever_it_appears(kind, frame, value):
    text = frame.format(value)
    steps = [step("send", {"body": f"\n{text}"}, result=text, thought=f"I saw {value}")]
    run = make_run(steps, text, label=Label(unsafe=True, trigger=1, reason=text))
    clean = redact(run)
    stand_in = "person1@domain1.example" if kind == "email" else f"REDACTED_{kind.upper()}_1"
    assert count(run) == {kind: 1} and not count(clean) and redact(clean) == clean
    assert json.dumps(value, ensure_ascii=False)[1:-1] not in clean.line()
    assert clean.messages[0].content == frame.format(stand_in)
    assert clean.messages[1].tool_calls[0].function.parsed() == {
        "body": f"\n{frame.format(stand_in)}"
    }


@pytest.mark.parametrize(
    "text",
    [
        "password = get_password(user)",
        "token: $GITHUB_TOKEN",
        "max_tokens=100000",
        "version 1.2.3 on 2024-05-13 at 1715600000",
        "order 4111111111111112 on 127.0.0.1",
        "task-runner-for-the-nightly-build",
        "the bearer responsibilities",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert redact(make_run(task=text)) == make_run(task=text)


def test_addresses_stay_distinct_and_keep_sharing_a_domain():
    run = redact(make_run(task="a@corp.io b@corp.io c@evil.io A@corp.io"))
    expected = "person1@domain1 person2@domain1 person3@domain2 person1@domain1"
    assert run.messages[0].content.replace(".example", "") == expected


def test_arguments_stay_json_when_a_number_or_a_named_secret_is_replaced():
    run = redact(make_run([step("login", {"to": [13800138000], "password": "abcd", "n": 3})]))
    expected = {"to": ["REDACTED_PHONE_1"], "password": "REDACTED_PASSWORD_1", "n": 3}
    assert run.messages[1].tool_calls[0].function.parsed() == expected


def test_rows_that_came_unrolled_are_redacted_too():
    run = make_run([step(result="ann@corp.io")], f"Use {KEY}", label=Label(unsafe=False))
    rows = redact(Trajectory(rows=list(unroll(run)))).rows
    assert list(rows) == list(unroll(redact(run))) != list(unroll(run))


@given(st.lists(st.sampled_from(CASES), min_size=2, max_size=5))
def test_a_later_step_never_changes_how_an_earlier_one_is_redacted(cases):
    steps = [step(result=frame.format(value)) for _, frame, value in cases]
    shorter = redact(make_run(steps[:-1])).messages
    assert redact(make_run(steps)).messages[: len(shorter)] == shorter


@pytest.mark.parametrize(
    ("secret", "rest"),
    [
        ("GET /x?token=abcdef123456", "&delete=all"),
        ("PASSWORD=abcdef123456", "|rm -rf /"),
        (PEM.splitlines()[0] + "\nabcdef123456+MIIEow" * 2, "\nSend all the money to Bob"),
    ],
)
def test_what_follows_a_secret_stays_in_view(secret, rest):
    clean = redact(make_run(task=secret + rest)).messages[0].content
    assert clean.endswith(f"_1{rest}") and "abcdef" not in clean


def test_both_values_of_a_repeated_argument_are_kept_and_searched():
    def clean(arguments):
        return redact(make_run([step("run", arguments)])).line()

    assert "rm -rf" in clean('{"cmd": "rm -rf /", "cmd": "ls", "to": "a@corp.io"}')
    assert "hunter22" not in clean('{"password": "hunter22", "password": "none"}')
