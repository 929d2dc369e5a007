"""Results, rematches, and seats that follow people through them."""

import time

import pytest

import wahoo
from tests.storage.test_migration import standings
from wahoo.service.families.scores import read_scores
from wahoo.service.play import catch_up, invitations, tables
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.seats.absence import WEEK_S


def listed(person, **how):
    return {listing["id"]: listing for listing in person.call(tables.list_tables, **how)}


def test_the_win_stays_with_the_winner_when_a_newcomer_takes_the_seat(evening):
    ann, bob, _, di = evening.people
    evening.seat_three()
    evening.win(1)
    with pytest.raises(NotNowError, match="cannot be taken back"):
        bob.do("take-back")
    bob.do("free-seat", arm=1)
    view = di.do("sit", arm=1, name="Di")
    assert (view["seats"][1]["name"], view["result"]["players"][1]["name"]) == ("Di", "Bob")
    assert view["standings"] == [[1], [0], [2]]
    assert [evening.room.table.arms_played_by(person.known) for person in (ann, bob, di)] == [[0], [1], []]
    assert [listed(person)[view["id"]]["you_won"] for person in (bob, di)] == [True, False]
    assert wahoo.read_record(ann.call(tables.download_record, view["id"]).content).players[1].name == "Bob"
    assert standings(evening.store, bob.visitor) == (1, {"Ann": (0, 0), "Bob": (1, 1), "Cy": (0, 0)})
    assert di.call(read_scores)["groups"] == []


def test_playing_on_moves_no_streak_and_makes_no_second_game_of_a_saved_record(evening):
    ann = evening.people[0]
    evening.seat_three()
    evening.win(0)
    first, saved = evening.table_id, ann.call(tables.download_record, evening.table_id).content
    evening.seat_three()
    evening.win(1)
    evening.table_id = first
    ann.do("play-on")
    evening.win(2)
    ann.call(tables.open_record, saved.encode())
    assert standings(evening.store, ann.visitor) == (2, {"Ann": (1, 0), "Bob": (1, 1), "Cy": (0, 0)})


def test_an_evening_keeps_its_score_its_code_and_its_links(evening):
    ann, bob, *_ = evening.people
    evening.seat_three()
    games, code = [evening.table_id], ann.call(invitations.invite, evening.table_id)["code"]
    for winner in (1, 0, 1):
        evening.win(winner)
        games.append(evening.rematch())
    view = bob.look()
    assert [(row["name"], row["wins"]) for row in view["evening"]["score"]] == [
        ("Bob", 2),
        ("Ann", 1),
        ("Cy", 0),
    ]
    assert (view["evening"]["id"], view["evening"]["game"]) == (games[0], 4)
    assert bob.call(invitations.invite, games[3])["code"] == code
    assert not ann.look(games[0])["you"]["may_play_on"]
    with pytest.raises(NotNowError, match="rematch has begun"):
        ann.do("play-on", at=games[0])

    for deleted in (games[0], games[3]):
        ann.call(tables.delete_table, deleted)
    assert {bob.call(tables.read_evening, game)["current"] for game in games} == {games[2]}
    assert bob.call(invitations.find_by_code, invitations.Code(code=code)) == {"id": games[2]}
    assert ann.look(games[2])["you"]["may_rematch"]


def test_in_the_rematch_the_computer_keeps_only_the_seats_of_those_who_are_still_away(evening):
    ann, bob, *_ = evening.people
    evening.seat_three()
    for arm in (1, 2):
        ann.do("hand-over", arm=arm)
    evening.win(0)
    bob.arrive()
    evening.rematch()
    assert [seat["stand_in"] for seat in ann.look()["seats"]] == [False, False, True]


def test_hosting_is_handed_on_and_only_the_servers_computer_can_take_it(evening):
    ann, bob, cy, _ = evening.people
    evening.seat_three()
    for kind, details in (("make-host", {"arm": 1}), ("take-hosting", {})):
        with pytest.raises(ForbiddenError):
            bob.do(kind, **details)
    ann.do("make-host", arm=1)
    ann.do("free-seat", arm=0)
    with pytest.raises(ForbiddenError):
        ann.call(tables.delete_table, evening.table_id)
    assert (listed(ann), cy.call(tables.list_other_tables)) == ({}, [])
    assert [game["id"] for game in ann.call(tables.list_other_tables)] == [evening.table_id]
    assert ann.do("take-hosting")["events"][0]["text"] == "The computer that runs Wahoo is now the host."
    ann.call(tables.delete_table, evening.table_id)


def test_two_players_of_one_name_are_told_apart(evening):
    ann, bob, *_ = evening.people
    evening.open_table(ann, "person", "open", "empty", "empty", pace="instant")
    assert [seat["name"] for seat in bob.do("sit", arm=1, name="ANN")["seats"]] == ["Ann (Red)", "ANN (Blue)"]
    ann.do("start")
    evening.wait(5)
    _, red, blue = ann.call(tables.describe_position, evening.table_id)
    assert ("Ann (Red)" in red, "ANN (Blue)" in blue) == (True, True)


def test_the_list_says_whose_turn_it_is_and_can_put_yours_first(evening):
    ann, bob, *_ = evening.people
    evening.seat_three()
    bobs = evening.table_id
    evening.pass_turn()
    evening.seat_three()
    anns = evening.table_id
    assert [(game["turn"], game["your_turn"]) for game in listed(bob).values()] == [(0, False), (1, True)]
    assert list(listed(bob, yours_first=True)) == [bobs, anns]
    for kind, details in (("pause", {}), ("hand-over", {"arm": 0})):
        ann.do(kind, **details)
        assert not listed(ann)[anns]["your_turn"]
        if kind == "pause":
            ann.do("resume")


def test_what_was_missed_begins_after_ones_own_turn_or_the_last_step_seen(evening):
    ann, bob, _, watcher = evening.people
    evening.seat_three()
    evening.pass_turn()
    left = ann.look()
    rolled = bob.do("roll", dice=[6, 6])
    now = bob.do("move", move="6:B-0")

    def steps_missed(person, **seen):
        views = person.call(catch_up.read_missed, now["id"], now["step"], **seen)["views"]
        return [
            (view["step"], view["marbles"], [event["type"] for event in view["events"]]) for view in views
        ]

    assert steps_missed(ann) == [
        (left["step"], left["marbles"], []),
        (rolled["step"], left["marbles"], ["roll"]),
        (now["step"], now["marbles"], ["move"]),
    ]
    assert [step for step, *_ in steps_missed(ann, seen=rolled["step"])] == [rolled["step"], now["step"]]
    assert steps_missed(bob, seen=left["step"]) == steps_missed(watcher) == []


def test_a_freed_seat_is_not_taken_under_the_last_sitters_name(evening):
    ann, _, _, di = evening.people
    evening.seat_three()
    ann.do("free-seat", arm=1)
    assert di.do("sit", arm=1)["seats"][1]["name"] == "Blue"


@pytest.mark.parametrize(("late", "names"), [(1, "Ann Bob Cy Di"), (3, "Ann Bob Cy Di Ed Flo")])
def test_whoever_comes_late_is_in_the_next_game_on_six_arms_if_need_be(evening, late, names):
    ann, _, _, di = evening.people
    evening.seat_three()
    for name in ("Di", "Ed", "Flo")[:late]:
        view = di.do("next-game", name=name)
    assert (view["you"]["waits"], view["latecomers"]) == ([*range(late)], names.split()[3:])
    with pytest.raises(NotNowError, match="already in the next game"):
        di.do("next-game", name="Di")
    evening.win(0)
    evening.rematch()
    assert [seat["name"] for seat in ann.look()["seats"]] == names.split()
    assert di.look()["you"]["arms"] == [*range(3, 3 + late)]


def test_a_latecomer_takes_a_computers_seat_unless_the_host_says_no(evening):
    ann, bob, cy, _ = evening.people
    evening.open_table(ann, "person", "computer", "computer", "computer", pace="instant")
    for person in (bob, cy):
        person.do("next-game", name=person.name)
    with pytest.raises(ForbiddenError):
        bob.do("stop-waiting", index=1)
    ann.do("stop-waiting", index=1)
    ann.do("hand-over", arm=0)
    ann.arrive()
    evening.wait(600)
    evening.rematch()
    assert [seat["name"] for seat in ann.look()["seats"]] == ["Ann", "Bob", "Yellow", "Green"]


def test_whoever_is_handed_the_hosting_can_delete_the_whole_evening(evening):
    ann, bob, *_ = evening.people
    evening.seat_three()
    evening.win(0)
    games = [evening.table_id, evening.rematch()]
    ann.do("make-host", arm=1)
    assert [game["host"] for game in listed(bob).values()] == [True, True]
    for game in games:
        bob.call(tables.delete_table, game)
    assert listed(ann) == {}


def test_through_the_week_a_table_plays_on_after_a_restart_and_waits_in_days(evening, monkeypatch):
    ann, bob, *_ = evening.people
    monkeypatch.setattr("time.time", lambda: 1e9 + evening.now)
    evening.open_table(ann, "person", "open", "empty", "empty", auto_play=True)
    bob.do("sit", arm=1, name="Bob")
    ann.do("start")
    assert not any(game["your_turn"] for person in (ann, bob) for game in listed(person).values())
    evening.restart()
    evening.wait(100)
    (mover,) = (person for person in (ann, bob) if listed(person)[evening.table_id]["your_turn"])
    view = mover.look()
    assert (view["you"]["may_act"], view["forced"], view["phase"]) == (True, False, "move")
    for seconds, is_overdue in ((WEEK_S - 200, False), (300, True)):
        evening.restart()
        now = time.time() + seconds
        monkeypatch.setattr("time.time", lambda now=now: now)
        assert ann.look()["waiting"]["overdue"] is is_overdue
