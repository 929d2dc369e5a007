"""A slow line to a port on this computer. Unlike a browser's own throttle, it holds for its workers too."""

import socket
import threading
import time
from contextlib import suppress


class SlowLine:
    def __init__(self, port: int, bits_a_second: int) -> None:
        self._port, self._bits_a_second, self._turn = port, bits_a_second, threading.Lock()
        self._listener, self._free_at = socket.create_server(("127.0.0.1", 0)), 0.0
        self.url, self.received = f"http://127.0.0.1:{self._listener.getsockname()[1]}/", 0
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        while True:
            near, far = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._port))
            for ends in ((near, far, False), (far, near, True)):
                threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, target: socket.socket, is_down: bool) -> None:
        with suppress(OSError), target:
            while chunk := source.recv(8192):
                if is_down:
                    self._wait_for(len(chunk))
                target.sendall(chunk)
            target.shutdown(socket.SHUT_RDWR)

    def _wait_for(self, size: int) -> None:
        with self._turn:
            self.received += size
            due = self._free_at = max(self._free_at, time.monotonic()) + size * 8 / self._bits_a_second
        time.sleep(max(0, due - time.monotonic()))
