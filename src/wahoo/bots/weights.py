"""The learned weights, and how they are fitted to a rule set.

The first layer reads general features, such as "this marble is nine rolls from home". For one rule set
those are fixed for each hole, so they are multiplied out once, and the kernel only adds up rows.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from wahoo.bots.hole_facts import HOLES, hole_facts
from wahoo.bots.kernel.records import MEASURES, NETWORK, PLAYERS_ROWS, ROWS, Array, blank
from wahoo.bots.kernel.tables import table_of
from wahoo.bots.mixes import UNLEARNED_OPTIONS, learned_values
from wahoo.engine.board import BASE, CENTER, HOME, on_track
from wahoo.engine.options import FACES, OPTIONS, Choice
from wahoo.engine.routes import route_map_of
from wahoo.engine.rules import PRESETS, Rules, option_values

Weights = Mapping[str, Array]

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
FORMAT_VERSION = 1
LAYERS = ("player", "side", "field", "bias", "score")
GENERAL = "general"  # the network for any rules. Each preset also has one of its own.


@lru_cache(maxsize=32)
def network_for(rules: Rules) -> Array:
    return fitted(read_weights(WEIGHTS_FILE)[network_name(rules)], basis_of(rules))


def network_name(rules: Rules) -> str:
    alone = replace(rules, partners=False)
    return next((preset.name for preset in PRESETS.values() if preset.rules == alone), GENERAL)


@cache
def read_weights(path: Path) -> dict[str, Weights]:
    with np.load(path, allow_pickle=False) as arrays:
        if arrays["version"] != FORMAT_VERSION:
            raise ValueError(f"{path} has weights of version {arrays['version']}, not {FORMAT_VERSION}.")
        names = {key.partition(".")[0] for key in arrays if "." in key}
        return {name: {layer: arrays[f"{name}.{layer}"] for layer in LAYERS} for name in sorted(names)}


def write_weights(path: Path, networks: Mapping[str, Weights]) -> None:
    arrays = {f"{name}.{layer}": weights[layer] for name, weights in networks.items() for layer in LAYERS}
    np.savez(path, allow_pickle=False, version=FORMAT_VERSION, **arrays)


def fitted(weights: Weights, basis: Array) -> Array:
    """An array of one `NETWORK`."""
    networks = blank(NETWORK)
    network = networks[0]
    network["measures"] = weights["player"][:MEASURES]
    network["facts"] = basis @ weights["player"][MEASURES:]
    for layer in LAYERS[1:]:
        network[layer] = weights[layer].reshape(network[layer].shape)
    return networks


def basis_of(rules: Rules) -> Array:
    """The general features that each row of the kernel's `facts` stands for."""
    holes, options = _hole_features(rules), _option_features(rules)
    basis = np.zeros((ROWS, holes.shape[1] + ROWS - HOLES + len(options)), np.float32)
    basis[:HOLES, : holes.shape[1]] = holes
    basis[HOLES:, holes.shape[1] : -len(options)] = np.eye(ROWS - HOLES)
    basis[PLAYERS_ROWS:, -len(options) :] = options  # each player has exactly one of these rows
    return basis


def _hole_features(rules: Rules) -> Array:
    route_map, to_go = route_map_of(rules), hole_facts(rules).to_go
    board, rolls_to_home = route_map.board, table_of(rules)[0]["survey"]["rolls_to_home"]
    rows = {}
    for hole in board.holes:
        track, out = on_track(hole), on_track(hole) or hole == CENTER
        kinds = [route.kind for routes in route_map.routes[hole] for route in routes]
        past_corner = (hole - board.corners[0] + 6) % board.arm_holes - 6
        rows[hole] = [
            *(hole == place for place in (BASE, CENTER, *HOME[:4])),
            *(hole == steps for steps in range(7)),
            *(hole == board.door - steps for steps in range(-1, 12)),
            *(track and past_corner == steps for steps in range(-6, 8)),
            *(track * _soft_one_hot(hole / board.track, 9)),
            *(out * _soft_one_hot(to_go[hole] / to_go[BASE], 10)),
            track and hole % board.arm_holes == 0,
            hole in route_map.safe,
            "ride" in kinds,
            "enter-center" in kinds or "place" in kinds,
            (hole == CENTER) * (rolls_to_home[hole] - to_go[hole]) / 4,
            (hole == BASE) * (rolls_to_home[hole] - to_go[hole]) / 4,
        ]
    features = np.zeros((HOLES, len(rows[BASE])), np.float32)
    features[list(rows)] = list(rows.values())
    return features


def _soft_one_hot(share: float, points: int) -> Array:
    """A number from 0 to 1, split between the two nearest of some evenly spaced points."""
    return np.maximum(0, 1 - np.abs(np.arange(points) - min(share, 1) * (points - 1)))


def _option_features(rules: Rules) -> list[float]:
    features: list[float] = []
    for name, value in option_values(rules).items():
        option = OPTIONS[name]
        if name in UNLEARNED_OPTIONS:
            continue
        if isinstance(option, Choice):
            features += [option.applies(rules) and value == other for other in learned_values(option)[1:]]
        else:
            assert isinstance(value, tuple)
            features += [len(value) / 2, *(0.5 * (face in value) for face in FACES)]
    return features
