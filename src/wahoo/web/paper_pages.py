"""The rules page and the drilling-template page, with the files that they offer.

Routes are plain functions, so that drawing happens off the event loop, and they import the PDF library late.
"""

import re
from urllib.parse import parse_qsl

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from wahoo.engine.errors import WahooError
from wahoo.engine.options import OPTIONS, Choice
from wahoo.engine.players import LONGEST_TITLE
from wahoo.engine.rules import HouseRules, default_title
from wahoo.engine.words import rulebook
from wahoo.paper import diagram
from wahoo.paper.paper_sizes import DEFAULT_PAPER, PAPERS, paper_named
from wahoo.paper.plan import DEFAULT_MARBLE, DEFAULT_PITCH, SizeError, plan_board
from wahoo.paper.shapes import Picture
from wahoo.paper.svg import inline_svg
from wahoo.paper.template_svg import preview, template_svg
from wahoo.paper.typeface import check_printable
from wahoo.web.rendering import render
from wahoo.web.rules_query import QueryRules, query_for

router = APIRouter(include_in_schema=False)

_TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_BOARD_OPTIONS = [option for name in ("arms", "arm_holes") if isinstance(option := OPTIONS[name], Choice)]


@router.get("/rules")
def rules_page(house: QueryRules, table: str = "") -> HTMLResponse:
    rules, title_problem = house.rules, ""
    try:
        check_printable(house.title)
    except WahooError as error:
        title_problem = str(error)
    return _page(
        "rules.html",
        house,
        table,
        summary=rulebook.summary(rules),
        sections=rulebook.sections(rules),
        terms=rulebook.terms(rules),
        diagram=_inline(diagram.diagram(rules), diagram.description(rules)),
        legend=[(_inline(sample), meaning) for sample, meaning in diagram.legend(rules)],
        named=house.title != default_title(rules),
        longest_title=LONGEST_TITLE,
        title_problem=title_problem,
    )


@router.get("/rules.pdf")
def rules_pdf(house: QueryRules, paper: str = DEFAULT_PAPER) -> Response:
    from wahoo.paper.sheet import rule_sheet

    return _download(rule_sheet(house, paper_named(paper)), "wahoo-rules.pdf", "application/pdf")


@router.get("/template")
def template_page(
    house: QueryRules, pitch: str = DEFAULT_PITCH, marble: str = DEFAULT_MARBLE, table: str = ""
) -> HTMLResponse:
    """Also the source of the live preview, which asks for this page again as the form changes."""
    try:
        plan = plan_board(house.rules, pitch, marble)
    except SizeError as error:
        problems, facts, picture = error.problems, {}, None
    else:
        problems, facts = {}, plan.facts()
        picture = _inline(preview(plan), f"The finished board to scale, with {facts['Board']}.")
    return _page(
        "template.html",
        house,
        table,
        board_options=_BOARD_OPTIONS,
        sizes={"pitch": pitch, "marble": marble},
        problems=problems,
        facts=facts,
        preview=picture,
    )


@router.get("/template.pdf")
def template_as_pdf(
    house: QueryRules, pitch: str = DEFAULT_PITCH, marble: str = DEFAULT_MARBLE, paper: str = DEFAULT_PAPER
) -> Response:
    from wahoo.paper.template_pdf import template_pdf

    content = template_pdf(plan_board(house.rules, pitch, marble), paper_named(paper))
    return _download(content, "wahoo-template.pdf", "application/pdf")


@router.get("/template.svg")
def template_as_svg(house: QueryRules, pitch: str = DEFAULT_PITCH, marble: str = DEFAULT_MARBLE) -> Response:
    content = template_svg(plan_board(house.rules, pitch, marble))
    return _download(content, "wahoo-template.svg", "image/svg+xml")


def _page(template: str, house: HouseRules, table: str, **context: object) -> HTMLResponse:
    """Both pages carry the rules, and the way back to the game, through their links and forms."""
    table = table if _TABLE_ID.fullmatch(table) else ""
    query = query_for(house) + (f"&table={table}" if table else "")
    return render(
        template,
        200,
        house=house,
        table=table,
        query=query,
        carried=parse_qsl(query),
        papers=PAPERS,
        **context,
    )


def _inline(picture: Picture, description: str | None = None) -> Markup:
    return Markup(inline_svg(picture, description))


def _download(content: bytes, name: str, media_type: str) -> Response:
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
