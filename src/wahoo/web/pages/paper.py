"""The rules page and the drilling-template page."""

import re
from urllib.parse import parse_qsl

from markupsafe import Markup

from wahoo.engine.errors import WahooError
from wahoo.engine.option_kinds import Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.players import LONGEST_TITLE
from wahoo.engine.rules import HouseRules
from wahoo.engine.words import rulebook
from wahoo.formats.house_rules import write_query
from wahoo.paper import diagram
from wahoo.paper.drilling_plan import DEFAULT_MARBLE, DEFAULT_PITCH, SizeError, plan_board
from wahoo.paper.paper_sizes import PAPERS
from wahoo.paper.shapes import Picture
from wahoo.paper.svg import inline_svg
from wahoo.paper.template_svg import preview
from wahoo.paper.tiles import sheets_needed
from wahoo.paper.typeface import check_printable
from wahoo.service.caller import Caller
from wahoo.service.rules import paper
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route

_TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_BOARD_OPTIONS = [
    option for name in ("arms", "arm_holes", "marbles") if isinstance(option := OPTIONS[name], Choice)
]


async def rules_page(caller: Caller, house: HouseRules, table: str = "") -> Reply:
    caller.spend("slow requests")
    return await caller.slowly(lambda: _rules_page(caller, house, table))


async def template_page(
    caller: Caller,
    house: HouseRules,
    pitch: str = DEFAULT_PITCH,
    marble: str = DEFAULT_MARBLE,
    table: str = "",
) -> Reply:
    """Also the source of the live preview, which asks for this page again as the form changes."""
    caller.spend("slow requests")
    return await caller.slowly(lambda: _template_page(caller, house, pitch, marble, table))


def _rules_page(caller: Caller, house: HouseRules, table: str) -> Reply:
    rules, title_problem = house.rules, ""
    try:
        if "pdf" in caller.service.can:  # or there is no PDF, and no typeface to ask
            check_printable(house.title)
    except WahooError as error:
        title_problem = str(error)
    return _page(
        caller,
        "rules.html",
        house,
        table,
        summary=rulebook.summary(rules),
        sections=rulebook.sections(rules),
        terms=rulebook.terms(rules),
        diagram=_inline(diagram.diagram(rules), diagram.description(rules)),
        legend=[(_inline(sample), meaning) for sample, meaning in diagram.legend(rules)],
        longest_title=LONGEST_TITLE,
        title_problem=title_problem,
    )


def _template_page(caller: Caller, house: HouseRules, pitch: str, marble: str, table: str) -> Reply:
    try:
        plan = plan_board(house.rules, pitch, marble)
    except SizeError as error:
        problems, facts, picture = error.problems, {}, None
    else:
        problems, facts = {}, plan.facts()
        if "pdf" in caller.service.can:
            facts["Paper"] = sheets_needed(plan.width)
        picture = _inline(preview(plan), f"The finished board to scale, with {facts['Board']}.")
    return _page(
        caller,
        "template.html",
        house,
        table,
        board_options=_BOARD_OPTIONS,
        sizes={"pitch": pitch, "marble": marble},
        problems=problems,
        facts=facts,
        preview=picture,
    )


def _page(caller: Caller, template: str, house: HouseRules, table: str, **context: object) -> Reply:
    """Both pages carry the rules, and the way back to the game, through their links and forms."""
    table = table if _TABLE_ID.fullmatch(table) else ""
    query = write_query(house) + (f"&table={table}" if table else "")
    return render(
        caller,
        template,
        house=house,
        table=table,
        query=query,
        carried=parse_qsl(query),
        named=house.is_named,
        papers=PAPERS,
        **context,
    )


def _inline(picture: Picture, description: str | None = None) -> Markup:
    return Markup(inline_svg(picture, description))


ROUTES = [
    Route("GET", "/rules", rules_page),
    Route("GET", "/template", template_page),
    Route("GET", "/template.svg", paper.template_as_svg),
    Route("GET", "/rules.pdf", paper.rules_pdf, needs="pdf"),
    Route("GET", "/template.pdf", paper.template_as_pdf, needs="pdf"),
]
