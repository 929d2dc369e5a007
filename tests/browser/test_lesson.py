"""The lesson, played as a child would, and by keyboard."""

from playwright.sync_api import expect

from tests.browser.playing import tap, view_of
from tests.browser.screens import PHONE, assert_accessible, page_weight

# The lesson keeps a child's pace, which a test need not.
HURRY = "const later = setTimeout; window.setTimeout = (job, ms) => later(job, ms / 20);"


def next_button(page):
    button = page.locator("#actions button").first
    button.wait_for()
    return button


def test_a_child_who_only_follows_the_hand_comes_to_a_first_game(device):
    page, topics = device(PHONE), []
    page.add_init_script(HURRY)
    page.goto("/")
    page.get_by_role("link", name="Learn").tap()
    while (label := next_button(page).inner_text()) != "Play Puddle":
        if label in ("Let's go", "Next"):
            topics.append(page.inner_text("#topic"))
            next_button(page).tap()
        else:
            assert next_button(page).bounding_box()["y"] + 44 <= PHONE["viewport"]["height"]
            tap(page, ".pointing")
    assert topics[1:] == [
        *("Coming out", "Moving", "Rolling again", "No passing"),
        *("Capturing", "Arrows", "The center", "Home"),
    ]
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuetext", "8 of 8")
    assert page_weight(page) < 300_000
    next_button(page).tap()
    page.wait_for_url("**/t/*")
    assert [(seat["name"], seat["level"]) for seat in view_of(page)["seats"]] == [
        ("Red", None),
        ("Puddle", "random"),
    ]


def test_the_first_button_each_time_gets_through_other_rules_by_keyboard(device):
    page, said = device(), []
    page.add_init_script(HURRY)
    page.goto("/learn?preset=fire-station&arms=6&partners=true&two_teams=true&marbles=5&title=Ours")
    while next_button(page).inner_text() != "Play Puddle":
        expect(next_button(page)).to_be_focused()
        said.append(page.inner_text(".speech"))
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement !== document.body")
    assert any("Play one die, then the other." in words for words in said)
    assert any("Try again. Follow the hand." in words for words in said)
    assert not any("arrow" in words for words in said)
    page.keyboard.press("Enter")
    page.wait_for_url("**/t/*")
    assert (view_of(page)["title"], len(view_of(page)["seats"])) == ("Ours", 6)

    page.goto("/rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ours")


def test_a_slip_is_taken_back_and_a_reload_keeps_the_place(device):
    page = device({**PHONE, "viewport": {"width": 320, "height": 568}})
    page.goto("/learn?preset=classic#4")
    expect(page.locator("#topic")).to_have_text("Capturing")
    page.get_by_role("button", name="Roll").tap()
    expect(page.locator(".lesson-move")).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("button", name="rear marble").tap()
    expect(page.locator("#note")).to_contain_text("Try again")
    page.locator(".lesson-move").tap()  # the only one now
    expect(page.locator("#announcer")).to_contain_text("Got it!")
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("#topic")).to_have_text("Arrows")
    page.reload()
    expect(page.locator("#topic")).to_have_text("Arrows")


def test_the_lesson_is_of_the_familys_rules(device):
    page = device()
    page.goto("/learn?dice=9")
    expect(page.locator("main")).to_contain_text("dice must be 1 or 2")
    assert page.request.post("/api/v1/family/rules", data={"options": {"start_on": [5]}}).ok
    page.goto("/learn")
    page.get_by_role("button", name="Let's go").click()
    expect(page.locator("#say")).to_have_text("You need a 5 to come out.")


def test_back_comes_to_the_lessons_end_and_to_the_same_first_game(device):
    page = device(PHONE)
    page.add_init_script(HURRY)
    page.goto("/learn#7")
    while next_button(page).inner_text() != "Play Puddle":
        next_button(page).tap()
    page.get_by_role("link", name="Read all the rules").tap()
    page.wait_for_url("**/rules?*")
    tables = set()
    for _ in range(2):
        page.go_back()
        expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuetext", "8 of 8")
        page.get_by_role("button", name="Play Puddle").tap()
        page.wait_for_url("**/t/*")
        tables.add(view_of(page)["id"])
    assert len(tables) == 1
