"""What every request passes first: its Host, Origin, size and rate. Each browser gets its cookie here."""

from contextlib import AsyncExitStack
from functools import lru_cache

from starlette.datastructures import QueryParams
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wahoo.formats import house_rules, record
from wahoo.service.caller import Service
from wahoo.tables.play.table import Visitor
from wahoo.web.api import API
from wahoo.web.messages import RequestError
from wahoo.web.policy import POLICY
from wahoo.web.refusals import refusal
from wahoo.web.server.addresses import household, is_loopback, seems_at_the_computer
from wahoo.web.server.concurrency_limits import ConcurrencyLimits
from wahoo.web.server.cookies import Cookies
from wahoo.web.server.listeners import Listeners
from wahoo.web.server.rate_limits import Limiter
from wahoo.web.server.responses import response_for
from wahoo.web.server.server_caller import ServerCaller
from wahoo.web.server.slow_work import asking_address

LARGEST_BODY = 16 * 1024
_OF_ONE_TABLE = f"{API}/tables/"
_LARGEST_UPLOADS = {f"{API}/records": record.LARGEST_FILE, f"{API}/rules/import": house_rules.LARGEST_FILE}


class Guard:
    def __init__(self, app: ASGIApp, service: Service, listeners: Listeners, token: str) -> None:
        self._app, self._service, self._token = app, service, token
        self._listeners, self._addresses = listeners, listeners.addresses
        self._limiter, self._at_once = Limiter(), ConcurrencyLimits()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        host, path = headers.get(b"host", "").lower(), scope["path"]
        known_host = self._addresses.answers_to(host)
        own_headers = [*_own_headers(host if known_host else "", path.startswith("/static/"))]
        if scope["type"] == "http":
            send = _adding(own_headers, send)
        try:
            self._check(scope, headers, host, known_host)
            is_first_page = scope["type"] == "http" and path == "/"
            offered = QueryParams(scope["query_string"]).get("token") if is_first_page else None
            cookies = Cookies(headers.get(b"cookie", ""), self._token, offered or "")
            caller = scope["caller"] = self._caller(scope, host, cookies)
            caller.spend("requests")
            if not path.startswith("/static/"):
                own_headers += cookies.headers(
                    renew=not path.startswith(API), secure=caller.scheme == "https"
                )
            if offered is not None:  # so that it leaves the address bar
                return await RedirectResponse("/", 303)(scope, receive, send)
            if cookies.are_missing and _is_from_a_page(headers):  # or else a seat might go to nobody
                raise RequestError(403, "This browser did not send its cookie. Allow cookies, and try again.")
            asking_address.set(caller.address)
            if b"transfer-encoding" in headers:
                receive = _counting(receive, path)
            if scope["type"] == "websocket" or path.endswith("/commands"):
                return await self._app(scope, receive, send)
            return await self._in_turn(caller.address, _declared_size(headers), scope, receive, send)
        except RequestError as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await response_for(refusal(path, error))(scope, receive, send)

    async def _in_turn(self, address: str, size: int, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        async with AsyncExitStack() as held:
            if path in _LARGEST_UPLOADS:
                held.enter_context(self._at_once.room_to_upload(address, size or _LARGEST_UPLOADS[path]))
            await self._at_once.turn_to_start(address)
            if (
                scope["method"] in ("GET", "HEAD")
                and path.startswith(API)
                and not path.startswith(_OF_ONE_TABLE)
            ):
                await held.enter_async_context(self._at_once.turn_to_list(address))
            await self._app(scope, receive, send)

    def _caller(self, scope: Scope, host: str, cookies: Cookies) -> ServerCaller:
        client, scheme = (scope["client"] or ("",))[0], scope["scheme"]
        if scope.get("through_tunnel"):
            # Whatever its headers say, it is not this computer, and spends none of its allowances.
            client, scheme = "" if is_loopback(client) else client, "https"
        return ServerCaller(
            self._service,
            Visitor(cookies.visitor_id, cookies.has_token),
            household(client),
            limiter=self._limiter,
            network=None if self._addresses.public_url else self._listeners,
            at_the_computer=seems_at_the_computer(client, host),
            addresses=self._addresses,
            scheme=scheme,
            host=host,
        )

    def _check(self, scope: Scope, headers: dict[bytes, str], host: str, known_host: bool) -> None:
        if not known_host:
            raise RequestError(
                400, "Wahoo does not answer to this name. Start it with --public-url to add one."
            )
        if b"origin" in headers and not self._addresses.trusts(headers[b"origin"], host):
            raise RequestError(
                403, "This request came from another site. Behind a proxy, start Wahoo with --public-url."
            )
        _check_size(_declared_size(headers), scope["path"])


def _declared_size(headers: dict[bytes, str]) -> int:
    length = headers.get(b"content-length", "").lstrip("0")
    return int(length[:20]) if length.isdecimal() else 0


def _check_size(size: int, path: str) -> None:
    limit = _LARGEST_UPLOADS.get(path, LARGEST_BODY)
    if size > limit:
        raise RequestError(413, f"That is too large: the limit is {limit // 1024:,} KB.")


def _counting(receive: Receive, path: str) -> Receive:
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        _check_size(size, path)
        return message

    return counted


@lru_cache(maxsize=64)
def _own_headers(host: str, is_static: bool) -> tuple[tuple[bytes, bytes], ...]:
    headers = {
        "content-security-policy": POLICY.format(sockets=host and f" ws://{host} wss://{host}"),
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "cache-control": "no-cache" if is_static else "no-store",
    }
    return tuple((name.encode(), value.encode()) for name, value in headers.items())


def _is_from_a_page(headers: dict[bytes, str]) -> bool:
    """A command or a socket from a browser, which was given its cookie with the page."""
    return b"origin" in headers and headers.get(b"user-agent", "").startswith("Mozilla/")


def _adding(headers: list[tuple[bytes, bytes]], send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *headers]
        await send(message)

    return sending
