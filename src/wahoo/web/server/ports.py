"""Taking a port. Nothing here is slow to import, so a browser can knock before the application is ready."""

import errno
import socket
import sys
from contextlib import suppress

from wahoo.engine.errors import WahooError

LOOPBACK = "127.0.0.1"
_MOST_OPEN_FILES = 10_240  # as many as macOS allows
_SEND_BUFFER = 64 * 1024  # left alone, the system holds megabytes for each client that stops reading


def listen(port: int, beyond_loopback: bool) -> socket.socket:
    try:
        if beyond_loopback and port:
            # Windows and macOS would let another program keep the port on loopback, and our browser with it.
            socket.create_server((LOOPBACK, port)).close()
        listener = socket.create_server(("0.0.0.0" if beyond_loopback else LOOPBACK, port))
    except OSError as problem:
        busy = problem.errno == errno.EADDRINUSE
        cause = "another program is using it" if busy else str(problem.strerror).partition(" (")[0].lower()
        raise WahooError(f"Cannot use port {port}: {cause}. Choose another with --port.") from None
    # Connections inherit these. asyncio leaves Nagle's delay on for a socket that is made this way.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # to notice a vanished phone
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    return listener


def allow_many_sockets() -> None:
    """A process starts with room for as few as 256."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(_MOST_OPEN_FILES, ceiling)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def lan_address() -> str:
    """This computer's address on its network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        # An address reserved for examples. This only picks a route, and sends nothing.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError, UnicodeError):  # a network with no way out, such as a laptop's own hotspot
        for address in socket.gethostbyname_ex(socket.gethostname())[2]:
            if not address.startswith("127."):
                return address
    raise WahooError("--lan needs a network, and this computer is not on one.")
