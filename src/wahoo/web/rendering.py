"""Pages from templates. Everything put into one is escaped."""

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=PackageLoader("wahoo.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, status_code: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(template).render(context), status_code)


def error_page(status_code: int, message: str) -> HTMLResponse:
    return render("error.html", status_code, message=message)
