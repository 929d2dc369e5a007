"""`wahoo backup`: a checked copy of every game."""

from pathlib import Path
from typing import Annotated

import typer

from wahoo.cli.arguments import DataFlag
from wahoo.engine.phrases import counted


def backup(
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to write the backup.")],
    data: DataFlag = None,
    salvage: Annotated[
        bool, typer.Option("--salvage", help="From a damaged database, copy all that can be read.")
    ] = False,
) -> None:
    """Back up every game to one file. It is safe while Wahoo is running."""
    from wahoo.storage.backup import back_up
    from wahoo.storage.database import FILE_NAME
    from wahoo.storage.folder import named_folder, with_home

    made = back_up(named_folder(data), with_home(out), salvage=salvage)
    path = made.path if made.lost else out
    print(f"Backed up {counted(made.games, 'game')} to {str(path)!r}, and checked it.")
    if made.damaged:
        print(f"{counted(made.damaged, 'game')} had lost steps, and can be read only up to there.")
    if made.lost:
        print(f"{str(out)!r} is kept as it was, because it has more of {counted(made.lost, 'game')}.")
    print("Keep it private: it holds families' links.")
    print(f"To restore it, copy it into an empty folder as {FILE_NAME}, and give that folder as --data.")
