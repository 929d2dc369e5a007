import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.link.phone import PATIENCE_MS, Phone
from tests.link.static_host import StaticHost

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture
def host(site):
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def phone(playwright, host, tmp_path):
    """An error in a script or in Python, a breach of the policy or a stray request fails the test."""
    chromium = os.environ.get("WAHOO_CHROMIUM") or shutil.which("chromium")
    device = Phone(playwright, chromium, tmp_path / "profile", host)
    yield device
    device.switch_off()
    assert not device.faults
