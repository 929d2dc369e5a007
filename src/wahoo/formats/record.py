"""The text record of a game. Reading one checks every step."""

import json
import os
import re

from wahoo.engine.errors import RecordError, WahooError, expect, quoted
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.options import fold, option_named
from wahoo.engine.phrases import listed
from wahoo.engine.players import COLORS, LONGEST_TITLE, Player, clean_name
from wahoo.engine.roll_off import Round, contenders
from wahoo.engine.rules import Rules, option_values
from wahoo.formats.house_rules import read_setting, write_setting
from wahoo.formats.text import lines_of, read_file

VERSION = 1
LARGEST_FILE = 2 * 1024 * 1024
_LONGEST_ROLL_OFF = 100
# Every record names the options of the first release. A later one is written only where it is not at its
# default, so that old records read here, and a game that uses nothing new opens in an old Wahoo.
_ALWAYS_WRITTEN = (
    *("arms", "arm_holes", "marbles", "dice", "start_on", "again_on", "again_on_doubles", "again_when_stuck"),
    *("capture_bonus", "arrows", "arrow_exit", "center_entry", "center_exit_on", "center_exit_to"),
    *("backward_four", "pass_own", "move_front_marble", "safe_holes", "partners", "partner_landing"),
)

_ARMS = {color.lower(): arm for arm, color in enumerate(COLORS)}
_COLOR = f"({'|'.join(_ARMS)})"
_FLAGS = re.IGNORECASE | re.ASCII
_HEADER = re.compile(r"wahoo record ([0-9]{1,6})", _FLAGS)
_PLAYER = re.compile(rf'{_COLOR} is ["\u201c](.*)["\u201d](?: ?\( ?([^\s()]+) ?\))?', _FLAGS)
_ROLL_OFF = re.compile(rf"roll[- _]?off ?:((?: ?{_COLOR} [0-9] ?,?)++)", _FLAGS)
_STEP = re.compile(rf"{_COLOR} (rolls|plays) ([^#]+)(?:#.*)?", _FLAGS)


def write_record(game: Game) -> str:
    """The whole game as text."""
    expect(game, Game, "a Game", RecordError)
    defaults = option_values(Rules())
    rules = [write_setting("rules", game.title)] + [
        write_setting(name, value)
        for name, value in option_values(game.rules).items()
        if name in _ALWAYS_WRITTEN or value != defaults[name]
    ]
    players = [
        f"{COLORS[arm]} is {json.dumps(player.name, ensure_ascii=False)}"
        + (f" ({player.level})" if player.level else "")
        for arm, player in game.players.items()
    ]
    roll_off = [
        "Roll-off: " + ", ".join(f"{COLORS[arm]} {die}" for arm, die in dice.items())
        for dice in game.roll_off
    ]
    steps = [
        f"{COLORS[before.turn]} "
        + (f"plays {step}" if isinstance(step, Move) else f"rolls {' '.join(map(str, step))}")
        for before, step, _ in game.replay()
    ]
    sections = ([f"Wahoo record {VERSION}"], rules, players, roll_off, steps)
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


def load_record(path: str | os.PathLike[str]) -> Game:
    """The game in a record file."""
    return read_record(read_file(path, LARGEST_FILE, RecordError))


def read_record(content: str | bytes) -> Game:
    """The game that a record's text or bytes hold. A `RecordError` names the line and the cause."""
    expect(content, str | bytes, "the text or bytes of a record", RecordError)
    lines = lines_of(content, LARGEST_FILE, RecordError)
    if not lines:
        raise RecordError("The record is empty.")
    reader = _Reader()
    number = lines[0][0]
    try:
        _check_header(" ".join(lines[0][1].split()))
        for number, line in lines[1:]:  # noqa: B007 (the handler names the line)
            reader.read(" ".join(line.split()))
        return reader.begin()
    except WahooError as error:
        raise RecordError(f"Line {number}: {error}") from None


def _check_header(line: str) -> None:
    header = _HEADER.fullmatch(line)
    if not header:
        raise RecordError(f'This is not a game record, which begins "Wahoo record {VERSION}".')
    if int(header[1]) != VERSION:
        raise RecordError(
            f"This Wahoo reads records of version {VERSION}, not {header[1]}. Try a newer Wahoo."
        )


class _Reader:
    """Gathers rules, players and roll-off, and begins the game at the first roll."""

    def __init__(self) -> None:
        self.title: str | None = None
        self.options: dict[str, object] = {}
        self.players: dict[int, Player] = {}
        self.rounds: list[Round] = []
        self.game: Game | None = None

    def read(self, line: str) -> None:
        if step := _STEP.fullmatch(line):
            self._step(_ARMS[step[1].lower()], step[2].lower(), step[3].strip())
        elif self.game:
            raise RecordError(
                f'Expected a step such as "Red rolls 6" or "Red plays 6:B-0", not {quoted(line)}.'
            )
        elif player := _PLAYER.fullmatch(line):
            self._player(_ARMS[player[1].lower()], player[2], player[3])
        elif dice := _ROLL_OFF.fullmatch(line):
            self._round(re.findall(rf"{_COLOR} ([0-9])", dice[1].lower()))
        elif "=" in line:
            self._setting(*read_setting(line))
        else:
            raise RecordError(f"Expected a rule, a player, a roll-off or a step, not {quoted(line)}.")

    def begin(self) -> Game:
        if not self.game:
            if missing := [name for name in _ALWAYS_WRITTEN if name not in self.options]:
                raise RecordError(f"The rules are not complete: there is no {listed(missing, 'or')}.")
            self.game = Game(Rules.preset("classic", **self.options), self.players, self.rounds, self.title)
        return self.game

    def _setting(self, key: str, value: object) -> None:
        if fold(key) == "rules":
            self.title = clean_name(str(value), LONGEST_TITLE)
            return
        option = option_named(key)
        if option.name in self.options:
            raise RecordError(f"{option.name} is given twice.")
        self.options[option.name] = option.read(value)

    def _player(self, arm: int, escaped_name: str, level: str | None) -> None:
        if arm in self.players:
            raise RecordError(f"{COLORS[arm]} has two players.")
        try:
            name = json.loads(f'"{escaped_name}"')
        except ValueError:
            name = escaped_name  # typed by hand, with its quotes and backslashes bare
        self.players[arm] = Player(name, level)

    def _round(self, rolls: list[tuple[str, str]]) -> None:
        dice = {_ARMS[color]: int(die) for color, die in rolls}
        if len(dice) != len(rolls):
            raise RecordError("Nobody rolls twice in one round of the roll-off.")
        if not self.players:
            raise RecordError("The players must be named before the roll-off.")
        if len(self.rounds) == _LONGEST_ROLL_OFF:
            raise RecordError(f"A roll-off has at most {_LONGEST_ROLL_OFF} rounds.")
        self.rounds.append(dice)
        contenders(self.players, self.rounds)

    def _step(self, arm: int, verb: str, what: str) -> None:
        game = self.begin()
        if game.position.phase != "over" and arm != game.position.turn:
            raise RecordError(f"It is {COLORS[game.position.turn]}'s turn, not {COLORS[arm]}'s.")
        if verb == "plays":
            game.play(what)
        elif re.fullmatch(r"[0-9]{1,3}(?:[ ,]+[0-9]{1,3})*", what):
            game.roll(*map(int, re.findall("[0-9]+", what)))
        else:
            raise RecordError(f"A roll is the faces of the dice, not {quoted(what)}.")
