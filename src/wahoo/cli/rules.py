"""`wahoo rules`: the rules in words, on the screen or on one sheet."""

import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from wahoo.cli.arguments import PaperFlag, RulesFlag
from wahoo.cli.saving import save
from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.players import LONGEST_TITLE, clean_name
from wahoo.engine.rules import HouseRules
from wahoo.engine.words.rulebook import also_called, clean_dedication, sections, summary, terms
from wahoo.formats.house_rules import find_house_rules
from wahoo.paper.paper_sizes import DEFAULT_PAPER, paper_named

_WIDEST, _NARROWEST = 79, 30


def rules(
    rules: RulesFlag = "classic",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", help="Write a one-page sheet to keep with the board.")
    ] = None,
    title: Annotated[
        str, typer.Option(metavar="TEXT", help="Your family's title.", show_default="the rules' name")
    ] = "",
    dedication: Annotated[
        str, typer.Option(metavar="TEXT", help="A line for the foot: a dedication, or a rule of your own.")
    ] = "",
    paper: PaperFlag = DEFAULT_PAPER,
) -> None:
    """Explain the rules, or put them on one sheet to print."""
    house, size = find_house_rules(rules), paper_named(paper)
    if title.strip():
        house = house._replace(title=clean_name(title, LONGEST_TITLE))
    dedication = clean_dedication(dedication)
    if out is None:
        width = max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns - 1))
        print(*_lines(house, width), sep="\n")
        if dedication:
            print(f"\n{textwrap.fill(dedication, width)}")
        return
    if out.suffix.lower() != ".pdf":
        raise WahooError(
            f"The sheet is a PDF, so its name must end in .pdf, and {quoted(str(out))} does not."
        )

    from wahoo.paper.sheet import rule_sheet

    save(out, rule_sheet(house, size, dedication))
    print(f"Wrote {out}: one page of {size.name}.")


def _lines(house: HouseRules, width: int) -> Iterator[str]:
    def item(text: str) -> str:
        return textwrap.fill(text, width, initial_indent="  - ", subsequent_indent="    ")

    yield house.title
    yield "=" * min(width, len(house.title))
    yield textwrap.fill(f"{summary(house.rules)}.", width)
    yield "\nThe board"
    for term in terms(house.rules):
        yield item(f"{term.name}: {term.meaning} {also_called(house, term.place)}")
    for heading, points in sections(house.rules):
        yield f"\n{heading}"
        yield from map(item, points)
