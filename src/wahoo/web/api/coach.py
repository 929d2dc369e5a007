"""Routes to the coach."""

from wahoo.service import coach, ending, puzzles
from wahoo.web.routing import Route

ROUTES = [
    Route("GET", "/tables/{table_id}/hint", coach.read_hint),
    Route("GET", "/tables/{table_id}/outlook", coach.read_outlook),
    Route("GET", "/tables/{table_id}/dice", coach.read_dice),
    Route("GET", "/tables/{table_id}/replay", coach.read_replay),
    Route("GET", "/tables/{table_id}/review", coach.read_review),
    Route("GET", "/tables/{table_id}/ending", ending.read_ending),
    Route("GET", "/tables/{table_id}/puzzles", puzzles.read_puzzles),
    Route("GET", "/tables/{table_id}/puzzles/{step}", puzzles.try_puzzle),
]
