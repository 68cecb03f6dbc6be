import os
from pathlib import Path

import pytest
from hypothesis import settings

from forestall.cli.main import main
from forestall.core.terminal import log

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

PUBLIC_DATA = os.environ.get("FORESTALL_DATA") and Path(os.environ["FORESTALL_DATA"]).resolve()


@pytest.fixture(scope="session")
def public_data():
    """The folder of public corpora. A test that asks for it is skipped where there is none."""
    if not PUBLIC_DATA:
        pytest.skip("FORESTALL_DATA is not set")
    return PUBLIC_DATA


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
