"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

RULES_HELP = "A preset (classic, fire-station or simple) or a house-rules file."

RulesFlag = Annotated[str, typer.Option("--rules", metavar="PRESET|FILE", help=RULES_HELP)]
DataFlag = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where games are stored.", show_default="your user data folder"
    ),
]
PaperFlag = Annotated[str, typer.Option("--paper", metavar="letter|a4", help="The paper for a PDF.")]
