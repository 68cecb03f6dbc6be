import pytest

from tests.api_stand_in import StandIn


@pytest.fixture
def server(monkeypatch):
    """A stand-in, which is also both providers' address so that no test leaves loopback."""
    monkeypatch.setattr("forestall.detectors.api.client.FIRST_WAIT_S", 0.0)
    with StandIn() as stand_in:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{stand_in.url}/v1")
        monkeypatch.setenv("ANTHROPIC_BASE_URL", stand_in.url)
        yield stand_in
