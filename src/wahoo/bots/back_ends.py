"""Picks the evaluator's back end: the compiled kernel once it is loaded, and plain Python until then.

Nothing else knows that the kernel takes time to compile and load, or that it may be missing.
"""

import atexit
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Protocol

from wahoo.engine.position import Position


class BackEnd(Protocol):
    """Chances are by arm, for the best place still open. A move is an index into `legal_moves()`."""

    def chances(self, positions: Sequence[Position]) -> list[list[float]]: ...

    def roll_chances(self, positions: Sequence[Position]) -> list[list[list[float]]]: ...

    def best_move(self, position: Position) -> int: ...

    def searched_move(self, position: Position, seed: int) -> int: ...


_preparing, _importing = threading.Lock(), threading.Lock()
_kernel: BackEnd | None = None
_failure: str | None = None


def ready() -> BackEnd:
    """The fastest back end that answers without waiting. The first call sends for the kernel."""
    if not _kernel and not why_no_kernel():
        _load_in_background()
    return _kernel or _plain()


def fastest() -> BackEnd:
    """The same back end at every call, for work that must repeat exactly. This may wait for a compile."""
    return kernel() or _plain()


def kernel() -> BackEnd | None:
    """Waits for the compiled back end. If there can be none, `why_no_kernel` says why."""
    global _kernel, _failure
    with _preparing:
        if not _kernel and not why_no_kernel():
            try:
                _kernel = _load()
            except Exception as error:  # whatever is wrong with Numba, plain Python can still play
                _failure = f"Numba does not load here ({type(error).__name__}: {error})"
    return _kernel


def is_loaded() -> bool:
    return _kernel is not None


def why_no_kernel() -> str | None:
    return _why_no_numba() or _failure


@cache
def _why_no_numba() -> str | None:
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        return "Numba is switched off"
    return None if find_spec("numba") else "Numba is not installed"


def _plain() -> BackEnd:
    from wahoo.bots import plain

    return plain


@cache
def _load_in_background() -> None:
    # Python may crash if it ends in the middle of loading machine code. A compile is not waited for.
    atexit.register(_importing.acquire, timeout=30)
    threading.Thread(target=kernel, name="kernel-loader", daemon=True).start()


def _load() -> BackEnd:
    import subprocess

    from wahoo.bots.kernel import cache_folder

    if not cache_folder.is_whole():
        # Compiling holds the interpreter's lock for seconds on end, so another process does it.
        # If that one fails, the import below compiles, or meets the same fault and reports it.
        with suppress(OSError):
            subprocess.run(
                [sys.executable, "-P", "-m", "wahoo.bots.kernel"],
                env=os.environ | cache_folder.environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                check=False,
            )
    with _importing, cache_folder.filling():
        from wahoo.bots.kernel import back_end
    return back_end
