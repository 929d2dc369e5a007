"""`decide` turns a command into the fact to store, or refuses it."""

import secrets
from dataclasses import replace

from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import counted
from wahoo.engine.players import check_seating
from wahoo.engine.position import route_of
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.play import commands
from wahoo.tables.play.computers import acts_by_itself
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.new_table import MOST_STEPS
from wahoo.tables.play.table import new_secret
from wahoo.tables.seats import seating
from wahoo.tables.seats.rights import Rights


def roll_die() -> int:
    return secrets.randbelow(6) + 1


class Referee(Rights):
    """Judges one visitor's commands at one step."""

    __slots__ = ()

    def decide(self, command: commands.Command) -> Fact:
        is_full = self.table.step + self.table.imported >= MOST_STEPS
        if is_full and command.type not in ("rematch", "take-hosting"):
            raise NotNowError(
                f"A table holds at most {MOST_STEPS:,} steps, and this one is full. "
                "Download its record to keep it."
            )
        match command:
            case commands.Roll():
                return self._roll(command.dice)
            case commands.Play():
                return self._play(command.move)
            case commands.ChangeHands(type="make-host"):
                return seating.make_host(self, command.arm)
            case commands.Sit() | commands.ChangeHands() | commands.SetSeat():
                return seating.change_seat(self, command)
            case commands.WaitForNext() | commands.StopWaiting():
                return seating.change_latecomers(self, command)
            case commands.Bare(type="take-hosting"):
                return seating.take_hosting(self)
            case commands.ChangeSettings():
                self.need_host("change the table's settings")
                changes = command.model_dump(exclude={"type", "step"}, exclude_none=True)
                return {"type": "settings", "settings": replace(self.table.settings, **changes)}
            case commands.Bare(type="take-back"):
                return self._take_back()
            case commands.Bare(type="take-back-roll"):
                if not self.may_take_back_roll:
                    raise NotNowError(
                        "Only a roll of real dice can be taken back, by its player, until the next."
                    )
                return {"type": command.type}
            case commands.Bare(type="pause" | "resume"):
                return self._pause(command.type == "pause")
            case commands.Bare():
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
        if self.is_just_won:
            raise NotNowError("The game is won, and a win cannot be taken back.")
        if not self.may_take_back:
            raise ForbiddenError("Only the player who made a move can take it back.")
        return {"type": "take-back", "moves": self.table.moves_since_choice() or 1}

    def _pause(self, pausing: bool) -> Fact:
        table = self.table
        if not self.is_player:
            raise ForbiddenError("Only someone with a seat can pause the game, or resume it.")
        if pausing == bool(table.paused_by) or (pausing and table.turn is None):
            raise NotNowError("The game is not under way." if pausing else "The game is not paused.")
        name = table.names[self.arms[0]] if len(self.arms) == 1 else "A player" if self.arms else "The host"
        return {"type": "pause", "by": name if pausing else None}

    def _go_on(self, how: str) -> Fact:
        table = self.table
        if not (how == "rematch" and self.may_rematch):
            self.need_to_run_table()
        if table.rematch:
            raise NotNowError("The rematch has begun.")
        if how == "start":
            self.need_lobby()
            check_seating(table.house.rules, [arm for arm, seat in table.seats.items() if not seat.is_open])
        elif how == "play-on" and table.status != "won":
            raise NotNowError("There is no next place to play on for.")
        elif how == "rematch":
            if not table.result:
                raise NotNowError("Nobody has won yet.")
            return {"type": how, "table": new_secret()}
        return {"type": how}

    def _need_turn(self) -> None:
        table = self.table
        if self.may_act:
            return
        self._need_unpaused()
        if table.turn is None:
            raise NotNowError("The game is won." if table.started else "The game has not started.")
        name = table.names[table.turn]
        if acts_by_itself(table):
            raise ForbiddenError(f"It is {name}'s turn, and the computer is playing it.")
        raise ForbiddenError(f"It is {name}'s turn, and this device does not hold that seat.")

    def _need_unpaused(self) -> None:
        if self.table.paused_by:
            raise NotNowError("The game is paused.")
