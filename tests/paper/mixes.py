"""Rule sets to put into words and onto paper."""

import random

from tests.engine.random_games import random_rules
from wahoo import Rules

BOARDS = [(arms, arm_holes) for arms in (4, 6) for arm_holes in (12, 14, 16, 18)]

LONG_DEDICATION = (
    "For Grandma Wilhelmina and Grandpa Maximilian, who drilled this board in the winter of 1962. "
    "Whoever knocks a marble onto the floor makes the coffee that day."
)

WORDIEST = Rules(
    arms=6,
    start_after_door=3,
    ride_from="first-corner",
    marbles=5,
    head_start=True,
    dice=2,
    dice_use="total-on-one",
    three_in_a_row="last-moved",
    arrow_exit="exact",
    two_teams=True,
    start_on=(1, 5, 6),
    again_on=(1, 5, 6),
    again_on_doubles=True,
    again_when_stuck=True,
    capture_bonus="victim",
    center_exit_on=(1, 2, 6),
    center_exit_to="diagonal",
    backward_four=True,
    move_front_marble=True,
    safe_holes="start",
    partners=True,
    partner_landing="capture",
)


def random_mixes(count):
    luck = random.Random(count)
    return [random_rules(luck) for _ in range(count)]
