"""Seeded random rules, positions and games."""

import random

import wahoo
from wahoo.engine.dice import FACES
from wahoo.engine.option_kinds import MOST_FACES, Faces
from wahoo.engine.options import OPTIONS
from wahoo.engine.roll_off import roll_off

NAMES = ("Ann", '<b>Zoë & "Jo"</b>', "Grandpa \\ Al (easy)", "李 # 1", "Red rolls 6", "a = b")
MOST_STEPS = 200_000


def random_rules(luck):
    return wahoo.Rules(
        **{
            name: luck.sample(FACES, luck.randint(option.fewest, MOST_FACES))
            if isinstance(option, Faces)
            else luck.choice(list(option.sentences))
            for name, option in OPTIONS.items()
        }
    )


def random_arms(luck, rules):
    if not rules.partners:
        return sorted(luck.sample(range(rules.arms), luck.randint(2, rules.arms)))
    if rules.two_teams:
        return list(range(rules.arms))
    half = rules.arms // 2
    return sorted(
        arm + across for arm in luck.sample(range(half), luck.randint(2, half)) for across in (0, half)
    )


def crowded_marbles(luck, rules, arms):
    """Marbles gathered where the rules bite: at corners, at the start and at home. No side has finished."""
    track = rules.arms * rules.arm_holes
    corners = range(rules.arm_holes // 2 - rules.start_after_door, track, rules.arm_holes)
    near = [(hole + gap) % track for hole in (*corners, 0, 0, -3, -3) for gap in range(-2, 3)]
    taken, marbles = set(), ["-"] * rules.arms
    for arm in arms:
        holes = []
        while len(holes) < rules.marbles:
            homes = ["H1", "H2", "H3", "H4", "H5"][: max(4, rules.marbles)] * 4 if holes else []
            hole = luck.choice([*near, *homes, "C", "C", "B", "B", "B"])
            place = (hole + arm * rules.arm_holes) % track if isinstance(hole, int) else hole
            place = (arm, hole) if hole in homes else place
            if hole == "B" or place not in taken:
                taken.add(place)
                holes.append(str(hole))
        marbles[arm] = " ".join(holes)
    return marbles


def random_step(luck, position):
    """Dice, or a move. Only `random()` is promised to be alike in every version of Python."""
    if position.phase == "roll":
        return tuple(1 + int(6 * luck.random()) for _ in range(position.rules.dice))
    moves = position.legal_moves()
    return moves[int(len(moves) * luck.random())]


def after(position, step):
    return position.roll(*step) if isinstance(step, tuple) else position.play(step)


def crowded_positions(seed, steps):
    """The positions of a random game from a crowded board."""
    luck = random.Random(seed)
    rules = random_rules(luck)
    arms = random_arms(luck, rules)
    position = wahoo.Position.setup(rules, crowded_marbles(luck, rules, arms), luck.choice(arms))
    for _ in range(steps):
        position = after(position, random_step(luck, position))
        yield position
        if position.phase == "over":
            return


def random_game(seed, steps=MOST_STEPS):
    luck = random.Random(seed)
    rules = random_rules(luck)
    arms = random_arms(luck, rules)
    players = {arm: wahoo.Player(NAMES[arm], luck.choice([None, "easy"])) for arm in arms}
    game = wahoo.Game(rules, players, roll_off(arms, lambda: luck.randint(1, 6)), luck.choice([None, *NAMES]))
    while game.position.phase != "over" and len(game.steps) < steps:
        step = random_step(luck, game.position)
        if isinstance(step, tuple):
            game.roll(*step)
        else:
            game.play(step)
    return game
