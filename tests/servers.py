"""A real `wahoo` server in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import tempfile

_SEEDED_DICE = """
import random
from wahoo.tables import referee
dice = random.Random({seed})
referee.roll_die = lambda: dice.randint(1, 6)
"""


class Server:
    """A `seed` makes the dice the same in every run. `prelude` is Python to run before the command."""

    def __init__(self, folder, *flags, seed=None, prelude=""):
        self.folder, self._flags = folder, flags
        self._prelude = prelude + ("" if seed is None else _SEEDED_DICE.format(seed=seed))
        self.port = 0
        self.errors = ""  # what it wrote to standard error, once it has ended
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def owner_url(self):
        """What it printed. The browser that opens this is the computer's owner."""
        return re.search(r"ready at (\S+)", self.greeting)[1]

    def start(self):
        """On the same port as before, if it has run before."""
        program = ["-c", f"{self._prelude}\nimport wahoo.cli; wahoo.cli.main()"]
        flags = ["--no-browser", "--port", str(self.port), "--data", str(self.folder), *self._flags]
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `kill`)
        self.process = subprocess.Popen(
            [sys.executable, *(program if self._prelude else ["-m", "wahoo"]), *flags],
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            if not (line := self.process.stdout.readline()):
                self.kill()
                raise RuntimeError(f"The server did not start: {self.errors}")
            self.greeting += line
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.greeting)[1])

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        if not self._stderr.closed:
            with self.process.stdout, self._stderr:
                self._stderr.seek(0)
                written = self._stderr.read().decode(errors="replace")
            self.errors += written
            sys.stderr.write(written)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def complaint(*arguments, prelude=""):
    """The one line with which the command refuses to start."""
    program = f"import webbrowser; webbrowser.open = id\n{prelude}\nimport wahoo.cli; wahoo.cli.main()"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (ended.returncode, ended.stdout, len(ended.stderr.splitlines())) == (2, "", 1), ended.stderr
    return ended.stderr
