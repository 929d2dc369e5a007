"""A service on a simulated clock, and people who use it as pages do."""

import asyncio
from contextlib import AsyncExitStack
from itertools import product

import wahoo
from tests.tables.driver import as_sent, command
from tests.tables.simulated_time import SimulatedLoop
from wahoo.service.caller import ON_A_SERVER, Caller, Service
from wahoo.service.play import tables
from wahoo.service.replies import CommandRefusedError
from wahoo.service.rules.rule_sets import RulesSpec
from wahoo.storage.access import DirectStorage
from wahoo.tables.live.interfaces import run_in_turn
from wahoo.tables.play.commands import SeatPlan
from wahoo.tables.play.computers import acts_by_itself
from wahoo.tables.play.table import Visitor

QUICK = RulesSpec(preset="fire-station", options={"marbles": 2, "arm_holes": 12})


class Person:
    """`view` and `wait_ends` are what their screen was last told, if they have one."""

    def __init__(self, evening, name, local=False):
        self.evening, self.name, self.visitor = evening, name, Visitor(name, local)
        self.view = self.wait_ends = self._watching = None
        self.was_deleted = False

    def __repr__(self):
        return self.name

    def call(self, function, *arguments, **named):
        reply = self.evening.run(function(Caller(self.evening.service, self.visitor), *arguments, **named))
        return as_sent(reply) if isinstance(reply, dict) and "marbles" in reply else reply

    @property
    def known(self):
        """With their people. A screen's `visitor` is kept up by its table."""
        return self.evening.run(Caller(self.evening.service, Visitor(self.name, self.visitor.local)).who())

    def look(self, table_id=None):
        return self.call(tables.read_table, table_id or self.evening.table_id)

    def do(self, kind, at=None, **details):
        view = self.look(at)
        try:
            return self.call(tables.send_command, view["id"], command(view["step"], kind, **details))
        except CommandRefusedError as refusal:
            raise refusal.reason from None

    def arrive(self, table_id=None):
        self.leave()
        self._watching, caller = AsyncExitStack(), Caller(self.evening.service, self.visitor)
        watching = tables.watching(caller, table_id or self.evening.table_id, self)
        self.evening.run(self._watching.enter_async_context(watching))

    def leave(self):
        if self._watching:
            self.evening.run(self._watching.aclose())
        self.view = self.wait_ends = self._watching = None
        self.was_deleted = False

    def send(self, message):
        message = as_sent(message)
        self.was_deleted |= message["type"] == "deleted"
        if "view" in message:
            self.view, wait_ms = message["view"], message["wait_ms"]
            self.wait_ends = None if wait_ms is None else self.evening.now + wait_ms / 1000


class Evening:
    """Ann is at the server's own computer. `table_id` is the game that commands go to."""

    def __init__(self, store):
        self.store, self._loop = store, SimulatedLoop()
        self.people = [Person(self, name, local=name == "Ann") for name in ("Ann", "Bob", "Cy", "Di")]
        self._start()

    @property
    def now(self):
        return self._loop.time()

    @property
    def room(self):
        return self.run(self.service.rooms.room(self.table_id))

    def run(self, job):
        return self._loop.run_until_complete(job)

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    def open_table(self, host, *kinds, **settings):
        seats = [SeatPlan(kind=kind, name=host.name if kind == "person" else "") for kind in kinds]
        self.table_id = host.call(tables.make_table, tables.NewTable(rules=QUICK, seats=seats, **settings))[
            "id"
        ]

    def seat_three(self, start=True, **settings):
        """Ann, Bob and Cy, with real dice and nobody connected. Once it has started, Ann is to roll."""
        ann, bob, cy, _ = self.people
        self.open_table(ann, "person", "open", "open", "empty", real_dice=True, **settings)
        bob.do("sit", arm=1, name="Bob")
        cy.do("sit", arm=2, name="Cy")
        if start:
            ann.do("start")
            self.roll_off()

    def roll_off(self):
        for die in (6, 2, 1):
            self._mover().do("roll", dice=[die])

    def pass_turn(self):
        self._mover().do("roll", dice=[2, 3])

    def win(self, arm):
        """Everyone else rolls what they cannot play."""
        if self.room.table.status == "roll-off":
            self.roll_off()
        while (table := self.room.table).turn is not None:
            position, rolls = table.position, sorted(product(range(1, 7), repeat=2), key=sum, reverse=True)
            if acts_by_itself(table):
                self.wait(1)
            elif table.turn != arm:
                self.pass_turn()
            elif table.must_roll:
                self._mover().do("roll", dice=[*next(d for d in rolls if position.roll(*d).phase == "move")])
            else:
                self._mover().do("move", move=str(wahoo.bot("medium", 1)(position)))

    def rematch(self):
        host = next(person for person in self.people if person.look()["you"]["host"])
        self.table_id = host.do("rematch")["rematch"]
        return self.table_id

    def _mover(self):
        return next(person for person in self.people if self.room.referee(person.known).may_act)

    def restart(self):
        self._stop()
        self._start()

    def close(self):
        self._stop()
        self._loop.close()

    def _start(self):
        storage = DirectStorage(self.store)
        storage.close = lambda: asyncio.sleep(0)  # the store outlasts a restart
        self.service = Service(storage, run_in_turn, ON_A_SERVER)
        self._loop.create_task(self.service.rooms.sweep())
        self._loop.create_task(self.service.play_on())

    def _stop(self):
        for person in self.people:
            person.leave()
        self.run(self.service.close())
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self.wait(0)
