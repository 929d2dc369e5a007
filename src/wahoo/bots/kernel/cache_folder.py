"""Where compiled code is kept.

Numba notices a change only in the file of a cached function, not in the files that it calls.
So the folder is named for a digest of every source that is compiled in. Numba also trusts whatever it
finds there, so a digest of the compiled files stands beside them.
"""

import atexit
import hashlib
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_KERNEL = Path(__file__).parent
_BESIDE_THE_CODE = _KERNEL / "__pycache__"
_SEAL = "digest"
SOURCES = (
    *sorted(_KERNEL.glob("*.py")),
    *(_KERNEL.parent / "network" / name for name in ("features.py", "inputs.py", "survey.py")),
    *(_KERNEL.parent / name for name in ("heuristics.py", "hole_facts.py")),
    *(_KERNEL.parents[1] / "engine" / name for name in ("board.py", "dice.py", "options.py", "routes.py")),
)


@cache
def path() -> Path:
    """A folder that can be written: beside the code if possible, or else the user's cache."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    name = f"kernel-{_digest()}"
    for parent in (chosen, _BESIDE_THE_CODE, user_cache_path("wahoo", appauthor=False)):
        if parent:
            with suppress(OSError):
                Path(parent, name).mkdir(parents=True, exist_ok=True)
                # Not by `tempfile`, which on Windows tries a folder that refuses it for ever.
                probe = Path(parent, name, f"probe-{os.getpid()}")
                probe.touch()
                probe.unlink()
                return Path(parent, name)
    scratch = tempfile.mkdtemp(prefix="wahoo-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    Path(scratch, name).mkdir()
    return Path(scratch, name)


def environment() -> dict[str, str]:
    """What makes a child process use this same code and folder."""
    return {"NUMBA_CACHE_DIR": str(path().parent), "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}


def is_whole() -> bool:
    """Whether the compiled files are there, and just as they were written."""
    try:
        return (path() / _SEAL).read_bytes() == _digest_of_files()
    except OSError:
        return False


@contextmanager
def filling() -> Iterator[None]:
    """For a block that imports the kernel. A folder that is not whole is emptied, and sealed after."""
    if not is_whole():
        with FileLock(path() / "lock"):
            if not is_whole():  # another process may have filled it meanwhile
                for file in _compiled_files():
                    file.unlink()
                yield
                (path() / _SEAL).write_bytes(_digest_of_files())
                return
    yield


def _compiled_files() -> list[Path]:
    return sorted(path().rglob("*.nb[ic]"))


def _digest_of_files() -> bytes:
    return hashlib.sha256(b"".join(file.read_bytes() for file in _compiled_files())).digest()


def _digest() -> str:
    digest = hashlib.sha256(f"{_KERNEL} {sys.version} {platform.machine()} {version('numba')}".encode())
    for source in SOURCES:
        digest.update(source.read_bytes())
    # Numba compiles again when a reinstall has changed only this time stamp.
    digest.update(str((_KERNEL / "entries.py").stat().st_mtime).encode())
    return digest.hexdigest()[:16]
