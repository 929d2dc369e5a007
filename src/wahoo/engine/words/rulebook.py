"""Rules in words that a new player can learn from, for the terminal, the page and the printed sheet.

Each option speaks through its own sentence. One that is switched off, or has nothing to act on, stays silent.
"""

from collections.abc import Iterator
from enum import Enum
from typing import Literal, NamedTuple

from wahoo.engine.board import board_of
from wahoo.engine.dice import FACES
from wahoo.engine.idle_options import as_played, pips_to_center
from wahoo.engine.option_kinds import Value
from wahoo.engine.options import OPTIONS
from wahoo.engine.phrases import NUMBERS, counted, listed
from wahoo.engine.players import clean_name, player_counts
from wahoo.engine.routes import BACKWARD_DIE
from wahoo.engine.rules import PRESETS, HouseRules, Rules, nearest_preset, plays_totals, side_of
from wahoo.engine.words.narration import three_in_a_row

LONGEST_DEDICATION = 160

# What some values say instead where a ride may begin only on the first corner.
_FROM_THE_FIRST_CORNER: dict[tuple[str, Value], str] = {
    ("arrows", "next-turn"): "A marble on your first corner may ride the arrows, one corner for each pip, "
    "but not in the turn that it got there.",
    ("arrows", "any-roll"): "A marble on your first corner may ride the arrows, one corner for each pip, "
    "even in the turn that it got there.",
    ("arrow_exit", "exact"): "A ride goes only from corner to corner. You walk off with a later move.",
}


class Section(NamedTuple):
    heading: str
    points: tuple[str, ...]


class Place(Enum):
    BASE = "Base"
    START = "Start"
    TRACK = "Track"
    DOOR = "Door"
    HOME = "Home"
    CORNER = "Corner"
    DIAGONAL = "Diagonal"
    CENTER = "Center"


class Term(NamedTuple):
    place: Place
    meaning: str

    @property
    def name(self) -> str:
        return self.place.value


# What each published sheet calls the places.
_SHEET_WORDS = {
    PRESETS["classic"].rules: {
        Place.BASE: ["Tribal Grounds"],
        Place.START: ["Starting Position"],
        Place.TRACK: ["Path"],
        Place.HOME: ["Tee Pee"],
        Place.CORNER: ["pink arrows"],
        Place.CENTER: ["Forehead"],
    },
    PRESETS["fire-station"].rules: {
        Place.BASE: ["Starting Area"],
        Place.START: ["Starting Position", "home space"],
        Place.DIAGONAL: ["side diagonal to home"],
        Place.CENTER: ["gut"],
    },
}


def also_called(house: HouseRules, place: Place) -> str:
    """A published sheet's words are for its own preset, unless a family has named those rules."""
    names = [] if house.is_named else _SHEET_WORDS.get(house.rules, {}).get(place, [])
    return f"Also called {listed((f'“{name}”' for name in names), 'or')}." if names else ""


def clean_dedication(typed: str) -> str:
    """A family's own line for the foot of their sheet, which may be none."""
    return clean_name(typed, LONGEST_DEDICATION, "dedication") if typed.strip() else ""


def option_sentences(rules: Rules) -> dict[str, str]:
    """By option, what is true of this game. An option with nothing to act on is left out."""
    rules = as_played(rules)
    return {name: _says(rules, name) for name in OPTIONS if _applies(rules, name)}


def sections(rules: Rules) -> list[Section]:
    rules = as_played(rules)
    writers = {
        "The aim": _aim,
        "Setting up": _setting_up,
        "Your turn": _turn,
        "Moving": _moving,
        "Capturing": _capturing,
        "The arrows": _arrows,
        "The center": _center,
        "Partners": _partners,
    }
    written = (Section(heading, tuple(write(rules))) for heading, write in writers.items())
    return [section for section in written if section.points]


def terms(rules: Rules) -> list[Term]:
    """The places that these rules speak of."""
    rules = as_played(rules)
    found = [
        Term(Place.BASE, "Where your marbles wait."),
        Term(Place.START, "Your first hole on the track."),
        Term(Place.TRACK, "The holes that everyone shares."),
        Term(Place.DOOR, "Your last hole before home."),
        Term(Place.HOME, f"{NUMBERS[len(board_of(rules).home)].capitalize()} holes that are yours alone."),
    ]
    has_center = rules.center_entry != "off"
    if has_center or rules.arrows != "off" or rules.safe_holes == "corners":
        found.append(Term(Place.CORNER, "Where two arms meet. Count them from your start."))
    if has_center and rules.center_exit_to == "diagonal":
        found.append(Term(Place.DIAGONAL, "The corner across from your first."))
    if has_center:
        found.append(Term(Place.CENTER, "A shortcut across the board."))
    return found


def named_corners(rules: Rules) -> set[Literal["first", "last"]]:
    """The corners that these rules single out."""
    rules = as_played(rules)
    named: set[Literal["first", "last"]] = set()
    has_center = rules.center_entry != "off"
    diagonal = has_center and rules.center_exit_to == "diagonal"
    rides_round = rules.arrows != "off" and (rules.arrow_exit == "exact" or rules.ride_from == "first-corner")
    if rules.center_entry in ("from-start", "first-corner") or diagonal or rides_round:
        named.add("first")
    if rules.arrows != "off" or (has_center and rules.center_exit_to == "last-corner"):
        named.add("last")
    return named


def summary(rules: Rules) -> str:
    """One line on what kind of game this is."""
    preset, changes = nearest_preset(rules)
    kind = "house" if changes else f"the {preset.title}"
    return f"Wahoo by {kind} rules, for {_players(rules)} players"


def _players(rules: Rules) -> str:
    counts = [NUMBERS[count] for count in player_counts(rules)]
    return f"{counts[0]} to {counts[-1]}" if len(counts) > 2 else listed(counts, "or")


def _says(rules: Rules, name: str) -> str:
    value = getattr(rules, name)
    if rules.ride_from == "first-corner" and (name, value) in _FROM_THE_FIRST_CORNER:
        return _FROM_THE_FIRST_CORNER[name, value]
    return OPTIONS[name].sentence(value)


def _applies(rules: Rules, name: str) -> bool:
    return OPTIONS[name].applies(rules)


def _counts_three_in_a_row(rules: Rules) -> bool:
    return rules.three_in_a_row != "none" and _applies(rules, "three_in_a_row")


def _aim(rules: Rules) -> Iterator[str]:
    yield "Race your marbles out of your base, clockwise around the track, and into your home."
    side = len(side_of(rules, 0))
    winner = ("player with every marble", "pair with all their marbles", "team with all its marbles")[
        side - 1
    ]
    others = " The others may play on for the next place." if rules.arms > 2 * side else ""
    yield f"The first {winner} home wins.{others}"


def _setting_up(rules: Rules) -> Iterator[str]:
    board = f"The game takes {_players(rules)} players." if rules.partners else _says(rules, "arms")
    yield f"{board} {_says(rules, 'arm_holes')} {_says(rules, 'start_after_door')}"
    yield f"Take an arm each. {_says(rules, 'marbles')} {_says(rules, 'head_start')}"
    yield (
        "Everyone rolls one die, and the highest goes first. Those tied for it roll again. "
        + "Turns pass to the left."
    )


def _turn(rules: Rules) -> Iterator[str]:
    yield from _dice(rules)
    yield "If you can move, you must. A die that no marble can use is lost."
    again = [_says(rules, "again_on")] if rules.again_on else []
    if rules.again_on_doubles and _applies(rules, "again_on_doubles"):
        again.append(_says(rules, "again_on_doubles"))
    if rules.capture_bonus == "capturer":
        again.append(_says(rules, "capture_bonus"))
    if again:
        several = len(again) > 1 or (rules.dice == 2 and not rules.again_on_doubles)
        yield " ".join(again) + (" Two reasons at once still earn only one." if several else "")
    if _applies(rules, "again_when_stuck"):
        yield _says(rules, "again_when_stuck")
    if _counts_three_in_a_row(rules):
        yield f"{_says(rules, 'three_in_a_row')} That means {three_in_a_row(rules)}{_as_in(rules)}."


def _as_in(rules: Rules) -> str:
    """An example to show that the three need not be alike."""
    faces = rules.again_on
    return f", as in {faces[0]}, {faces[-1]}, {faces[0]}" if rules.dice == 1 and len(faces) > 1 else ""


def _dice(rules: Rules) -> Iterator[str]:
    if rules.dice == 1:
        yield _says(rules, "dice")
        return
    use = f"{_says(rules, 'dice')} {_says(rules, 'dice_use')}"
    has_center = rules.center_entry != "off"
    base = "base or the center" if has_center else "base"
    if rules.dice_use == "total-on-one":
        yield (
            f"{use} A marble that leaves {base} with one die may also take the other. "
            "One that can take the total may not walk with one die and waste the other."
        )
    else:
        yield f"{use} One marble may take both."
    if plays_totals(rules):
        backward = ", or backward" if rules.backward_four else ""
        faces = " Only what a die shows earns another roll." if rules.again_on else ""
        yield f"A total captures only where it ends, and takes no marble out of {base}{backward}.{faces}"


def _moving(rules: Rules) -> Iterator[str]:
    yield f"{_says(rules, 'start_on')} That uses the whole die."
    yield "A marble moves one hole for each pip, and passes other colors freely."
    yield _says(rules, "pass_own")
    if rules.move_front_marble:
        yield f"{_says(rules, 'move_front_marble')} A marble in base does not count as blocked."
    if rules.backward_four:
        board = board_of(rules)
        from_home = board.steps_to_home(board.track - BACKWARD_DIE)
        yield (
            f"{_says(rules, 'backward_four')} "
            f"Backing up from your start leaves you {counted(from_home, 'step')} from home."
        )
    yield (
        "At your door, turn into your home. Marbles keep moving there by exact count, "
        "and may not run past its last hole."
    )


def _capturing(rules: Rules) -> Iterator[str]:
    yield "Land on an opponent's marble, and it goes back to its base."
    if rules.safe_holes != "none":
        yield _says(rules, "safe_holes")
    if rules.capture_bonus == "victim":
        yield f"{_says(rules, 'capture_bonus')} Play then goes on from where it left off."


def _arrows(rules: Rules) -> Iterator[str]:
    if rules.arrows == "off":
        return
    walks_on = " A marble that stops on a later corner walks on." if rules.ride_from == "first-corner" else ""
    yield _says(rules, "arrows") + walks_on
    limits = {"any-corner": "", "exact": f" Only a {rules.arms - 1} or less can ride."}
    yield _says(rules, "arrow_exit") + limits.get(rules.arrow_exit, " It cannot turn off sooner.")
    if not rules.pass_own:
        yield "Your own marble stops a ride only if it is on a hole that the ride touches."


def _center(rules: Rules) -> Iterator[str]:
    if rules.center_entry == "off":
        return
    entry = _says(rules, "center_entry")
    if rules.center_entry == "end-of-turn":
        entry += " This takes no roll, and it does not matter when the marble got there."
        if _counts_three_in_a_row(rules):
            entry += " Three in a row loses you this choice."
    elif rules.center_entry == "from-start":
        pips = pips_to_center(rules)
        both = ", on one die or both" if plays_totals(rules) else ""
        entry += f" That takes a {pips}{both}." if pips in FACES else f" That takes a total of {pips}."
    else:
        if rules.center_from != "anywhere":
            entry += f" {_says(rules, 'center_from')}"
        if rules.arrows != "off":
            entry += " A ride never enters it."
    yield entry
    no_bonus = rules.center_entry == "end-of-turn" and rules.capture_bonus != "none"
    yield "The center holds one marble, which can be captured there." + (
        " That capture earns nobody an extra roll or turn." if no_bonus else ""
    )
    yield f"{_says(rules, 'center_exit_on')} That uses the whole die. {_says(rules, 'center_exit_to')}"


def _partners(rules: Rules) -> Iterator[str]:
    if rules.partners:
        teams = len(side_of(rules, 0)) == 3
        seats = OPTIONS["two_teams"].sentence(teams)
        yield f"{seats} {_says(rules, 'partners')}" + (
            " Help the next one to your left who needs it." if teams else ""
        )
        yield _says(rules, "partner_landing")
