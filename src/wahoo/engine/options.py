"""Every option, described once. Validation, forms, questions, rule pages and printed sheets all read this."""

from collections.abc import Mapping
from typing import Any

from wahoo.engine.errors import RulesError, quoted, suggestion
from wahoo.engine.option_kinds import Choice, Faces, Option, Question
from wahoo.engine.phrases import listed
from wahoo.engine.typed_text import fold, odd_character


def _always(rules: Any) -> bool:
    return True


def _has_center(rules: Any) -> bool:
    return bool(rules.center_entry != "off")


def _dice_roll_again(rules: Any) -> bool:
    return bool(rules.again_on or (rules.dice == 2 and rules.again_on_doubles))


def _has_extra_rolls(rules: Any) -> bool:
    return _dice_roll_again(rules) or (rules.dice == 2 and rules.capture_bonus == "capturer")


_ALL: tuple[Option, ...] = (
    Choice(
        "arms",
        "Arms on the board",
        {
            4: "The board has four arms, for two to four players.",
            6: "The board has six arms, for two to six players.",
        },
        question=Question(
            "Which looks like your board?",
            {4: "A cross with four arms", 6: "A star with six arms"},
            first=_always,
        ),
    ),
    Choice(
        "arm_holes",
        "Holes on each arm",
        {holes: f"Each arm has {holes} holes of track." for holes in (12, 14, 16, 18)},
        question=Question(
            "How many steps is it from one inside corner to the next?",
            {12: "12 steps", 14: "14 steps", 16: "16 steps", 18: "18 steps"},
            first=_always,
        ),
    ),
    Choice(
        "start_after_door",
        "Where the start is",
        {
            1: "Your start is the next hole after the door of your home.",
            2: "Your start is two holes after the door of your home.",
            3: "Your start is three holes after the door of your home.",
        },
        question=Question(
            "Where do you come out, counting from your home?",
            {1: "The very next hole", 2: "Two holes on", 3: "Three holes on"},
            first=_always,
        ),
    ),
    Choice(
        "marbles",
        "Marbles each",
        {
            2: "Each player has two marbles.",
            3: "Each player has three marbles.",
            4: "Each player has four marbles.",
            5: "Each player has five marbles.",
        },
        question=Question(
            "How many marbles does each player have?",
            {4: "Four", 5: "Five", 3: "Three", 2: "Two"},
            tick="Have more or fewer than four marbles",
        ),
    ),
    Choice(
        "head_start",
        "A head start",
        {
            False: "Every marble begins in base.",
            True: "One marble begins on your start, and the rest in base.",
        },
        question=Question(
            "Does one marble begin on the track?",
            {False: "No, all begin in base", True: "Yes, one is already out"},
            tick="Begin with one marble out",
        ),
    ),
    Choice(
        "dice",
        "Dice",
        {1: "You roll one die.", 2: "You roll two dice."},
        question=Question("How many dice do you roll?", {1: "One", 2: "Two"}, first=_always),
    ),
    Choice(
        "dice_use",
        "Adding the dice",
        {
            "each": "Each die is a move of its own, in either order. They are never added.",
            "each-or-total": "Play each die as its own move, in either order, "
            "or move one marble by their total.",
            "total-on-one": "Play the dice on two different marbles, or move one marble by their total.",
        },
        applies=lambda rules: rules.dice == 2,
        question=Question(
            "May you add the two dice together?",
            {
                "each": "No, each is its own move",
                "each-or-total": "Yes, if we like",
                "total-on-one": "We must, to use both on one marble",
            },
            first=_always,
        ),
    ),
    Faces(
        "start_on",
        "Leaving base",
        "It takes {} to bring a marble from your base to your start.",
        question=Question(
            "What do you roll to bring a marble out?",
            {(1, 6): "A 1 or a 6", (6,): "Only a 6", (1,): "Only a 1"},
            first=_always,
        ),
    ),
    Faces(
        "again_on",
        "Numbers that roll again",
        "Rolling {} earns another roll.",
        if_empty="No number earns another roll by itself.",
        question=Question(
            "Which number lets you go again?",
            {(): "None of them", (6,): "A 6", (1, 6): "A 1 or a 6"},
            first=lambda rules: rules.dice == 1,
            tick="Go again for a number, such as a 6",
        ),
    ),
    Choice(
        "again_on_doubles",
        "Doubles",
        {False: "Doubles earn nothing extra.", True: "Doubles earn another roll."},
        applies=lambda rules: rules.dice == 2,
        question=Question("Do doubles let you go again?", {True: "Yes", False: "No"}, first=_always),
    ),
    Choice(
        "again_when_stuck",
        "Rolling again when stuck",
        {
            False: "If you leave a die unplayed, you lose any extra roll that you earned.",
            True: "You keep an extra roll that you earned, even if you leave a die unplayed.",
        },
        applies=_has_extra_rolls,
        question=Question(
            "Do you still go again if you could not move?",
            {False: "No, the turn is over", True: "Yes, we still go again"},
            tick="Go again even if you could not move",
        ),
    ),
    Choice(
        "three_in_a_row",
        "Three in a row",
        {
            "none": "You may roll again as often as you earn it.",
            "lose-turn": "If the dice earn another roll three times in a row, "
            "the third is not played, and your turn is over.",
            "last-moved": "If the dice earn another roll three times in a row, your turn is over at once, "
            "and the marble that you last moved in it goes back to base, unless it is in home.",
            "lead-marble": "If the dice earn another roll three times in a row, your turn is over at once, "
            "and your lead marble on the track goes back to base.",
        },
        applies=_dice_roll_again,
        question=Question(
            "What if you roll a “go again” three times in a row?",
            {
                "none": "Nothing, we keep going",
                "lose-turn": "The turn is over",
                "last-moved": "The marble we just moved goes back",
                "lead-marble": "Our lead marble goes back",
            },
            tick="Have a penalty for three in a row",
        ),
    ),
    Choice(
        "capture_bonus",
        "Who rolls after a capture",
        {
            "none": "A capture earns no extra roll.",
            "capturer": "Capturing an opponent earns you another roll.",
            "victim": "An opponent whose marble is captured takes an extra turn, right after this one.",
        },
        question=Question(
            "Who gets an extra roll when a marble is sent back?",
            {"none": "Nobody", "capturer": "Whoever sent it back", "victim": "Whoever lost it"},
            tick="Give an extra roll for a capture",
        ),
    ),
    Choice(
        "arrows",
        "Corner arrows",
        {
            "off": "There are no arrows: corners are ordinary holes.",
            "next-turn": "A marble on a corner may ride the arrows, one corner for each pip. "
            "Unless it rode there, it must wait for your next turn to ride.",
            "any-roll": "A marble on a corner may ride the arrows, one corner for each pip, "
            "even in the turn that it got there.",
        },
        question=Question(
            "Can a marble hop from corner to corner?",
            {
                "off": "No, it goes the long way",
                "next-turn": "Yes, on the turn after it lands on one",
                "any-roll": "Yes, with the very next roll",
            },
            first=_always,
        ),
    ),
    Choice(
        "ride_from",
        "Where a ride begins",
        {
            "any-corner": "A ride may begin on anyone's corner.",
            "first-corner": "A ride may begin only on your first corner. "
            "A marble that stops on a later corner walks on.",
        },
        applies=lambda rules: rules.arrows != "off",
        question=Question(
            "From which corners can a marble begin to hop?",
            {"any-corner": "From any corner", "first-corner": "Only from our first corner"},
            tick="Begin to hop only from your first corner",
        ),
    ),
    Choice(
        "arrow_exit",
        "Where the arrows let out",
        {
            "last-corner": "A ride leaves the arrows at your last corner, and goes on along the track.",
            "door": "From your last corner, a ride hops straight to the door of your home.",
            "any-corner": "A ride may leave the arrows at any corner up to your last, "
            "and go on along the track.",
            "exact": "A ride goes only from corner to corner, and on round from your last to your first. "
            "You walk off with a later move.",
        },
        applies=lambda rules: rules.arrows != "off",
        question=Question(
            "How do you count the hops?",
            {
                "last-corner": "Hop to our last corner, then walk",
                "door": "Hop on to the hole below our home",
                "any-corner": "Turn off at any corner, and walk",
                "exact": "Only hop, and stop on a corner",
            },
            first=_always,
        ),
    ),
    Choice(
        "center_entry",
        "Getting into the center",
        {
            "off": "The center is not used.",
            "end-of-turn": "If your turn ends with a marble one hole past a corner, "
            "you may put it in the center.",
            "from-start": "A marble on your start may enter the center by exact count, "
            "as one step from your first corner.",
            "first-corner": "A marble may enter the center by exact count, "
            "as one step from your first corner.",
            "any-corner": "A marble may enter the center by exact count, as one step from any corner.",
        },
        question=Question(
            "How do you get into the hole in the middle?",
            {
                "any-corner": "From any corner",
                "first-corner": "Only from our first corner",
                "from-start": "Only straight from our starting hole",
                "end-of-turn": "By stopping one hole past a corner",
                "off": "We do not use it",
            },
            first=_always,
        ),
    ),
    Choice(
        "center_from",
        "Where the center is entered from",
        {
            "anywhere": "The move into the center may begin on any hole.",
            "corner": "To go in, the marble must stand on that corner, so it takes a 1.",
            "start-or-corner": "To go in, the marble must stand on that corner, or on your start.",
            "total": "Only the total of two dice takes a marble in.",
        },
        applies=lambda rules: rules.center_entry in ("first-corner", "any-corner"),
        question=Question(
            "What does it take to get into the middle?",
            {
                "anywhere": "The exact count, from any hole",
                "corner": "A 1, from the corner itself",
                "start-or-corner": "That 1, or the count from our start",
                "total": "Only the total of two dice",
            },
            tick="Need a special roll to get into the middle",
        ),
    ),
    Faces(
        "center_exit_on",
        "Leaving the center",
        "It takes {} to leave the center.",
        applies=_has_center,
        question=Question(
            "What do you roll to leave the middle?",
            {(1,): "Only a 1", (1, 6): "A 1 or a 6", (6,): "Only a 6"},
            tick="Leave the middle on a number besides 1",
        ),
    ),
    Choice(
        "center_exit_to",
        "Where the center lets out",
        {
            "last-corner": "A marble leaves the center for your last corner, the one nearest your home.",
            "diagonal": "A marble leaves the center for the corner diagonally across from your first corner.",
            "any-corner": "A marble leaves the center for any corner that you choose.",
        },
        applies=_has_center,
        question=Question(
            "Where do you come out of the middle?",
            {
                "last-corner": "At the corner nearest our home",
                "diagonal": "Straight across from our first corner",
                "any-corner": "At any corner we like",
            },
            first=_always,
        ),
    ),
    Choice(
        "backward_four",
        "Backward 4",
        {
            False: "Marbles only move forward.",
            True: "A 4 may move a marble four holes backward along the track. Nobody is forced backward.",
        },
        question=Question(
            "May a 4 move a marble backward?",
            {False: "No, only forward", True: "Yes"},
            tick="Move backward with a 4",
        ),
    ),
    Choice(
        "pass_own",
        "Passing your own marbles",
        {
            False: "You may never pass or land on your own marble.",
            True: "You may pass your own marble on the track, but never in home, and never land on it.",
        },
        question=Question(
            "May you jump over your own marble?",
            {False: "No, never", True: "Yes"},
            tick="Jump over your own marbles",
        ),
    ),
    Choice(
        "move_front_marble",
        "When your own marble blocks you",
        {
            False: "If one of your marbles blocks another, you may still move any marble that can move.",
            True: "If one of your marbles blocks another, the one in front must take that die, if it can.",
        },
        question=Question(
            "What if your own marble is in the way?",
            {False: "We move any marble that can", True: "The one in front must move"},
            tick="Have to move a marble that blocks your own",
        ),
    ),
    Choice(
        "safe_holes",
        "Safe holes",
        {
            "none": "No hole on the track is safe from capture.",
            "start": "A marble on its own start is safe: nobody may land on it.",
            "corners": "A marble on a corner is safe: nobody may land on it.",
        },
        question=Question(
            "Where is a marble safe?",
            {"none": "Nowhere on the track", "start": "On its own start", "corners": "On the corners"},
            tick="Have safe holes",
        ),
    ),
    Choice(
        "partners",
        "Partners",
        {
            False: "Everyone plays for themselves.",
            True: "Partners win together. Once all your marbles are home, you move your partner's.",
        },
        question=Question(
            "Do you play as partners?",
            {False: "No, each for themselves", True: "Yes"},
            tick="Play as partners",
        ),
    ),
    Choice(
        "two_teams",
        "Three against three",
        {
            False: "Players who sit opposite are partners.",
            True: "Six play as two teams of three, in every second seat.",
        },
        applies=lambda rules: rules.partners and rules.arms == 6,
        question=Question("How do six of you team up?", {False: "Three pairs", True: "Three against three"}),
    ),
    Choice(
        "partner_landing",
        "Landing on your partner",
        {
            "blocked": "You may not land on your partner's marble.",
            "capture": "Landing on your partner's marble sends it back to base, and earns nothing.",
        },
        applies=lambda rules: rules.partners,
        question=Question(
            "What if you would land on your partner?",
            {"blocked": "We may not", "capture": "Their marble goes back"},
        ),
    ),
)

OPTIONS: Mapping[str, Option] = {option.name: option for option in _ALL}
_LABELED = {fold(option.label): option.name for option in _ALL}


def _most(name: str) -> int:
    option = OPTIONS[name]
    assert isinstance(option, Choice)
    return max(value for value in option.sentences if isinstance(value, int))


MOST_ARMS, MOST_ARM_HOLES, MOST_MARBLES = map(_most, ("arms", "arm_holes", "marbles"))


def option_named(name: str) -> Option:
    """The option whose name or label `name` spells, in any letter case and with any separator."""
    spelled = _LABELED.get(fold(name)) or fold(name).replace("-", "_")
    if spelled not in OPTIONS:
        hint = suggestion(spelled, [*OPTIONS, "preset", "name"]) or f" The options are {listed(OPTIONS)}."
        raise RulesError(f"There is no option {quoted(name)}.{odd_character(name)}{hint}")
    return OPTIONS[spelled]
