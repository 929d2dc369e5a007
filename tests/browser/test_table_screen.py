"""How the table looks and answers to a finger: its die, big moments, shortcuts and layouts."""

import pytest
from playwright.sync_api import expect

import wahoo
from tests.browser.playing import at_rest, from_menu, open_game, prefer, stored_game, tap, unfold, view_of
from tests.browser.screens import PHONE, assert_accessible
from tests.servers import Server

TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
A_CHOICE = "6 6:B-0 3 3:0-3 2 6 6:B-0 2"
A_CAPTURE = "6 6:B-0 5 5:0-5 6 6:B-0 5 5:0-5 2"
# With two marbles under the simple rules, against two others. Ann's last 2 wins.
FIRST_HOME = "6 6:B-0 6 6:0-C 1 1:C-47 2 2 6 6:47-53 5"
A_WIN = f"{FIRST_HOME} 5:53-H4 2 2 6 6:B-0 6 6:0-C 1 1:C-47 2 2 6 6:47-53 2"
PEOPLE = {arm: wahoo.Player(name) for arm, name in enumerate(["Ann", "Bob", "Cy", "Di", "Ed", "Flo"])}
THREE = {"rules": "simple", "players": {arm: PEOPLE[arm] for arm in range(3)}, "marbles": 2}
LONG_NAMES = {arm: wahoo.Player(letter * 40) for arm, letter in ((0, "W"), (2, "M"))}
REAL_DICE = {"real_dice": True}
WATCH_ONE_PLACE = """({x, y, width, height}) => {
    window.found = new Set();
    const look = () => [[x + 8, y + 8], [x + width - 8, y + height - 8]]
        .forEach(corner => found.add(document.elementFromPoint(...corner).textContent));
    new MutationObserver(look).observe(dock, {childList: true, subtree: true, attributes: true});
}"""


@pytest.fixture(scope="module")
def only_threes(tmp_path_factory):
    """Nobody leaves base, and at the slow pace a roll takes minutes."""
    prelude = """
from wahoo.tables import referee
from wahoo.tables.views import timing
referee.roll_die, timing.PACES["slow"] = lambda: 3, 1000
"""
    with Server(tmp_path_factory.mktemp("threes"), prelude=prelude) as server:
        yield server


def steps(page):
    return [str(step) for step in stored_game(page).steps]


def note_callouts(page):
    """They soon go, so each is noted as it comes."""
    page.add_init_script(
        """window.callouts = [];
        new MutationObserver(changes => changes.flatMap(change => [...change.addedNodes])
            .forEach(node => node.matches?.(".callout") && callouts.push(node.textContent))
        ).observe(document, {childList: true, subtree: true});"""
    )


def tap_twice_as_an_iphone_does(page, selector):
    """Whatever is in that place once the page has answered gets the second tap, a tenth of a second later."""
    page.evaluate(
        """async selector => {
            const box = document.querySelector(selector).getBoundingClientRect();
            const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
            const how = {bubbles: true, cancelable: true, clientX, clientY, detail: 1, pointerType: "touch"};
            const taps = [0, 1].map(() => new PointerEvent("click", how));
            const dock = document.querySelector("#dock"), step = dock.dataset.ready;
            for (const click of taps) {
                const target = document.elementFromPoint(clientX, clientY);
                target.dispatchEvent(new PointerEvent("pointerdown", how));
                target.dispatchEvent(click);
                while ([step, undefined].includes(dock.dataset.ready))
                    await new Promise(requestAnimationFrame);
            }
        }""",
        selector,
    )


def assert_in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).first).to_be_in_viewport(ratio=0.99)


def test_the_board_carries_the_title_and_names_and_a_die_with_no_old_number(device):
    page = device(PHONE)
    open_game(page, "3")
    expect(page.locator("#board .lettered")).to_have_text(["Ann", "Bob", "CLASSIC"])
    expect(page.locator("#board .thrown")).to_have_attribute("data-face", "0")
    tap(page, ".thrown")
    expect(page.locator("#announcer")).to_contain_text("Bob rolls a")


def test_a_capture_is_a_knock_out_and_a_marble_home_gets_its_wahoo(device):
    page = device(PHONE)
    note_callouts(page)
    open_game(page, A_CAPTURE)
    page.get_by_role("button", name="Ride the arrows").click()
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    assert page.evaluate("callouts") == ["Knock-out!Ann got Bob"]

    open_game(page, FIRST_HOME, **THREE)
    expect(page.locator(".player").first.get_by_role("img", name="1 of 2 home")).to_be_visible()
    assert page.evaluate("callouts") == ["Wahoo!Ann has 1 of 2 home"]


def test_the_ending_names_the_winner_once_and_can_be_moved_aside_by_key(device):
    page = device(PHONE)
    open_game(page, A_WIN, **THREE)
    expect(page.locator(".standings strong")).to_have_text(["Ann", "Bob", "Cy"])
    expect(page.locator(".ribbon")).to_contain_text("Ann went into the center twice.")
    expect(
        page.get_by_text("Ann wins!").filter(visible=True).and_(page.locator(":not(#announcer *)"))
    ).to_have_count(1)
    page.keyboard.press("b")
    expect(page.locator(".standings")).to_be_hidden()
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    expect(page.locator(":focus")).to_have_css("outline-style", "solid")
    page.keyboard.press("b")
    assert_accessible(page)

    page.get_by_role("button", name="Play on").press("Enter")
    expect(page.locator("#roll")).to_be_focused()
    from_menu(page, "Pause")
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#roll")).to_be_focused()


def test_a_tap_skips_the_computers_and_the_table_stops_waiting(device, only_threes):
    page = device(PHONE, only_threes.url)
    players = {0: PEOPLE[0], **{arm: wahoo.Player(f"Bot {arm}", "easy") for arm in range(1, 4)}}
    open_game(page, players=players, settings={"pace": "slow"})
    page.keyboard.press("r")
    page.locator(".thrown[data-face='3']").wait_for()
    tap(page, "#board")
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    assert steps(page) == ["(3,)"]
    page.wait_for_timeout(500)  # or it would be a double tap
    tap(page, "#board")
    expect(page.locator("#roll")).to_be_visible()
    assert steps(page) == ["(3,)"] * 4


def test_a_marble_says_why_after_a_dead_roll_and_by_key(device):
    page = device(PHONE)
    open_game(page, settings=REAL_DICE)
    page.keyboard.press("3")
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    tap(page, ".marble[data-arm='0']")
    expect(page.locator("#notice")).to_have_text("It takes a 1 or a 6 to leave base.")
    assert steps(page) == ["(3,)"]

    open_game(page, A_CHOICE)
    page.keyboard.press("w")
    expect(page.locator("#notice")).to_have_text("It takes a 1 or a 6 to leave base.")


def test_roll_for_me_is_offered_to_someone_who_keeps_rolling_in_base(device, only_threes):
    page = device(PHONE, only_threes.url)
    open_game(page, players={0: PEOPLE[0], 2: wahoo.Player("Bot", "easy")})
    unfold(page)
    for rolls in (1, 2):
        expect(page.locator("#roll")).to_be_visible()
        expect(page.locator("#roll-for-me")).to_have_count(0)
        page.keyboard.press("r")
        expect(page.locator("#side-log li", has_text="Bot cannot play")).to_have_count(rolls)
    place = page.get_by_role("button", name="Roll for me").bounding_box()
    page.get_by_role("button", name="Roll for me").click()
    page.evaluate(WATCH_ONE_PLACE, place)
    page.locator("#side-log li", has_text="No move this time").nth(4).wait_for(state="attached")
    assert page.evaluate("[...found]") == ["Let me roll"]
    page.get_by_role("button", name="Let me roll").click()
    expect(page.locator("#roll")).to_be_visible()


def test_a_double_tap_on_an_iphone_rolls_once(device):
    page = device(PHONE)
    prefer(page, autoForced=False)
    open_game(page)
    tap_twice_as_an_iphone_does(page, "#roll")
    at_rest(page)
    assert len(steps(page)) == 1


def test_a_very_long_name_pushes_no_button_out_of_sight(device):
    page = device(PHONE)
    open_game(page, A_CHOICE, settings=REAL_DICE, players=LONG_NAMES)
    page.keyboard.press("1")
    expect(page.locator("#take-back")).to_have_text("Take back that move")
    expect(page.locator("#headline")).to_have_text("MMMMMMMMMMMM…, your turn")
    assert_in_sight(page, ".dice-pad", "#take-back")


def test_a_flat_tablet_turns_each_players_words_toward_them(device):
    page = device(TABLET)
    open_game(page, players={arm: PEOPLE[arm] for arm in range(4)}, settings=REAL_DICE)
    page.get_by_role("button", name="Lying flat").click()
    turned = """all => all.map(each => {
        const {a, b} = new DOMMatrix(getComputedStyle(each).transform);
        return (Math.round(Math.atan2(b, a) * 180 / Math.PI) + 360) % 360;
    })"""
    assert page.eval_on_selector_all(".player .facing", turned) == [0, 90, 180, 270]
    page.get_by_label("Rolled 3").click()
    expect(page.locator("#headline")).to_have_text("Bob, your turn")
    assert page.eval_on_selector_all("#dock .facing", turned) == [90]
    dock, board = page.locator("#dock").bounding_box(), page.locator("#board").bounding_box()
    assert dock["y"] + dock["height"] <= board["y"]
    assert_in_sight(page, ".dice-pad")
    assert_accessible(page)


def test_teams_five_marbles_and_totals_are_shown_on_a_phone_in_large_letters(device):
    page = device(PHONE)
    options = {"arms": 6, "marbles": 5, "partners": True, "two_teams": True, "dice_use": "each-or-total"}
    open_game(
        page, "6,2 6:B-0 2:0-2 2,3 2,3 2,3 2,3 2,3 1,4", rules="fire-station", players=PEOPLE, **options
    )
    expect(page.locator(".player strong")).to_have_text(["Ann", "Cy", "Ed", "Bob", "Di", "Flo"])
    expect(page.locator(".player.joined")).to_have_count(4)
    expect(page.locator(".marble")).to_have_count(30)
    expect(page.locator("[data-move^='5:'] .die")).to_have_count(2)
    smallest = """() => Math.min(...[...document.querySelectorAll("#table *:not(#board *, .die *)")]
        .filter(each => [...each.childNodes].some(node => node.data?.trim()) && each.checkVisibility())
        .map(each => parseFloat(getComputedStyle(each).fontSize)))"""
    assert page.evaluate(smallest) == 16
    from_menu(page, "Larger text")
    assert page.evaluate(smallest) == 20

    page.keyboard.press("Escape")
    page.evaluate("document.documentElement.style.fontSize = '32px'")
    assert page.locator("#board").bounding_box()["width"] >= 300


def test_preferences_from_the_first_release_still_hold(device):
    page = device()
    prefer(page, sound=False, vibrate=True, autoRoll=False, autoForced=False, showDanger=True)
    open_game(page)
    page.get_by_role("button", name="Menu").click()
    ticked = page.eval_on_selector_all("[data-preference]:checked", "all => all.map(each => each.name)")
    assert ticked == ["vibrate", "showDanger"]


def test_a_practice_game_says_so_on_a_phone(device):
    page = device(PHONE)
    open_game(page, A_CHOICE)
    expect(page.locator("#practice")).to_be_hidden()
    reply = page.request.post(f"/api/v1/tables/{view_of(page)['id']}/branches", data={"steps": 2})
    page.goto(f"/t/{reply.json()['id']}")
    assert_in_sight(page, "#practice")
