import zipfile
from pathlib import Path

import numpy as np
import pytest

from tests.bots.games import output_of
from training.weights import INPUTS, write_weights
from wahoo import Rules
from wahoo.bots.kernel.encoding import matrices_of
from wahoo.bots.network import weights
from wahoo.bots.network.weights import GENERAL, WEIGHTS_FILE, read_weights

TESTS = Path(__file__).parents[1]
RELEASED = TESTS / "bots" / "samples" / "weights-v1.npz"


def test_the_weights_are_a_small_download():
    assert WEIGHTS_FILE.stat().st_size < 600_000


@pytest.mark.parametrize(
    ("preset", "changes", "network"),
    [
        ("simple", {"partners": True, "head_start": True}, "simple"),
        ("classic", {"dice_use": "total-on-one"}, "classic"),  # which has nothing to act on
        ("fire-station", {"dice_use": "total-on-one"}, GENERAL),
        ("simple", {"arms": 6, "partners": True, "two_teams": True}, "six-arms"),
        ("simple", {"arms": 6, "marbles": 5}, GENERAL),
    ],
)
def test_rules_get_the_network_that_was_trained_on_them(preset, changes, network):
    assert weights.network_name(Rules.preset(preset, **changes)) == network


def test_what_the_trainer_writes_is_read_back(tmp_path):
    layers = matrices_of(read_weights(RELEASED, GENERAL), INPUTS)
    write_weights(tmp_path / "weights.npz", {GENERAL: layers})
    for name, rows in matrices_of(read_weights(tmp_path / "weights.npz", GENERAL), INPUTS).items():
        assert rows == pytest.approx(layers[name], rel=1e-3, abs=1e-6)


def test_weights_of_a_later_version_are_refused(tmp_path):
    np.savez(tmp_path / "later.npz", version=np.int64(weights.FORMAT_VERSION + 1))
    with pytest.raises(ValueError, match="version 3"):
        read_weights(tmp_path / "later.npz", GENERAL)


def test_the_networks_id_follows_the_weights(monkeypatch, tmp_path):
    shipped = weights.network_id()
    zipfile.ZipFile(tmp_path / "other.npz", "w").close()
    monkeypatch.setattr(weights, "WEIGHTS_FILE", tmp_path / "other.npz")
    assert weights.network_id.__wrapped__() != shipped


def test_the_released_weights_give_the_chances_that_they_gave_then_without_numpy():
    lines = output_of(f"""
        import sys, pathlib
        sys.modules["numba"] = sys.modules["numpy"] = None
        from wahoo import Position, Rules
        from wahoo.bots import evaluator
        from wahoo.bots.network import weights
        weights.WEIGHTS_FILE = pathlib.Path({str(RELEASED)!r})
        for rules in (Rules(), Rules.preset("fire-station", backward_four=True, partners=True, start_on=[2])):
            position = Position.setup(rules, ["B 5 20 H2", "B 2 C H4", "0 40 53 H1", "B B 11 50"], 1)
            print(*evaluator.chances([position])[0])
    """)
    released = [0.23242, 0.25351, 0.34564, 0.16842, 0.54013, 0.45987, 0.54013, 0.45987]
    assert [float(word) for line in lines for word in line.split()] == pytest.approx(released, abs=1e-4)
