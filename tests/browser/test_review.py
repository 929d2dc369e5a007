import re

from playwright.sync_api import expect

import wahoo
from tests.analysis.coach.games import NAMES, played, position_after
from tests.browser.playing import AWKWARD_NAME, at_rest, open_game, stored_game, tap, view_of
from tests.browser.screens import LAPTOP, PHONE, assert_accessible, page_weight
from wahoo.analysis.coach.review import review
from wahoo.engine.position import state_of
from wahoo.tables.views.view import marbles_view

COLD_COMPILE_MS = 300_000
GAME = played(wahoo.Rules(), ["random", "easy", "medium", "easy"], names=[AWKWARD_NAME, *NAMES[1:]])


def upload(page, game):
    return page.request.post("/api/v1/records", data=wahoo.write_record(game).encode()).json()["id"]


def open_review(page, game=GAME):
    page.goto(f"/t/{upload(page, game)}/review")
    page.locator("#sentences").wait_for(timeout=COLD_COMPILE_MS)


def assert_shows(page, step, game=GAME):
    expect(page.locator("#viewer")).to_have_attribute("data-step", str(step))
    drawn = page.eval_on_selector_all(".marble", "all => all.map(m => [+m.dataset.arm, +m.dataset.hole])")
    marbles = marbles_view(state_of(position_after(game, step)))
    assert sorted(drawn) == sorted([arm, hole] for arm, holes in enumerate(marbles) for hole in holes)


def test_a_phone_reads_the_review_taps_the_chart_and_tries_a_better_move(device):
    page, found = device(PHONE), review(GAME)
    open_review(page)
    expect(page.locator("#verdict")).to_have_text(found.verdict)
    expect(page.locator("#sentences li")).to_have_text([player.sentence for player in found.players])
    lucks = [
        f"{100 * player.luck:+z.0f}".replace("+0", "0").replace("-", "\u2212") for player in found.players
    ]
    expect(page.locator("[data-part=luck] td")).to_have_text(lucks)
    expect(page.locator("#dice-panel")).to_contain_text(found.dice.sentence)
    assert_accessible(page)
    assert page_weight(page) < 200_000

    page.locator("#chart").scroll_into_view_if_needed()
    tap(page, "#chart .grid", nth=1)
    expect(page.locator("#viewer")).not_to_have_attribute("data-step", "0")
    step = int(page.locator("#viewer").get_attribute("data-step"))
    assert abs(step - found.steps / 2) < found.steps / 50
    assert_shows(page, step)
    expect(page.locator("#chart-step")).to_have_text(f"at step {step} of {found.steps}")

    costly = found.players[0].costliest[0]
    page.locator("#costly-moves button").first.tap()
    assert_shows(page, costly.step)
    expect(page.locator("#caption")).to_contain_text(f"{costly.better.label}. {costly.reason}")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Try it from here").tap()
    page.wait_for_url(re.compile(r"/t/\w+$"))
    at_rest(page)
    assert view_of(page)["practice"]
    assert stored_game(page).position == position_after(GAME, costly.step)


def test_the_keyboard_alone_goes_through_the_game(device):
    page, last = device(LAPTOP, reduced_motion="reduce"), len(GAME.steps)
    open_review(page)
    for key, step in (("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)):
        page.keyboard.press(key)
        assert_shows(page, step)
    expect(page.locator("#caption")).to_contain_text(f"{AWKWARD_NAME} rolls a {GAME.steps[0][0]}.")

    slider = page.get_by_role("slider")
    slider.press("End")
    assert_shows(page, last)
    expect(page.locator("#caption")).to_contain_text("wins!")
    expect(page.locator("#branch")).to_be_disabled()
    for _ in range(30):
        slider.press("ArrowLeft")
    assert_shows(page, last - 30)
    expect(slider).to_have_attribute("aria-valuetext", f"Step {last - 30} of {last}")

    page.locator("#turning-points button").first.press("Enter")
    step = review(GAME).turning_points[0].step
    assert_shows(page, step)
    slider.press("Home")
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    page.wait_for_function("() => document.querySelector('#viewer').dataset.step >= 2 && slider.value < 50")
    page.get_by_role("button", name="Pause").press("Enter")
    assert_shows(page, int(slider.input_value()))


def test_six_in_partnerships_fit_a_phone_with_a_mark_on_every_line(device):
    rules = wahoo.Rules.preset("fire-station", arms=6, marbles=2, partners=True)
    page = device(PHONE)
    open_review(page, played(rules, ["easy"] * 6, steps=200, names=["W" * 40, *NAMES[1:]]))
    expect(page.locator("#sentences li").first).to_contain_text("So far")
    expect(page.locator("#chart .line")).to_have_count(3)
    marks = page.eval_on_selector_all("#chart use", "all => all.map(use => use.getAttribute('href'))")
    assert set(marks) == {f"#marble-{arm}" for arm in range(6)}
    assert_accessible(page)


def test_without_coaching_an_unfinished_game_has_its_replay_and_dice_only(device):
    page = device(PHONE)
    open_game(page, "6 6:B-0", {"coaching": False})
    page.goto(f"{page.url}/review")
    expect(page.locator("#verdict")).to_contain_text("the review waits until the game is won")
    page.get_by_role("button", name="Step forward").tap()
    expect(page.locator("#caption")).to_have_text("Ann rolls a 6.")
    expect(page.locator(".faces")).to_be_visible()
    expect(page.locator("#chart, #branch, #progress").locator("visible=true")).to_have_count(0)

    page.route("**/api/**/review", lambda route: route.fulfill(status=202, json={"progress": 0.5}))
    page.reload()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.5")


def test_the_scoreboard_fills_as_games_are_won(device):
    page = device(PHONE)
    page.goto("/scores")
    expect(page.get_by_role("heading", name="No wins yet")).to_be_visible()
    upload(page, GAME)
    page.reload()
    page.locator("#progress").wait_for(state="hidden", timeout=COLD_COMPILE_MS)
    expect(page.get_by_role("heading", level=2).first).to_contain_text(f"{AWKWARD_NAME}, Bob, Cy and Di")
    (winner,) = (player for player in review(GAME).players if player.result)
    luck = f"{winner.luck:+z.1f}".replace("+0.0", "0.0").replace("-", "\u2212")
    expect(page.locator(".leads > *")).to_have_text(
        [winner.name, "1 of 1", re.compile(r"^\d+$"), "1 best 1", luck]
    )
    assert_accessible(page)
