"""The pages. What changes on one is drawn by its script, from the API."""

from wahoo.web.pages import colors, family, home, paper, set_up, table

ROUTES = [route for area in (home, set_up, family, table, paper, colors) for route in area.ROUTES]
