"""Phones that share nothing but the mailbox agree on every game and on the score."""

import json
import random
from contextlib import closing, suppress

import pytest

import wahoo
from tests.families.phones import SHORT, RefusedError, World
from tests.tables.driver import first_fact
from wahoo.engine.options import OPTIONS
from wahoo.tables import referee
from wahoo.tables.change import opening_change
from wahoo.tables.play import computers, facts
from wahoo.tables.play.table import Seat
from wahoo.web.link import carrier
from wahoo.web.link.mail import mailbox

NAMES = ("Ann", "Bob", "Cy")


@pytest.fixture
def world(tmp_path, monkeypatch, request, caplog):
    seed = getattr(request, "param", 0)
    dice = random.Random(seed)
    monkeypatch.setattr(referee, "roll_die", lambda: dice.randint(1, 6))
    monkeypatch.setattr(computers, "live_bot", lambda _: wahoo.bot("easy", seed))
    monkeypatch.setattr("wahoo.service.play.tables.work_ahead", lambda *_: None)
    with closing(World(tmp_path, seed)) as made:
        yield made
    assert not caplog.get_records("call")


def key_of(phone):
    return phone.get("/family/link")["url"].rpartition("/")[2]


def family_of(world, names=NAMES):
    host, *others = phones = [world.phone() for _ in names]
    host.post("/house-rules", **SHORT)
    host.post("/family/set-up", pace="instant")
    host.post("/family/invitation", me=names[0], others=list(names[1:]))
    for phone, name in zip(others, names[1:], strict=True):
        phone.post(f"/families/{key_of(host)}", name=name)
    world.wait(1)
    return phones


def begin(phones, computer=False, **how):
    seats = [{"kind": "relative", "person": each["id"]} for each in phones[0].get("/family")["people"]]
    table = phones[0].post("/family/tonight", seats=seats + [{"kind": "computer"}] * computer, **how)["id"]
    phones[0].world.wait(1)
    return table


def play(phones, table, turns=10**6):
    for phone in phones:
        phone.watch(table)
    for _ in range(turns):
        if phones[0].view["result"]:
            return phones[0].world.wait(2)
        if not any(phone.take_turn() for phone in phones):
            phones[0].world.wait(0.2)
    return None


def agreed(phones, path):
    first, *others = (phone.get(path) for phone in phones)
    assert others == [first] * len(others)
    return first


def score(phones):
    return {row["name"]: row["wins"] for row in agreed(phones, "/scores")["groups"][0]["standings"]}


@pytest.mark.parametrize("world", range(2, 6), indirect=True)
def test_whatever_happens_in_an_evening_all_hold_the_same_records_and_score(world):
    phones, luck = family_of(world), world.luck
    games = [begin(phones, computer=True)]
    world.drops = 0.1

    def wipe(phone):
        phone.wipe()

    def lose_the_mailbox(_):
        for phone in phones:  # with every copy gone at once, nothing could come back
            settle(phone)
        world.lose_everything()
        world.wait(40)

    def settle(phone):
        drops, world.drops = world.drops, 0
        world.set_trouble(None)
        phone.start()
        phone.go_offline(False)
        phone.watch(games[-1])
        world.wait(10)
        world.drops = drops

    mishaps = [
        lambda phone: phone.stop(),
        lambda phone: phone.go_offline(),
        lambda _: world.set_trouble(luck.choice(["unreachable", "quota"])),
        lambda _: world.put(games[-1], luck.choice([None, "{", '{"version":1,"first":"x"}'])),
        lambda phone: phone.carrier and phone.post("/family/people", name=f"Cousin {luck.randrange(3)}"),
        lambda phone: phone.cookie and wipe(phone),
        lose_the_mailbox,
    ]
    while len(games) < 3:
        with suppress(RefusedError):
            phone = luck.choice(phones)
            if luck.random() < 0.02:
                luck.choice(mishaps)(phone)
            elif luck.random() < 0.05:
                settle(phone)
            elif phone.view and phone.view["you"]["may_rematch"]:
                phone.do("rematch")
            elif not phone.take_turn():
                world.wait(0.3)
        games += {each.view["rematch"] for each in phones if each.view and each.view["rematch"]} - {*games}
    world.drops = 0
    for phone in phones * 2:
        settle(phone)
    records = [wahoo.read_record(agreed(phones, f"/tables/{game}/record")) for game in games[:2]]
    winners = [game.players[game.position.places[0][0]].name for game in records]
    assert {name: wins for name, wins in score(phones).items() if wins} == {
        n: winners.count(n) for n in winners
    }
    assert len({json.dumps([each["name"] for each in p.get("/family")["people"]]) for p in phones}) == 1
    assert [len(phone.get("/tables")) for phone in phones] == [3] * 3


def test_a_step_costs_one_request_and_one_entry_and_phones_do_not_race_for_the_computer(world):
    phones = family_of(world)
    table = begin(phones, computer=True)
    world.asked.clear()
    play(phones, table)
    assert len(world.logs[table]) == phones[0].view["step"] > 100
    assert world.asked.total() < phones[0].view["step"] + 30


def test_a_game_through_the_week_needs_never_two_phones_awake(world):
    phones = family_of(world)
    table = begin(phones, auto_play=True)
    for phone in phones:
        phone.stop()
    result = None
    while not result:
        for phone in phones:
            phone.start()
            phone.watch(table)
            world.wait(5)
            while phone.take_turn():
                world.wait(5)
            result = phone.view["result"]
            phone.stop()
    for phone in phones:
        phone.start()
    world.wait(5)
    assert sum(score(phones).values()) == 1
    assert [[game["status"] for game in phone.get("/tables")] for phone in phones] == [["won"]] * 3


def test_phones_see_who_is_there_and_their_reactions_and_a_television_sees_no_more(world):
    ann, bob, cy = phones = family_of(world)
    assert [each["here"] for each in ann.get("/family")["people"]] == [True] * 3
    table, television = begin(phones), world.phone()
    for phone in (ann, bob, television):
        phone.watch(table)
    cy.stop()
    bob.post(f"/tables/{table}/reactions", reaction="nice")
    world.wait(1)
    assert [seat["connected"] for seat in television.view["seats"]] == [True, True, False]
    for phone in (ann, bob, television):
        assert [each["arm"] for each in phone.messages if each["type"] == "reaction"] == [1]
    assert [each["here"] for each in ann.get("/family")["people"]] == [True, True, False]
    assert (television.get("/family")["shared"], television.get("/tables")) == (False, [])


def test_a_shared_game_waits_and_says_why_and_one_screen_never_waits(world):
    ann, *_ = phones = family_of(world)
    play(phones, begin(phones), turns=20)
    mover = next(phone for phone in phones if phone.view["you"]["may_act"])
    step = mover.view["step"]
    world.set_trouble("quota")
    with pytest.raises(RefusedError, match=r"waiting: .*until tomorrow.*by itself"):
        mover.take_turn()
    assert (mover.view["step"], mover.messages[-1]["type"]) == (step, "mailbox")
    play([ann], ann.post("/play-now", first_game=True)["id"])
    world.set_trouble(None)
    world.wait(40)
    assert sum(score(phones).values()) == 1


def test_a_wiped_phone_gets_everything_back_from_its_cookie(world):
    phone = world.phone()
    phone.post("/house-rules", **SHORT)
    phone.post("/family/me", name="Ann", face="bun")
    while not phone.get("/ladder")["next"]:
        play([phone], phone.post("/play-now", pace="instant", first_game=True)["id"])
    unfinished = phone.post("/play-now", pace="instant")["id"]
    play([phone], unfinished, turns=12)
    world.wait(1)
    world.run(phone.carrier.put_away())
    world.wait(1)
    paths = ("/family", "/ladder", "/scores", "/house-rules", f"/tables/{unfinished}/record")
    before = [phone.get(path) for path in paths]
    phone.wipe()
    assert [(game["id"], game["yours"]) for game in phone.get("/tables")] == [(unfinished, [0])]
    assert [phone.get(path) for path in paths] == before


def test_a_mailbox_that_lost_everything_gets_back_an_old_unfinished_game(world, monkeypatch):
    monkeypatch.setattr("wahoo.storage.bookmarks._MOST_SENT_AGAIN", 0)
    monkeypatch.setattr("wahoo.web.link.mail.rounds._MOST_LOOKED_AT", 1)
    ann, *_ = family_of(world)
    records = {}
    for _ in range(2):
        table = ann.post("/play-now", first_game=True)["id"]
        play([ann], table, turns=10)
        ann.look_away()
        world.wait(40)
        records[table] = ann.get(f"/tables/{table}/record")
    world.lose_everything()
    world.wait(100)
    tablet = world.phone()
    tablet.post(f"/families/{key_of(ann)}", name="Ann")
    world.wait(40)
    assert {table: tablet.get(f"/tables/{table}/record") for table in records} == records
    assert len(records) == 2


@pytest.mark.parametrize("fact", ['{"type":"move","move":"6:B-9"}', '{"type":"start"}', '{"type":"x"}', "7"])
def test_an_entry_against_the_rules_is_skipped_by_all(world, fact):
    phones = family_of(world)
    table = begin(phones)
    play(phones, table, turns=10)
    world.put(
        table, json.dumps({"version": 1, "first": phones[0].view["step"], "steps": [[1, "", "", fact]]})
    )
    play(phones, table)
    agreed([*phones, world.phone()], f"/tables/{table}/evening")
    agreed(world.phones, f"/tables/{table}/record")


def test_an_older_phone_updates_before_it_plays(world):
    phones = family_of(world)
    table = begin(phones)
    play(phones, table, turns=10)
    world.put(table, json.dumps({"version": mailbox.VERSION + 1, "steps": "of a new shape"}))
    with pytest.raises(RefusedError, match="newer Wahoo"):
        play(phones, table, turns=10)
    assert all(phone.updates for phone in phones)


def test_the_entries_version_is_raised_with_any_new_option_or_kind_of_step():
    assert (mailbox.VERSION, len(OPTIONS), len(facts.SHAPES)) == (1, 27, 15)


def test_changing_the_link_shuts_out_whoever_is_not_sent_the_new_one(world):
    ann, bob, cy = family_of(world)
    old = key_of(ann)
    ann.post("/family/link")
    world.wait(1)
    ann.post("/results", kind="tally", players=[{"name": "Ann", "wins": 7}])
    bob.post(f"/families/{key_of(ann)}", name="Bob")
    world.wait(1)
    assert score([ann, bob]) == {"Ann": 7}
    assert (cy.get("/family")["shut_out"], cy.get("/scores")["groups"]) == ("Ann's family", [])
    for phone in (bob, cy, world.phone()):
        with pytest.raises(RefusedError, match="ask your family"):
            phone.get(f"/families/{old}")
    assert [json.loads(world.logs[f"{key} door"][-1])["door"] is None for key in (old, key_of(ann))] == [
        True,
        False,
    ]


def test_a_deleted_game_goes_from_every_phone_and_its_result_stays(world):
    ann, bob, cy = phones = family_of(world)
    table = begin(phones)
    play(phones, table)
    cy.stop()
    with pytest.raises(RefusedError, match="Only the host"):
        bob.ask("DELETE", f"/tables/{table}")
    ann.ask("DELETE", f"/tables/{table}")
    cy.start()
    world.wait(5)
    assert (agreed(phones, "/tables"), bob.messages[-1]["type"]) == ([], "deleted")
    assert sum(score(phones).values()) == 1


def test_a_game_played_on_two_of_ones_own_phones_apart_is_kept_both_ways(world):
    phone, *_ = family_of(world)
    tablet, table = world.phone(), phone.post("/play-now", first_game=True)["id"]
    tablet.post(f"/families/{key_of(phone)}", name="Ann")
    world.wait(40)
    records = set()
    for each in (phone, tablet):
        each.go_offline()
        play([each], table, turns=15)
        world.wait(1)
        records.add(each.get(f"/tables/{table}/record"))
        each.look_away()
    for each in (phone, tablet):
        each.go_offline(False)
        world.wait(100)
    assert {tablet.get(f"/tables/{game['id']}/record") for game in tablet.get("/tables")} == records
    assert len(records) == 2


def test_a_seat_from_before_families_is_not_every_phones(world):
    ann, bob, _ = family_of(world)
    fact = first_fact("person", "open", "empty", "empty")
    fact |= {"host": carrier.PLAYER.id, "seats": {0: Seat("Ann", holder=carrier.PLAYER.id), 1: Seat("Blue")}}
    change = opening_change(fact)
    world.run(ann.carrier._mail.write(lambda store: store.save([change])))
    ann.post(f"/tables/{change.after.id}/invitation")
    yous = [phone.get(f"/tables/{change.after.id}")["you"] for phone in (ann, bob)]
    assert [(you["host"], you["arms"]) for you in yous] == [(True, [0]), (False, [])]
