"""`--install` and `--uninstall` change the hook, and nothing else in an agent's settings."""

import json
from pathlib import Path

import pytest

from forestall.serve.hook import AGENTS


@pytest.fixture(params=AGENTS)
def agent(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(AGENTS[request.param].settings).parent.mkdir()
    return request.param


def test_the_rest_of_the_file_is_kept(agent, cli):
    path, event = Path(AGENTS[agent].settings), AGENTS[agent].event
    theirs = {"matcher": "Bash", "hooks": [{"type": "command", "command": "./lint"}]}
    before = {"hooks": {event: [theirs], "Stop": []}, "name": "é", "empty": {}}
    (real := Path("linked.json").resolve()).write_text(json.dumps(before))
    real.chmod(0o640)
    path.symlink_to(real)
    for port in (1, 2):
        assert cli("hook", agent, "--install", "--url", f"http://127.0.0.1:{port}")[0] == 0
    first, added = json.loads(real.read_text("utf-8"))["hooks"][event]
    [entry] = added["hooks"]
    assert first == theirs and "127.0.0.1:2 --timeout-s 50 " in entry["command"]
    assert entry["timeout"] == (60_000 if agent == "gemini" else 60)
    assert "removed" in cli("hook", agent, "--uninstall")[2]
    assert json.loads(real.read_text("utf-8")) == before and real.stat().st_mode & 0o777 == 0o640


def test_what_cannot_be_done_changes_nothing(agent, cli):
    path = Path(AGENTS[agent].settings)
    for flags in ("--url=localhost:8000", "--url=http://", "--timeout-s=nan", "--uninstall"):
        assert cli("hook", agent, "--install", flags)[0] == 2
    assert cli("hook", agent, "--uninstall")[0] == 0 and not path.exists()
    for text in ("{} // a comment", "[]", '{"hooks": 3}', '{"a": 1, "a": 2}'):
        path.write_text(text)
        code, _, err = cli("hook", agent, "--install")
        assert (code, path.read_text()) == (2, text) and str(path) in err
