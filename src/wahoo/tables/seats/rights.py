"""What one visitor may do at one step."""

from collections.abc import Collection
from dataclasses import dataclass, field

from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.play.computers import acts_by_itself
from wahoo.tables.play.table import COMPUTER_PLAYER, Seat, Table, Visitor


@dataclass(slots=True)
class Rights:
    """`present` are the holders who are connected, and `gone` those who are no longer waited for."""

    table: Table
    visitor: Visitor
    present: Collection[str] = ()
    gone: Collection[str] = ()
    arms: list[int] = field(init=False)
    is_host: bool = field(init=False)
    is_player: bool = field(init=False)
    runs_table: bool = field(init=False)  # while the host is gone, anyone seated may keep the game going

    def __post_init__(self) -> None:
        self.arms, self.is_host = self.table.arms_of(self.visitor), self.visitor.is_(self.table.host)
        self.is_player = self.is_host or bool(self.arms)
        self.runs_table = self.is_host or (self.is_player and self.table.host in self.gone)

    @property
    def may_act(self) -> bool:
        """Whether the next roll or move is this visitor's to make."""
        table = self.table
        if table.turn is None or table.paused_by:
            return False
        if self.visitor == COMPUTER_PLAYER:
            return acts_by_itself(table)
        # With real dice, any player rolls for a computer.
        is_theirs = self.is_player if table.seats[table.turn].plays_itself else table.turn in self.arms
        return is_theirs and not acts_by_itself(table)

    @property
    def may_take_back(self) -> bool:
        table = self.table
        if not table.since_roll or table.paused_by or self.is_just_won:
            return False
        seat = table.seats[table.since_roll[-1].turn]
        return self.visitor.has(seat) and not seat.stand_in

    @property
    def may_take_back_roll(self) -> bool:
        table = self.table
        if not table.before_typed_roll or table.paused_by or table.roller is None:
            return False
        return self.is_player if table.seats[table.roller].plays_itself else table.roller in self.arms

    @property
    def is_just_won(self) -> bool:
        table = self.table
        return bool(table.result and table.since_roll and not table.since_roll[0].places)

    @property
    def may_rematch(self) -> bool:
        """Through the week, whoever comes by first calls it."""
        may_call = self.runs_table or (self.is_player and self.table.settings.auto_play)
        return bool(self.table.result) and not self.table.rematch and may_call

    @property
    def may_play_on(self) -> bool:
        return self.may_rematch and self.runs_table and self.table.status == "won"

    @property
    def may_take_hosting(self) -> bool:
        """The games are on the server's computer, so it can always get them back."""
        return self.visitor.local and not self.is_host

    def may_reassign(self, seat: Seat) -> bool:
        """Whether this visitor may hand a seat to the computer, or free it."""
        if seat.level:
            return False
        if self.is_host or self.visitor.has(seat):
            return True
        if self.runs_table and seat.keepers.isdisjoint(self.present):
            return True
        return (seat.is_open or not seat.keepers.isdisjoint(self.gone)) and self.is_player

    def need_host(self, to: str) -> None:
        if not self.is_host:
            raise ForbiddenError(f"Only the host can {to}.")

    def need_to_run_table(self) -> None:
        if not self.runs_table:
            raise ForbiddenError("Only the host can do that, unless the host has gone.")

    def need_lobby(self) -> None:
        if self.table.started:
            raise NotNowError("The game has already started.")
