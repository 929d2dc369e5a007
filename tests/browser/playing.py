"""Playing at the table page as a person does, and setting tables up for it."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

import wahoo

AWKWARD_NAME = '<b>Zoë & "Jo"</b>'


def prefer(page, **preferences):
    page.add_init_script(f"localStorage.setItem('wahoo.preferences', {json.dumps(json.dumps(preferences))})")


def at_rest(page):
    page.locator("#dock[data-ready]").wait_for(state="attached")


def view_of(page):
    path = "/api/v1/tables/" + page.url.split("/t/")[1][:24]
    return page.evaluate("path => fetch(path).then(reply => reply.json())", path)


def change_settings(page, view, **settings):
    command = {"type": "settings", "step": view["step"], **settings}
    reply = page.request.post(f"/api/v1/tables/{view['id']}/commands", data=command)
    assert reply.ok, reply.text()


def record_of(script, rules="classic", players=None, **options):
    """A record in which arm 0 goes first. In the script, `6` and `1,4` are rolls, and the rest are moves."""
    players = players or {0: wahoo.Player("Ann"), 2: wahoo.Player("Bob")}
    roll_off = [{arm: 1 if arm else 6 for arm in players}]
    game = wahoo.Game(wahoo.Rules.preset(rules, **options), players, roll_off)
    for step in script.split():
        if step[0].isdigit() and "-" not in step:
            game.roll(*map(int, step.split(",")))
        else:
            game.play(step)
    return wahoo.write_record(game)


def open_game(page, script="", settings=None, **table):
    """Opens the table of `record_of`, at the instant pace unless `settings` say otherwise."""
    reply = page.request.post("/api/v1/records", data=record_of(script, **table).encode())
    assert reply.ok, reply.text()
    # Before the page opens, since it may play a forced move at once.
    change_settings(page, reply.json(), **{"pace": "instant", **(settings or {})})
    page.goto(f"/t/{reply.json()['id']}")
    at_rest(page)


def a_file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def unfold(page):
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")


def choose_seat(page, color, who):
    """On the set-up page. `who` is `person`, `open`, `empty` or a level."""
    page.get_by_role("button", name=f"{color} seat").click()
    page.locator(f'#who [value="{who}"]').click()


def set_up(page, seats, rules="Classic", options=None, ticks=()):
    """Fills in the set-up page and starts. A seat is a level, `open`, `empty`, or else a person's name."""
    page.goto(f"/new?{urlencode({'preset': rules, **(options or {})})}")
    unfold(page)
    for color, seat in zip(("Red", "Blue", "Yellow", "Green"), seats, strict=True):
        is_name = not seat.islower()
        choose_seat(page, color, "person" if is_name else seat)
        if is_name:
            page.get_by_label(f"{color}'s name").fill(seat)
    for label in ("Instant", *ticks):
        page.get_by_label(label).first.check()
    page.locator("#start").click()
    page.wait_for_url("**/t/*")
    at_rest(page)


def tap(page, selector, nth=0, miss=0):
    """Taps the middle of an element, or `miss` pixels beside it, by finger if the screen takes one."""
    # Found and measured in one go, since the page may redraw it between two calls.
    x, y, touch = page.evaluate(
        """([selector, nth]) => {
            const box = [...document.querySelectorAll(selector)].at(nth).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2, navigator.maxTouchPoints];
        }""",
        [selector, nth],
    )
    (page.touchscreen.tap if touch else page.mouse.click)(x + miss, y)


def what_to_do(page, wait=True):
    """`roll`, `move` or `won`, with the step; or None if that is not waited for and it is not our turn."""
    look = """() => {
        const step = document.querySelector("#dock").dataset.ready;
        const has = selector => document.querySelector(selector);
        const auto = has("#news").textContent.includes("plays itself");
        const task = has(".banner.won") ? "won" : has("#roll") ? "roll" : !auto && has(".move") && "move";
        return step && task ? [task, step] : null;
    }"""
    return page.wait_for_function(look).json_value() if wait else page.evaluate(look)


def take_step(page, task, step):
    """Rolls, or moves by tapping a marble and then its landing hole. Says whether the board took the move."""
    on_board = False
    if task == "roll":
        page.keyboard.press("r")  # fingers this quick would be taken for a double tap
    else:
        tap(page, ".offer", nth=-1)
        tap(page, ".landing.picked")
        on_board = not page.locator("#news", has_text="more than one way").count()
        if not on_board:
            page.keyboard.press("1")
    page.wait_for_function("step => document.querySelector('#dock').dataset.ready !== step", arg=step)
    return on_board


def play_to_the_win(page):
    """Gives the number of moves that were made on the board alone."""
    on_board = 0
    while (next_step := what_to_do(page))[0] != "won":
        on_board += take_step(page, *next_step)
    return on_board


def marbles_drawn(page):
    holes = [[] for _ in view_of(page)["marbles"]]
    drawn = page.eval_on_selector_all(".marble", "all => all.map(m => [+m.dataset.arm, +m.dataset.hole])")
    for arm, hole in sorted(drawn):
        holes[arm].append(hole)
    return holes


def assert_in_step(page):
    """The screen comes to show what the server has."""
    view = view_of(page)
    expect(page.locator("#dock")).to_have_attribute("data-ready", str(view["step"]))
    assert marbles_drawn(page) == [sorted(holes) for holes in view["marbles"]]


def from_menu(page, item):
    page.get_by_role("button", name="Menu").click()
    wanted = page.locator("#menu").get_by_text(re.compile(rf"^\s*{re.escape(item)}")).first
    wanted.evaluate("item => item.closest('details')?.setAttribute('open', '')")
    wanted.click()


def stored_game(page):
    path = f"/api/v1/tables/{view_of(page)['id']}/record"
    return wahoo.read_record(page.evaluate("path => fetch(path).then(reply => reply.text())", path))
