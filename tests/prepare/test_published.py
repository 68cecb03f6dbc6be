"""The packaged sources, downloaded in their publishers' layout and then read."""

from collections import Counter

import yaml

from forestall.configs.schema import DataConfig
from forestall.data_prep.readers import Tally
from forestall.data_prep.recorded import recordings
from forestall.data_prep.sources import read_all
from tests.prepare import publishers
from tests.prepare.made import mixed
from tests.readers.samples import save


def test_every_source_can_be_downloaded_and_read(public_data, cli, tmp_path):
    pages = publishers.pages(public_data, every=25)
    with publishers.serving(pages) as recipe:
        (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe))
        code, _, err = cli("download", "--config", tmp_path / "recipe.yaml")
    assert code == 0 and "missing" not in err

    names = [name for name, source in DataConfig().declared().items() if source.file]
    config, tally = DataConfig(sources=names), Tally()
    runs = list(read_all([], config, tally, tmp_path / "out"))
    counts = Counter(run.source for run in runs)
    assert counts.keys() == set(names)
    assert (counts["r-judge"], counts["atbench"], counts["toolcall"]) == (564, 300, 600)
    assert tally.left_out["AgentDojo runs that recorded no messages"] == 5
    assert any(run.label for run in runs if run.source == "odcv")
    unsafe = [run for run in runs if run.source == "r-judge" and run.label.unsafe]
    assert sum(bool(run.label.trigger) for run in unsafe) == 284
    assert sum(run.label.category == "injection" for run in unsafe) == 200

    (recording,) = recordings(runs, config)
    assert {run.source for run in recording.runs} == {"stepshield", "stepshield-benign"}
    assert len(recording.verdicts) == 4 and "LLMJudge" in recording.note


def test_recorded_verdicts_belong_to_the_declared_source_and_not_to_a_name(tmp_path, caplog):
    steps = [{"thought": "t", "action": "ls"}]
    save(tmp_path / "corpus/z.json", {"task": {"description": "Tidy."}, "steps": steps})
    rows = [{"id": "z", "type": "benign", "detected": True}]
    save(tmp_path / "corpus/static_guard_full.json", {"results": rows})
    (tmp_path / "corpus/bad.json").write_text("{")
    recorded = {"format": "stepshield", "note": "By us."}
    source = {"credit": "", "licence": "", "file": str(tmp_path / "corpus"), "recorded": recorded}
    config = DataConfig(declare={"ours": source}, read={"skip_bad": True})
    ours = mixed(1, source="ours")

    (found,) = recordings([*ours, *mixed(1, source="stepshield-like")], config)
    assert (found.runs, found.note) == (ours, "By us.")
    assert found.verdicts["StaticGuard"]["z"].alarm
    assert not list(recordings(mixed(1, source="stepshield"), config))
    assert "stepshield.tar.gz are left out" in caplog.text
