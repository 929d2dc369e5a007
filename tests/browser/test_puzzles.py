import pytest
from playwright.sync_api import expect

from tests.analysis.coach.games import played, position_after
from tests.browser.playing import AWKWARD_NAME, change_settings, tap
from tests.browser.screens import LAPTOP, PHONE, assert_accessible, page_weight
from tests.browser.test_review import GAME, assert_marbles, open_review, upload
from wahoo.engine.position import state_of
from wahoo.tables.views.view import moves_view

PAST_A_DOUBLE_TAP_MS = 500


def open_puzzles(page):
    """Returns the first player's costliest moves, in the order of the game."""
    costliest = open_review(page)["players"][0]["costliest"]
    page.get_by_role("link", name="Can you find the better moves?").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Find the best move")
    return sorted(costliest, key=lambda move: move["step"])


def words_for(costly, option):
    """As the buttons at the table say it."""
    state = state_of(position_after(GAME, costly["step"]))
    moves = moves_view(state, [player.name for player in GAME.players.values()])
    return next(move["words"] for move in moves if move["move"] == costly[option]["move"])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).wait_for()
    page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    page.get_by_role("button", name=name, exact=True).tap()


def test_a_phone_tries_its_old_move_tries_again_on_the_board_and_is_shown_the_rest(device):
    page = device(PHONE)
    first, *rest = open_puzzles(page)
    position, heading = position_after(GAME, first["step"]), page.locator("#heading")
    assert_marbles(page, position)
    assert_accessible(page)
    assert page_weight(page) < 300_000

    press(page, words_for(first, "played"))
    expect(heading).to_have_text("That's what you played")
    assert_marbles(page, position.play(first["played"]["move"]))
    press(page, "Try again")
    expect(heading).to_have_text("Find the best move")
    assert_marbles(page, position)
    (best,) = (m for m in moves_view(state_of(position), ["x"] * 6) if m["move"] == first["better"]["move"])
    if best["route"]:
        tap(page, f".marble[data-hole='{best['marbles'][-1]}']")
        tap(page, f".landing[data-hole='{best['route'][-1]}']")
    else:
        press(page, words_for(first, "better"))
    expect(heading).to_have_text("That's the best move!")
    expect(page.locator("#text")).to_contain_text(first["reason"])
    assert_marbles(page, position.play(best["move"]))
    assert_accessible(page)

    for move in rest:
        press(page, "Next")
        page.reload()
        press(page, "Show me")
        expect(page.locator("#text")).to_contain_text(words_for(move, "better"))
    press(page, "Finish")
    expect(page.locator("#text")).to_contain_text(f"{AWKWARD_NAME} found 1 of {1 + len(rest)} better move")


def test_the_keyboard_alone_solves_them_all_and_never_loses_its_place(device):
    page = device(LAPTOP)
    for number, move in enumerate(open_puzzles(page), 1):
        expect(page.locator("#count .now")).to_have_text(str(number))
        moves = [str(each) for each in position_after(GAME, move["step"]).legal_moves()]
        page.keyboard.press(str(1 + moves.index(move["better"]["move"])))
        expect(page.locator("#actions .primary")).to_be_focused()
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement.closest('#puzzle') !== null")
    expect(page.locator("#heading")).to_have_text("Wahoo!")


@pytest.mark.parametrize("coaching", [True, False])
def test_a_game_with_no_puzzles_says_why(device, coaching):
    page = device(PHONE)
    table_id = upload(page, played(steps=0))
    if not coaching:
        change_settings(page, {"id": table_id, "step": 1}, coaching=False)
    page.goto(f"/t/{table_id}/puzzles")
    expect(page.locator("#text")).to_contain_text("that cost them much" if coaching else "Coaching is off")
    expect(page.get_by_role("link", name="Back to the game")).to_be_visible()
