"""A user's own bot, named as `module:function`."""

import re
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path

from wahoo.bots.levels import Bot, level_named
from wahoo.engine.errors import WahooError, quoted, suggestion
from wahoo.engine.move import Move
from wahoo.engine.position import Position, route_of

_NAME = re.compile(r"(?=.{,100}$)\w[\w-]*(\.\w+)*:\w+")


def player_named(text: str) -> str:
    """A level or a bot that loads, in the spelling that a `Plan` takes."""
    if ":" not in text:
        return level_named(text)
    load_bot(name := bot_named(text))
    return name


def bot_named(text: str) -> str:
    """`module:function`, however it was spaced, or from a path under this folder. Nothing is loaded."""
    name = re.sub(r"\s*(?:\.py)?\s*:\s*", ":", text.strip(), count=1)
    name = re.sub(r"[/\\]", ".", re.sub(r"^\.[/\\]", "", name))
    if not _NAME.fullmatch(name):
        raise WahooError(
            f"{quoted(text)} does not name a bot. Write module:function, such as mybot:choose "
            "for the function choose in mybot.py in this folder."
        )
    return name


@cache
def load_bot(name: str) -> Bot:
    """The function, wrapped so that whatever goes wrong in it is told plainly."""
    module_name, _, function_name = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise WahooError(
                f"There is no module {quoted(module_name)} in this folder or installed."
            ) from None
        raise WahooError(f"The bot {name} failed to load: {_told(error)}") from error
    function = getattr(module, function_name, None)
    if not callable(function):
        hint = suggestion(function_name, (key for key, value in vars(module).items() if callable(value)))
        raise WahooError(f"The module {quoted(module_name)} has no function {quoted(function_name)}.{hint}")

    def choose(position: Position) -> Move:
        try:
            move = function(position)
        except (Exception, SystemExit) as error:
            raise WahooError(f"The bot {name} failed: {_told(error)}\nIt was given {position!r}") from error
        try:
            return route_of(position, move).move
        except WahooError as error:
            why = error if isinstance(move, Move | str) else f"It returned {quoted(move)}, and not a Move."
            raise WahooError(f"The bot {name} gave no legal move. {why}\nIt was given {position!r}") from None

    return choose


def _told(error: BaseException) -> str:
    """The error, and the innermost line outside Wahoo that it came through."""
    wahoo = str(Path(__file__).parents[1])
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith((wahoo, "<"))]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{'' if isinstance(error, SyntaxError) else where}"
