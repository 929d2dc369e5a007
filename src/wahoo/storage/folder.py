"""The data folder on a computer's disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from wahoo.storage.backup import back_up_daily
from wahoo.storage.failures import failures_as
from wahoo.tables.errors import StorageError


def with_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise StorageError(f"Cannot use {str(path)!r}: {path.parts[0]!r} is nobody's home folder.") from None


def named_folder(given: Path | None) -> Path:
    """The folder that `--data` names, or else the user's own."""
    return (with_home(given) if given else user_data_path("wahoo", appauthor=False)).absolute()


def data_folder(given: Path | None) -> Path:
    """The named folder, ready for its database to be opened. It is made if it is missing."""
    folder = named_folder(given)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as problem:
        cause = "it is a file" if isinstance(problem, FileExistsError) else problem.strerror
        raise StorageError(f"Cannot use {str(folder)!r} as the data folder: {cause}.") from None
    back_up_daily(folder)  # before any migration
    return folder


@contextmanager
def claim_folder(folder: Path) -> Iterator[None]:
    """Keeps other servers out meanwhile. The system lets go of it however this one ends."""
    lock = FileLock(folder / "server.lock", timeout=0)
    with failures_as(f"Cannot use {str(folder)!r} as the data folder"):
        try:
            lock.acquire()
        except Timeout:
            raise StorageError(
                f"Wahoo is already running with the data folder {str(folder)!r}. "
                "Use that one, stop it, or choose another folder with --data."
            ) from None
    try:
        yield
    finally:
        lock.release()
