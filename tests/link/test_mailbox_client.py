"""A device's end of the mailbox, in a browser, as Python is handed it."""

import json
import os
import shutil
from base64 import b64decode
from secrets import token_urlsafe

import pytest

from tests.link.mailbox_host import MailboxHost
from tests.link.phone import Phone
from tests.link.static_host import ROOT

_LOAD = """async () => {
    const { Mailbox } = await import("/client.js"), { forPython } = await import("/for-python.js");
    globalThis.own = new Mailbox(`${location.origin}/`);
    globalThis.mailbox = forPython(own);
    globalThis.listen = (key) => {
        const heard = [], hear = Object.assign(news => heard.push(JSON.parse(news)), { destroy() {} });
        return { heard, ...mailbox.listen(key, { copy: () => hear }) };
    };
}"""


class Device:
    def __init__(self, page):
        self.page = page

    def __getattr__(self, name):
        call = "([name, given]) => mailbox[name](...given)"
        return lambda *given: json.loads(self.page.evaluate(call, [name, given]))

    def hears(self, listener, **news):
        """Forgets all that came before."""
        wait = f"""news => {{
            const sorted = each => JSON.stringify(Object.entries(each).sort());
            const index = {listener}.heard.findIndex(each => sorted(each) === sorted(news));
            return {listener}.heard.splice(0, index + 1).length;
        }}"""
        self.page.wait_for_function(wait, arg=news)


@pytest.fixture
def mailbox(site, tmp_path):
    """It needs `site` only to be left out where there is no Node."""
    folder = shutil.copytree(ROOT / "site" / "worker" / "mailbox", tmp_path / "client")
    (folder / "index.html").write_text("<title>Client</title>")
    with MailboxHost(folder, tmp_path / "state") as running:
        yield running


@pytest.fixture
def device(playwright, mailbox, tmp_path):
    chromium = os.environ.get("WAHOO_CHROMIUM") or shutil.which("chromium")
    phone = Phone(playwright, chromium, tmp_path / "profile", mailbox)
    page = phone.open().shell
    page.evaluate(_LOAD)
    yield Device(page)
    phone.switch_off()
    assert not phone.faults


def test_entries_are_sealed_paged_and_stored_once_through_dropped_replies(device, mailbox):
    texts = ["Zoë rolls a 6", token_urlsafe(500_000), "Zoë " * 500_000, ""]
    asked = []

    def drop_every_other_reply(route):
        asked.append(route.request.url)
        reply = route.fetch()
        route.abort() if len(asked) % 2 else route.fulfill(response=reply)

    device.page.route("**/mailbox/**", drop_every_other_reply)
    epoch = ""
    for at, text in enumerate(texts):
        reply = device.append("secret", at, epoch, text)
        epoch = reply["epoch"]
        assert reply == {"stored": True, "epoch": epoch, "length": at + 1, "entries": []}
    head = {"epoch": epoch, "length": 4}
    assert device.read("secret", 0) == {**head, "entries": texts}
    assert device.append("secret", 1, epoch, "late") == {"stored": False, **head, "entries": texts[1:]}
    assert device.append("secret", 4, epoch, token_urlsafe(800_000)) == {"trouble": "too-large"}
    assert device.read("another", 0) == {"epoch": "", "length": 0, "entries": []}
    assert not any("secret" in url for url in asked)

    # An entry opens only in its own place.
    mailbox.kill()
    ((first, *_),) = mailbox.stored_entries()
    assert b"rolls" not in b64decode(first)
    device.page.unroute("**/mailbox/**")
    assert device.read("secret", 0) == {"trouble": "unreachable"}
    mailbox.start()
    device.page.request.post(f"{asked[0].split('?')[0]}?at=4&epoch={epoch}", data=first)
    assert device.read("secret", 3)["entries"] == ["", None]

    assert [device.keys(), device.keepKeys("é" * 1024), device.keys()] == [
        {"text": ""},
        {},
        {"text": "é" * 1024},
    ]
    assert device.page.evaluate("document.cookie") == ""
    device.page.route("**/mailbox/**", lambda route: route.fulfill(status=429, body="<h1>Error 1027</h1>"))
    assert device.read("secret", 0) == {"trouble": "quota"}


def test_a_listener_mends_itself_and_hangs_up_while_hidden(device, mailbox):
    run = device.page.evaluate
    run("ann = listen('key'); bo = listen('key'); ann.card('Ann'); bo.card('Bo')")
    device.hears("ann", type="cards", cards=["Bo"])
    epoch = device.append("key", 0, "", "first")["epoch"]
    device.hears("bo", type="entries", epoch=epoch, start=0, entries=["first"])
    run("ann.note('Wahoo!')")
    device.hears("bo", type="note", text="Wahoo!")

    def both_come_back(after):
        after()
        device.hears("ann", type="state", up=True)
        device.hears("ann", type="entries", epoch=epoch, start=1, entries=[])
        device.hears("ann", type="cards", cards=["Bo"])

    mailbox.kill()
    device.hears("ann", type="state", up=False)
    both_come_back(mailbox.start)
    run("own.setInSight(false)")
    device.hears("ann", type="cards", cards=[])
    both_come_back(lambda: run("own.setInSight(true)"))
    run("bo.close()")
    device.hears("ann", type="cards", cards=[])
