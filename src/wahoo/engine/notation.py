"""The text form of a position, as in `B B 7 C / - / B B B 0 / -; turn 0; dice 6 2; again 6`."""

import re
from collections.abc import Sequence

from wahoo.engine.board import BASE, HOME, hole_name
from wahoo.engine.dice import FACES
from wahoo.engine.errors import PositionError, expect, quoted
from wahoo.engine.players import check_seating
from wahoo.engine.routes import RouteMap, route_map_of
from wahoo.engine.rules import Rules, expect_rules
from wahoo.engine.state import Draft, Side, State
from wahoo.engine.turn import choices, earned_by
from wahoo.engine.typed_text import straighten

EMPTY_ARM = "-"
_CLAUSE = re.compile(
    r"(turn|after) [0-5]|dice( [1-6]){1,2}|again ([1-6]|doubles|capture)|offer"
    r"|waiting( [0-9]{1,2}){1,6}|queue( [0-5]){1,5}|places( [0-5](\+[0-5]){0,2}){1,6}"
    r"|streak [12]|(moved|spent) \w{1,3}"
)


def write_state(state: State) -> str:
    clauses = {
        "turn": (state.turn,),
        "dice": state.dice,
        "again": (state.earned,) if state.earned else (),
        "spent": () if state.spent is None else (hole_name(state.spent),),
        "streak": (state.streak,) if state.streak else (),
        "moved": () if state.last_moved is None else (hole_name(state.last_moved),),
        "waiting": state.waiting,
        "queue": state.queue,
        "after": (state.ordinary_turn,) if state.ordinary_turn != state.turn else (),
        "places": tuple("+".join(map(str, side)) for side in state.places),
    }
    parts = [" / ".join(" ".join(map(hole_name, holes)) or EMPTY_ARM for holes in state.marbles)]
    parts += [" ".join((word, *map(str, values))) for word, values in clauses.items() if values]
    if state.stage == "offer":
        parts.append("offer")
    return "; ".join(parts)


def read_state(rules: Rules, text: str) -> State:
    expect(text, str, "a position's text", PositionError)
    marbles, *parts = (part.strip() for part in straighten(text).lower().split(";"))
    clauses: dict[str, list[str]] = {}
    for part in parts:
        if not _CLAUSE.fullmatch(part) or part.split()[0] in clauses:
            raise PositionError(f"Cannot read {quoted(part)} as a part of a position.")
        word, *values = part.split()
        clauses[word] = values

    def numbers(word: str) -> tuple[int, ...]:
        return tuple(map(int, clauses.get(word, ())))

    def hole(word: str) -> int | None:
        return state.board.hole_named(clauses[word][0]) if word in clauses else None

    places = tuple(tuple(sorted(map(int, side.split("+")))) for side in clauses.get("places", ()))
    (turn,) = numbers("turn") or (0,)
    state = set_up(rules, marbles.split("/"), turn, places)
    (state.ordinary_turn,) = numbers("after") or (turn,)
    state.dice, state.queue, state.waiting = (
        numbers("dice"),
        numbers("queue"),
        tuple(sorted(numbers("waiting"))),
    )
    state.earned = "".join(clauses.get("again", ()))
    state.spent, state.last_moved = hole("spent"), hole("moved")
    (state.streak,) = numbers("streak") or (int(_roll_counts(state)),)
    if state.stage == "over":
        if clauses.keys() - {"turn", "places"}:
            raise PositionError("A game that is over has only a turn and places.")
    else:
        state.stage = "offer" if "offer" in clauses else "move" if state.dice else "roll"
        state.routes = choices(state) if state.stage != "roll" else ()
        _check_turn(state)
    return state


def set_up(rules: Rules, marbles: Sequence[str], turn: int, places: tuple[Side, ...] = ()) -> Draft:
    """The state in which `turn` is about to roll, checked."""
    expect_rules(rules)
    if isinstance(marbles, str) or not isinstance(marbles, Sequence) or len(marbles) != rules.arms:
        raise PositionError(f'Give the marbles of each of the {rules.arms} arms, with "-" for an empty one.')
    route_map = route_map_of(rules)
    state = Draft(
        route_map, tuple(_read_arm(route_map, arm, text) for arm, text in enumerate(marbles)), turn, turn
    )
    in_play = [arm for arm, holes in enumerate(state.marbles) if holes]
    check_seating(rules, in_play)
    if type(turn) is not int or turn not in in_play:
        raise PositionError(f"It cannot be the turn of arm {quoted(turn)}: nobody plays there.")
    for arm in in_play:
        for hole in state.marbles[arm]:
            if (hole != BASE and state.marbles[arm].count(hole) > 1) or state.occupant(arm, hole):
                raise PositionError(f"Two marbles are in hole {hole_name(hole)} of arm {arm}.")
    _set_places(state, places)
    return state


def _read_arm(route_map: RouteMap, arm: int, text: str) -> tuple[int, ...]:
    if not isinstance(text, str):
        raise PositionError(f'The marbles of an arm are text, as in "B B 7 C", not {quoted(text)}.')
    names = straighten(text).split()
    if names == [EMPTY_ARM]:
        return ()
    if len(names) != route_map.rules.marbles:
        raise PositionError(f"Arm {arm} needs {route_map.rules.marbles} marbles, not {len(names)}.")
    return tuple(sorted(map(route_map.board.hole_named, names)))


def _set_places(state: Draft, places: tuple[Side, ...]) -> None:
    sides = state.sides()
    finished = [side for side in sides if state.side_is_home(side[0])]
    for side in finished:
        if side not in places:
            raise PositionError(f"The side of arm {side[0]} has already finished.")
    over = len(finished) == len(sides) - 1
    if sorted(places[: len(finished)]) != finished or sorted(places) != (sides if over else finished):
        raise PositionError("The places are not those of the sides that have finished.")
    if len(finished) == len(sides):
        raise PositionError("The game ends before the last side has finished.")
    state.places = places
    if over:
        state.stage = "over"


def _roll_counts(state: State) -> bool:
    """Whether the roll being played counts toward three in a row."""
    return state.route_map.three_in_a_row != "none" and state.earned not in ("", "capture")


def _check_turn(state: State) -> None:
    rules = state.rules
    racing = {arm for side in state.racing() for arm in side}
    out = set(state.marbles[state.color_moved_by(state.turn)]) - {BASE}
    on_corners, three_in_a_row = out & set(state.route_map.ride_corners), state.route_map.three_in_a_row
    may_count = _roll_counts(state) or (state.stage == "roll" and three_in_a_row != "none")
    bonuses = {"", *(str(face) for face in FACES if face in rules.again_on)}
    bonuses |= {"doubles"} if rules.again_on_doubles else set()
    bonuses |= {"capture"} if rules.capture_bonus == "capturer" else set()
    faults = {
        "a side that has finished takes no turn": not {state.turn, *state.queue} <= racing,
        "these rules have fewer dice": len(state.dice) > rules.dice,
        "the center is offered only once the dice are spent": state.stage == "offer" and state.dice,
        "the player to move has no move": state.stage != "roll" and not state.routes,
        "no such extra roll can be due": state.earned not in (bonuses if state.dice else {""}),
        "these dice earn another roll, so an `again` is missing": not state.earned
        and earned_by(rules, state.dice),
        "only the mover's marbles on corners can be waiting": not set(state.waiting) <= on_corners
        or (state.waiting and rules.arrows != "next-turn"),
        "no such streak of rolls can be counted": state.streak and not may_count,
        "no such marble can be the last moved": state.last_moved is not None
        and (
            state.last_moved not in out - set(HOME)
            or three_in_a_row != "last-moved"
            or state.stage == "offer"
        ),
        "no such marble can have spent a die": state.spent is not None
        and (state.spent not in out or not state.route_map.total_on_one or len(state.dice) != 1),
        "no such extra turn can be owed": len(set(state.queue)) != len(state.queue)
        or state.ordinary_turn not in {arm for side in state.sides() for arm in side}
        or ((state.queue or state.ordinary_turn != state.turn) and rules.capture_bonus != "victim"),
    }
    for fault, found in faults.items():
        if found:
            raise PositionError(f"This position cannot arise: {fault}.")
