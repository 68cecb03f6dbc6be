"""wandb is started just when it has a key for its server. Its own code writes the logins here."""

import os
from pathlib import Path

import pytest
import wandb
from wandb.sdk.lib import urls, wbauth
from wandb.sdk.wandb_login import _update_system_settings

from forestall.train.tracking import tracking

CLOUD, OWN = urls.DEFAULT_BASE_URL, "http://127.0.0.1:8080"


def settings():
    found = wandb.Settings(settings_system=str(Path(os.environ["WANDB_CONFIG_DIR"], "settings")))
    found.update_from_system_settings()
    found.update_from_env_vars(dict(os.environ))
    return found


@pytest.mark.parametrize(
    ("keys", "chosen", "variable", "started"),
    [
        ([OWN], OWN, None, True),
        ([CLOUD], CLOUD, None, True),
        (["https://api.wandb.ai"], CLOUD, None, True),
        ([OWN], CLOUD, OWN, True),
        ([], OWN, None, False),
        ([CLOUD], OWN, None, False),
        ([OWN], CLOUD, None, False),
        ([OWN, "http://127.0.0.1"], OWN, "http://127.0.0.1:9090", False),
    ],
)
def test_a_login_is_honoured_and_never_asked_for(
    tmp_path, monkeypatch, keys, chosen, variable, started
):
    monkeypatch.chdir(tmp_path)
    for host in keys:
        wbauth.write_netrc_auth(host=host, api_key="k" * 40)
    _update_system_settings(settings().read_system_settings(), host=chosen)
    if variable:
        monkeypatch.setenv("WANDB_BASE_URL", variable)
    calls = []
    monkeypatch.setattr(wandb, "init", lambda **options: calls.append(options))
    with tracking(tmp_path, {}):
        assert bool(calls) == started == bool(wbauth.read_netrc_auth(host=settings().base_url))
