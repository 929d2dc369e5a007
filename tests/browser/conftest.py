import itertools
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import LAPTOP
from tests.servers import Server

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
_STILL = {"reduced_motion": "reduce"}  # with no graphics card, endless animation slows every test
_NO_GPU = ("--disable-gpu", "--disable-software-rasterizer")  # no page needs one, and imitating one is slow
_addresses = (f"127.1.{n // 250}.{n % 250 + 1}" for n in itertools.count())


# Not for the session: Playwright keeps an event loop running, which would fail later tests that start one.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("WAHOO_CHROMIUM") or shutil.which("chromium"),
            args=["--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", *_NO_GPU],
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), seed=1) as running:
        yield running


@pytest.fixture
def device(chromium, server):
    """Makes pages, each in a browser of its own. A script error or a breach of the policy fails the test.

    Give `owner=server` for the browser that the server opened as it started.
    """
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def new_page(screen=LAPTOP, url=None, owner=None, **options):
        context = chromium.new_context(
            base_url=url or server.url,
            # An address for each, so that tests do not use up one another's allowances.
            **{"extra_http_headers": {"X-Forwarded-For": next(_addresses)}, **_STILL, **screen, **options},
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note_breach)
        contexts.append(context)
        if owner:
            context.request.get(owner.owner_url, max_redirects=0)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert not faults
