"""When the others may go on without someone."""

import pytest

from wahoo.service.play import polling, tables
from wahoo.tables import referee
from wahoo.tables.errors import ForbiddenError, NotFoundError
from wahoo.tables.live import rooms
from wahoo.tables.seats.absence import AWAY_S, IDLE_S


def seconds_until(evening, condition):
    began = evening.now
    while not condition():
        assert evening.now - began < 1000
        evening.wait(0.5)
    return pytest.approx(evening.now - began, abs=1)


def gathered(evening, **how):
    evening.seat_three(**how)
    for person in evening.people:
        person.arrive()
    return evening.people


def test_a_guest_who_leaves_after_the_host_has_walked_off_stops_nobody(evening):
    _, bob, cy, watcher = gathered(evening)
    assert seconds_until(evening, lambda: 0 in cy.view["you"]["may_reassign"]) == IDLE_S
    cy.do("hand-over", arm=0)
    cy.do("roll", dice=[2, 3])
    bob.leave()
    assert cy.view["waiting"] == {"arm": 1, "connected": False, "overdue": False}
    assert cy.wait_ends == pytest.approx(evening.now + AWAY_S)
    with pytest.raises(ForbiddenError):
        cy.do("hand-over", arm=1)
    assert seconds_until(evening, lambda: 1 in cy.view["you"]["may_reassign"]) == AWAY_S
    assert watcher.view["you"]["may_reassign"] == []
    cy.do("hand-over", arm=1)


def test_a_guest_who_walks_off_with_the_screen_on_stops_nobody_when_the_host_has_left(evening):
    ann, _, cy, _ = gathered(evening)
    evening.pass_turn()
    ann.leave()
    assert seconds_until(evening, lambda: 1 in cy.view["you"]["may_reassign"]) == IDLE_S


def test_a_phone_that_keeps_coming_and_going_and_other_chatter_buy_no_time(evening):
    ann, bob, cy, _ = gathered(evening)
    evening.pass_turn()
    for pace in ("slow", "fast", "slow", "fast"):
        assert 1 not in cy.view["you"]["may_reassign"]
        bob.leave()
        evening.wait(IDLE_S / 4)
        bob.arrive()
        ann.do("settings", pace=pace)
    evening.wait(0.1)
    assert 1 in cy.view["you"]["may_reassign"]


def test_after_a_pause_everyone_has_their_full_time_again(evening):
    _, bob, cy, _ = gathered(evening)
    bob.do("pause")
    evening.wait(3600)
    assert cy.view["waiting"] is None
    cy.do("resume")
    assert seconds_until(evening, lambda: 0 in cy.view["you"]["may_reassign"]) == IDLE_S


def test_a_guest_can_fill_and_start_a_lobby_whose_host_has_walked_off(evening):
    ann, bob, *_ = evening.people
    evening.open_table(ann, "open", "open", "open", "open")
    ann.arrive()
    evening.wait(600)
    bob.arrive()
    bob.do("sit", arm=1)
    assert seconds_until(evening, lambda: bob.view["you"]["runs_table"]) == IDLE_S
    bob.do("set-seat", arm=0, seat={"kind": "computer"})
    assert bob.do("start")["status"] == "roll-off"


@pytest.mark.parametrize(("stood_in", "patience"), [(False, IDLE_S), (True, AWAY_S)])
def test_a_guest_can_call_the_rematch_that_the_host_does_not(evening, stood_in, patience):
    ann, bob, *_ = gathered(evening)
    if stood_in:
        ann.do("hand-over", arm=0)
    evening.win(1)
    assert seconds_until(evening, lambda: bob.view["you"]["may_rematch"]) == patience


def test_a_screen_that_polls_is_connected_until_it_stops_and_misses_nothing(evening):
    ann, bob, cy, _ = evening.people
    evening.seat_three()
    ann.arrive()
    opened = bob.call(polling.open_screen, evening.table_id)

    def poll(after, person=bob):
        reply = person.call(polling.read_messages, evening.table_id, opened["screen"], after)
        return [message["view"]["paused_by"] for message in reply["messages"]]

    assert [message["type"] for message in opened["messages"]] == ["welcome"]
    assert [poll(1) for _ in range(40)] == [[]] * 40
    assert (evening.now > AWAY_S, ann.view["seats"][1]["connected"]) == (True, True)
    ann.do("pause")
    ann.do("resume")
    assert poll(1) == poll(1) == ["Ann", None], "a reply may be lost"
    assert poll(2) == [None]
    for wrong in ((1, bob), (9, bob), (3, cy)):
        with pytest.raises(NotFoundError):
            poll(*wrong)
    assert seconds_until(evening, lambda: not ann.view["seats"][1]["connected"]) == polling.LAPSE_S


def test_with_nobody_looking_the_table_plays_up_to_the_next_real_choice(evening, monkeypatch):
    monkeypatch.setattr(rooms, "IDLE_S", 0.5)  # less than the pause before any step
    ann = evening.people[0]
    evening.open_table(ann, "person", "computer", "computer", "computer", auto_play=True, pace="slow")
    evening.wait(600)
    (listing,) = ann.call(tables.list_tables)
    view = ann.look()
    assert (listing["your_turn"], view["you"]["may_act"], view["phase"], view["forced"]) == (
        True,
        True,
        "move",
        False,
    )


def test_a_table_that_cannot_take_its_own_step_is_let_go(evening, monkeypatch):
    monkeypatch.setattr(referee, "MOST_STEPS", 3)
    evening.open_table(evening.people[0], "person", "computer", "computer", "computer")
    room = evening.room
    evening.wait(2 * rooms.IDLE_S)
    assert (room.table.step, room.is_closed) == (3, True)


def test_only_someone_who_watches_alone_can_skip_the_computers_turns(evening):
    ann, bob, *_ = evening.people
    evening.open_table(ann, "person", "computer", "computer", "computer", pace="slow")
    for person in (ann, bob):
        person.arrive()
    for alone in (False, True):
        ann.call(tables.skip_ahead, evening.table_id)
        evening.wait(0.1)
        assert ann.view["you"]["may_act"] == alone
        bob.leave()
    assert not any(event["ms"] for event in ann.view["events"])
    assert ann.do("roll")["events"][0]["ms"]
