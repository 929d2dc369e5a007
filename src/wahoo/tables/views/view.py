"""All that a screen needs to draw a table, so that it holds no rules. Nothing here is secret."""

from collections.abc import Collection, Sequence
from typing import Literal

from typing_extensions import TypedDict

from wahoo.analysis.coach.standings import standings
from wahoo.engine.phrases import faces_in_words
from wahoo.engine.position import state_of
from wahoo.engine.state import State, opening_holes
from wahoo.engine.turn import is_forced
from wahoo.engine.words import narration
from wahoo.engine.words.reasons import why_marble_stays
from wahoo.tables.play.table import Settings, Status, Table
from wahoo.tables.views import voice
from wahoo.tables.views.happenings import Happening, moment_ms
from wahoo.tables.views.holes import holes_of
from wahoo.tables.views.people import (
    EveningView,
    ResultView,
    SeatView,
    Waiting,
    You,
    result_view,
    seats_view,
    waiting_view,
)


class MoveView(TypedDict):
    """`marbles` are the holes of the marbles that can make it, and `route` ends in its landing hole.

    `dice` are those that it spends. A total spends both, and is its `die`. `label` is exact, and
    `words` are as one would say it to the player.
    """

    move: str
    label: str
    words: str
    die: int | None
    dice: Sequence[int]
    marbles: list[int]
    route: list[int]
    captures: bool


class Reason(TypedDict):
    """Why the marbles in these holes cannot move."""

    marbles: list[int]
    text: str


class SharedView(TypedDict):
    """What is the same on every screen."""

    id: str
    title: str
    practice: bool
    settings: Settings
    seats: list[SeatView]
    result: ResultView | None
    opened: bool
    paused_by: str | None
    rematch: str | None
    latecomers: list[str]
    step: int
    status: Status
    waiting: Waiting | None
    standings: Sequence[Sequence[int]]
    roll_off: list[list[tuple[int, int]]]
    position: str | None
    marbles: list[list[int]]
    turn: int | None
    phase: Literal["roll", "move"] | None
    dice_to_roll: int
    roller: int | None
    rolled: Sequence[int]
    dice: Sequence[int]
    moves: list[MoveView]
    forced: bool
    reasons: list[Reason]
    chosen: bool
    moment_ms: int
    places: Sequence[Sequence[int]]
    events: Sequence[Happening]


class View(SharedView):
    """A table at one step. Holes are indexes into the board's `holes`.

    From the win on, `standings` are all the sides, the best first. An `opened` record is paused until its
    host is ready. `rematch` is the evening's next game, which need not be its current one.
    """

    you: You
    evening: EveningView


def shared_view(
    table: Table, present: Collection[str], events: Sequence[Happening], gone: Collection[str] = ()
) -> SharedView:
    position, turn = table.position, table.turn
    state = state_of(position) if position else None
    choosing = state if state and state.routes and turn is not None else None
    return {
        "id": table.id,
        "title": table.house.title,
        "practice": table.practice,
        "settings": table.settings,
        "seats": seats_view(table, present),
        "result": result_view(table),
        "opened": table.just_opened,
        "paused_by": table.paused_by,
        "rematch": table.rematch,
        "latecomers": [seat.name for seat in table.latecomers],
        "step": table.step,
        "status": table.status,
        "waiting": waiting_view(table, present, gone),
        "standings": [side.arms for side in standings(position)] if position and position.places else [],
        "roll_off": [list(dice.items()) for dice in table.rounds]
        + [list(table.round_so_far)] * (not position),
        "position": str(position) if position else None,
        "marbles": marbles_view(state) if state else _opening_marbles(table),
        "turn": turn,
        "phase": None if turn is None else "move" if choosing else "roll",
        "dice_to_roll": table.dice_to_roll,
        "roller": table.roller,
        "rolled": table.rolled,
        "dice": state.dice if state else (),
        "moves": moves_view(choosing, table.names) if choosing else [],
        "forced": bool(choosing and is_forced(choosing)),
        "reasons": reasons_view(choosing) if choosing else [],
        "chosen": table.moves_since_choice() > 0,
        "moment_ms": moment_ms(table),
        "places": state.places if state else (),
        "events": events,
    }


def description(table: Table) -> list[str]:
    """The position as paragraphs, for those who do not see the board."""
    state, names = state_of(table.begun_position()), table.names
    paragraphs = [narration.tell_marbles(state, arm, names) for arm in table.seats]
    if table.turn is None:
        return paragraphs
    task = (
        "roll" if table.must_roll else f"play {faces_in_words(state.dice, 'and')}" if state.dice else "choose"
    )
    return [f"It is {names[table.turn]}'s turn to {task}.", *paragraphs]


def marbles_view(state: State) -> list[list[int]]:
    holes = holes_of(state.rules)
    return [holes.marbles(state, arm) for arm in range(len(state.marbles))]


def moves_view(state: State, names: Sequence[str]) -> list[MoveView]:
    holes, color = holes_of(state.rules), state.color_moved_by(state.turn)
    return [
        {
            "move": str(route.move),
            "label": narration.move_label(state, route, names),
            "words": words,
            "die": route.move.die,
            "dice": state.dice if route.total else (route.die,) if route.move.die else (),
            "marbles": holes.marbles_in(state, color, route.source) if route.holes else [],
            "route": [holes.by_arm[color][hole] for hole in route.holes],
            "captures": state.occupant(color, route.target) is not None,
        }
        for route, words in zip(state.routes, voice.offers(state, names), strict=True)
    ]


def reasons_view(state: State) -> list[Reason]:
    holes, color = holes_of(state.rules), state.color_moved_by(state.turn)
    return [
        {"marbles": holes.marbles_in(state, color, hole), "text": text}
        for hole in dict.fromkeys(state.marbles[color])
        if (text := why_marble_stays(state, hole))
    ]


def _opening_marbles(table: Table) -> list[list[int]]:
    rules = table.house.rules
    return [
        holes_of(rules).placed(opening_holes(rules), arm) if arm in table.seats else []
        for arm in range(rules.arms)
    ]
