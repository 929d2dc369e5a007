"""Rule sheets and drilling templates as files. The PDF library is slow to import, so that waits for a PDF."""

from wahoo.engine.rules import HouseRules
from wahoo.engine.words.rulebook import clean_dedication
from wahoo.paper.drilling_plan import DEFAULT_MARBLE, plan_board
from wahoo.paper.paper_sizes import DEFAULT_PAPER, paper_named
from wahoo.paper.template_pages import TITLE, template_pages
from wahoo.paper.template_svg import template_svg
from wahoo.service.caller import Caller
from wahoo.service.replies import Download


async def rules_pdf(
    caller: Caller, house: HouseRules, dedication: str = "", paper: str = DEFAULT_PAPER
) -> Download:
    def draw() -> bytes:
        from wahoo.paper.sheet import rule_sheet

        return rule_sheet(house, paper_named(paper), clean_dedication(dedication))

    caller.spend("slow requests")
    return Download("wahoo-rules.pdf", await caller.slowly(draw), "application/pdf")


async def template_as_pdf(
    caller: Caller,
    house: HouseRules,
    pitch: str | None = None,
    marble: str = DEFAULT_MARBLE,
    width: str | None = None,
    paper: str = DEFAULT_PAPER,
) -> Download:
    def draw() -> bytes:
        from wahoo.paper.pdf import pdf_of

        size = paper_named(paper)
        return pdf_of(template_pages(plan_board(house.rules, pitch, marble, width), size), size, TITLE)

    caller.spend("slow requests")
    return Download("wahoo-template.pdf", await caller.slowly(draw), "application/pdf")


async def template_as_svg(
    caller: Caller,
    house: HouseRules,
    pitch: str | None = None,
    marble: str = DEFAULT_MARBLE,
    width: str | None = None,
) -> Download:
    caller.spend("slow requests")
    content = await caller.slowly(lambda: template_svg(plan_board(house.rules, pitch, marble, width)))
    return Download("wahoo-template.svg", content, "image/svg+xml")
