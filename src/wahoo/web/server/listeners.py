"""The ways in to a running server: its own port, open to the Wi-Fi or not, and a tunnel's port."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from wahoo.engine.errors import WahooError
from wahoo.service.reachability import Switch, Switches
from wahoo.web.server import ports
from wahoo.web.server.addresses import Addresses
from wahoo.web.server.port_server import PortServer
from wahoo.web.server.ports import LOOPBACK
from wahoo.web.server.tunnel import run_tunnel

CHECK_EVERY_S = 3.0
_NO_NETWORK = "This computer is not on a network. Join the Wi-Fi that the phones use, and try again."
_log = logging.getLogger(__name__)


class Listeners:
    """Keeps the `addresses` true. `announce` hears of each link that a tunnel gives."""

    _app: ASGIApp
    _own: PortServer

    def __init__(
        self, addresses: Addresses, listener: socket.socket, announce: Callable[[str], None] | None
    ) -> None:
        self.addresses, self._first_listener, self._announce = addresses, listener, announce
        self._port = listener.getsockname()[1]
        self._wifi_failure: Switch | None = None
        self._tunnel: Switch = {"state": "off"}
        self._tunnelling: asyncio.Task[None] | None = None
        self._serving = set[asyncio.Task[None]]()
        self._switching = asyncio.Lock()

    @asynccontextmanager
    async def open(self, app: ASGIApp) -> AsyncIterator[None]:
        proxies = [LOOPBACK, *map(str, self.addresses.proxies)]
        self._app = cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), proxies))
        self._own = self._serve(self._from_own_port, self._first_listener)
        checking = asyncio.create_task(self._keep_true())
        try:
            yield
        finally:
            await self._switching.acquire()  # for good
            checking.cancel()
            await asyncio.gather(self._end_tunnel(), self._own.stop())
            await asyncio.gather(*self._serving)

    def switches(self) -> Switches:
        url = self.addresses.lan_url
        wifi: Switch = {"state": "on", "url": url} if url else self._wifi_failure or {"state": "off"}
        return {"wifi": wifi, "tunnel": self._tunnel}

    async def switch_wifi(self, on: bool) -> None:
        async with self._switching:
            self._wifi_failure = None
            if on == bool(self.addresses.lan_url):
                return
            try:
                self.addresses.lan_url = await self._lan_url() if on else None
                await self._listen_again()
            except WahooError as problem:
                self.addresses.lan_url = None
                self._wifi_failure = {"state": "failed", "problem": str(problem)}

    async def switch_tunnel(self, on: bool) -> None:
        async with self._switching:
            if on and self._tunnel["state"] not in ("off", "failed"):
                return
            await self._end_tunnel()
            self._note_tunnel({"state": "starting" if on else "off"})
            if on:
                self._tunnelling = asyncio.create_task(self._serve_tunnel())

    def _serve(self, app: ASGIApp, listener: socket.socket) -> PortServer:
        server = PortServer(app, listener)
        self._serving.add(server.task)
        server.task.add_done_callback(self._serving.discard)
        return server

    async def _from_own_port(self, scope: Scope, receive: Receive, send: Send) -> None:
        """For a proxy's sake it may be open to the network, even while the Wi-Fi is switched off."""
        own, peer = ((scope[end] or [""])[0] for end in ("server", "client"))
        if own == LOOPBACK or self.addresses.lan_url or self.addresses.is_proxy(peer):
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await PlainTextResponse("This Wahoo is not open to the network.", 403)(scope, receive, send)
        else:
            await WebSocketClose()(scope, receive, send)

    async def _from_tunnel(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "through_tunnel": True}, receive, send)

    async def _listen_again(self) -> None:
        """A port cannot be held on loopback and on every address at once. Screens reconnect by themselves."""
        beyond = self.addresses.listens_beyond_loopback
        await self._own.stop()
        try:
            self._own = self._serve(self._from_own_port, ports.listen(self._port, beyond))
        except WahooError:
            self._own = self._serve(self._from_own_port, ports.listen(self._port, beyond_loopback=False))
            raise

    async def _lan_url(self) -> str:
        try:
            return f"http://{await asyncio.to_thread(ports.lan_address)}:{self._port}"
        except WahooError:
            raise WahooError(_NO_NETWORK) from None

    async def _keep_true(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_S)
            with suppress(WahooError):
                async with self._switching:
                    # On Windows, asyncio stops listening if a client hangs up early: python/cpython#93821.
                    if not self._own.is_listening:
                        await self._listen_again()
                    if self.addresses.lan_url:  # a laptop wakes up on another network
                        self.addresses.lan_url = await self._lan_url()

    async def _serve_tunnel(self) -> None:
        """On a port of its own, so that no header can pass its visitors off as this computer."""
        try:
            server = self._serve(self._from_tunnel, ports.listen(0, beyond_loopback=False))
            try:
                failure = await run_tunnel(server.listener.getsockname()[1], self._note_tunnel)
            finally:
                await server.stop()
        except (OSError, WahooError) as problem:
            failure = {"state": "failed", "problem": "The link could not be made.", "detail": str(problem)}
        self._note_tunnel(failure)
        _log.warning("%s %s", failure["problem"], failure.get("detail", ""))

    def _note_tunnel(self, switch: Switch) -> None:
        is_new = switch.get("url") != self.addresses.tunnel_url
        self._tunnel, self.addresses.tunnel_url = switch, switch.get("url")
        if is_new and self.addresses.tunnel_url and self._announce:
            self._announce(self.addresses.tunnel_url)

    async def _end_tunnel(self) -> None:
        if self._tunnelling:
            self._tunnelling.cancel()
            await asyncio.wait([self._tunnelling])
