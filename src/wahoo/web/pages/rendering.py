"""Pages from templates. Everything put into one is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from wahoo.service.caller import Caller
from wahoo.web.messages import Reply

TEMPLATES = Environment(
    loader=PackageLoader("wahoo.web.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(caller: Caller, template: str, status: int = 200, /, **context: object) -> Reply:
    """Every template knows `networked`, so that it offers nothing that needs a server where there is none."""
    return _render(template, status, networked=caller.service.networked, **context)


def error_page(status: int, message: str) -> Reply:
    return _render("error.html", status, message=message)


def _render(template: str, status: int, /, **context: object) -> Reply:
    return Reply(status, TEMPLATES.get_template(template).render(context), "text/html")
