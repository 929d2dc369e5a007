"""The referee's decisions on who sits where, and who is host."""

from dataclasses import replace

from wahoo.engine.errors import WahooError
from wahoo.engine.players import COLORS
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.play.commands import ChangeHands, SetSeat, Sit, StopWaiting, WaitForNext
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.new_table import held_seat, planned_seat
from wahoo.tables.play.table import Seat, Table
from wahoo.tables.seats.rights import Rights


def change_seat(rights: Rights, command: Sit | ChangeHands | SetSeat) -> Fact:
    match command:
        case SetSeat():
            seat = _planned(rights, command)
        case Sit(type="sit"):
            seat = _taken(rights, command)
        case Sit():
            seat = _renamed(rights, command)
        case ChangeHands():
            seat = _changed_hands(rights, command)
    return {"type": "seat", "why": command.type, "arm": command.arm, "seat": seat}


def change_latecomers(rights: Rights, command: WaitForNext | StopWaiting) -> Fact:
    table, waiting = rights.table, list(rights.table.latecomers)
    if table.rematch:
        raise NotNowError("The next game has begun.")
    if isinstance(command, StopWaiting):
        if command.index >= len(waiting):
            raise NotNowError("They are no longer waiting.")
        if not rights.visitor.has(waiting.pop(command.index)):
            rights.need_host("turn someone away")
        return {"type": "latecomers", "seats": tuple(waiting)}
    if not command.name.strip():
        raise WahooError("Type your name first.")
    seat = held_seat(command, rights.visitor.me, 0)
    people = [each for each in (*table.seats.values(), *waiting) if each.holder]
    if any(each.sitter == seat.sitter for each in people):
        raise NotNowError(f"{seat.name} is already in the next game.")
    if len(people) >= len(COLORS):
        raise NotNowError("The next game is full: six can play.")
    return {"type": "latecomers", "seats": (*waiting, seat)}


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
    return {"type": "host", "host": rights.visitor.me}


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
    return planned_seat(command.arm, command.seat, rights.visitor.me)


def _taken(rights: Rights, command: Sit) -> Seat:
    seat = _seat_at(rights.table, command.arm)
    if not seat.is_open:
        raise NotNowError(f"{seat.name} has taken the {COLORS[command.arm]} seat.")
    return held_seat(command, rights.visitor.me, command.arm)


def _renamed(rights: Rights, command: Sit) -> Seat:
    seat = _seat_at(rights.table, command.arm)
    if not (seat.holder and rights.visitor.has(seat)):
        raise ForbiddenError("Only a seat's holder can rename it.")
    named = held_seat(command, seat.holder, command.arm)
    return replace(seat, name=named.name, face=named.face, person=seat.person or named.person)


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
    return replace(seat, stand_in=command.type == "hand-over")
