"""“How does your family play?” and its summary: no rule is dropped or changed unsaid."""

import re

from playwright.sync_api import expect

import wahoo
from tests.browser.playing import AWKWARD_NAME, a_file, view_of
from tests.browser.screens import PHONE, assert_accessible
from tests.browser.test_set_up import a_family, api, in_force, open_form, seat_people, start


def follow(page, name, role="link"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).last.click()


def change(page, option, answer):
    page.locator(f"#{option} > a").click()
    page.locator(f"#{option} .answers").get_by_role("link", name=answer).click()
    expect(page.locator(f"#{option} .answers")).to_have_count(0)


def keep_as(page, title):
    page.get_by_role("button", name="Name and keep").click()
    page.get_by_label("What does your family call them?").fill(title)
    page.get_by_role("button", name="Keep", exact=True).click()


def test_a_family_finds_changes_names_and_plays_its_rules_by_pictures(device):
    page = device(PHONE)
    open_form(page)
    seat_people(page, ["Blue", "Green"])
    page.get_by_label("Partners").check()
    follow(page, "How does your family play?")
    for answer in ("A cross", "16 steps", "I'm not sure", "Two", "Back", "One"):
        follow(page, answer)
    page.get_by_text("Other numbers").click()
    for face in "25":
        page.get_by_label(face, exact=True).check()
    assert_accessible(page)
    follow(page, "Use these numbers", "button")
    for answer in ("None of them", "No, it goes", "We do not use it"):
        follow(page, answer)
    expect(page.get_by_label("Play as partners")).to_be_checked()
    page.get_by_label("Have safe holes").check()
    assert_accessible(page)
    follow(page, "That's all", "button")
    for answer in ("On the corners", "We may not"):
        follow(page, answer)
    expect(page.locator("#start_after_door")).to_contain_text("Our guess")
    expect(page.locator("#rows > li").first).to_contain_text("Special")

    places = page.eval_on_selector_all("#rows > li", "all => all.map(row => row.id)")
    change(page, "marbles", "Three")
    change(page, "start_after_door", "Three holes")
    expect(page.locator("#start_after_door > a")).to_be_focused()
    assert page.eval_on_selector_all("#rows > li", "all => all.map(row => row.id)") == places
    assert_accessible(page)
    page.go_back()
    page.wait_for_url(re.compile("ask=partner_landing"))
    follow(page, "Their marble goes back")
    keep_as(page, AWKWARD_NAME)
    expect(page.locator("#news")).to_contain_text("is kept")
    page.reload()
    expect(page.locator("h1")).to_have_text(AWKWARD_NAME)
    theirs = wahoo.Rules(
        arm_holes=16, start_after_door=3, marbles=3, start_on=(2, 5), again_on=(), arrows="off",
        again_when_stuck=True, center_entry="off", safe_holes="corners", partners=True,
        partner_landing="capture",
    )  # fmt: skip
    assert in_force(page) == (AWKWARD_NAME, theirs)
    follow(page, "Play by these rules")
    title, rules, seats = start(page)
    assert (title, rules, seats[3]["name"]) == (AWKWARD_NAME, theirs, "Greenbeard")


def test_play_waits_for_a_change_and_never_goes_on_without_it(device):
    page, held = device(), []
    page.goto("/family/rules?preset=simple")
    page.locator("#marbles > a").click()
    page.route(re.compile("to=3"), lambda route: held.append(route))
    for goes_through in (False, True):
        with page.expect_request(re.compile("to=3")):
            page.get_by_role("link", name="Three", exact=True).click()
        page.get_by_role("link", name="Play by these rules").click()
        if goes_through:
            held.pop().continue_()
        else:
            held.pop().abort()
            expect(page.locator("#problem")).to_contain_text("nothing has changed")
    page.wait_for_url("**/new?*")
    assert start(page)[:2] == ("Our rules", wahoo.Rules.preset("simple", marbles=3))


def test_accepting_rules_asks_before_it_replaces_and_one_game_changes_nothing(device):
    page = device()
    a_family(page, "Ann", "Bob")
    api(page, "/house-rules", title="Porch", options={"marbles": 5})
    page.goto("/family/rules?marbles=2")
    follow(page, "try them for one game")
    assert start(page)[1] == wahoo.Rules(marbles=2)

    page.goto("/family/rules")
    change(page, "marbles", "Three")
    page.get_by_role("link", name="Play by these rules").click()
    expect(page.locator("#keeping-problem")).to_contain_text("You already keep other rules as “Porch”")
    assert in_force(page) == ("Porch", wahoo.Rules(marbles=5))
    follow(page, "Replace the old ones", "button")
    assert in_force(page) == ("Porch", wahoo.Rules(marbles=3))


def test_house_rules_are_exported_and_imported(device):
    page, cousin = device(), device(PHONE)
    page.goto("/family/rules?preset=fire-station&marbles=3")
    keep_as(page, AWKWARD_NAME)
    page.get_by_role("button", name="Send").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    rules = wahoo.Rules.preset("fire-station", marbles=3)
    assert wahoo.load_rules(download.value.path()) == rules

    open_form(cousin)
    cousin.get_by_label("Open a file").set_input_files(a_file("ours.toml", b'preset = "simple"\nmarbels = 3'))
    expect(cousin.locator("#problem")).to_contain_text("Did you mean 'marbles'?")
    cousin.get_by_label("Open a file").set_input_files(download.value.path())
    follow(cousin, "Play by these rules")
    assert start(cousin)[:2] == (AWKWARD_NAME, rules)


def test_rules_kept_from_the_summary_are_those_of_every_other_page(device):
    page = device()
    page.goto("/family/rules?preset=simple&arms=6")
    keep_as(page, "Porch")
    expect(page.locator("#news")).to_contain_text("is kept")
    for link, sign in {"Read the rules": "Porch", "Make a real board": "133 holes"}.items():
        page.goto("/")
        follow(page, link)
        expect(page.locator("main")).to_contain_text(sign)
    page.goto("/")
    with page.expect_navigation():
        page.locator("#play-now").click()
    assert view_of(page)["title"] == "Porch"
