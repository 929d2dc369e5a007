"""The course of a game in the terminal. It sends the same commands as a browser, to the same store."""

from wahoo.analysis.coach.hint import goal, hint
from wahoo.bots.levels import STAND_IN_LEVEL, level_summaries, search_note
from wahoo.cli.terminal.screen import Transcript, short_name
from wahoo.engine.errors import quoted
from wahoo.engine.phrases import counted
from wahoo.engine.position import Position, state_of
from wahoo.engine.turn import is_forced
from wahoo.storage.store import Store
from wahoo.tables.change import changes_for
from wahoo.tables.errors import NotNowError, StaleError
from wahoo.tables.play.commands import Bare, Command, Play, Roll
from wahoo.tables.play.computers import acts_by_itself, own_command
from wahoo.tables.play.table import COMPUTER_PLAYER, Table, Visitor
from wahoo.tables.referee import Referee
from wahoo.tables.views.happenings import Happening, happenings_of
from wahoo.tables.views.log import replayed_with_log

_HINT, _UNDO, _QUIT = ("h", "hint", "?"), ("u", "undo"), ("q", "quit")
_YES, _NO = ("y", "yes"), ("n", "no", "")
_EVENTS_RECALLED = 12


class GameLoop:
    """`play` raises `EOFError` when the input ends or the player quits. Every step is stored by then."""

    def __init__(self, store: Store, table_id: str, screen: Transcript) -> None:
        self._store, self._screen = store, screen
        self.table, self._recent = replayed_with_log(store.fetch(table_id))

    def play(self) -> None:
        if note := search_note(seat.level for seat in self.table.seats.values()):
            self._screen.console.print(note, markup=False)
        with self._screen.opened():
            self._screen.tell([_greeting(self.table), *self._recent[-_EVENTS_RECALLED:]])
            levels = {seat.level for seat in self.table.seats.values() if seat.level}
            for level in sorted(levels - level_summaries().keys()):
                self._screen.report(
                    f"The bot {level} was not given with --bot, so {STAND_IN_LEVEL} stands in."
                )
            while self.table.turn is not None or self._plays_on():
                try:
                    self._take_step()
                except StaleError:  # a browser has played meanwhile
                    known = self.table.step
                    self.table, self._recent = replayed_with_log(self._store.fetch(self.table.id))
                    self._screen.tell(self._recent[-min(self.table.step - known, _EVENTS_RECALLED) :])
                    if self.table.paused_by and self._screen.attended:
                        self._ask("The game is paused. Press Enter to go on", "")

    def _take_step(self) -> None:
        table, position = self.table, self.table.position
        if table.paused_by:
            self._send(Bare(type="resume", step=table.step), self._holder())
        elif table.turn is None:
            self._send(Bare(type="play-on", step=table.step), self._holder())
        elif acts_by_itself(table):
            self._send(own_command(table), COMPUTER_PLAYER)
        elif not Referee(table, self._holder(table.turn)).may_act:
            raise NotNowError(f"{table.names[table.turn]}'s seat is open. Fill it in the browser first.")
        else:
            command = self._move(position) if position and not table.must_roll else self._roll(table.turn)
            sender = self._last_mover() if command.type == "take-back" else self._holder(table.turn)
            self._send(command, sender)

    def _holder(self, arm: int | None = None) -> Visitor:
        """Whoever has the data folder owns its games, so the terminal acts for any seat, and for the host."""
        holder = None if arm is None else self.table.seats[arm].holder
        return Visitor(holder or self.table.host)

    def _last_mover(self) -> Visitor:
        return self._holder(self.table.since_roll[-1].turn)

    def _send(self, command: Command, visitor: Visitor) -> None:
        changes = changes_for(Referee(self.table, visitor), command)
        self._store.save(changes)
        events = happenings_of(self.table, changes[0].fact, changes[0].after)
        self.table = changes[0].after
        self._screen.tell(events)
        if acts_by_itself(self.table) or (self.table.position and is_forced(state_of(self.table.position))):
            self._screen.linger(self.table, sum(event["ms"] for event in events))

    def _roll(self, arm: int) -> Command:
        table, note, name = self.table, "", short_name(self.table.names[arm])
        wanted = table.dice_to_roll if table.settings.real_dice else 0
        numbers = counted(wanted, "number")
        how = f"type {numbers} from real dice" if wanted else "press Enter to roll"
        while True:
            entry = self._ask(f"{name}, {how}", note) if wanted or self._screen.attended else ""
            faces = entry.replace(",", "").replace(" ", "")
            if len(faces) == wanted and set(faces) <= set("123456"):
                return Roll(type="roll", step=table.step, dice=list(map(int, faces)) or None)
            if entry in _UNDO and self._may_undo():
                return Bare(type="take-back", step=table.step)
            note = f"Type {numbers} from 1 to 6." if wanted else "Press Enter alone to roll."

    def _move(self, position: Position) -> Command:
        if is_forced(state_of(position)):
            return Play(type="move", step=self.table.step, move=str(position.legal_moves()[0]))
        moves = {str(number): move for number, move in enumerate(position.legal_moves(), 1)}
        note, choice = "", f"a number from 1 to {len(moves)}"
        while True:
            entry = self._ask(f"Your move, 1 to {len(moves)}", note, "h for a hint")
            if move := moves.get(entry.rstrip(".").lstrip("0")):
                return Play(type="move", step=self.table.step, move=str(move))
            if entry in _UNDO and self._may_undo():
                return Bare(type="take-back", step=self.table.step)
            if entry in _HINT:
                note = self._hint(position)
            else:
                note = f"{quoted(entry)} is not on the list. Type {choice}." if entry else f"Type {choice}."

    def _hint(self, position: Position) -> str:
        if not self.table.settings.coaching:
            return "Hints are off at this table."
        move, reason, shares = hint(position, [short_name(name) for name in self.table.names])
        number = position.legal_moves().index(move) + 1
        each = ", ".join(f"{n}: {share}" for n, share in enumerate(shares.values(), 1))
        return f"Hint: play {number}. {reason and f'{reason} '}Chance of {goal(position)} after {each}."

    def _plays_on(self) -> bool:
        if self.table.status != "won" or self.table.rematch or not self._screen.attended:
            return False
        note = ""
        while True:
            entry = self._screen.ask(self.table, "Play on for the next place (y/N)?", note).lower()
            if entry in _YES + _NO + _QUIT:
                return entry in _YES
            note = "Type y or n."

    def _may_undo(self) -> bool:
        return self.table.moves_since_choice() > 0 and Referee(self.table, self._last_mover()).may_take_back

    def _ask(self, question: str, note: str, *keys: str) -> str:
        offered = [*keys, *(["u to undo"] if self._may_undo() else []), "q to quit"]
        entry = self._screen.ask(self.table, f"{question} ({', '.join(offered)}):", note).lower()
        if entry in _QUIT:
            raise EOFError
        return entry


def _greeting(table: Table) -> Happening:
    text = f"{table.house.title}. {'The game goes on' if table.position else 'The highest roll goes first'}."
    return Happening(type="news", arm=None, text=text, ms=0)
