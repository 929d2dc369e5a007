"""The secret that a browser is known by.

A request without a cookie must be given one, as it may be a newcomer's. But browsers also drop cookies now
and then, and the new `wahoo` replaces theirs. So each secret is also set under a name that holds the time,
which nothing replaces, and the oldest of those counts.
"""

import hashlib
import re
import secrets
import time
from collections.abc import Iterator

_NAME = "wahoo"
_COOKIE = re.compile(rf"(?:^|; *)({_NAME}(?:-[0-9]{{13}})?)=([0-9a-f]{{64}})(?=;|$)")
_LIFE_S = 400 * 24 * 60 * 60  # the longest that browsers allow; each page renews it


class Cookies:
    """Those of one request."""

    def __init__(self, header: str) -> None:
        self._sent = dict[str, str](_COOKIE.findall(header))
        self._dated = sorted(self._sent.keys() - {_NAME})
        self._secret = self._sent.get(self._dated[0] if self._dated else _NAME) or secrets.token_hex(32)

    @property
    def are_missing(self) -> bool:
        return not self._sent

    @property
    def visitor_id(self) -> str:
        """Only this hash is ever stored, so a copy of the database holds nobody's cookie."""
        return hashlib.sha256(self._secret.encode()).hexdigest()[:32]

    def headers(self, *, renew: bool, secure: bool) -> Iterator[tuple[bytes, bytes]]:
        """What the reply sets. It takes back any cookie that this browser was given by mistake."""
        if not (renew or self.are_missing or len(self._dated) > 1):
            return
        oldest, *mistakes = self._dated or [f"{_NAME}-{time.time_ns() // 10**6:013}"]
        kept = [f"{name}={self._secret}; Max-Age={_LIFE_S}" for name in (_NAME, oldest)]
        for cookie in (*kept, *(f"{name}=; Max-Age=0" for name in mistakes)):
            yield b"set-cookie", f"{cookie}; Path=/; HttpOnly; SameSite=Lax{'; Secure' * secure}".encode()
