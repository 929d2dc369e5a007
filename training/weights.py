"""The weights as the trainer holds them, and writing them for the package."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from wahoo.bots.kernel.encoding import matrices_of
from wahoo.bots.kernel.records import Array
from wahoo.bots.network.inputs import MEASURE_NAMES, inputs_by_fact
from wahoo.bots.network.weights import FORMAT_VERSION, read_weights
from wahoo.engine.dice import FACES
from wahoo.engine.option_kinds import Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import Rules

Layers = Mapping[str, Array]  # by the names in `Weights`. The first has a row for each of `INPUTS`.


def _all_inputs() -> tuple[str, ...]:
    """Classic with each change of one option meets them all. An option's first value needs no input."""
    changes, firsts = list[dict[str, Any]](), set[str]()
    for name, option in OPTIONS.items():
        if isinstance(option, Choice):
            first, *others = option.sentences
            changes += [{name: value} for value in others]
            firsts.add(f"{name}={first}")
        else:
            changes += [{name: FACES[:3]}, {name: FACES[3:]}]
    general = {name for change in changes for inputs in inputs_by_fact(Rules(**change)) for name in inputs}
    general |= {
        f"{name}={value}"
        for change in changes
        for name, value in change.items()
        if isinstance(OPTIONS[name], Choice)
    }
    return (*MEASURE_NAMES, *sorted(general - firsts))


INPUTS = _all_inputs()


def read_layers(path: Path, name: str) -> Layers:
    return matrices_of(read_weights(path, name), INPUTS)


def write_weights(path: Path, networks: Mapping[str, Layers]) -> None:
    arrays = {
        f"{name}.{layer}": rows.astype(np.float16)
        for name, layers in networks.items()
        for layer, rows in layers.items()
    }
    inputs = np.frombuffer(" ".join(INPUTS).encode(), np.uint8)
    draft = path.with_suffix(".draft.npz")  # so that a reader never finds half a file
    np.savez(draft, allow_pickle=False, version=np.int64(FORMAT_VERSION), inputs=inputs, **arrays)
    draft.replace(path)
