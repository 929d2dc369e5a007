"""The learned weights. The file is NumPy's zip of plain arrays, read here without NumPy.

Version 2 has the array `inputs`, which names the rows of each network's first layer. Version 1 had the
inputs of `inputs-v1.txt`. An input that the weights do not name counts as zero.
"""

import ast
import math
import struct
import zipfile
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import PRESETS, READY_MADE, Rules

WEIGHTS_FILE = Path(__file__).parents[1] / "weights.npz"
FORMAT_VERSION = 2
# Each preset has a network of its own. One more serves them all on six arms, and one all other rules.
GENERAL, SIX_ARMS = "general", "six-arms"
SPECIAL_RULES = (
    *((name, preset.rules) for name, preset in PRESETS.items()),
    *((SIX_ARMS, replace(preset.rules, arms=6)) for preset in PRESETS.values()),
    (SIX_ARMS, READY_MADE["aggravation"].rules),
)

_ANY_VALUE = ("partners", "two_teams", "head_start")
_NUMBER_CODES = {"<f2": "e", "<f4": "f", "<i8": "q", "|u1": "B"}

Row = tuple[float, ...]


class Weights(NamedTuple):
    """One network.

    The `player` layer, the same for every player, turns a player's inputs into units. A second layer reads
    the mean units of one `side` and of the whole `field`, and its own units add up to the side's `score`.
    The chances are the softmax of the scores. So the same weights serve any number of players and sides.
    """

    player: dict[str, Row]  # by input
    side: list[Row]
    field: list[Row]
    bias: Row
    score: Row


def weights_for(rules: Rules) -> Weights:
    return read_weights(WEIGHTS_FILE, network_name(rules))


def network_name(rules: Rules) -> str:
    """The network for these rules, whoever the partners are and wherever the marbles begin."""
    same = [name for name, option in OPTIONS.items() if option.applies(rules) and name not in _ANY_VALUE]
    for network, special in SPECIAL_RULES:
        if all(getattr(rules, name) == getattr(special, name) for name in same):
            return network
    return GENERAL


@cache
def network_id() -> str:
    """A word that changes when the weights do."""
    return f"{zlib.crc32(WEIGHTS_FILE.read_bytes()):08x}"


@cache
def read_weights(path: Path, name: str) -> Weights:
    """The network of that name or, if the file has none, the general one."""
    with zipfile.ZipFile(path) as arrays:
        [(version,)] = _rows(arrays, "version")
        if version == 1:
            inputs = Path(__file__).with_name("inputs-v1.txt").read_bytes()
        elif version == FORMAT_VERSION:
            inputs = bytes(_rows(arrays, "inputs")[0])
        else:
            raise ValueError(f"{path} has weights of version {version}, and {FORMAT_VERSION} is the latest.")
        name = name if f"{name}.player.npy" in arrays.namelist() else GENERAL
        player, side, field, bias, score = (_rows(arrays, f"{name}.{layer}") for layer in Weights._fields)
    by_input = dict(zip(inputs.decode().split(), player, strict=True))
    return Weights(by_input, side, field, bias[0], tuple(weight for (weight,) in score))


def _rows(arrays: zipfile.ZipFile, name: str) -> list[tuple[Any, ...]]:
    content = arrays.read(f"{name}.npy")
    start = 10 + int.from_bytes(content[8:10], "little")
    header = ast.literal_eval(content[10:start].decode())
    width = math.prod(header["shape"][-1:])
    return list(struct.iter_unpack(f"<{width}{_NUMBER_CODES[header['descr']]}", content[start:]))
