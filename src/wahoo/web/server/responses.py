"""A reply, ready for the wire."""

from starlette.responses import Response

from wahoo.web.messages import Reply


def response_for(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers or None, reply.media_type)
