"""The chances are given, so that nothing here depends on what the network prefers."""

import pytest

import wahoo
from wahoo.analysis.coach.puzzles import feedback
from wahoo.bots import evaluator
from wahoo.engine.players import COLORS

POSITION = wahoo.Position.setup(wahoo.Rules(center_entry="off"), ["8 20 30 40", "-", "B B 4 37", "-"]).roll(4)
MOVES = POSITION.legal_moves()


@pytest.fixture
def worth(monkeypatch):
    def give(*chances):
        given = [[each, 0, 1 - each, 0] for each in chances]
        monkeypatch.setattr(evaluator, "move_chances", lambda position: given[: len(position.legal_moves())])

    return give


@pytest.mark.parametrize(
    ("tried", "played", "grade"),
    [
        (0.5, 0.3, "best"),
        (0.492, 0.3, "good"),
        (0.488, 0.3, "better"),
        (0.302, 0.3, "wrong"),
        (0.2, 0.3, "wrong"),
        (0.496, 0.489, "good"),
        (0.492, 0.489, "wrong"),
    ],
)
def test_any_move_about_as_good_as_the_best_counts(worth, tried, played, grade):
    worth(0.5, tried, played, 0.1)
    found = feedback(POSITION, MOVES[2], MOVES[1], COLORS)
    assert (found.move, found.grade, found.solved) == (MOVES[1], grade, grade in ("best", "good"))


def test_the_move_of_the_game_is_known_again_and_the_best_can_be_shown(worth):
    worth(0.3, 0.5, 0.2, 0.1)
    assert feedback(POSITION, MOVES[0], MOVES[0], COLORS)[1:] == (
        "same",
        "That's what you played",
        "It leaves that marble in Yellow's reach. There is a better move.",
    )
    shown = feedback(POSITION, MOVES[0], None, COLORS)
    assert (shown.move, shown.solved) == (MOVES[1], True)
    assert shown.text.endswith("Your chance would be 50%, in place of 30%.")


def test_nothing_is_said_against_a_move_that_holds_against_the_best_too(worth):
    """Yellow's marbles are just behind both of the holes that Red can reach."""
    worth(0.3, 0.5)
    position = wahoo.Position.setup(POSITION.rules, ["B B 8 20", "-", "B B 38 50", "-"]).roll(4)
    played, _ = position.legal_moves()
    assert feedback(position, played, played, COLORS).text == "There is a better move."
