"""A link for family far away: one quick tunnel, from its start to its end."""

import asyncio
import time
from collections.abc import Callable

from wahoo.service.reachability import Switch
from wahoo.web.server import cloudflared

START_PATIENCE_S = 60.0
# A new name takes up to 25 s to resolve, and whoever looks too soon is told "not found" for half an hour.
# So Wahoo waits, and never looks it up itself.
NAME_WAIT_S = 30.0
ASK_EVERY_S = 3.0
_METRICS_PATIENCE_S = 5.0
_LOOK_EVERY_S = 0.1
MISSING = "The link needs cloudflared, a free program from Cloudflare, and it is not on this computer."


async def run_tunnel(port: int, report: Callable[[Switch], None]) -> Switch:
    """Reports how it is going until it is cancelled, or returns how it failed."""
    program = cloudflared.find()
    if not program:
        return {"state": "failed", "problem": MISSING, "installing": cloudflared.installing()}
    run = cloudflared.Cloudflared(program, port)
    try:
        if url := await _link_once_it_works(run):
            await asyncio.sleep(NAME_WAIT_S)
            await _watch(run, url, report)
            problem = "The link for family far away has stopped working. Get a new one, and send it to them."
        else:
            problem = (
                "Cloudflare gave no link. Check that this computer is online, and try again in a minute."
            )
        return {"state": "failed", "problem": problem, "detail": run.last_words}
    finally:
        await run.end()


async def _link_once_it_works(run: cloudflared.Cloudflared) -> str | None:
    began = unlinked = time.monotonic()
    while not run.has_ended and (now := time.monotonic()) < began + START_PATIENCE_S:
        if not run.url:
            unlinked = now
        elif await run.is_connected() if run.metrics_port else now > unlinked + _METRICS_PATIENCE_S:
            return run.url  # a version that cannot be asked is taken at its word
        await asyncio.sleep(_LOOK_EVERY_S)
    return None


async def _watch(run: cloudflared.Cloudflared, url: str, report: Callable[[Switch], None]) -> None:
    """While it reconnects, the link may come back. Once that has expired, it would retry for ever."""
    while not run.has_ended:
        connected = not run.metrics_port or await run.is_connected()
        if run.is_turned_away and not (connected and run.metrics_port):
            return
        report({"state": "on" if connected else "reconnecting", "url": url})
        await asyncio.sleep(ASK_EVERY_S)
