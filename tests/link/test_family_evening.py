"""A family plays on its own phones, with nothing but the mailbox between them."""

import shutil

from playwright.sync_api import expect

import wahoo
from tests.browser.screens import LAPTOP
from tests.families.phones import SHORT
from tests.link.mailbox_host import MailboxHost
from tests.link.relatives import Phones, come_in, drop_replies, play, set_frozen, wipe


def invite(tab, name, *others):
    tab.page.get_by_role("link", name="Invite").click()
    tab.page.get_by_role("textbox", name="Your name").fill(name)
    for index, other in enumerate(others):
        tab.page.get_by_label("Someone's name").nth(index).fill(other)
    tab.page.get_by_role("button", name="Make our link").click()
    return tab.page.get_by_label("Link", exact=True).input_value()


def answer_before_python_has_come(phone, link, name):
    held = []
    phone.context.route("**/pyodide-*.pack", lambda route: held.append(route))
    tab = phone.open(link.partition("#")[2])
    tab.page.get_by_role("button", name=name).click()
    expect(tab.page.get_by_role("status")).to_contain_text(f"Welcome, {name}!")
    phone.context.unroute("**/pyodide-*.pack")  # which lets it go on
    expect(tab.page.locator("#faces")).to_contain_text(f"Hello, {name}.")
    return tab


def test_four_phones_play_to_the_win_through_every_mishap(playwright, site, tmp_path):
    with MailboxHost(site, tmp_path / "mailbox") as mailbox, Phones(playwright, mailbox, tmp_path) as phones:
        host = phones.new()
        ann = host.open()
        ann.call("POST", "/house-rules", SHORT)
        ann.call("POST", "/family/set-up", {"pace": "instant"})
        link = invite(ann, "Ann", "Bob", "Cy", "Gran")
        ann.shell.close()

        gran = answer_before_python_has_come(phones.new(visited_before=False), link, "Gran")
        bob, cy = come_in(phones.new(), link, "Bob"), come_in(cys := phones.new(), link, "Cy")
        tabs = [ann := host.open(), bob, cy, gran]
        ann.until_api("/family", lambda family: all(each["here"] for each in family["people"]))
        ann.page.get_by_role("button", name="Play tonight").click()
        ann.page.get_by_role("button", name="Start").click()
        for tab in tabs:
            tab.shell.wait_for_url("**/#/t/*")
            drop_replies(tab, every=11)
        table = ann.address.removeprefix("/t/")

        # A phone is frozen, and misses a step.
        mover = play(tabs, 10)
        sleeper = next(tab for tab in tabs if tab is not mover)
        set_frozen(sleeper, True)
        _, step = mover.task()
        mover.shell.keyboard.press("r" if mover.task()[0] == "roll" else "1")
        mover.until_api(f"/tables/{table}", lambda view: view["step"] > int(step))
        set_frozen(sleeper, False)

        # The tap that the dead mailbox did not take is sent again by itself.
        mover = play(tabs, 10)
        task, step = mover.task()
        for tab in tabs:
            tab.until_api(f"/tables/{table}", lambda view: view["step"] == int(step))
        mailbox.kill()
        mover.shell.keyboard.press("r" if task == "roll" else "1")
        for tab in tabs:
            expect(tab.page.get_by_text("out of reach").first).to_be_visible()
        assert {tab.view()["step"] for tab in tabs} == {int(step)}
        mailbox.start()
        mover.until_api(f"/tables/{table}", lambda view: view["step"] > int(step))
        for tab in tabs:
            expect(tab.page.locator("body")).not_to_contain_text("out of reach", use_inner_text=True)

        # The mailbox loses everything, and is refilled. Then so is a phone.
        play(tabs, 10)
        mailbox.kill()
        shutil.rmtree(mailbox.state)
        mailbox.start()
        play(tabs, 10)
        ann.until_api("/family", lambda family: all(each["here"] for each in family["people"]))
        for tab in tabs:
            tab.call("GET", "/family/link")  # which waits until the family is in the mailbox
        wipe(cys)
        tabs[2] = cy = cys.open()
        expect(cy.page.locator("#faces")).to_contain_text("Hello, Cy.")
        cy.page.locator(f'a[href="/t/{table}"]').first.click()

        play(tabs)
        for tab in tabs:
            tab.until_api("/scores", lambda scores: scores["groups"])
            tab.until_api(f"/tables/{table}", lambda view: view["result"])
        (record,) = {tab.ask("GET", f"/tables/{table}/record")[1] for tab in tabs}
        game = wahoo.read_record(record)
        winner = game.players[game.position.places[0][0]].name
        for tab in tabs:
            standings = tab.call("GET", "/scores")["groups"][0]["standings"]
            wins = {row["name"]: row["wins"] for row in standings}
            assert wins == {"Ann": 0, "Bob": 0, "Cy": 0, "Gran": 0, winner: 1}
    assert [phone.faults for phone in phones.all if phone.faults] == []


def test_a_phone_that_is_put_away_has_gone_and_a_laptops_other_tab_is_still_here(playwright, site, tmp_path):
    hide = """Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"))"""
    with MailboxHost(site, tmp_path / "mailbox") as mailbox, Phones(playwright, mailbox, tmp_path) as phones:
        ann = phones.new().open()
        link = invite(ann, "Ann", "Bob", "Cy")
        (laptop := phones.new()).switch_off()
        laptop.switch_on(**LAPTOP, has_touch=False, is_mobile=False)
        tabs = come_in(laptop, link, "Bob"), come_in(phones.new(), link, "Cy")

        def here(family):
            return sorted(each["name"] for each in family["people"] if each["here"])

        ann.until_api("/family", lambda family: here(family) == ["Ann", "Bob", "Cy"])
        for tab in tabs:
            tab.shell.evaluate(hide)
        ann.until_api("/family", lambda family: here(family) == ["Ann", "Bob"])
