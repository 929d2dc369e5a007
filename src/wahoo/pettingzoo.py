"""Wahoo as a PettingZoo environment. docs/own-bot.md sets out its actions and observations."""

import os
import random
from numbers import Integral
from typing import Any, ClassVar

from wahoo.engine.board import BASE, CENTER
from wahoo.engine.dice import FACES
from wahoo.engine.errors import IllegalMoveError, WahooError, expect, quoted
from wahoo.engine.move import Move
from wahoo.engine.players import default_arms, usual_player_count
from wahoo.engine.position import Position, opening, state_of
from wahoo.engine.routes import STAY, route_map_of
from wahoo.engine.rules import Rules
from wahoo.formats.house_rules import load_rules
from wahoo.paper.text_board import draw_board

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    error.add_note("wahoo.pettingzoo needs PettingZoo, which is an extra: pip install pettingzoo")
    raise

__all__ = ["env"]

_MOST_ROLLS = 20_000  # some mixes of rules all but never end
_RENDER_MODES = ("ansi", "human")

_Numbers = np.ndarray[tuple[int, ...], np.dtype[np.int8]]


def env(
    rules: Rules | str | os.PathLike[str] = "classic",
    players: int | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """One game to the first win, for agents named by their arms, as in `player_2`."""
    if not isinstance(rules, Rules):
        rules = load_rules(rules)
    if players is None:
        players = usual_player_count(rules)
    if not (render_mode is None or (isinstance(render_mode, str) and render_mode in _RENDER_MODES)):
        raise WahooError(f'render_mode is None, "ansi" or "human", not {quoted(render_mode)}.')
    return OrderEnforcingWrapper(_Game(rules, default_arms(rules, players), render_mode))


class _Game(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    metadata: ClassVar = {"name": "wahoo_v0", "render_modes": list(_RENDER_MODES), "is_parallelizable": False}

    def __init__(self, rules: Rules, arms: list[int], render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.position = opening(rules, arms, arms[0])
        self.moves = _every_move(rules)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._arms = {f"player_{arm}": arm for arm in arms}
        self._dice, self._rolls = random.Random(), 0
        self.possible_agents = list(self._arms)
        size = len(_observation(self.position, arms[0]))
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self._arms}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, rules.marbles, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self._arms
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            expect(seed, Integral, "a whole number as the seed", WahooError)
            self._dice.seed(int(seed))
        self.agents = list(self._arms)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        arms, self._rolls = list(self._arms.values()), 0
        self._go_on_from(opening(self.position.rules, arms, arms[self._one_of(len(arms))]))

    def step(self, action: int | None) -> None:
        if self._is_done():
            self._was_dead_step(action)
            return
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if not isinstance(action, Integral) or not 0 <= int(action) < len(self.moves):
            raise IllegalMoveError(
                f"An action is a number from 0 to {len(self.moves) - 1}, not {quoted(action)}."
            )
        self._go_on_from(self.position.play(self.moves[int(action)]))

    def observe(self, agent: str) -> dict[str, _Numbers]:
        mask = np.zeros(len(self.moves), np.int8)
        if self._arms[agent] == self.position.turn and not self._is_done():
            mask[[self._actions[move] for move in self.position.legal_moves()]] = 1
        return {"observation": _observation(self.position, self._arms[agent]), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("There is nothing to render: give env() a render_mode.")
            return None
        picture = f"{draw_board(state_of(self.position), (), plain=True).plain}\n{self.position}"
        if self.render_mode == "ansi":
            return picture
        print(picture, end="\n\n")
        return None

    def close(self) -> None:
        pass

    def _is_done(self) -> bool:
        return bool(self.position.places) or self.position.phase != "move"

    def _one_of(self, count: int) -> int:
        """Only `random()` is promised to give the same numbers in every version of Python."""
        return int(count * self._dice.random())

    def _go_on_from(self, position: Position) -> None:
        """Rolls until someone has a move to make, or the game is done."""
        while position.phase == "roll" and not position.places and self._rolls < _MOST_ROLLS:
            position = position.roll(*(FACES[self._one_of(len(FACES))] for _ in range(position.rules.dice)))
            self._rolls += 1
        self.position, self.agent_selection = position, f"player_{position.turn}"
        if position.places:
            self.rewards = {
                agent: 1 if arm in position.places[0] else -1 for agent, arm in self._arms.items()
            }
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._is_done():
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()


def _every_move(rules: Rules) -> tuple[Move, ...]:
    """By source, then die, then target, with `stay` last."""
    route_map = route_map_of(rules)
    by_hole = (*route_map.routes.values(), *route_map.totals.values())
    routes = {route.move: route for by_die in by_hole for some in by_die for route in some}.values()
    in_order = sorted(routes, key=lambda route: (route.source, route.die, route.target))
    return (*(route.move for route in in_order), STAY.move)


def _observation(position: Position, arm: int) -> _Numbers:
    state = state_of(position)
    board, color, moved = state.board, state.color_moved_by(arm), state.color_moved_by(state.turn)
    clockwise = [(color + step) % board.arms for step in range(board.arms)]

    def column(owner: int, hole: int) -> int:
        if BASE < hole < CENTER:
            return 1 + board.recount(hole, owner, color)
        return 0 if hole == BASE else 1 + board.track + hole - CENTER

    rows = np.zeros((board.arms + 3, len(board.holes)), np.int8)
    for row, owner in enumerate(clockwise):
        for hole in state.marbles[owner]:
            rows[row, column(owner, hole)] += 1
    for row, marked in enumerate((state.waiting, [state.spent], [state.last_moved]), board.arms):
        rows[row, [column(moved, hole) for hole in marked if hole is not None]] = 1
    turn = [
        *(state.dice.count(face) for face in FACES),
        bool(state.earned),
        state.streak,
        *(other == state.turn for other in clockwise),
        *(other == state.ordinary_turn for other in clockwise),
        *(other in state.queue for other in clockwise),
    ]
    return np.concatenate((rows.ravel(), np.array(turn, np.int8)))
