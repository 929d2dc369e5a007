"""A browser with a disk of its own, and playing in its tabs."""

import json
import os
import signal
import time
from contextlib import suppress
from urllib.parse import urljoin

from playwright.sync_api import Error

from tests.browser.screens import PHONE
from tests.link.static_host import NEIGHBORS_WORKER

PATIENCE_MS = 60_000
_NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_NO_MOVE_PLAYS_ITSELF = """try {
    localStorage.setItem("wahoo.preferences", '{"autoForced": false}');
} catch {}"""
FIND_SNAPSHOT = """async () => {
    const name = (await caches.keys()).find(name => name.includes("snapshot"));
    const cache = name && await caches.open(name), [key] = cache ? await cache.keys() : [];
    return key && [cache, key];
}"""
_CALL = """async ([method, path, body]) => {
    const page = document.querySelector("#page").contentWindow;
    const reply = await page.wahooLink.fetch("/api/v1" + path, { method, body });
    return [reply.status, await reply.text()];
}"""
_TASK = """done => {
    const page = document.querySelector("#page")?.contentDocument;
    const step = page?.querySelector("#dock")?.dataset.ready;
    const move = "#dock :is([data-move], #more-moves):not([hidden])";
    const tasks = { won: 'a[href$="/review"]:not(#menu *)', roll: "#roll", move };
    const task = Object.keys(tasks).find(name => page?.querySelector(tasks[name])?.checkVisibility());
    return step && step !== done && task && [task, step];
}"""


class Phone:
    def __init__(self, playwright, chromium, profile, host):
        self._playwright, self._chromium, self._profile, self.host = playwright, chromium, profile, host
        self.context, self.faults = None, []

    def switch_on(self, **options):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=self._chromium,
            args=[_NO_OTHER_HOST],
            **{"reduced_motion": "reduce", **PHONE, **options},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_NO_MOVE_PLAYS_ITSELF)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", self._note_breach)
        self.context.on("request", self._note_stray)
        return self

    def switch_off(self):
        if self.context:
            with suppress(Error):  # it may have been killed
                self.context.close()
        self.context = None

    def kill(self):
        """As when the battery dies: the browser has no chance to write anything more."""
        session = self.context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with suppress(OSError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        self.switch_off()

    def run_first_in_worker(self, script):
        """To stand in for a browser that lacks something."""
        self.context.route(
            "**/worker/main.js",
            lambda route: route.fulfill(body=script + route.fetch().text(), content_type="text/javascript"),
        )

    def open(self, address=""):
        if not self.context:
            self.switch_on()
        tab = Tab(self.context.new_page())
        tab.shell.goto(self.host.url + (address and f"#{address}"))
        return tab

    def _note_breach(self, message):
        if any(sign in message.text for sign in ("Content Security Policy", "Traceback")):
            self.faults.append(message.text)

    def _note_stray(self, request):
        if not request.url.startswith(
            (self.host.url, urljoin(self.host.url, NEIGHBORS_WORKER), "blob:", "data:")
        ):
            self.faults.append(request.url)


class Tab:
    """`shell` is the browser's page, and `page` is whichever of Wahoo's is in its frame."""

    def __init__(self, shell):
        self.shell, self.page = shell, shell.frame_locator("#page")

    @property
    def address(self):
        return self.shell.evaluate("location.hash.slice(1)")

    def started(self):
        """`resumed` if Python came from its snapshot."""
        self.page.locator("body").wait_for(state="attached")
        return self.shell.locator("html[data-python]").get_attribute("data-python")

    def until(self, script):
        """Waits for a script's promise to give something true."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.shell.evaluate(script):
            assert time.monotonic() < deadline, script
            self.shell.wait_for_timeout(100)

    def until_api(self, path, is_right):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not is_right(reply := self.call("GET", path)):
            assert time.monotonic() < deadline, reply
            self.shell.wait_for_timeout(100)

    def kept_for_offline(self):
        self.until("navigator.serviceWorker.controller?.state === 'activated'")
        self.until("navigator.serviceWorker.controller.scriptURL.endsWith('/service-worker.js')")

    def kept_its_snapshot(self):
        self.until(f"({FIND_SNAPSHOT})().then(Boolean)")

    def go(self, address):
        old = self.shell.wait_for_selector("#page")
        old.evaluate("(frame, address) => frame.contentWindow.wahooLink.go(address)", address)
        self.shell.wait_for_function("old => !old.isConnected", arg=old)

    def ask(self, method, path, body=None):
        self.shell.wait_for_selector("#page")
        text = body if body is None or isinstance(body, str) else json.dumps(body)
        return self.shell.evaluate(_CALL, [method, path, text])

    def call(self, method, path, body=None):
        status, text = self.ask(method, path, body)
        assert status < 300, text
        return json.loads(text or "null")

    def view(self):
        return self.call("GET", self.address.replace("/t/", "/tables/"))

    def new_game(self, level="hard", pace="instant", **options):
        empty = {"kind": "empty"}
        seats = [{"kind": "person", "name": "Ann"}, empty, {"kind": "computer", "level": level}, empty]
        table = self.call("POST", "/tables", {"rules": {"options": options}, "seats": seats, "pace": pace})
        self.go(f"/t/{table['id']}")
        return table["id"]

    def task(self, done=None):
        """`roll`, `move` or `won`, with the step, once the step that is `done` has gone by."""
        return self.shell.wait_for_function(_TASK, arg=done).json_value()

    def task_now(self):
        return self.shell.evaluate(_TASK)

    def play(self, until, done=None):
        """By the keyboard, up to the first task that `until` accepts."""
        while True:
            task, done = self.task(done)
            if until(task):
                return task, done
            assert task != "won"
            self.shell.keyboard.press("r" if task == "roll" else "1")

    def play_steps(self, count):
        steps = iter(range(count, -1, -1))
        return self.play(until=lambda task: not next(steps))

    def download(self, locator):
        with self.shell.expect_download() as started:
            locator.click()
        return started.value.suggested_filename, started.value.path().read_bytes()
