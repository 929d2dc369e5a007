"""`wahoo review`: was it luck?"""

from pathlib import Path
from typing import Annotated

import typer


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Tell luck from skill in a saved game. Also shows its turning points, costly moves and dice."""
    from wahoo.cli import review_report

    review_report.print_review(file, as_json)
