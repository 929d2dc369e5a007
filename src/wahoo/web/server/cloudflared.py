"""The user's `cloudflared` program: finding it, running it as a quick tunnel, and reading what it says."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from wahoo.service.reachability import Installing

# One that was installed a moment ago is not yet on this process's PATH.
USUAL_FOLDERS = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%LocalAppData%\Microsoft\WinGet\Links",
)
_INSTALL_COMMANDS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
_DOWNLOADS = (
    "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/"
)
_HERE = Path(__file__).parent
# The link stands alone in a drawn box. Its other addresses, in the terms and in errors, do not.
_LINK = re.compile(r"\|\s+(https://[a-z0-9.-]+(?::[0-9]+)?)\s+\|")
_METRICS_PORT = re.compile(r"127\.0\.0\.1:([0-9]+)/metrics")


def find() -> str | None:
    usual = filter(os.path.isabs, map(os.path.expandvars, USUAL_FOLDERS))
    return shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *usual]))


def installing() -> Installing:
    """Linux has no one command: Cloudflare's page has a package for each kind."""
    return {"command": _INSTALL_COMMANDS.get(sys.platform), "page": _DOWNLOADS}


class Cloudflared:
    """One run, leading to a port on loopback. A thread reads its output into these attributes."""

    url: str | None = None
    metrics_port: int | None = None
    last_words = ""
    is_turned_away = False  # Cloudflare answers, but does not know this tunnel

    def __init__(self, program: str, port: int) -> None:
        flags = {
            "--config": str(_HERE / "cloudflared.yml"),
            "--protocol": "http2",  # some networks block UDP, and it takes minutes to give up on that
            "--metrics": "127.0.0.1:0",
            "--url": f"http://127.0.0.1:{port}",
        }
        command = [program, "tunnel", "--no-autoupdate", *(word for flag in flags.items() for word in flag)]
        self._supervisor = subprocess.Popen(
            [sys.executable, "-I", "-S", _HERE / "supervisor.py", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # These variables could make it run the user's named tunnel, or print no link.
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
            start_new_session=True,
            encoding="utf-8",
            errors="replace",
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def has_ended(self) -> bool:
        return not self._reader.is_alive()

    async def is_connected(self) -> bool:
        """It prints its link before that works, and keeps running when it loses Cloudflare. So ask it."""
        return await asyncio.to_thread(self._ask_if_ready)

    async def end(self) -> None:
        assert self._supervisor.stdin
        self._supervisor.stdin.close()
        await asyncio.to_thread(self._reader.join, 5)

    def _read(self) -> None:
        assert self._supervisor.stdout
        with self._supervisor.stdout as output:
            for line in output:
                if link := not self.url and _LINK.search(line):
                    self.url = link[1]
                if metrics := not self.metrics_port and _METRICS_PORT.search(line):
                    self.metrics_port = int(metrics[1])
                if "Unauthorized" in line or "Registered tunnel connection" in line:
                    self.is_turned_away = "Unauthorized" in line
                self.last_words = "".join(filter(str.isprintable, line.strip()[:300])) or self.last_words
        self._supervisor.wait()

    def _ask_if_ready(self) -> bool:
        asking = HTTPConnection("127.0.0.1", self.metrics_port, timeout=5)
        with suppress(OSError, HTTPException), closing(asking):
            asking.request("GET", "/ready")
            return asking.getresponse().status == 200
        return False
