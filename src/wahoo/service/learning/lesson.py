"""The lesson: each plan played out by the engine, with every move that the learner could make on the way."""

from collections.abc import Sequence
from contextlib import suppress

from typing_extensions import TypedDict

from wahoo.engine.board import BASE, START, board_of, hole_name
from wahoo.engine.game import Step
from wahoo.engine.notation import EMPTY_ARM
from wahoo.engine.players import COLORS, partners_of
from wahoo.engine.position import Position, state_of
from wahoo.engine.routes import STAY, Route
from wahoo.engine.rules import Rules
from wahoo.formats.house_rules import write_query
from wahoo.service.caller import Caller
from wahoo.service.families.ladder import seats_against
from wahoo.service.learning.plans import Goal, Plan, plans_for
from wahoo.service.rules.rule_sets import RulesSpec, given_or_in_force
from wahoo.tables.play.characters import LADDER
from wahoo.tables.views.happenings import Happening, step_happenings
from wahoo.tables.views.holes import BoardView, board_view, holes_of
from wahoo.tables.views.view import MoveView, Reason, marbles_view, moves_view, reasons_view

LEARNER = 0
_OTHER_DIE = Goal(None, "Now play the other die.")
# Whose turn is next, and why, is for the lesson's own words.
_SHOWN = ("roll", "move", "capture")


class Action(TypedDict):
    """A roll, or else a `move`. One that is `right` leads to the prompt `next`, or ends the scene."""

    move: MoveView | None
    events: list[Happening]
    marbles: list[list[int]]
    right: bool
    next: int | None


class Prompt(TypedDict):
    """Something to do. `star` is the hole to reach, and `wanted` the faces to hope for."""

    say: str
    star: int | None
    wanted: Sequence[int]
    marbles: list[list[int]]
    rolled: Sequence[int]
    dice: Sequence[int]
    reasons: list[Reason]
    actions: list[Action]


class Scene(TypedDict):
    """It opens with its last prompt, and `next` always leads to an earlier one."""

    topic: str
    prompts: list[Prompt]
    praise: str
    note: str


class Rival(TypedDict):
    arm: int
    name: str
    level: str


class Lesson(TypedDict):
    """The learner has arm 0, and `lap` is the way from its start into its home."""

    query: str
    board: BoardView
    dice: int
    names: list[str]
    rival: Rival
    lap: list[int]
    scenes: list[Scene]


async def make_lesson(caller: Caller, spec: RulesSpec) -> Lesson:
    """Scenes to play that teach these rules, or the family's if none are given."""
    caller.spend("slow requests")
    house = await given_or_in_force(caller, spec)
    rules, board = house.rules, board_of(house.rules)
    seats = seats_against(0, rules, COLORS[LEARNER], few=True)
    names = [seat.name for seat in seats]
    rival = Rival(arm=names.index(LADDER[0].name), name=LADDER[0].name, level=LADDER[0].level)
    return {
        "query": write_query(house),
        "board": board_view(rules),
        "dice": rules.dice,
        "names": names,
        "rival": rival,
        "lap": [
            holes_of(rules).by_arm[LEARNER][hole] for hole in (*range(START, board.door + 1), *board.home)
        ],
        "scenes": await caller.slowly(
            lambda: [_scene(rules, plan, names, rival["arm"]) for plan in plans_for(rules)]
        ),
    }


def _scene(rules: Rules, plan: Plan, names: Sequence[str], rival: int) -> Scene:
    board = board_of(rules)
    out = {LEARNER: plan.marbles}
    if plan.opponent is not None:
        out[rival] = (board.recount(plan.opponent, LEARNER, rival),)
    if board.home[-1] in plan.marbles:  # a win takes the whole side
        out |= dict.fromkeys(partners_of(rules, LEARNER), board.home[-rules.marbles :])
    marbles = [
        (*out.get(arm, ()), *[BASE] * rules.marbles)[: rules.marbles] if name else ()
        for arm, name in enumerate(names)
    ]
    script = _Script(plan, names)
    script.rolling(_new_turn(rules, marbles), 0)
    return {"topic": plan.topic, "prompts": script.prompts, "praise": plan.praise, "note": plan.note}


def _new_turn(rules: Rules, marbles: Sequence[Sequence[int]]) -> Position:
    """The learner is to roll. The others' turns are left out."""
    return Position.setup(rules, [" ".join(map(hole_name, holes)) or EMPTY_ARM for holes in marbles], LEARNER)


class _DeadEndError(Exception):
    """The plan cannot be finished from here."""


class _Script:
    """Searches for the ways through a plan. A prompt is kept only once a way from it to the end is known."""

    def __init__(self, plan: Plan, names: Sequence[str]) -> None:
        self._plan, self._names = plan, names
        self.prompts: list[Prompt] = []

    def rolling(self, position: Position, throw: int) -> int:
        say, rolls, goals, wanted = self._plan.throws[throw]
        for dice in rolls:
            after = position.roll(*dice)
            if bool(goals) != bool(after.dice):
                continue
            try:
                action = self._action(position, dice, after, self._after(after, throw, dice, goals))
            except _DeadEndError:
                continue
            return self._keep(position, Goal(None, say), (), [action], wanted)
        raise _DeadEndError

    def _after(
        self, position: Position, throw: int, rolled: Sequence[int], goals: Sequence[Goal]
    ) -> int | None:
        if goals or position.dice:
            return self._moving(position, throw, rolled, goals or [_OTHER_DIE])
        if throw + 1 < len(self._plan.throws):
            return self.rolling(_new_turn(position.rules, state_of(position).marbles), throw + 1)
        return None

    def _moving(self, position: Position, throw: int, rolled: Sequence[int], goals: Sequence[Goal]) -> int:
        state = state_of(position)
        actions = [
            self._moved(position, route, throw, rolled, goals) | {"move": view}
            for route, view in zip(state.routes, moves_view(state, self._names), strict=True)
            if route is not STAY
        ]
        if not any(action["right"] for action in actions):
            raise _DeadEndError
        goal = goals[0]
        if goal.hole is not None and 0 < len(position.dice) < len(rolled):
            goal = goal._replace(say=_OTHER_DIE.say)
        return self._keep(position, goal, rolled, actions)

    def _moved(
        self, before: Position, route: Route, throw: int, rolled: Sequence[int], goals: Sequence[Goal]
    ) -> Action:
        after = before.play(route.move)
        left = goals[1:] if goals[0].hole in (None, route.target) else goals
        if goals[0].by in (None, route.kind):
            with suppress(_DeadEndError):
                return self._action(before, route.move, after, self._after(after, throw, rolled, left))
        return self._action(before, route.move, after, None) | {"right": False}

    def _action(self, before: Position, step: Step, after: Position, following: int | None) -> Action:
        events = [
            event for event in step_happenings(before, step, after, self._names) if event["type"] in _SHOWN
        ]
        marbles = marbles_view(state_of(after))
        return {"move": None, "events": events, "marbles": marbles, "right": True, "next": following}

    def _keep(
        self,
        position: Position,
        goal: Goal,
        rolled: Sequence[int],
        actions: list[Action],
        wanted: Sequence[int] = (),
    ) -> int:
        state = state_of(position)
        prompt = Prompt(
            say=goal.say,
            star=None if goal.hole is None else holes_of(state.rules).by_arm[LEARNER][goal.hole],
            wanted=wanted,
            marbles=marbles_view(state),
            rolled=rolled,
            dice=position.dice,
            reasons=reasons_view(state) if rolled else [],
            actions=actions,
        )
        if prompt not in self.prompts:  # two dice in either order lead to the same place
            self.prompts.append(prompt)
        return self.prompts.index(prompt)
