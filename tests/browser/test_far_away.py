"""Bringing in the family from the lobby, through the stand-in for the tunnel."""

import math
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.playing import at_rest, from_menu, set_up, stored_game, view_of, what_to_do
from tests.browser.screens import PHONE, TELEVISION, assert_accessible
from tests.servers import Server
from tests.tunnels import PATIENCE_S, WIFI_ADDRESS, StandIn

SHORT_GAME = {"marbles": 2, "arm_holes": 12}
GUESTS = {"Bob": "Blue", "Cy": "Yellow", "Di": "Green"}
FAR_PHONE = {**PHONE, "extra_http_headers": {}, "ignore_https_errors": True}


@pytest.fixture
def stand_in(tmp_path):
    return StandIn(tmp_path / "bin")


def switch(page, name):
    return page.locator("#invitation").get_by_role("switch", name=name, exact=True)


def link_shown(page):
    return page.locator("#invitation").get_by_role("textbox", name="Link")


def link_for_family(host):
    switch(host, "Family far away").click()
    expect(host.get_by_role("heading", name="Send the link")).to_be_visible()
    return link_shown(host).input_value()


def play(screens, until_step=math.inf):
    """Everyone makes their first move on offer, up to a roll at that step or until all have seen the win."""
    last_step_at = time.monotonic()
    while time.monotonic() < last_step_at + PATIENCE_S:
        tasks = {screen: task for screen in screens if (task := what_to_do(screen, wait=False))}
        if [task for task, _ in tasks.values()] == ["won"] * len(screens):
            return
        for screen, (task, step) in tasks.items():
            if task == "roll" and int(step) >= until_step:
                return
            if task != "won":
                screen.keyboard.press("r" if task == "roll" else "1")
                expect(screen.locator("#dock")).not_to_have_attribute("data-ready", step)
                last_step_at = time.monotonic()
        if not tasks:
            screens[0].wait_for_timeout(50)
    pytest.fail("The game has stopped.")


def test_three_guests_come_in_from_afar_and_get_their_seats_back_at_a_new_address(device, stand_in, tmp_path):
    with Server(tmp_path / "data", prelude=stand_in.install().prelude, seed=5) as first_night:
        host = device(url=first_night.url, owner=first_night)
        phones = [device(FAR_PHONE) for _ in GUESTS]
        set_up(host, ["Ann", "open", "open", "open"], "Fire Station", SHORT_GAME)
        link = link_for_family(host)
        for phone, (name, color) in zip(phones, GUESTS.items(), strict=True):
            phone.goto(link)
            phone.get_by_label("Your name").fill(name)
            phone.get_by_role("group", name=f"{color} seat").get_by_role("button", name="Sit here").tap()
            expect(phone.locator(".seated")).to_be_visible()
            expect(phone.get_by_role("switch")).to_have_count(0)
        host.get_by_role("button", name="Start the game").click()
        play([host, *phones], until_step=18)
        table = view_of(host)["id"]

    # With these dice everyone moves again, and the game is soon over.
    with Server(tmp_path / "data", prelude=stand_in.prelude, seed=4513) as second_night:
        host.goto(f"{second_night.url}/t/{table}")
        at_rest(host)
        from_menu(host, "Seats and invites")
        new_link = link_for_family(host)
        assert urlsplit(new_link).hostname != urlsplit(link).hostname

        for arm, (phone, name) in enumerate(zip(phones, GUESTS, strict=True), 1):
            phone.goto(new_link)
            at_rest(phone)
            assert view_of(phone)["you"]["arms"] == []
            seat = host.get_by_role("group", name=f"{GUESTS[name]} seat")
            seat.get_by_role("button", name="Options").click()
            seat.get_by_role("button", name="Free the seat").click()
            host.get_by_role("button", name="Yes, free it").click()
            phone.get_by_role("button", name="Take the open seat").tap()
            phone.get_by_label("Your name").fill(name)
            phone.get_by_role("button", name="Sit here").tap()
            expect(phone.get_by_role("dialog")).to_have_count(0)
            from_menu(host, "Seats and invites")
            assert view_of(phone)["you"]["arms"] == [arm]
        host.get_by_role("button", name="Close").click()

        play([host, *phones])
        game = stored_game(host)
        assert [player.name for player in game.players.values()] == ["Ann", *GUESTS]
        (winner,) = game.position.places[0]
        for arm, screen in enumerate((host, *phones)):
            expect(screen.locator(".banner h2")).to_contain_text(
                "You" if arm == winner else game.players[winner].name
            )
    assert not first_night.errors + second_night.errors


def test_the_switches_say_who_can_join_what_is_missing_and_when_the_link_has_stopped(
    device, stand_in, tmp_path
):
    with Server(tmp_path / "data", prelude=stand_in.prelude) as server:
        host = device(url=server.url, owner=server)
        television = device(TELEVISION, server.url)
        set_up(host, ["Ann", "easy", "open", "empty"])
        television.goto(f"{host.url}/tv")
        wifi, far = switch(host, "Phones on this Wi-Fi"), switch(host, "Family far away")
        for each in (wifi, far):
            expect(each).not_to_be_checked()

        wifi.press("Space")
        expect(link_shown(host)).to_have_value(host.url.replace("127.0.0.1", WIFI_ADDRESS))
        expect(wifi).to_have_accessible_description(
            f"Anyone on your Wi-Fi can open Wahoo, at {WIFI_ADDRESS}:{server.port}."
        )
        expect(wifi).to_be_focused()
        expect(television.get_by_alt_text("QR code")).to_be_visible()
        far.press("Enter")
        expect(host.locator("#invitation")).to_contain_text("needs cloudflared")
        expect(far).not_to_be_checked()
        assert_accessible(host)
        wifi.press("Space")
        expect(host.get_by_alt_text("QR code")).to_have_count(0)

        stand_in.install()
        first_link = link_for_family(host)
        expect(host.locator("#invitation")).not_to_contain_text("needs cloudflared")
        host.get_by_role("button", name="Start with whoever is here").click()
        expect(far).to_be_hidden()
        stand_in.crash()
        host.get_by_role("button", name="Make a new link").click()
        expect(link_shown(host)).to_be_visible()
        expect(link_shown(host)).not_to_have_value(first_link)
        assert link_shown(host).input_value().startswith(stand_in.runs[-1].url)
