"""Two ways to show a game: a full screen that is redrawn, and a transcript that only grows."""

import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager

from rich.cells import cell_len, set_cell_size
from rich.console import Console, Group
from rich.table import Table as Grid
from rich.text import Text

from wahoo.engine.phrases import ORDINALS, faces_in_words
from wahoo.engine.position import opening, state_of
from wahoo.engine.routes import Route
from wahoo.engine.state import State
from wahoo.engine.words.narration import marble_name, move_in_brief, move_label
from wahoo.paper.text_board import STYLES, draw_board, marble
from wahoo.tables.play.table import Table
from wahoo.tables.views.happenings import Happening

_LOG_LINES = 100
_GUTTER = 3
_WIDEST_NAME = 16
_NARROWEST_PANEL = 28
_LONGEST_PAUSE_S = 0.6
# What a byte-order mark or UTF-16 leaves in a line that was piped in.
_DEBRIS = str.maketrans("", "", "\0\ufeff\ufffd")


class Transcript:
    """For pipes, and for terminals that cannot redraw. `attended` says that a person is at the keyboard."""

    def __init__(self, console: Console, attended: bool) -> None:
        self.console, self.attended = console, attended
        self._plain = console.options.ascii_only
        self._offered_at: int | None = None

    @contextmanager
    def opened(self) -> Iterator[None]:
        yield

    def tell(self, events: Iterable[Happening]) -> None:
        for event in events:
            self.console.print(self._news(event), soft_wrap=True)

    def report(self, problem: str) -> None:
        """Something that went wrong beside the game."""
        self.console.print(Text(problem), soft_wrap=True)

    def linger(self, table: Table, ms: int) -> None:
        """Leave time to follow what has just been told."""

    def ask(self, table: Table, prompt: str, note: str = "") -> str:
        """The next line of input. `note` answers the line before it."""
        if _offers(table) and self._offered_at != table.step:
            self._offered_at = table.step
            self.show(table)
            self.console.print(Text("\n").join(self._menu(table)), soft_wrap=True)
        if note:
            self.console.print(Text(note), soft_wrap=True)
        return self.read(prompt)

    def show(self, table: Table) -> None:
        self.console.print(Group("", self._board(table), "", self._players(table), ""))

    def read(self, prompt: str) -> str:
        self.console.print(Text(f"{prompt} "), end="" if self.attended else "\n", soft_wrap=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError
        return line.translate(_DEBRIS).strip()

    def _news(self, event: Happening) -> Text:
        badge = " " if event["arm"] is None else marble(event["arm"], self._plain)
        return Text.assemble(badge, " ", event["text"])

    def _board(self, table: Table, offers: bool = True) -> Text:
        return draw_board(_state(table), _offers(table) if offers else (), self._plain)

    def _players(self, table: Table) -> Text:
        places = {arm: ORDINALS[place] for place, side in enumerate(_state(table).places) for arm in side}
        lines = []
        for arm, seat in table.seats.items():
            name = Text(short_name(seat.name), f"bold {STYLES[arm]}" if arm == table.turn else "")
            about = places.get(arm) or seat.level
            pointer, aside = ">" if arm == table.turn else " ", (f" ({about})" if about else "", "dim")
            lines.append(Text.assemble(pointer, marble(arm, self._plain), " ", name, aside))
        return Text("\n").join(lines)

    def _menu(self, table: Table) -> list[Text]:
        state = _state(table)
        heading = f"{table.names[state.turn]} has {faces_in_words(state.dice, 'and')} to play:"
        lines = [Text(heading if state.dice else f"{table.names[state.turn]} may take the center:", "bold")]
        for number, route in enumerate(state.routes, 1):
            lines.append(Text.assemble((f"{number}.", "bold"), " ", move_label(state, route, table.names)))
        return lines


class FullScreen(Transcript):
    """The board and the players on the left, the latest news and the moves on the right, a prompt below."""

    def __init__(self, console: Console) -> None:
        super().__init__(console, attended=True)
        self._log: deque[Text] = deque(maxlen=_LOG_LINES)
        self._problems: list[str] = []

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            with self.console.screen(hide_cursor=False):
                yield
        finally:
            for problem in self._problems:
                super().report(problem)

    def report(self, problem: str) -> None:
        self._problems.append(problem)
        lines = problem.splitlines()
        self._log.append(Text(" ".join(dict.fromkeys([lines[0], lines[-1]])), "bold red"))

    def tell(self, events: Iterable[Happening]) -> None:
        self._log.extend(map(self._news, events))

    def linger(self, table: Table, ms: int) -> None:
        self._draw(table)
        time.sleep(min(ms / 1000, _LONGEST_PAUSE_S))

    def ask(self, table: Table, prompt: str, note: str = "") -> str:
        menu = self._menu(table) if _offers(table) else []
        rows = self._board(table).split()
        width = max(self.console.width - len(rows[0]) - _GUTTER, _NARROWEST_PANEL)
        taken = 0 if self._has_room_below(rows, table) else len(table.seats)
        if taken + len(self._question(menu, note, width)) >= self.console.height:
            menu = menu[:1] + _by_marble(table)
        self._draw(table, menu, note)
        return self.read(prompt)

    def _has_room_below(self, rows: Sized, table: Table) -> bool:
        """For the players, in two columns."""
        return len(rows) + 1 + (len(table.seats) + 1) // 2 < self.console.height

    def _draw(self, table: Table, menu: Sequence[Text] = (), note: str = "") -> None:
        board, players = self._board(table, offers=bool(menu)), list(self._players(table).split())
        rows, height = board.split(), self.console.height - 1
        left = Group(board, "", _in_columns(players, height - len(rows) - 1))
        beside = self.console.width - len(rows[0]) - _GUTTER
        frame = Grid.grid()
        if beside < _NARROWEST_PANEL:
            frame.add_row(left)
            frame.add_row(self._panel(menu, note, self.console.width, height - len(rows) - len(players) - 1))
        else:
            frame.add_column(width=len(rows[0]) + _GUTTER)
            if self._has_room_below(rows, table):
                frame.add_row(left, self._panel(menu, note, beside, height))
            else:
                above = players if len(players) + len(self._question(menu, note, beside)) <= height else []
                frame.add_row(board, Group(*above, self._panel(menu, note, beside, height - len(above))))
        with self.console:  # in one write, so that nothing flickers
            self.console.clear()
            self.console.print(frame)

    def _panel(self, menu: Sequence[Text], note: str, width: int, height: int) -> Text:
        """The menu and the note in full, under as much of the log as leaves room for them."""
        question = self._question(menu, note, width)
        lines = [Text(), *question] if 0 < len(question) < height else question
        for entry in reversed(self._log):
            if len(longer := self._hanging(entry, width) + lines) > height:
                break
            lines = longer
        return Text("\n").join([Text()] * (height - len(lines)) + lines)

    def _question(self, menu: Sequence[Text], note: str, width: int) -> list[Text]:
        lines = [line for entry in menu for line in self._hanging(entry, width)]
        return [*lines, *(Text(note, "bold cyan").wrap(self.console, width) if note else [])]

    def _hanging(self, entry: Text, width: int) -> list[Text]:
        first, *rest = entry.wrap(self.console, width - 2)
        return [first, *(Text.assemble("  ", line) for line in rest)]


def screen_for(console: Console) -> Transcript:
    attended = bool(sys.stdin) and sys.stdin.isatty()
    redraws = console.is_terminal and not (console.is_dumb_terminal or console.legacy_windows)
    return FullScreen(console) if attended and redraws else Transcript(console, attended)


def short_name(name: str) -> str:
    return name if cell_len(name) <= _WIDEST_NAME else f"{set_cell_size(name, _WIDEST_NAME - 2)}.."


def _by_marble(table: Table) -> list[Text]:
    """The menu in few lines, for the many moves that totals and rides can bring."""
    state, names = _state(table), [short_name(name) for name in table.names]
    moves: dict[str, list[Text]] = {}
    for number, route in enumerate(state.routes, 1):
        which = marble_name(state, state.color_moved_by(state.turn), route.source) if route.holes else "or"
        entry = Text.assemble((f"{number}.", "bold"), " ", move_in_brief(state, route, names))
        moves.setdefault(which, []).append(entry)
    return [Text.assemble(f"{which.capitalize()}: ", Text("; ").join(some)) for which, some in moves.items()]


def _in_columns(lines: Sequence[Text], height: int) -> Grid:
    """One column if that is short enough, and else two."""
    grid, per_row = Grid.grid(expand=True), 1 if len(lines) <= height else 2
    for start in range(0, len(lines), per_row):
        grid.add_row(*lines[start : start + per_row])
    return grid


def _state(table: Table) -> State:
    """During the roll-off there is no position yet, so the opening stands for it."""
    return state_of(table.position or opening(table.house.rules, list(table.seats), min(table.seats)))


def _offers(table: Table) -> Sequence[Route]:
    return _state(table).routes if table.turn is not None else ()
