"""The same pages as the server's, in the shell's frame."""

import io
import re

import pypdfium2
import pytest
from playwright.sync_api import expect

import wahoo
from tests.link.static_host import ROOT
from wahoo.web.dispatch import ROUTES

RECORD = ROOT / "tests" / "formats" / "samples" / "classic-v1.txt"
_OFFERS = """all => all.map(each =>
    ["href", "formaction", "action"].map(name => each.getAttribute(name)).find(Boolean))"""


def route_to(address):
    path = re.split("[?#]", address)[0]
    return next(route for route in ROUTES if route.method == "GET" and route.pattern.fullmatch(path))


@pytest.mark.usefixtures("visited_before")
def test_every_page_opens_with_one_start_of_python_and_offers_nothing_that_needs_a_server(phone):
    workers = []
    tab = phone.open("/about")
    tab.shell.on("worker", lambda worker: workers.append(worker))
    tab.page.locator("#record-file").set_input_files(RECORD)
    tab.page.locator("#board .marble").first.wait_for()
    tab.shell.wait_for_url("**/#/t/*")
    table, started = tab.address, len(workers)

    pages = [route for route in ROUTES if not re.match(r"/api/|.*\.\w+$", route.path) and not route.needs]
    assert len(pages) > 8
    for route in pages:
        tab.go(route.path.replace("/t/{table_id}", table))
        expect(tab.page.locator("#failure")).to_be_hidden()
        expect(tab.page.get_by_text("That did not work")).to_have_count(0)
        expect(tab.shell).to_have_title(re.compile("Wahoo"))
        offers = tab.page.locator("a[href], [formaction], form[action]").evaluate_all(_OFFERS)
        own = [address for address in offers if address.startswith("/") and "all-games" not in address]
        assert [address for address in own if route_to(address).needs] == []
    assert len(workers) == started

    # A record moves a game to the server, and this one came from there.
    tab.go(table)
    tab.page.locator('[data-opens="menu"]').click()
    link = tab.page.locator('a[href$="/record"]').first
    link.evaluate("link => link.closest('details')?.setAttribute('open', '')")
    name, content = tab.download(link)
    assert name.endswith(".txt")
    assert wahoo.read_record(content).position == wahoo.read_record(RECORD.read_bytes()).position
    assert tab.address == table


@pytest.mark.usefixtures("visited_before")
def test_addresses_history_forms_and_printing_work_as_on_a_server(phone, host):
    tab = phone.open("/rules?preset=fire-station&title=Gran%27s+%23+1")
    expect(tab.page.locator("h1")).to_have_text("Gran's # 1")
    expect(tab.shell).to_have_title(re.compile("^Gran's # 1"))

    last_rule = tab.page.locator(".rules li").last.inner_text()
    sheet = pypdfium2.PdfDocument(io.BytesIO(tab.shell.pdf()))
    printed = " ".join(" ".join(page.get_textpage().get_text_range() for page in sheet).split())
    assert " ".join(last_rule.split()[:3]) in printed
    assert "Drilling template" not in printed

    # A long press on an iPhone is only a touch that goes on.
    link = tab.page.locator('a[href^="/template"]').element_handle()
    link.dispatch_event("touchstart")
    assert link.evaluate("link => link.href").startswith(f"{host.url}#/template")
    link.click()
    tab.page.locator("#marble").fill("14 mm")
    tab.shell.wait_for_url(re.compile("marble=14"))
    name, content = tab.download(tab.page.locator('[formaction="/template.svg"]'))
    assert (name, b"<svg" in content) == ("wahoo-template.svg", True)
    tab.shell.reload()
    expect(tab.page.locator("#marble")).to_have_value("14 mm")
    tab.shell.go_back()
    expect(tab.page.locator("h1")).to_have_text("Gran's # 1")
    tab.shell.go_forward()
    expect(tab.page.locator("#marble")).to_have_value("14 mm")

    # A link to the rules, as it is sent to someone else.
    url = tab.call("GET", "/rules/link?preset=simple&title=Ours")["url"]
    assert url.startswith(f"{host.url}#/")
    tab.shell.goto(url)
    expect(tab.page.locator("h1")).to_contain_text("Ours")

    tab.shell.goto(f"{host.url}#/t/no-such-game")
    expect(tab.page.locator("main")).to_contain_text("There is no such game")
    tab.shell.goto(f"{host.url}#//example.com")
    expect(tab.page.locator("#play-now")).to_be_visible()
    assert tab.shell.url == host.url
