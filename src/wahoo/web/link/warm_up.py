"""Work that every start would repeat. It is done once, and the worker keeps a copy of Python's memory."""

import asyncio
import gc
import json
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from jinja2 import ModuleLoader

from wahoo.bots import evaluator
from wahoo.engine.position import Position
from wahoo.engine.rules import Rules
from wahoo.web.api import API
from wahoo.web.link.carrier import ROUTES, Carrier
from wahoo.web.pages.rendering import TEMPLATES


def warm_up(compiled_templates: str) -> None:
    """Must leave no file open and touch no JavaScript, because the copy has neither."""
    TEMPLATES.loader = ModuleLoader(compiled_templates)
    for route in ROUTES:
        if route.needs in (None, "guests"):
            route.prepare()
    evaluator.chances([Position.start(Rules.preset("classic"))])  # which reads the network
    rehearse()
    gc.freeze()


def rehearse() -> None:
    """Makes a visit's first requests, in a database that is thrown away, to fill every cache on their way."""
    browsers_loop = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        with TemporaryDirectory() as folder, asyncio.Runner(loop_factory=_PlainLoop) as runner:
            for _ in range(2):  # the second finds a stored game
                runner.run(_visit(folder))
    finally:
        asyncio._set_running_loop(browsers_loop)


async def _visit(folder: str) -> None:
    carrier = Carrier(folder, "", lambda: asyncio.sleep(0, ""))

    async def ask(method: str, address: str, body: object = None) -> Any:
        status, _, content = await carrier.answer(method, address, json.dumps(body).encode())
        assert status < 300, content
        return json.loads(content) if address.startswith(API) else content

    for path in ("/family", "/tables?yours_first=true&family=true", "/computer/tables", "/ladder", "/scores"):
        await ask("GET", API + path)
    table = await ask("POST", f"{API}/play-now", {"pace": "instant"})
    await ask("GET", f"/t/{table['id']}")
    messages = asyncio.Queue[str]()
    watching = asyncio.create_task(carrier.watch(1, table["id"], messages.put_nowait))
    while not table["you"]["may_act"]:
        table = json.loads(await messages.get()).get("view", table)
    await ask("POST", f"{API}/tables/{table['id']}/commands", {"type": "roll", "step": table["step"]})
    await carrier.leave(1)
    await watching
    await carrier.close()


class _PlainLoop(asyncio.BaseEventLoop):
    """Pyodide's own loop runs on JavaScript's timers, and Python's usual one needs sockets."""

    _selector = SimpleNamespace(select=lambda _timeout: [])

    def _process_events(self, events: object) -> None:
        pass
