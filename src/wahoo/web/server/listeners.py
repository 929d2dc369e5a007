"""The ways in to a running server: its own port, open to the Wi-Fi or not, and a tunnel's port."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

from wahoo.engine.errors import WahooError
from wahoo.service.reachability import Switch, Switches
from wahoo.web.server import ports
from wahoo.web.server.addresses import Addresses
from wahoo.web.server.connections import Connections
from wahoo.web.server.ports import LOOPBACK
from wahoo.web.server.tunnel import run_tunnel

ADDRESS_CHECK_S = 10.0
_NO_NETWORK = "This computer is not on a network. Join the Wi-Fi that the phones use, and try again."
_log = logging.getLogger(__name__)


class Listeners:
    """Keeps the `addresses` true. `announce` hears of each link that a tunnel gives."""

    _connections: Connections

    def __init__(
        self, addresses: Addresses, listener: socket.socket, announce: Callable[[str], None] | None
    ) -> None:
        self.addresses, self._listener, self._announce = addresses, listener, announce
        self._port = listener.getsockname()[1]
        self._wifi_failure: Switch | None = None
        self._tunnel: Switch = {"state": "off"}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._switching = asyncio.Lock()

    def open(self, connections: Connections) -> None:
        self._connections = connections
        self._accept()
        self._tasks["address"] = asyncio.create_task(self._follow_address())

    async def close(self) -> None:
        await self._switching.acquire()  # for good
        for name in list(self._tasks):
            await self._stop(name)
        self._listener.close()

    def switches(self) -> Switches:
        url = self.addresses.lan_url
        wifi: Switch = {"state": "on", "url": url} if url else self._wifi_failure or {"state": "off"}
        return {"wifi": wifi, "tunnel": self._tunnel}

    async def switch_wifi(self, on: bool) -> None:
        async with self._switching:
            self._wifi_failure = None
            try:
                self.addresses.lan_url = await self._lan_url() if on else None
                await self._listen_again()
            except WahooError as problem:
                self.addresses.lan_url = None
                self._wifi_failure = {"state": "failed", "problem": str(problem)}
            self._connections.cut_off(lambda own, peer: not self._admits(own[0], peer))

    async def switch_tunnel(self, on: bool) -> None:
        async with self._switching:
            if on and self._tunnel["state"] not in ("off", "failed"):
                return
            await self._stop("tunnel")
            self._note_tunnel({"state": "starting" if on else "off"})
            if on:
                self._tasks["tunnel"] = asyncio.create_task(self._serve_tunnel())

    def _accept(self) -> None:
        self._tasks["port"] = asyncio.create_task(self._connections.accept(self._listener, self._admits))

    def _admits(self, own_address: str, peer: str) -> bool:
        return own_address == LOOPBACK or bool(self.addresses.lan_url) or self.addresses.is_proxy(peer)

    async def _listen_again(self) -> None:
        """A port cannot be held on loopback and on every address at once. Connections outlive this."""
        beyond = self.addresses.listens_beyond_loopback
        if beyond == (self._listener.getsockname()[0] != LOOPBACK):
            return
        await self._stop("port")
        self._listener.close()
        try:
            self._listener = ports.listen(self._port, beyond)
        except WahooError:
            self._listener = ports.listen(self._port, not beyond)
            raise
        finally:
            self._accept()

    async def _lan_url(self) -> str:
        try:
            return f"http://{await asyncio.to_thread(ports.lan_address)}:{self._port}"
        except WahooError:
            raise WahooError(_NO_NETWORK) from None

    async def _follow_address(self) -> None:
        """A laptop wakes up on another network."""
        while True:
            await asyncio.sleep(ADDRESS_CHECK_S)
            with suppress(WahooError):
                if self.addresses.lan_url:
                    url = await self._lan_url()
                    self.addresses.lan_url = self.addresses.lan_url and url

    async def _serve_tunnel(self) -> None:
        """On a port of its own, so that no header can pass its visitors off as this computer."""
        try:
            with ports.listen(0, beyond_loopback=False) as listener:
                address = listener.getsockname()
                accepting = self._connections.accept(listener, lambda *_: True, through_tunnel=True)
                self._tasks["tunnel's port"] = asyncio.create_task(accepting)
                try:
                    failure = await run_tunnel(address[1], self._note_tunnel)
                finally:
                    await self._stop("tunnel's port")
                    self._connections.cut_off(lambda own, _: own == address)
        except (OSError, WahooError) as problem:
            failure = {"state": "failed", "problem": "The link could not be made.", "detail": str(problem)}
        self._note_tunnel(failure)
        _log.warning("%s %s", failure["problem"], failure.get("detail", ""))

    def _note_tunnel(self, switch: Switch) -> None:
        is_new = switch.get("url") != self.addresses.tunnel_url
        self._tunnel, self.addresses.tunnel_url = switch, switch.get("url")
        if is_new and self.addresses.tunnel_url and self._announce:
            self._announce(self.addresses.tunnel_url)

    async def _stop(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()
            await asyncio.wait([task])
