"""Routes to the coach."""

from wahoo.service import coach
from wahoo.web.routing import Route

ROUTES = [
    Route("GET", "/tables/{table_id}/hint", coach.read_hint),
    Route("GET", "/tables/{table_id}/outlook", coach.read_outlook),
    Route("GET", "/tables/{table_id}/dice", coach.read_dice),
    Route("GET", "/tables/{table_id}/replay", coach.read_replay),
    Route("GET", "/tables/{table_id}/review", coach.read_review),
]
