"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from wahoo.engine.phrases import listed
from wahoo.engine.rules import PRESETS, READY_MADE

RULES_HELP = f"A preset ({listed(PRESETS, 'or')}), {', '.join(READY_MADE)}, or a house-rules file."

RulesFlag = Annotated[str, typer.Option("--rules", metavar="PRESET|FILE", help=RULES_HELP)]
DataFlag = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where games are stored.", show_default="your user data folder"
    ),
]
BotFlag = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="NAME=MODULE:FUNCTION",
        help="Offer a bot of your own as a computer player. May be repeated.",
    ),
]
PaperFlag = Annotated[str, typer.Option("--paper", metavar="letter|a4", help="The paper for a PDF.")]
