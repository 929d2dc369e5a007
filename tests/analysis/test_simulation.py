from collections import Counter
from dataclasses import replace

import pytest

from wahoo import Move, Rules, WahooError, read_record
from wahoo.analysis.simulation import in_engine
from wahoo.analysis.simulation.jobs import batches, simulate
from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import Tally, mean, share
from wahoo.bots import back_ends
from wahoo.engine.position import state_of

FIRE = Rules.preset("fire-station", backward_four=True)
ENDLESS = Rules(
    arms=6,
    marbles=5,
    center_entry="off",
    arrows="off",
    dice=2,
    again_on=(1, 2, 6),
    again_on_doubles=True,
    again_when_stuck=True,
    three_in_a_row="lead-marble",
)
PLANS = [
    Plan(Rules(), (0, 1, 2), ("hard", "easy", "random"), seed=1),
    Plan(
        replace(FIRE, partners=True, partner_landing="capture"),
        (0, 1, 2, 3),
        ("medium", "easy", "random", "hard"),
        2,
    ),
]


def in_kernel(plan, games):
    played = list(batches(plan, games, jobs=1))
    return sum((tally for tally, _ in played), Tally()), [
        record for _, records in played for record in records
    ]


def in_python(plan, games):
    return in_engine.play_games(plan, range(games))


@pytest.mark.parametrize("play", [in_kernel, in_python])
@pytest.mark.parametrize("plan", PLANS)
def test_the_tally_is_what_the_records_show(play, plan):
    tally, records = play(replace(plan, keep_records=True), plan.seatings)
    shown, openers = Tally(), set()
    for game in map(read_record, records):
        player = {arm: plan.players.index(seat.level) for arm, seat in game.players.items()}
        steps, order = list(game.replay()), sorted(player, key=lambda arm: (arm - game.start.turn) % 4)
        assert [bool(after.places) for _, _, after in steps].index(True) == len(steps) - 1
        openers.add((game.start.turn, player[game.start.turn]))
        shown.lengths[sum(not isinstance(step, Move) for step in game.steps)] += 1
        shown.wins.update(player[arm] for arm in game.position.places[0])
        shown.wins_by_order.update(order.index(arm) for arm in game.position.places[0])
        for before, _, after in steps:
            rivals = set(player) - set(state_of(before).side(before.turn))
            sent_back = (after.marbles(arm).count("B") > before.marbles(arm).count("B") for arm in rivals)
            shown.captures[player[before.turn]] += sum(sent_back)
    assert tally == shown == play(plan, plan.seatings)[0]
    assert len(openers) == plan.seatings


def test_the_same_seed_gives_the_same_games_with_any_number_of_jobs():
    plan = replace(PLANS[0], weigh_luck=True)
    assert simulate(plan, 60, jobs=1) == simulate(plan, 60, jobs=3) != simulate(replace(plan, seed=-1), 60)


def test_the_kernels_dice_are_fair_and_no_player_sways_them():
    def rolls(players, games):
        _, records = in_kernel(Plan(FIRE, (0, 2), players, seed=5, keep_records=True), games)
        return [[step for step in read_record(record).steps if isinstance(step, tuple)] for record in records]

    counts = Counter(roll for game in rolls(("random", "random"), 60) for roll in game)
    expected = counts.total() / 36
    assert len(counts) == 36
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < 67  # chi-square at 0.1%
    (careless,), (careful,) = rolls(("random", "easy"), 1), rolls(("expert", "hard"), 1)
    assert all(one == other for one, other in zip(careless, careful, strict=False))


@pytest.mark.parametrize(("play", "games"), [(in_kernel, 200), (in_python, 30)])
def test_taking_luck_out_narrows_the_interval_around_the_same_rate(play, games):
    tally, _ = play(Plan(Rules(), (0, 2), ("hard", "hard"), seed=1, weigh_luck=True), games)
    rate = tally.win_rate_without_luck(0)
    assert rate.margin < tally.win_rate(0).margin / 3
    assert rate.value == pytest.approx(0.5, abs=2 * rate.margin)


def test_figures_match_worked_examples():
    assert share(30, 100) == pytest.approx((0.3, 0.2189, 0.3959), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert mean(2 + 4 + 6, 4 + 16 + 36, 3) == pytest.approx((4, 4 - 2.2632, 4 + 2.2632), abs=1e-4)
    tally = Tally(lengths=Counter({100: 5, 149: 4, 300: 1}))
    assert (tally.rolls_at(50), tally.rolls_at(90), tally.rolls_at(91)) == (100, 149, 300)
    assert tally.histogram(50) == {100: 9, 300: 1}


@pytest.fixture(params=["kernel", "engine"])
def runner(request, monkeypatch):
    if request.param == "engine":
        monkeypatch.setattr(back_ends, "kernel", lambda: None)


@pytest.mark.parametrize(("level", "games"), [("random", 1), ("medium", 10**6), ("expert", 10**6)])
def test_a_mix_that_all_but_never_ends_is_given_up(runner, level, games):
    with pytest.raises(WahooError, match="all but never end: nobody won in 500 rolls"):
        simulate(Plan(ENDLESS, tuple(range(6)), (level,) * 6, seed=1, most_rolls=500), games)


def test_games_that_are_given_up_are_counted_apart_and_not_recorded(runner):
    plan = Plan(Rules(marbles=2), (0, 2), ("easy", "medium"), seed=1, keep_records=True)
    whole = simulate(plan, 30)
    limit = whole.rolls_at(70)
    played = list(batches(replace(plan, most_rolls=limit), 30, jobs=1))
    cut = sum((tally for tally, _ in played), Tally())
    assert cut.lengths == {rolls: games for rolls, games in whole.lengths.items() if rolls <= limit}
    assert 0 < cut.given_up[limit] == 30 - cut.games == 30 - cut.wins.total()
    games = [read_record(record) for _, records in played for record in records]
    assert sum(bool(game.position.places) for game in games) == len(games) == cut.games
