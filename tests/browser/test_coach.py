import re

from playwright.sync_api import expect

import wahoo
from tests.browser.playing import AWKWARD_NAME, change_settings, from_menu, open_game, prefer, view_of
from tests.browser.screens import LAPTOP, PHONE, TELEVISION, assert_accessible, page_weight

# Red stands on Yellow's start, and has a 6 to play.
IN_REACH = "6 6:B-0 6 6:0-6 6 6:6-12 6 6:12-18 6 6:18-24 4 4:24-28 2 6"


def test_a_hint_shows_the_move_says_why_and_prices_every_move(device):
    page = device(PHONE)
    prefer(page, showChances=True, showDanger=True)
    open_game(page, IN_REACH, players={0: wahoo.Player("Ann"), 2: wahoo.Player(AWKWARD_NAME)})
    expect(page.locator("#hint")).to_be_in_viewport(ratio=1)
    page.locator("#hint").tap()
    expect(page.locator("#notice")).to_contain_text("Chance of winning")

    hint = page.request.get(f"/api/v1/tables/{view_of(page)['id']}/hint").json()
    (best,) = (move for move in view_of(page)["moves"] if move["move"] == hint["move"])
    expect(page.locator("#announcer")).to_contain_text(f"Hint: {best['words']}.")
    expect(page.locator(".landing.picked")).to_have_attribute("data-hole", str(best["route"][-1]))
    for move, percent in hint["percents"].items():
        expect(page.locator(f"[data-move='{move}'] small")).to_have_text(percent)
    expect(page.locator("#chances")).to_have_accessible_name(re.compile(rf"Ann \d+%, {AWKWARD_NAME} \d+%"))
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    assert_accessible(page)
    assert page_weight(page) < 200_000


def test_the_keyboard_asks_for_a_hint_and_the_marks_follow_the_game(device):
    page = device(LAPTOP)
    open_game(page, IN_REACH)
    expect(page.locator("#chances")).to_be_hidden()
    from_menu(page, "Mark marbles in danger")
    page.keyboard.press("Escape")
    expect(page.locator(".danger-mark")).to_have_attribute(
        "data-danger", str(view_of(page)["marbles"][0][-1])
    )
    expect(page.locator("#danger")).to_have_text("A marble of Ann's is in reach of Bob.")

    page.keyboard.press("h")
    expect(page.locator(".move small")).to_have_count(2)
    page.locator("[data-move='6:28-34']").click()
    expect(page.locator("#roll")).to_be_visible()
    expect(page.locator(".danger-mark, #hint, .move small")).to_have_count(0)


def test_a_table_without_coaching_shows_none_on_any_screen(device):
    page, television = device(PHONE), device(TELEVISION)
    prefer(page, showChances=True, showDanger=True)
    open_game(page, IN_REACH)
    television.goto(f"{page.url}/tv")
    expect(television.locator(".share")).to_have_count(2)
    expect(page.locator(".danger-mark")).to_have_count(1)
    change_settings(page, view_of(page), coaching=False)
    expect(page.locator(".danger-mark, #hint")).to_have_count(0)
    for screen in (page, television):
        expect(screen.locator("#chances")).to_be_hidden()


def test_the_dice_panel_is_open_during_any_game(device):
    page = device(PHONE)
    open_game(page, IN_REACH, {"coaching": False})
    from_menu(page, "Are the dice fair?")
    expect(page.get_by_role("dialog")).to_contain_text("This is unusual: Ann rolled 6 sixes")
    expect(page.get_by_role("row", name="Ann").get_by_role("cell")).to_have_text([*"000106", "1.2"])
    assert_accessible(page)
