"""The rules page, and the pages of the drilling template."""

import re
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from wahoo.engine.option_kinds import Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.players import LONGEST_TITLE
from wahoo.engine.rules import HouseRules
from wahoo.engine.words import rulebook
from wahoo.formats.house_rules import write_query
from wahoo.paper import diagram
from wahoo.paper.drilling_plan import DEFAULT_MARBLE, DEFAULT_PITCH, SizeError, plan_board
from wahoo.paper.paper_sizes import DEFAULT_PAPER, PAPERS, paper_named
from wahoo.paper.shapes import Picture
from wahoo.paper.svg import inline_svg
from wahoo.paper.template_pages import MARGIN, template_pages
from wahoo.paper.template_svg import preview
from wahoo.paper.tiles import sheets_needed
from wahoo.paper.typeface import why_unprintable
from wahoo.service.caller import Caller
from wahoo.service.rules.paper import rules_pdf, template_as_pdf, template_as_svg
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route

_TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_BOARD_OPTIONS = [
    option
    for name in ("arms", "arm_holes", "start_after_door", "marbles")
    if isinstance(option := OPTIONS[name], Choice)
]


async def rules_page(caller: Caller, house: HouseRules, dedication: str = "", table: str = "") -> Reply:
    def make() -> Reply:
        rules, line = house.rules, rulebook.clean_dedication(dedication)
        # Where there is no PDF, there is no typeface to ask.
        typed = {"title": house.title, "dedication": line} if "pdf" in caller.service.can else {}
        return render(
            caller,
            "rules.html",
            **_carried(house, line, table),
            summary=rulebook.summary(rules),
            sections=rulebook.sections(rules),
            terms=[(term, rulebook.also_called(house, term.place)) for term in rulebook.terms(rules)],
            diagram=_inline(diagram.diagram(rules), diagram.description(rules)),
            legend=[(_inline(sample), meaning) for sample, meaning in diagram.legend(rules)],
            longest={"title": LONGEST_TITLE, "dedication": rulebook.LONGEST_DEDICATION},
            problems={name: why_unprintable(text, name) for name, text in typed.items()},
        )

    caller.spend("slow requests")
    return await caller.slowly(make)


async def template_page(
    caller: Caller,
    house: HouseRules,
    pitch: str | None = None,
    marble: str = DEFAULT_MARBLE,
    width: str = "",
    dedication: str = "",
    table: str = "",
) -> Reply:
    """Also the source of the live preview, which asks for this page again as the form changes."""

    def make() -> Reply:
        try:
            plan = plan_board(house.rules, pitch, marble, width)
        except SizeError as error:
            problems, facts, picture, follows = error.problems, {}, None, {}
        else:
            problems, facts = {}, plan.facts() | {"Paper": sheets_needed(plan)}
            picture = _inline(preview(plan), f"The finished board to scale, with {facts['Board']}.")
            follows = {"pitch": plan.pitch, "width": plan.blank}
        typed_pitch = DEFAULT_PITCH if pitch is None and not width.strip() else pitch or ""
        return render(
            caller,
            "template.html",
            **_carried(house, dedication, table),
            board_options=_BOARD_OPTIONS,
            sizes={"pitch": typed_pitch, "marble": marble, "width": width},
            follows=follows,
            problems=problems,
            facts=facts,
            preview=picture,
        )

    caller.spend("slow requests")
    return await caller.slowly(make)


async def tiles_page(
    caller: Caller,
    house: HouseRules,
    pitch: str | None = None,
    marble: str = DEFAULT_MARBLE,
    width: str = "",
    paper: str = DEFAULT_PAPER,
    dedication: str = "",
    table: str = "",
) -> Reply:
    """The pages of the template's PDF, for a browser to print."""

    def make() -> Reply:
        size, plan = paper_named(paper), plan_board(house.rules, pitch, marble, width)
        printable = (MARGIN, MARGIN, size.width - 2 * MARGIN, size.height - 2 * MARGIN)
        pages = [
            Markup(inline_svg(Picture(shapes, *printable), f"Page {number}", true_size=True))
            for number, shapes in enumerate(template_pages(plan, size), 1)
        ]
        sizes = {"marble": marble} | (
            {"width": width} if width.strip() else {"pitch": pitch or DEFAULT_PITCH}
        )
        return render(
            caller, "tiles.html", **_carried(house, dedication, table), sizes=sizes, paper=size, pages=pages
        )

    caller.spend("slow requests")
    return await caller.slowly(make)


def _carried(house: HouseRules, dedication: str, table: str) -> dict[str, object]:
    """These pages' links and forms carry the rules, the dedication and the way back to the game."""
    beside = {"dedication": dedication, "table": table if _TABLE_ID.fullmatch(table) else ""}
    carried = [*parse_qsl(write_query(house)), *((name, value) for name, value in beside.items() if value)]
    return {"house": house, "query": urlencode(carried), "carried": carried, "papers": PAPERS, **beside}


def _inline(picture: Picture, description: str | None = None) -> Markup:
    return Markup(inline_svg(picture, description))


ROUTES = [
    Route("GET", "/rules", rules_page),
    Route("GET", "/template", template_page),
    Route("GET", "/template/tiles", tiles_page),
    Route("GET", "/template.svg", template_as_svg),
    Route("GET", "/rules.pdf", rules_pdf, needs="pdf"),
    Route("GET", "/template.pdf", template_as_pdf, needs="pdf"),
]
