"""Servers whose `cloudflared` is the stand-in, and whose Wi-Fi is a second address on loopback."""

import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

PATIENCE_S = 60
WIFI_ADDRESS = "127.0.0.2"  # only a server that listens on every address answers here
_PRELUDE = """
import os
from wahoo.web.server import cloudflared, ports, tunnel
os.environ["PATH"] = {folder!r}
cloudflared.USUAL_FOLDERS = ()
tunnel.ASK_EVERY_S, tunnel.NAME_WAIT_S = 0.1, 0
ports.lan_address = lambda: {address!r}
"""


class StandIn:
    """A server that is given this `prelude` can find no other `cloudflared`."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.prelude = _PRELUDE.format(folder=str(folder), address=WIFI_ADDRESS)
        self.behave("working")
        (folder / "runs").touch()

    def install(self):
        certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=tunnel.test"
        files = ["-keyout", "key.pem", "-out", "certificate.pem"]
        subprocess.run(
            ["openssl", *certify.split(), *files], cwd=self.folder, capture_output=True, check=True
        )
        command = [sys.executable, "-I", str(Path(__file__).with_name("cloudflared.py")), str(self.folder)]
        if os.name == "nt":
            (self.folder / "cloudflared.bat").write_text(f"@{subprocess.list2cmdline(command)} %*")
        else:  # not by `exec`, so that it is a wrapper with a child, as some installers make
            (self.folder / "cloudflared").write_text(f'#!/bin/sh\n{shlex.join(command)} "$@"\n')
            (self.folder / "cloudflared").chmod(0o700)
        return self

    def behave(self, mode):
        (self.folder / "next mode").write_text(mode)
        (self.folder / "next mode").replace(self.folder / "mode")

    @property
    def runs(self):
        return [
            SimpleNamespace(**json.loads(line)) for line in (self.folder / "runs").read_text().splitlines()
        ]

    def crash(self):
        os.kill(self.runs[-1].pid, signal.SIGTERM)


def eventually(condition):
    """Waits for a condition to give something true, and returns that."""
    end = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < end, "It never came true."
        time.sleep(0.05)
    return result


def is_listening(port, address="127.0.0.1"):
    try:
        socket.create_connection((address, port), PATIENCE_S).close()
    except ConnectionError:
        return False
    return True
