"""The parts of a view that are about people: seats, rights, the wait, the result and the evening."""

from collections.abc import Collection, Sequence

from typing_extensions import TypedDict

from wahoo.engine.players import names_of, partners_of
from wahoo.tables.play.evening import Evening, Wins
from wahoo.tables.play.table import Table
from wahoo.tables.seats.absence import awaited
from wahoo.tables.seats.rights import Rights
from wahoo.tables.seats.seat_requests import SeatRequest


class SeatView(TypedDict):
    """`since` is the step at which it last changed hands. Seats on one device have the same `device`."""

    arm: int
    name: str
    level: str | None
    partner: int | None  # the next one clockwise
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


class ListedPlayer(TypedDict):
    arm: int
    name: str
    level: str | None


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


class RequestView(TypedDict):
    """Someone asks for these seats. They see the same `number`."""

    id: str
    arms: list[int]
    number: int


class You(TypedDict):
    """What this browser holds and may do. It has `asked` for seats, and may let in these `requests`."""

    arms: list[int]
    host: bool
    runs_table: bool
    may_act: bool
    may_take_back: bool
    may_reassign: list[int]
    may_rematch: bool
    may_play_on: bool
    may_take_hosting: bool
    asked: RequestView | None
    requests: list[RequestView]


def seats_view(table: Table, present: Collection[str]) -> list[SeatView]:
    names, rules = table.names, table.house.rules
    partners = {arm: partners_of(rules, arm) if rules.partners else [] for arm in table.seats}
    devices = {seat.holder: arm for arm, seat in reversed([*table.seats.items()]) if seat.holder}
    return [
        {
            "arm": arm,
            "name": names[arm],
            "level": seat.level,
            "partner": next(iter(partners[arm]), None),
            "partners": partners[arm],
            "open": seat.is_open,
            "stand_in": seat.stand_in,
            "connected": seat.holder in present,
            "host": seat.holder == table.host,
            "since": table.seated_at.get(arm, 0),
            "device": devices.get(seat.holder or ""),
        }
        for arm, seat in table.seats.items()
    ]


def waiting_view(table: Table, present: Collection[str], gone: Collection[str]) -> Waiting | None:
    if not (holder := awaited(table)):
        return None
    arm = table.turn
    if arm is None:
        arm = next((arm for arm, seat in table.seats.items() if seat.holder == holder), None)
    return {"arm": arm, "connected": holder in present, "overdue": holder in gone}


def players_view(table: Table) -> list[ListedPlayer]:
    players = table.players
    return [
        {"arm": arm, "name": name, "level": players[arm].level} for arm, name in names_of(players).items()
    ]


def result_view(table: Table) -> ResultView | None:
    return {"winners": table.result.winners, "players": players_view(table)} if table.result else None


def evening_view(evening: Evening, table: Table) -> EveningView:
    return {
        "id": evening.id,
        "current": evening.current,
        "game": evening.number_of(table.id),
        "score": evening.score(table),
    }


def you_view(rights: Rights) -> You:
    asked, requests = None, []
    for request in rights.requests:
        if request.asker == rights.visitor.id:
            asked = asked or _request_view(request)
        if rights.may_let_in(request):
            requests.append(_request_view(request))
    return {
        "arms": rights.arms,
        "host": rights.is_host,
        "runs_table": rights.runs_table,
        "may_act": rights.may_act,
        "may_take_back": rights.may_take_back,
        "may_reassign": [arm for arm, seat in rights.table.seats.items() if rights.may_reassign(seat)],
        "may_rematch": rights.may_rematch,
        "may_play_on": rights.may_play_on,
        "may_take_hosting": rights.may_take_hosting,
        "asked": asked,
        "requests": requests,
    }


def _request_view(request: SeatRequest) -> RequestView:
    return {"id": request.id, "arms": list(request.keys), "number": request.number}
