"""One whole game for each preset. The files are also the samples of record version 1: never rewrite them."""

from pathlib import Path

import pytest

import wahoo
from tests.engine.oracle import Oracle

SAMPLES = Path(__file__).with_name("samples")
ENDINGS = {
    "classic": (218, "24 53 C H4 / - / H1 H2 H3 H4 / -; turn 2; places 2 0"),
    "fire-station": (519, "H1 H2 H3 H4 / 27 48 H3 H4 / H1 H2 H3 H4 / H1 H2 H3 H4; turn 3; places 0 2 3 1"),
    "simple": (404, "B 4 H2 H3 / H1 H2 H3 H4 / H1 H2 H3 H4 / -; turn 1; places 2 1 0"),
}


@pytest.mark.parametrize("preset", ENDINGS)
def test_golden_game(preset):
    text = (SAMPLES / f"{preset}-v1.txt").read_text(encoding="utf-8")
    game = wahoo.read_record(text)
    assert game.rules == wahoo.Rules.preset(preset)
    assert (len(game.steps), str(game.position)) == ENDINGS[preset]
    assert wahoo.write_record(game) == text

    oracle = Oracle(
        game.rules, [" ".join(game.start.marbles(arm)) or "-" for arm in range(4)], game.start.turn
    )
    for before, step, _ in game.replay():
        assert set(map(str, before.legal_moves())) == set(oracle.moves)
        oracle.step(step if isinstance(step, tuple) else str(step))
    assert tuple(oracle.places) == game.position.places
