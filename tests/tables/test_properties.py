"""Evenings of joins, leaves, idling, seats, rematches and deletions, with one checker after every action."""

import random
from collections import Counter
from contextlib import suppress

import pytest

import wahoo
from tests.tables.driver import command, load
from wahoo.service.play import invitations, tables
from wahoo.tables import referee
from wahoo.tables.errors import NotFoundError
from wahoo.tables.play import computers
from wahoo.tables.play.computers import acts_by_itself
from wahoo.tables.seats.absence import AWAY_S, IDLE_S, WEEK_S

NIGHTS, ACTIONS = 8, 120
WAITS = (0.5, 10, AWAY_S - 1, AWAY_S + 1, IDLE_S - 1, IDLE_S + 1)


def ways_on(view):
    """The commands that a view offers for getting the game moving."""
    you, turn = view["you"], view["turn"]
    if view["paused_by"]:
        return [("resume", {})]
    if you["may_act"]:
        dice = {"dice": [6] * view["dice_to_roll"]} if view["settings"]["real_dice"] else {}
        return [("move", {"move": move["move"]}) for move in view["moves"]] or [("roll", dice)]
    if turn is not None:
        return [("hand-over", {"arm": turn})] * (turn in you["may_reassign"])
    if view["status"] != "lobby":
        return [("rematch", {})] * you["may_rematch"] + [("play-on", {})] * you["may_play_on"]
    taken = {seat["arm"] for seat in view["seats"] if not seat["open"]}
    fill = ("set-seat", {"arm": min({0, 1, 2, 3} - taken, default=0), "seat": {"kind": "computer"}})
    return [("start", {}) if len(taken) > 1 else fill] * you["runs_table"]


class Night:
    """Takes random actions, and keeps its own account of what must then hold."""

    def __init__(self, evening, luck):
        self.evening, self.luck, self.people = evening, luck, evening.people
        kinds = luck.choice([("person", "open", "open", "computer"), ("open", "open", "open", "empty")])
        evening.open_table(luck.choice(self.people), *kinds, real_dice=luck.random() < 0.3, pace="fast")
        self.games, self.links = [evening.table_id], [evening.table_id]
        self.code = self.people[0].call(invitations.invite, evening.table_id)["code"]
        self.results, self.met = {}, Counter()
        self.state, self.changed_at, self.promises = None, 0.0, {}
        self.holders, self.approved, self.is_watched = {}, set(), False

    def act(self):
        weights = {
            self.come_or_go: 8,
            self.wait: 8,
            self.go_on: 8,
            self.change_a_seat: 6,
            self.make_way: 3,
            self.come_late: 1,
            self.meddle: 3,
            self.play_to_a_win: 2,
            self.delete: 0.6,
            self.restart: 0.4,
        }
        (action,) = self.luck.choices([*weights], [*weights.values()])
        self.approved = set()
        if action != self.wait:
            self.promises = {}
        with suppress(wahoo.WahooError):  # most people try things that they may not do
            action(self.luck.choice(self.people))
        self.follow_the_evening()

    def come_or_go(self, person):
        person.leave() if person.view and self.luck.random() < 0.6 else person.arrive()

    def wait(self, _):
        self.evening.wait(self.luck.choice(WAITS))

    def restart(self, _):
        self.evening.restart()
        self.changed_at = self.evening.now

    def go_on(self, person):
        if ways := ways_on(person.look()):
            kind, details = self.luck.choice(ways)
            after = person.do(kind, **details)
            assert kind != "set-seat" or ways_on(after), "filling a seat is only half of the way on"
            if rematch := after["rematch"]:
                self.games.append(rematch)
                self.links.append(rematch)
                self.met["rematch"] += 1

    def change_a_seat(self, person):
        kind = self.luck.choice(["sit"] * 4 + ["free-seat", "hand-over", "resume-seat", "make-host"])
        name = {"name": self.luck.choice([person.name, person.name, "Sam"])} if kind == "sit" else {}
        person.do(kind, arm=self.luck.randrange(4), **name)

    def make_way(self, person):
        newcomer = self.luck.choice(self.people)
        for arm in person.look()["you"]["arms"][:1]:
            person.do("free-seat", arm=arm)
            self.approved = set()
            view = newcomer.do("sit", arm=arm, name=newcomer.name)
            self.approved = {(arm, newcomer.known.me)}
            self.met["newcomer after the win"] += bool(view["result"] and newcomer is not person)

    def come_late(self, person):
        person.do("next-game", name=person.name)
        self.met["latecomer"] += 1

    def meddle(self, person):
        kind = self.luck.choice(["pause", "take-back", "take-hosting", "settings", "play-on"])
        setting = {self.luck.choice(["real_dice", "auto_play"]): self.luck.random() < 0.4}
        person.do(kind, at=self.luck.choice(self.games), **(setting if kind == "settings" else {}))

    def play_to_a_win(self, _):
        room = self.evening.room
        while room.table.turn is not None and not room.table.paused_by:
            table, movers = room.table, [each for each in self.people if room.referee(each.known).may_act]
            if acts_by_itself(table):
                self.evening.wait(5)
            elif not movers:
                return
            else:
                typed = (
                    self.luck.choices(range(1, 7), k=table.dice_to_roll) if table.settings.real_dice else None
                )
                move = {} if table.must_roll else {"move": str(wahoo.bot("medium", 1)(table.position))}
                sent = (
                    command(table.step, "move", **move) if move else command(table.step, "roll", dice=typed)
                )
                self.evening.run(room.submit(sent, movers[0].known))

    def delete(self, person):
        if len(self.games) > 1:
            game = self.luck.choice(self.games)
            host = next(each for each in self.people if each.look(game)["you"]["host"])
            host.call(tables.delete_table, game)
            self.games.remove(game)
            self.met["deletion"] += 1

    def follow_the_evening(self):
        """As pages do, by what their screens were told."""
        if self.evening.table_id != self.games[-1]:
            self.evening.table_id, self.holders = self.games[-1], {}
        for person in self.people:
            if person.was_deleted:
                person.arrive(person.call(tables.read_evening, person.view["id"])["current"])
            elif person.view and person.view["evening"]["current"] != person.view["id"]:
                person.arrive(person.view["evening"]["current"])

    def check(self):
        table = self.evening.room.table
        self.check_ways_on(table)
        self.check_seats(table)
        self.check_results()
        self.check_evening(table)

    def check_ways_on(self, table):
        """Anyone seated and present has a way on, or sees when they will have, and that is soon."""
        now, room = self.evening.now, self.evening.room
        state = (table.id, table.step)
        # A table that nobody watches leaves memory, and begins a new wait when someone comes.
        was_watched, self.is_watched = self.is_watched, any(person.view for person in self.people)
        if state != self.state or not was_watched:
            self.state, self.changed_at, self.promises = state, now, {}
        for person in self.people:
            view = person.view
            if not view or not (view["you"]["arms"] or view["you"]["host"]) or acts_by_itself(table):
                continue
            assert (view["id"], view["step"]) == state
            for kind, details in ways_on(view):
                room.referee(person.known).decide(command(table.step, kind, **details))
            if ways_on(view):
                self.met["way on without someone"] += bool(view["waiting"] and view["waiting"]["overdue"])
                continue
            assert view["waiting"] and not view["waiting"]["overdue"]
            assert (
                now
                <= person.wait_ends
                <= self.changed_at + (WEEK_S if table.settings.auto_play else IDLE_S) + 0.001
            )
            assert person.wait_ends == pytest.approx(
                self.promises.setdefault(person, person.wait_ends), abs=0.002
            )
            self.met["wait"] += 1

    def check_seats(self, table):
        """Nobody comes by a seat that was held, unless it was freed first."""
        holders = {arm: seat.holder for arm, seat in table.seats.items() if seat.holder}
        taken = {(arm, holder) for arm, holder in holders.items() if self.holders.get(arm, holder) != holder}
        assert taken <= self.approved
        assert len(set(table.names)) == len(table.names)
        self.holders = holders

    def check_results(self):
        """Who won, and when, never change, in the view or in the list."""
        for listing in self.evening.store.listings(None):
            result = self.people[0].look(listing["id"])["result"]
            assert bool(result) == bool(listing["winners"]) == (listing["won_at"] is not None)
            if result or listing["id"] in self.results:
                assert result == {"winners": listing["winners"], "players": listing["players"]}
                first_seen = self.results.setdefault(listing["id"], (result, listing["won_at"]))
                assert first_seen == (result, listing["won_at"])

    def check_evening(self, table):
        """Every link, the code and every screen lead to the current game, which keeps the score."""
        anyone, store = self.people[0], self.evening.store
        assert {anyone.call(tables.read_evening, link)["current"] for link in self.links} == {table.id}
        assert store.table_with_code(self.code) == table.id
        assert {person.view["id"] for person in self.people if person.view} <= {table.id}
        assert [anyone.look(game)["rematch"] for game in self.games] == [*self.games[1:], None]
        won = [self.results[game][0] for game in self.games if game in self.results]
        assert sum(row["wins"] for row in anyone.look()["evening"]["score"]) == len(won)
        turns = {listing["id"]: listing["turn"] for listing in store.listings(None)}
        assert turns == dict.fromkeys(self.games) | {table.id: self.evening.room.table.turn}

    def check_the_end(self):
        for game in self.games:
            self.evening.table_id = game
            table = self.evening.room.table
            assert load(self.evening.store, game) == table
            if table.result:
                record = wahoo.read_record(self.people[0].call(tables.download_record, game).content)
                assert record.players == table.result.players
        for game in self.games:
            self.evening.run(self.evening.service.rooms.delete(game, None))
        for link in self.links:
            with pytest.raises(NotFoundError):
                self.people[0].call(tables.read_evening, link)
        kept = {
            line.split('"')[1] for line in self.evening.store.database.iterdump() if line.startswith("INSERT")
        }
        assert kept <= {"families", "family_facts", "memberships", "people"}


def spend_a_night(evening, seed, monkeypatch):
    luck = random.Random(seed)
    monkeypatch.setattr(referee, "roll_die", lambda: luck.randint(1, 6))
    monkeypatch.setattr(computers, "live_bot", lambda level: wahoo.bot(level, seed))
    night = Night(evening, luck)
    for _ in range(ACTIONS):
        night.act()
        night.check()
    night.check_the_end()
    evening.restart()
    return night.met


def test_whatever_people_do_the_table_keeps_its_promises(evening, monkeypatch):
    met = sum((spend_a_night(evening, seed, monkeypatch) for seed in range(NIGHTS)), Counter())
    assert met.keys() == {
        "wait",
        "way on without someone",
        "latecomer",
        "newcomer after the win",
        "rematch",
        "deletion",
    }
