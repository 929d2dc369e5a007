"""Whoever asks over a network. The guard makes one for every request."""

from dataclasses import dataclass

from wahoo.service.caller import Cost, Origin
from wahoo.service.reachability import SwitchingCaller
from wahoo.web.server.addresses import Addresses
from wahoo.web.server.rate_limits import Limiter


@dataclass(frozen=True, slots=True, kw_only=True)
class ServerCaller(SwitchingCaller):
    limiter: Limiter
    addresses: Addresses
    scheme: str
    host: str

    def spend(self, cost: Cost) -> None:
        self.limiter.spend(cost, self.address)
        if cost == "wrong codes":
            self.limiter.spend("all wrong codes", "")

    def give_back(self, cost: Cost) -> None:
        self.limiter.give_back(cost, self.address)
        if cost == "wrong codes":
            self.limiter.give_back("all wrong codes", "")

    def origin(self) -> Origin:
        url = self.addresses.invitation_origin(self.scheme, self.host)
        return Origin(url or f"{self.scheme}://{self.host}", reachable=url is not None)
