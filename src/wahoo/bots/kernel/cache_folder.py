"""Where compiled code is kept.

Numba notices a change only in the file of a cached function, not in the files that it calls.
So the folder is named for a digest of all the kernel's sources.
"""

import atexit
import hashlib
import os
import platform
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_KERNEL = Path(__file__).parent
_BESIDE_THE_CODE = _KERNEL / "__pycache__"
_FILLED = "filled"


@cache
def path() -> Path:
    """A folder that can be written: beside the code if possible, or else the user's cache."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    name = f"kernel-{_digest()}"
    for parent in (chosen, _BESIDE_THE_CODE, user_cache_path("wahoo", appauthor=False)):
        if parent:
            with suppress(OSError):
                Path(parent, name).mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=Path(parent, name)).close()
                return Path(parent, name)
    scratch = tempfile.mkdtemp(prefix="wahoo-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    Path(scratch, name).mkdir()
    return Path(scratch, name)


def environment() -> dict[str, str]:
    """What makes a child process use this same code and folder."""
    return {"NUMBA_CACHE_DIR": str(path().parent), "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}


@contextmanager
def alone() -> Iterator[None]:
    """Makes other processes wait, so that they load what this one compiles.

    SQLite's is the one lock in the standard library that works everywhere and ends with its process.
    """
    with closing(sqlite3.connect(path() / "lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def is_filled() -> bool:
    return (path() / _FILLED).exists()


def mark_filled() -> None:
    with suppress(OSError):
        (path() / _FILLED).touch()


def _digest() -> str:
    digest = hashlib.sha256(f"{_KERNEL} {sys.version} {platform.machine()} {version('numba')}".encode())
    for source in (
        *sorted(_KERNEL.glob("*.py")),
        _KERNEL.parent / "heuristics.py",
        _KERNEL.parent / "hole_facts.py",
    ):
        digest.update(source.read_bytes())
    # Numba compiles again when a reinstall has changed only this time stamp.
    digest.update(str((_KERNEL / "entries.py").stat().st_mtime).encode())
    return digest.hexdigest()[:16]
