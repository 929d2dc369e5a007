import pytest

import wahoo
from wahoo.engine.position import route_of, state_of
from wahoo.engine.turn import is_forced
from wahoo.engine.words.narration import tell_marbles, tell_move, tell_roll
from wahoo.engine.words.reasons import why_marble_stays

CLASSIC, FIRE, SIMPLE = map(wahoo.Rules.preset, ("classic", "fire-station", "simple"))
PARTNERS = wahoo.Rules.preset("simple", partners=True)
BACKWARD = wahoo.Rules.preset("simple", backward_four=True, again_on=(4,), again_when_stuck=False)
SAFE = wahoo.Rules.preset("simple", safe_holes="start")
VICTIM = wahoo.Rules.preset("simple", capture_bonus="victim")
TOTALS = wahoo.Rules.preset("fire-station", dice_use="each-or-total")
ON_ONE = wahoo.Rules.preset("fire-station", dice_use="total-on-one")
CORNER = wahoo.Rules.preset("simple", center_from="corner")
THREE = wahoo.Rules.preset("classic", three_in_a_row="last-moved")
SIXES = wahoo.Rules.preset("simple", three_in_a_row="lead-marble")
ANY_CORNER = wahoo.Rules.preset("classic", arrow_exit="any-corner")


def reach(rules, red, yellow="B B B B", *steps):
    """Red's marbles, Yellow's, then rolls (a die or a pair) and moves."""
    others = "B B B B" if rules.partners else "-"
    position = wahoo.Position.setup(rules, [red, others, yellow or "B B B B", others])
    for step in steps:
        dice = (step,) if isinstance(step, int) else step
        position = position.play(step) if isinstance(step, str) else position.roll(*dice)
    return position


@pytest.mark.parametrize(
    ("setting", "move", "reason"),
    [
        ((CLASSIC, "B B B 7", ""), "3:7-10", "the dice must be rolled first"),
        ((CLASSIC, "B B B 7", "", 3), "forward", "a move is written die:from-to, as in 6:B-0"),
        ((CLASSIC, "B B B 7", "", 3), "3:7-99", "this board has no such hole"),
        ((CLASSIC, "B B B 7", "", 3), "4:7-11", "the move must spend a 3"),
        ((CLASSIC, "B B B 7", "", 3), "3:8-11", "the color being moved has no marble on 8"),
        ((CLASSIC, "B B B 5", "", 3), "3:5-9", "from 5 it leads to 8 or 47"),
        ((CLASSIC, "B B B 7", "", 3), "3:B-0", "it takes a 1 or a 6 to leave base"),
        ((CLASSIC, "B B 7 C", "", 3), "3:C-47", "it takes a 1 to leave the center"),
        ((CLASSIC, "B B 7 H2", "", 3), "3:H2-H4", "home takes an exact count, and that is too far"),
        ((CLASSIC, "B B 7 9", "", 3), "3:7-10", "a marble of the same color is in the way"),
        (
            (CLASSIC, "B B B 4", "", 1, "1:4-5", 2),
            "2:5-33",
            "a marble .* must wait for the next turn to ride",
        ),
        (
            (CLASSIC, "B B B 4", "", 2, "2:4-6"),
            "2:6-8",
            "the dice are spent, and only a marble one hole past",
        ),
        ((CLASSIC, "B B B 7", "", 3), "stay", "a move must be made when there is one"),
        (
            (FIRE, "B 7 9 20", "", (3, 4)),
            "3:20-23",
            "one marble blocks another, so the one in front must move",
        ),
        ((SAFE, "B B 7 25", "B B B 0", 3), "3:25-28", "the marble in the landing hole is safe there"),
        ((PARTNERS, "B B 7 25", "B B B 0", 3), "3:25-28", "a partner's marble is in the landing hole"),
        ((SIMPLE, "54 H2 H3 H4", "", 1, "1:54-H1"), "1:B-0", "the game is over"),
        ((TOTALS, "B B B 7", "", (3, 4)), "8:7-15", "the move must spend a 3 or a 4, or their total of 7"),
        ((TOTALS, "B B B 7", "", (3, 4), "3:7-10"), "7:10-17", "the move must spend a 4"),
        ((TOTALS, "B B B 7", "", (2, 4)), "6:B-0", "the dice cannot be added to leave base"),
        ((ON_ONE, "B B B 7", "", (3, 4)), "3:7-10", "that would waste the other die"),
        ((ON_ONE, "B B 7 30", "", (3, 4), "3:7-10"), "4:10-14", "a marble that took one die cannot take"),
        ((CORNER, "B B B 3", "", 3), "3:3-C", "the center is entered only from the corner itself"),
        ((CORNER, "B B B 3", "", 2), "2:3-C", "from 3 it leads to 5"),
    ],
)
def test_why_a_move_is_illegal(setting, move, reason):
    position = reach(*setting)
    with pytest.raises(wahoo.IllegalMoveError, match=f"^Cannot play '{move}': {reason}") as refusal:
        position.play(move)
    assert str(position) in refusal.value.__notes__[0]


@pytest.mark.parametrize(
    ("setting", "news"),
    [
        ((CLASSIC, "B B B B", "", 3), "Red cannot play the 3. It takes a 1 or a 6 to leave base."),
        (
            (CLASSIC, "54 H2 H3 H4", "", 6),
            "Red cannot play the 6. Home takes an exact count, and that is too far. "
            "The extra roll is lost too.",
        ),
        (
            (SIMPLE, "54 H2 H3 H4", "", 6),
            "Red cannot play the 6. Home takes an exact count, and that is too far. "
            "Red rolls again for the 6.",
        ),
        ((FIRE, "B B B B", "", (2, 5)), "Red cannot play the 2 or the 5. It takes a 1 or a 6 to leave base."),
        ((CLASSIC, "B B B B", "", 1, "1:B-0"), "Red rolls again for the 1."),
        ((FIRE, "B B B 7", "", (2, 2), "2:7-9", "2:9-11"), "Red rolls again for doubles."),
        (
            (FIRE, "B B B 23", "B B B 0", (2, 3), "2:23-25", "3:25-28"),
            "Yellow's marble is captured, and goes back to base. Red rolls again for the capture.",
        ),
        (
            (VICTIM, "B B B 25", "B B B 0", 3, "3:25-28"),
            "Yellow's marble is captured, and goes back to base. "
            "Yellow takes an extra turn for being captured.",
        ),
        ((BACKWARD, "54 H2 H3 H4", "", 4, "stay"), "Red leaves the 4 unplayed. The extra roll is lost too."),
        ((PARTNERS, "54 H2 H3 H4", "", 1, "1:54-H1"), "Red is all home, and now moves Yellow's marbles."),
        ((PARTNERS, "54 H2 H3 H4", "H1 H2 H3 H4", 1, "1:54-H1"), "Red and Yellow win!"),
        ((SIMPLE, "54 H2 H3 H4", "", 1, "1:54-H1"), "Red wins!"),
        ((SIMPLE, "B B B 7", "", 3, "3:7-10"), ""),
        (
            (THREE, "B B B 7", "", 1, "1:7-8", 6, "6:8-14", 1),
            "That is three rolls in a row with a 1 or a 6, so Red loses the turn. "
            "Red's last marble moved goes back to base for three in a row.",
        ),
        (
            (SIXES, "B B B B", "", 6, "6:B-0", 6, "6:0-C", 6),
            "That is three 6s in a row, so Red loses the turn.",
        ),
        (
            (ON_ONE, "B B B 53", "", (3, 4), "3:53-H2"),
            "Red cannot play the 4. A marble that took one die cannot take the other. "
            "It takes a 1 or a 6 to leave base.",
        ),
        (
            (TOTALS, "B B B B", "", (2, 4)),
            "Red cannot play the 2 or the 4. It takes a 1 or a 6 to leave base. "
            "The dice cannot be added to leave base.",
        ),
    ],
)
def test_what_a_step_brought_about(setting, news):
    assert " ".join(reach(*setting).explain()) == news


@pytest.mark.parametrize(
    ("setting", "move", "words"),
    [
        ((CLASSIC, "B B B B", "", 6), "6:B-0", "Bring a marble out"),
        ((FIRE, "B B B B", "", (1, 6)), "6:B-0", "Bring a marble out with the 6"),
        ((SIMPLE, "B 7 25 40", "B B B 0", 3), "3:25-28", "Move the middle marble ahead 3, capturing Yellow"),
        ((SIMPLE, "B B 53 55", "", 3), "3:53-H2", "Move the lead marble ahead 3 into home"),
        ((SIMPLE, "B B B H1", "", 2), "2:H1-H3", "Move the marble in the first home hole ahead 2"),
        ((SIMPLE, "B B B 3", "", 3), "3:3-C", "Move the marble ahead 3 into the center"),
        ((CLASSIC, "B B B 5", "", 2), "2:5-33", "Ride the arrows 2 with the marble"),
        ((CLASSIC, "B B B C", "", 1), "1:C-47", "Take a marble from the center to the last corner"),
        ((CLASSIC, "B B B 4", "", 2, "2:4-6"), "6-C", "Put the marble in the center"),
        ((CLASSIC, "B B B 4", "", 2, "2:4-6"), "stay", "Stay out of the center"),
        ((BACKWARD, "B B B 0", "", 4), "4:0-52", "Move the marble back 4"),
        ((PARTNERS, "H1 H2 H3 H4", "B B 2 9", 3), "3:9-12", "Move Yellow's lead marble ahead 3"),
        ((TOTALS, "B B B 7", "", (3, 4)), "7:7-14", "Move the marble ahead 7, using both dice"),
        (
            (ANY_CORNER, "B B B 5", "", 2),
            "2:5-20",
            "Ride the arrows 2 with the marble by way of the second corner",
        ),
        ((ANY_CORNER, "B B B 5", "", 2), "2:5-33", "Ride the arrows 2 with the marble to the third corner"),
    ],
)
def test_a_move_in_plain_words(setting, move, words):
    assert reach(*setting).describe(move) == words


def test_news_uses_the_names_given():
    position, names = reach(FIRE, "B B 7 20", "", (3, 3)), ["Ann", "Bo", "Cy", "Di"]
    assert tell_roll(0, (3, 3), names) == "Ann rolls double 3s."
    assert tell_roll(2, (1, 4), names) == "Cy rolls a 1 and a 4."
    assert (
        tell_move(state_of(position), route_of(position, "3:7-10"), names)
        == "Ann moves the rear marble ahead 3."
    )


def test_a_marble_says_why_it_stays_for_each_die():
    state = state_of(reach(wahoo.Rules.preset("simple", dice=2), "B 7 54 H1", "", (2, 5)))
    assert why_marble_stays(state, 7) is None
    assert why_marble_stays(state, 54) == (
        "With the 2, a marble of the same color is in the way. "
        "With the 5, home takes an exact count, and that is too far."
    )


def test_the_position_can_be_heard():
    assert tell_marbles(state_of(reach(CLASSIC, "B 5 30 H4", "B B B 0")), 0) == (
        "Red has 1 in base, 2 on the track and 1 in home. "
        "The lead marble is 25 holes from home, with Yellow 2 behind. "
        "The rear marble is on the first corner, 50 holes from home."
    )


@pytest.mark.parametrize(
    ("setting", "forced"),
    [
        ((SIMPLE, "B B B 7", "", 3), True),
        ((SIMPLE, "B B 7 20", "", 3), False),
        ((FIRE, "B B B 23", "", (2, 3)), True),
        ((FIRE, "B B B B", "", (6, 6)), True),
        ((FIRE, "B B B 25", "B B B 0", (2, 3)), False),
        ((BACKWARD, "54 H2 H3 H4", "", 4), False),
        ((SIMPLE, "B B B 7", ""), False),
    ],
)
def test_a_move_is_forced_when_it_is_alone_or_every_way_ends_alike(setting, forced):
    assert is_forced(state_of(reach(*setting))) == forced


def test_overshooting_home_with_the_last_marble_passes_the_turn():
    for die in (2, 3, 4, 5, 6):
        position = reach(CLASSIC, "54 H2 H3 H4", "", die)
        assert (position.turn, position.phase) == (2, "roll")


@pytest.mark.parametrize("pass_own", [False, True])
def test_a_marble_never_jumps_its_own_color_on_the_first_home_hole(pass_own):
    position = reach(wahoo.Rules.preset("simple", pass_own=pass_own), "B B 53 H1", "", 3)
    assert [str(move) for move in position.legal_moves()] == ["3:H1-H4"]
