"""First page, set-up, twenty rolls, review, rules and joining a family, in the browsers that phones have."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.link.mailbox_host import MailboxHost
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
    visitor.press('[data-key="More"] summary')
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


def join_a_family(visitor):
    """Ann makes the link. Gran opens it, and Ann hears of that."""
    driver = visitor.driver
    visitor.press('a[href="/"]')
    visitor.press("#invite")
    visitor.see("#founding")
    driver.find_element(By.NAME, "me").send_keys("Ann")
    driver.find_element(By.NAME, "other").send_keys("Gran")
    visitor.press("#founding button")
    link = visitor.until("return document.querySelector('#link input')?.value")

    # To a browser, this is another site.
    driver.get(link.replace("127.0.0.1", "localhost"))
    visitor.press("#names li:nth-child(2) button")
    visitor.until("return document.querySelector('#faces')?.innerText.includes('Hello, Gran.')")
    visitor.until("return top.fetch('mailbox/keys').then(reply => reply.json()).then(({ keys }) => keys)")
    driver.get(link)
    visitor.until("return document.querySelector('#family-news')?.innerText.includes('Gran')")


def test_the_tour_on_a_server(visitor, tmp_path):
    with Server(tmp_path, seed=1) as server:
        take_the_tour(visitor, server.url)
    assert not server.errors


def test_the_tour_from_a_link(visitor, site, tmp_path):
    with MailboxHost(site, tmp_path) as host:
        take_the_tour(visitor, host.url)
        come_back(visitor)
        join_a_family(visitor)


def test_the_tour_would_notice_a_script_error(visitor, tmp_path):
    with Server(tmp_path) as server:
        visitor.driver.get(f"{server.url}/new")
        visitor.see("#minutes:not(:empty)")
        visitor.driver.execute_script("document.querySelector('#seats').remove()")
        with pytest.raises(AssertionError, match="TypeError"):
            visitor.press("#more-seats")
            visitor.see("#never")
