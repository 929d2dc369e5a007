"""Results, rematches, and seats that follow people through them."""

import pytest

import wahoo
from tests.storage.test_migration import standings
from wahoo.service.play import catch_up, invitations, seat_requests, tables
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.seats.seat_requests import MOST_REQUESTS


def ask(person, *arms):
    wanted = seat_requests.SeatsWanted(arms=list(arms))
    return person.call(seat_requests.ask_for_seats, person.evening.table_id, wanted)["you"]["asked"]["id"]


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
    assert [evening.room.table.arms_played_by(person.visitor) for person in (ann, bob, di)] == [[0], [1], []]
    assert [listed(person)[view["id"]]["you_won"] for person in (bob, di)] == [True, False]
    assert wahoo.read_record(ann.call(tables.download_record, view["id"]).content).players[1].name == "Bob"
    assert standings(evening.store, bob.visitor) == (1, {"Ann": (0, 0), "Bob": (1, 1), "Cy": (0, 0)})


def test_a_game_stays_theirs_who_move_to_another_device_after_its_win(evening):
    _, _, _, phone = evening.people
    evening.seat_three()
    evening.win(1)
    phone.do("claim", arm=1, key=evening.room.table.seats[1].key)
    assert evening.room.table.arms_played_by(phone.visitor) == [1]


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


def test_a_private_link_from_an_earlier_game_moves_the_seat_in_the_current_one_once(evening):
    _, bob, cy, di = evening.people
    evening.seat_three()
    first = evening.table_id
    key = bob.call(invitations.seat_link, first, 1)["url"].rpartition(".")[2]
    evening.win(1)
    second = evening.rematch()
    evening.win(1)
    evening.rematch()
    di.do("claim", at=first, arm=1, key=key)
    assert (di.look()["you"]["arms"], bob.look()["you"]["arms"]) == ([1], [])
    for game in (first, second, evening.table_id):
        with pytest.raises(ForbiddenError, match="only once"):
            cy.do("claim", at=game, arm=1, key=key)


def test_nobody_takes_a_seat_without_another_players_word(evening):
    ann, bob, cy, di = evening.people
    evening.seat_three()
    stranger, neighbor = ask(di, 1), ask(cy, 1)
    assert di.look()["you"]["requests"] == []
    for person, request in ((di, stranger), (di, neighbor), (cy, neighbor)):
        with pytest.raises(ForbiddenError):
            person.do("let-in", request=request)
    with pytest.raises(ForbiddenError):
        di.call(seat_requests.drop_seat_request, evening.table_id, neighbor)
    cy.do("let-in", request=stranger)
    assert [person.look()["you"]["arms"] for person in (bob, di)] == [[], [1]]
    for lapsed in (stranger, neighbor):
        with pytest.raises(NotNowError, match="no longer asking"):
            ann.do("let-in", request=lapsed)
    for arm, reason in ((1, "already holds"), (3, "Nobody holds")):
        with pytest.raises(NotNowError, match=reason):
            ask(di, arm)


def test_a_request_outlasts_a_restart_and_a_rematch_and_brings_the_evenings_games(evening):
    ann, _, cy, di = evening.people
    evening.seat_three()
    evening.win(1)
    first, request = evening.table_id, ask(di, 1)
    assert ask(di, 1) == request
    second = evening.rematch()
    evening.restart()
    assert [listed(cy)[game]["asking"] for game in (first, second)] == [False, True]
    ann.do("let-in", request=request)
    assert (listed(di).keys(), listed(cy)[second]["asking"]) == ({first, second}, False)


def test_a_crowd_of_requests_is_capped(evening):
    evening.seat_three()
    for number in range(2 * MOST_REQUESTS):
        newest = ask(type(evening.people[0])(evening, f"stranger {number}"), 1)
    evening.restart()
    requests = evening.people[0].look()["you"]["requests"]
    assert (len({each["number"] for each in requests}), requests[-1]["id"]) == (
        MOST_REQUESTS,
        newest,
    )


@pytest.mark.parametrize("is_connected", [False, True])
def test_hosting_follows_the_host_unless_the_old_device_is_still_there(evening, is_connected):
    ann, bob, _, di = evening.people
    evening.seat_three()
    if is_connected:
        ann.arrive()
    bob.do("let-in", request=ask(di, 0))
    assert (di.look()["you"]["host"], listed(di)[evening.table_id]["host"]) == (not is_connected,) * 2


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
