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
    """Every template knows what the service `can` do, and offers nothing else."""
    return _render(template, status, can=caller.service.can, **context)


def error_page(status: int, message: str) -> Reply:
    return _render("error.html", status, message=message)


def _render(template: str, status: int, /, **context: object) -> Reply:
    return Reply(status, TEMPLATES.get_template(template).render(context), "text/html")
