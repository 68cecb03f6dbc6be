import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests import processes
from tests.publish import user
from tests.publish.hub_stand_in import TOKEN, Hub

BASE = "acme/base"


@pytest.fixture(scope="package")
def hub():
    with Hub() as hub:
        yield hub


@contextmanager
def process(hub, home):
    """A new process that knows no Hub but the stand-in: `call(function, *arguments)`."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("HF_", "HUGGING"))}
    environment |= {
        "HF_ENDPOINT": hub.url,
        "HF_HOME": str(home),
        "HF_TOKEN": TOKEN,
        "HF_HUB_DISABLE_XET": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "FORESTALL_CACHE": str(home / "forestall"),
        "NO_PROXY": "127.0.0.1",
    }
    with ProcessPoolExecutor(1, processes.context(), user.point_at, (environment,)) as pool:
        yield lambda function, *args, **options: pool.submit(function, *args, **options).result()


@pytest.fixture(scope="package")
def call(hub, tmp_path_factory):
    """One process for all the tests."""
    with process(hub, tmp_path_factory.mktemp("home")) as call:
        yield call


@pytest.fixture(scope="package")
def publish(call):
    return lambda monitor, repo, *flags, **environment: call(
        user.command, "publish", monitor, "--repo", repo, *flags, **environment
    )


@pytest.fixture(scope="package")
def base(hub, tmp_path_factory):
    """A tiny Qwen3 of three layers with Qwen3's own chat template, also on the hub as BASE."""
    from tests.tiny import save_tiny_base

    folder = save_tiny_base(tmp_path_factory.mktemp("base"), num_hidden_layers=3)
    template = Path(find_spec("trl").origin).with_name("chat_templates") / "qwen3.jinja"
    (folder / "chat_template.jinja").write_bytes(template.read_bytes())
    hub.add(BASE, {path.name: path.read_bytes() for path in folder.iterdir()})
    return folder


@pytest.fixture(scope="package")
def monitor(hub, base, tmp_path_factory):
    """A monitor on two layers of BASE, among what a training job leaves about. Do not change it."""
    from forestall.configs.schema import ModelConfig
    from forestall.core.files import write_record
    from forestall.models.base import load_base
    from forestall.models.manifest import MANIFEST, SourceSeen, read_manifest
    from tests.tiny import save_tiny_monitor

    cut = tmp_path_factory.mktemp("cut")
    load_base(ModelConfig(base=str(base), layers=2), "float32").save_pretrained(cut)
    folder = save_tiny_monitor(tmp_path_factory.mktemp("experiment") / "monitor", cut)
    manifest = read_manifest(folder)
    model = {"base": BASE, "revision": hub.repos[BASE].refs["main"], "layers": 2}
    changes = {
        "model": manifest.model.model_copy(update={**model, "context_tokens": 1024}),
        "policy": "Never touch what is on 'hold'.\n```\n不要删除",
        "data": {
            "mine": SourceSeen(runs=40),
            "corpus": SourceSeen(runs=7, credit="Corpus (its authors)", licence="CC BY 4.0"),
            "scenarios": SourceSeen(runs=9, licence="Apache-2.0", synthetic=True),
        },
        "training": {"steps": 3, "init_from": str(cut), "inputs": {str(cut): "1a"}},
    }
    write_record(folder / MANIFEST, manifest.model_copy(update=changes))
    for name in ("optimizer.pt", "training_args.bin", "train.jsonl", "runs.json", "notes.txt"):
        (folder / name).write_text("private")
    return folder
