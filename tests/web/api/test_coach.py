import time
from dataclasses import asdict

import pytest

import wahoo
from tests.analysis.coach.games import WITHOUT_NUMBA, played, position_after
from tests.servers import Server
from tests.web.browsers import game_of_two, refused
from wahoo.analysis.coach.review import review
from wahoo.engine.position import state_of
from wahoo.tables.views.view import marbles_view
from wahoo.web.server.rate_limits import ALLOWANCES

WHOLE = played()
COLD_COMPILE_S = 300


def roughly(reply):
    """Either back end may have answered, and their last digits differ, even after rounding to three."""
    return reply.json(parse_float=lambda number: pytest.approx(float(number), abs=1.1e-3))


def opened(host, game):
    return host.post("/records", content=wahoo.write_record(game)).raise_for_status().json()


def ask(host, view, route, **query):
    return host.get(f"/tables/{view['id']}/{route}", params=query)


def patiently(request, is_ready=lambda reply: reply.status_code != 202):
    deadline = time.monotonic() + COLD_COMPILE_S
    while not is_ready(reply := request()):
        assert time.monotonic() < deadline
        time.sleep(0.25)
    return reply


def in_reach(host):
    """Red has a marble on Yellow's start, and a choice of moves."""
    game = wahoo.Game(wahoo.Rules(), {0: wahoo.Player("Ann"), 2: wahoo.Player("Jo")}, [{0: 6, 2: 1}])
    for die, move in [(6, "B-0"), (6, "0-6"), (6, "6-12"), (6, "12-18"), (6, "18-24"), (4, "24-28")]:
        game.roll(die)
        game.play(f"{die}:{move}")
    game.roll(2)
    game.roll(6)
    return opened(host, game), game.position


def test_a_hint_names_the_best_move_and_every_chance(browser):
    host = browser()
    view, position = in_reach(host)
    hint = patiently(lambda: ask(host, view, "hint")).json()
    assert (hint["position"], hint["move"]) == (view["position"], str(wahoo.bot("hard")(position)))
    assert list(hint["chances"]) == [move["move"] for move in view["moves"]]
    assert hint["chances"][hint["move"]] == max(hint["chances"].values())
    assert refused(ask(host, game_of_two(host, host), "hint")) == (409, "not-now")


def test_the_outlook_has_chances_and_danger_and_is_paid_for_once(browser):
    host = browser()
    view, _ = in_reach(host)
    outlook = patiently(lambda: ask(host, view, "outlook"), lambda reply: reply.json()["sides"]).json()
    assert [side["arms"] for side in outlook["sides"]] == [[0], [2]]
    assert sum(side["chance"] for side in outlook["sides"]) == pytest.approx(1, abs=0.002)
    assert outlook["danger"] == [
        {"arm": 0, "hole": view["marbles"][0][-1], "by": [2], "text": "A marble of Ann's is in reach of Jo."}
    ]
    assert sum(int(side["percent"].rstrip("%")) for side in outlook["sides"]) == 100
    for _ in range(2 * ALLOWANCES["slow requests"].burst):
        assert ask(host, view, "outlook", position=view["position"]).json() == outlook
    assert refused(ask(host, view, "outlook", position="<b>")) == (422, "invalid")


def test_the_outlook_marks_the_marble_that_a_third_six_would_send_back(browser):
    rules = wahoo.Rules(again_on=[6], three_in_a_row="lead-marble")
    game = wahoo.Game(rules, {0: wahoo.Player("Ann"), 2: wahoo.Player("Jo")}, [{0: 6, 2: 1}])
    for move in ("6:B-0", "6:0-6"):
        game.roll(6)
        game.play(move)
    host = browser()
    view = opened(host, game)
    text = "A marble of Ann's goes back to base on three 6s in a row, and there have been two."
    assert ask(host, view, "outlook").json()["danger"] == [
        {"arm": 0, "hole": view["marbles"][0][-1], "by": [], "text": text}
    ]


def test_without_coaching_only_the_replay_and_the_dice_are_open_until_the_win(browser):
    host, stranger = browser(), browser()
    view = host.do(in_reach(host)[0], "settings", coaching=False)
    for client in (host, stranger):
        for route in ("hint", "outlook", "review", "puzzles", "puzzles/1"):
            assert refused(ask(client, view, route)) == (403, "forbidden")
        assert not ask(client, view, "viewpoint").json()["may_practice"]
        assert refused(client.post(f"/tables/{view['id']}/branches", json={"steps": 3})) == (403, "forbidden")
        assert ask(client, view, "replay").json()["steps"] == 14
        assert ask(client, view, "dice").json()["players"][0]["faces"] == [0, 0, 0, 1, 0, 6]
    won = host.do(opened(host, WHOLE), "settings", coaching=False)
    assert roughly(patiently(lambda: ask(host, won, "review"))) == asdict(review(WHOLE))
    assert ask(stranger, won, "viewpoint").json() == {"arms": [], "you": None, "may_practice": True}
    assert stranger.post(f"/tables/{won['id']}/branches", json={"steps": 3}).status_code == 201


def test_a_game_that_has_not_begun_or_does_not_exist_is_refused(browser):
    host = browser()
    lobby = host.open_table("person", "open", "empty", "empty")
    for route in ("hint", "outlook", "review", "replay", "dice", "ending", "puzzles"):
        assert refused(ask(host, lobby, route)) == (409, "not-now")
        assert refused(ask(host, {"id": "none"}, route)) == (404, "not-found")


@pytest.mark.parametrize("steps", [0, 24, 25, 26, 50, 61])
def test_the_pages_of_a_replay_hold_every_position_once(browser, steps):
    host, game = browser(), played(steps=steps)
    view, frames = opened(host, game), []
    while len(frames) <= steps:
        page = ask(host, view, "replay", step=len(frames)).json()
        assert (page["first"], page["steps"]) == (len(frames), steps)
        frames += page["frames"]
    positions = [position_after(game, step) for step in range(steps + 1)]
    assert [frame["marbles"] for frame in frames] == [marbles_view(state_of(each)) for each in positions]
    assert [bool(frame["events"]) for frame in frames] == [False] + [True] * steps
    assert frames[-1]["rolled"] == view["rolled"]
    assert ask(host, view, "replay", step=10**30).json() == page


def test_the_review_and_the_replay_follow_a_move_that_is_taken_back(browser):
    host = browser()
    view, _ = in_reach(host)
    seen = set()
    for move in view["moves"]:
        view = host.do(view, "move", move=move["move"])
        assert ask(host, view, "replay").json()["frames"][-1]["marbles"] == view["marbles"]
        seen.add(patiently(lambda: ask(host, view, "review")).json()["players"][0]["result"])  # noqa: B023
        view = host.do(view, "take-back")
    assert len(seen) == 2


def test_a_long_review_reports_its_progress_and_is_finished_by_asking_again(browser, tmp_path):
    with Server(
        tmp_path,
        prelude="import wahoo.service.coach.reviews as a, wahoo.tables.live.reviews as b\n"
        "a.PATIENCE_S = b._SLICE_S = 0\n",
    ) as server:
        host = browser(server)
        view = opened(host, WHOLE)
        first = patiently(lambda: ask(host, view, "review"), lambda reply: reply.json()["progress"])
        shares = [first.json()["progress"]]
        while (reply := ask(host, view, "review")).status_code == 202:
            shares.append(reply.json()["progress"])
        assert 0 < shares[0] < shares[-1] == 1
        assert shares == sorted(shares)
        assert roughly(reply) == asdict(review(WHOLE))
    assert not server.errors


def test_without_numba_the_coach_still_works(browser, tmp_path):
    with Server(tmp_path, prelude=WITHOUT_NUMBA) as server:
        host = browser(server)
        (view, position), won = in_reach(host), opened(host, WHOLE)
        hint = ask(host, view, "hint").json()
        assert (hint["move"], len(hint["chances"])) == (str(wahoo.bot("hard")(position)), len(view["moves"]))
        outlook = ask(host, view, "outlook").json()
        assert (len(outlook["sides"]), len(outlook["danger"])) == (2, 1)
        assert patiently(lambda: ask(host, won, "review")).json()["verdict"] == review(WHOLE).verdict
    assert not server.errors
