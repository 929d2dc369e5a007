"""The server's log: failures only, on standard error, with nothing in it that opens a game or a seat."""

import logging
import re
import time

from cachetools import TTLCache

# Cookies, their hashes, seats' keys and tables' addresses are all long and hexadecimal.
_SECRET = re.compile(r"[0-9a-f]{24,}")
_QUIET_S = 60
_NETWORK_NAME_DELETED = 64


class _WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """Four digits are left, by which two lines about one game can be matched."""
        return _SECRET.sub(lambda secret: f"{secret[0][:4]}...", super().format(record))


class _NewsOnly(logging.Filter):
    """A full disk fails every command, and must not be filled further with saying so."""

    def __init__(self) -> None:
        super().__init__()
        self._said = TTLCache[tuple[str, str], bool](100, _QUIET_S, time.monotonic)

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info and record.exc_info[1]
        hung_up = isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == _NETWORK_NAME_DELETED
        news = record.getMessage(), repr(error)
        if news in self._said or (hung_up and record.name == "asyncio"):  # Windows reports each such phone
            return False
        self._said[news] = True
        return True


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutSecrets("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    handler.addFilter(_NewsOnly())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
