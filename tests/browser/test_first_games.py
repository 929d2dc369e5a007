"""At the table: the tips of a first game, and the way up the ladder."""

import re

from playwright.sync_api import expect

import wahoo
from tests.browser.playing import at_rest, open_game, prefer, view_of
from tests.browser.screens import PHONE, assert_accessible
from tests.browser.test_table_screen import A_WIN
from tests.service.wins import against, record_won_by
from wahoo.tables.play.characters import LADDER


def play(page, move):
    page.locator(f'[data-move="{move}"]').press("Enter")
    page.locator(f'[data-move="{move}"]').wait_for(state="detached")
    at_rest(page)


def test_each_tip_comes_once_at_its_first_occasion(device):
    page = device(PHONE)
    prefer(page, autoForced=False)
    tip = page.locator(".tip")
    for script, move, words in [
        ("6 6:B-0 5", "5:0-5", "ride its arrow next turn"),
        # This capture is on an arrow, whose tip has been given.
        ("6 6:B-0 5 5:0-5 6 6:B-0 5 5:0-5 2", "2:5-33", "send it to base"),
    ]:
        open_game(page, script)
        expect(tip).to_have_count(0)
        play(page, move)
        expect(tip).to_contain_text(words)
    assert_accessible(page)
    page.get_by_role("link", name="Rules").tap(trial=True)  # a tip does not cover it


def test_the_first_offer_of_the_center_says_what_it_is_for_and_what_it_risks(device):
    page = device(PHONE)
    about = "The center is a shortcut. But you need a 1 to get out, and whoever comes in next knocks you out."
    for notice in (about, ""):
        open_game(page, "6 6:B-0 2 2:0-2 2 4 4:2-6")
        expect(page.locator("#notice")).to_have_text(notice)


def test_a_tip_does_not_outstay_its_game(device):
    page = device(PHONE)
    prefer(page, autoForced=False)
    script = (
        "6,1 1:B-0 6:0-C 3,2 1,1 1:B-0 1:C-33 5,5 5:33-38 5:38-43 6,5 5:0-5 6:43-49 2,5 3,2 2:5-7 3:49-52 "
        "3,4 4,2 2:7-9 4:52-H2 4,3 2,4 2:9-11 4:11-15 3,6 6:B-0 3:0-3 5,5 5:15-20 5:20-25 2,4 4:25-29 "
        "2:H2-H4 3,5 3:3-6 5:6-11 6,3 3:29-32 6:32-38 3,2 3:11-14 2:14-16 5,4 5:38-43 4:43-47 6,1 1:16-17 "
        "6:17-23 4,6 "
    )
    open_game(page, script, rules="fire-station", marbles=2)
    play(page, "4:47-51")
    expect(page.locator("#announcer")).to_contain_text("send it to base")
    play(page, "6:51-H3")
    expect(page.locator(".banner.won")).to_be_visible()
    expect(page.locator(".tip")).to_have_count(0)


def test_after_a_win_on_the_ladder_the_next_rival_is_one_tap_away(device):
    page = device(PHONE)
    won = page.request.post("/api/v1/records", data=record_won_by(0, against(LADDER[0])).encode()).json()
    page.goto(f"/t/{won['id']}")
    page.locator("#next-rival").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Next: play Clover").tap()
    page.wait_for_url(lambda url: won["id"] not in url)
    view = view_of(page)
    page.go_back()
    page.get_by_role("button", name="Next: play Clover").tap()
    page.wait_for_url(f"**/t/{view['id']}")
    assert view["title"] == "Ours"
    assert [seat["name"] for seat in view["seats"]] == ["Ann", "Puddle", "Clover", "Crumb"]


def test_an_unnamed_winner_is_you_and_is_asked_once_for_a_name(device):
    page = device(PHONE)
    players = {0: wahoo.Player("Red"), 1: wahoo.Player("Crumb", "easy"), 2: wahoo.Player("Clover", "easy")}
    open_game(page, A_WIN, rules="simple", marbles=2, players=players)
    expect(page.locator(".ribbon")).to_contain_text("You went into the center twice.")
    expect(page.locator(".banner h2")).to_have_text("You win!")
    expect(page.locator(".banner")).not_to_contain_text(re.compile("Red|%"))
    page.get_by_role("button", name="Put your name on the scoreboard").tap()
    page.get_by_label("Name", exact=True).fill("Jo")
    page.get_by_role("radio").nth(2).check()
    assert_accessible(page)
    page.get_by_role("button", name="That's me").click()
    expect(page.locator("#actions > *")).to_have_text(["Next: play Bandit", "Was it luck?"])
    family = page.request.get("/api/v1/family").json()
    assert [(each["name"], each["face"]) for each in family["people"]] == [("Jo", family["faces"][2])]
