"""Every page, menu and dialog, on both carriers: no refusal, no script error, and every choice in sight."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.browser.playing import record_of
from tests.link.mailbox_host import MailboxHost
from tests.servers import Server
from tests.service.wins import against, record_won_by
from wahoo.tables.play.characters import LADDER
from wahoo.web.dispatch import ROUTES

SIZES = {"a phone": {"width": 360, "height": 640}, "lying flat": {"width": 1024, "height": 768}}
CAN = {"server": {"guests", "server", "pdf"}, "link": set(), "link with a mailbox": {"guests"}}
OPENERS = """[data-opens], [aria-haspopup], #tonight, #add-person, [data-add], [data-delete],
    [data-do=person], [data-do=rename], [data-do=leave]"""
# It counts the requests under way, and logs any that is refused.
_WATCH = """if (location.protocol === "http:") {
    localStorage.setItem("wahoo.preferences", '{"autoForced": false, "flat": true}');
    window.asking = 0;
    const watched = (fetch) => async (address, options) => {
        asking++;
        const reply = await fetch(address, options).finally(() => asking--);
        if (reply.status >= 400) console.error(`Refused: ${reply.status} ${address}`);
        return reply;
    };
    window.fetch = watched(fetch.bind(window));
    let link;
    Object.defineProperty(window, "wahooLink", {
        get: () => link, set: (given) => (link = { ...given, fetch: watched(given.fetch) }),
    });
}"""
_KINDS = """all => all.map(({ id, className, dataset }) =>
    dataset.opens ?? dataset.do ?? dataset.add ?? (dataset.delete ? "delete" : id || className))"""
_MANY_MOVES = "6,6 6:B-0 6:0-6 6,6 6:B-0 6:6-12 6,6 6:0-6 6:B-0 6,6 6:12-18 6:6-12 6,6 6:0-6 6:B-0 4,1"
_SETTLED = """async () => {
    for (let quiet = 0; quiet < 3; quiet = asking ? 0 : quiet + 1)
        await new Promise((done) => setTimeout(done, 20));
}"""
_OUT_OF_SIGHT = """() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const faults = [];
    for (const choice of scope.querySelectorAll("a[href], button, input, select, summary")) {
        if (choice.matches(".visually-hidden")) continue;
        if (!choice.checkVisibility({ visibilityProperty: true })) continue;
        // A move must be in sight with no scrolling.
        if (!choice.matches("#dock [data-move], #roll")) choice.scrollIntoView({ block: "center" });
        const { left, right, top, bottom } = choice.getClientRects()[0];
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const isHit = ([x, y]) => {
            const found = document.elementFromPoint(x, y);
            return choice.contains(found) || choice.closest("label")?.contains(found);
        };
        const isCut = choice.matches("button") && choice.scrollWidth > choice.clientWidth + 4;
        if (isCut || ![[x, y], [x, top + 3], [x, bottom - 3], [left + 3, y], [right - 3, y]].every(isHit))
            faults.push(choice.outerHTML.slice(0, 120));
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");
    return faults;
}"""


class Tour:
    def __init__(self, shell, url, is_link):
        self.shell, self.url, self.is_link = shell, url, is_link
        self.faults, self.dialogs, self.opened = [], set(), set()
        shell.on("console", lambda line: line.text.startswith("Refused") and self.faults.append(line.text))
        shell.goto(url)

    @property
    def page(self):
        return (
            self.shell.wait_for_selector("#page").content_frame() if self.is_link else self.shell.main_frame
        )

    def ask(self, path, body):
        script = """([path, body]) => (window.wahooLink ?? window)
            .fetch("/api/v1" + path, { method: body ? "POST" : "GET", body }).then((reply) => reply.json())"""
        return self.page.evaluate(script, [path, body if isinstance(body, str | None) else json.dumps(body)])

    def visit(self, address):
        if self.is_link:
            old = self.shell.wait_for_selector("#page")
            self.page.evaluate("address => wahooLink.go(address)", address)
            self.shell.wait_for_function("old => !old.isConnected", arg=old)
        else:
            assert self.shell.goto(self.url + address[1:]).ok
        if re.fullmatch(r"/t/\w+(/tv)?", address):
            self.page.locator("#board .marble").first.wait_for(state="attached")
        for name, size in SIZES.items():
            self.shell.set_viewport_size(size)
            self._look(f"{address} on {name}", [])
        self.dialogs |= set(
            self.page.evaluate("[...document.querySelectorAll('dialog')].map(each => each.id)")
        )

    def _look(self, where, path):
        """At what is showing, which these openers lead to, and then into each dialog that it opens."""
        page = self.page
        self._unfold()
        if dialog := page.evaluate("document.querySelector('dialog[open]')?.id"):
            self.opened.add(dialog)
        self.faults += [f"{where}, {dialog or 'page'}: {fault}" for fault in page.evaluate(_OUT_OF_SIGHT)]
        assert page.locator("#failure").is_hidden() and not page.get_by_text("That did not work").count()
        # One of each kind is enough.
        kinds = self._openers().evaluate_all(_KINDS)
        for index in {kind: index for index, kind in enumerate(kinds)}.values() if len(path) < 2 else ():
            for step in (*path, index)[len(path) if page.locator("dialog[open]").count() else 0 :]:
                self._unfold()
                self._openers().nth(step).click()
            self._look(where, [*path, index])
            page.evaluate("document.querySelector('dialog[open]')?.close()")

    def _openers(self):
        dialog = self.page.locator("dialog[open]")
        return (dialog if dialog.count() else self.page).locator(OPENERS).filter(visible=True)

    def _unfold(self):
        self.page.evaluate(_SETTLED)
        self.page.evaluate("document.querySelectorAll('details').forEach(each => (each.open = true))")
        self.page.evaluate(_SETTLED)


@pytest.mark.parametrize("carrier", CAN)
def test_every_page_menu_and_dialog(carrier, phone, site, tmp_path):
    with ExitStack() as running:
        if carrier == "server":
            phone.host = running.enter_context(Server(tmp_path / "data"))
        elif "guests" in CAN[carrier]:
            phone.host = running.enter_context(MailboxHost(site, tmp_path / "logs"))
        phone.switch_on().context.add_init_script(_WATCH)
        tour = Tour(phone.context.new_page(), phone.host.url.rstrip("/") + "/", carrier != "server")
        tour.visit("/about")
        tour.visit("/people")
        won = tour.ask("/records", record_won_by(0, against(LADDER[0], "Red")))["id"]
        tour.visit(f"/t/{won}")  # while its player has no name
        choosing = tour.ask(
            "/records", record_of(_MANY_MOVES, "fire-station", backward_four=True, move_front_marble=False)
        )["id"]
        waiting = tour.ask("/records?wait=true", record_of(""))["id"]
        tables, key = [waiting, choosing], ""
        if "guests" in CAN[carrier]:
            tour.ask("/family/invitation", {"me": "Ann", "others": ["Grandmother", "Jo"]})
            key = tour.ask("/family/link", None)["url"].rpartition("/")[2]
            seats = [{"kind": kind} for kind in ("person", "open", "computer", "open")]
            tables.append(tour.ask("/tables", {"seats": seats})["id"])
            seats = [{"kind": "person"}, {"kind": "relative", "name": "Jo"}]
            tables.append(tour.ask("/family/tonight", {"seats": seats, "auto_play": True})["id"])
        pages = [route for route in ROUTES if not re.match(r"/api/|.*\.\w+$", route.path)]
        addresses = [
            each.path.format(table_id=won, key=f"{key}?again")
            for each in pages
            if each.needs in (None, *CAN[carrier])
        ]
        for address in (each for each in addresses if each not in ("/about", f"/t/{won}")):
            tour.visit(address)
        for table in tables:
            tour.visit(f"/t/{table}")
        phone.switch_off()
    assert tour.faults == []
    only_for_families = set() if "guests" in CAN[carrier] else {"who-else", "renaming", "sure", "reacting"}
    assert tour.dialogs - tour.opened - only_for_families == set()
