"""Totals, three in a row, five marbles and teams, on the table's page."""

import wahoo
from tests.browser.playing import assert_in_step, at_rest, open_game, view_of
from tests.browser.screens import PHONE


def test_typed_doubles_are_played_as_totals_until_the_third_sends_the_marble_back(device):
    page = device(PHONE)
    options = {"arms": 6, "marbles": 5, "head_start": True, "partners": True, "two_teams": True}
    options |= {"dice_use": "each-or-total", "three_in_a_row": "lead-marble"}
    players = {arm: wahoo.Player(name) for arm, name in enumerate(("Ann", "Bo", "Cy", "Di", "Ed", "Flo"))}
    open_game(page, "2,2 4:0-4 6,6", {"real_dice": True}, rules="fire-station", players=players, **options)
    page.locator('[data-move="12:4-16"]').click()
    page.locator('[data-move="12:4-16"]').wait_for(state="detached")
    at_rest(page)
    assert_in_step(page)
    page.keyboard.type("33")
    page.get_by_text("Ann's lead marble goes back to base for three in a row").first.wait_for(
        state="attached"
    )
    at_rest(page)
    assert_in_step(page)
    assert view_of(page)["position"].startswith("B B B B B / B B B B 0")
