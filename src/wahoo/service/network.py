"""What the service needs from a carrier whose ways in can be switched on and off."""

from dataclasses import dataclass
from typing import Literal, NotRequired, Protocol

from typing_extensions import TypedDict

from wahoo.service.caller import Caller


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
    def switches(self) -> Switches: ...

    async def switch_wifi(self, on: bool) -> None: ...

    async def switch_tunnel(self, on: bool) -> None: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class ServerCaller(Caller):
    network: Network
