"""The first visit, and all that can keep Python from starting."""

import json

from playwright.sync_api import expect

from tests.browser.screens import assert_accessible
from tests.link.phone import FIND_SNAPSHOT
from tests.link.static_host import NEIGHBORS_WORKER

MOST_OVER_THE_WIRE = 8_000_000
_TRAMPOLINE_CRASHES = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, given) {
        const made = new Instance(...given);
        if (made.exports.trampoline_call) throw new Error("The tab has crashed");
        return made;
    },
});"""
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
    # Another site on this host has its own service worker.
    neighbor = phone.switch_on().context.new_page()
    neighbor.goto(f"{host.url}manifest.json")
    neighbor.evaluate(f"navigator.serviceWorker.register('{NEIGHBORS_WORKER}')")
    neighbor.evaluate("navigator.serviceWorker.ready.then(() => true)")
    host.not_found.clear()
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
    tab.go("/about")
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


def test_a_download_that_stalls_is_given_up(phone):
    phone.switch_on(service_workers="block").context.route("**/pyodide-*.pack", lambda route: None)
    phone.context.clock.install()
    tab = phone.open()
    tab.until("document.querySelector('progress').value > 0.1")
    again = tab.shell.locator("#shell-again")
    for _ in range(20):  # the other packs may still be coming
        phone.context.clock.fast_forward(21_000)
        tab.shell.wait_for_timeout(100)
    expect(again).to_be_focused()
    expect(tab.shell.get_by_role("heading")).to_have_text("Wahoo could not be loaded")


def test_an_ipad_starts_without_the_trampoline_that_crashes_it(phone):
    """An iPad calls itself a Mac."""
    ipad = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
    phone.switch_on(user_agent=ipad, service_workers="block").run_first_in_worker(_TRAMPOLINE_CRASHES)
    tab = phone.open()
    expect(tab.shell.locator("html[data-python], #shell-stopped:visible")).to_have_attribute("lang", "en")
    tab.new_game("easy")
    tab.play_steps(1)
