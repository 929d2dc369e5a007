"""Getting the compiled kernel ready without holding anything up. Nothing here imports Numba at once."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib.util import find_spec

from wahoo.engine.errors import WahooError

_lock = threading.Lock()
_warm = threading.Event()
_failures: list[str] = []

_WITHOUT = "The hard and expert players and the coach need Numba"


def unavailable_reason() -> str | None:
    """Why `hard`, `expert` and coaching cannot run here, or None if they can."""
    if not _numba_is_installed():
        return f"{_WITHOUT}, which is not installed. It may have no build for this computer or this Python."
    return _failures[0] if _failures else None


def require_kernel() -> None:
    if reason := unavailable_reason():
        raise WahooError(reason)


def is_warm() -> bool:
    """Whether the kernel is loaded, so that using it waits for nothing."""
    return _warm.is_set()


def warm_up() -> None:
    """Blocks until the kernel is loaded. If it cannot be, `unavailable_reason` then says why."""
    with _lock:
        if is_warm() or unavailable_reason():
            return
        from wahoo.bots.kernel import cache_folder

        if not cache_folder.is_filled():
            # Compiling holds the interpreter's lock for seconds on end, so another process does it.
            # If that one fails, the import below compiles here, or meets the same fault and reports it.
            with suppress(OSError):
                subprocess.run(
                    [sys.executable, "-P", "-m", "wahoo.bots.kernel"],
                    env=os.environ | cache_folder.environment(),
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    check=False,
                )
        try:
            import wahoo.bots.kernel.entries  # noqa: F401
        except (ImportError, OSError) as error:
            _failures.append(f"{_WITHOUT}, which does not load here: {error}")
        else:
            _warm.set()


def load_kernel() -> None:
    """`warm_up` for those who cannot go on without the kernel."""
    if not is_warm():
        warm_up()
        require_kernel()


@cache
def _numba_is_installed() -> bool:
    return find_spec("numba") is not None
