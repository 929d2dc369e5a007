"""The first page and the set-up page."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import wahoo
from tests.browser.playing import AWKWARD_NAME, at_rest, from_menu, open_game, stored_game, view_of
from tests.browser.screens import LAPTOP, PHONE, assert_accessible, page_weight
from tests.servers import Server


def a_file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def test_the_first_roll_is_three_taps_away(device, tmp_path):
    with Server(tmp_path, seed=25) as server:  # Red wins the roll-off, so no computer plays first
        page = device(PHONE, server.url)
        page.goto("/")
        page.get_by_role("link", name="New game").tap()
        page.get_by_role("button", name="Start").tap()
        expect(page.locator(".banner")).to_contain_text("Who goes first?")
        page.locator("#roll").tap()
        expect(page.locator("#announcer")).to_contain_text(re.compile(r"Red goes first.*Red rolls a \d"))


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
            page.locator("summary").click()
        assert_accessible(page)


def test_a_game_is_resumed_and_deleted_only_by_its_own_browser(device):
    page, stranger = device(), device()
    open_game(page, "2", players={0: wahoo.Player(AWKWARD_NAME), 2: wahoo.Player("Bob")})
    page.goto("/")
    expect(page.locator(".game-players")).to_have_text(f"{AWKWARD_NAME}Bob")
    with stranger.expect_response("**/tables") as listed:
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
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator("#games")).to_be_hidden()
    expect(stranger.locator("#connection")).to_have_text("This game has been deleted.")


def test_a_record_is_downloaded_and_opened_to_play_on(device):
    page, elsewhere = device(), device()
    open_game(page, "6 6:B-0 3 3:0-3")
    with page.expect_download() as download:
        from_menu(page, "Download the record")
    record = download.value.path().read_bytes()

    elsewhere.goto("/")
    elsewhere.get_by_label("Open a record").set_input_files(
        a_file("game.txt", record.replace(b"0-3", b"0-4"))
    )
    expect(elsewhere.locator("#problem")).to_contain_text(re.compile(r"Line \d+: Cannot play '3:0-4'"))
    elsewhere.get_by_label("Open a record").set_input_files(a_file("game.txt", record))
    expect(elsewhere.locator("#headline")).to_have_text("Bob, your turn")
    assert view_of(elsewhere)["position"] == view_of(page)["position"]


def test_house_rules_are_named_kept_exported_and_imported(device, tmp_path):
    page, cousin = device(), device(PHONE)
    page.goto("/new")
    page.get_by_label("Fire Station Two dice").check()
    page.locator("summary").click()
    page.get_by_label("Each player has three marbles.").check()
    page.get_by_label("What does your family call these rules?").fill(AWKWARD_NAME)
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("#rule-sets label:has(:checked)")).to_have_text(
        f"{AWKWARD_NAME} Fire Station, with 1 change"
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    rules = wahoo.Rules.preset("fire-station", marbles=3)
    assert wahoo.load_rules(download.value.path()) == rules

    cousin.goto("/new")
    cousin.locator("summary").click()
    expect(cousin.locator("#rule-sets label")).to_have_count(3)
    cousin.get_by_label("Import").set_input_files(a_file("ours.toml", b'preset = "simple"\nmarbels = 3'))
    expect(cousin.locator("#problem")).to_contain_text("Did you mean 'marbles'?")
    cousin.get_by_label("Import").set_input_files(download.value.path())
    expect(cousin.locator("#kept-news")).to_contain_text(AWKWARD_NAME)
    cousin.get_by_label("Instant").check()
    cousin.locator("#start").click()
    cousin.locator("#roll").wait_for()
    at_rest(cousin)
    game = stored_game(cousin)
    assert (game.rules, game.title) == (rules, AWKWARD_NAME)

    page.reload()
    page.locator("summary").click()
    page.get_by_role("button", name="Remove from the list").click()
    expect(page.locator("#rule-sets label")).to_have_count(3)


def test_the_set_up_page_times_the_game_and_explains_bad_seating(device):
    page = device()
    page.goto("/new")

    def minutes():
        return int(page.locator("#minutes").inner_text().split()[1])

    expect(page.locator("#basis")).to_have_text(re.compile(r"Some \d+ rolls, at 3 seconds each"))
    with_four = minutes()
    for color in ("Blue", "Green"):
        page.get_by_label(f"{color} seat").select_option("empty")
    expect(page.locator("#basis")).to_contain_text("at 4 seconds each")
    assert minutes() < with_four

    page.get_by_label("Players who sit opposite").check()
    expect(page.locator("#problem")).to_contain_text("Partners need at least two whole pairs")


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
            page.get_by_role("link", name="Download the record").click()
        assert len(wahoo.read_record(download.value.path().read_bytes()).steps) == 4
