import pytest

from tests.browser import chromium


# Not for the session: while Playwright is open, no other test can start an event loop.
@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser
