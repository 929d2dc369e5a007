"""Who may do what, and when. `decide` turns a command into the fact to store, or refuses it."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass

from wahoo.engine.errors import WahooError
from wahoo.engine.players import COLORS, check_seating, clean_name
from wahoo.engine.position import route_of
from wahoo.engine.words.phrases import counted
from wahoo.tables import commands
from wahoo.tables.computers import acts_by_itself
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.facts import Fact
from wahoo.tables.setup import held_seat, new_secret, planned_seat
from wahoo.tables.table import COMPUTER_PLAYER, Seat, Table, Visitor

MOST_STEPS = 50_000  # a game takes about 600, and opening a table replays them all


def roll_die() -> int:
    return secrets.randbelow(6) + 1


@dataclass(frozen=True, slots=True)
class Referee:
    """Judges one visitor's commands at one step. `present` are the holders who are connected."""

    table: Table
    visitor: Visitor
    present: Collection[str] = ()
    host_gone: bool = False

    @property
    def is_host(self) -> bool:
        return self.visitor.is_(self.table.host)

    @property
    def is_player(self) -> bool:
        return self.is_host or bool(self.table.arms_of(self.visitor))

    @property
    def runs_table(self) -> bool:
        """While the host is gone, anyone seated may do what keeps the game going."""
        return self.is_host or (self.host_gone and self.is_player)

    @property
    def may_act(self) -> bool:
        """Whether the next roll or move is this visitor's to make."""
        table = self.table
        if table.turn is None or table.paused_by:
            return False
        if acts_by_itself(table):
            return self.visitor == COMPUTER_PLAYER
        seat = table.seats[table.turn]
        # With real dice, any player rolls for a computer.
        return self.is_player if seat.plays_itself else self.visitor.is_(seat.holder)

    @property
    def may_take_back(self) -> bool:
        table = self.table
        if not table.since_roll or table.paused_by:
            return False
        seat = table.seats[table.since_roll[-1].turn]
        return self.visitor.is_(seat.holder) and not seat.stand_in

    def may_reassign(self, seat: Seat) -> bool:
        """Whether this visitor may hand a seat to the computer, or free it."""
        if seat.level:
            return False
        absent = seat.holder not in self.present
        return self.is_host or self.visitor.is_(seat.holder) or (self.runs_table and absent)

    def decide(self, command: commands.Command) -> Fact:
        if self.table.step >= MOST_STEPS:
            raise NotNowError(
                f"A table holds at most {MOST_STEPS:,} steps. Download its record, and open that to play on."
            )
        match command:
            case commands.Roll():
                return self._roll(command.dice)
            case commands.Play():
                return self._play(command.move)
            case commands.Sit() | commands.Claim() | commands.ChangeHands() | commands.SetSeat():
                seat = self._new_seat(command)
                return {
                    "type": "seat",
                    "why": command.type,
                    "arm": command.arm,
                    "seat": seat and seat._asdict(),
                }
            case commands.ChangeSettings():
                self._need_host("change the table's settings")
                changes = command.model_dump(exclude={"type", "step"}, exclude_none=True)
                return {"type": "settings", "settings": self.table.settings._asdict() | changes}
            case commands.Simple(type="take-back"):
                return self._take_back()
            case commands.Simple(type="pause" | "resume"):
                return self._pause(command.type == "pause")
            case commands.Simple():
                return self._go_on(command.type)

    def _roll(self, typed: list[int] | None) -> Fact:
        table = self.table
        self._need_turn()
        if not table.must_roll:
            raise NotNowError("The dice are already rolled: choose a move.")
        if table.settings.real_dice and len(typed or ()) != table.dice_to_roll:
            raise WahooError(f"This table has real dice: give {counted(table.dice_to_roll, 'number')}.")
        if typed and not table.settings.real_dice:
            raise ForbiddenError("This table rolls its own dice, so a roll cannot be typed in.")
        dice = typed or [roll_die() for _ in range(table.dice_to_roll)]
        return {"type": "roll", "dice": dice} if table.position else {"type": "roll-off", "die": dice[0]}

    def _play(self, move: str) -> Fact:
        self._need_turn()
        if not self.table.position or self.table.must_roll:
            raise NotNowError("The dice must be rolled first.")
        return {"type": "move", "move": str(route_of(self.table.position, move).move)}

    def _take_back(self) -> Fact:
        self._need_unpaused()
        if not self.table.since_roll:
            raise NotNowError("A move can be taken back only until the next roll is made.")
        if not self.may_take_back:
            raise ForbiddenError("Only the player who made a move can take it back.")
        return {"type": "take-back", "moves": self.table.moves_since_choice() or 1}

    def _pause(self, pausing: bool) -> Fact:
        table = self.table
        if not self.is_player:
            raise ForbiddenError("Only someone with a seat can pause the game, or resume it.")
        if pausing == bool(table.paused_by) or (pausing and table.turn is None):
            raise NotNowError("The game is not under way." if pausing else "The game is not paused.")
        arms = table.arms_of(self.visitor)
        name = table.seats[arms[0]].name if len(arms) == 1 else "A player" if arms else "The host"
        return {"type": "pause", "by": name if pausing else None}

    def _go_on(self, how: str) -> Fact:
        table = self.table
        if not self.runs_table:
            raise ForbiddenError("Only the host can do that, unless the host has gone.")
        if how == "start":
            self._need_lobby()
            check_seating(table.house.rules, [arm for arm, seat in table.seats.items() if not seat.is_open])
        elif how == "play-on" and table.status != "won":
            raise NotNowError("There is no next place to play on for.")
        elif how == "rematch":
            if table.rematch or not (table.position and table.position.places):
                raise NotNowError("The rematch has begun." if table.rematch else "Nobody has won yet.")
            return {"type": how, "table": new_secret()}
        return {"type": how}

    def _new_seat(
        self, command: commands.Sit | commands.Claim | commands.ChangeHands | commands.SetSeat
    ) -> Seat | None:
        table = self.table
        if isinstance(command, commands.SetSeat) and command.arm < table.house.rules.arms:
            self._need_host("change the seats")
            self._need_lobby()
            return planned_seat(command.arm, command.seat, self.visitor.id)
        seat = table.seats.get(command.arm)
        if not seat or isinstance(command, commands.SetSeat):
            raise NotNowError(f"There is no {COLORS[command.arm]} seat at this table.")
        if isinstance(command, commands.Sit):
            if not seat.is_open:
                raise NotNowError(f"{seat.name} has taken the {COLORS[command.arm]} seat.")
            return held_seat(clean_name(command.name.strip() or seat.name), self.visitor.id)
        if isinstance(command, commands.Claim):
            if not (seat.key and command.key.isascii() and secrets.compare_digest(seat.key, command.key)):
                raise ForbiddenError("This seat link works only once, and it is no longer good.")
            return held_seat(seat.name, self.visitor.id)
        return self._changed_hands(command, seat)

    def _changed_hands(self, command: commands.ChangeHands, seat: Seat) -> Seat:
        if seat.level:
            raise NotNowError(f"{seat.name} is a computer player, and keeps its seat.")
        if not self.may_reassign(seat):
            raise ForbiddenError(f"Only its holder or the host can change who plays {seat.name}'s seat.")
        if command.type == "free-seat":
            if seat.is_open and not seat.stand_in:
                raise NotNowError(f"The {COLORS[command.arm]} seat is already open.")
            return Seat(seat.name if self.table.started else COLORS[command.arm])
        if not self.table.started:
            raise NotNowError("The game has not started.")
        if seat.stand_in == (command.type == "hand-over"):
            raise NotNowError(
                f"The computer is {'already' if seat.stand_in else 'not'} playing for {seat.name}."
            )
        return seat._replace(stand_in=command.type == "hand-over")

    def _need_turn(self) -> None:
        table = self.table
        if self.may_act:
            return
        self._need_unpaused()
        if table.turn is None:
            raise NotNowError("The game is won." if table.started else "The game has not started.")
        seat = table.seats[table.turn]
        if acts_by_itself(table):
            raise ForbiddenError(f"It is {seat.name}'s turn, and the computer is playing it.")
        raise ForbiddenError(f"It is {seat.name}'s turn, and this device does not hold that seat.")

    def _need_unpaused(self) -> None:
        if self.table.paused_by:
            raise NotNowError("The game is paused.")

    def _need_host(self, to: str) -> None:
        if not self.is_host:
            raise ForbiddenError(f"Only the host can {to}.")

    def _need_lobby(self) -> None:
        if self.table.started:
            raise NotNowError("The game has already started.")
