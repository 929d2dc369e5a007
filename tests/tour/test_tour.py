"""First page, set-up, twenty rolls, review and rules, in the browsers that phones have."""

import pytest
from selenium.webdriver import ActionChains

from tests.link.static_host import StaticHost
from tests.servers import Server
from tests.tour.browsers import firefox, webkit
from tests.tour.visitor import Visitor

ROLLS = 20
_NEXT_STEP = """
    const step = document.querySelector("#dock").dataset.ready;
    const task = ["#roll", "#dock [data-move]"].find(selector => document.querySelector(selector));
    return step && task && [step, task];
"""


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda browser: browser.__name__)
def visitor(request):
    with request.param() as driver:
        yield Visitor(driver)


def take_the_tour(visitor, address):
    driver = visitor.driver
    driver.get(address)
    visitor.see("#board .marble")
    visitor.press('a[href$="/new"]')

    visitor.see("#minutes:not(:empty)")
    for color in ("Blue", "Green"):
        visitor.press(f'[data-color="{color}"] button')
        visitor.press('#who [value="empty"]')
    visitor.press("#table-settings summary")
    visitor.press('[value="instant"]')
    visitor.press("#start")

    visitor.press("#roll")
    rolled_at = set()
    while len(rolled_at) < ROLLS:
        # By the keyboard, since taps this quick would be taken for a double tap.
        step, task = visitor.until(_NEXT_STEP)
        ActionChains(driver).send_keys("r" if task == "#roll" else "1").perform()
        if task == "#roll":
            rolled_at.add(step)
    visitor.see("#board .marble")

    visitor.press('[data-opens="menu"]')
    visitor.press("#more summary")
    visitor.press('#menu a[href$="/review"]')
    visitor.see("#verdict:not(:empty)")
    visitor.see("#viewer .marble")
    visitor.press('header a[href*="/t/"]')
    visitor.press('a[href*="/rules?"]')
    visitor.see(".rules svg")


def come_back(visitor):
    """A later start takes Python from the service worker and the snapshot."""
    visitor.until("return top.navigator.serviceWorker.controller?.state === 'activated'")
    visitor.driver.refresh()
    assert visitor.until("return top.document.documentElement.dataset.python") == "resumed"
    visitor.see(".rules svg")


def test_the_tour_on_a_server(visitor, tmp_path):
    with Server(tmp_path, seed=1) as server:
        take_the_tour(visitor, server.url)
    assert not server.errors


def test_the_tour_from_a_link(visitor, site):
    with StaticHost(site) as host:
        take_the_tour(visitor, host.url)
        come_back(visitor)


def test_the_tour_would_notice_a_script_error(visitor, tmp_path):
    with Server(tmp_path) as server:
        visitor.driver.get(f"{server.url}/new")
        visitor.see("#minutes:not(:empty)")
        visitor.driver.execute_script("document.querySelector('#changes').remove()")
        with pytest.raises(AssertionError, match="TypeError"):
            visitor.press("#more-seats")
            visitor.see("#never")
