"""A whole game through the service, in a Python that has no more than a browser's does."""

import asyncio
import random
import sys
import threading
from pathlib import Path

ABSENT = ("starlette", "uvicorn", "numba", "numpy", "wahoo.web")
sys.modules.update(dict.fromkeys(ABSENT))


def no_thread(thread):
    raise SystemExit(f"{thread.name} was started.")


class Screen:
    def __init__(self, visitor):
        self.visitor, self.messages = visitor, asyncio.Queue()

    def send(self, message):
        self.messages.put_nowait(message)


async def main(folder):
    from wahoo.service.caller import Caller, Service
    from wahoo.service.coach import advice as coach
    from wahoo.service.families import scores
    from wahoo.service.play import tables
    from wahoo.service.replies import Working
    from wahoo.storage.access import DirectStorage
    from wahoo.storage.store import Store
    from wahoo.tables import referee
    from wahoo.tables.live.interfaces import run_in_turn
    from wahoo.tables.play.commands import Play, Roll
    from wahoo.tables.play.table import Visitor

    dice = random.Random(1)
    referee.roll_die = lambda: dice.randint(1, 6)
    service = Service(DirectStorage(Store(folder)), run_in_turn)
    ann = Caller(service, Visitor("ann"))
    empty = {"kind": "empty"}
    new = tables.NewTable.model_validate(
        {
            "rules": {"options": {"marbles": 2}},
            "seats": [{"kind": "person", "name": "Ann"}, empty, {"kind": "computer", "level": "hard"}, empty],
            "pace": "instant",
        }
    )
    table_id = (await tables.make_table(ann, new))["id"]

    screen, hints = Screen(ann.visitor), 0
    async with tables.watching(ann, table_id, screen):
        while not (view := (await screen.messages.get())["view"])["places"]:
            if not view["you"]["may_act"]:
                continue
            command = Roll(type="roll", step=view["step"])
            if view["phase"] == "move":
                hint = await coach.read_hint(ann, table_id)
                hints += len(hint["chances"]) > 1
                command = Play(type="move", step=view["step"], move=hint["move"])
            await tables.send_command(ann, table_id, command)
    assert hints

    (listing,) = await tables.list_tables(ann)
    assert (listing["id"], tuple(listing["winners"])) == (table_id, view["places"][0])
    while isinstance(review := await coach.read_review(ann, table_id), Working):
        pass
    assert [player.arm for player in review.players if player.result == 1] == listing["winners"]
    while (board := await scores.read_scores(ann))["done"] < board["games"]:
        pass
    winner, loser = board["groups"][0].standings
    assert (winner.wins, loser.wins) == (1, 0)
    await service.close()
    print("Played, listed, reviewed and scored.")


threading.Thread.start = no_thread
asyncio.run(main(Path(sys.argv[1])))
