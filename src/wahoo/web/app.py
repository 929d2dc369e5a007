"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from wahoo.tables.hall import Hall
from wahoo.web import coach_api, invitations_api, pages, paper_pages, rules_api, tables_api, updates
from wahoo.web.caller import SLOW_REQUEST
from wahoo.web.errors import API, REFUSALS, add_handlers
from wahoo.web.guard import Guard
from wahoo.web.site import Site

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the file.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(folder: Path, site: Site) -> FastAPI:
    """The application that serves the games in a data folder. It opens the database at once."""
    hall = Hall(folder)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(hall.sweep())
        yield
        sweeping.cancel()
        await hall.close()

    app = FastAPI(
        title="Wahoo",
        version="1",
        summary="Tables of the marble race game. A client is known by the cookie that its first reply sets.",
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
    )
    for module in (tables_api, updates, invitations_api, rules_api, coach_api):
        app.include_router(module.router, prefix=API, responses=REFUSALS)
    app.include_router(pages.router, include_in_schema=False)
    app.include_router(paper_pages.router, include_in_schema=False, dependencies=[SLOW_REQUEST])
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(packages=[("wahoo.web", "static")]))
    add_handlers(app)
    app.add_middleware(Guard, hall=hall, site=site)
    return app
