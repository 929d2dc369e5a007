"""The one way from a request to its reply."""

from collections.abc import Sequence

from wahoo.service.caller import Caller
from wahoo.web import api, pages
from wahoo.web.messages import Reply, Request, RequestError
from wahoo.web.refusals import refusal
from wahoo.web.routing import Route

ROUTES = (*api.ROUTES, *pages.ROUTES)


async def dispatch(caller: Caller, request: Request, routes: Sequence[Route] = ROUTES) -> Reply:
    """Whatever goes wrong becomes a reply."""
    method, allowed = "GET" if request.method == "HEAD" else request.method, []
    try:
        for route in routes:
            found = route.pattern.fullmatch(request.path)
            if found and route.needs in (None, *caller.service.can):
                if route.method == method:
                    return await route.follow(caller, request, found.groupdict())
                allowed.append(route.method)
        if allowed:
            raise RequestError(405, "Method Not Allowed", {"Allow": ", ".join(allowed)})
        raise RequestError(404, "There is nothing at this address.")
    except Exception as error:
        return refusal(request.path, error)
