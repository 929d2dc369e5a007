"""Who can reach this server: only its own computer, phones on its Wi-Fi, or anyone with a tunnel's link."""

from typing_extensions import TypedDict

from wahoo.service.caller import Caller
from wahoo.service.network import Network, ServerCaller, Switches
from wahoo.tables.commands import Message
from wahoo.tables.errors import ForbiddenError


class Reach(TypedDict):
    """`origin` is what invitations begin with now. Only the server's own computer is shown the `switches`."""

    origin: str
    switches: Switches | None


class Switching(Message):
    """A switch that is left out stays as it is."""

    wifi: bool | None = None
    tunnel: bool | None = None


async def read_reach(caller: Caller) -> Reach:
    network = _own_network(caller)
    return {"origin": caller.origin().url, "switches": network.switches() if network else None}


async def switch_reach(caller: Caller, wanted: Switching) -> Reach:
    """Let other devices in, or cut them off. A tunnel is `starting` for some seconds."""
    network = _own_network(caller)
    if not network:
        raise ForbiddenError("Only a browser on the computer that runs Wahoo can change who may reach it.")
    caller.spend("slow requests")
    if wanted.wifi is not None:
        await network.switch_wifi(wanted.wifi)
    if wanted.tunnel is not None:
        await network.switch_tunnel(wanted.tunnel)
    return await read_reach(caller)


def _own_network(caller: Caller) -> Network | None:
    return caller.network if isinstance(caller, ServerCaller) and caller.visitor.local else None
