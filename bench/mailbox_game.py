"""Four phones at the mailbox, on workerd: what a game costs, how soon a step shows, and how quick joining is.

python bench/mailbox_game.py [--only game|joining|invitation]
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright
from slow_line import SlowLine
from stored_games import NAMES, files_of_games

sys.path.append(str(Path(__file__).resolve().parents[1]))

from tests.link.mailbox_host import MailboxHost
from tests.link.relatives import Phones, come_in, play
from tests.link.static_host import build

FREE_A_DAY = 100_000
MESSAGES_A_REQUEST = 20  # as Cloudflare counts those that come in on a socket
ROWS_A_LOG = 6  # beside its entries: its table, epoch and alarm, and its sender's count and alarm
STEPS_ON_ONE_SCREEN = 100
THINKING_S = 0.2  # or looking for the next turn would take the processor from the phones
_COUNT_REQUESTS = """() => {
    const counts = globalThis.counts = { requests: 0, messages: 0 }, { send } = WebSocket.prototype;
    const counting = (trap, name) => ({ [trap]: (...given) => (counts[name]++, Reflect[trap](...given)) });
    globalThis.fetch = new Proxy(fetch, counting("apply", "requests"));
    globalThis.WebSocket = new Proxy(WebSocket, counting("construct", "requests"));
    WebSocket.prototype.send = new Proxy(send, counting("apply", "messages"));
}"""
# When each step was asked for, and when it was at rest on this screen.
_STOPWATCH = """() => {
    const page = document.querySelector("#page").contentDocument, dock = page.querySelector("#dock");
    Object.assign(globalThis, { tapped: {}, shown: {} });
    page.addEventListener("keydown", () => (tapped[Number(dock.dataset.ready) + 1] = Date.now()), true);
    const note = () => (shown[dock.dataset.ready] ??= Date.now());
    new MutationObserver(note).observe(dock, { attributes: true });
}"""


def timed_play(tabs: list[Any], steps: int | None) -> tuple[int, float]:
    """The taps, and the median of the milliseconds from each until the last of the screens showed it."""
    for tab in tabs:
        tab.page.locator("#dock[data-ready]").wait_for()
        tab.shell.evaluate(_STOPWATCH)
    play(tabs, steps, THINKING_S)
    tapped = {step: at for tab in tabs for step, at in tab.shell.evaluate("tapped").items()}
    screens = [tab.shell.evaluate("shown") for tab in tabs]
    seen = [step for step in tapped if all(step in shown for shown in screens)]
    return len(tapped), statistics.median(
        max(shown[step] for shown in screens) - tapped[step] for step in seen
    )


def measure_game(phones: Any, mailbox: Any) -> None:
    host = phones.new().open()
    host.call("POST", "/family/set-up", {"pace": "instant"})
    host.call("POST", "/family/invitation", {"me": NAMES[0], "others": NAMES[1:]})
    link = host.call("GET", "/family/link")["url"]
    tabs = [host, *(come_in(phones.new(), link, name) for name in NAMES[1:])]
    people = [each["id"] for each in host.call("GET", "/family")["people"]]

    seats = [{"kind": "relative", "person": person} for person in people]
    for tab in tabs:
        tab.shell.workers[-1].evaluate(_COUNT_REQUESTS)
    table = host.call("POST", "/family/tonight", {"seats": seats})["id"]
    host.go(f"/t/{table}")
    taps, apart = timed_play(tabs, None)
    for tab in tabs:
        tab.until_api("/scores", lambda scores: scores["groups"])
    counts = [tab.shell.workers[-1].evaluate("counts") for tab in tabs]
    requests = sum(each["requests"] + each["messages"] / MESSAGES_A_REQUEST for each in counts)
    mailbox.kill()
    logs = mailbox.stored_entries()
    rows = sum(len(log) + ROWS_A_LOG for log in logs)
    mailbox.start()

    seats = [{"kind": "person", "name": name} for name in ("Di", "Ed", "Flo", "Hal")]
    host.go(f"/t/{host.call('POST', '/tables', {'seats': seats, 'pace': 'instant'})['id']}")
    _, alone = timed_play([host], STEPS_ON_ONE_SCREEN)
    print(f"A Classic game of {taps} taps: {requests / taps:.2f} requests and {rows / taps:.2f} rows a tap")
    print(f"It is {sum(len(entry) for log in logs for entry in log) / 1000:.0f} KB in the mailbox")
    print(f"The free plan carries {FREE_A_DAY / max(requests, rows):.0f} such games a day")
    print(f"A step takes {alone:.0f} ms on one screen, {apart:.0f} ms to all four: {apart / alone:.1f} times")


def measure_joining(phones: Any, folder: Path) -> None:
    links, times = {}, defaultdict[int, list[float]](list)
    for count in (10, 1000):
        (file := folder / "games.sqlite").write_bytes(files_of_games(count)[count])
        host = phones.new().open("/about")
        host.page.locator("#all-games-file").set_input_files(file)
        host.page.get_by_text("Added ").wait_for()
        links[count] = host.call("GET", "/family/link")["url"]
        phones.switch_off()
    for count, link in [*links.items()] * 5:
        phone = phones.new()
        began = time.monotonic()
        tab = come_in(phone, link, "Gran")
        tab.page.locator("#score h3").first.wait_for()
        times[count].append(time.monotonic() - began)
        assert tab.call("GET", "/scores")["games"] == count
        phone.switch_off()
    for count, seconds in times.items():
        print(f"From the link of a family of {count} games to its score: {statistics.median(seconds):.1f} s")


def measure_invitation(phones: Any, mailbox: Any) -> None:
    host = (hosts := phones.new()).open()
    host.call("POST", "/family/invitation", {"me": NAMES[0], "others": NAMES[1:]})
    link = host.call("GET", "/family/link")["url"]
    hosts.switch_off()
    phone = phones.new(visited_before=False)
    phone.host = line = SlowLine(mailbox.port, bits_a_second=1_500_000)
    began = time.monotonic()
    tab = phone.open(link.partition("#")[2])
    tab.page.get_by_role("button", name="Gran").click()
    asked = time.monotonic() - began
    tab.page.get_by_text("Hello, Gran.").wait_for(timeout=300_000)
    joined = time.monotonic() - began
    tab.kept_for_offline()
    print(f"An invitation on a first visit, at 1.5 Mbit/s: {line.received / 1e6:.2f} MB")
    print(f'"Who are you?" after {asked:.1f} s, and in the family after {joined:.0f} s')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("game", "joining", "invitation"))
    only = parser.parse_args().only
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        if (built := build(folder / "site")).returncode:
            sys.exit(built.stderr)
        with (
            MailboxHost(folder / "site", folder / "logs") as mailbox,
            Phones(playwright, mailbox, folder) as phones,
        ):
            if only in (None, "game"):
                measure_game(phones, mailbox)
                phones.switch_off()
            if only in (None, "joining"):
                measure_joining(phones, folder)
            if only in (None, "invitation"):
                measure_invitation(phones, mailbox)


if __name__ == "__main__":
    main()
