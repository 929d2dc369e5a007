"""The coach's figures: luck, the cost of moves, drift, the dice panel, and the time that a review takes.

python bench/review.py [GAMES]   with the compiled network
python bench/review.py plain     in plain Python, worked out during play as it is from the link
"""

import asyncio
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory
from typing import TypeVar

from wahoo import Game, Move, Player, Rules, bot, write_record
from wahoo.analysis.coach.fairness import dice_panel
from wahoo.analysis.coach.report import PlayerReview
from wahoo.analysis.coach.review import review
from wahoo.engine.game import Step
from wahoo.engine.players import COLORS
from wahoo.engine.rules import PRESETS
from wahoo.service.caller import ON_A_SERVER, Caller, Service
from wahoo.service.coach.reviews import ask_for_review
from wahoo.service.play.tables import watching
from wahoo.storage.access import DirectStorage
from wahoo.storage.store import Store
from wahoo.storage.threaded import ThreadedStorage
from wahoo.tables.live.audience import Message
from wahoo.tables.play import facts, new_table
from wahoo.tables.play.commands import ChangeSettings, Play, Roll
from wahoo.tables.play.table import Table, Visitor
from wahoo.web.server.slow_work import SlowWork

T = TypeVar("T")
LAST_STEPS, STEP_S = 12, 0.5
LEVELS = ("random", "easy", "medium", "hard")
FAIR = (1, 1, 1, 1, 1, 1)
LOADED = (2, 2, 2, 2, 2, 5)  # a 6 a third of the time


def played(rules: Rules, number: int, loaded: Collection[int] = (), levels: Sequence[str] = LEVELS) -> Game:
    """Game `number`, to its win. Levels change seats from game to game, and `loaded` arms cheat."""
    chance = random.Random(f"{rules} {number}")
    seats = {arm: levels[(arm + number) % len(levels)] for arm in range(len(levels))}
    bots = {arm: bot(level, chance.getrandbits(32)) for arm, level in seats.items()}
    players = {arm: Player(COLORS[arm], level) for arm, level in seats.items()}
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
    began = time.thread_time()
    review(game)
    return time.thread_time() - began


def never_ending(steps: int) -> Game:
    """Nobody leaves base."""
    game = Game(Rules(), {0: Player("Ann"), 2: Player("Jo")}, [{0: 6, 2: 1}])
    for _ in range(steps):
        game.roll(2)
    return game


def seconds_for_command(game: Game) -> float:
    with TemporaryDirectory() as folder:
        record = Path(folder, "game.txt")
        record.write_text(write_record(game), encoding="utf-8")
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "wahoo", "review", record], check=True, capture_output=True)
        return time.perf_counter() - began


async def lateness_until(is_done: Callable[[], bool]) -> list[float]:
    """How late the event loop wakes from short naps, which is how long a command would wait."""
    waits = []
    while not is_done():
        began = time.perf_counter()
        await asyncio.sleep(0.002)
        waits.append(time.perf_counter() - began - 0.002)
    return waits


def spread(seconds: Sequence[float]) -> str:
    ranked = sorted(1000 * each for each in seconds)
    return f"median {median(ranked):.1f} ms, 99th percentile {ranked[len(ranked) * 99 // 100]:.1f} ms"


async def until_reviewed(caller: Caller, table: Table) -> None:
    while not (await ask_for_review(caller, table)).findings:
        pass


async def waits_during(games: Sequence[Game]) -> list[float]:
    """While a server reviews these games all at once."""
    tables = [facts.opened(str(n), new_table.from_game(game, "host")) for n, game in enumerate(games)]
    with TemporaryDirectory() as folder:
        caller = Caller(Service(ThreadedStorage(Path(folder)), SlowWork(), ON_A_SERVER), Visitor("host"))
        reviews = asyncio.gather(*(until_reviewed(caller, table) for table in tables))
        waits = await lateness_until(reviews.done)
        await reviews
        await caller.service.close()
    return waits


class Page:
    """A screen, and a service with no threads behind it. It notes the processor time of each slice."""

    visitor = Visitor("host")

    def __init__(self, folder: str, slices: list[float]) -> None:
        async def run_slow(job: Callable[[], T], payer: str) -> T:
            await asyncio.sleep(0)
            began = time.thread_time()
            result = job()
            slices.append(time.thread_time() - began)
            return result

        service = Service(DirectStorage(Store(Path(folder))), run_slow)
        self.caller = Caller(service, self.visitor)

    def send(self, message: Message) -> None:
        pass

    async def open_table(self, game: Game) -> str:
        people = {arm: Player(COLORS[arm]) for arm in game.players}
        fact = new_table.from_game(Game(game.rules, people, game.roll_off), self.visitor.id)
        room = await self.caller.service.rooms.open(fact)
        await room.submit(ChangeSettings(type="settings", step=room.table.step, real_dice=True), self.visitor)
        return room.table.id

    async def play(self, table_id: str, step: Step) -> None:
        room = await self.caller.service.rooms.room(table_id)
        if isinstance(step, Move):
            await room.submit(Play(type="move", step=room.table.step, move=str(step)), self.visitor)
        else:
            await room.submit(Roll(type="roll", step=room.table.step, dice=list(step)), self.visitor)

    async def catch_up(self, table_id: str) -> None:
        table, reviews = await self.caller.table(table_id), self.caller.service.reviews
        while not ((work := reviews.find(table_id)) and work.is_idle and work.step == table.step):
            await asyncio.sleep(0.02)


async def during_play(title: str, game: Game) -> None:
    """The page is closed near the end. The last steps come as fast as computers take them."""
    slices: list[float] = []
    with TemporaryDirectory() as folder:
        page = Page(folder, slices)
        table_id = await page.open_table(game)
        async with watching(page.caller, table_id, page):
            for step in game.steps[:-LAST_STEPS]:
                await page.play(table_id, step)
            await page.catch_up(table_id)
        await page.caller.service.close()

        page = Page(folder, slices)
        async with watching(page.caller, table_id, page):
            for step in game.steps[-LAST_STEPS:]:
                await asyncio.sleep(STEP_S)
                await page.play(table_id, step)
            won, worked = time.perf_counter(), time.thread_time()
            await until_reviewed(page.caller, await page.caller.table(table_id))
            wait, work = time.perf_counter() - won, time.thread_time() - worked
        await page.caller.service.close()
    print(f"{title}, {len(game.steps)} steps")
    each = 1000 * sum(slices) / len(game.steps)
    print(f"  in all: {sum(slices):.1f} s of processor time, or {each:.0f} ms a step")
    print(f"  a slice: {spread(slices)}, longest {1000 * max(slices):.0f} ms")
    print(f"  ready {wait:.2f} s after the win, of which {work:.2f} s is processor time")


def plain() -> None:
    os.environ["NUMBA_DISABLE_JIT"] = "1"
    for preset in PRESETS.values():
        asyncio.run(during_play(preset.title, played(preset.rules, 0, levels=("easy", "medium") * 2)))


def main(count: int) -> None:
    games = {preset.title: [played(preset.rules, n) for n in range(count)] for preset in PRESETS.values()}
    for title, some in games.items():
        luck_and_skill(title, some)

    print("Games that the dice panel calls unusual")
    unusual("fair dice", [game for some in games.values() for game in some])
    unusual("Classic, one player's die is loaded", [played(Rules(), n, {n // 4 % 4}) for n in range(count)])
    unusual("Classic, all share a loaded die", [played(Rules(), n, range(4)) for n in range(count)])

    print("Processor time")
    for title, some in games.items():
        steps, seconds = median(len(g.steps) for g in some[:21]), median(map(seconds_to_review, some[:21]))
        print(f"  {title}: median {seconds:.2f} s for {steps:.0f} steps")
    review(never_ending(1))
    for steps in (1_000, 10_000, 50_000):
        print(f"  {steps:,} rolls: {seconds_to_review(never_ending(steps)):.2f} s")
    print("By the clock")
    print(f"  wahoo review, start to end: {median(map(seconds_for_command, games['Classic'][:3])):.1f} s")
    waits = asyncio.run(waits_during(games["Fire Station"][:8]))
    print(f"  the event loop's delay during 8 reviews at once: {spread(waits)}")


if __name__ == "__main__":
    if sys.argv[1:] == ["plain"]:
        plain()
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 250)
