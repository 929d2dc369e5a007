"""Trains every network from nothing, and replaces the package's weights."""

import os

os.environ.setdefault(
    "OPENBLAS_NUM_THREADS", "1"
)  # before NumPy loads: these matrices are too small to share

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from training.lessons import train
from wahoo.bots.weights import GENERAL, WEIGHTS_FILE, Weights, write_weights

# Each preset's network begins as the general one.
ROUNDS = {GENERAL: 1600, "fire-station": 500, "simple": 1600, "classic": 1000}
FIRST_RATE, LATER_RATE = 0.003, 0.0015


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="where to write the weights")
    parser.add_argument("--scale", type=float, default=1.0, help="train for this many times as long")
    arguments = parser.parse_args()
    if not os.access(arguments.out.parent, os.W_OK):
        parser.error(f"cannot write in {arguments.out.parent}")
    rounds = {name: max(1, round(count * arguments.scale)) for name, count in ROUNDS.items()}

    networks: dict[str, Weights] = {GENERAL: train(GENERAL, rounds.pop(GENERAL), FIRST_RATE, None)}
    write_weights(arguments.out, networks | dict.fromkeys(rounds, networks[GENERAL]))  # in case of a stop
    with ProcessPoolExecutor(2) as pool:
        lessons = {
            name: pool.submit(train, name, rounds[name], LATER_RATE, networks[GENERAL]) for name in rounds
        }
        networks |= {name: lesson.result() for name, lesson in lessons.items()}
    write_weights(arguments.out, networks)


if __name__ == "__main__":
    main()
