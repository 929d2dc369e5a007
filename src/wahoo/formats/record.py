"""The text record of a game. Reading one checks every step."""

import json
import os
import re

from wahoo.engine.errors import RecordError, WahooError, expect, quoted
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.options import option_named
from wahoo.engine.phrases import listed
from wahoo.engine.players import COLORS, LONGEST_TITLE, Player, clean_name
from wahoo.engine.roll_off import Round, contenders
from wahoo.engine.rules import FIRST_OPTIONS, Rules, option_values
from wahoo.engine.typed_text import DOUBLE_QUOTES, SINGLE_QUOTES, fold, odd_character, straighten
from wahoo.formats.house_rules import read_setting, write_setting
from wahoo.formats.text import NOT_A_PART, lines_of, read_file, unescape

VERSION = 1
LARGEST_FILE = 2 * 1024 * 1024
_LONGEST_ROLL_OFF = 100
_RUN_TOGETHER = "Lines have been run together here. Send the record as a file, which keeps them apart."

_ARMS = {color.lower(): arm for arm, color in enumerate(COLORS)}
_COLOR = f"({'|'.join(_ARMS)})"
_FLAGS = re.IGNORECASE | re.ASCII
_QUOTE = f"[{DOUBLE_QUOTES}{SINGLE_QUOTES}]"
_HEADER = re.compile(r"wahoo record ([0-9]{1,6})\.?", _FLAGS)
_PLAYER = re.compile(rf"([^{DOUBLE_QUOTES}{SINGLE_QUOTES}]*){_QUOTE}(.*){_QUOTE}(.*)")
_SEAT = re.compile(rf"{_COLOR} is", _FLAGS)
_LEVEL = re.compile(r"(?:\( ?([^\s()]+) ?\))?\.?")
_ROLL_OFF = re.compile(rf"roll[- _]?off ?:((?: ?{_COLOR} [0-9] ?,?)++)\.?", _FLAGS)
_STEP = re.compile(rf"{_COLOR} (rolls|plays) ([^#]+)(?:#.*)?", _FLAGS)
_SETTING = re.compile(r"[^=]*=|(?!roll)[a-z_ -]+4? ?:", _FLAGS)


def write_record(game: Game) -> str:
    """The whole game as text."""
    expect(game, Game, "a Game", RecordError)
    # The format lets a later option be left out at its default, so a game's record never changes.
    defaults = option_values(Rules())
    rules = [write_setting("rules", game.title)] + [
        write_setting(name, value)
        for name, value in option_values(game.rules).items()
        if name in FIRST_OPTIONS or value != defaults[name]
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
    number, header = lines[0]
    try:
        _check_header(header)
        for number, line in lines[1:]:  # noqa: B007 (the handler names the line)
            reader.read(line)
        return reader.begin()
    except WahooError as error:
        raise RecordError(f"Line {number}: {error}") from None


def _check_header(typed: str) -> None:
    line = straighten(typed)
    if re.search("wahoo record [0-9]+ rules ?=", line, _FLAGS):
        raise RecordError(_RUN_TOGETHER)
    if not (header := _HEADER.fullmatch(line)):
        raise RecordError(
            f'This is not a game record, which begins "Wahoo record {VERSION}", not {quoted(typed)}.'
            + NOT_A_PART
        )
    if int(header[1]) != VERSION:
        raise RecordError(
            f"This Wahoo reads records of version {VERSION}, not {header[1]}. Try a newer Wahoo."
        )


def _read_player(typed: str) -> tuple[int, Player] | None:
    """`Red is "Ann" (easy)`. Only the name is left as it was typed."""
    parts = _PLAYER.fullmatch(" ".join(typed.split()))
    seat = parts and _SEAT.fullmatch(straighten(parts[1]))
    level = parts and _LEVEL.fullmatch(straighten(parts[3]))
    if not (parts and seat and level):
        return None
    return _ARMS[seat[1].lower()], Player(unescape(parts[2]), level[1])


class _Reader:
    """Gathers rules, players and roll-off, and begins the game at the first roll."""

    def __init__(self) -> None:
        self.title: str | None = None
        self.options: dict[str, object] = {}
        self.players: dict[int, Player] = {}
        self.rounds: list[Round] = []
        self.game: Game | None = None

    def read(self, typed: str) -> None:
        line = straighten(typed)
        if step := _STEP.fullmatch(line):
            self._step(_ARMS[step[1].lower()], step[2].lower(), step[3].strip())
        elif _HEADER.fullmatch(line):
            raise RecordError("A second record begins here. Keep each in a file of its own.")
        elif self.game:
            raise RecordError(
                f'Expected a step such as "Red rolls 6" or "Red plays 6:B-0", not {quoted(typed)}.'
                + (odd_character(line) or NOT_A_PART)
            )
        elif player := _read_player(typed):
            self._player(*player)
        elif dice := _ROLL_OFF.fullmatch(line):
            self._round(re.findall(rf"{_COLOR} ([0-9])", dice[1].lower()))
        elif _SETTING.match(line):
            self._setting(*read_setting(typed))
        else:
            odd = odd_character(line.partition('"')[0]) or NOT_A_PART
            raise RecordError(f"Expected a rule, a player, a roll-off or a step, not {quoted(typed)}.{odd}")

    def begin(self) -> Game:
        if not self.game:
            if missing := [name for name in FIRST_OPTIONS if name not in self.options]:
                raise RecordError(f"The rules are not complete: there is no {listed(missing, 'or')}.")
            self.game = Game(Rules.preset("classic", **self.options), self.players, self.rounds, self.title)
        return self.game

    def _setting(self, key: str, value: object) -> None:
        if fold(key) == "rules":
            if self.title is not None:
                raise RecordError("rules is given twice.")
            self.title = clean_name(str(value), LONGEST_TITLE)
            return
        option = option_named(key)
        if option.name in self.options:
            raise RecordError(f"{option.name} is given twice.")
        self.options[option.name] = option.read(value)

    def _player(self, arm: int, player: Player) -> None:
        if arm in self.players:
            raise RecordError(f"{COLORS[arm]} has two players.")
        self.players[arm] = player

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
        if re.search(rf"{_COLOR} (rolls|plays) ", what, _FLAGS):
            raise RecordError(_RUN_TOGETHER)
        if verb == "plays":
            game.play(what)
        elif re.fullmatch(r"[0-9]{1,3}(?:[ ,]+[0-9]{1,3})*\.?", what):
            game.roll(*map(int, re.findall("[0-9]+", what)))
        else:
            raise RecordError(f"A roll is the faces of the dice, not {quoted(what)}.{odd_character(what)}")
