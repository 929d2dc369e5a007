"""What a list of games needs of a table, so that none is replayed for it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wahoo.engine.players import names_of
from wahoo.tables.play.table import Status, Table


class ListedPlayer(TypedDict):
    arm: int
    name: str
    level: str | None
    face: NotRequired[str | None]


class Summary(TypedDict):
    """Whose turn it is changes too often for this, and is stored with each step."""

    title: str
    status: Status | Literal["damaged"]
    practice: bool
    players: list[ListedPlayer]
    winners: list[int]
    paused: NotRequired[bool]
    holders: NotRequired[dict[int, str]]
    people: NotRequired[dict[int, str]]
    stand_ins: NotRequired[list[int]]
    weekly: NotRequired[bool]


def listed_players(table: Table) -> list[ListedPlayer]:
    players, seats = table.players, table.result.credited if table.result else table.seats
    return [
        {"arm": arm, "name": name, "level": players[arm].level, "face": seats[arm].face}
        for arm, name in names_of(players).items()
    ]


def summary_of(table: Table) -> Summary:
    return {
        "title": table.house.title,
        "status": table.status,
        "practice": table.practice,
        "players": listed_players(table),
        "winners": list(table.result.winners) if table.result else [],
        "paused": bool(table.paused_by),
        "holders": {arm: seat.holder for arm, seat in table.seats.items() if seat.holder},
        "people": {arm: seat.person for arm, seat in table.seats.items() if seat.person},
        "stand_ins": [arm for arm, seat in table.seats.items() if seat.stand_in],
        "weekly": table.settings.auto_play,
    }
