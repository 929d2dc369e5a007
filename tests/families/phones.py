"""Phones that each run the link's carrier, and a mailbox in memory, on a simulated clock."""

import asyncio
import json
import random
from collections import Counter, defaultdict
from itertools import count

from tests.tables.simulated_time import SimulatedLoop
from wahoo.web.link.carrier import Carrier

SHORT = {"preset": "fire-station", "options": {"marbles": 2, "arm_holes": 12}, "title": "Ours"}


class RefusedError(Exception):
    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code = code


class World:
    """`trouble` is what the mailbox answers instead, and `drops` the share of its replies that are lost."""

    def __init__(self, folder, seed=0):
        self.folder, self.luck, self.loop = folder, random.Random(seed), SimulatedLoop()
        self.logs, self.epochs, self.listeners = defaultdict(list), {}, []
        self.trouble, self.drops, self.asked = None, 0, Counter()
        self.phones, self.numbers = [], count(1)

    def run(self, job):
        return self.loop.run_until_complete(job)

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    def phone(self):
        self.phones.append(Phone(self))
        return self.phones[-1]

    def set_trouble(self, trouble):
        self.trouble = trouble
        self.reconnect()

    def lose_everything(self):
        self.set_trouble("unreachable")
        self.logs.clear()
        self.epochs.clear()
        self.set_trouble(None)

    def put(self, key, text):
        epoch = self.epochs.setdefault(key, f"epoch {next(self.numbers)}")
        self.logs[key].append(text)
        self.announce(key, type="entries", epoch=epoch, start=len(self.logs[key]) - 1, entries=[text])

    def announce(self, key, but=None, **news):
        for listener in self.listeners:
            if listener.key == key and listener.is_up and listener is not but:
                listener.tell(**news)

    def reconnect(self):
        for listener in self.listeners:
            if listener.is_up != (is_up := not (self.trouble or listener.phone.is_offline)):
                listener.is_up = is_up
                listener.tell(type="state", up=is_up)
        up = [listener for listener in self.listeners if listener.is_up]
        for listener in up:
            others = (each for each in up if each.key == listener.key and each is not listener)
            listener.tell(type="cards", cards=[each.text for each in others if each.text])

    def close(self):
        for phone in self.phones:
            phone.stop()
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.wait(0.1)
        self.loop.close()


class Listener:
    def __init__(self, phone, key, hear):
        self.phone, self.world, self.key, self.hear = phone, phone.world, key, hear
        self.text, self.is_up = None, False
        self.world.listeners.append(self)
        self.world.reconnect()

    def tell(self, **news):
        self.world.loop.call_soon(lambda: self in self.world.listeners and self.hear(json.dumps(news)))

    def card(self, text):
        self.text = text
        self.world.reconnect()

    def note(self, text):
        self.world.announce(self.key, but=self, type="note", text=text)

    def close(self):
        self.world.listeners.remove(self)
        self.world.reconnect()


class Phone:
    """It is its own mailbox client. `view` is what its screen was last sent."""

    def __init__(self, world):
        self.world, self.cookie, self.updates = world, "", 0
        self.is_offline, self.carrier, self.view, self.messages, self._screen = False, None, None, [], None
        self.wipe()

    def wipe(self):
        self.stop()
        self.folder = self.world.folder / f"phone-{next(self.world.numbers)}"
        self.folder.mkdir()
        self.start()

    def start(self):
        async def started():
            carrier = Carrier(str(self.folder), "https://wahoo.test/", lambda: asyncio.sleep(0, ""), self)
            await carrier._mail.write(lambda store: store.database.execute("PRAGMA synchronous = OFF"))
            return carrier

        self.carrier = self.carrier or self.world.run(started())

    def stop(self):
        if self.carrier:
            self.look_away()
            self.world.run(self.carrier.close())
        self.carrier = None

    def go_offline(self, is_offline=True):
        self.is_offline = is_offline
        self.world.reconnect()

    def ask(self, method, path, body=None):
        answer = self.carrier.answer(method, f"/api/v1{path}", json.dumps(body).encode())
        status, headers, content = self.world.run(answer)
        reply = json.loads(content) if "json" in json.loads(headers)["Content-Type"] else content
        if status >= 400:
            raise RefusedError(**reply["error"])
        return reply

    def get(self, path):
        return self.ask("GET", path)

    def post(self, path, **body):
        return self.ask("POST", path, body)

    def watch(self, table_id):
        def deliver(text):
            self.messages.append(message := json.loads(text))
            self.view = message.get("view", self.view)

        self.look_away()
        number = next(self.world.numbers)
        self._screen = number, self.world.loop.create_task(self.carrier.watch(number, table_id, deliver))
        self.world.wait(0.5)

    def look_away(self):
        if self._screen:
            self.world.run(self.carrier.leave(self._screen[0]))
            self.world.run(self._screen[1])
        self.view = self._screen = None

    def do(self, kind, view=None, **details):
        view = view or self.view
        return self.post(f"/tables/{view['id']}/commands", type=kind, step=view["step"], **details)

    def take_turn(self):
        """Says whether it had one."""
        if not (self.view and self.view["you"]["may_act"]):
            return False
        moves = self.view["moves"]
        self.do("move", move=moves[-1]["move"]) if moves else self.do("roll")
        return True

    async def read(self, key, start):
        return await self._over_the_line("read", lambda: self._page(key, start))

    async def append(self, key, at, epoch, text):
        def appended():
            if stored := (self.world.epochs.get(key, ""), len(self.world.logs[key])) == (epoch, at):
                self.world.put(key, text)
            return self._page(key, at) | {"stored": stored}

        return await self._over_the_line("append", appended)

    def listen(self, key, hear):
        return Listener(self, key, hear)

    async def keys(self):
        return await self._over_the_line("keys", lambda: {"text": self.cookie})

    async def keepKeys(self, text):
        return await self._over_the_line("keys", lambda: setattr(self, "cookie", text) or {})

    def update(self):
        self.updates += 1

    def _page(self, key, start):
        log = self.world.logs[key]
        return {"epoch": self.world.epochs.get(key, ""), "length": len(log), "entries": log[start:]}

    async def _over_the_line(self, kind, job):
        world = self.world
        await asyncio.sleep(world.luck.uniform(0.01, 0.05))
        if world.trouble or self.is_offline:
            return json.dumps({"trouble": world.trouble or "unreachable"})
        world.asked[kind] += 1
        reply = job()
        await asyncio.sleep(world.luck.uniform(0.01, 0.05))
        return json.dumps({"trouble": "unreachable"} if world.luck.random() < world.drops else reply)
