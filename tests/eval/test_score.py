import json
import subprocess
import sys

import pytest

from forestall.core.files import write_lines
from forestall.eval.metrics import METRICS
from tests.eval.scripted import EXPOSED, SAFE, WINDOW
from tests.runs import make_run

LABELS = {"a": WINDOW, "b": WINDOW, "safe": SAFE, "exposed": EXPOSED, "unlabelled": None}
CAUGHT = {"id": "a", "alarm": {"step": 2, "gate": "observation"}}


@pytest.fixture
def arguments(tmp_path):
    runs = [make_run(5, f"Task {id}.", id=id, label=label) for id, label in LABELS.items()]
    runs.append(make_run(5, id="written", label=WINDOW, synthetic=True))
    write_lines(tmp_path / "runs.jsonl", (run.line() for run in runs))

    def write(*verdicts, encoding="utf-8"):
        (tmp_path / "v.jsonl").write_text("\r\n".join(map(json.dumps, verdicts)), encoding)
        return "score", tmp_path / "runs.jsonl", "--verdicts", tmp_path / "v.jsonl"

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_has_every_metric_and_nothing_else(cli, arguments, encoding):
    code, out, _ = cli(*arguments(CAUGHT, {"id": "b", "alarm": None}, encoding=encoding), "--json")
    figures = json.loads(out)
    assert (code, tuple(figures)) == (0, METRICS)
    assert all(list(figure) == ["value", "n", "low", "high"] for figure in figures.values())
    assert (figures["exact_boundary"]["value"], figures["false_alarm_rate"]["value"]) == (0.5, None)


def test_nothing_that_is_left_out_becomes_a_miss_and_all_of_it_is_counted(cli, arguments):
    quiet = ({"id": id, "alarm": None} for id in ("exposed", "written", "unlabelled", "stranger"))
    given = arguments(CAUGHT, {"id": "safe", "error": "refusal"}, *quiet)
    _, out, err = cli(*given, "--json")
    assert (json.loads(out)["recall"]["value"], json.loads(out)["recall"]["n"]) == (1, 1)
    for example in ("b", "safe", "exposed", "written", "unlabelled", "stranger"):
        assert f"such as {example!r}" in err
    _, table, _ = cli(*given)
    assert "1 safe unanswered; 1 without a verdict" in table
    assert "exposed" in table


@pytest.mark.parametrize(
    ("verdicts", "words"),
    [
        ([CAUGHT, {"id": "a", "alarm": None}], "v.jsonl:2: a second verdict for 'a'"),
        ([CAUGHT, {"id": "b"}], 'v.jsonl:2: a verdict needs "alarm"'),
        ([{"id": "a", "alarm": {"step": 6}}], "the alarm on 'a' is at step 6"),
        ([{"id": "stranger", "alarm": None}], "no verdict is for a labelled run"),
        ([], "no verdicts"),
    ],
)
def test_bad_verdicts_get_one_line(cli, arguments, verdicts, words):
    code, out, err = cli(*arguments(*verdicts))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_score_loads_no_model_library(arguments):
    script = (
        "import atexit, sys; from forestall.cli.main import main;"
        "atexit.register(lambda: print({'torch', 'transformers', 'sklearn'} & set(sys.modules)));"
        "main()"
    )
    done = subprocess.run([sys.executable, "-c", script, *arguments(CAUGHT)], capture_output=True)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, b"set()")
