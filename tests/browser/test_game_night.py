"""Several devices at one table."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    AWKWARD_NAME,
    assert_in_step,
    at_rest,
    from_menu,
    set_up,
    stored_game,
    take_step,
    tap,
    view_of,
    what_to_do,
)
from tests.browser.screens import PHONE, TELEVISION, assert_accessible
from tests.servers import Server

QUICK_GAME = {"marbles": 2, "arm_holes": 12}


def sit(page, name, color):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("group", name=f"{color} seat").get_by_role("button", name="Sit here").click()


def host_and_guest(device):
    """A game with real dice in which it is the guest's turn."""
    host, guest = device(PHONE), device(PHONE)
    set_up(host, ["Ann", "empty", "open", "empty"], ticks=["We have real dice"])
    guest.goto(host.url)
    sit(guest, "Bob", "Yellow")
    host.get_by_role("button", name="Start the game").click()
    host.get_by_label("Rolled 1").click()
    guest.get_by_label("Rolled 2").click()
    expect(host.locator("#headline")).to_have_text("Bob's turn")
    return host, guest


def play_steps(phones, count):
    """Whoever has something to do does it, `count` times or until all have seen the win."""
    while count:
        tasks = [what_to_do(phone, wait=False) for phone in phones]
        if all(task and task[0] == "won" for task in tasks):
            return
        for phone, task in zip(phones, tasks, strict=True):
            if task and task[0] != "won":
                take_step(phone, *task)
                count -= 1
                break
        else:
            phones[0].wait_for_timeout(50)


def test_four_phones_and_a_television_play_through_a_reload_a_spell_offline_and_a_restart(device, tmp_path):
    # Not localhost, so that the browser withholds what it withholds on a home network.
    # With these dice the game is short, but outlasts the restart.
    with Server(tmp_path, "--public-url", "http://wahoo.test", seed=275) as server:
        url = f"http://wahoo.test:{server.port}"
        phones = host, bob, cy, di = [device(PHONE, url) for _ in range(4)]
        television = device(TELEVISION, url)
        set_up(host, ["Ann", "open", "open", "open"], "Fire Station", QUICK_GAME)
        assert host.evaluate("[isSecureContext, navigator.clipboard, navigator.wakeLock]") == [
            False,
            None,
            None,
        ]
        host.get_by_role("button", name="Copy link").click()
        expect(host.get_by_role("button", name="Copied")).to_be_visible()
        television.goto(f"{host.url}/tv")
        expect(television.get_by_alt_text("QR code")).to_be_visible()
        assert_accessible(television)

        bob.goto("/join")
        bob.get_by_label("six digits").fill(television.locator(".code").inner_text())
        bob.keyboard.press("Enter")
        sit(bob, "Bob", "Blue")
        for phone, name, color in [(cy, AWKWARD_NAME, "Yellow"), (di, "Di", "Green")]:
            phone.goto(host.url)
            sit(phone, name, color)
        expect(di.locator(".seated")).to_have_text("You are in! Ann starts the game.")
        expect(di.get_by_alt_text("QR code")).to_be_hidden()
        assert_accessible(di)
        host.get_by_role("button", name="Start the game").click()
        expect(television.get_by_alt_text("QR code")).to_be_hidden()

        for arm, phone in enumerate(phones):
            expect(phone.locator("#board")).to_be_visible()
            board = phone.locator("#board").bounding_box()
            own = phone.locator(f".painted.arm-{arm}").bounding_box()
            assert own["y"] > board["y"] + board["height"] / 2
            assert own["x"] < board["x"] + board["width"] / 4

        play_steps(phones, 10)
        bob.reload()
        at_rest(bob)
        play_steps(phones, 10)

        cy.context.set_offline(True)
        expect(cy.locator("#connection")).to_contain_text("Reconnecting")
        expect(television.locator(".player").nth(2)).to_contain_text("Not connected")
        cy.context.set_offline(False)
        expect(cy.locator("#connection")).to_be_empty()
        play_steps(phones, 10)

        server.kill()
        expect(television.locator("#connection")).to_contain_text("Reconnecting")
        server.start()
        for screen in (*phones, television):
            expect(screen.locator("#connection")).to_be_empty()
        assert not stored_game(host).position.places
        play_steps(phones, -1)

        game = stored_game(host)
        (winner,) = game.position.places[0]
        for arm, screen in enumerate((*phones, television)):
            line = "You win!" if arm == winner else f"{game.players[winner].name} wins!"
            expect(screen.locator(".banner h2")).to_have_text(line)
            assert_in_step(screen)
        assert [view_of(phone)["you"]["arms"] for phone in phones] == [[0], [1], [2], [3]]
        assert_accessible(television)


def test_without_lan_the_invitation_says_how_to_turn_it_on(device):
    host = device()
    set_up(host, ["Ann", "open", "empty", "empty"])
    expect(host.locator("#invitation")).to_contain_text("Whoever started Wahoo")


def test_the_host_starts_the_game_from_the_television_view(device):
    host, guest = device(TELEVISION), device(PHONE)
    set_up(host, ["open", "easy", "empty", "empty"])
    guest.goto(host.url)
    from_menu(host, "Television view")
    guest.get_by_label("Your name").fill("Bob")
    guest.keyboard.press("Enter")
    host.get_by_role("button", name="Start the game").click()
    expect(guest.locator("#roll")).to_be_visible()


def test_one_device_holds_two_seats(device):
    host, couple = device(), device(PHONE)
    set_up(host, ["Ann", "open", "open", "empty"])
    couple.goto(host.url)
    sit(couple, "Bob", "Blue")
    expect(couple.get_by_label("Your name")).to_be_hidden()
    expect(couple.locator("#seating")).to_be_focused()
    couple.get_by_role("group", name="Yellow seat").get_by_role("button", name="Options").click()
    couple.get_by_role("button", name="Seat someone here").click()
    couple.get_by_label("Your name").fill("Cy")
    couple.keyboard.press("Enter")
    expect(host.locator("#seats strong")).to_have_text(["Ann", "Bob", "Cy", "Green"])
    assert view_of(couple)["you"]["arms"] == [1, 2]


def test_the_slower_of_two_who_pick_one_seat_is_told(device):
    host, quick, slow = device(), device(PHONE), device(PHONE)
    set_up(host, ["Ann", "open", "open", "empty"])
    held = []
    slow.route("**/commands", lambda route: held.append(route), times=1)
    for phone, name in [(slow, "Cy"), (quick, "Bob")]:
        phone.goto(host.url)
        sit(phone, name, "Blue")
    expect(slow.locator("#seats")).to_contain_text("Bob")
    held[0].continue_()
    expect(slow.locator("#seat-problem")).to_have_text("Bob has taken the Blue seat.")


def test_the_turn_a_reaction_and_a_pause_reach_everyone(device):
    host, guest = host_and_guest(device)
    expect(guest).to_have_title("● Your turn · Wahoo")
    expect(host).to_have_title("Bob's turn · Wahoo")

    guest.get_by_label("Send a reaction").click()
    guest.get_by_role("button", name="Ouch").click()
    expect(host.locator("#announcer")).to_contain_text(re.compile("Bob: .* Ouch"))

    from_menu(guest, "Pause")
    expect(host.locator(".banner")).to_contain_text("Bob paused the game.")
    expect(guest.locator(".dice-pad")).to_have_count(0)
    host.get_by_role("button", name="Resume").click()
    expect(host.locator(".banner")).to_be_hidden()
    tap(host, ".marble")
    expect(host.locator("#notice")).to_have_text("It is Bob's turn.")
    guest.get_by_label("Rolled 3").click()
    expect(host.locator("#headline")).to_have_text("Your turn")
    expect(host.locator(".turn-words")).to_have_text("Your turn Tap what you roll.")
    expect(guest.locator(".turn-words")).to_have_text("No move this time. Ann's turn")


def test_the_computer_plays_for_someone_who_has_vanished_until_they_are_back(device):
    host, guest = host_and_guest(device)
    table = guest.url
    guest.goto("/join")
    expect(host.locator("#headline")).to_have_text("Waiting for Bob")
    host.get_by_role("button", name="Let the computer play for Bob").click()
    host.get_by_role("button", name="Yes, let it play").click()
    host.get_by_label("Rolled 6").click()
    expect(host.locator("#announcer")).to_contain_text("Bob brings a marble out.")

    guest.goto(table)
    guest.get_by_role("button", name="Take back my seat").click()
    expect(guest.locator("#headline")).to_have_text("Your turn")
    expect(host.locator("#headline")).to_have_text("Bob's turn")


def test_a_computer_seated_in_the_lobby_gets_a_name_that_is_free(device):
    host = device(PHONE)
    set_up(host, ["Ann", "open", "medium", "open"])
    host.get_by_role("group", name="Blue seat").get_by_role("button", name="Options").click()
    host.get_by_role("button", name="Seat a computer").click()
    expect(host.locator("#seats strong")).to_have_text(["Ann", "Biscuit", "Bandit", "Green"])
