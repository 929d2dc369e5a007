"""The review and the scoreboard."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from wahoo.web.caller import Asking
from wahoo.web.pages import render_table
from wahoo.web.rendering import render

router = APIRouter()


@router.get("/t/{table_id}/review")
async def review_page(table_id: str, caller: Asking) -> HTMLResponse:
    return await render_table("review.html", table_id, caller)


@router.get("/scores")
async def scores_page() -> HTMLResponse:
    return render("scores.html")
