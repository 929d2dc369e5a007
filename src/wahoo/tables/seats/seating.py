"""The referee's decisions on who sits where, and who is host."""

import secrets

from wahoo.engine.players import COLORS, clean_name
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.play.commands import ChangeHands, Claim, LetIn, SetSeat, Sit
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.new_table import held_seat, planned_seat
from wahoo.tables.play.table import Seat, Table
from wahoo.tables.seats.rights import Rights


def change_seat(rights: Rights, command: Sit | Claim | ChangeHands | SetSeat) -> Fact:
    match command:
        case SetSeat():
            seat = _planned(rights, command)
        case Sit():
            seat = _taken(rights, command)
        case Claim():
            seat = _claimed(rights, command)
        case ChangeHands():
            seat = _changed_hands(rights, command)
    return {"type": "seat", "why": command.type, "arm": command.arm, "seat": seat and seat._asdict()}


def let_in(rights: Rights, command: LetIn) -> Fact:
    """Hosting goes along with the last seats of a host who is not connected."""
    table = rights.table
    if not rights.is_player:
        raise ForbiddenError("Only the host or someone with a seat can let people in.")
    request = next((request for request in rights.requests if request.id == command.request), None)
    if not request or not request.stands_at(table):
        raise NotNowError("They are no longer asking for that seat.")
    if not rights.may_let_in(request):
        raise ForbiddenError("Someone else at the table must let you in.")
    hosts_arms = {arm for arm, seat in table.seats.items() if seat.holder == table.host}
    follows = hosts_arms and hosts_arms <= request.keys.keys() and table.host not in rights.present
    return {
        "type": "let-in",
        "seats": {
            str(arm): held_seat(table.seats[arm].name, request.asker)._asdict() for arm in request.keys
        },
        "host": request.asker if follows else table.host,
    }


def make_host(rights: Rights, arm: int) -> Fact:
    rights.need_host("hand on the hosting")
    table, holder = rights.table, _seat_at(rights.table, arm).holder
    if not holder:
        raise NotNowError("Only a person with a seat can be made the host.")
    if holder == table.host:
        raise NotNowError(f"{table.names[arm]} is already the host.")
    return {"type": "host", "host": holder}


def take_hosting(rights: Rights) -> Fact:
    if rights.is_host:
        raise NotNowError("This browser is already the host.")
    if not rights.may_take_hosting:
        raise ForbiddenError("Only a browser on the computer that runs Wahoo can take over as host.")
    return {"type": "host", "host": rights.visitor.id}


def _seat_at(table: Table, arm: int) -> Seat:
    if arm not in table.seats:
        raise NotNowError(f"There is no {COLORS[arm]} seat at this table.")
    return table.seats[arm]


def _planned(rights: Rights, command: SetSeat) -> Seat | None:
    table = rights.table
    seat = table.seats.get(command.arm)
    if command.arm >= table.house.rules.arms:
        raise NotNowError(f"There is no {COLORS[command.arm]} seat at this table.")
    # Without the host, the others may have to fill a seat before the game can start.
    if not rights.runs_table or (seat and seat.holder and not rights.may_reassign(seat)):
        rights.need_host("change the seats")
    rights.need_lobby()
    return planned_seat(command.arm, command.seat, rights.visitor.id)


def _taken(rights: Rights, command: Sit) -> Seat:
    seat = _seat_at(rights.table, command.arm)
    if not seat.is_open:
        raise NotNowError(f"{seat.name} has taken the {COLORS[command.arm]} seat.")
    return held_seat(clean_name(command.name.strip() or seat.name), rights.visitor.id)


def _claimed(rights: Rights, command: Claim) -> Seat:
    seat = _seat_at(rights.table, command.arm)
    if not (seat.key and command.key.isascii() and secrets.compare_digest(seat.key, command.key)):
        raise ForbiddenError("This seat link works only once, and it is no longer good.")
    return held_seat(seat.name, rights.visitor.id)


def _changed_hands(rights: Rights, command: ChangeHands) -> Seat:
    table, seat = rights.table, _seat_at(rights.table, command.arm)
    name = table.names[command.arm]
    if seat.level:
        raise NotNowError(f"{name} is a computer player, and keeps its seat.")
    if not rights.may_reassign(seat):
        raise ForbiddenError(f"Only its holder or the host can change who plays {name}'s seat.")
    if command.type == "free-seat":
        if seat.is_open and not seat.stand_in:
            raise NotNowError(f"The {COLORS[command.arm]} seat is already open.")
        return Seat(seat.name if table.started else COLORS[command.arm])
    if not table.started and not seat.stand_in:
        raise NotNowError("The game has not started.")
    if seat.stand_in == (command.type == "hand-over"):
        raise NotNowError(f"The computer is {'already' if seat.stand_in else 'not'} playing for {name}.")
    return seat._replace(stand_in=command.type == "hand-over")
