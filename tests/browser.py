"""Chromium for the tests of our pages, which it opens from files and keeps off the network."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

MARKUP = (
    """</script><script>window.ran=1</script><img src=x onerror="window.ran=1"><!--<b>$x^$ &lt;"""
)
_OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_OFFLINE)


def _is_own(request):
    is_page = request.url.startswith("file:") and request.is_navigation_request()
    return is_page or request.url.startswith(("data:", "blob:"))


@contextmanager
def opened(browser, path):
    """The page, with empty storage. It must log no error, and ask for nothing but to be opened."""
    trouble = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.on("weberror", lambda error: trouble.append(error.error))
        context.on("console", lambda message: trouble.append(message.text))
        context.on("request", lambda r: _is_own(r) or trouble.append(r))
        page = context.new_page()
        page.goto(path.as_uri())
        yield page
    assert not trouble
