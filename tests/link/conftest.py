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


@pytest.fixture(scope="session")
def one_host(site):
    """One address for all tests, since what a browser keeps belongs to an address."""
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def host(one_host, site):
    one_host.serve(site)
    yield one_host
    one_host.start()


@pytest.fixture
def phone(playwright, host, tmp_path):
    """An error in a script or in Python, a breach of the policy or a stray request fails the test."""
    chromium = os.environ.get("WAHOO_CHROMIUM") or shutil.which("chromium")
    device = Phone(playwright, chromium, tmp_path / "profile", host)
    yield device
    device.switch_off()
    assert not device.faults


@pytest.fixture
def visited_before(phone, tmp_path, tmp_path_factory):
    """The phone has no games, and starts quickly. The first visit is made once, and its disk is copied."""
    disk = tmp_path_factory.getbasetemp() / "after-a-first-visit"
    if disk.exists():
        shutil.copytree(disk, tmp_path / "profile")
    else:
        tab = phone.open()
        tab.kept_for_offline()
        tab.kept_its_snapshot()
        phone.switch_off()
        shutil.copytree(tmp_path / "profile", disk)
