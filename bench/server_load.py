"""The phones at a table. They share the machine with the server, so their HTTP is as lean as can be."""

import asyncio
import itertools
import json
import random
import re
import secrets
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

import wahoo
from wahoo.engine.players import COLORS

_addresses = (f"10.{n >> 16 & 255}.{n >> 8 & 255}.{n & 255}" for n in itertools.count(1))


def new_address() -> str:
    """Limits are for each address. The server takes X-Forwarded-For from loopback, as from a proxy."""
    return next(_addresses)


def random_game(rules: wahoo.Rules, luck: random.Random, share: float) -> str:
    """The record of the first `share` of a game of random moves."""
    arms = range(rules.arms)
    players = {arm: wahoo.Player(COLORS[arm]) for arm in arms}
    game = wahoo.Game(rules, players, [{arm: 6 - arm for arm in arms}])
    while share and not game.position.places:
        if game.position.phase == "roll":
            game.roll(*luck.choices(range(1, 7), k=rules.dice))
        else:
            game.play(luck.choice(game.position.legal_moves()))
    del game.steps[int(len(game.steps) * share) :]
    return wahoo.write_record(game)


class Table:
    """Players who capture if they can, or move at random. Each has a cookie and a socket, at one address."""

    def __init__(self, port: int, luck: random.Random) -> None:
        self.address = new_address()
        self.view: dict[str, Any] = {}
        self.is_seated = False
        self._port, self._luck = port, luck
        self._cookies = [secrets.token_hex(32) for _ in range(6)]
        self._http: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._heard: dict[ClientConnection, int] = {}  # the latest step on each socket

    @property
    def is_playing(self) -> bool:
        return self.is_seated and self.view["status"] == "playing"

    async def last_step_told(self) -> int:
        """By any reply or socket, once the server has gone."""
        for socket in self._heard:
            with suppress(ConnectionClosed):
                await self._hear(socket, float("inf"))
        return max([int(self.view["step"]), *self._heard.values()])

    async def open(self, record: str) -> None:
        """Moves on to a new game, where all but the host leave its device for their own."""
        self._close_sockets()
        self.is_seated = False
        self.view = json.loads(await self.ask("POST", "/api/v1/records", record))
        for seat in self.view["seats"][1:]:
            await self._command(0, {"type": "free-seat", "arm": seat["arm"]})
            await self._command(seat["arm"], {"type": "sit", "arm": seat["arm"]})
        await self.connect()
        self.is_seated = True

    async def connect(self) -> None:
        """Opens the sockets, in place of any that it had."""
        self._close_sockets()
        path = f"/api/v1/tables/{self.view['id']}"
        self.view = json.loads(await self.ask("GET", path))
        for seat in self.view["seats"]:
            url, headers = f"ws://127.0.0.1:{self._port}{path}/socket", self._identity(seat["arm"])
            self._heard[await connect(url, additional_headers=headers, proxy=None, ping_interval=None)] = 0
        await self._all_have_heard()

    async def take_step(self) -> None:
        """Rolls or moves, and waits until the reply has come and every socket has the step."""
        if self.view["phase"] == "roll":
            await self._command(self.view["turn"], {"type": "roll"})
        else:
            moves = self.view["moves"]
            move = self._luck.choice([move for move in moves if move["captures"]] or moves)["move"]
            await self._command(self.view["turn"], {"type": "move", "move": move})
        await self._all_have_heard()

    async def ask(self, method: str, path: str, body: str = "", arm: int = 0) -> bytes:
        if not self._http or self._http[0].at_eof() or self._http[1].is_closing():
            self._http = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._http
        headers = self._identity(arm) | {"Host": "127.0.0.1", "Content-Length": str(len(body))}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        reply = await reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"The server refused {path}: {reply[:200]!r}")
        return reply

    def close(self) -> None:
        self._close_sockets()
        if self._http:
            self._http[1].close()

    def _close_sockets(self) -> None:
        while self._heard:
            self._heard.popitem()[0].transport.close()

    async def _command(self, arm: int, command: dict[str, object]) -> None:
        path, body = f"/api/v1/tables/{self.view['id']}/commands", command | {"step": self.view["step"]}
        self.view = json.loads(await self.ask("POST", path, json.dumps(body), arm))

    async def _all_have_heard(self) -> None:
        for socket in self._heard:
            await self._hear(socket, self.view["step"])

    async def _hear(self, socket: ClientConnection, step: float) -> None:
        while self._heard[socket] < step:
            if view := json.loads(await socket.recv()).get("view"):
                self._heard[socket] = view["step"]

    def _identity(self, arm: int) -> dict[str, str]:
        return {"Cookie": f"wahoo={self._cookies[arm]}", "X-Forwarded-For": self.address}
