import re

from playwright.sync_api import expect

import wahoo
from tests.analysis.coach.games import NAMES, first_steps, played, position_after
from tests.browser.playing import AWKWARD_NAME, at_rest, open_game, stored_game, tap, unfold, view_of
from tests.browser.screens import LAPTOP, PHONE, assert_accessible, page_weight
from wahoo.engine.position import state_of
from wahoo.tables.views.view import marbles_view

COLD_COMPILE_MS = 300_000
GAME = played(wahoo.Rules(), ["random", "easy", "medium", "easy"], names=[AWKWARD_NAME, *NAMES[1:]])
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}


def upload(page, game):
    return page.request.post("/api/v1/records", data=wahoo.write_record(game).encode()).json()["id"]


def open_review(page, game=GAME, place=""):
    """Returns the review that the page shows."""
    table_id = upload(page, game)
    page.goto(f"/t/{table_id}/review{place}")
    page.locator("#summary").wait_for(timeout=COLD_COMPILE_MS)
    return page.request.get(f"/api/v1/tables/{table_id}/review").json()


def assert_marbles(page, position):
    drawn = page.eval_on_selector_all(".marble", "all => all.map(m => [+m.dataset.arm, +m.dataset.hole])")
    marbles = marbles_view(state_of(position))
    assert sorted(drawn) == sorted([arm, hole] for arm, holes in enumerate(marbles) for hole in holes)


def assert_shows(page, step, game=GAME):
    expect(page.locator("#viewer")).to_have_attribute("data-step", str(step))
    assert_marbles(page, position_after(game, step))


def test_a_phone_reads_three_sentences_unfolds_the_rest_and_drags_the_chart(device):
    page = device(PHONE)
    # As on an iPhone, a touch tells only where it is.
    page.add_init_script("for (const way of 'XY') delete MouseEvent.prototype[`movement${way}`]")
    found = open_review(page)
    expect(page.locator("#verdict")).to_have_text(found["answer"])
    expect(page.locator("#summary li")).to_contain_text(found["summary"])
    expect(page.locator("#puzzles")).to_be_in_viewport(ratio=1)
    expect(page.locator("details[open], #ledger, .moment").locator("visible=true")).to_have_count(0)
    assert_shows(page, found["decisive_roll"]["step"])
    assert page_weight(page) < 300_000

    page.locator("#chart").scroll_into_view_if_needed()
    tap(page, "#chart .grid", nth=1)
    expect(page.locator("#chart-step")).not_to_contain_text(f"step {found['decisive_roll']['step']} ")
    step = int(page.get_by_role("slider").input_value())
    assert abs(step - found["steps"] / 2) < found["steps"] / 50
    assert_shows(page, step)
    expect(page.locator("#legend b")).to_have_text([side["percents"][step] for side in found["sides"]])
    box, finger = page.locator("#chart").bounding_box(), page.context.new_cdp_session(page)
    for kind, x in (("Start", 200), ("Move", 150), ("Move", 100), ("Move", 20)):
        touch = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": box["y"] + 40}]}
        finger.send("Input.dispatchTouchEvent", touch)
    assert_shows(page, 0)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    unfold(page)
    expect(page.locator("#sentences li")).to_have_text([player["sentence"] for player in found["players"]])
    expect(page.locator("#dice-panel")).to_contain_text(found["dice"]["sentence"])
    cells = [int(cell.replace("\u2212", "-")) for cell in page.locator("#ledger tbody td").all_inner_texts()]
    assert [cells[column::4] for column in range(4)] == [
        [*each["points"].values()] for each in found["players"]
    ]
    assert_accessible(page)


def test_a_double_tap_tries_a_costly_move_once_and_back_returns_to_it(device):
    page = device(PHONE)
    costly = max(open_review(page)["players"][0]["costliest"], key=lambda move: move["points"])

    def assert_shows_the_costly_move():
        assert_shows(page, costly["step"])
        for option in (costly["played"], costly["better"]):
            expect(page.locator("#caption")).to_contain_text(f": {option['label']}.")
        expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#costly-moves")).to_be_visible()
        assert page.locator("#caption").evaluate("caption => caption.scrollHeight <= caption.clientHeight")

    page.get_by_role("heading", name="Costliest moves").tap()
    page.locator("#costly-moves button").first.tap()
    assert_shows_the_costly_move()
    page.locator("#branch").evaluate("button => { button.click(); button.click(); }")
    page.wait_for_url(re.compile(r"/t/\w+$"))
    at_rest(page)
    assert view_of(page)["practice"]
    assert stored_game(page).position == position_after(GAME, costly["step"])
    assert len(page.request.get("/api/v1/tables").json()) == 2
    page.go_back()
    assert_shows_the_costly_move()


def test_the_keyboard_alone_goes_through_the_game_and_past_the_win(device):
    page, game, won = device(LAPTOP), first_steps(GAME, len(GAME.steps)), len(GAME.steps)
    for _ in range(3):
        game.play(game.position.legal_moves()[0]) if game.position.legal_moves() else game.roll(2)
    found, last = open_review(page, game, "#step=0"), won + 3
    for key, step in (("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)):
        page.keyboard.press(key)
        assert_shows(page, step)
    expect(page.locator("#caption")).to_contain_text(f"{AWKWARD_NAME} rolls a {GAME.steps[0][0]}.")

    slider = page.get_by_role("slider")
    slider.press("End")
    assert_shows(page, last, game)
    expect(page.locator("#chart-step")).to_have_text(f"at the win. Step {last} of {last} comes after it.")
    for _ in range(3):
        page.locator("#branch").press("ArrowLeft")
    expect(page.locator("#caption")).to_contain_text("wins!")
    expect(page.locator("#branch")).to_be_disabled()
    expect(page.locator("#branch")).to_be_focused()
    for _ in range(30):
        slider.press("ArrowLeft")
    assert_shows(page, won - 30)
    expect(slider).to_have_attribute("aria-valuetext", f"Step {won - 30} of {last}")

    page.locator("#turns summary").press("Enter")
    page.locator("#turning-points button").first.press("Enter")
    assert_shows(page, found["turning_points"][0]["step"])
    expect(page.locator("#caption")).to_have_text(found["turning_points"][0]["text"])
    slider.press("Home")
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    page.wait_for_function("() => document.querySelector('#viewer').dataset.step >= 2 && slider.value < 50")
    page.get_by_role("button", name="Pause").press("Enter")
    assert_shows(page, int(slider.input_value()))


def test_three_against_three_with_long_names_fit_a_small_phone_at_twice_the_text_size(device):
    rules = wahoo.Rules(arms=6, marbles=5, partners=True, two_teams=True)
    page = device(SMALL_PHONE)
    open_review(page, played(rules, ["easy"] * 6, steps=120, names=["W" * 40, "Sam", "Sam", *NAMES[3:]]))
    unfold(page)
    expect(page.locator("#sentences li").nth(1)).to_contain_text("So far, Sam (Blue) has had")
    expect(page.locator("#chart .line")).to_have_count(2)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_accessible(page)
    assert page.locator("#board").bounding_box()["width"] > 260


def test_without_coaching_an_unfinished_game_has_its_replay_and_dice_only(device):
    page = device(PHONE)
    open_game(page, "6 6:B-0", {"coaching": False})
    page.goto(f"{page.url}/review")
    expect(page.locator("#verdict")).to_contain_text("the review waits until the game is won")
    page.get_by_role("button", name="Step forward").tap()
    expect(page.locator("#caption")).to_have_text("Ann rolls a 6.")
    page.get_by_role("heading", name="Were the dice fair?").tap()
    expect(page.locator(".faces")).to_be_visible()
    expect(page.locator("#chart, #branch, #progress, #puzzles").locator("visible=true")).to_have_count(0)

    page.route("**/api/**/review", lambda route: route.fulfill(status=202, json={"progress": 0.5}))
    page.reload()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.5")


def test_whoever_played_one_seat_and_lost_is_spoken_to_and_first_told_no_percentages(device):
    page, game = device(PHONE), first_steps(GAME, len(GAME.steps))
    assert game.position.places[0] != (0,)
    game.players |= {arm: wahoo.Player(NAMES[arm], "easy") for arm in (1, 2, 3)}
    open_review(page, game)
    expect(page.locator("#summary")).to_contain_text("You had ")
    expect(page.locator("#puzzles")).to_be_in_viewport(ratio=1)
    for part in (".summary", "#caption"):
        expect(page.locator(part)).not_to_contain_text("%")
    expect(page.locator("#legend .name").first).to_have_text("You")
    page.get_by_role("slider").press("Home")
    page.get_by_role("button", name="Step forward").tap()
    expect(page.locator("#caption")).to_contain_text("You rolled a ")
