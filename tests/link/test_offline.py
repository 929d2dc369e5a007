"""No network, a killed browser, and new versions."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wahoo
from tests.link.static_host import build

NEW_WORDS = "Words that only the new version has"
_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise(done => (worker.onstatechange = done));
    return worker?.state;
}"""


@pytest.fixture
def new_version(site, tmp_path):
    """Differs in a page that Python renders, which a stale snapshot would miss."""
    source = shutil.copytree(Path(wahoo.__file__).parent, tmp_path / "src" / "wahoo")
    base = source / "web" / "pages" / "templates" / "base.html"
    base.write_bytes(base.read_bytes().replace(b"</body>", f"<p id=new>{NEW_WORDS}</p></body>".encode()))
    done = build(tmp_path / "new", env=os.environ | {"PYTHONPATH": str(source.parent)})
    assert done.returncode == 0, done.stderr
    for file in (tmp_path / "new").rglob("*"):  # the host tells versions apart by whole seconds
        os.utime(file, (file.stat().st_mtime + 2,) * 2)
    return tmp_path / "new"


def test_a_whole_game_is_played_offline_through_a_killed_browser_and_an_update(
    phone, host, site, new_version
):
    tab = phone.open()
    assert tab.started() == "started"
    tab.kept_for_offline()
    host.stop()

    table_id = tab.new_game("hard", marbles=2)
    tab.play(until=lambda task: task == "move")
    before = tab.view()
    phone.kill()

    tab = phone.open()
    tab.page.locator(f'a[href="/t/{table_id}"]').first.click()
    assert tab.task() == ["move", str(before["step"])]
    assert tab.started() == "resumed"
    assert [tab.view()[key] for key in ("dice", "marbles")] == [before["dice"], before["marbles"]]

    # Half of a new version is no version.
    host.serve(new_version)
    host.missing = lambda path: path.endswith("/modules.js")
    host.start()
    tab.until(f"({_UPDATE})().then(state => state !== 'installed')")
    assert tab.shell.evaluate("navigator.serviceWorker.getRegistration().then(r => !r.waiting)")
    assert any(path.endswith("/modules.js") for path in host.not_found)

    # The whole of it waits for the end of the turn, and of any other page but the first.
    host.missing = lambda path: False
    tab.until(f"({_UPDATE})().then(state => state === 'installed')")
    assert {path.split("/")[-1].split("-")[0] for path, _ in host.sent if ".pack" in path} == {"wahoo"}
    host.stop()
    tab.play_steps(2)
    tab.go("/scores")
    tab.shell.go_back()
    tab.page.locator("#dock").wait_for(state="attached")
    task = tab.task()
    expect(tab.page.locator("#new")).to_have_count(0)

    with tab.shell.expect_event("load"):
        tab.shell.evaluate("document.querySelector('#page').contentWindow.wahooLink.go('/')")
    assert tab.started() == "started"
    tab.page.locator(f'a[href="/t/{table_id}"]').first.click()
    assert tab.task() == task
    expect(tab.page.locator("#new")).to_have_text(NEW_WORDS)
    assert sum("files" in name for name in tab.shell.evaluate("caches.keys()")) == 1

    tab.play(until=lambda task: task == "won")
    winner = tab.view()["places"][0]
    game = wahoo.read_record(tab.ask("GET", f"/tables/{table_id}/record")[1])
    assert list(game.position.places[0]) == winner
    tab.page.locator('a[href$="/review"]:visible').first.click()
    expect(tab.page.locator("#verdict")).not_to_be_empty()
    expect(tab.page.locator("#progress")).to_be_hidden()
    tab.go("/scores")
    expect(tab.page.locator("#standings")).to_contain_text("Ann")

    # An entry from another version has Python ask for that at once, wherever the player is.
    host.serve(shutil.copytree(site, new_version.with_name("newer"), copy_function=shutil.copy))
    host.start()
    with tab.shell.expect_event("load"):
        tab.shell.workers[-1].evaluate("postMessage({ type: 'outdated' })")
    expect(tab.page.locator("#standings")).to_contain_text("Ann")
    expect(tab.page.locator("#new")).to_have_count(0)
