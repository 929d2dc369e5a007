"""A family that plays every Sunday has one score, whatever happens to its people, phones and server."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, assert_accessible
from tests.families.phones import SHORT
from tests.servers import Server

A_WEEK_ON = "import time; now = time.time; time.time = lambda: now() + {} * 7 * 86400"


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def ask(page, method, path, **body):
    reply = page.request.fetch(
        f"{page.url.rpartition('/t/')[0] or page.url.rstrip('/')}/api/v1{path}",
        method=method,
        data=body or None,
    )
    assert reply.ok, reply.text()
    return reply.json() if reply.status != 204 else None


def come_in(page, link, name):
    page.goto(link)
    expect(page.get_by_role("heading")).to_have_text("Who are you?")
    press(page, name)
    expect(page.locator("#faces")).to_contain_text(f"Hello, {name}.")


def play_tonight(host, others, also=()):
    """Those who have the first page open are seated, and taken to the table. Gives the winner's name."""
    for page in others:
        expect(page.locator("#tonight")).to_be_visible()
    press(host, "Play tonight")
    for name in also:
        host.get_by_role("checkbox", name=name).check()
        host.get_by_role("radiogroup", name=f"Where {name} plays").get_by_label("This screen").check()
    assert_accessible(host)
    press(host, "Start")
    pages = (host, *others)
    for page in pages:
        page.wait_for_url(re.compile("/t/"))
    table, home = host.url.rpartition("/")[2], host.url.rpartition("/t/")[0]
    for page in pages:  # what a table's page does is tested elsewhere
        page.goto(f"{home}/")
    while True:
        for page in pages:
            view = ask(page, "GET", f"/tables/{table}")
            while view["you"]["may_act"]:
                move = (
                    {"type": "move", "move": view["moves"][-1]["move"]} if view["moves"] else {"type": "roll"}
                )
                view = ask(page, "POST", f"/tables/{table}/commands", step=view["step"], **move)
            if result := view["result"]:
                assert (view["title"], len(view["seats"])) == ("Ours", len(pages) + len(also))
                return next(each["name"] for each in result["players"] if each["arm"] in result["winners"])


def score_on(page, url):
    page.goto(f"{url}/scores")
    rows = page.locator("#standings li")
    expect(rows.first).to_be_visible()
    return {
        row.locator("h3").inner_text(): (
            int(row.locator("strong").inner_text()),
            row.locator("span:has-text('Played')").inner_text().strip(),
        )
        for row in rows.all()
    }


def test_three_sundays(device, tmp_path):
    wins = Counter({"Gran": 40})
    ann, gran, jo = device(LAPTOP), device(PHONE), device(PHONE)
    with Server(tmp_path, "--public-url", "http://wahoo.test", seed=1) as server:
        ann.goto(server.url)
        ask(ann, "POST", "/house-rules", **SHORT)
        ask(ann, "POST", "/family/set-up", pace="instant")
        ann.get_by_role("link", name="Invite").click()
        ann.get_by_role("textbox", name="Your name").fill("Ann")
        for index, name in enumerate(["Gran", "Jo", "Sam"]):
            ann.get_by_label("Someone's name").nth(index).fill(name)
        press(ann, "Make our link")
        path = ann.get_by_label("Link", exact=True).input_value().removeprefix("http://wahoo.test")
        expect(ann.get_by_alt_text("QR code of the link")).to_be_visible()
        assert_accessible(ann)
        ann.goto(f"{server.url}/scores")
        press(ann, "Add the old tally")
        ann.get_by_label("Gran: wins").fill("40")
        press(ann, "Add it to the score")
        expect(ann.locator("#results")).to_contain_text("The old tally: Gran 40")
        ann.goto(server.url)
        come_in(gran, server.url + path, "Gran")
        come_in(jo, server.url + path, "Jo")
        wins[play_tonight(ann, [gran, jo], also=["Sam"])] += 1
        for page in (ann, gran, jo):
            page.goto("about:blank")

    # Jo misses a week, and Gran has a new phone.
    with Server(tmp_path, seed=2, prelude=A_WEEK_ON.format(1)) as server:
        gran = device(PHONE)
        ann.goto(server.url)
        come_in(gran, server.url + path, "Gran")
        expect(ann.locator("#family-news")).to_contain_text("Gran joined on a new device.")
        wins[play_tonight(ann, [gran])] += 1
        ann.locator("[data-delete]").first.click()
        ann.locator("#confirm-delete").get_by_role("button", name="Delete").click()
        expect(ann.locator("#list-news")).to_have_text("Deleted.")
        for page in (ann, gran):
            page.goto("about:blank")

    # At a new address nobody has a cookie, and Jo would rather be Joanne.
    with Server(tmp_path, "--public-url", "http://moved.test", seed=3, prelude=A_WEEK_ON.format(2)) as server:
        url = server.url
        for page in (ann, gran, jo):
            page.context.clear_cookies()
        for page, name in ((ann, "Ann"), (gran, "Gran"), (jo, "Jo")):
            come_in(page, url + path, name)
        jo.locator("#faces").click()
        press(jo, "Change Jo")
        jo.locator("#looks").get_by_label("Name").fill("Joanne")
        jo.get_by_role("radio", name="curls").check()
        assert_accessible(jo)
        press(jo, "Save")
        expect(jo.locator("#people")).to_contain_text("Joanne")
        jo.goto(url)
        wins["Joanne"] = wins.pop("Jo", 0)
        last = play_tonight(gran, [ann, jo])
        wins[last] += 1

        true = {
            name: (wins[name], f"Played {n}")
            for name, n in {"Ann": 3, "Gran": 3, "Joanne": 2, "Sam": 1}.items()
        }
        expect(ann.locator("#score")).to_contain_text("Tonight 1 game")
        expect(ann.locator("#score .leads h3")).to_have_text(last)
        assert_accessible(ann)
        assert [score_on(page, url) for page in (ann, gran, jo)] == [true] * 3
        press(jo, "Strike out")
        expect(gran.locator("#standings h2")).to_have_text("2 games")
        assert_accessible(gran)
        press(gran, "Restore")
        expect(ann.locator("#standings h2")).to_have_text("3 games")
