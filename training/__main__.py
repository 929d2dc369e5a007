"""Trains every network from nothing, and replaces the package's weights."""

import os

os.environ.setdefault(
    "OPENBLAS_NUM_THREADS", "1"
)  # before NumPy loads: these matrices are too small to share

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from training.lessons import train
from training.weights import Layers, write_weights
from wahoo.bots.network.weights import GENERAL, WEIGHTS_FILE

# Two courses run side by side: networks and their rounds. The second of each begins where the first ended.
COURSES = ({GENERAL: 1000, "fire-station": 300}, {"simple": 1500, "classic": 600})
FIRST_RATE, LATER_RATE = 0.003, 0.0015


def follow(course: dict[str, int], scale: float) -> dict[str, Layers]:
    networks, latest = {}, None
    for name, rounds in course.items():
        latest = train(name, max(1, round(rounds * scale)), LATER_RATE if latest else FIRST_RATE, latest)
        networks[name] = latest
    return networks


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="where to write the weights")
    parser.add_argument("--scale", type=float, default=1.0, help="train for this many times as long")
    arguments = parser.parse_args()
    if not os.access(arguments.out.parent, os.W_OK):
        parser.error(f"cannot write in {arguments.out.parent}")
    with ProcessPoolExecutor(len(COURSES)) as pool:
        first, second = pool.map(partial(follow, scale=arguments.scale), COURSES)
    write_weights(arguments.out, first | second)


if __name__ == "__main__":
    main()
