"""`wahoo template`: a full-size guide for drilling a wooden board."""

from pathlib import Path
from typing import Annotated

import typer

from wahoo.cli.arguments import PaperFlag, RulesFlag
from wahoo.cli.saving import save
from wahoo.engine.errors import WahooError, quoted
from wahoo.formats.house_rules import load_rules
from wahoo.paper.drilling_plan import DEFAULT_MARBLE, DEFAULT_PITCH, plan_board
from wahoo.paper.paper_sizes import DEFAULT_PAPER, paper_named


def template(
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A .pdf to print and tape, or an .svg for a laser or router.")
    ],
    rules: RulesFlag = "classic",
    width: Annotated[
        str | None,
        typer.Option(metavar="LENGTH", help="Across the whole board, as in 18in. It sets the pitch."),
    ] = None,
    pitch: Annotated[
        str | None,
        typer.Option(
            metavar="LENGTH",
            help="From the center of one hole to the next, as in 28mm.",
            show_default=DEFAULT_PITCH,
        ),
    ] = None,
    marble: Annotated[
        str, typer.Option(metavar="LENGTH", help="How wide your marbles are, as in 16mm.")
    ] = DEFAULT_MARBLE,
    paper: PaperFlag = DEFAULT_PAPER,
) -> None:
    """Make a full-size template for drilling a wooden board."""
    plan, size = plan_board(load_rules(rules), pitch, marble, width), paper_named(paper)
    match out.suffix.lower():
        case ".svg":
            from wahoo.paper.template_svg import template_svg

            save(out, template_svg(plan))
            print(f"Wrote {out}: one drawing at true size.")
        case ".pdf":
            from wahoo.paper.pdf import pdf_of
            from wahoo.paper.template_pages import TITLE, template_pages

            save(out, pdf_of(template_pages(plan, size), size, TITLE))
            print(f"Wrote {out}: print it on {size.name} at 100%, and check the scale bars.")
        case _:
            raise WahooError(f"A template's name must end in .pdf or .svg, and {quoted(str(out))} does not.")
    for heading, fact in plan.facts().items():
        print(f"  {heading + ':':9}{fact}")
