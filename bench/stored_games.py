"""A family's file of all games, with as many finished games as a benchmark asks for."""

import asyncio
import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import wahoo
from wahoo.families.crediting import Count, Win
from wahoo.service.caller import Caller, Service
from wahoo.storage.access import DirectStorage
from wahoo.storage.failures import transaction
from wahoo.storage.families import Families
from wahoo.storage.merging import copy_game, copy_of
from wahoo.storage.results import credit_families
from wahoo.storage.store import Store
from wahoo.tables.live.interfaces import run_in_turn
from wahoo.tables.play.table import Table, new_secret
from wahoo.web.api import API
from wahoo.web.dispatch import dispatch
from wahoo.web.link.carrier import PLAYER
from wahoo.web.messages import Request

NAMES = ("Ann", "Bob", "Cy", "Gran")
_PLAYED = 5


def files_of_games(*counts: int) -> dict[int, bytes]:
    """Four people play five Classic games well. The rest are copies, a day apart. Counts must rise."""
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:  # Playwright has this one's loop
        played = thread.submit(asyncio.run, _played(Path(folder))).result()
        store, files, count = Store(Path(folder)), {}, len(played)
        for wanted in counts:
            with transaction(store.database):
                for number in range(count, wanted):
                    _copy(store, played[number % len(played)], time.time() - number * 86_400)
            files[wanted], count = copy_of(store), wanted
        store.close()
    return files


def _copy(store: Store, table: Table, at: float) -> None:
    new_id = copy_game(store, table.id, store, new_secret())
    store.database.execute("UPDATE tables SET opened = ? WHERE id = ?", (at, new_id))
    store.database.execute("UPDATE results SET won_at = ? WHERE table_id = ?", (at, new_id))
    assert table.result
    # With a course of its own, or the score would count it as the game that it is a copy of.
    win = Win(new_id, at, table.result, Count(new_id[:16], Counter({0: 3, 1: 2, 2: 4, 3: 1})))
    credit_families(Families(store.database), win, table.host)


async def _played(folder: Path) -> list[Table]:
    caller = Caller(Service(DirectStorage(Store(folder)), run_in_turn, frozenset(["guests"])), PLAYER)

    async def ask(method: str, path: str, **body: Any) -> Any:
        reply = await dispatch(caller, Request(method, API + path, "", json.dumps(body).encode()))
        assert reply.status < 300, reply.body
        return json.loads(reply.body or "null")

    await ask("POST", "/family/invitation", me=NAMES[0], others=NAMES[1:])
    seats = [{"kind": "person", "person": each["id"]} for each in (await ask("GET", "/family"))["people"]]
    tables, player = [], wahoo.bot("medium")
    for _ in range(_PLAYED):
        view = await ask("POST", "/tables", seats=seats, pace="instant")
        while not view["position"]:  # the roll-off plays itself
            await asyncio.sleep(0.1)
            view = await ask("GET", f"/tables/{view['id']}")
        while not view["result"]:
            position = (await caller.table(view["id"])).game().position
            command = {"type": "move", "move": str(player(position))} if view["moves"] else {"type": "roll"}
            view = await ask("POST", f"/tables/{view['id']}/commands", step=view["step"], **command)
        tables.append(await caller.table(view["id"]))
    await caller.service.close()
    return tables
