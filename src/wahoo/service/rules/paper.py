"""Rule sheets and drilling templates as files. The PDF library is slow to import, so that waits for a PDF."""

from wahoo.engine.rules import HouseRules
from wahoo.paper.drilling_plan import DEFAULT_MARBLE, DEFAULT_PITCH, plan_board
from wahoo.paper.paper_sizes import DEFAULT_PAPER, paper_named
from wahoo.paper.template_svg import template_svg
from wahoo.service.caller import Caller
from wahoo.service.replies import Download


async def rules_pdf(caller: Caller, house: HouseRules, paper: str = DEFAULT_PAPER) -> Download:
    def draw() -> bytes:
        from wahoo.paper.sheet import rule_sheet

        return rule_sheet(house, paper_named(paper))

    caller.spend("slow requests")
    return Download("wahoo-rules.pdf", await caller.slowly(draw), "application/pdf")


async def template_as_pdf(
    caller: Caller,
    house: HouseRules,
    pitch: str = DEFAULT_PITCH,
    marble: str = DEFAULT_MARBLE,
    paper: str = DEFAULT_PAPER,
) -> Download:
    def draw() -> bytes:
        from wahoo.paper.template_pdf import template_pdf

        return template_pdf(plan_board(house.rules, pitch, marble), paper_named(paper))

    caller.spend("slow requests")
    return Download("wahoo-template.pdf", await caller.slowly(draw), "application/pdf")


async def template_as_svg(
    caller: Caller, house: HouseRules, pitch: str = DEFAULT_PITCH, marble: str = DEFAULT_MARBLE
) -> Download:
    caller.spend("slow requests")
    content = await caller.slowly(lambda: template_svg(plan_board(house.rules, pitch, marble)))
    return Download("wahoo-template.svg", content, "image/svg+xml")
