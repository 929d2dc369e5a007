"""Whole games, from the set-up page to the win, by tapping the board. The seeds give short ones."""

from playwright.sync_api import expect

from tests.browser.playing import (
    AWKWARD_NAME,
    assert_in_step,
    play_to_the_win,
    set_up,
    stored_game,
    view_of,
)
from tests.browser.screens import LAPTOP, PHONE, assert_accessible
from tests.servers import Server


def test_classic_on_a_phone_against_the_computer(device, tmp_path):
    with Server(tmp_path, seed=665) as server:
        page = device(PHONE, server.url)
        set_up(page, [AWKWARD_NAME, "empty", "medium", "empty"])

        assert play_to_the_win(page) >= 5

        game = stored_game(page)
        (winner,), _ = game.position.places
        assert game.players[0].name == AWKWARD_NAME
        expect(page.locator(".banner h2")).to_have_text(
            f"{game.players[2].name} wins!" if winner else "You win!"
        )
        assert page.locator("b", has_text="Zoë").count() == 0
        assert_in_step(page)
        assert_accessible(page)

        first_game = page.url
        page.get_by_role("button", name="Rematch").click()
        page.wait_for_url(lambda url: url != first_game)
        assert [seat["name"] for seat in view_of(page)["seats"]] == [AWKWARD_NAME, game.players[2].name]


def test_fire_station_with_partners_on_one_screen(device, tmp_path):
    with Server(tmp_path, seed=127) as server:
        page = device(LAPTOP, server.url)
        set_up(
            page,
            ["Ann", "Bob", "Cy", "Di"],
            "Fire Station",
            {"backward_four": True, "marbles": 2},
            ["Partners"],
        )

        assert play_to_the_win(page) >= 30

        game = stored_game(page)
        assert (game.rules.dice, game.rules.partners, game.rules.backward_four) == (2, True, True)
        names = " and ".join(game.players[arm].name for arm in game.position.places[0])
        expect(page.locator(".banner h2")).to_have_text(f"{names} win!")
        assert_in_step(page)
