"""How long a screen takes over each event. Computer players wait it out, so every screen keeps up."""

from collections.abc import Mapping
from typing import NamedTuple

from wahoo.tables.play.table import Pace


class Timing(NamedTuple):
    """Milliseconds at the normal pace."""

    roll: int
    dead_roll: int  # one that nothing can play
    hop: int
    leap: int  # out of base, along an arrow or through the center
    settle: int
    cheer: int  # for a marble that comes home
    aftermath: Mapping[str, int]  # by the kind of event


# What touches a person takes its time, and what passes between computers flicks by.
UNHURRIED = Timing(
    roll=580,
    dead_roll=480,
    hop=130,
    leap=380,
    settle=80,
    cheer=800,
    aftermath={
        "capture": 1400,
        "stuck": 200,
        "again": 100,
        "helping": 1200,
        "extra-turn": 900,
        "finished": 900,
        "third-roll": 900,
        "penalty": 1200,
    },
)
BRISK = Timing(
    roll=340,
    dead_roll=300,
    hop=80,
    leap=230,
    settle=40,
    cheer=150,
    aftermath={"capture": 600, "helping": 600, "extra-turn": 300, "finished": 900, "penalty": 650},
)
ROLL_OFF_RESULT = 1300
TAKE_BACK_MOMENT = 1500
SHORTEST_TAKE_BACK_MOMENT = 880
PACES: dict[Pace, float] = {"slow": 2.4, "normal": 1, "fast": 0.6, "instant": 0}
