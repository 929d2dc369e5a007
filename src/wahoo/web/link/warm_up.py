"""Work that every start would repeat. It is done once, and the worker keeps a copy of Python's memory."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import ModuleLoader

from wahoo.bots import evaluator
from wahoo.engine.position import Position
from wahoo.engine.rules import Rules
from wahoo.tables.storage.store import Store
from wahoo.web.link.carrier import ROUTES
from wahoo.web.pages.rendering import TEMPLATES


def warm_up(compiled_templates: str) -> None:
    """Must leave no file open and touch no JavaScript, because the copy has neither."""
    TEMPLATES.loader = ModuleLoader(compiled_templates)
    for route in ROUTES:
        if not route.networked:
            route.prepare()
    evaluator.chances([Position.start(Rules.preset("classic"))])  # which reads the network
    with TemporaryDirectory() as folder:
        Store(Path(folder)).close()  # for what it imports on the way
    gc.freeze()
