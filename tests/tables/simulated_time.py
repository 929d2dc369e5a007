"""An event loop whose clock jumps to the next timer, so that minutes pass in no time."""

import asyncio
import selectors


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._now = 0.0
        selector = selectors.DefaultSelector()
        selector.select = self._jump
        super().__init__(selector)

    def time(self):
        return self._now

    def _jump(self, seconds):
        assert seconds is not None, "everything waits, and no timer is set"
        self._now += seconds
        return []
