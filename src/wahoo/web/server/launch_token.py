"""The secret that makes a browser the computer's owner, and how it gets there unseen by other users."""

import html
import logging
import os
import re
import secrets
import shutil
import stat
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

FILE_NAME = "launch-token"
_READABLE_BY_OTHERS = stat.S_IRGRP | stat.S_IROTH
_log = logging.getLogger(__name__)


def token_of(folder: Path) -> str:
    """The same at every start, so that bookmarks last. One that another user could know is replaced."""
    path = folder / FILE_NAME
    with suppress(OSError, UnicodeError):
        if _is_private(path) and re.fullmatch("[0-9a-f]{32}", token := path.read_text().strip()):
            return token
    token = secrets.token_hex(16)
    try:
        _write_privately(path, token)
    except OSError as problem:  # a full disk must not keep the owner from deleting games
        _log.warning("Cannot keep %s: %s. This run's address will not work in the next.", path, problem)
    return token


def may_be_printed() -> bool:
    """To a terminal or a program, but not to the system's log or a file that others can read."""
    mode = os.fstat(sys.stdout.fileno()).st_mode
    return sys.stdout.isatty() or stat.S_ISFIFO(mode) or not mode & _READABLE_BY_OTHERS


@contextmanager
def browser_at(url: str, folder: Path) -> Iterator[None]:
    """Anyone can read a browser's command line, so that names a private page, which leads on to `url`."""
    if sys.platform == "win32" or (sys.platform == "darwin" and "BROWSER" not in os.environ):
        _open(url)  # Windows hides command lines from other users, and macOS passes it by a pipe
        yield
        return
    # A browser from a snap, as on Ubuntu, can read no hidden folder.
    page = (Path.home() if shutil.which("snap") else folder) / "open-wahoo.html"
    try:
        _write_privately(page, f'<meta http-equiv="refresh" content="0; url={html.escape(url)}">')
        _open(page.as_uri())
    except OSError as problem:
        _log.warning("Cannot open the browser: %s", problem)
    try:
        yield
    finally:
        with suppress(OSError):
            page.unlink()


def _open(url: str) -> None:
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _is_private(path: Path) -> bool:
    """On Windows a file has the permissions of its folder."""
    status = path.lstat()
    return sys.platform == "win32" or (status.st_uid == os.geteuid() and not status.st_mode & 0o077)


def _write_privately(path: Path, text: str) -> None:
    path.unlink(missing_ok=True)
    with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
