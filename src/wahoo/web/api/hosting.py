"""Routes for whoever runs the server."""

from wahoo.service import reach
from wahoo.web.routing import Route

ROUTES = [
    Route("GET", "/reach", reach.read_reach, networked=True),
    Route("POST", "/reach", reach.switch_reach, networked=True),
]
