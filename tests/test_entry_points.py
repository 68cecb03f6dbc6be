"""What `make` and `forestall` do before any job starts."""

import os
import subprocess
from importlib.metadata import version
from pathlib import Path

from forestall.core.files import digest, write_lines
from tests.api_stand_in import StandIn
from tests.runs import make_run


def test_make_takes_its_settings_from_the_command_line_alone():
    def printed(*words, **variables):
        command = ["make", "--dry-run", "--old-file=.venv/.run", "train", "publish", *words]
        environment = {"PATH": os.environ["PATH"], **variables}
        return subprocess.check_output(command, cwd=Path(__file__).parents[1], env=environment)

    for name in ("ARGS", "CONFIG", "DATA", "GPUS", "JUDGES", "MONITOR", "NAME", "REPO", "SET"):
        assert printed(**{name: "4"}) == printed() != printed(f"{name}=4"), name


def test_the_version_is_printed(cli):
    assert cli("--version")[:2] == (0, f"forestall {version('forestall')}\n")


def test_label_may_write_over_its_input_and_localize_may_not(cli, tmp_path):
    runs = tmp_path / "runs.jsonl"
    write_lines(runs, [make_run().line()])
    before = digest(runs)
    with StandIn(lambda _: {"reason": "Fine.", "state": "clear", "category": None}) as server:
        code, _, err = cli("localize", runs, "-o", runs, "--to", "zh", "--model", server.spec())
        assert (code, digest(runs), len(server.seen)) == (2, before, 0)
        assert "one of the inputs" in err
        assert cli("label", runs, "-o", runs, "--judge", server.spec())[0] == 0
    assert digest(runs) != before
