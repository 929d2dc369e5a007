"""The parts of a view that are about people: seats, rights, the wait, the result and the evening."""

from collections.abc import Collection, Sequence

from typing_extensions import TypedDict

from wahoo.engine.players import partners_of
from wahoo.tables.play.evening import Evening, Wins
from wahoo.tables.play.summary import ListedPlayer, listed_players
from wahoo.tables.play.table import Table
from wahoo.tables.seats.absence import awaited
from wahoo.tables.seats.rights import Rights


class SeatView(TypedDict):
    """`since` is the step at which it last changed hands. Seats on one device have the same `device`."""

    arm: int
    name: str
    level: str | None
    face: str | None
    partners: list[int]
    open: bool
    stand_in: bool
    connected: bool
    host: bool
    since: int
    device: int | None


class Waiting(TypedDict):
    """The one person who can take the next step. `arm` is null for a host with no seat.

    Once they are `overdue`, anyone seated may go on without them.
    """

    arm: int | None
    connected: bool
    overdue: bool


class ResultView(TypedDict):
    """As it was at the moment of the win, whoever has taken a seat since."""

    winners: Sequence[int]
    players: list[ListedPlayer]


class EveningView(TypedDict):
    """A game and its rematches. This table is number `game`, and the `score` counts up to and with it."""

    id: str
    current: str
    game: int
    score: list[Wins]
    last_winners: list[str]  # of the game before


class You(TypedDict):
    """What this browser holds and may do. It `played` some arms to the win, and `waits` as latecomers."""

    arms: list[int]
    played: list[int]
    waits: list[int]
    host: bool
    runs_table: bool
    may_act: bool
    may_take_back: bool
    may_take_back_roll: bool
    may_reassign: list[int]
    may_rematch: bool
    may_play_on: bool
    may_take_hosting: bool


def seats_view(table: Table, present: Collection[str]) -> list[SeatView]:
    names, rules = table.names, table.house.rules
    partners = {arm: partners_of(rules, arm) if rules.partners else [] for arm in table.seats}
    devices = {seat.holder: arm for arm, seat in reversed([*table.seats.items()]) if seat.holder}
    return [
        {
            "arm": arm,
            "name": names[arm],
            "level": seat.level,
            "face": seat.face,
            "partners": partners[arm],
            "open": seat.is_open,
            "stand_in": seat.stand_in,
            "connected": not seat.keepers.isdisjoint(present),
            "host": seat.holder == table.host,
            "since": table.seated_at.get(arm, 0),
            "device": devices.get(seat.holder or ""),
        }
        for arm, seat in table.seats.items()
    ]


def waiting_view(table: Table, present: Collection[str], gone: Collection[str]) -> Waiting | None:
    if not (holder := awaited(table, present)):
        return None
    arm = table.turn
    if arm is None:
        arm = next((arm for arm, seat in table.seats.items() if seat.holder == holder), None)
    return {"arm": arm, "connected": holder in present, "overdue": holder in gone}


def result_view(table: Table) -> ResultView | None:
    return {"winners": table.result.winners, "players": listed_players(table)} if table.result else None


def evening_view(evening: Evening, table: Table) -> EveningView:
    return {
        "id": evening.id,
        "current": evening.current,
        "game": evening.number_of(table.id),
        "score": evening.score(table),
        "last_winners": evening.last_winners(table),
    }


def you_view(rights: Rights) -> You:
    table, visitor = rights.table, rights.visitor
    return {
        "arms": rights.arms,
        "played": table.arms_played_by(visitor),
        "waits": [index for index, seat in enumerate(table.latecomers) if visitor.has(seat)],
        "host": rights.is_host,
        "runs_table": rights.runs_table,
        "may_act": rights.may_act,
        "may_take_back": rights.may_take_back,
        "may_take_back_roll": rights.may_take_back_roll,
        "may_reassign": [arm for arm, seat in table.seats.items() if rights.may_reassign(seat)],
        "may_rematch": rights.may_rematch,
        "may_play_on": rights.may_play_on,
        "may_take_hosting": rights.may_take_hosting,
    }
