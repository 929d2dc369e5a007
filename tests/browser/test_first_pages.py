"""The first page, and what every page must pass."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import wahoo
from tests.browser.playing import (
    AWKWARD_NAME,
    a_file,
    from_menu,
    open_game,
    unfold,
    view_of,
)
from tests.browser.screens import LAPTOP, PHONE, assert_accessible, page_weight
from tests.servers import Server


def test_the_roll_off_waits_for_a_page_that_loads_slowly(device):
    page, held = device(PHONE), []
    page.route("**/table/main.js*", lambda route: held.append(route))
    page.goto("/new")
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url("**/t/*", wait_until="commit")
    step = view_of(page)["step"]
    page.wait_for_timeout(3000)
    assert view_of(page)["step"] <= step + 1  # one roll may have been on its way
    held[0].continue_()
    expect(page.locator(".banner")).to_contain_text("Who goes first?")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP])
def test_the_pages_are_light_and_accessible(device, screen):
    page = device(screen)
    open_game(page)
    for path, sign in [
        ("/", "Resume"),
        ("/join", "six digits"),
        ("/t/none", "no such game"),
        ("/new", "About"),
    ]:
        page.goto(path)
        expect(page.locator("main")).to_contain_text(sign)
        assert page_weight(page) < 200_000
        if path == "/new":
            unfold(page)
        assert_accessible(page)


def test_a_game_is_resumed_and_deleted_only_by_its_own_browser(device):
    page, stranger = device(), device()
    open_game(page, "2", players={0: wahoo.Player(AWKWARD_NAME), 2: wahoo.Player("Bob")})
    page.goto("/")
    expect(page.locator(".game-players")).to_have_text(f"{AWKWARD_NAME}Bob")
    with stranger.expect_response("**/tables?*") as listed:
        stranger.goto("/")
    assert listed.value.json() == []

    page.get_by_role("link", name="Resume").click()
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    stranger.goto(page.url)
    expect(stranger.locator("#headline")).to_have_text("Bob's turn")

    page.goto("/")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Keep it").click()
    page.get_by_role("button", name="Delete").click()
    page.locator("#confirm-delete").get_by_role("button", name="Delete").click()
    expect(page.locator("#games")).to_be_hidden()
    expect(stranger.locator("#connection")).to_contain_text("This game has been deleted.")


def test_a_record_is_downloaded_and_opened_to_play_on(device):
    page, elsewhere = device(), device()
    open_game(page, "6 6:B-0 3 3:0-3")
    with page.expect_download() as download:
        from_menu(page, "Save the game as a file")
    record = download.value.path().read_bytes()

    elsewhere.goto("/about")
    elsewhere.get_by_label("Open a game file").set_input_files(
        a_file("game.txt", record.replace(b"0-3", b"0-4"))
    )
    expect(elsewhere.locator("#problem")).to_contain_text(re.compile(r"Line \d+: Cannot play '3:0-4'"))
    elsewhere.get_by_label("Open a game file").set_input_files(a_file("game.txt", record))
    elsewhere.get_by_role("button", name="Play on").click()
    expect(elsewhere.locator("#headline")).to_have_text("Bob, your turn")
    assert view_of(elsewhere)["position"] == view_of(page)["position"]


def test_a_damaged_game_offers_the_steps_that_can_be_saved(device, tmp_path):
    with Server(tmp_path) as server:
        page = device(url=server.url)
        open_game(page, "6 6:B-0 3 3:0-3")
        server.kill()
        with closing(sqlite3.connect(tmp_path / "wahoo.sqlite")) as database, database:
            database.execute("UPDATE steps SET fact = '{' WHERE step = 1")
        server.start()

        page.reload()
        expect(page.locator("main")).to_contain_text("damaged at step 1")
        with page.expect_download() as download:
            page.get_by_role("link", name="Save the game as a file").click()
        assert len(wahoo.read_record(download.value.path().read_bytes()).steps) == 4
