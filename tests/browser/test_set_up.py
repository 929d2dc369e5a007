"""The set-up page: the game that starts is the game that was shown."""

import json
import re

from playwright.sync_api import expect

import wahoo
from tests.browser.playing import choose_seat, unfold, view_of
from tests.browser.screens import PHONE, assert_accessible

COLORS = ("Red", "Blue", "Yellow", "Green", "Purple", "White")


def api(page, path, **body):
    reply = page.request.post(f"/api/v1{path}", data=body) if body else page.request.get(f"/api/v1{path}")
    assert reply.ok, reply.text()
    return reply.json() if reply.body() else None


def in_force(page):
    rules = api(page, "/family")["rules"]
    return rules["title"], wahoo.Rules(**rules["options"])


def open_form(page, address="/new"):
    page.goto(address)
    expect(page.locator("#minutes")).not_to_be_empty()
    unfold(page)


def card(page, title, nth=0):
    return page.locator("#rule-sets label", has_text=re.compile(f"^{re.escape(title)} ")).nth(nth)


def start(page):
    """What the page asks for: the title, the rules and the seats."""
    with page.expect_request("**/tables") as sent:
        page.locator("#start").click()
    page.wait_for_url("**/t/*")
    asked = sent.value.post_data_json
    return view_of(page)["title"], wahoo.Rules(**asked["rules"]["options"]), asked["seats"]


def seat_people(page, colors):
    for color in colors:
        choose_seat(page, color, "person")
        page.get_by_label(f"{color}'s name").fill(f"{color}beard")


def a_family(page, *names):
    """Shared, with this device as the first of them. Gives its link's key."""
    api(page, "/family/invitation", me=names[0], others=list(names[1:]))
    return api(page, "/family/link")["url"].split("/")[-1]


def test_another_set_keeps_the_seats_and_the_partners_and_says_so(device):
    page = device(PHONE)
    open_form(page)
    page.get_by_role("button", name="More seats").click()
    expect(page.get_by_role("button", name="Purple seat")).to_be_focused()
    seat_people(page, COLORS)
    page.get_by_label("Partners").check()
    card(page, "Fire Station").click()
    expect(page.locator("#news")).to_have_text("You still play as partners.")
    page.get_by_role("button", name="Fewer seats").click()
    expect(page.locator("#news")).to_contain_text("the board keeps six arms")
    title, rules, seats = start(page)
    assert rules == wahoo.Rules.preset("fire-station", arms=6, partners=True)
    assert [seat["name"] for seat in seats] == [f"{color}beard" for color in COLORS]
    assert in_force(page) == (title, rules) == ("Fire Station with house rules", rules)

    open_form(page)
    assert start(page)[:2] == (title, rules)


def test_a_smaller_board_moves_people_in_and_drops_nobody(device):
    page = device()
    open_form(page)
    card(page, "Aggravation").click()
    seat_people(page, ["White"])
    card(page, "Simple").click()
    _, rules, seats = start(page)
    assert rules == wahoo.Rules.preset("simple")
    assert [seat["name"] for seat in seats if seat["kind"] == "person"] == ["", "Whitebeard", ""]


def test_kept_rules_are_their_own_whatever_their_name_and_partners_never_go_unsaid(device):
    page = device()
    api(page, "/house-rules", title="Classic", options={"marbles": 3})
    api(page, "/house-rules", title="Pairs", options={"partners": True})
    open_form(page)
    card(page, "Classic").click()
    expect(page.locator("#news")).to_have_text("Classic is played without partners.")
    card(page, "Pairs").click()
    card(page, "Classic", nth=1).click()
    expect(page.locator("#news")).to_have_text("You still play as partners.")
    page.get_by_label("Partners").uncheck()
    card(page, "Classic").click()
    assert start(page)[:2] == ("Classic", wahoo.Rules(marbles=3))

    open_form(page)
    page.get_by_role("button", name="Remove from the list").click()
    expect(card(page, "Classic")).to_contain_text("Not kept.")
    assert [kept["title"] for kept in api(page, "/house-rules")] == ["Pairs"]


def test_start_needs_no_answer_to_play_by_the_familys_rules(device):
    page = device()
    api(page, "/house-rules", title="Ours", preset="simple", options={"marbles": 3})
    page.route(re.compile("/api/v1/(rules|house-rules|family)"), lambda route: route.abort())
    page.goto("/new")
    page.get_by_role("button", name="More seats").click()
    assert start(page)[:2] == ("Ours", wahoo.Rules.preset("simple", marbles=3, arms=6))


def test_a_family_is_seated_by_name_and_each_phone_reads_the_set_up_as_its_own(device):
    ann, bob = device(PHONE), device(PHONE)
    key = a_family(ann, "Ann", "Bob", "Grandmother")
    api(bob, f"/families/{key}", person=api(ann, "/family")["people"][1]["id"])
    open_form(ann)
    seats = ann.locator(".seat-plan")
    expect(seats).to_contain_text(["You Ann", "own phone Bob", "own phone Grandmother", "Empty"])
    ann.get_by_role("button", name="Green seat").click()
    ann.get_by_label("On this device").check()
    assert_accessible(ann)
    ann.locator("#who").get_by_role("button", name="Grandmother").click()
    card(ann, "Simple").click()
    _, rules, plans = start(ann)
    assert rules == wahoo.Rules.preset("simple")
    assert [plan["kind"] for plan in plans] == ["person", "relative", "empty", "person"]
    assert in_force(bob)[0] == "Classic"

    open_form(bob)
    expect(bob.locator(".seat-plan")).to_contain_text(["own phone Ann", "You Bob", "Empty", "Grandmother"])


def test_through_the_week_is_timed_in_days_and_shortened_for_one_game(device):
    page = device(PHONE)
    open_form(page)
    for color in COLORS[1:4]:
        choose_seat(page, color, "open")
    expect(page.locator("#length")).to_contain_text("minutes Classic, for 4")
    page.get_by_label("Through the week").check()
    expect(page.locator("#week")).to_contain_text(re.compile(r"pass between you about [45]\d times"))
    expect(page.locator("#minutes")).to_have_text(re.compile(r"About 1\d days"))
    page.get_by_label("A shorter game").check()
    expect(page.locator("#minutes")).to_have_text(re.compile(r"About [2-6] days"))
    assert_accessible(page)
    assert start(page)[:2] == ("Classic, short game", wahoo.Rules(marbles=2, head_start=True))
    assert view_of(page)["settings"]["auto_play"]
    assert in_force(page)[0] == "Classic"


def test_the_page_explains_bad_seating_an_idle_rule_and_an_endless_mix(device):
    page = device()
    open_form(page, "/new?preset=simple&arm_holes=16&center_entry=from-start")
    expect(page.locator("#idle")).to_contain_text("too far for one die")
    page.get_by_label("Partners").check()
    expect(page.locator("#problem")).to_contain_text("Partners need at least two whole pairs")

    page = device()
    endless = "arms=6&marbles=5&dice=2&again_on=1,2,6&center_entry=off&three_in_a_row=lead-marble"
    open_form(page, f"/new?preset=simple&{endless}&partners=true&two_teams=true")
    expect(page.locator(".length.warning")).to_contain_text(re.compile("never end|hours"))
    expect(page.get_by_label("A shorter game")).to_be_visible()


def test_a_seat_is_given_to_a_computer_with_the_keyboard_alone(device):
    page = device(PHONE)
    page.goto("/new")
    blue = page.get_by_role("button", name="Blue seat")
    blue.press("Enter")
    expect(page.locator("#who").get_by_role("button", name="Nobody")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(blue).to_be_focused()
    expect(blue).to_contain_text("Computer, easiest Puddle")
    assert [seat["kind"] for seat in start(page)[2]] == ["person", "computer", "person", "empty"]


def test_a_bookmark_of_the_page_opens_with_what_an_earlier_release_remembered(device):
    page = device()
    rules = {"options": {"dice": "2", "marbles": "3"}, "title": "Porch"}
    seats = [{"who": who, "name": "Ann"} for who in ("person", "empty", "hard", "empty", "medium", "medium")]
    kept = json.dumps({"rules": rules, "seats": seats, "settings": {"pace": "fast"}})
    page.goto("/scores")
    page.evaluate("kept => localStorage.setItem('wahoo.set-up', kept)", kept)
    page.goto("/new")
    expect(page.locator("#basis")).to_have_text("Porch, for 2")
    title, played, plans = start(page)
    assert (title, played) == ("Porch", wahoo.Rules(dice=2, marbles=3))
    assert [plan["name"] for plan in plans] == ["Ann", "", "Ember", ""]
