"""The first page: its living board, Play now, Continue, the ladder and the list of games."""

import json
import re

import pytest
from playwright.sync_api import expect

import wahoo
from tests.browser.playing import record_of, view_of
from tests.browser.screens import PHONE, assert_accessible
from tests.service.wins import against, record_won_by
from wahoo.engine.rules import option_values
from wahoo.tables.play.characters import LADDER

MARBLES = "() => [...document.querySelectorAll('.marble')].map(marble => marble.dataset.hole).sort().join()"


def upload(page, record):
    reply = page.request.post("/api/v1/records", data=record.encode())
    assert reply.ok, reply.text()
    return reply.json()


def delete_first(page):
    page.get_by_role("button", name="Delete").first.focus()
    page.keyboard.press("Enter")
    words = page.locator("#confirm-delete").inner_text()
    page.locator("#confirm-delete").get_by_role("button", name="Delete").press("Enter")
    return words


def test_play_now_takes_what_the_first_release_kept_and_a_double_tap_makes_one_game(device):
    page = device(PHONE)
    options = option_values(wahoo.Rules.preset("fire-station", partners=True))
    new = ("head_start", "dice_use", "three_in_a_row", "center_from", "two_teams")
    kept = {
        "rules": {"options": {k: v for k, v in options.items() if k not in new}, "title": "Porch"},
        "seats": [
            {"who": "open", "name": ""},
            {"who": "person", "name": "Oma"},
            {"who": "empty", "name": ""},
        ],
        "settings": {"pace": "slow", "real_dice": True, "coaching": False},
    }
    page.add_init_script(f"localStorage['wahoo.set-up'] ??= {json.dumps(json.dumps(kept))}")
    page.goto("/")
    page.get_by_role("button", name="Play now").dblclick()
    page.wait_for_url("**/t/*")
    view = view_of(page)
    assert (view["title"], [seat["name"] for seat in view["seats"]][:2]) == ("Porch", ["Oma", "Puddle"])
    assert {"pace": "slow", "real_dice": False, "coaching": False}.items() <= view["settings"].items()
    assert len(page.request.get("/api/v1/tables").json()) == 1
    assert page.evaluate("localStorage['wahoo.set-up']") == "{}"

    page.go_back()
    expect(page.get_by_role("button", name="Play now")).to_be_enabled()
    page.get_by_role("button", name="Continue").tap()
    page.wait_for_url(f"**/t/{view['id']}")


def test_the_board_plays_itself_unless_paused_and_needs_no_answer_from_wahoo(device):
    page = device(reduced_motion="no-preference")
    page.clock.install()
    page.route("**/api/**", lambda route: route.abort())
    page.goto("/")
    expect(page.locator(".marble")).to_have_count(16)
    page.wait_for_function(f"before => ({MARBLES})() !== before", arg=page.evaluate(MARBLES))

    def moves_in_a_minute():
        before = page.evaluate(MARBLES)
        page.clock.run_for(60_000)
        return page.evaluate(MARBLES) != before

    page.get_by_role("button", name="Pause the board").click()
    page.reload()
    assert not moves_in_a_minute()
    page.emulate_media(reduced_motion="reduce")
    expect(page.get_by_role("button", name="Pause the board")).to_be_hidden()
    page.evaluate("localStorage.clear()")
    page.reload()
    assert not moves_in_a_minute()
    page.emulate_media(reduced_motion="no-preference")
    expect(page.get_by_role("button", name="Pause the board")).to_be_visible()
    assert moves_in_a_minute()


def test_your_turn_comes_first_and_an_evening_is_one_row_that_is_deleted_whole(device):
    page = device(PHONE)
    mine = upload(page, record_of(""))
    won = upload(page, record_won_by(0, against(LADDER[0])))
    rematch = {"type": "rematch", "step": won["step"]}
    assert page.request.post(f"/api/v1/tables/{won['id']}/commands", data=rematch).ok
    page.goto("/")
    expect(page.locator("#play-now")).to_contain_text("against Clover")
    expect(page.locator("#rungs .beaten")).to_contain_text(["Puddle"])
    rows = page.locator("#game-list > li")
    expect(rows).to_have_count(2)
    evening = rows.filter(has_text="Game 2")
    evening.locator("summary").tap()
    expect(evening.get_by_role("link", name="Game 1: You won")).to_have_attribute(
        "href", f"/t/{won['id']}/review"
    )

    evening.get_by_role("button", name="Delete").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#confirm-delete")).to_contain_text(re.compile("these 2 games.*Wins stay", re.S))
    page.keyboard.press("Escape")
    expect(evening.get_by_role("button", name="Delete")).to_be_focused()
    page.keyboard.press("Enter")
    page.locator("#confirm-delete").get_by_role("button", name="Delete").press("Enter")
    expect(page.locator(f"#open-{mine['id']}")).to_be_focused()
    expect(page.locator("#play-now")).to_contain_text("against Clover")

    lobby = {"seats": [{"kind": kind} for kind in ("person", "open", "empty", "empty")]}
    assert page.request.post("/api/v1/tables", data=lobby).ok
    page.reload()
    expect(page.locator(".game-state")).to_have_text(["Your turn, Ann", "Waiting for players"])
    assert "Wins" not in delete_first(page)
    expect(rows).to_have_count(1)
    delete_first(page)
    expect(page.locator("#play-now")).to_be_focused()
    expect(page.locator("#continue")).to_be_hidden()


@pytest.mark.parametrize("path", ["/", "/scores", "/people", "/learn", "/new"])
def test_the_pages_fit_a_small_phone_with_long_names_and_twice_the_text(device, path):
    page = device({**PHONE, "viewport": {"width": 320, "height": 568}})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    upload(page, record_won_by(0, against(LADDER[0], name="W" * 40)))
    page.request.post("/api/v1/family/invitation", data={"me": "W" * 40, "others": ["Grandmother"]})
    page.goto(path)
    page.locator(
        ".game-state, #standings li, .copy-field, #actions button, #minutes:not(:empty)"
    ).first.wait_for()
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert_accessible(page)


def test_an_animal_is_one_tap_from_a_game_of_two_and_shows_your_record(device):
    page = device(PHONE)
    for winner in (0, 2):
        upload(page, record_won_by(winner, against(LADDER[3])))
    page.goto("/")
    page.get_by_role("button", name="Play Ember, hard, beaten, Won 1, lost 1").tap()
    page.wait_for_url("**/t/*")
    assert [seat["name"] for seat in view_of(page)["seats"]] == ["Ann", "Ember"]


def test_the_page_keeps_up_and_whoever_comes_late_is_in_the_next_game(device):
    ann, gran = device(), device(PHONE)
    ann.request.post("/api/v1/family/invitation", data={"me": "Ann", "others": ["Gran", "Jo"]})
    ann.goto("/")
    gran.goto("/f/" + ann.request.get("/api/v1/family/link").json()["url"].rpartition("/")[2])
    gran.get_by_role("button", name="Gran").tap()
    expect(ann.locator("#faces")).to_contain_text("Gran is here.")
    seats = [{"kind": "person"}, {"kind": "relative", "name": "Jo"}]
    table = ann.request.post("/api/v1/family/tonight", data={"seats": seats}).json()["id"]
    gran.get_by_role("button", name="Join them").tap()
    gran.wait_for_url(f"**/t/{table}")
    assert (view_of(gran)["latecomers"], view_of(gran)["you"]["waits"]) == (["Gran"], [0])
    gran.go_back()
    ann.request.post("/api/v1/family/link")
    expect(gran.locator("#shut-out")).to_contain_text("The link of Ann's family has been changed.")
    expect(gran.locator("#games")).to_be_hidden()


def test_a_slip_of_the_finger_does_not_give_ones_games_to_a_relative(device):
    gran, ann = device(), device(PHONE)
    gran.request.post("/api/v1/family/invitation", data={"me": "Gran", "others": ["Ann", "Jo"]})
    ann.goto("/")
    upload(ann, record_won_by(0, against(LADDER[0])))
    ann.goto("/f/" + gran.request.get("/api/v1/family/link").json()["url"].rpartition("/")[2])
    ann.get_by_role("button", name="Jo").tap()
    expect(ann.get_by_role("dialog", name="Are you Jo?")).to_contain_text("will count as Jo's")
    assert_accessible(ann)
    ann.get_by_role("button", name="Cancel").tap()
    ann.get_by_role("button", name="Ann").tap()
    ann.get_by_role("button", name="Yes, that's me").tap()
    expect(ann.locator("#faces")).to_contain_text("Hello, Ann.")
    standings = gran.request.get("/api/v1/scores").json()["groups"][0]["standings"]
    assert {row["name"]: row["wins"] for row in standings if row["wins"]} == {"Ann": 1}
