"""Where each of the service's functions is found in version 1 of the HTTP API."""

from dataclasses import replace

from wahoo.web.api import coach, hosting, rules, tables, welcome

API = "/api/v1"
ROUTES = [
    replace(route, path=API + route.path)
    for area in (tables, rules, coach, welcome, hosting)
    for route in area.ROUTES
]
