import pytest

from forestall.core.files import write_lines
from forestall.models.hub.export import export_to
from tests.train.jobs import uneven_runs

RUNS = list(uneven_runs(6))


def readings(monitor, runs=RUNS):
    return [item.reading for each in monitor.replay(runs) for item in each.readings]


def margins(monitor, runs=RUNS):
    return [reading.margin for reading in readings(monitor, runs)]


@pytest.fixture(scope="package")
def merged(tiny_monitor, tmp_path_factory):
    export_to(tiny_monitor, folder := tmp_path_factory.mktemp("merged"), None)
    return folder


@pytest.fixture
def logs(tmp_path):
    write_lines(path := tmp_path / "runs.jsonl", (run.line() for run in RUNS))
    return path
