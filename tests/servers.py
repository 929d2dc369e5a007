"""A real `wahoo` server in a process of its own, on loopback."""

import re
import subprocess
import sys

# The real command, with dice that are the same in every run.
_SEEDED = """
import random, sys
from wahoo.cli import main
from wahoo.tables import referee
dice = random.Random(int(sys.argv.pop(1)))
referee.roll_die = lambda: dice.randint(1, 6)
main()
"""


class Server:
    def __init__(self, folder, *flags, seed=None):
        self.folder, self._flags, self._seed = folder, flags, seed
        self.port = 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On the same port as before, if it has run before."""
        program = ["-m", "wahoo"] if self._seed is None else ["-c", _SEEDED, str(self._seed)]
        flags = ["--no-browser", "--port", str(self.port), "--data", str(self.folder), *self._flags]
        self.process = subprocess.Popen([sys.executable, *program, *flags], stdout=subprocess.PIPE)
        greeting = self.process.stdout.readline().decode()
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1])

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
