"""A family's file of all games, with as many finished games as a benchmark asks for."""

import asyncio
import json
import random
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wahoo.service.caller import Caller, Service
from wahoo.storage.access import DirectStorage
from wahoo.storage.failures import transaction
from wahoo.storage.merging import copy_game, copy_of
from wahoo.storage.results import keep_result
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
    """Four people play a few Classic games at random. The rest are copies, a day apart. Counts must rise."""
    with TemporaryDirectory() as folder:
        played = asyncio.run(_played(Path(folder)))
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
    store.database.execute("DELETE FROM results WHERE table_id = ?", (new_id,))
    keep_result(store.database, replace(table, id=new_id), at)


async def _played(folder: Path) -> list[Table]:
    caller = Caller(Service(DirectStorage(Store(folder)), run_in_turn, frozenset(["guests"])), PLAYER)

    async def ask(method: str, path: str, **body: Any) -> Any:
        reply = await dispatch(caller, Request(method, API + path, "", json.dumps(body).encode()))
        assert reply.status < 300, reply.body
        return json.loads(reply.body or "null")

    await ask("POST", "/family/invitation", me=NAMES[0], others=NAMES[1:])
    seats = [{"kind": "person", "person": each["id"]} for each in (await ask("GET", "/family"))["people"]]
    tables = []
    for _ in range(_PLAYED):
        view = await ask("POST", "/tables", seats=seats, pace="instant")
        while not view["result"]:
            moves = [{"type": "move", "move": each["move"]} for each in view["moves"]]
            command = random.choice(moves or [{"type": "roll"}])
            view = await ask("POST", f"/tables/{view['id']}/commands", step=view["step"], **command)
        tables.append(await caller.table(view["id"]))
    await caller.service.close()
    return tables
