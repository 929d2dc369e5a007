"""A move, as the library's users see it."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["start", "forward", "ride", "enter-center", "leave-center", "backward", "place", "stay"]


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One die spent on one marble. Holes are named as the marble's owner counts them.

    A total of two dice has the total as its `die`. Placing a marble in the center has no die,
    and `stay` has neither die nor holes.
    """

    kind: Kind
    die: int | None
    source: str | None
    target: str | None
    route: tuple[str, ...]

    def __str__(self) -> str:
        if self.kind == "stay":
            return "stay"
        return f"{self.die}:{self.source}-{self.target}" if self.die else f"{self.source}-{self.target}"

    def __repr__(self) -> str:
        return f"<Move {self}>"
