"""Every refusal, in one shape: JSON from the API, and a page elsewhere."""

import logging

from pydantic_core import to_json

from wahoo.engine.errors import WahooError
from wahoo.service.replies import CommandRefusedError
from wahoo.tables.errors import TableError
from wahoo.web.messages import Reply, RequestError
from wahoo.web.pages.rendering import error_page
from wahoo.web.routing import JSON

_STATUSES = {
    "forbidden": 403,
    "not-found": 404,
    "not-now": 409,
    "stale": 409,
    "damaged": 409,
    "storage": 503,
    "waiting": 503,
}
_CODES = {403: "forbidden", 404: "not-found", 413: "too-large", 429: "too-many"}


def refusal(path: str, error: Exception) -> Reply:
    """An error that nobody expected is logged too."""
    status, code, message = _explained(error)
    headers = error.headers if isinstance(error, RequestError) else {}
    if not path.startswith("/api/"):
        return error_page(status, message)._replace(headers=headers)
    view = {"view": error.view} if isinstance(error, CommandRefusedError) else {}
    return Reply(status, to_json({"error": {"code": code, "message": message}, **view}), JSON, headers)


def _explained(error: Exception) -> tuple[int, str, str]:
    match error:
        case CommandRefusedError():
            return _explained(error.reason)
        case TableError():
            return _STATUSES[error.code], error.code, str(error)
        case WahooError():
            return 422, "invalid", str(error)
        case RequestError():
            return error.status, _CODES.get(error.status, "invalid"), str(error)
        case _:
            logging.getLogger(__name__).error("A request failed.", exc_info=error)
            return 500, "failure", "Something went wrong in Wahoo. Your game is stored up to its last step."
