import gc
import os
import ssl
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from forestall.cli.main import main
from forestall.configs.schema import Config, EvalConfig
from forestall.core.terminal import log
from forestall.data_prep import scenarios

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

# The default encoder is a download, so a test that wants the embedding baseline names its own.
EvalConfig.model_fields["encoder"].default = None
EvalConfig.model_rebuild(force=True)
Config.model_fields["eval"].default = EvalConfig()
Config.model_rebuild(force=True)

PUBLIC_DATA = os.environ.get("FORESTALL_DATA") and Path(os.environ["FORESTALL_DATA"]).resolve()
RENDERING = ("tests.eval.test_page", "tests.test_manual")
STATISTICAL = tuple(f"tests.eval.test_{name}" for name in ("intervals", "metrics", "score"))


@pytest.fixture(scope="session")
def public_data():
    """The folder of public corpora. A test that asks for it is skipped where there is none."""
    if not PUBLIC_DATA:
        pytest.skip("FORESTALL_DATA is not set")
    return PUBLIC_DATA


@pytest.fixture(scope="module", autouse=True)
def quick_collections():
    """Freeing a model collects garbage, which would go through all of torch's objects each time."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def library_written_once():
    """Every tiny experiment asks for the same runs, which are immutable."""
    generate = scenarios.generate
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scenarios, "generate", cache(lambda **given: tuple(generate(**given))))
        yield


@pytest.fixture(scope="session", autouse=True)
def certificates_read_once():
    """Every client of an API would read them all, though the stand-ins speak plain HTTP."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        yield


@pytest.fixture(scope="module", autouse=True)
def blank_pictures(request):
    """Plots are always put together, but only the tests of the page pay for rendering them."""
    with pytest.MonkeyPatch.context() as patch:
        if request.module.__name__ not in RENDERING:
            patch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: None)
        yield


@pytest.fixture(scope="module", autouse=True)
def small_samples(request):
    """An evaluation times one live check, and only the tests of its statistics resample fully."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("forestall.models.scoring._LIVE_GATES", range(1, 2))
        if request.module.__name__ not in STATISTICAL:
            patch.setattr("forestall.eval.intervals._RESAMPLES", 200)
        yield


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    """No test sees the developer's data, cache or keys unless it asks for them."""
    monkeypatch.setenv("FORESTALL_CACHE", str(tmp_path_factory.mktemp("cache")))
    logins = tmp_path_factory.mktemp("logins")
    for name in ("NETRC", "WANDB_CONFIG_DIR"):
        monkeypatch.setenv(name, str(logins / name.lower()))
    for name in ("FORESTALL_DATA", "WANDB_API_KEY", "WANDB_BASE_URL", "WANDB_MODE", "HF_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_"))]:
        monkeypatch.delenv(name)


@pytest.fixture
def cli(capsys):
    """Run a command in this process: `code, out, err = cli("convert", path, "-o", target)`."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        log.handlers, log.propagate = [], True
        return (stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory):
    """The folder of a tiny random Qwen3."""
    from tests.tiny import save_tiny_base

    return save_tiny_base(tmp_path_factory.mktemp("base"))


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """The folder of a tiny random BERT."""
    from tests.tiny import save_tiny_encoder

    return save_tiny_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def tiny_monitor(tmp_path_factory, tiny_base):
    """The folder of a monitor with a random adapter. Copy it before changing it."""
    from tests.tiny import save_tiny_monitor

    return save_tiny_monitor(tmp_path_factory.mktemp("monitor"), tiny_base)


@pytest.fixture(scope="session")
def demo():
    """Skips a test where the demo's base can be neither found nor downloaded."""
    from forestall.core.errors import InputError
    from forestall.models.base import load_tokenizer
    from forestall.models.folder import DEMO
    from forestall.models.manifest import read_manifest

    try:
        load_tokenizer(read_manifest(DEMO).model)
    except InputError as error:
        if "cannot load the base" not in str(error):
            raise
        pytest.skip(str(error))
