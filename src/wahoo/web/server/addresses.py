"""Where this server can be reached, and so which Host and Origin it answers."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from wahoo.engine.errors import WahooError, quoted

_HOST = re.compile(r"(?:([a-z0-9._-]{1,253})|\[([0-9a-f:.]{2,45})\])(?::[0-9]{1,5})?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


@dataclass
class Addresses:
    """The origins that others use now, if any: at home, through a proxy, and through our own tunnel."""

    lan_url: str | None = None
    public_url: str | None = None
    tunnel_url: str | None = None
    proxies: tuple[ipaddress.IPv4Network, ...] = ()

    @property
    def listens_beyond_loopback(self) -> bool:
        return bool(self.lan_url or self.proxies)

    def is_proxy(self, peer: str) -> bool:
        address = _address(peer)
        return bool(address) and any(address in proxy for proxy in self.proxies)

    def answers_to(self, host: str) -> bool:
        """A stranger's name may point here, to let their page read ours. A bare address cannot be theirs."""
        name = _name_in(host)
        if not name:
            return False
        if is_loopback(name) or _address(name):
            return True
        if any(url and name == urlsplit(url).hostname for url in (self.public_url, self.tunnel_url)):
            return True
        # Only the home network can answer for a .local name, and ours may be unlike our host name.
        return bool(self.lan_url) and (name.endswith(".local") or name == socket.gethostname().lower())

    def trusts(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host}", f"https://{host}", self.public_url)

    def invitation_origin(self, scheme: str, host: str) -> str | None:
        """Where another device finds this server, if it can."""
        at_home = self.lan_url if is_loopback(_name_in(host)) else f"{scheme}://{host}"
        return self.public_url or self.tunnel_url or at_home


def is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name == "localhost"


def seems_at_the_computer(client: str, host: str) -> bool:
    """Good for advice only: so does another user of the computer, and anyone behind a bare tunnel."""
    return client == "127.0.0.1" and is_loopback(_name_in(host))


def checked_origin(url: str) -> str:
    """What `--public-url` names, as a browser would send it in Origin."""
    scheme, _, host = url.strip().lower().removesuffix("/").partition("://")
    if scheme not in _DEFAULT_PORTS or not _name_in(host):
        raise WahooError(
            f"--public-url is an address with no path, such as https://wahoo.example.org, not {quoted(url)}."
        )
    return f"{scheme}://{host.removesuffix(_DEFAULT_PORTS[scheme])}"


def checked_proxy(text: str) -> ipaddress.IPv4Network:
    """What `--trusted-proxy` names. Wahoo listens on IPv4 only."""
    try:
        return ipaddress.IPv4Network(text.strip(), strict=False)
    except ValueError:
        example = "such as 10.0.0.5 or 172.16.0.0/12"
        raise WahooError(
            f"--trusted-proxy is an IPv4 address or range, {example}, not {quoted(text)}."
        ) from None


def household(client: str) -> str:
    """What limits are counted against. One home has a whole /64 of IPv6 addresses to pick from."""
    address = _address(client)
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return client if address else "unknown"


def _name_in(host: str) -> str:
    parts = _HOST.fullmatch(host)
    return (parts[1] or parts[2]) if parts else ""


@lru_cache(maxsize=1024)
def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
