"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from wahoo.tables.live.rooms import Rooms
from wahoo.web import coach_api, coach_pages, invitations_api, pages, paper_pages, rules_api, tables_api
from wahoo.web.caller import SLOW_REQUEST
from wahoo.web.errors import API, REFUSALS, add_handlers
from wahoo.web.server.addresses import Site
from wahoo.web.server.guard import Guard
from wahoo.web.shortcut import Shortcut

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the file.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".webp": "image/webp"}


def create_app(folder: Path, site: Site) -> ASGIApp:
    """The application that serves the games in a data folder. It opens the database at once."""
    rooms = Rooms(folder)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(rooms.sweep())
        yield
        sweeping.cancel()
        await rooms.close()

    app = FastAPI(
        title="Wahoo",
        version="1",
        summary="Tables of the marble race game. A client is known by the cookie that its first reply sets.",
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # A router is built when a request first gets as far as it, so what the first page needs comes first.
    app.mount("/static", StaticFiles(packages=[("wahoo.web", "static")]))
    app.include_router(pages.router, include_in_schema=False)
    for module in (tables_api, invitations_api, rules_api, coach_api):
        app.include_router(module.router, prefix=API, responses=REFUSALS)
    app.include_router(coach_pages.router, include_in_schema=False)
    app.include_router(paper_pages.router, include_in_schema=False, dependencies=[SLOW_REQUEST])
    add_handlers(app)
    return Guard(Shortcut(app), rooms, site)
