"""Several phones at one mailbox, and what a family does on them."""

import os
import shutil
import time

from playwright.sync_api import expect

from tests.link.phone import PATIENCE_MS, Phone

_DROP_REPLIES = """every => {
    const whole = fetch;
    let count = 0;
    globalThis.fetch = async (...request) => {
        const reply = await whole(...request);
        if (++count % every) return reply;
        throw new TypeError("The reply was dropped");
    };
}"""


class Phones:
    def __init__(self, playwright, mailbox, folder):
        self._playwright, self._mailbox, self._folder, self.all = playwright, mailbox, folder, []

    def new(self, visited_before=True):
        """The first visit is made once, and its disk is copied."""
        profile, disk = self._folder / f"phone-{len(self.all)}", self._folder / "after-a-first-visit"
        if visited_before and not disk.exists():
            tab = (first := self._phone(disk)).open()
            tab.kept_for_offline()
            tab.kept_its_snapshot()
            first.switch_off()
        if visited_before:
            shutil.copytree(disk, profile)
        return self._phone(profile).switch_on()

    def _phone(self, profile):
        chromium = os.environ.get("WAHOO_CHROMIUM") or shutil.which("chromium")
        self.all.append(Phone(self._playwright, chromium, profile, self._mailbox))
        return self.all[-1]

    def switch_off(self):
        for phone in self.all:
            phone.switch_off()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.switch_off()


def come_in(phone, link, name):
    tab = phone.open(link.partition("#")[2])
    tab.page.get_by_role("button", name=name).click()
    expect(tab.page.locator("#faces")).to_contain_text(f"Hello, {name}.")
    return tab


def _key_of_hint(tab):
    """Careless moves would make the game several times as long as a family's."""
    moves = tab.page.locator("#actions .move").evaluate_all("all => all.map(each => each.dataset.move)")
    best = moves[1:] and tab.call("GET", f"{tab.address.replace('/t/', '/tables/')}/hint")["move"]
    return str(moves.index(best) + 1 if best else 1)


def play(tabs, steps=None, thinking_s=0):
    """By the keyboard, for so many steps or to the win. Gives whoever is to act next."""
    done, moved_at = set(), time.monotonic()
    while time.monotonic() - moved_at < PATIENCE_MS / 1000:
        for tab in tabs:
            task, step = tab.task_now() or (None, None)
            if task == "won" or (task and step not in done and len(done) == steps):
                return tab
            if task and step not in done:
                tab.shell.keyboard.press("r" if task == "roll" else _key_of_hint(tab))
                time.sleep(thinking_s)
                done.add(step)
                moved_at = time.monotonic()
    screens = [(tab.view()["step"], tab.task_now(), tab.page.locator("body").inner_text()) for tab in tabs]
    raise AssertionError(f"The game stands still after {len(done)} steps: {screens}")


def drop_replies(tab, every):
    """The mailbox still gets the request."""
    tab.shell.workers[-1].evaluate(_DROP_REPLIES, every)


def set_frozen(tab, is_frozen):
    session = tab.shell.context.new_cdp_session(tab.shell)
    session.send("Page.setWebLifecycleState", {"state": "frozen" if is_frozen else "active"})


def wipe(phone):
    """As Safari does after seven days."""
    blank = phone.context.new_page()
    for page in phone.context.pages:
        if page is not blank:
            page.close()
    kinds = "indexeddb,local_storage,cache_storage,service_workers"
    origin = {"origin": phone.host.url.rstrip("/"), "storageTypes": kinds}
    phone.context.new_cdp_session(blank).send("Storage.clearDataForOrigin", origin)
