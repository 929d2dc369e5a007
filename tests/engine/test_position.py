"""The library's face, used and misused."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import wahoo
from wahoo import Game, IllegalMoveError, Player, Position, PositionError, RecordError, Rules, RulesError

RULES = Rules.preset("classic")
PARTNERS = Rules.preset("classic", partners=True)
START = Position.start(RULES, players=2)
PLAYERS = {0: Player("Ann"), 2: Player("Jo")}
IN_BASE = "B B B B"


def setup(red, yellow=IN_BASE, **turn):
    return Position.setup(RULES, [red, "-", yellow, "-"], **turn)


MISUSES = {
    RulesError: [
        (lambda: Rules.preset("clasic"), "no preset 'clasic'. Did you mean 'classic'"),
        (lambda: Rules.preset("classic", partner=True), "no option 'partner'. Did you mean 'partners'"),
        (lambda: Rules.preset("classic", dice=True), "dice must be 1 or 2, not True"),
        (lambda: Rules(start_on=(0,)), "start_on must be 1 to 3 die faces"),
        (lambda: Position.start("classic"), "Expected rules, as from Rules.preset"),
        (lambda: Position.setup(None, []), "Expected rules"),
        (lambda: wahoo.load_rules(None), "Expected a preset's name or a file's path"),
    ],
    PositionError: [
        (lambda: Position("B B B B"), "Make a position with Position.start"),
        (lambda: Position.start(RULES, players=5), "takes 2 to 4 players, not 5"),
        (lambda: Position.start(RULES, players="2"), "takes 2 to 4 players, not '2'"),
        (lambda: Position.start(PARTNERS, players=2), "at least two whole pairs"),
        (lambda: Position.setup(RULES, [IN_BASE] * 3), "each of the 4 arms"),
        (lambda: Position.setup(RULES, None), "each of the 4 arms"),
        (lambda: setup(["B"] * 4), "marbles of an arm are text"),
        (lambda: setup("B B B"), "Arm 0 needs 4 marbles, not 3"),
        (lambda: setup("B B B 56"), "no hole '56': the holes are B, 0 to 55, C and H1 to H4"),
        (lambda: setup("B B 7 7"), "Two marbles are in hole 7"),
        (lambda: setup("B B B 28", "B B B 0"), "Two marbles are in hole 28"),
        (lambda: setup("B B B C", "B B B C"), "Two marbles are in hole C"),
        (lambda: setup("H1 H2 H3 H4"), "arm 0 has already finished"),
        (lambda: setup(IN_BASE, "-"), "at least two players"),
        (lambda: setup(IN_BASE, turn=1), "arm 1: nobody plays there"),
        (lambda: START.marbles(-1), "arms 0 to 3, not -1"),
        (lambda: Position.parse(RULES, None), "Expected a position's text"),
        (lambda: Position.parse(RULES, f"{START}; turn 2"), "Cannot read 'turn 2'"),
        (lambda: Position.parse(RULES, f"{START}; dice 3"), "the player to move has no move"),
        (lambda: Position.parse(RULES, f"{START}; dice 6"), "an `again` is missing"),
        (lambda: Position.parse(RULES, f"{START}; dice 6 1; again 6"), "these rules have fewer dice"),
        (lambda: Position.parse(RULES, f"{START}; again 6"), "no such extra roll"),
        (lambda: Position.parse(RULES, f"{START}; queue 2"), "no such extra turn"),
        (lambda: Position.parse(RULES, f"{START}; waiting 5"), "marbles on corners can be waiting"),
        (lambda: Position.parse(RULES, f"{START}; places 0"), "places are not those"),
        (lambda: Position.parse(RULES, f"{START}; streak 1"), "no such streak"),
        (
            lambda: Position.parse(Rules(three_in_a_row="last-moved"), f"{START}; moved 7"),
            "be the last moved",
        ),
        (lambda: Position.parse(RULES, f"{START}; spent B"), "can have spent a die"),
        (lambda: Position.start(Rules(arms=6, partners=True, two_teams=True)), "each of the six arms"),
        (lambda: Game(RULES, ["Ann", "Jo"], []), "Expected players by arm"),
        (lambda: Game(RULES, {0: "Ann", 2: "Jo"}, []), "Expected a Player"),
        (lambda: Game(RULES, {**PLAYERS, 4: Player("Al")}, []), "arms 0 to 3, not 4"),
    ],
    IllegalMoveError: [
        (lambda: START.roll(), "roll one die, not 0"),
        (lambda: START.roll(1, 2), "roll one die, not 2"),
        (lambda: START.roll(7), "A die shows 1 to 6, not 7"),
        (lambda: START.roll(True), "not True"),
        (lambda: START.roll(6.0), "not 6.0"),
        (lambda: START.roll("6"), "not '6'"),
        (lambda: START.roll((1, 6)), r"not \(1, 6\)"),
        (lambda: START.roll(6).roll(6), "a move must be chosen first"),
        (lambda: START.roll(6).play(None), "Cannot play 'None': a move is written"),
        (lambda: START.roll(6).describe("5:0-5"), "must spend a 6"),
        (lambda: Game(RULES, PLAYERS, []), "roll-off is not finished: Red and Yellow must roll"),
        (lambda: Game(RULES, PLAYERS, {0: 6, 2: 1}), "Expected the rounds of a roll-off"),
        (lambda: Game(RULES, PLAYERS, [6, 1]), "Expected each player's die by arm"),
        (lambda: Game(RULES, PLAYERS, [{0: 6.0, 2: 1}]), "not 6.0"),
    ],
    RecordError: [
        (lambda: wahoo.read_record(Path("game.txt")), "Expected the text or bytes of a record"),
        (lambda: wahoo.write_record(START), "Expected a Game"),
    ],
    wahoo.WahooError: [
        (lambda: Player(7), "Expected a name as text"),
        (lambda: Player(" \u200b "), "A name cannot be empty"),
        (lambda: Player("a" * 41), "at most 40 characters"),
        (lambda: Player("\u202enna"), "cannot hold control characters"),
        (lambda: Player("Ann", "very hard"), "level is one word"),
    ],
}


@pytest.mark.parametrize(
    ("error", "misuse", "message"),
    [pytest.param(error, *case, id=case[1]) for error, cases in MISUSES.items() for case in cases],
)
def test_misuse_raises_a_value_error_that_says_why(error, misuse, message):
    with pytest.raises(error, match=message) as refusal:
        misuse()
    assert isinstance(refusal.value, ValueError)


def test_positions_are_immutable_values():
    assert {START: "found"}[setup(IN_BASE)] == "found"
    assert START not in (START.roll(6), START.roll(3), Position.start(Rules(pass_own=True), players=2))
    START.roll(6).legal_moves().clear()
    assert len(START.roll(6).legal_moves()) == 1
    for name in ("turn", "dice", "anything"):
        with pytest.raises(AttributeError):
            setattr(START, name, 1)


def test_a_head_start_puts_one_marble_of_each_player_on_the_start():
    assert str(Position.start(Rules(head_start=True), players=2)) == "B B B 0 / - / B B B 0 / -; turn 0"


def test_faces_are_a_set():
    assert Rules(start_on=[6, 1, 6]) == RULES
    assert hash(Rules(start_on={1, 6})) == hash(RULES)


def test_numpy_dice_become_plain_numbers():
    assert [type(die) for die in START.roll(np.int64(6)).dice] == [int]


@pytest.mark.parametrize(
    ("arms", "players", "seats"), [(4, 2, "02"), (4, 3, "012"), (6, 4, "0134"), (6, 3, "024")]
)
def test_players_spread_around_the_board(arms, players, seats):
    position = Position.start(Rules(arms=arms), players)
    assert "".join(str(arm) for arm in range(arms) if position.marbles(arm)) == seats


def test_importing_wahoo_loads_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import wahoo;"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["wahoo"]
