"""People's own bots as computer players. Only the command line names their code, and only here."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager

from wahoo.bots.levels import LEVELS, offering
from wahoo.bots.own_bots import bot_named
from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.players import LONGEST_NAME

_NAME = re.compile(rf"\w[\w.-]{{0,{LONGEST_NAME - 1}}}")


def names_code(entry: str) -> bool:
    """Whether one of `--players` is meant for a bot, well spelled or not."""
    return bool(re.search(r"\w\s*:\s*\w|\.py$", entry))


def read_bot_flags(flags: Sequence[str]) -> dict[str, str]:
    """`module:function` by level, from `NAME=module:function`. Without a name, it is its own."""
    sources: dict[str, str] = {}
    for flag in flags:
        name, named, code = flag.rpartition("=")
        source = bot_named(code)
        level = name.strip().lower() if named else source
        if named and (not _NAME.fullmatch(level) or level in LEVELS):
            raise WahooError(
                f"A bot's name is one word of up to {LONGEST_NAME} letters that is not a level's, "
                f"as in --bot mine=mybot:choose, and not {quoted(name)}."
            )
        if sources.setdefault(level, source) != source:
            raise WahooError(f"Two bots are named {quoted(level)}.")
    return sources


@contextmanager
def running(sources: Mapping[str, str], report: Callable[[str], None]) -> Iterator[None]:
    """Starts each bot, and offers it as a level until the block ends."""
    with ExitStack() as stack:
        for level, source in sources.items():
            from wahoo.cli.bot_process import BotProcess

            stack.enter_context(offering(level, stack.enter_context(closing(BotProcess(source, report)))))
        yield
