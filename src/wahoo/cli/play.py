"""`wahoo play`: a whole game in the terminal."""

import io
import os
import shlex
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from wahoo.cli.arguments import RULES_HELP, BotFlag, DataFlag
from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import listed
from wahoo.engine.players import names_of
from wahoo.formats.house_rules import find_house_rules

_INTERRUPTED = 130


def play(
    rules: Annotated[
        str | None, typer.Option(metavar="PRESET|FILE", help=RULES_HELP, show_default="classic")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,...",
            help="Names, computer levels from easy to expert, and bots of your own as module:function, "
            "in clockwise order. - is an empty arm.",
            show_default="Red,medium,medium,medium",
        ),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with a stored game.")] = False,
    data: DataFlag = None,
    bot: BotFlag = None,
) -> None:
    """Play a game here in the terminal."""
    from rich.console import Console
    from rich.text import Text

    from wahoo.cli.bot_flags import read_bot_flags, running
    from wahoo.cli.terminal.game_loop import GameLoop
    from wahoo.cli.terminal.screen import screen_for
    from wahoo.cli.terminal.store import open_store
    from wahoo.cli.terminal.table_choice import bots_among, doubts_about, game_to_resume, seat_plans
    from wahoo.tables.change import opening_change
    from wahoo.tables.play.new_table import from_plans
    from wahoo.tables.play.table import THIS_COMPUTER, Settings

    if resume and (rules, players) != (None, None):
        raise WahooError("A stored game keeps its rules and players, so --resume takes neither.")
    house = find_house_rules("classic" if rules is None else rules)
    sources = read_bot_flags([*(bot or []), *bots_among(players or "")])
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    screen = screen_for(Console(highlight=False))

    with running(sources, screen.report), ExitStack() as stack:
        opening = None
        if not resume:
            plans = seat_plans(players, house.rules)
            opening = opening_change(from_plans(house, plans, Settings(), THIS_COMPUTER))
            for doubt in doubts_about(plans):
                screen.report(doubt)
        store = stack.enter_context(open_store(data))
        try:
            if opening:
                store.save([opening])
            loop = GameLoop(store, opening.after.id if opening else game_to_resume(store, screen), screen)
            loop.play()
        except (EOFError, KeyboardInterrupt) as stop:
            screen.console.print(Text(f"\n{_how_to_resume(data, sources)}"), soft_wrap=True)
            raise typer.Exit(_INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0) from None
    table = loop.table
    assert table.result
    screen.show(table)
    winners = listed(names_of(table.players)[arm] for arm in table.result.winners)
    screen.console.print(Text(f"Wahoo! The game goes to {winners}.", "bold"), soft_wrap=True)


def _how_to_resume(data: Path | None, sources: Mapping[str, str]) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    # Someone who started Wahoo with run.py has no `wahoo` command.
    program = [os.environ["WAHOO_RUN_PY"]] if "WAHOO_RUN_PY" in os.environ else ["-m", "wahoo"]
    wahoo = [sys.executable, *program] if Path(sys.argv[0]).stem == "__main__" else ["wahoo"]
    flags = ["--data", str(data)] if data else []
    for level, source in sources.items():
        flags += ["--bot", source if level == source else f"{level}={source}"]
    return (
        "The game is stored. To go on with it:\n"
        f"  here            {join([*wahoo, 'play', '--resume', *flags])}\n"
        f"  in the browser  {join([*wahoo, *flags])}"
    )
