"""The table page's weight, and how smoothly it plays on a phone whose processor is slowed four times.

Run as `python bench/table_page.py`, with the `test` extra and Chromium. It fails at 300 KB, or if more than
one frame in twenty is late.
"""

import argparse
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from playwright.sync_api import Page, sync_playwright

import wahoo

MOST_BYTES = 300_000
LATE_MS = 34  # slower than 30 frames a second
SLOWDOWN = 4
WEIGHT = """["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
    .filter(entry => !entry.name.includes("/api/")).reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
FRAMES = """ms => new Promise(done => {
    const times = [];
    const frame = now => times.push(now) && now - times[0] < ms ? requestAnimationFrame(frame) : done(times);
    requestAnimationFrame(frame);
})"""


@contextmanager
def server() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "wahoo", "--no-browser", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
            try:
                yield next(m[0] for line in process.stdout or () if (m := re.search(r"http://[\d.:]+", line)))
            finally:
                process.kill()


def open_busy_game(page: Page) -> None:
    """Four computers in the middle of a game, so that something is always moving."""
    luck, players = random.Random(3), {arm: wahoo.Player(f"Player {arm}", "medium") for arm in range(4)}
    game = wahoo.Game(wahoo.Rules.preset("classic"), players, [{0: 6, 1: 1, 2: 1, 3: 1}])
    for _ in range(150):
        if moves := game.position.legal_moves():
            game.play(luck.choice(moves))
        else:
            game.roll(luck.randint(1, 6))
    table = page.request.post("/api/v1/records", data=wahoo.write_record(game).encode()).json()
    page.goto(f"/t/{table['id']}")
    page.locator(".marble").first.wait_for()
    page.wait_for_timeout(2000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20)
    seconds = parser.parse_args().seconds
    with server() as url, sync_playwright() as playwright:
        program = os.environ.get("WAHOO_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(base_url=url, viewport={"width": 390, "height": 750}, is_mobile=True)
        open_busy_game(page)
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def watch() -> tuple[list[float], float]:
            """The gaps between frames, and the processor time of the page's main thread, in ms."""

            def spent() -> float:
                metrics = tools.send("Performance.getMetrics")["metrics"]
                return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

            before, times = spent(), page.evaluate(FRAMES, 1000 * seconds)
            return [later - time for time, later in pairwise(times)], 1000 * (spent() - before)

        gaps, work = watch()
        print(f"Full speed: {len(gaps) / seconds:.0f} frames/s, main thread busy {work / seconds:.0f} ms/s")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        gaps, _ = watch()
        weight = page.evaluate(WEIGHT)
        browser.close()

    late = statistics.mean(gap > LATE_MS for gap in gaps)
    print(f"Slowed {SLOWDOWN} times: {len(gaps) / seconds:.0f} frames/s, {late:.1%} later than {LATE_MS} ms")
    print(f"The page and its assets, as sent: {weight / 1000:.0f} KB")
    sys.exit(weight >= MOST_BYTES or late > 0.05)


if __name__ == "__main__":
    main()
