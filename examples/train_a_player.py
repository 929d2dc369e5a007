"""Trains a small player against random moves, by REINFORCE, and then measures it on other games.

Run `python examples/train_a_player.py`, with Wahoo's pettingzoo extra installed.
"""

import numpy as np
from numpy.typing import NDArray

import wahoo.pettingzoo

Array = NDArray[np.float64]

LEARNER = "player_0"
KINDS = ("start", "forward", "ride", "enter-center", "leave-center", "place", "stay")
# The columns of one row of the observation, on the usual board.
HOLES = ["B", *map(str, range(56)), "C", "H1", "H2", "H3", "H4"]
LEARNING_RATE = 0.1

env = wahoo.pettingzoo.env(rules="classic", players=2)


def features(observation: NDArray[np.int8], action: int) -> list[float]:
    """What the player knows of a move: its kind, whether it captures or gets home, and the ground gained."""
    move = env.unwrapped.moves[action]
    source, target = (HOLES.index(hole or "B") for hole in (move.source, move.target))
    opponent = observation[2 * len(HOLES) :]  # two arms on, clockwise
    home = HOLES.index("H1")
    return [
        *(move.kind == kind for kind in KINDS),
        0 < target < home and opponent[target],
        source < home <= target,
        source / len(HOLES),
        (target - source) / len(HOLES),
    ]


def play(weights: Array, seed: int, exploring: bool) -> tuple[int, Array]:
    """One game's reward, and the direction in which the weights would make its choices more likely."""
    luck, direction, outcome = np.random.default_rng(seed), np.zeros_like(weights), 0
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        if terminated or truncated:
            outcome += reward * (agent == LEARNER)
            env.step(None)
        elif agent != LEARNER or len(legal) == 1:
            env.step(legal[luck.integers(len(legal))])
        else:
            options = np.array(
                [features(seen["observation"], action) for action in legal.tolist()], np.float64
            )
            shares = np.exp(options @ weights)
            shares /= shares.sum()
            choice = luck.choice(len(legal), p=shares) if exploring else shares.argmax()
            direction += options[choice] - shares @ options
            env.step(legal[choice])
    return outcome, direction


def train(games: int) -> Array:
    weights, usual_reward = np.zeros(len(KINDS) + 4), 0.0
    for seed in range(games):
        reward, direction = play(weights, seed, exploring=True)
        weights += LEARNING_RATE * (reward - usual_reward) * direction
        usual_reward += 0.02 * (reward - usual_reward)
    return weights


def share_won(weights: Array, games: int) -> float:
    return sum(play(weights, 10**6 + seed, exploring=False)[0] > 0 for seed in range(games)) / games


if __name__ == "__main__":
    print(f"After 1,000 games, it wins {share_won(train(1000), 500):.0%} of 500 more against random moves.")
