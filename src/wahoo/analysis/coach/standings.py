"""How the sides stand on the board. None of this needs the network."""

from dataclasses import dataclass

from wahoo.bots.hole_facts import hole_facts
from wahoo.engine.board import HOME
from wahoo.engine.position import Position, state_of
from wahoo.engine.state import Side, State


@dataclass(frozen=True)
class SideStanding:
    """A side that has not `finished` is placed by its marbles home, and then by how far the rest must go."""

    arms: list[int]
    place: int
    finished: bool
    text: str


def standings(position: Position) -> list[SideStanding]:
    """Every side, the best first. Sides that are level share a place."""
    state = state_of(position)

    def home(side: Side) -> int:
        return sum(hole in HOME for arm in side for hole in state.marbles[arm])

    rank: dict[Side, tuple[int, int, float]] = {side: (n, 0, 0) for n, side in enumerate(state.places)}
    rank |= {side: (len(rank), -home(side), round(dice_to_go(state, side), 6)) for side in state.racing()}
    rows = []
    for side in sorted(rank, key=rank.__getitem__):
        marbles, place = (
            len(side) * state.rules.marbles,
            1 + sum(other < rank[side] for other in rank.values()),
        )
        count = "All" if home(side) == marbles else f"{home(side)} of {marbles}"
        rows.append(SideStanding(list(side), place, side in state.places, f"{count} marbles home"))
    return rows


def dice_to_go(state: State, side: Side) -> float:
    to_go = hole_facts(state.rules).to_go
    return sum(to_go[hole] for arm in side for hole in state.marbles[arm])
