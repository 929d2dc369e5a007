"""The first visit, and all that can keep Python from starting."""

import json

from playwright.sync_api import expect

from tests.browser.screens import assert_accessible
from tests.link.phone import FIND_SNAPSHOT

MOST_OVER_THE_WIRE = 12_000_000
_CUT_SNAPSHOT_SHORT = f"""async () => {{
    const [cache, key] = await ({FIND_SNAPSHOT})(), whole = await cache.match(key);
    await cache.put(key, new Response((await whole.blob()).slice(0, -1), whole));
}}"""


def test_the_first_page_comes_before_python_and_a_tap_meanwhile_counts(phone, host):
    held = []
    phone.switch_on(service_workers="block").context.route(
        "**/pyodide-*.pack", lambda route: held.append(route)
    )
    tab = phone.open()
    expect(tab.page.locator("#board .marble").first).to_be_visible()
    expect(tab.shell.get_by_role("progressbar")).to_be_visible()
    expect(tab.shell.get_by_text("only slow the first time")).to_be_visible()
    tab.page.locator("#play-now").click()
    tab.until("document.querySelector('progress').value > 0.1")
    assert_accessible(tab.shell)

    held[0].continue_()
    tab.page.locator("#dock").wait_for(state="attached")
    expect(tab.shell.get_by_role("progressbar")).to_be_hidden()

    # With no service worker to keep its files, a page may outlive its version.
    host.missing = lambda path: "/static/" in path
    tab.shell.evaluate("document.querySelector('#page').contentWindow.wahooLink.go('/scores')")
    expect(tab.shell.get_by_role("heading")).to_have_text("Wahoo could not be loaded")


def test_a_first_visit_is_small_and_installable_and_a_spoiled_snapshot_mends_itself(phone, host):
    tab = phone.open()
    tab.started()
    tab.kept_for_offline()
    assert sum(size for _, size in host.sent) < MOST_OVER_THE_WIRE
    assert not host.not_found
    browser = phone.context.new_cdp_session(tab.shell)
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = json.loads(browser.send("Page.getAppManifest")["data"])
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    assert {(host.folder / icon["src"]).read_bytes()[1:4] for icon in manifest["icons"]} == {b"PNG"}
    expect(tab.page.locator("#may-be-cleared")).to_be_visible()

    tab.kept_its_snapshot()
    tab.shell.evaluate(_CUT_SNAPSHOT_SHORT)
    tab.shell.reload()
    tab.shell.wait_for_selector("html[data-python=started]", state="attached")


def test_a_download_that_fails_is_named_and_so_is_a_browser_that_cannot_run_python(phone, host):
    host.missing = lambda path: "/wahoo-" in path
    tab = phone.switch_on(service_workers="block").open()
    expect(tab.shell.get_by_role("heading")).to_have_text("Wahoo could not be loaded")
    assert_accessible(tab.shell)

    host.missing = lambda path: False
    refusal = "WebAssembly.compileStreaming = async () => { throw new RangeError('Out of memory'); };"
    phone.run_first_in_worker(refusal)
    tab.shell.get_by_role("button", name="Try again").click()
    expect(tab.shell.get_by_role("heading")).to_have_text("Wahoo cannot start in this browser")
    expect(tab.shell.locator("#shell-detail")).to_have_text("RangeError: Out of memory")
