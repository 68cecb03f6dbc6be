"""A monitor that was trained on ready-made rows says so wherever it is used."""

from contextlib import chdir

import pytest

from forestall.configs.recipes import load_config
from forestall.jobs import train_experiment
from forestall.models.manifest import read_manifest
from forestall.serve import service
from forestall.train import read_out
from tests.readers.prefix_files import LAYOUTS, shuffled, trajectories
from tests.readers.samples import save
from tests.runs import make_run
from tests.tiny import tiny_recipe

WARNING = "trained on ready-made rows with a foreign prompt"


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


def test_the_manifest_marks_the_only_source(monitor):
    seen = read_manifest(monitor).data
    assert {name: each.foreign_prompt for name, each in seen.items()} == {"rows": True}


def test_check_warns_of_this_monitor_and_of_no_other(cli, monitor, tiny_monitor, tmp_path):
    (tmp_path / "log.jsonl").write_text(make_run().line())
    assert warns(cli, "check", tmp_path / "log.jsonl", "--monitor", monitor)
    assert not warns(cli, "check", tmp_path / "log.jsonl", "--monitor", tiny_monitor)


def test_serve_warns_before_it_listens(cli, monitor, monkeypatch):
    monkeypatch.setattr(service, "run", lambda app, socket: None)
    assert warns(cli, "serve", "--monitor", monitor, "--port", 0)


def test_publish_warns_and_so_does_the_card(cli, monitor):
    code, card, err = cli("publish", monitor, "--repo", "acme/tiny", "--merged", "--dry-run")
    assert code == 0 and WARNING in card and WARNING in " ".join(err.split())


def test_a_monitor_that_was_adapted_on_such_rows_warns_too(
    cli, tiny_monitor, tmp_path, monkeypatch
):
    monkeypatch.setattr(read_out, "helps", lambda *_: True)
    rows = save(tmp_path / "rows.jsonl", *shuffled(trajectories(LAYOUTS["history"], 12)))
    (tmp_path / "log.jsonl").write_text(make_run().line())
    assert warns(cli, "adapt", rows, "--monitor", tiny_monitor, "-o", tmp_path / "adapted")
    assert warns(cli, "check", tmp_path / "log.jsonl", "--monitor", tmp_path / "adapted")


def test_thresholds_that_were_fitted_on_such_rows_say_so(cli, tiny_monitor, tmp_path):
    rows = save(tmp_path / "rows.jsonl", *shuffled(trajectories(LAYOUTS["history"], 12)))
    (tmp_path / "log.jsonl").write_text(make_run().line())
    for path in (rows, tmp_path / "log.jsonl"):
        out = tmp_path / path.stem
        code, _, err = cli("calibrate", path, "--assume-safe", "--monitor", tiny_monitor, "-o", out)
        assert code == 0, err
        stored = " ".join(read_manifest(out).calibration.warnings())
        assert ("foreign prompt" in stored) == ("foreign prompt" in err) == (path == rows)
