"""The coach's figures: luck, the cost of moves, drift, the dice panel, and the time that a review takes.

python bench/review.py [GAMES]
"""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from wahoo import Game, Player, Rules, bot, write_record
from wahoo.analysis.coach.fairness import dice_panel
from wahoo.analysis.coach.report import PlayerReview
from wahoo.analysis.coach.review import review
from wahoo.engine.players import COLORS
from wahoo.engine.rules import PRESETS
from wahoo.service.caller import Caller, Service
from wahoo.service.reviews import push_review
from wahoo.tables import facts, setup
from wahoo.tables.live.threaded_storage import ThreadedStorage
from wahoo.tables.table import Visitor
from wahoo.web.server.slow_work import SlowWork

LEVELS = ("random", "easy", "medium", "hard")
FAIR = (1, 1, 1, 1, 1, 1)
LOADED = (2, 2, 2, 2, 2, 5)  # a 6 a third of the time


def played(rules: Rules, number: int, loaded: Collection[int] = ()) -> Game:
    """Game `number`, to its win. Levels change seats from game to game, and `loaded` arms cheat."""
    chance = random.Random(f"{rules} {number}")
    levels = {arm: LEVELS[(arm + number) % len(LEVELS)] for arm in range(len(LEVELS))}
    bots = {arm: bot(level, chance.getrandbits(32)) for arm, level in levels.items()}
    players = {arm: Player(COLORS[arm], level) for arm, level in levels.items()}
    game = Game(rules, players, [{arm: 1 if arm else 6 for arm in players}])
    while not game.position.places:
        turn = game.position.turn
        if game.position.phase == "roll":
            game.roll(*chance.choices(range(1, 7), LOADED if turn in loaded else FAIR, k=rules.dice))
        else:
            game.play(bots[turn](game.position))
    return game


def mean_and_margin(chances: Sequence[float]) -> str:
    return f"{100 * fmean(chances):+z6.1f} ± {196 * stdev(chances) / len(chances) ** 0.5:4.1f}"


def luck_and_skill(title: str, games: Sequence[Game]) -> None:
    by_level = defaultdict[str | None, list[PlayerReview]](list)
    held = defaultdict[str | None, float](float)
    for game in games:
        found = review(game)
        for player, side in zip(found.players, found.sides, strict=True):
            by_level[player.level].append(player)
            held[player.level] += fmean(side.chances)
    print(f"{title}, {len(games)} games, in points a game with 95% intervals")
    for level in LEVELS:
        luck = mean_and_margin([player.luck for player in by_level[level]])
        cost = mean_and_margin([-player.own_moves for player in by_level[level]])
        # Weak players soon have little chance left to lose, which hides how much weaker they are.
        ratio = -sum(player.own_moves for player in by_level[level]) / held[level]
        print(f"  {level:7} luck {luck}   cost of moves {cost}, or {ratio:z.2f} of the mean chance held")
    players = [player for level in LEVELS for player in by_level[level]]
    drifts, lucks = sorted(abs(p.drift) for p in players), [abs(p.luck) for p in players]
    print(
        f"  size of drift: mean {100 * fmean(drifts):.1f}, 95th percentile"
        f" {100 * drifts[len(drifts) * 95 // 100]:.1f}; size of luck: mean {100 * fmean(lucks):.1f}"
    )


def unusual(what: str, games: Sequence[Game]) -> None:
    count = sum(dice_panel(game).unusual for game in games)
    print(f"  {what}: {count} of {len(games)} ({count / len(games):.1%})")


def seconds_to_review(game: Game) -> float:
    began = time.perf_counter()
    review(game)
    return time.perf_counter() - began


def never_ending(steps: int) -> Game:
    """Nobody leaves base."""
    game = Game(Rules(), {0: Player("Ann"), 2: Player("Jo")}, [{0: 6, 2: 1}])
    for _ in range(steps):
        game.roll(2)
    return game


def seconds_for_command(game: Game) -> float:
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "game.txt")
        record.write_text(write_record(game), encoding="utf-8")
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "wahoo", "review", record], check=True, capture_output=True)
        return time.perf_counter() - began


async def waits_during(games: Sequence[Game]) -> list[float]:
    """How late the server's event loop wakes from short naps while it reviews these games all at once."""
    tables = [facts.opened(str(n), setup.from_game(game, "host")) for n, game in enumerate(games)]
    waits = []
    with TemporaryDirectory() as folder:
        caller = Caller(Service(ThreadedStorage(Path(folder)), SlowWork(), networked=True), Visitor("host"))
        reviews = asyncio.gather(*(push_review(caller, table, float("inf")) for table in tables))
        while not reviews.done():
            began = time.perf_counter()
            await asyncio.sleep(0.002)
            waits.append(time.perf_counter() - began - 0.002)
        await reviews
        await caller.service.close()
    return sorted(waits)


def main(count: int) -> None:
    games = {preset.title: [played(preset.rules, n) for n in range(count)] for preset in PRESETS.values()}
    for title, some in games.items():
        luck_and_skill(title, some)

    print("Games that the dice panel calls unusual")
    unusual("fair dice", [game for some in games.values() for game in some])
    unusual("Classic, one player's die is loaded", [played(Rules(), n, {n // 4 % 4}) for n in range(count)])
    unusual("Classic, all share a loaded die", [played(Rules(), n, range(4)) for n in range(count)])

    print("Time")
    for title, some in games.items():
        steps, seconds = median(len(g.steps) for g in some[:21]), median(map(seconds_to_review, some[:21]))
        print(f"  {title}: median {seconds:.2f} s for {steps:.0f} steps")
    review(never_ending(1))
    for steps in (1_000, 10_000, 100_000):
        print(f"  {steps:,} rolls: {seconds_to_review(never_ending(steps)):.2f} s")
    print(f"  wahoo review, start to end: {median(map(seconds_for_command, games['Classic'][:3])):.1f} s")
    waits = asyncio.run(waits_during(games["Fire Station"][:8]))
    print(
        f"  the event loop's delay during 8 reviews at once: median {1000 * median(waits):.1f} ms,"
        f" 99th percentile {1000 * waits[len(waits) * 99 // 100]:.1f} ms"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
