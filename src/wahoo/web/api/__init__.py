"""Version 1 of the HTTP API."""

from dataclasses import replace

from wahoo.web.api import routes

API = "/api/v1"
ROUTES = [replace(route, path=API + route.path) for route in routes.ROUTES]
