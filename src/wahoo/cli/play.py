"""`wahoo play`: a whole game in the terminal."""

import io
import os
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from wahoo.cli.arguments import RULES_HELP, DataFlag
from wahoo.engine.errors import WahooError
from wahoo.engine.words.phrases import listed
from wahoo.formats.house_rules import find_house_rules

_USUAL_PLAYERS = "Red,medium,medium,medium"
_INTERRUPTED = 130


def play(
    rules: Annotated[
        str | None, typer.Option(metavar="PRESET|FILE", help=RULES_HELP, show_default="classic")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,...",
            help="Names, and computer levels from easy to expert, in clockwise order. - is an empty arm.",
            show_default=_USUAL_PLAYERS,
        ),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with a stored game.")] = False,
    data: DataFlag = None,
) -> None:
    """Play a game here in the terminal."""
    from rich.console import Console
    from rich.text import Text

    from wahoo.cli.terminal.screen import screen_for
    from wahoo.cli.terminal.seating import game_to_resume, seat_plans
    from wahoo.cli.terminal.sitting import Sitting
    from wahoo.tables.change import opening_change
    from wahoo.tables.setup import from_plans
    from wahoo.tables.storage.folder import data_folder
    from wahoo.tables.storage.store import Store
    from wahoo.tables.table import THIS_COMPUTER, Settings

    if resume and (rules, players) != (None, None):
        raise WahooError("A stored game keeps its rules and players, so --resume takes neither.")
    opening = None
    if not resume:
        house = find_house_rules("classic" if rules is None else rules)
        plans = seat_plans(_USUAL_PLAYERS if players is None else players, house.rules)
        opening = opening_change(from_plans(house, plans, Settings(), THIS_COMPUTER))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    screen = screen_for(Console(highlight=False))

    with closing(Store(data_folder(data))) as store:
        try:
            if opening:
                store.save([opening])
            sitting = Sitting(store, opening.after.id if opening else game_to_resume(store, screen), screen)
            sitting.play()
        except (EOFError, KeyboardInterrupt) as stop:
            screen.console.print(Text(f"\n{_how_to_resume(data)}"), soft_wrap=True)
            raise typer.Exit(_INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0) from None
    table = sitting.table
    assert table.position
    screen.show(table)
    winners = listed(table.names[arm] for arm in table.position.places[0])
    screen.console.print(Text(f"Wahoo! The game goes to {winners}.", "bold"), soft_wrap=True)


def _how_to_resume(data: Path | None) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    # Someone who started Wahoo with run.py has no `wahoo` command.
    wahoo = [sys.executable, "-m", "wahoo"] if Path(sys.argv[0]).stem == "__main__" else ["wahoo"]
    flags = ["--data", str(data)] if data else []
    return (
        "The game is stored. To go on with it:\n"
        f"  here            {join([*wahoo, 'play', '--resume', *flags])}\n"
        f"  in the browser  {join([*wahoo, *flags])}"
    )
