"""What the lesson teaches under some rules. A plan names the dice and the holes to reach, and no moves."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from wahoo.engine.board import CENTER, START, board_of
from wahoo.engine.dice import FACES
from wahoo.engine.idle_options import as_played
from wahoo.engine.move import Kind
from wahoo.engine.phrases import counted, faces_in_words, listed
from wahoo.engine.routes import BACKWARD_DIE, route_map_of
from wahoo.engine.rules import Rules
from wahoo.engine.turn import earned_by
from wahoo.service.learning import words

Dice = tuple[int, ...]

_SHORT_WALK = 3


class Goal(NamedTuple):
    """A hole for a marble to land in, perhaps only `by` one kind of move. With no hole, any move will do."""

    hole: int | None
    say: str
    by: Kind | None = None


class Throw(NamedTuple):
    """One roll: the first of `rolls` that can meet the goals in order. With no goals, it must be stuck."""

    say: str
    rolls: Sequence[Dice]
    goals: tuple[Goal, ...] = ()
    wanted: Sequence[int] = ()  # the faces to hope for


class Plan(NamedTuple):
    """The learner's `marbles` that are out of base, and perhaps an opponent's, all in the learner's count."""

    topic: str
    marbles: tuple[int, ...]
    throws: tuple[Throw, ...]
    praise: str
    note: str = ""
    opponent: int | None = None


def plans_for(rules: Rules) -> Iterator[Plan]:
    rules = as_played(rules)
    yield _coming_out(rules)
    yield _moving(rules)
    if rules.again_on or (rules.dice == 2 and rules.again_on_doubles):
        yield _rolling_again(rules)
    if not rules.pass_own:
        yield _blocking(rules)
    yield _capturing(rules)
    if rules.arrows != "off":
        yield _riding(rules)
    if rules.center_entry != "off":
        yield _center(rules)
    if rules.backward_four:
        yield _backing_up(rules)
    yield _coming_home(rules)


def _coming_out(rules: Rules) -> Plan:
    faces = rules.start_on
    misses = [dice for dice in _rolls(rules) if not set(dice) & set(faces)]
    out = Goal(START, "Yes! Tap a marble, then tap the star.")
    return Plan(
        "Coming out",
        (),
        (
            Throw(f"You need {faces_in_words(faces)} to come out.", misses, wanted=faces),
            Throw("No luck. Try again on your next turn!", _rolls_with(rules, faces[-1]), (out,), faces),
        ),
        "You are out!",
        "In a real game, one marble starts out already." if rules.head_start else "",
    )


def _moving(rules: Rules) -> Plan:
    dice = _rolls(rules)[0]
    if rules.dice == 1:
        say, note = f"Move {counted(dice[0], 'hole')}, to the star.", "One dot is one hole."
    else:
        say, note = {
            "each": ("Play one die, then the other.", "Each die is a move. You may use two marbles."),
            "each-or-total": ("Use both dice to reach the star.", "Add the dice, or play them one by one."),
            "total-on-one": ("Add the dice, and move that far.", "Or give each die to its own marble."),
        }[rules.dice_use]
    throw = Throw("Roll to see how far you go.", [dice], (Goal(sum(dice), say),))
    return Plan("Moving", (START,), (throw,), "That is how you move!", note)


def _rolling_again(rules: Rules) -> Plan:
    doubles = rules.dice == 2 and rules.again_on_doubles
    first = _rolls_with(rules, rules.again_on[-1])[0] if rules.again_on else (2, 2)
    second = _rolls(rules)[0]
    lucky = listed([f"a {face}" for face in rules.again_on] + ["doubles"] * doubles, "or")
    rolled = f"a {rules.again_on[-1]}" if rules.again_on else "doubles"
    return Plan(
        "Rolling again",
        (START,),
        (
            Throw("Some rolls are lucky.", [first], (Goal(sum(first), "Move to the star."),)),
            Throw(
                f"You got {rolled}, so roll again!", [second], (Goal(sum(first + second), "And move again."),)
            ),
        ),
        f"Play {lucky}, and you roll again.",
        {
            "none": "",
            "lose-turn": "But three in a row ends your turn.",
        }.get(rules.three_in_a_row, "But three in a row ends your turn, and can send a marble back."),
    )


def _blocking(rules: Rules) -> Plan:
    dice, front = _rolls(rules)[0], START + 2
    goal = Goal(front + sum(dice), "The back one is stuck. Move the front one.")
    throw = Throw("Now you have two marbles out.", [dice], (goal,))
    return Plan("No passing", (front - 1, front), (throw,), "Never pass your own marble.")


def _capturing(rules: Rules) -> Plan:
    board, dice = board_of(rules), _rolls(rules)[0]
    # Corners and starts may be safe.
    hunter = next(
        hole
        for hole in range(board.corners[1] + 1, board.track)
        if (hole + max(dice)) % board.arm_holes not in (START, board.corners[0])
    )
    prey = hunter + max(dice)
    throw = Throw("Look who is just ahead!", [dice], (Goal(prey, "Which marble can land on it?"),))
    note = (
        words.joined(words.after_capture(rules), words.safe_places(rules)) or "Watch out. They can get you!"
    )
    return Plan(
        "Capturing", (board.corners[0] + 2, hunter), (throw,), "Got it! It goes back to base.", note, prey
    )


def _riding(rules: Rules) -> Plan:
    corners, rolls = board_of(rules).corners, _rolls_making(rules, _SHORT_WALK)
    when = "On your next turn, you can ride!" if rules.arrows == "next-turn" else "Now you can ride!"
    return Plan(
        "Arrows",
        (corners[0] - _SHORT_WALK,),
        (
            Throw("The arrows are a shortcut.", rolls, (Goal(corners[0], "Land on the arrow."),)),
            Throw(
                when, rolls, (Goal(corners[_SHORT_WALK], "Jump from corner to corner, to the star.", "ride"),)
            ),
        ),
        "Whee! One dot is one corner.",
        "A ride begins only on your first corner." if rules.ride_from == "first-corner" else "",
    )


def _center(rules: Rules) -> Plan:
    corners = board_of(rules).corners
    goals: tuple[Goal, ...] = (Goal(CENTER, "Hop into the center!"),)
    if rules.center_entry == "end-of-turn":
        rolls = _rolls(rules)[:1]
        past = next(corner + 1 for corner in corners if corner + 1 >= sum(rolls[0]))
        source, goals = past - sum(rolls[0]), (Goal(past, "Stop one hole past the corner."), *goals)
    else:
        if rules.center_entry == "from-start":
            source = START
        else:
            source = corners[0] - (
                0 if rules.center_from in ("corner", "start-or-corner") else _SHORT_WALK - 1
            )
        rolls = _rolls_making(rules, corners[0] + 1 - source)
    face = rules.center_exit_on[-1]
    leave = Goal(route_map_of(rules).routes[CENTER][face][-1].target, "Yes! Hop out to the star.")
    return Plan(
        "The center",
        (source,),
        (
            Throw("The center is a shortcut.", rolls, goals),
            Throw(words.out_of_center(rules), _rolls_with(rules, face), (leave,), rules.center_exit_on),
        ),
        "What a shortcut!",
        words.into_center(rules),
    )


def _backing_up(rules: Rules) -> Plan:
    goal = Goal(board_of(rules).track - BACKWARD_DIE, "Go back to the star.")
    throw = Throw("A 4 can go backward.", _rolls_with(rules, BACKWARD_DIE), (goal,), (BACKWARD_DIE,))
    return Plan("Backward 4", (START,), (throw,), "Sneaky! Now home is close.")


def _coming_home(rules: Rules) -> Plan:
    board = board_of(rules)
    home = board.home[len(board.home) - rules.marbles :]
    pips = board.home.index(home[0]) + 2
    too_many = [dice for dice in _rolls(rules) if min(dice) > pips]
    last = Goal(home[0], "Just right! Go home.")
    return Plan(
        "Home",
        (board.door - 1, *home[1:]),
        (
            Throw("One more marble to bring home!", too_many),
            Throw("Too many! It has to fit. Try again.", _rolls_making(rules, pips), (last,)),
        ),
        "Wahoo! All home. You win!",
        "Your team wins when all its marbles are home." if rules.partners else "",
    )


def _rolls(rules: Rules) -> list[Dice]:
    """Every roll but doubles. The first bring nothing else about, and are short but more than a step."""

    def fuss(dice: Dice) -> tuple[object, ...]:
        special = {*rules.start_on, *rules.center_exit_on, *[BACKWARD_DIE] * rules.backward_four}
        return bool(earned_by(rules, dice)), len(special & set(dice)), abs(sum(dice) - _SHORT_WALK)

    return sorted(permutations(FACES, rules.dice), key=fuss)


def _rolls_with(rules: Rules, face: int) -> list[Dice]:
    return [dice for dice in _rolls(rules) if dice[0] == face]


def _rolls_making(rules: Rules, pips: int) -> list[Dice]:
    """By all their dice if they can, and otherwise by one."""
    return [dice for dice in _rolls(rules) if sum(dice) == pips] + _rolls_with(rules, pips)
