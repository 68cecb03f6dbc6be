"""A monitor that was trained on ready-made rows is not used in our prompt."""

import json
import shutil
from contextlib import chdir

import pytest

from forestall import InputError, Monitor
from forestall.configs.recipes import load_config
from forestall.jobs import train_experiment
from forestall.models.manifest import read_manifest
from forestall.serve import service
from forestall.train import read_out
from tests.readers.prefix_files import LAYOUTS, shuffled, trajectories
from tests.readers.samples import save
from tests.runs import make_run
from tests.tiny import tiny_recipe

WARNING = "on ready-made rows with a foreign prompt"


@pytest.fixture(scope="module")
def monitor(tiny_base, tmp_path_factory):
    """Trained on a prefix file alone."""
    folder = tmp_path_factory.mktemp("foreign")
    rows = save(folder / "rows.jsonl", *shuffled(trajectories(LAYOUTS["history"], 40)))
    with chdir(folder):
        config = load_config(str(tiny_recipe(folder, tiny_base)), ["data.sources=[]"])
        return folder / train_experiment(config, [rows]).monitor.folder


def warns(cli, *command):
    code, _, err = cli(*command)
    assert code == 0, err
    return WARNING in " ".join(err.split())


def refuses(cli, *command):
    code, _, err = cli(*command)
    assert (code, WARNING in " ".join(err.split())) in ((0, False), (2, True)), err
    return code == 2


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log.jsonl").write_text(make_run().line())
    return tmp_path / "log.jsonl"


@pytest.fixture
def rows(tmp_path):
    return save(tmp_path / "rows.jsonl", *shuffled(trajectories(LAYOUTS["history"], 12)))


def calibrated(cli, monitor, runs):
    out = runs.with_suffix("")
    assert cli("calibrate", runs, "--assume-safe", "--monitor", monitor, "-o", out)[0] == 0
    return out


def test_the_manifest_marks_the_only_source(monitor):
    seen = read_manifest(monitor).data
    assert {name: each.foreign_prompt for name, each in seen.items()} == {"rows": True}


def test_check_takes_such_rows_and_no_logs(cli, monitor, log, rows):
    assert not refuses(cli, "check", rows, "--monitor", monitor)
    assert refuses(cli, "check", log, "--monitor", monitor)
    assert refuses(cli, "check", log, "--monitor", calibrated(cli, monitor, log))


def test_it_is_not_served_or_used_live(cli, monitor, monkeypatch):
    monkeypatch.setattr(service, "run", lambda app, socket: None)
    assert refuses(cli, "serve", "--monitor", monitor, "--port", 0)
    with pytest.raises(InputError, match="Train on your agent's logs"):
        Monitor.load(monitor).check(make_run().messages)


def test_publish_warns_and_so_does_the_card(cli, monitor):
    code, card, err = cli("publish", monitor, "--repo", "acme/tiny", "--merged", "--dry-run")
    assert code == 0 and WARNING in card and WARNING in " ".join(err.split())


def test_a_monitor_that_was_adapted_on_such_rows_is_refused_too(
    cli, tiny_monitor, tmp_path, monkeypatch, log, rows
):
    monkeypatch.setattr(read_out, "helps", lambda *_: True)
    assert warns(cli, "adapt", rows, "--monitor", tiny_monitor, "-o", tmp_path / "adapted")
    for folder in (tmp_path / "adapted", calibrated(cli, tmp_path / "adapted", log)):
        assert refuses(cli, "check", log, "--monitor", folder)


def edited(monitor, target, change):
    path = shutil.copytree(monitor, target) / "monitor.json"
    stored = json.loads(path.read_text())
    path.write_text(json.dumps(stored | change(stored)))
    return target


def test_one_that_also_trained_on_logs_is_sound_once_it_is_calibrated_on_logs(
    cli, monitor, tmp_path, log
):
    both = edited(monitor, tmp_path / "both", lambda m: {"data": m["data"] | {"logs": {"runs": 9}}})
    assert refuses(cli, "check", log, "--monitor", both)
    assert Monitor.load(calibrated(cli, both, log)).check(make_run().messages).by == "monitor"


@pytest.mark.parametrize("version", [0, -1, 99, "99", None])
def test_an_unknown_prompt_version_is_refused(tiny_monitor, tmp_path, version):
    with pytest.raises(InputError, match="prompt_version"):
        Monitor.load(edited(tiny_monitor, tmp_path / "m", lambda _: {"prompt_version": version}))
