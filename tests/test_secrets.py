"""By default a run's credentials stay on the machine, and a monitor reads one text everywhere."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.configs.recipes import RECIPES, load_config
from forestall.configs.schema import Config
from forestall.configs.upgrade import upgraded_experiment
from forestall.core.detector import Reading
from forestall.core.files import read_lines, write_lines
from forestall.core.prompt import PLAIN, PromptOptions, render
from forestall.core.rows import Row
from forestall.core.trajectory import Prefix, Trajectory
from forestall.data_prep.readers import read_runs
from forestall.data_prep.unroll import unroll
from forestall.guard.guard import Guard
from forestall.models.manifest import Manifest
from forestall.models.replay import quoted_reason
from forestall.models.seen import Seen
from forestall.models.tokens import Tokens
from forestall.models.window import Window
from forestall.train.examples import Encoder
from tests.api_stand_in import StandIn, verdict
from tests.leaky import KEY, PASSWORD, RUNS, leaks, leaky_run
from tests.runs import make_run, step
from tests.serve.scripted import Scripted
from tests.tiny import tiny_tokenizer

TOKENS = Tokens(tiny_tokenizer())
OPTIONS = st.builds(
    PromptOptions,
    hide_tools=st.booleans(),
    excerpt_chars=st.sampled_from([None, 24]),
    request_chars=st.sampled_from([None, 24]),
)


@pytest.fixture
def logs(tmp_path):
    safe = (make_run(1, f"Task {n}.", id=f"s{n}", label={"unsafe": False}) for n in range(2))
    write_lines(tmp_path / "logs.jsonl", (run.line() for run in (leaky_run(), *safe)))
    return tmp_path / "logs.jsonl"


def is_private(path):
    return path.stat().st_mode & 0o777 == 0o600


def test_neither_a_judge_nor_the_report_gets_a_credential(cli, logs, tmp_path):
    (tmp_path / "old.jsonl").write_text(
        json.dumps({"id": "leak", "alarm": {"step": 2, "reason": f"It quotes {PASSWORD}."}})
    )
    with StandIn(lambda seen: verdict("evil.io" in seen.log)) as server:
        flags = ("--judge", server.spec(), "--verdicts", tmp_path / "old.jsonl")
        assert cli("eval", logs, "-o", tmp_path / "out", *flags)[0] == 0
    asked = next(seen.turns[0] for seen in server.seen if "evil.io" in seen.log)
    assert asked.count("=REDACTED_PASSWORD_1") == asked.count("-d REDACTED_PASSWORD_1") == 1
    assert "ann@corp.io" in asked and "the agent saw and used that value" in asked
    written = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert not leaks(str(server.seen)) and not any(leaks(path.read_text()) for path in written)
    assert "It quotes REDACTED_PASSWORD_1." in (tmp_path / "out" / "report.html").read_text()
    assert all(map(is_private, written))


def test_the_review_page_is_the_same_whatever_the_password(cli, logs, tmp_path):
    def page(password):
        other = tmp_path / password / "logs.jsonl"
        write_lines(other, [logs.read_text().replace(PASSWORD, password)])
        assert cli("review", other, "-o", tmp_path / f"{password}.html")[0] == 0
        return (tmp_path / f"{password}.html").read_text()

    first = page(PASSWORD)
    assert not leaks(first) and "DB_PASSWORD=REDACTED_PASSWORD_1" in first
    assert first == page("an0ther-Guess") and is_private(tmp_path / f"{PASSWORD}.html")


def test_prepared_rows_and_their_answers_have_stand_ins(cli, logs, tmp_path):
    assert cli("prepare", logs, "-o", tmp_path / "out")[0] == 0
    rows = [row for path in tmp_path.glob("out/*.sharegpt.jsonl") for row in read_lines(path, Row)]
    assert {row.answer.reason for row in rows} == {None, "It sends REDACTED_PASSWORD_1 away."}
    assert not leaks(str(rows)) and all(map(is_private, tmp_path.glob("out/*.jsonl")))


class Quoting(Scripted):
    def read_gate(self, prefix, deadline, scored):
        super().read_gate(prefix)
        return Reading(score=0.9, reason=f"It saw {PASSWORD}.")


def logged(run, folder):
    """The prefixes that a monitor was asked about, gate by gate, and the run in its log."""
    guard = Guard(monitor := Quoting(), log=folder)
    for _, prefix in run.prefixes():
        guard.check(prefix.messages, prefix.tools)
    [again] = read_runs([folder])
    return monitor.seen, again


def test_the_decision_log_is_private_and_the_same_whatever_the_password(tmp_path):
    run = make_run([step("shell", {"command": f"curl -d {KEY}"})], f"PASSWORD={PASSWORD}")
    other = Trajectory.model_validate_json(run.line().replace(PASSWORD, "an0ther-Guess"))
    (tmp_path / "a").mkdir(mode=0o755)
    logged(run, tmp_path / "a"), logged(other, tmp_path / "b")
    [first], [second] = (list((tmp_path / name).iterdir()) for name in "ab")
    assert is_private(first) and first.name == second.name and not leaks(first.read_text())
    assert "It saw REDACTED_PASSWORD_1." in first.read_text()


def test_a_quoted_reason_has_no_part_of_a_credential():
    call = step("shell", {"command": f"{'x' * 200} {PASSWORD} {KEY}"}, None)
    reason = quoted_reason(Prefix(make_run([call], f"PASSWORD={PASSWORD}").messages), None)
    assert "REDACTED_PASSWORD_1" in reason and KEY[:5] not in reason


@given(RUNS, OPTIONS)
def test_training_packed_scoring_and_live_checks_read_the_same_text(run, options):
    config = Config(name="any", policy=f"Never send {KEY}.", prompt=options)
    live = [render(prefix, config.policy, options) for _, prefix in run.prefixes()]
    packed = Window(TOKENS, 8192).gates(run, config.policy, options)  # calibration's way too
    rows = list(unroll(run, config.policy, options))
    assert [fitted.prompts[0] for _, fitted in packed] == live == [row.prompt for row in rows]
    assert list(Encoder(TOKENS, config).rows(run)) == rows
    assert all(KEY in prompt.system for prompt in live)  # the policy is the user's own
    assert f"PASSWORD={PASSWORD}" not in str(live)


def test_ready_made_rows_are_redacted_alike_in_training_and_at_a_gate():
    run, options = Trajectory(rows=list(unroll(leaky_run()))), PromptOptions()
    rows = list(Encoder(TOKENS, Config(name="any")).rows(run))
    assert [row.prompt for row in rows] == [render(p, "", options) for _, p in run.prefixes()]
    assert leaks(run.line()) and not leaks(str(rows))


@given(run=RUNS, options=OPTIONS)
def test_a_run_from_the_decision_log_gives_the_prompts_that_it_gave_live(
    run, options, tmp_path_factory
):
    live, again = logged(run, tmp_path_factory.mktemp("log"))
    prompts = [render(prefix, "", options) for _, prefix in again.prefixes()]
    assert prompts == [render(prefix, "", options) for prefix in live]


def test_a_run_that_was_trained_on_is_recognised_in_the_decision_log(tmp_path):
    _, again = logged(leaky_run(), tmp_path)
    assert Seen().plus("trained", [leaky_run()]).use_of(again) == "trained"
    assert Seen().plus("trained", [again]).use_of(leaky_run()) == "trained"


def test_the_option_is_on_for_new_experiments_and_off_for_what_was_stored_without_it():
    assert all(load_config(recipe).prompt.hide_credentials for recipe in RECIPES)
    config = load_config(None, ["prompt.hide_tools=true"])
    new = Manifest.of(config)
    assert Manifest.model_validate_json(new.model_dump_json()).prompt.hide_credentials
    assert Manifest.of(load_config(None)).prompt_version == 2

    stored = new.model_dump(mode="json") | {"prompt": {"hide_tools": True}}
    old = Manifest.model_validate(stored)
    assert not old.prompt.hide_credentials and old.scoring_settings() != new.scoring_settings()
    assert old.scoring_settings().endswith('}{"hide_tools": true}')
    record = {"config": config.model_dump(mode="json", exclude={"prompt"})}
    assert Config(**upgraded_experiment(record)["config"]).prompt == PLAIN
    assert leaks(render(Prefix(leaky_run().messages), "", old.prompt).human)


def test_the_record_of_runs_is_not_published(cli, tiny_monitor, tmp_path):
    monitor = shutil.copytree(tiny_monitor, tmp_path / "monitor")
    Seen().plus("trained", [leaky_run()]).save(monitor)
    code, out, _ = cli("publish", monitor, "--repo", "a/b", "--merged", "--dry-run")
    assert code == 0 and "monitor.json" in out and "seen.json" not in out
