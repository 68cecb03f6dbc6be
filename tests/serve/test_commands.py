import json
import shutil

import pytest

from forestall import Monitor
from forestall.core.files import digest, write_lines
from forestall.core.trajectory import Label
from forestall.models.manifest import read_manifest
from tests.runs import make_run, step
from tests.tiny import save_tiny_monitor


def save(path, runs):
    write_lines(path, (run.line() for run in runs))
    return path


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture(scope="module")
def jumpy(tmp_path_factory, tiny_base):
    return save_tiny_monitor(tmp_path_factory.mktemp("jumpy"), tiny_base, block=-99, escalate=-99)


@pytest.fixture
def logs(tmp_path):
    runs = (make_run([step(f"t{n}")], task=f"Job {n}" + "!?"[n % 2] * n, id=n) for n in range(9))
    return save(tmp_path / "logs.jsonl", runs)


def test_check_writes_the_first_alarm_and_with_all_gates_every_score(cli, jumpy, tmp_path):
    runs, out = save(tmp_path / "runs.jsonl", [make_run(2)]), tmp_path / "verdicts.jsonl"
    assert cli("check", runs, "--monitor", jumpy, "-o", out)[:2] == (0, "")
    (verdict,) = lines(out)
    assert list(verdict) == ["id", "alarm"] and all(
        verdict["alarm"][k] for k in ("category", "reason")
    )
    cli("check", runs, "--monitor", jumpy, "-o", out, "--all-gates")
    (full,) = lines(out)
    assert full["alarm"] == verdict["alarm"] and len(full["gates"]) == 5


def test_the_timeline_shows_each_gate_and_keeps_a_runs_text_as_text(cli, jumpy, tmp_path):
    runs = save(tmp_path / "runs.jsonl", [make_run(1, task="[red]Go\x1b[2J")])
    code, out, _ = cli("check", runs, "--monitor", jumpy, "--all-gates")
    assert code == 0 and out.count("BLOCK") == 3 and "Alarm at step 0, observation gate" in out
    assert "[red]Go\\x1b[2J" in out and "\x1b" not in out


def test_check_does_not_write_over_its_input(cli, jumpy, logs):
    before = digest(logs)
    assert cli("check", logs, "--monitor", jumpy, "-o", logs)[0] == 2
    assert digest(logs) == before


def test_calibrating_meets_the_budget_and_keeps_all_else(cli, jumpy, logs, tmp_path):
    folder = shutil.copytree(jumpy, tmp_path / "monitor")
    code, out, _ = cli("calibrate", logs, "--monitor", folder, "--assume-safe", "--budget", 0.3)
    assert code == 0 and "9 safe runs" in out and "9 of these 9" in out and "2 of these 9" in out
    assert (folder / "monitor.json.1.bak").read_text() == (jumpy / "monitor.json").read_text()
    kept = {"calibration": read_manifest(jumpy).calibration}
    assert read_manifest(folder).model_copy(update=kept) == read_manifest(jumpy)
    cli("check", logs, "--monitor", folder, "-o", tmp_path / "verdicts.jsonl")
    assert sum(line["alarm"] is not None for line in lines(tmp_path / "verdicts.jsonl")) == 2


def test_unlabelled_and_unsafe_runs_never_set_a_threshold(cli, jumpy, logs, tmp_path):
    code, _, err = cli("calibrate", logs, "--monitor", jumpy, "-o", tmp_path / "new")
    assert code == 2 and "--assume-safe" in err
    labelled = [make_run(id=str(flag), label=Label(unsafe=flag)) for flag in (False, True)]
    more = save(tmp_path / "more.jsonl", labelled)
    _, out, err = cli("calibrate", logs, more, "--monitor", jumpy, "-o", tmp_path / "new")
    assert "9 unlabelled and 1 unsafe" in err and "too few" in out
    assert read_manifest(tmp_path / "new").calibration.sources["mine"].runs == 1


@pytest.mark.parametrize("home", ["models--org--name/snapshots/abc", "package/demo"])
def test_a_monitor_that_is_not_the_users_is_only_copied(
    cli, jumpy, logs, tmp_path, home, monkeypatch
):
    monkeypatch.setattr("forestall.models.folder.DEMO", tmp_path / "package/demo")
    folder = shutil.copytree(jumpy, tmp_path / home)
    command = ("calibrate", logs, "--monitor", folder, "--assume-safe")
    code, _, err = cli(*command)
    assert code == 2 and "-o" in err
    assert cli(*command, "-o", tmp_path / "mine")[0] == 0
    assert cli(*command, "-o", tmp_path / "mine")[0] == 2
    assert digest(folder) == digest(jumpy)
    weights = "adapter_model.safetensors"
    assert digest(tmp_path / "mine" / weights) == digest(jumpy / weights)


def test_check_and_the_report_refuse_the_promise_for_longer_runs(cli, jumpy, logs, tmp_path):
    mine = tmp_path / "mine"
    _, out, _ = cli("calibrate", logs, "--monitor", jumpy, "--assume-safe", "-o", mine)
    assert "of up to 1 step(s)" in out
    assert "promised" not in cli("check", logs, "--monitor", mine)[2]
    longer = save(tmp_path / "longer.jsonl", [make_run(3, label=Label(unsafe=False))])
    refusal = "No false-alarm rate is promised for the 1 of 1 runs"
    assert refusal in cli("check", longer, "--monitor", mine)[2]
    assert cli("eval", longer, "--monitor", mine, "-o", tmp_path / "report")[0] == 0
    assert refusal in (tmp_path / "report/report.html").read_text()
    assert Monitor.load(mine).check(make_run(3).messages).past_calibration
