"""One device at the table."""

import re

import pytest
from playwright.sync_api import expect

import wahoo
from tests.browser.playing import (
    assert_in_step,
    at_rest,
    from_menu,
    open_game,
    prefer,
    set_up,
    stored_game,
    tap,
    unfold,
    view_of,
)
from tests.browser.screens import LAPTOP, PHONE, PHONE_SIDEWAYS, TELEVISION, assert_accessible, page_weight
from tests.servers import Server

# Ann has marbles on 3 and 0, and a 2 to play with either.
A_CHOICE = "6 6:B-0 3 3:0-3 2 6 6:B-0 2"
REAL_DICE = {"real_dice": True}
PEOPLE = {arm: wahoo.Player(name) for arm, name in enumerate(["Ann", "Bob", "Cy", "Di", "Ed", "Flo"])}


def steps(page):
    return [str(step) for step in stored_game(page).steps]


def type_roll(page, *faces):
    for face in faces:
        page.get_by_label(f"Rolled {face}").click()


def test_a_tap_picks_the_nearest_marble_and_a_second_commits(device):
    page = device(PHONE)
    open_game(page, A_CHOICE)

    tap(page, ".offer[data-hole='3']", miss=-25)
    expect(page.locator(".landing.picked")).to_have_attribute("data-hole", "5")
    assert view_of(page)["phase"] == "move"

    tap(page, ".landing.picked", miss=12)
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    assert steps(page)[-1] == "2:3-5"
    assert_in_step(page)


def test_a_tap_well_away_puts_a_picked_marble_down(device):
    page = device(PHONE)
    open_game(page, A_CHOICE)
    expect(page.locator(".landing")).to_have_count(2)
    expect(page.locator(".landing.picked")).to_have_count(0)
    tap(page, ".offer[data-hole='3']")
    tap(page, ".offer[data-hole='3']", miss=-42)
    expect(page.locator("#news")).to_have_text("Tap a ringed marble.")
    assert view_of(page)["phase"] == "move"


def test_a_hole_that_two_marbles_can_reach_asks_for_the_marble(device):
    page = device(PHONE)
    open_game(
        page,
        "6,2 6:B-0 2:0-2 2,3 6,1 6:2-8 1:B-0 2,3 2,4 2:0-2 4:2-6 2,3 2,4",
        rules="fire-station",
        pass_own=True,
        move_front_marble=False,
    )
    tap(page, ".landing[data-hole='10']")
    expect(page.locator("#news")).to_have_text("Now tap the marble that should go there.")
    tap(page, ".offer[data-hole='8']")
    unfold(page)
    expect(page.locator("#side-log")).to_contain_text("Ann moves the lead marble ahead 2.")


def test_a_marble_that_cannot_move_says_why(device):
    page = device(PHONE)
    open_game(page, A_CHOICE)
    tap(page, ".marble[data-arm='0']")
    expect(page.locator("#notice")).to_have_text("That one cannot move. It takes a 1 or a 6 to leave base.")


def test_a_lost_turn_and_an_extra_roll_are_explained_and_announced(device):
    page = device()
    open_game(page, settings=REAL_DICE)
    type_roll(page, 3)
    expect(page.locator(".turn-words > *")).to_have_text(
        ["Ann has no move.", "Bob, your turn", "Tap what you roll.", ""]
    )
    page.get_by_role("button", name="Why?").click()
    expect(page.locator("#notice")).to_have_text("It takes a 1 or a 6 to leave base.")
    type_roll(page, 6)
    expect(page.locator("#announcer")).to_contain_text(
        "Bob rolls a 6.No choice here, so it plays itself.Bob brings a marble out.Bob rolls again"
    )
    unfold(page)
    expect(page.locator("#side-log li").first).to_have_text("Bob rolls again for the 6.")


def test_a_slip_in_typing_real_dice_can_be_mended(device):
    page = device(PHONE)
    open_game(page, rules="fire-station", settings=REAL_DICE)
    type_roll(page, 5)
    page.get_by_role("button", name="Oops, not 5").click()
    type_roll(page, 2, 4)
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    page.reload()
    page.get_by_role("button", name="Oops, not 2 and 4").click()
    expect(page.locator("#headline")).to_have_text("Ann, your turn")
    type_roll(page, 2, 3)
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    assert steps(page) == ["(2, 3)"]


def test_a_double_tap_on_roll_rolls_once(device):
    page = device()
    prefer(page, autoForced=False)
    open_game(page)
    page.locator("#roll").dblclick(delay=30)
    at_rest(page)
    assert len(steps(page)) == 1


def test_a_forced_move_waits_when_that_is_switched_off(device):
    page = device()
    prefer(page, autoForced=False)
    open_game(page, "6")
    expect(page.locator("#news")).to_have_text("Tap a ringed marble.")

    from_menu(page, "Play my move when there is no choice")
    unfold(page)
    expect(page.locator("#side-log")).to_contain_text("Ann brings a marble out.")


def test_with_both_helpers_on_a_person_taps_only_for_a_real_choice(device):
    page = device()
    open_game(page)
    from_menu(page, "Roll for me")
    page.keyboard.press("Escape")
    expect(page.locator("[data-move]").nth(1)).to_be_attached()
    view = view_of(page)
    assert len(view["moves"]) > 1
    assert not view["forced"]


def test_a_move_taken_back_keeps_its_roll_through_a_restart(device, tmp_path):
    with Server(tmp_path) as server:
        page = device(PHONE, server.url)
        open_game(page, A_CHOICE)
        before = view_of(page)["position"]
        page.get_by_role("button", name="Move the front one").click()
        page.get_by_role("button", name="Take back Ann's move").click()
        expect(page.locator("#headline")).to_have_text("Ann, your turn")

        server.kill()
        expect(page.locator("#connection")).to_contain_text("Reconnecting")
        server.start()
        expect(page.locator("#connection")).to_be_empty()

        assert view_of(page)["position"] == before
        page.get_by_role("button", name="Move the back one").click()
        expect(page.locator("#headline")).to_have_text("Bob, your turn")
        assert steps(page)[-2:] == ["(2,)", "2:0-2"]


def test_a_command_whose_reply_is_lost_counts_once(device):
    page = device()
    prefer(page, autoForced=False)
    open_game(page)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/commands", lose_the_reply, times=1)
    with page.expect_response("**/commands") as repeat:
        page.locator("#roll").click()
    assert repeat.value.ok
    assert len(steps(page)) == 1
    assert_in_step(page)


@pytest.mark.parametrize(("label", "played"), [("into the center", "6-C"), ("Stay out", "stay")])
def test_the_center_is_offered_at_the_end_of_the_turn(device, label, played):
    page = device(PHONE)
    open_game(page, "6 6:B-0 4 4:0-4 2 2 2:4-6")
    page.get_by_role("button", name=label).click()
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    assert steps(page)[-1] == played


def test_two_dice_go_in_either_order(device):
    page = device()
    open_game(page, "6,2 6:B-0 2:0-2 2,3 1,4", rules="fire-station")
    page.locator("[data-move='4:2-6']").click()
    expect(page.locator("#board .thrown.spent")).to_have_count(1)
    page.locator("[data-move='1:B-0']").click()
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    assert steps(page)[-2:] == ["4:2-6", "1:B-0"]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_ride_and_its_capture_are_animated_unless_motion_is_unwanted(device, motion):
    page = device(reduced_motion=motion)
    page.add_init_script(
        """window.animated = 0;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...all) { animated++; return animate.apply(this, all); }"""
    )
    open_game(page, "6 6:B-0 5 5:0-5 6 6:B-0 5 5:0-5 2", settings={"pace": "fast"})
    page.get_by_role("button", name="Ride the arrows").click()
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    expect(page.locator("#announcer")).to_contain_text("Bob's marble is captured")
    assert_in_step(page)
    assert (page.evaluate("window.animated") > 0) == (motion == "no-preference")


def test_sounds_can_be_muted(device):
    page = device()
    page.add_init_script(
        """window.tones = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) { tones++; return start.call(this, when); }"""
    )
    open_game(page, settings=REAL_DICE | {"pace": "fast"})
    type_roll(page, 3)
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    from_menu(page, "Sound")
    page.keyboard.press("Escape")
    heard = page.evaluate("window.tones")
    type_roll(page, 3)
    expect(page.locator("#headline")).to_have_text("Ann, your turn")
    assert page.evaluate("window.tones") == heard > 0


def test_no_sound_clips_is_cut_off_or_is_far_from_the_others_in_loudness(device):
    page = device()
    page.goto("/join")
    sounds = page.evaluate(
        """async names => {
            const [rate, gap] = [44100, 2.5];
            const audio = new OfflineAudioContext(1, rate * gap * (names.length + 1), rate);
            const resume = audio.resume.bind(audio);
            Object.defineProperties(audio, {state: {value: "running"}, resume: {value: async () => {}}});
            window.AudioContext = function () { return audio; };
            const {playSound} = await import("/static/common/sounds.js");
            dispatchEvent(new Event("pointerup"));
            playSound("hop"); // the limiter needs a moment to open
            names.forEach((name, n) => audio.suspend(gap * (n + 1)).then(() => resume(playSound(name, 0.4))));
            const all = (await audio.startRendering()).getChannelData(0);
            return names.map((_, n) => {
                const sound = all.slice(rate * gap * (n + 1), rate * gap * (n + 2)).map(Math.abs);
                return [sound.reduce((a, b) => Math.max(a, b)), sound.findLast(level => level > 1e-6)];
            });
        }""",
        ["dice", "hop", "settle", "capture", "setback", "wahoo", "turn", "reaction", "win"],
    )
    assert all(0.15 < peak < 0.98 and last < 0.001 for peak, last in sounds), sounds


def test_the_keyboard_alone_plays_and_hears_the_position(device):
    page = device()
    open_game(page, A_CHOICE)
    page.keyboard.press("p")
    expect(page.locator("#description-text")).to_be_focused()
    expect(page.locator("#description-text")).to_contain_text("Ann has 2 in base and 2 on the track.")
    page.keyboard.press("Escape")

    page.keyboard.press("ArrowDown")
    expect(page.locator(".landing.picked")).to_have_attribute("data-hole", "5")
    page.keyboard.press("Enter")
    expect(page.locator("#roll")).to_be_focused()
    page.keyboard.press("u")
    expect(page.locator("#headline")).to_have_text("Ann, your turn")
    page.keyboard.press("1")
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    assert steps(page)[-1] == "2:0-2"
    page.keyboard.press("r")
    expect(page.locator("#announcer")).to_contain_text("Bob rolls a")


def test_a_tied_roll_off_is_shown_and_rolled_again(device):
    page = device(PHONE)
    set_up(page, ["Ann", "Bob", "Cy", "empty"], ticks=["We have real dice"])
    for name, face in [("Ann", 2), ("Bob", 5), ("Cy", 5), ("Bob", 1)]:
        expect(page.locator("#headline")).to_have_text(f"{name}, your turn")
        type_roll(page, face)
    expect(page.locator(".banner [role=img]")).to_have_count(4)
    expect(page.locator("#announcer")).to_contain_text("Bob and Cy tie, and roll again.")
    assert_accessible(page)
    type_roll(page, 1)
    page.get_by_role("button", name="Oops, not 1").click()
    expect(page.locator("#headline")).to_have_text("Cy, your turn")
    type_roll(page, 4)
    expect(page.locator("#announcer")).to_contain_text("Cy goes first.")
    assert stored_game(page).start.turn == 2


def test_after_the_win_the_others_can_play_on(device):
    players = {arm: PEOPLE[arm] for arm in range(3)}
    first_home = "6 6:B-0 6 6:0-C 1 1:C-47 2 2 6 6:47-53 5 5:53-H4 2 2"
    page = device()
    open_game(
        page,
        f"{first_home} 6 6:B-0 6 6:0-C 1 1:C-47 2 2 6 6:47-53 2",
        rules="simple",
        players=players,
        marbles=2,
    )
    expect(page.locator(".banner h2")).to_have_text("Ann wins!")
    page.get_by_role("button", name="Play on for second place").click()
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    expect(page.locator(".player").first).to_contain_text("First place")


def test_two_settings_changed_at_once_both_hold(device):
    page = device()
    open_game(page, A_CHOICE)
    held = []
    page.route("**/commands", lambda route: held.append(route), times=1)
    from_menu(page, "Allow coaching")
    page.get_by_label("Slow").check()
    expect(page.get_by_label("Allow coaching")).not_to_be_checked()
    held[0].continue_()
    expect(page.locator("#announcer")).to_contain_text("Coaching is now off.The pace is now slow.")


def test_drawing_again_keeps_elements_in_place_but_never_a_stale_listener(device):
    page = device()
    page.goto("/join")
    kept, heard = page.evaluate(
        """async () => {
            const {button, fill, html} = await import("/static/common/dom.js");
            const [place, heard] = [html("div"), []];
            fill(place, html("p", {}, "Ann"));
            const first = place.firstChild;
            fill(place, html("h2"), html("p", {class: "new"}, "Bob"));
            const kept = place.lastChild === first && first.outerHTML;
            for (const step of [1, 2]) fill(place, button("Roll", () => heard.push(step)));
            place.firstChild.click();
            return [kept, heard];
        }"""
    )
    assert (kept, heard) == ('<p class="new">Bob</p>', [2])


def test_the_rules_in_play_are_one_tap_away(device):
    page = device(PHONE)
    open_game(page, backward_four=True)
    table = page.url
    page.get_by_role("link", name="Rules").click()
    expect(page.locator("main")).to_contain_text(re.compile("four holes backward"))
    page.get_by_role("link", name="Back to the game").click()
    page.wait_for_url(table)


@pytest.mark.parametrize(
    ("screen", "arms", "arm_holes"),
    [(PHONE, 6, 14), (PHONE_SIDEWAYS, 4, 14), (LAPTOP, 6, 12), (TELEVISION, 4, 12)],
)
def test_every_board_fills_its_screen_without_scrolling(device, screen, arms, arm_holes):
    page = device(screen)
    players = {arm: PEOPLE[arm] for arm in range(arms)}
    open_game(page, "1,6", rules="fire-station", players=players, arms=arms, arm_holes=arm_holes)

    width, height = screen["viewport"].values()
    board = page.locator("#board").bounding_box()
    assert board["width"] >= 0.88 * min(width, height)
    for box in [board, *(button.bounding_box() for button in page.locator(".move").all())]:
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= height - box["height"]
        assert min(box["width"], box["height"]) >= 44
    assert page.evaluate("document.documentElement.scrollHeight") <= height
    assert page.locator("#board .bore").count() == arms * (arm_holes + 8) + 1
    assert page_weight(page) < 300_000
    assert_accessible(page)


def test_the_dialogs_are_accessible(device):
    page = device(PHONE)
    open_game(page, A_CHOICE)
    for item in ("Seats and invites", "What happened", "The board in words"):
        from_menu(page, item)
        expect(page.locator("dialog[open]:not(#menu)")).to_be_visible()
        assert_accessible(page)
        page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Menu").click()
    assert_accessible(page)
