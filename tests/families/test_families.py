"""A family's people, rules and score, through the service."""

import random
import time
from collections import Counter
from contextlib import suppress

import pytest

import wahoo
from tests.analysis.coach.games import played
from tests.service.wins import against, record_won_by
from tests.tables.driver import as_sent
from tests.tables.evening import QUICK, Person
from wahoo.families.crediting import count_of
from wahoo.service.families import joining, ladder, people, scores, tonight
from wahoo.service.families.joining import Answer, Choice, Founding
from wahoo.service.families.people import Double, Looks
from wahoo.service.families.scores import NewResult, Share, Striking
from wahoo.service.play import invitations, tables
from wahoo.service.rules import rule_sets
from wahoo.tables.errors import NotFoundError, NotNowError
from wahoo.tables.play.characters import LADDER
from wahoo.tables.play.commands import SeatPlan


def invite(device, me, *others, **how):
    device.call(joining.invite_family, Founding(me=me, others=list(others), **how))
    return key_of(device)


def key_of(device):
    return device.call(joining.read_link)["url"].rpartition("/")[2]


def join(device, key, name, **how):
    return device.call(joining.join_family, key, Answer(name=name, **how))


def ids(device):
    return {each["name"]: each["id"] for each in device.call(people.read_family)["people"]}


def wins(device, span="All time"):
    groups = device.call(scores.read_scores)["groups"]
    return {row.name: row.wins for group in groups if group.name == span for row in group.standings}


def finish(device, players, winner=0):
    return device.call(tables.open_record, record_won_by(winner, players).encode())["id"]


def add_game(device, winner, *losers, **how):
    shares = [Share(name=winner, wins=1), *(Share(name=name) for name in losers)]
    device.call(scores.add_result, NewResult(kind="wooden", players=shares, **how))


def test_looking_stores_nothing(evening):
    before = list(evening.store.database.iterdump())
    for read in (people.read_family, scores.read_scores, ladder.read_ladder, tables.list_tables):
        evening.people[1].call(read)
    assert list(evening.store.database.iterdump()) == before


def test_what_someone_played_alone_comes_along_and_is_on_their_next_device(evening):
    _, bob, cy, di = evening.people
    won = finish(cy, against(LADDER[1], "Red"))
    cy.call(rule_sets.keep_rules, QUICK.model_copy(update={"title": "Mine"}))
    unfinished = cy.call(ladder.play_now, ladder.QuickGame())["id"]
    assert wins(cy) == {"You": 1, "Clover": 0}
    key = invite(bob, "Bob", "Cyrus")
    for device in (cy, di):
        assert join(device, key, "cyrus")["rules"]["title"] == "Classic"
    assert wins(bob) == wins(di) == {"Cyrus": 1, "Clover": 0}
    assert [device.call(ladder.read_ladder)["next"] for device in (bob, cy, di)] == [0, 2, 2]
    assert [each["title"] for each in di.call(rule_sets.list_kept_rules)] == ["Mine"]
    assert {game["id"] for game in di.call(tables.list_tables)} == {won, unfinished}
    assert (di.look(unfinished)["you"]["arms"], di.look(unfinished)["seats"][0]["name"]) == ([0], "Cyrus")


def test_a_guests_wins_become_theirs_when_they_join_and_follow_a_new_name_and_a_merge(evening):
    ann, bob, *_ = evening.people
    evening.seat_three()
    evening.win(1)
    key = invite(ann, "Ann", "Robert")
    add_game(ann, "Robert", "Ann")
    join(bob, key, "Bob")
    assert wins(bob) == {"Bob": 1, "Robert": 1, "Ann": 0, "Cy": 0}
    with pytest.raises(NotNowError, match="merge them"):
        ann.call(people.change_person, ids(ann)["Bob"], Looks(name="robert"))
    ann.call(people.merge_person, ids(ann)["Bob"], Double(of=ids(ann)["Robert"]))
    bob.call(people.name_me, Looks(name="Rob"))
    ann.call(people.add_person, Looks(name="Bob"))
    assert wins(ann) == {"Rob": 2, "Ann": 0, "Cy": 0}
    assert bob.look()["you"]["arms"] == [1]


def test_a_guest_who_types_a_name_of_the_family_is_not_that_person_until_they_say_so(evening):
    ann = evening.people[0]
    invite(ann, "Ann", "Bob")
    evening.seat_three()
    evening.win(1)
    assert wins(ann) == {"Bob (guest)": 1, "Ann": 0, "Cy": 0}
    for _ in range(2):
        ann.call(scores.claim_results, scores.Namesake(name="Bob"))
        assert wins(ann) == {"Bob": 1, "Ann": 0, "Cy": 0}


def test_a_stand_ins_win_earns_no_rung_and_the_last_roll_earns_no_win(evening):
    ann, bob, _, di = evening.people
    while not bob.call(scores.read_scores)["groups"] or "Stand-in" not in [
        n for n, w in wins(bob).items() if w
    ]:
        game = ladder.QuickGame(rules=QUICK, pace="instant", first_game=True)
        evening.table_id = bob.call(ladder.play_now, game)["id"]
        bob.do("hand-over", arm=0)
        bob.arrive()
        evening.wait(300)
    assert (bob.call(ladder.read_ladder)["next"], wins(bob).get("You")) == (0, None)

    evening.seat_three()
    for _ in range(300):
        evening.pass_turn()
    ann.do("free-seat", arm=1)
    di.do("sit", arm=1, name="Di")
    evening.win(1)
    assert (wins(ann), wins(di)) == ({"Bob": 1, "Ann": 0, "Cy": 0}, {})


def test_tonight_this_year_and_all_time(evening, monkeypatch):
    ann, noon = evening.people[0], 1_782_216_000  # in June
    monkeypatch.setattr("time.time", lambda: noon)
    monkeypatch.setattr("time.localtime", lambda at=noon: time.gmtime(at))
    ann.call(scores.add_result, NewResult(kind="tally", players=[Share(name="Gran", wins=40)]))
    for hours_ago in (24 * 365, 24 * 7, 14, 9):
        add_game(ann, "Gran", "Jo", at=noon - 3600 * hours_ago, id=f"{hours_ago}")
    add_game(ann, "Gran", "Jo", id="9")
    assert [wins(ann, span)["Gran"] for span in ("Tonight", "This year", "All time")] == [2, 3, 44]
    (gran, _) = ann.call(scores.read_scores)["groups"][0].standings
    assert (gran.games, gran.tally, gran.streak) == (4, 40, 4)


@pytest.mark.parametrize(
    ("shares", "cause"),
    [([("Jo", 0), ("Al", 0)], "Say who won"), ([("Jo", 1)], "two to six"), ([("Jo", 1), ("jo", 0)], "twice")],
)
def test_a_result_that_cannot_be_is_refused(evening, shares, cause):
    result = NewResult(kind="wooden", players=[Share(name=name, wins=won) for name, won in shares])
    with pytest.raises(wahoo.WahooError, match=cause):
        evening.people[0].call(scores.add_result, result)


@pytest.mark.parametrize(
    ("count", "options", "arms", "computers"),
    [(2, {}, 4, 0), (3, {"partners": True}, 4, 1), (5, {}, 6, 0), (5, {"partners": True}, 6, 1)],
)
def test_play_tonight_adds_only_what_the_rules_need_and_twice_is_once(
    evening, count, options, arms, computers
):
    ann, bob, *_ = evening.people
    ann.call(rule_sets.keep_rules, rule_sets.RulesSpec(options=options, title="Ours"))
    join(bob, invite(ann, "Ann", "Bob", "Cy", "Di", "Ed"), "Bob")
    seats = [SeatPlan(kind="relative", person=each) for each in list(ids(ann).values())[:count]]
    view, again = (each.call(tonight.play_tonight, tonight.Tonight(seats=seats)) for each in (ann, bob))
    assert (view["id"], view["title"], len(view["marbles"])) == (again["id"], "Ours", arms)
    assert sum(bool(seat["level"]) for seat in view["seats"]) == computers == len(view["seats"]) - count
    assert [len(each["you"]["arms"]) for each in (view, again)] == [1, 1]


def test_nobody_seats_a_person_of_another_family(evening):
    ann, bob, *_ = evening.people
    invite(ann, "Ann")
    seats = [SeatPlan(kind="person"), SeatPlan(kind="relative", person=ids(ann)["Ann"])]
    with pytest.raises(wahoo.WahooError, match="not one of your family"):
        bob.call(tonight.play_tonight, tonight.Tonight(seats=seats))


def test_a_tablet_is_several_people_and_a_person_is_in_two_families(evening):
    _, bob, cy, tablet = evening.people
    first, second = invite(bob, "Bob", "Gran", "Gramps"), invite(cy, "Cy", "Gran")
    add_game(bob, "Gran", "Bob")
    home = tablet.call(joining.read_door, first)["name"]
    join(tablet, first, "Gran")
    assert len(join(tablet, first, "Gramps", also=True)["us"]) == 2
    (other,) = join(tablet, second, "Gran")["others"]
    assert (other["name"], wins(tablet), wins(cy)) == (home, {}, {})
    tablet.call(joining.switch, Choice(id=ids(bob)["Gran"]))
    assert (tablet.call(people.read_family)["me"], wins(tablet)) == (ids(bob)["Gran"], wins(bob))


def test_kept_rules_are_capped_and_one_damaged_fact_hides_no_other(evening, caplog):
    ann = evening.people[0]
    for number in range(rule_sets.MOST_KEPT):
        ann.call(rule_sets.keep_rules, rule_sets.RulesSpec(title=f"Ours {number:02}"))
    with pytest.raises(wahoo.RulesError, match="at most 50"):
        ann.call(rule_sets.keep_rules, rule_sets.RulesSpec(title="One more"))
    evening.store.database.execute("UPDATE family_facts SET fact = x'00ff' WHERE fact LIKE '%Ours 00%'")
    ann.call(rule_sets.forget_rules, "Ours 01")
    assert ann.call(rule_sets.list_kept_rules)[0]["title"] == "Ours 02"
    assert "cannot be read" in caplog.text


def test_only_captures_of_opponents_count():
    rules = wahoo.Rules.preset("fire-station", marbles=2, partners=True, partner_landing="capture")
    whole = played(rules, ["random"] * 4, names=["Al", "al", "Cy", "Di"])
    captured = [
        (before.turn, (victim - before.turn) % 2)
        for before, _, after in whole.replay()
        for victim in range(4)
        if after.marbles(victim).count("B") > before.marbles(victim).count("B")
    ]
    assert {is_opponent for _, is_opponent in captured} == {0, 1}
    assert +count_of(whole).captures == Counter(arm for arm, is_opponent in captured if is_opponent)


class Years:
    """Takes random actions in one family, and keeps its own account of who has won what."""

    def __init__(self, evening, luck):
        self.evening, self.luck, self.met = evening, luck, Counter()
        self.stranger, self.shut_out = evening.people[3], []
        founder = Person(evening, f"phone {luck.random()}")
        self.keys = [invite(founder, "P0", "P1", "P2")]
        self.names, self.devices = {number: f"P{number}" for number in range(3)}, {founder: 0}
        self.winners, self.struck, self.tables, self.serial = {}, set(), [], iter(range(3, 10**6))

    def act(self):
        actions = [self.new_device, self.play, self.play, self.wooden, self.strike, self.rename, self.merge]
        action = self.luck.choice([*actions, self.delete, self.change_link, self.restart])
        with suppress(IndexError):
            action(self.luck.choice(list(self.devices)))
            self.met[action.__name__] += 1

    def new_device(self, _):
        device, is_new = Person(self.evening, f"phone {self.luck.random()}"), self.luck.random() < 0.4
        person = next(self.serial) if is_new else self.luck.choice(list(self.names))
        self.names.setdefault(person, f"P{person}")
        if self.luck.random() < 0.5:
            finish(device, against(LADDER[0]._replace(name=f"Duck {next(self.serial)}"), "Red"))
            self.winners[self.latest(device)] = person
        join(device, self.keys[-1], self.names[person])
        self.devices[device] = person

    def latest(self, device):
        (new,) = {each["id"] for each in device.call(scores.read_scores, 999)["results"]} - {*self.winners}
        return new

    def play(self, device):
        person = self.luck.choice(list(self.names))
        players = {0: wahoo.Player(self.names[person]), 2: wahoo.Player(f"Guest {next(self.serial)}")}
        self.tables.append((device, finish(device, players)))
        self.winners[self.latest(device)] = person

    def wooden(self, device):
        person = self.luck.choice(list(self.names))
        add_game(device, self.names[person].upper(), "A guest")
        self.winners[self.latest(device)] = person

    def strike(self, device):
        result = self.luck.choice(list(self.winners))
        self.struck ^= {result}
        device.call(scores.strike_result, result, Striking(struck=result in self.struck))

    def rename(self, device):
        person, name = self.luck.choice(list(self.names)), f"Name {next(self.serial)}"
        device.call(people.change_person, ids(device)[self.names[person]], Looks(name=name))
        self.names[person] = name

    def merge(self, device):
        if len(self.names) > 1:
            double, heir = self.luck.sample(list(self.names), 2)
            known = ids(device)
            device.call(
                people.merge_person, known[self.names.pop(double)], Double(of=known[self.names[heir]])
            )
            for account in (self.winners, self.devices):
                account.update({key: heir for key, person in account.items() if person == double})

    def delete(self, _):
        device, table = self.tables.pop()
        self.evening.run(
            self.evening.service.rooms.delete(table, None if device in self.shut_out else device.known)
        )

    def change_link(self, device):
        device.call(joining.change_link)
        self.keys.append(key_of(device))
        for other in [each for each in self.devices if each is not device]:
            if self.luck.random() < 0.7:
                join(other, self.keys[-1], self.names[self.devices[other]])
            else:
                self.shut_out.append(other)
                del self.devices[other]

    def restart(self, _):
        self.evening.restart()

    def check(self):
        true = Counter(
            self.names[person] for result, person in self.winners.items() if result not in self.struck
        )
        for device, person in self.devices.items():
            assert +Counter(wins(device)) == true
            assert {*ids(device)} == {*self.names.values()}
            assert device.call(people.read_family)["me"] == ids(device)[self.names[person]]
        member = next(iter(self.devices))
        secrets = [*self.keys, *ids(member).values()]
        for outsider in (self.stranger, *self.shut_out[-2:]):
            assert (wins(outsider), outsider.call(tables.list_tables, family=True)) == ({}, [])
            seen = [outsider.call(people.read_family)]
            for _, table in self.tables[-1:]:
                seen += [outsider.look(table), outsider.call(invitations.invite, table)]
                assert outsider.look(table)["you"]["arms"] == []
            assert not any(secret in str(as_sent(seen)) for secret in secrets)
            for old in self.keys[-3:-1]:
                with pytest.raises(NotFoundError):
                    outsider.call(joining.read_door, old)


def test_whatever_a_family_does_every_device_has_its_true_score_and_outsiders_nothing(evening):
    met = Counter()
    for seed in range(4):
        years = Years(evening, random.Random(seed))
        for _ in range(40):
            years.act()
            years.check()
        met += years.met
    assert len(met) == 9
