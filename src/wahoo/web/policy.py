"""The content security policy of every page, whichever carrier brings it."""

# `sockets` names the page's own host, because older Safari does not count a socket to it as 'self'.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; connect-src 'self'{sockets}; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
