"""Why a table said no. `code` is for programs, and the message is fit to show to a player."""

from typing import ClassVar

from wahoo.engine.errors import WahooError


class TableError(WahooError):
    code: ClassVar[str]


class NotFoundError(TableError):
    code = "not-found"

    def __init__(self, message: str = "There is no such game. It may have been deleted.") -> None:
        super().__init__(message)


class ForbiddenError(TableError):
    """Someone else may do this, but not the one who asked."""

    code = "forbidden"


class NotNowError(TableError):
    """The table is in no state for this."""

    code = "not-now"


class StaleError(TableError):
    """The command expected another step than the table is at."""

    code = "stale"


class StorageError(TableError):
    """The data folder cannot be read or written. Nothing was changed."""

    code = "storage"


class DamagedError(TableError):
    code = "damaged"


class NewerError(DamagedError):
    """A stored game has an option or a step that this Wahoo does not know."""


class WaitingError(StorageError):
    """The mailbox cannot take a step just now. The same command may be sent again."""

    code = "waiting"
