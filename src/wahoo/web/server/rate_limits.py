"""How often one address may do each thing. The allowances leave room for a whole family behind it."""

import math
import time
from collections import OrderedDict
from typing import Literal, NamedTuple

from wahoo.service.caller import Cost
from wahoo.web.messages import RequestError

Kind = Cost | Literal["all wrong codes"]


class Allowance(NamedTuple):
    burst: int
    per_second: float


ALLOWANCES: dict[Kind, Allowance] = {
    "requests": Allowance(3000, 300),
    "commands": Allowance(1000, 150),
    "tables": Allowance(60, 0.1),
    "sockets": Allowance(120, 4),
    "reactions": Allowance(30, 1),
    "family changes": Allowance(200, 0.5),
    "slow requests": Allowance(150, 5),  # estimates, files, PDFs, hints and reviews
    "wrong codes": Allowance(15, 1 / 30),
    "all wrong codes": Allowance(300, 0.2),  # from every address together
}
_MOST_TRACKED = 50_000


class Limiter:
    """For each kind and address, keeps the time at which its allowance is whole again."""

    def __init__(self) -> None:
        self._whole_at = OrderedDict[tuple[Kind, str], float]()

    def spend(self, kind: Kind, address: str) -> None:
        """Raises a 429 if nothing is left."""
        burst, per_second = ALLOWANCES[kind]
        now = time.monotonic()
        wait = self._whole_at.get((kind, address), now) - now - (burst - 1) / per_second
        if wait > 1e-4:  # more than rounding
            seconds = math.ceil(wait)
            message = f"That is too many {kind.removeprefix('all ')} for now. Try again in {seconds} s."
            raise RequestError(429, message, {"Retry-After": str(seconds)})
        whole_at = max(now, self._whole_at.pop((kind, address), now))
        self._whole_at[kind, address] = whole_at + 1 / per_second
        if len(self._whole_at) > _MOST_TRACKED:
            self._whole_at.popitem(last=False)  # the one heard from longest ago

    def give_back(self, kind: Kind, address: str) -> None:
        if (kind, address) in self._whole_at:
            self._whole_at[kind, address] -= 1 / ALLOWANCES[kind].per_second
