"""The set-up page and "How does your family play?": the game that starts is the game that was shown."""

import json
import re

from playwright.sync_api import expect

import wahoo
from tests.browser.playing import AWKWARD_NAME, a_file, choose_seat, unfold, view_of
from tests.browser.screens import PHONE, assert_accessible
from wahoo.engine.rules import option_values

COLORS = ("Red", "Blue", "Yellow", "Green", "Purple", "White")


def open_form(page, address="/new"):
    page.goto(address)
    expect(page.locator("#minutes")).not_to_be_empty()
    unfold(page)


def card(page, title, nth=0):
    return page.locator("#rule-sets label", has_text=re.compile(f"^{re.escape(title)} ")).nth(nth)


def keep_as(page, title):
    page.get_by_role("button", name="Name and keep").click()
    page.get_by_label("What does your family call them?").fill(title)
    page.locator("#keep-them").click()


def start(page):
    """What the page asks for: the title, the rules and the seats."""
    with page.expect_request("**/tables") as sent:
        page.locator("#start").click()
    page.wait_for_url("**/t/*")
    asked = sent.value.post_data_json
    return view_of(page)["title"], wahoo.Rules.preset("classic", **asked["rules"]["options"]), asked["seats"]


def seat_people(page, colors):
    for color in colors:
        choose_seat(page, color, "person")
        page.get_by_label(f"{color}'s name").fill(f"{color}beard")


def test_another_preset_keeps_the_seats_the_partners_and_the_variation(device):
    page = device(PHONE)
    open_form(page)
    page.get_by_role("button", name="More seats").click()
    expect(page.get_by_role("button", name="Purple seat")).to_be_focused()
    seat_people(page, COLORS)
    for label in ("Partners win together", "Backward 4", "three marbles"):
        page.get_by_label(label).check()
    card(page, "Fire Station").click()
    expect(page.locator("#news")).to_contain_text("Now as Fire Station has it: Marbles each.")
    page.get_by_role("button", name="Put mine back").click()
    page.get_by_label("The board has four arms").click()
    expect(page.locator("#news")).to_contain_text("the board keeps six arms")
    title, rules, seats = start(page)
    assert rules == wahoo.Rules.preset("fire-station", arms=6, partners=True, backward_four=True, marbles=3)
    assert [seat["name"] for seat in seats] == [f"{color}beard" for color in COLORS]
    assert title == "Fire Station with house rules"


def test_a_smaller_board_moves_people_in_and_drops_nobody(device):
    page = device()
    open_form(page)
    card(page, "Aggravation").click()
    seat_people(page, ["White"])
    card(page, "Simple").click()
    expect(page.get_by_label("White's name")).to_be_visible()
    page.get_by_role("button", name="Fewer seats").click()
    _, rules, seats = start(page)
    assert rules == wahoo.Rules.preset("simple")
    assert [seat["name"] for seat in seats if seat["kind"] == "person"] == ["", "Whitebeard"]


def test_a_kept_card_is_its_own_rules_whatever_its_name(device):
    page = device()
    open_form(page)
    page.get_by_label("three marbles").check()
    keep_as(page, "Classic")
    expect(page.locator("#rule-sets label:has(:checked)")).to_have_text("Classic Your own rules.")
    page.get_by_label("two marbles.").check()
    assert start(page)[:2] == ("Classic with house rules", wahoo.Rules(marbles=2))

    open_form(page)
    card(page, "Classic").click()
    assert start(page)[:2] == ("Classic", wahoo.Rules(marbles=3))
    open_form(page)
    card(page, "Classic", nth=1).click()
    page.get_by_label("There are no arrows").check()
    page.get_by_label("as one step from your first corner").last.check()
    page.get_by_label("Rolling again when stuck").check()
    assert start(page)[0] == "Classic with house rules"  # though Simple is now nearer


def test_keeping_asks_before_it_replaces(device):
    page = device()
    open_form(page)
    keep_as(page, "")
    expect(card(page, "Our rules")).to_be_visible()
    page.get_by_label("three marbles").check()
    keep_as(page, "Our rules")
    expect(page.locator("#keeping-problem")).to_contain_text("You already keep other rules as “Our rules”")
    assert [kept["options"]["marbles"] for kept in page.request.get("/api/v1/house-rules").json()] == [4]
    page.get_by_role("button", name="Replace the old ones").click()
    expect(page.locator("#changes")).to_be_empty()
    assert [kept["options"]["marbles"] for kept in page.request.get("/api/v1/house-rules").json()] == [3]

    page.get_by_role("button", name="Remove from the list").click()
    expect(card(page, "Our rules")).to_contain_text("Not kept yet.")
    expect(page.locator("#keep")).to_be_focused()
    assert page.request.get("/api/v1/house-rules").json() == []


def test_house_rules_are_exported_and_imported(device):
    page, cousin = device(), device(PHONE)
    open_form(page)
    card(page, "Fire Station").click()
    page.get_by_label("three marbles").check()
    keep_as(page, AWKWARD_NAME)
    expect(page.locator("#export")).to_have_attribute("href", re.compile("Jo"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    rules = wahoo.Rules.preset("fire-station", marbles=3)
    assert wahoo.load_rules(download.value.path()) == rules

    open_form(cousin)
    cousin.get_by_label("Open a file").set_input_files(a_file("ours.toml", b'preset = "simple"\nmarbels = 3'))
    expect(cousin.locator("#problem")).to_contain_text("Did you mean 'marbles'?")
    cousin.get_by_label("Open a file").set_input_files(download.value.path())
    expect(cousin.locator("#news")).to_contain_text(AWKWARD_NAME)
    assert start(cousin)[:2] == (AWKWARD_NAME, rules)


def test_what_the_first_release_remembered_still_opens(device):
    options = option_values(wahoo.Rules.preset("fire-station", marbles=3))
    for added in ("head_start", "dice_use", "three_in_a_row", "center_from", "two_teams"):
        del options[added]
    seats = [{"who": who, "name": "Ann"} for who in ("person", "empty", "hard", "empty", "medium", "medium")]
    settings = {"pace": "fast", "real_dice": False, "coaching": False}
    for title, expected in {"": "Fire Station with house rules", "Porch": "Porch"}.items():
        page = device()
        page.goto("/scores")
        kept = json.dumps(
            {"rules": {"options": options, "title": title}, "seats": seats, "settings": settings}
        )
        page.evaluate("kept => localStorage.setItem('wahoo.set-up', kept)", kept)
        open_form(page)
        named, rules, plans = start(page)
        assert (named, rules) == (expected, wahoo.Rules.preset("fire-station", marbles=3))
        assert [plan["kind"] for plan in plans] == ["person", "empty", "computer", "empty"]
        assert settings.items() <= view_of(page)["settings"].items()


def test_the_page_times_the_game_and_explains_bad_seating(device):
    page = device()
    open_form(page)

    def minutes():
        return int(page.locator("#minutes").inner_text().split()[1])

    with_four, basis = minutes(), page.locator("#basis").inner_text()
    for color in ("Blue", "Green"):
        choose_seat(page, color, "empty")
    page.wait_for_function("most => parseInt(minutes.textContent.slice(6)) < most", arg=with_four)
    assert page.locator("#basis").inner_text() != basis
    page.get_by_label("Partners win together").check()
    expect(page.locator("#problem")).to_contain_text("Partners need at least two whole pairs")


def test_a_seat_is_given_to_a_computer_by_its_face_with_the_keyboard_alone(device):
    page = device(PHONE)
    page.goto("/new")
    blue = page.get_by_role("button", name="Blue seat")
    blue.press("Enter")
    expect(page.locator("#who").get_by_role("button", name="Bandit medium")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(blue).to_be_focused()
    expect(blue).to_contain_text("Computer, hard Ember")
    assert [seat["name"] for seat in start(page)[2]] == ["", "Ember", "Bandit", "Biscuit"]


def test_a_mix_that_would_take_hours_is_warned_of(device):
    page = device()
    endless = "arms=6&marbles=5&dice=2&again_on=1,2,6&center_entry=off&three_in_a_row=lead-marble"
    open_form(page, f"/new?preset=simple&{endless}")
    expect(page.locator(".length.warning")).to_contain_text(re.compile("never end|hours"))
    card(page, "Short game for children").click()
    expect(page.locator(".length:not(.warning)")).to_contain_text("minute")


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).last.tap()


def test_a_family_finds_names_and_plays_its_rules_by_pictures(device):
    page = device(PHONE)
    page.goto("/new")
    follow(page, "How does your family play?")
    for answer in ("A cross", "Five", "Two"):
        follow(page, answer)
    expect(page.locator("h1")).to_have_text("May you add the two dice together?")
    assert_accessible(page)
    follow(page, "Back")
    for answer in ("One", "I'm not sure", "None of them", "No, it goes", "We do not use it", "Yes"):
        follow(page, answer)
    expect(page.locator(".lines").first).to_contain_text("to your start. Our guess.")
    assert_accessible(page)

    follow(page, "Change: Marbles each")
    follow(page, "Three")
    keep_as(page, AWKWARD_NAME)
    expect(page.locator("h1")).to_have_text(AWKWARD_NAME)
    page.get_by_role("button", name="Send a link").tap()
    expect(page.get_by_role("link", name="Save them as a file")).to_be_visible()  # nobody else can get here
    follow(page, "Play by these rules")
    expect(page.locator("#rule-sets label:has(:checked)")).to_have_text(f"{AWKWARD_NAME} Your own rules.")
    title, rules, _ = start(page)
    assert rules == wahoo.Rules.preset("simple", marbles=3, again_on=(), center_entry="off", pass_own=True)
    assert title == AWKWARD_NAME
