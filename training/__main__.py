"""Goes on training the networks, and saves them every minute."""

import os

# Before NumPy loads: these matrices are too small to share between cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from functools import partial
from pathlib import Path

from training.lessons import train
from training.weights import Layers, read_layers, write_weights
from wahoo.bots.network.weights import GENERAL, SIX_ARMS, WEIGHTS_FILE
from wahoo.engine.rules import PRESETS

NETWORKS = (GENERAL, SIX_ARMS, *PRESETS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("lessons", nargs="+", metavar="NETWORK=MINUTES", help=f"of {', '.join(NETWORKS)}")
    parser.add_argument("--start", type=Path, default=WEIGHTS_FILE, help="the weights to begin with")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="where to write the weights")
    parser.add_argument("--rate", type=float, default=0.0015, help="the highest learning rate")
    flags = parser.parse_args()
    lessons = [lesson.partition("=")[::2] for lesson in flags.lessons]
    for name, minutes in lessons:
        if name not in NETWORKS or not minutes.replace(".", "", 1).isdecimal() or not float(minutes):
            parser.error(f"write a network and its minutes, as in {GENERAL}=20, not {name}={minutes}")
    if not flags.start.is_file():
        parser.error(f"there is no file {flags.start}")
    if not os.access(flags.out.parent, os.W_OK):
        parser.error(f"cannot write in {flags.out.parent}")
    networks = {name: read_layers(flags.start, name) for name in NETWORKS}

    def save(name: str, layers: Layers) -> None:
        networks[name] = layers
        write_weights(flags.out, networks)

    for name, minutes in lessons:
        train(name, networks[name], 60 * float(minutes), flags.rate, partial(save, name))


if __name__ == "__main__":
    main()
