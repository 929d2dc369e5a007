"""The pages. What changes on one is drawn by its script, from the API."""

from wahoo.web.pages import colors, home, paper, questions, set_up, table

ROUTES = [route for area in (home, set_up, questions, table, paper, colors) for route in area.ROUTES]
