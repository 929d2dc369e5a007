"""A table with no server: commands go straight to the referee, and dice are whatever the test says."""

import json
from dataclasses import replace
from unittest import mock

from pydantic import TypeAdapter
from pydantic_core import to_json

import wahoo
from wahoo.engine.rules import HouseRules
from wahoo.tables import referee
from wahoo.tables.change import changes_for, opening_change
from wahoo.tables.play import new_table
from wahoo.tables.play.commands import Command, SeatPlan
from wahoo.tables.play.computers import acts_by_itself
from wahoo.tables.play.replaying import replayed
from wahoo.tables.play.table import COMPUTER_PLAYER, Settings, Visitor
from wahoo.tables.referee import Referee

HOST, JO, SAM, WATCHER = map(Visitor, ("host", "jo", "sam", "watcher"))
AWKWARD_NAME = '<b>Zoë & "Jo"</b>'
_COMMAND = TypeAdapter(Command)


def command(step, kind, **details):
    return _COMMAND.validate_python({"type": kind, "step": step, **details})


def first_fact(*kinds, preset="classic", options=None, **settings):
    """The host's table. Its seats are named Ann, Bo, Cy and Di."""
    plans = [
        SeatPlan(kind=kind, name=name) for kind, name in zip(kinds, ("Ann", "Bo", "Cy", "Di"), strict=True)
    ]
    house = HouseRules("Ours", wahoo.Rules.preset(preset, **options or {}))
    return new_table.from_plans(house, plans, Settings(**settings), HOST.id)


def load(store, table_id, salvage=False):
    return replayed(store.fetch(table_id), salvage)


def as_sent(value):
    """As a page would read it."""
    return json.loads(to_json(value))


def loaded_dice(*dice):
    """Rolling more than these fails."""
    return mock.patch.object(referee, "roll_die", side_effect=dice)


class Driver:
    def __init__(self, fact, store=None):
        self._store = store
        self.present, self.gone = {HOST.id, JO.id, SAM.id}, set()
        self._accept([opening_change(fact)])

    def referee(self, visitor):
        return Referee(self.table, visitor, self.present, self.gone)

    def send(self, visitor, kind, **details):
        self._accept(changes_for(self.referee(visitor), command(self.table.step, kind, **details)))

    def roll(self, *dice):
        """For whoever's turn it is."""
        with loaded_dice(*dice):
            self.send(self._actor(), "roll")

    def move(self, move):
        self.send(self._actor(), "move", move=move)

    def roll_off(self):
        """Which the first seat wins."""
        for rank in range(len(self.table.seats)):
            self.roll(6 - rank)

    def place(self, *marbles, turn=0):
        position = wahoo.Position.setup(self.table.house.rules, marbles, turn)
        self.table = replace(self.table, position=position)

    def play_until(self, status, luck):
        while self.table.status != status:
            if self.table.must_roll:
                self.roll(*luck.choices(range(1, 7), k=self.table.dice_to_roll))
            else:
                self.move(str(luck.choice(self.table.position.legal_moves())))

    def _actor(self):
        table = self.table
        return COMPUTER_PLAYER if acts_by_itself(table) else Visitor(table.seats[table.turn].holder)

    def _accept(self, changes):
        if self._store:
            self._store.save(changes)
        self.changes, self.table = changes, changes[0].after


def family(store=None, **how):
    """Ann, who is host, then Jo and Sam on their own devices, and a computer. Ann is to roll."""
    driver = Driver(first_fact("person", "open", "open", "computer", **how), store)
    driver.send(JO, "sit", arm=1, name="Jo")
    driver.send(SAM, "sit", arm=2, name="Sam")
    driver.send(HOST, "start")
    driver.roll_off()
    return driver
