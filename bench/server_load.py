"""The phones at a table, as lean as they can be made, because they share the machine with the server."""

import asyncio
import itertools
import json
import random
import secrets
import time
from typing import Any, cast

import wahoo
from wahoo.engine.players import COLORS

View = dict[str, Any]
_PING, _PONG = 0x9, 0xA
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


class Http(asyncio.Protocol):
    """One kept-alive connection, with one request at a time."""

    def __init__(self) -> None:
        self._received = b""
        self._reply: asyncio.Future[bytes] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def ask(self, request: bytes) -> asyncio.Future[bytes]:
        self._reply = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._reply

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, whole, body = self._received.partition(b"\r\n\r\n")
        if whole and len(body) == int(head.partition(b"content-length: ")[2].partition(b"\r")[0]):
            assert self._reply
            self._received = b""
            if head.startswith(b"HTTP/1.1 20"):
                self._reply.set_result(body)
            else:
                self._reply.set_exception(RuntimeError(f"The server refused: {body[:200]!r}"))

    def connection_lost(self, error: Exception | None) -> None:
        if self._reply and not self._reply.done():
            self._reply.set_exception(ConnectionError("The server has gone."))


class Socket(asyncio.Protocol):
    """Reads just enough of each WebSocket message to know its step."""

    def __init__(self, table: "Table") -> None:
        self.step = 0
        self._table, self._received, self._upgraded = table, b"", False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        data = self._received + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            kind, message, data = data[0] & 0xF, data[start : start + size], data[start + size :]
            if kind == _PING:
                self.transport.write(bytes([0x80 | _PONG, 0x80 | size, 0, 0, 0, 0]) + message)
            elif (at := message.find(b'"step":')) > 0:
                self.step = int(message[at + 7 : message.index(b",", at)])
                self._table.heard()
        self._received = data

    def connection_lost(self, error: Exception | None) -> None:
        self._table.heard()


class Table:
    """Players who capture if they can, or move at random. Each has a cookie and a socket, at one address."""

    def __init__(self, port: int, luck: random.Random) -> None:
        self.address = new_address()
        self.view: View = {}
        self.is_seated = False
        self.sockets: list[Socket] = []
        self._port, self._luck = port, luck
        self._cookies = [secrets.token_hex(32) for _ in range(6)]
        self._http: Http | None = None
        self._news = asyncio.Event()

    @property
    def is_playing(self) -> bool:
        return self.is_seated and self.view["status"] == "playing"

    @property
    def step_heard(self) -> int:
        """The latest step that the server has told anyone of."""
        return max([int(self.view["step"]), *(socket.step for socket in self.sockets)])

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
        upgrade = (
            "Connection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
        )
        for seat in self.view["seats"]:
            transport, socket = await asyncio.get_running_loop().create_connection(
                lambda: Socket(self), "127.0.0.1", self._port
            )
            transport.write((self._head("GET", f"{path}/socket", seat["arm"]) + upgrade).encode())
            self.sockets.append(socket)
        await self._all_have_heard()

    async def take_step(self) -> float:
        """Rolls or moves. Returns the time by which the reply had come and every socket had the step."""
        if self.view["phase"] == "roll":
            await self._command(self.view["turn"], {"type": "roll"})
        else:
            moves = self.view["moves"]
            move = self._luck.choice([move for move in moves if move["captures"]] or moves)["move"]
            await self._command(self.view["turn"], {"type": "move", "move": move})
        await self._all_have_heard()
        return time.perf_counter()

    async def ask(self, method: str, path: str, body: str = "", arm: int = 0) -> bytes:
        if not self._http or self._http.transport.is_closing():
            _, self._http = await asyncio.get_running_loop().create_connection(Http, "127.0.0.1", self._port)
        framing = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        return await self._http.ask((self._head(method, path, arm) + framing + body).encode())

    def heard(self) -> None:
        self._news.set()

    def close(self) -> None:
        self._close_sockets()
        if self._http:
            self._http.transport.close()

    def _close_sockets(self) -> None:
        while self.sockets:
            self.sockets.pop().transport.close()

    async def _command(self, arm: int, command: dict[str, object]) -> None:
        body = json.dumps(command | {"step": self.view["step"]})
        self.view = json.loads(
            await self.ask("POST", f"/api/v1/tables/{self.view['id']}/commands", body, arm)
        )

    async def _all_have_heard(self) -> None:
        for socket in self.sockets:
            while socket.step < self.view["step"]:
                if socket.transport.is_closing():
                    raise ConnectionError("The server has closed a socket.")
                self._news.clear()
                await self._news.wait()

    def _head(self, method: str, path: str, arm: int) -> str:
        host = f"127.0.0.1:{self._port}"
        return (
            f"{method} {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
            f"Cookie: wahoo={self._cookies[arm]}\r\nX-Forwarded-For: {self.address}\r\n"
        )
