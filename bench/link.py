"""Wahoo from a link, in Chromium: its size, its start, its smoothness, its review, and many stored games.

python bench/link.py [--starts N] [--only start|game|stored] [--games N ...]
"""

import argparse
import json
import os
import re
import shutil
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright
from stored_games import files_of_games

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT))

from tests.link.phone import Phone, Tab  # noqa: E402
from tests.link.static_host import StaticHost, build  # noqa: E402

THINKING_S = 0.2
_SHIPPED = {
    "index.html": """<title>Pyodide</title><script>
        new Worker("worker.js", { type: "module" }).onmessage = () => (globalThis.ms = performance.now());
    </script>""",
    "worker.js": "import { loadPyodide } from './pyodide.mjs'; await loadPyodide(); postMessage(0);",
}
# In the shell, with no round trips to count. It taps Play now, and notes when Roll is on offer.
_STOPWATCH = """if (self === top && location.host) {
    let asked;
    const timer = setInterval(() => {
        if (document.title === "Pyodide") clearInterval(timer);
        const page = document.querySelector("#page")?.contentDocument;
        if (page) globalThis.firstPageMs ??= performance.now();
        const setUp = { method: "POST", body: '{"pace": "instant"}' };
        asked ??= page?.defaultView.wahooLink.fetch("/api/v1/family/set-up", setUp);
        page?.querySelector("#play-now")?.click();
        if (!page?.querySelector("#dock[data-ready]") || !page.querySelector("#roll")) return;
        globalThis.ms = performance.now();
        clearInterval(timer);
    }, 10);
}"""
_WATCH_FRAMES = """async ([id, busy]) => {
    const { wahooLink } = document.querySelector("#page").contentWindow;
    const gaps = [], waits = [], end = performance.now() + 3000;
    const frames = (async () => {
        for (let last = performance.now(); last < end; last = performance.now()) {
            await new Promise(requestAnimationFrame);
            gaps.push(performance.now() - last);
        }
    })();
    while (busy && performance.now() < end) {
        const asked = performance.now();
        if (!(await wahooLink.fetch(`/api/v1/tables/${id}/hint`)).ok) throw new Error("No hint.");
        waits.push(performance.now() - asked);
    }
    await frames;
    return [Math.max(...gaps), waits[0]];
}"""


def seconds_to_start(phone: Any, url: str) -> tuple[float, float]:
    """Until it is ready, and until its first page showed."""
    page = phone.context.new_page()
    page.goto(url)
    ready = page.wait_for_function("() => globalThis.ms", polling=200, timeout=300_000).json_value()
    first_page = page.evaluate("globalThis.firstPageMs ?? 0")
    if url == phone.host.url:
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=200)
        Tab(page).play_steps(1)  # or the next Play now would come back to this game, and skip its roll-off
    page.close()
    return ready / 1000, first_page / 1000


def measure_starts(phone: Any, shipped_url: str, starts: int) -> None:
    phone.switch_on().context.add_init_script(_STOPWATCH)
    first, first_page = seconds_to_start(phone, phone.host.url)
    print(f"Over the wire, with no help from the host: {sum(n for _, n in phone.host.sent) / 1e6:.1f} MB")
    seconds_to_start(phone, shipped_url)
    rounds = [
        [seconds_to_start(phone, url)[0] for url in (shipped_url, phone.host.url)] for _ in range(starts)
    ]
    kept = phone.open().shell.evaluate("navigator.storage.estimate()")["usageDetails"]["caches"]
    print(f"Kept in the browser, beside the games: {kept / 1e6:.0f} MB")
    shipped, warm = (statistics.median(each) for each in zip(*rounds, strict=True))
    print(f"Pyodide as shipped, only to boot, from a warm cache: {shipped:.2f} s")
    print(f"To the first roll, from a warm cache: {warm:.2f} s, {warm / shipped:.2f} times that")
    print(f"To the first roll, on a first visit: {first:.2f} s, {first / shipped:.2f} times that")
    print(f"To the first page, on a first visit: {first_page:.2f} s")


def measure_game(phone: Any) -> None:
    tab = phone.open("/scores")
    seats = [{"kind": "person", "name": "Ann"}, *[{"kind": "computer", "level": "hard"}] * 3]
    table_id = tab.call("POST", "/tables", {"seats": seats, "pace": "instant"})["id"]
    tab.go(f"/t/{table_id}")
    tab.play(until=lambda task: task == "move" and len(tab.view()["moves"]) > 1)
    idle, _ = tab.shell.evaluate(_WATCH_FRAMES, [table_id, False])
    busy, hint = tab.shell.evaluate(_WATCH_FRAMES, [table_id, True])
    print(f"Longest frame in 3 s: {idle:.0f} ms with Python idle, {busy:.0f} ms with hints back to back")
    print(f"The first hint: {hint:.0f} ms")

    def is_won(task: str) -> bool:
        time.sleep(THINKING_S * (task != "won"))
        return task == "won"

    began = time.monotonic()
    _, steps = tab.play(until=is_won)
    won = time.monotonic()
    while not json.loads(tab.ask("GET", f"/tables/{table_id}/review")[1]).get("finished"):
        pass
    print(f"A Classic game against three `hard`: {steps} steps in {won - began:.0f} s")
    print(f"From the win to its review: {time.monotonic() - won:.1f} s")


def measure_stored(phone: Any, count: int, file: Path, starts: int) -> None:
    tab = phone.open("/about")
    tab.kept_for_offline()
    tab.kept_its_snapshot()
    began = time.monotonic()
    tab.page.locator("#all-games-file").set_input_files(file)
    tab.page.get_by_text("Added ").wait_for(timeout=600_000)
    opening, opening_peak = time.monotonic() - began, peak_megabytes(phone)
    rounds = []
    for _ in range(starts):
        phone.switch_off()
        phone.switch_on()
        times = [time.monotonic()]
        tab = phone.open()
        tab.page.locator("#score h3").first.wait_for()
        times.append(time.monotonic())
        tab.go("/scores")
        tab.page.locator("#standings h3").first.wait_for()
        times.append(time.monotonic())
        rounds.append([times[1] - times[0], times[2] - times[1], peak_megabytes(phone)])
    assert tab.call("GET", "/scores")["games"] == count
    tab.go("/about")
    began = time.monotonic()
    _, saved = tab.download(tab.page.get_by_text("Save all games"))
    start, scores, peak = (statistics.median(each) for each in zip(*rounds, strict=True))
    print(
        f"{count} games, {len(saved) / count / 1000:.1f} KB each: start {start:.2f} s,"
        f" scoreboard {scores:.2f} s, peak {peak:.0f} MB; saving {time.monotonic() - began:.2f} s;"
        f" opening {opening:.1f} s, peak {opening_peak:.0f} MB with a first visit"
    )


def peak_megabytes(phone: Any) -> float:
    """Of the largest of the browser's processes, as Linux counts it."""
    processes = phone.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    statuses = "".join(Path(f"/proc/{each['id']}/status").read_text() for each in processes["processInfo"])
    return max(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5, help="warm starts to take the median of")
    parser.add_argument("--only", choices=("start", "game", "stored"))
    parser.add_argument("--games", type=int, nargs="+", default=[100, 1000], help="counts of stored games")
    arguments = parser.parse_args()
    chromium = os.environ.get("WAHOO_CHROMIUM") or shutil.which("chromium")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, shipped = Path(folder, "site"), Path(folder, "shipped")
        if (built := build(site)).returncode:
            sys.exit(built.stderr)
        pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
        shutil.copytree(ROOT / f".site_cache/pyodide-{pinned}/node_modules/pyodide", shipped)
        for name, text in _SHIPPED.items():
            (shipped / name).write_text(text)
        with StaticHost(site) as host, StaticHost(shipped) as other_host:
            phone = Phone(playwright, chromium, Path(folder, "profile"), host)
            if arguments.only in (None, "start"):
                measure_starts(phone, other_host.url, arguments.starts)
                phone.switch_off()
            if arguments.only in (None, "game"):
                measure_game(phone)
                phone.switch_off()
            if arguments.only in (None, "stored"):
                for count, content in files_of_games(*sorted(arguments.games)).items():
                    (file := Path(folder, "games.sqlite")).write_bytes(content)
                    phone = Phone(playwright, chromium, Path(folder, f"profile-{count}"), host)
                    measure_stored(phone, count, file, arguments.starts)
                    phone.switch_off()


if __name__ == "__main__":
    main()
