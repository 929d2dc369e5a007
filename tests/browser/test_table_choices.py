"""Every choice at the table is wholly in sight, with nothing over it, on every kind of screen."""

import pytest
from playwright.sync_api import expect

import wahoo
from tests.browser.playing import at_rest, open_game, prefer, view_of
from tests.browser.test_seats import do, game, lobby, visit
from tests.browser.test_table_screen import A_WIN

FAMILY = {arm: wahoo.Player(name) for arm, name in enumerate(["Grandmother", "Christopher", "Cy", "Di"])}
ALONE = {0: wahoo.Player("Red"), 1: wahoo.Player("Crumb", "easy"), 2: wahoo.Player("Clover", "easy")}
TWO_OUT = "6,2 6:B-0 2:0-2 2,3 2,3 2,3 6,1 6:2-8 1:B-0 2,3 2,3 2,3"
SCREENS = {
    "small": (320, 568, {}),
    "small, larger text": (320, 568, {"largeText": True}),
    "phone": (360, 640, {}),
    "phone, larger text": (360, 640, {"largeText": True}),
    "sideways": (640, 360, {}),
    "sideways, larger text": (568, 320, {"largeText": True}),
    "tablet": (1024, 768, {"largeText": True}),
    "lying flat": (1024, 768, {"flat": True}),
    "lying flat, larger text": (768, 1024, {"flat": True, "largeText": True}),
}
# A choice's edges are tried with a finger, and its words must lie inside it, none broken in two.
OUT_OF_SIGHT = """() => {
    const shown = selector => [...document.querySelectorAll(selector)].filter(each => each.checkVisibility());
    const isReached = choice => {
        const {left, right, top, bottom} = choice.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
        return points.every(point => choice.contains(document.elementFromPoint(...point)));
    };
    const fits = each =>
        each.scrollHeight <= each.clientHeight + 3 && each.scrollWidth <= each.clientWidth + 1;
    const brokenWords = element => [...element.childNodes].filter(node => node.data).flatMap(node =>
        [...node.data.matchAll(/\\w+/g)].filter(({index, 0: word}) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return range.getClientRects().length > 1;
        }).map(([word]) => `broken: ${word}`));
    return [
        ...shown(":is(#dock, .bar, #banner) :is(button, a)").filter(each => !isReached(each) || !fits(each))
            .map(each => each.getAttribute("aria-label") ?? each.textContent),
        ...shown("#dock *, #seats *").flatMap(brokenWords),
    ];
}"""


@pytest.fixture(params=SCREENS)
def page(request, device):
    width, height, preferences = SCREENS[request.param]
    page = device({"viewport": {"width": width, "height": height}, "has_touch": True})
    prefer(page, autoForced=False, **preferences)
    return page


def assert_all_in_sight(page):
    at_rest(page)
    page.evaluate(
        "document.fonts.ready.then(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))))"
    )
    assert page.evaluate(OUT_OF_SIGHT) == []


def assert_every_move_is_offered(page):
    """Each has its button in the dock, or else one button there opens them all."""
    assert_all_in_sight(page)
    words = [move["words"] for move in view_of(page)["moves"]]
    if page.locator("#more-moves").is_visible():
        step = view_of(page)["step"]
        page.get_by_role("button", name=f"All {len(words)} moves").click()
        expect(page.locator("#all-moves .move-label:visible")).to_have_text(words)
        page.get_by_role("button", name="Close").click()
        assert view_of(page)["step"] == step
    else:
        expect(page.locator("#dock .move-label:visible")).to_have_text(words)


def test_in_play(page):
    open_game(page, f"{TWO_OUT} 1,4", rules="fire-station", players=FAMILY, dice_use="each-or-total")
    assert_every_move_is_offered(page)
    page.keyboard.press("h")
    expect(page.locator("#dock .move.picked")).to_be_visible()
    assert_every_move_is_offered(page)
    page.keyboard.press("1")
    expect(page.locator("#take-back")).to_be_visible()
    assert_every_move_is_offered(page)
    page.keyboard.press("1")
    expect(page.locator("#roll")).to_be_visible()
    assert_all_in_sight(page)

    open_game(page, "6 6:B-0 4 4:0-4 2 2 2 2 2:4-6", players=FAMILY)
    expect(page.locator("#dock .move:visible")).to_have_text(
        ["Hop into the center", "Stay out of the center"]
    )
    assert_all_in_sight(page)

    open_game(page, TWO_OUT, {"real_dice": True}, rules="fire-station", players=FAMILY)
    for key, then in [("2", "#oops"), ("3", ".move"), ("1", "#take-back"), ("1", ".dice-pad")]:
        page.keyboard.press(key)
        page.locator(f"#dock[data-ready] {then}").first.wait_for(state="attached")
        assert_all_in_sight(page)


def test_while_waiting_and_at_the_end(page, device):
    guest = device()
    table = lobby(page, guest)
    do(guest, table, "rename", arm=1, name="Grandmother")
    visit(table, page)
    assert_all_in_sight(page)

    visit(game(page, guest), page)
    expect(page.locator("#nudge")).to_be_visible()
    assert_all_in_sight(page)

    open_game(page, A_WIN, rules="simple", marbles=2, players=ALONE)
    page.keyboard.press("1")
    expect(page.locator("#next-rival")).to_be_visible()
    assert_all_in_sight(page)
