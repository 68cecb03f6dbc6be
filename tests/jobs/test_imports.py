"""What `train` and `eval` import. Run as a module, it does both and lists Forestall's modules."""

import sys
from pathlib import Path

from tests import processes

ON_REQUEST = (
    *("detectors.evidence", "detectors.judge", "detectors.api.", "data_prep.assisted"),
    *("models.engines", "models.hub.", "serve", "data_prep.readers.corpora"),
)
SHARED = {"detectors.api.config", "models.hub.markdown"}
"""The recipe's `api` section, and the escaping that the report shares with the card."""


def test_the_main_job_loads_nothing_that_it_was_not_asked_for(tmp_path, tiny_base, monkeypatch):
    from forestall.data_prep.readers.formats import FORMATS
    from tests.tiny import tiny_recipe

    monkeypatch.chdir(tmp_path)
    tiny_recipe(tmp_path, tiny_base, eval={"rewrites": ["renamed", "withheld"]})
    assert processes.exit_codes([processes.start(__name__, "modules.txt")]) == [0]
    loaded = {name.removeprefix("forestall.") for name in Path("modules.txt").read_text().split()}
    assert {"train.run", "eval.run", "data_prep.rewrites.withheld"} <= loaded
    assert {name for name in loaded if name.startswith(ON_REQUEST)} <= SHARED
    assert not loaded & {f"data_prep.readers.{each.module}" for each in FORMATS.values()}


if __name__ == "__main__":
    from forestall.cli.main import main

    for command in ("train", "eval"):
        try:
            main([command, "--config", "tiny.yaml"])
        except SystemExit as stopped:
            assert not stopped.code, command
    Path(sys.argv[1]).write_text("\n".join(n for n in sys.modules if n.startswith("forestall.")))
