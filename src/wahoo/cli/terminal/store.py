"""The store as a game in the terminal uses it, perhaps beside a server."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from wahoo.storage.folder import data_folder
from wahoo.storage.store import Store

_ENDINGS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]


@contextmanager
def open_store(data: Path | None) -> Iterator[Store]:
    """It is closed, which leaves the games in one file, even if the terminal is closed first."""
    with closing(Store(data_folder(data))) as store, ExitStack() as handlers:
        # SQLite before 3.51.3 can lose commits if two writers both merge: sqlite.org/wal.html#walresetbug
        store.database.execute("PRAGMA wal_autocheckpoint = 0")
        for ending in _ENDINGS:
            if signal.getsignal(ending) == signal.SIG_DFL:
                signal.signal(ending, lambda number, _: sys.exit(128 + number))
                handlers.callback(signal.signal, ending, signal.SIG_DFL)
        yield store
