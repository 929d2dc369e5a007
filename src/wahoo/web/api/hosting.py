"""Routes for whoever runs the server."""

from wahoo.service import reach, upkeep
from wahoo.web.routing import Route

ROUTES = [
    Route("GET", "/health", upkeep.read_health, networked=True),
    Route("GET", "/reach", reach.read_reach, networked=True),
    Route("POST", "/reach", reach.switch_reach, networked=True),
]
