"""The site with its mailbox on the real workerd, as `run.py site DIR --serve PORT` runs it."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

from tests.link.static_host import ROOT

_SERVE = """import sys, pathlib, hosting
hosting.serve(pathlib.Path(sys.argv[1]), int(sys.argv[2]), pathlib.Path(sys.argv[3]))"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(process, port):
    while process.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise RuntimeError("The mailbox did not start.")


class MailboxHost:
    """`limits` are those of site/mailbox/limits.js."""

    def __init__(self, folder, state, **limits):
        self.folder, self.state, self.limits, self.port = folder, state, limits, free_port()
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self):
        self._process = subprocess.Popen(
            [sys.executable, "-c", _SERVE, self.folder, str(self.port), self.state],
            cwd=ROOT / "site",
            env=os.environ | {"MAILBOX_LIMITS": json.dumps(self.limits)},
            stdout=subprocess.DEVNULL,
        )
        wait_for_port(self._process, self.port)
        return self

    def kill(self):
        """As `kill -9` does."""
        self._process.kill()
        self._process.wait()

    def stored_entries(self):
        """Each log's, as they are on the disk. The mailbox must have been killed."""
        logs = []
        for file in self.state.glob("logs/*.sqlite"):
            with closing(sqlite3.connect(file)) as log, suppress(sqlite3.OperationalError):
                logs.append([entry for (entry,) in log.execute("SELECT entry FROM entries ORDER BY number")])
        return logs

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
