"""Clients of a real server, each with its own cookie and its own address."""

import itertools
import json
import secrets
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from wahoo.web.server.cookies import owner_cookie_name

API = "/api/v1"
PATIENCE_S = 60
_addresses = (f"10.0.{n // 250}.{n % 250 + 1}" for n in itertools.count())


def new_address():
    return next(_addresses)


def seats(*kinds):
    return [{"kind": kind} for kind in kinds]


def refused(reply):
    """The status and code of a refusal, which must have the one shape."""
    error = reply.json()["error"]
    assert set(reply.json()) <= {"error", "view"}
    assert set(error) == {"code", "message"}
    assert error["message"].strip()
    return reply.status_code, error["code"]


class Browser(httpx.Client):
    """Paths are under the API. The computer's `owner` has opened the address that the server printed."""

    def __init__(self, server, address="", owner=False):
        self.server, self.secret, self._sockets = server, secrets.token_hex(32), ExitStack()
        self.identity = {"Cookie": f"wahoo={self.secret}"}
        if owner:
            token = server.owner_url.partition("token=")[2]
            self.identity["Cookie"] += f"; {owner_cookie_name(token)}={token}"
        elif address is not None:
            self.identity["X-Forwarded-For"] = address or new_address()
        super().__init__(
            base_url=server.url + API,
            headers=self.identity,
            timeout=PATIENCE_S,
            trust_env=False,
            verify=False,
        )

    def close(self):
        self._sockets.close()
        super().close()

    def open_table(self, *kinds, **details):
        reply = self.post("/tables", json={"seats": seats(*kinds), "pace": "instant", **details})
        assert reply.status_code == 201, reply.text
        return reply.json()

    def view(self, table):
        return self.get(f"/tables/{table['id']}").raise_for_status().json()

    def ask(self, view, kind, **details):
        """The reply to a command at the step of this view."""
        command = {"type": kind, "step": view["step"], **details}
        return self.post(f"/tables/{view['id']}/commands", json=command)

    def do(self, view, kind, **details):
        reply = self.ask(view, kind, **details)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def socket(self, table, **options):
        url = f"ws://127.0.0.1:{self.server.port}{API}/tables/{table['id']}/socket"
        options = {
            "additional_headers": self.identity,
            "open_timeout": PATIENCE_S,
            "close_timeout": 0.1,
        } | options
        return self._sockets.enter_context(connect(url, proxy=None, **options))


def hear(socket, until=lambda _: True):
    """The next message that meets a condition."""
    while not until(message := json.loads(socket.recv(PATIENCE_S))):
        pass
    return message


def game_of_two(host, guest, name="Jo", **details):
    """Real dice, the host at Red and the guest at Yellow. Red has won the roll-off."""
    view = host.open_table("person", "empty", "open", "empty", real_dice=True, **details)
    view = host.do(guest.do(view, "sit", arm=2, name=name), "start")
    return guest.do(host.do(view, "roll", dice=[6]), "roll", dice=[1])
