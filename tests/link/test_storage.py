"""No game is lost: to a second tab, to full or refused storage, or to a move between devices."""

import pytest
from playwright.sync_api import expect

from tests.link.static_host import SUB_PATH

_DATABASE = f"""await new Promise(done => {{
    indexedDB.open("wahoo {SUB_PATH}").onsuccess = ({{ target }}) => done(target.result);
}})"""
_LOSE_CONNECTION = """IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
};"""
_HOLD_STORAGE = f"""async () => {{
    const facts = ({_DATABASE}).transaction("facts", "readwrite").objectStore("facts");
    globalThis.held = true;
    const hold = () => held && (facts.get("size").onsuccess = hold);
    hold();
}}"""


@pytest.mark.usefixtures("visited_before")
def test_a_step_is_stored_before_it_is_shown_and_two_tabs_take_turns(phone):
    first = phone.open()
    table_id = first.new_game("easy")
    _, step = first.play(until=lambda task: task == "roll")

    first.shell.evaluate(_HOLD_STORAGE)
    first.shell.keyboard.press("r")
    first.shell.wait_for_timeout(500)
    assert first.page.locator("#dock").get_attribute("data-ready") in (None, step)
    first.shell.evaluate("held = false")
    task = first.task(step)

    second = phone.open(f"/t/{table_id}")
    assert second.task() == task
    expect(first.shell.get_by_role("heading")).to_have_text("Wahoo is open in another tab")
    first.shell.go_back()
    task = second.play_steps(2)
    expect(first.shell.locator("iframe")).to_have_count(0)
    first.shell.go_forward()

    # A tab that sleeps through the news still cannot write.
    first.shell.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    first.shell.get_by_role("button", name="Play here").click()
    assert tuple(first.task()) == task
    task = first.play_steps(2)
    second.shell.keyboard.press("r" if second.task()[0] == "roll" else "1")
    expect(second.shell.get_by_role("button", name="Play here")).to_be_focused()
    first.shell.reload()
    assert tuple(first.task()) == task


@pytest.mark.usefixtures("visited_before")
def test_full_storage_stops_the_game_at_its_last_step_and_loses_nothing(phone, host):
    tab = phone.open()
    table_id = tab.new_game("easy")
    tab.play(until=lambda task: task == "roll")
    before = tab.view()

    # The browser goes by the room that it last saw, so the limit comes with a new start.
    phone.switch_off()
    phone.switch_on()
    origin = host.url.removesuffix(SUB_PATH)
    limits = phone.context.new_cdp_session(phone.context.pages[0])
    limits.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab = phone.open(f"/t/{table_id}")
    tab.task()
    tab.shell.keyboard.press("r")
    notice = tab.shell.locator("#shell-storage")
    expect(notice.locator("p:visible")).to_contain_text("storage is full")
    assert tab.view()["step"] == before["step"]
    name, content = tab.download(notice.get_by_role("button", name="Save all games"))
    assert name.endswith(".sqlite")
    assert table_id.encode() in content

    notice.get_by_role("button", name="Play without saving").click()
    expect(notice.locator("p:visible")).to_contain_text("not saving")
    expect(tab.shell.locator("#page")).to_be_focused()
    expect(tab.page.locator("button:focus")).to_be_visible()
    tab.play_steps(2)
    limits.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    task = tab.play_steps(1)
    expect(notice).to_be_hidden()
    tab.shell.reload()
    assert tuple(tab.task()) == task


@pytest.mark.usefixtures("visited_before")
def test_a_connection_that_safari_drops_in_the_background_comes_back_by_itself(phone):
    tab = phone.open()
    tab.new_game("easy")
    task = tab.play(until=lambda task: task == "roll")
    come_back = "document.dispatchEvent(new Event('visibilitychange'))"
    for notice in (lambda: tab.shell.evaluate(come_back), lambda: tab.shell.keyboard.press("r")):
        tab.shell.workers[-1].evaluate(f"() => {{ {_LOSE_CONNECTION} }}")
        with tab.shell.expect_event("load"):
            notice()
        assert tuple(tab.task()) == task
    tab.play_steps(1)
    expect(tab.shell.locator("#shell-storage")).to_be_hidden()


def test_with_no_storage_and_no_service_worker_it_plays_and_says_so(phone):
    phone.switch_on(service_workers="block")
    refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
    phone.run_first_in_worker(refusal)
    tab = phone.open()
    expect(tab.shell.locator("#shell-storage p:visible")).to_contain_text("not saving games")
    table_id = tab.new_game("easy")
    tab.play_steps(3)
    assert table_id.encode() in tab.download(tab.shell.get_by_role("button", name="Save all games"))[1]
