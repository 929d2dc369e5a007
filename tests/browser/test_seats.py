"""Seats that follow people, absence, and the evening, on the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import from_menu, record_of, view_of
from tests.browser.screens import LAPTOP, PHONE, assert_accessible
from tests.servers import Server

QUICK = {"preset": "fire-station", "options": {"marbles": 2, "arm_holes": 12}}
IMPATIENT = "from wahoo.tables.seats import absence; absence.AWAY_S, absence.IDLE_S = 0.5, 89\n"


def do(page, table, kind, **details):
    """Sends a command from this page's browser, behind the page's back."""
    path = f"/api/v1/tables/{table}"
    for _ in range(50):
        command = {"type": kind, "step": page.request.get(path).json()["step"], **details}
        reply = page.request.post(f"{path}/commands", data=command)
        if reply.ok or reply.json()["error"]["code"] != "stale":
            break
    assert reply.ok, reply.text()
    return reply.json()


def lobby(host, *guests, **settings):
    """Ann is host, and the guests are Bob and Cy. Nobody has opened the page."""
    kinds = ["open" if arm < len(guests) else "empty" for arm in range(3)]
    seats = [{"kind": "person", "name": "Ann"}, *({"kind": kind} for kind in kinds)]
    new = {"seats": seats, "rules": QUICK, "pace": "instant", "real_dice": True, **settings}
    for page in (host, *guests):
        page.request.get("/")
    table = host.request.post("/api/v1/tables", data=new).json()["id"]
    for arm, (guest, name) in enumerate(zip(guests, ("Bob", "Cy"), strict=False), 1):
        do(guest, table, "sit", arm=arm, name=name)
    return table


def game(host, *guests, **settings):
    """With real dice, and Bob to roll."""
    table = lobby(host, *guests, **settings)
    do(host, table, "start")
    for page, die in zip((host, *guests), (1, 6, 2), strict=False):
        do(page, table, "roll", dice=[die])
    return table


def play_to_the_win(host, table):
    """The computer plays every seat."""
    view = do(host, table, "settings", real_dice=False)
    for seat in view["seats"]:
        if not seat["stand_in"]:
            do(host, table, "hand-over", arm=seat["arm"])
    while not host.request.get(f"/api/v1/tables/{table}").json()["result"]:
        host.wait_for_timeout(100)


def visit(table, *pages, place=""):
    for page in pages:
        page.goto(f"/t/{table}{place}")
        page.locator("#dock[data-ready]").wait_for(state="attached")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, color, option):
    from_menu(page, "Seats and invites")
    seat = page.get_by_role("group", name=f"{color} seat")
    if not seat.get_by_role("button", name=option).count():
        seat.get_by_role("button", name="Options").click()
    seat.get_by_role("button", name=option).click()


def holds(page):
    you = view_of(page)["you"]
    return you["arms"], you["host"]


def test_a_guest_on_a_new_device_sits_again_once_a_player_frees_the_seat(device):
    host, old, new = device(PHONE), device(), device(PHONE)
    table = game(host, old)
    visit(table, host, new)
    press(new, "Watching? Join in")
    expect(new.get_by_role("dialog")).to_contain_text("ask a player to free your seat")
    assert_accessible(new)
    choose(host, "Blue", "Free the seat")
    press(host, "Yes, free it")
    expect(host.locator("#headline")).to_have_text("Bob's seat is open")
    new.get_by_label("Your name").fill("Bob")
    press(new, "Sit here")
    expect(new.locator("#headline")).to_have_text("Your turn")
    assert (holds(new), view_of(new)["seats"][1]["name"]) == (([1], False), "Bob")


def test_those_who_were_sitting_down_at_the_start_are_told_and_are_in_the_next_game(device):
    host, bob, typing, tapping = device(), device(), device(PHONE), device(PHONE)
    table = lobby(host, bob)
    do(host, table, "set-seat", arm=2, seat={"kind": "open"})
    visit(table, typing, tapping)
    held = []
    tapping.route("**/commands", lambda route: held.append(route), times=1)
    tapping.get_by_label("Your name").fill("Di")
    press(tapping, "Sit here")
    typing.get_by_label("Your name").press_sequentially("Grand")
    do(host, table, "start")
    expect(typing.get_by_role("dialog")).to_contain_text("This game has begun")
    typing.keyboard.type("ma\n")
    expect(typing.locator("#actions")).to_have_text("You are in the next game.")
    held[0].continue_()
    expect(tapping.locator("#actions")).to_have_text("You are in the next game.")

    play_to_the_win(host, table)
    second = do(host, table, "rematch")["rematch"]
    for page in (typing, tapping):
        page.wait_for_url(f"**/t/{second}")
    names = {seat["arm"]: seat["name"] for seat in view_of(typing)["seats"]}
    assert [names[holds(page)[0][0]] for page in (typing, tapping)] == ["Grandma", "Di"]


def test_a_guest_who_has_a_name_need_not_type_it(device):
    host, guest = device(), device(PHONE)
    table = lobby(host, device())
    do(host, table, "free-seat", arm=1)
    guest.request.post("/api/v1/family/me", data={"name": "Zoë"})
    visit(table, guest)
    expect(guest.get_by_label("Your name")).to_have_value("Zoë")


def test_the_servers_own_computer_gets_its_game_back_and_hands_the_hosting_on(device, server):
    guest, here = device(PHONE), device(owner=server)
    table = game(device(), guest)
    visit(table, here)
    press(here, "Take over as host")
    expect(here.get_by_role("button", name="Let the computer play for Bob")).to_be_visible()
    assert holds(here) == ([], True)

    visit(table, guest)
    choose(here, "Blue", "Make host")
    press(here, "Yes, make them host")
    expect(guest.locator("#announcer")).to_contain_text("Bob is now the host.")
    assert (holds(here), holds(guest)) == (([], False), ([1], True))


def test_a_guest_is_told_that_their_seat_was_freed_even_if_their_page_was_closed(device):
    host, guest = device(), device(PHONE)
    table = lobby(host, guest)
    visit(table, guest)
    guest.goto("/")
    do(host, table, "free-seat", arm=1)
    visit(table, guest)
    expect(guest.get_by_role("dialog")).to_contain_text("Your seat was freed")


def test_a_confirmation_never_throws_out_a_newcomer(device):
    host, guest, newcomer = device(), device(), device()
    table = game(host, guest)
    visit(table, host)
    newcomer.request.get("/")
    choose(host, "Blue", "Free the seat")
    do(guest, table, "free-seat", arm=1)
    do(newcomer, table, "sit", arm=1)
    expect(host.get_by_role("dialog")).to_contain_text("That seat has changed hands")
    press(host, "OK")

    held = []
    host.route("**/commands", lambda route: held.append(route), times=1)
    choose(host, "Blue", "Free the seat")
    press(host, "Yes, free it")
    do(newcomer, table, "free-seat", arm=1)
    do(guest, table, "sit", arm=1)
    held[0].continue_()
    expect(host.get_by_role("dialog")).to_contain_text("The game has moved on")
    assert not view_of(host)["seats"][1]["open"]


def test_a_pause_tapped_offline_is_dropped_once_the_game_has_moved_on(device):
    host, guest = device(PHONE), device()
    table = game(host, guest)
    visit(table, host)
    host.route("**/commands", lambda route: route.abort())
    with host.expect_event("requestfailed"):
        from_menu(host, "Pause")
    do(guest, table, "roll", dice=[2, 3])
    with host.expect_response("**/commands") as answered:
        host.unroute("**/commands")
    assert answered.value.status == 409
    expect(host.locator("#announcer")).to_contain_text("The game has moved on")
    assert view_of(host)["paused_by"] is None


@pytest.mark.parametrize("block", ["refused", "silent"])
def test_where_sockets_are_blocked_play_goes_on(device, block):
    host, guest = device(), device(PHONE)
    guest.route_web_socket(re.compile("socket"), lambda socket: None if block == "silent" else socket.close())
    table = game(host, guest)
    visit(table, host, guest)
    expect(host.locator("#headline")).to_have_text("Bob's turn")
    do(host, table, "pause")
    press(guest, "Resume")
    expect(host.locator("#announcer")).to_contain_text("The game goes on.")
    expect(guest.locator("#connection")).to_be_empty()
    host.request.delete(f"/api/v1/tables/{table}")
    expect(guest.locator("#connection")).to_contain_text("deleted")


def test_a_guest_sees_the_way_on_coming_and_can_nudge_meanwhile(device, tmp_path):
    with Server(tmp_path, "--public-url", "http://wahoo.test", prelude=IMPATIENT) as server:
        host, bob, cy = (device(PHONE, server.url) for _ in range(3))
        cy.add_init_script("navigator.share = async (data) => { window.shared = data; }")
        table = game(host, bob, cy)
        visit(table, host, bob, cy)
        do(host, table, "pause")
        do(host, table, "resume")
        expect(cy.locator("#wait-words")).to_have_text(
            re.compile(r"In \d:\d\d the computer can play for Bob")
        )
        press(cy, "Nudge Bob")
        shared = cy.wait_for_function("window.shared").json_value()
        assert shared == {"text": "Bob, it's your turn in Wahoo!", "url": f"http://wahoo.test/t/{table}"}
        press(host, "Nudge Bob")
        expect(host.get_by_label("Message", exact=True)).to_have_value(f"{shared['text']} {shared['url']}")
        assert_accessible(host)
        bob.goto("/")
        press(cy, "Let the computer play for Bob")
        press(cy, "Yes, let it play")
        visit(table, bob)
        expect(bob.get_by_role("button", name="Take back my seat")).to_be_visible()


def test_through_the_week_the_wait_is_days_and_nudge_follows_your_move(device):
    host, guest = device(PHONE), device(PHONE)
    table = game(host, guest, auto_play=True)
    visit(table, host, guest)
    guest.keyboard.press("2")
    guest.keyboard.press("3")
    expect(guest.locator("#actions > *")).to_have_text(["In 3 days the computer can play for Ann.", "Nudge"])
    host.request.delete(f"/api/v1/tables/{table}")
    expect(guest.locator("#connection")).to_contain_text("deleted")
    expect(guest.locator("#dock :is(h2, p, button):visible")).to_have_count(0)


def test_the_familys_page_shows_this_weeks_game_whoever_it_waits_for(device):
    host, guest = device(PHONE), device(PHONE)
    for page, name in ((host, "Ann"), (guest, "Bob")):
        page.request.post("/api/v1/family/invitation", data={"me": name, "others": ["Gran"]})
    table = game(host, guest, auto_play=True)
    for page, main in ((guest, "Continue"), (host, "Play tonight")):
        page.goto("/")
        expect(page.locator("#home .primary:visible")).to_contain_text([main])
    expect(host.locator("#continue")).to_be_in_viewport()
    press(host, "This week's game Bob's turn")
    host.wait_for_url(f"**/t/{table}")


def test_a_table_that_cannot_connect_says_so_and_does_not_blame_the_browser(device):
    page = device(PHONE)
    table = lobby(page, device())
    page.route_web_socket(re.compile("socket"), lambda socket: socket.close())
    page.route("**/screens", lambda route: route.abort())
    page.goto(f"/t/{table}")
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    expect(page.locator("#dock")).to_have_text("Setting the table…")


def test_a_command_waits_for_the_mailbox_and_says_so(device):
    host, guest = device(), device(PHONE)
    visit(game(host, guest), guest)
    refusal = {"error": {"code": "waiting", "message": "The mailbox is out of reach."}}
    guest.route("**/commands", lambda route: route.fulfill(status=503, json=refusal))
    guest.keyboard.press("2")
    guest.keyboard.press("3")
    expect(guest.locator("#connection")).to_have_text("The mailbox is out of reach.")
    guest.unroute("**/commands")
    expect(guest.locator("#earlier")).to_have_text("No move this time.")
    expect(guest.locator("#connection")).to_be_empty()


def test_whoever_missed_the_win_is_told_in_the_rematch_who_won(device):
    host, guest = device(), device(PHONE)
    first = game(host, guest)
    play_to_the_win(host, first)
    visit(first, host)
    winner = view_of(host)["evening"]["score"][0]["name"]
    do(host, first, "settings", real_dice=True)
    second = do(host, first, "rematch")["rematch"]
    visit(first, guest)
    expect(guest.locator("#earlier")).to_have_text(f"{winner} won the last game.")
    host.wait_for_url(f"**/t/{second}")
    expect(host.locator("#dock[data-ready] #earlier")).to_be_empty()


def test_at_the_instant_pace_what_was_missed_is_told(device):
    host, guest = device(PHONE), device()
    table = game(host, guest)
    visit(table, host)
    host.goto("/join")
    do(guest, table, "roll", dice=[2, 3])
    visit(table, host)
    expect(host.locator("#earlier")).to_have_text("While you were away, Bob played.")


def test_every_page_of_the_evening_leads_to_its_current_game(device):
    host, guest, television, latecomer = device(), device(PHONE), device(LAPTOP), device(PHONE)
    first = game(host, guest)
    play_to_the_win(host, first)
    visit(first, television, place="/tv")
    guest.goto(f"/t/{first}/review")
    second = do(host, first, "rematch")["rematch"]
    television.wait_for_url(f"**/t/{second}/tv")
    expect(guest.locator("#evening")).to_contain_text("The rematch has begun.")
    play_to_the_win(host, second)
    third = do(host, second, "rematch")["rematch"]
    do(host, third, "pause")
    expect(guest.get_by_role("link", name="Go to the rematch")).to_have_attribute("href", f"/t/{third}")
    visit(first, latecomer)
    assert latecomer.url.endswith(third)

    visit(third, host)
    host.request.delete(f"/api/v1/tables/{third}")
    television.wait_for_url(f"**/t/{second}/tv")
    expect(host.get_by_role("button", name="Rematch")).to_be_visible()


def test_coming_back_plays_what_was_missed_once(device):
    host, guest = device(PHONE), device()
    table = game(host, guest, pace="slow")
    visit(table, host)
    host.goto("/")
    do(guest, table, "roll", dice=[6, 6])
    do(guest, table, "move", move="6:B-0")
    host.goto(f"/t/{table}")
    expect(host.locator("#announcer")).to_contain_text("Bob brings a marble out")
    expect(host.locator("#dock")).to_have_attribute("data-ready", str(view_of(host)["step"]))
    expect(host.get_by_role("button", name="Skip", exact=True)).to_have_count(0)
    visit(table, host)
    expect(host.locator("#announcer")).not_to_contain_text("Bob brings a marble out")


def test_an_opened_record_waits_with_its_settings_in_view(device):
    page = device(PHONE)
    page.goto("/")
    record = record_of("6 6:B-0").replace("\n", "\n# real_dice = true\n", 1)
    visit(page.request.post("/api/v1/records?wait=true", data=record.encode()).json()["id"], page)
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_label("We have real dice")).to_be_checked()
    assert_accessible(page)
    dialog.get_by_label("Fast").check()
    press(page, "Play on")
    expect(page.locator(".dice-pad")).to_be_visible()
    assert view_of(page)["settings"]["pace"] == "fast"
