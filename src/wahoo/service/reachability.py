"""Who can reach this server: only its own computer, phones on its Wi-Fi, or anyone with a tunnel's link."""

from dataclasses import dataclass
from typing import Literal, NotRequired, Protocol

from typing_extensions import TypedDict

from wahoo.service.caller import Caller
from wahoo.tables.errors import ForbiddenError
from wahoo.tables.play.commands import Message


class Installing(TypedDict):
    """How to get `cloudflared` on the server's system: by a `command` if there is one, or from a `page`."""

    command: str | None
    page: str


class Switch(TypedDict):
    """A `failed` switch is off. Its `problem` is fit to show to a player, and `detail` to their helper."""

    state: Literal["off", "starting", "on", "reconnecting", "failed"]
    url: NotRequired[str]
    problem: NotRequired[str]
    detail: NotRequired[str]
    installing: NotRequired[Installing]


class Switches(TypedDict):
    wifi: Switch
    tunnel: Switch


class Network(Protocol):
    """What the service needs from a carrier whose ways in can be switched on and off."""

    def switches(self) -> Switches: ...

    async def switch_wifi(self, on: bool) -> None: ...

    async def switch_tunnel(self, on: bool) -> None: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class SwitchingCaller(Caller):
    """A server with an address of its own has no `network` to switch. Being `at_the_computer` is no right."""

    network: Network | None
    at_the_computer: bool


class Reach(TypedDict):
    """`origin` is what invitations begin with now. Only the computer's owner is shown the `switches`.

    `advice` tells someone at the computer how to be known as its owner.
    """

    origin: str
    switches: Switches | None
    advice: str | None


class Switching(Message):
    """A switch that is left out stays as it is."""

    wifi: bool | None = None
    tunnel: bool | None = None


async def read_reach(caller: Caller) -> Reach:
    network = _own_network(caller)
    switches = network.switches() if network else None
    return {"origin": caller.origin().url, "switches": switches, "advice": owner_advice(caller)}


def owner_advice(caller: Caller) -> str | None:
    if caller.visitor.local or not (isinstance(caller, SwitchingCaller) and caller.at_the_computer):
        return None
    return (
        "Did you start Wahoo on this computer? To see all of its games and let other devices in, "
        "open the whole address that it printed as it started."
    )


async def switch_reach(caller: Caller, wanted: Switching) -> Reach:
    """Let other devices in, or cut them off. A tunnel is `starting` for some seconds."""
    network = _own_network(caller)
    if not network:
        raise ForbiddenError("Only the browser that Wahoo opened as it started can change who may reach it.")
    caller.spend("slow requests")
    if wanted.wifi is not None:
        await network.switch_wifi(wanted.wifi)
    if wanted.tunnel is not None:
        await network.switch_tunnel(wanted.tunnel)
    return await read_reach(caller)


def _own_network(caller: Caller) -> Network | None:
    return caller.network if isinstance(caller, SwitchingCaller) and caller.visitor.local else None
