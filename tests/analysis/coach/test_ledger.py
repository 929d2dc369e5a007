import pytest

import wahoo
from tests.analysis.coach.games import first_steps, played
from wahoo.analysis.coach.ledger import Ledger
from wahoo.bots import evaluator

GAME = played(wahoo.Rules.preset("fire-station", dice_use="each-or-total"), steps=140)


def followed(*histories):
    ledger = Ledger(GAME.start)
    for steps in histories:
        list(ledger.follow(steps))
    return ledger


def figures(ledger):
    return [
        *(chance for taken in range(len(ledger.steps) + 1) for chance in ledger.chances(taken)),
        *ledger.account(0),
    ]


def taken_back_at(number):
    """The game's steps with another move in place of the first choice after so many."""
    number, before, move = next(
        (index, before, step)
        for index, (before, step, _) in enumerate(GAME.replay())
        if index >= number and len(before.legal_moves()) > 1
    )
    return [*GAME.steps[:number], next(other for other in before.legal_moves() if other != move)]


@pytest.mark.parametrize("number", [0, 62, 63, 64, 127])
def test_a_ledger_kept_through_a_take_back_is_the_one_made_afresh(number):
    kept, other = followed(taken_back_at(number), GAME.steps), taken_back_at(number)
    assert figures(kept) == figures(followed(GAME.steps))
    assert kept.position_after(130) == first_steps(GAME, 130).position
    assert figures(followed(GAME.steps, other)) == figures(followed(other))


def test_plain_python_is_asked_about_one_position_at_a_time_and_may_be_left_anywhere(monkeypatch):
    expected, asked, chances = figures(followed(GAME.steps[:20])), [], evaluator.chances
    monkeypatch.setattr(evaluator, "is_compiled", lambda: False)
    monkeypatch.setattr(evaluator, "chances", lambda positions: asked.extend(positions) or chances(positions))
    ledger = followed([])
    for _ in zip(range(30), ledger.follow(GAME.steps), strict=False):
        pass
    asked.clear()
    for _ in ledger.follow(GAME.steps[:20]):
        assert len(asked) == 1
        asked.clear()
    assert figures(ledger) == pytest.approx(expected, abs=1e-5)


def test_what_was_saved_is_taken_up_only_if_it_is_whole_and_of_this_game_and_network(monkeypatch):
    def restored(stamp, content, steps=GAME.steps):
        ledger = Ledger(GAME.start)
        ledger.restore(stamp, content, steps)
        return ledger

    undone = taken_back_at(70)
    stamp, content = followed(undone).saved()
    ledger = restored(stamp, content)
    assert len(undone) - 2 <= len(ledger.steps) < len(undone)
    list(ledger.follow(GAME.steps))
    assert figures(ledger) == figures(followed(GAME.steps))

    for damaged in (b"", content[:-1], content[:-64], content[:-1] + b"\xff"):
        assert not restored(stamp, damaged).steps
    assert not restored(stamp, content, played(GAME.rules, seed=2, steps=140).steps).steps
    monkeypatch.setattr(evaluator, "network_id", lambda: "another")
    assert not restored(stamp, content).steps
