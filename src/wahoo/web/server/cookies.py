"""The secret that a browser is known by, and the launch token if it has been given that.

A request without a cookie must be given one, as it may be a newcomer's. But browsers also drop cookies now
and then, and the new `wahoo` replaces theirs. So each secret is also set under a name that holds the time,
which nothing replaces, and the oldest of those counts.
"""

import hashlib
import re
import secrets
import time

from starlette.requests import cookie_parser

_NAME = "wahoo"
_COOKIE = re.compile(rf"(?:^|; *)({_NAME}(?:-[0-9]{{13}})?)=([0-9a-f]{{64}})(?=;|$)")
_LIFE_S = 400 * 24 * 60 * 60  # the longest that browsers allow; each page renews it


def owner_cookie_name(token: str) -> str:
    """Browsers share cookies between ports, so each data folder needs a name of its own."""
    return f"{_NAME}-owner-{_hashed(token)[:8]}"


class Cookies:
    """Those of one request. `offered` is a token in its address."""

    def __init__(self, header: str, token: str, offered: str = "") -> None:
        self._sent = dict[str, str](_COOKIE.findall(header))
        self._dated = sorted(self._sent.keys() - {_NAME})
        self._secret = self._sent.get(self._dated[0] if self._dated else _NAME) or secrets.token_hex(32)
        self._token = token
        shown = offered, cookie_parser(header).get(owner_cookie_name(token), "")
        self.has_token = any(secrets.compare_digest(each.encode(), token.encode()) for each in shown)

    @property
    def are_missing(self) -> bool:
        return not self._sent

    @property
    def visitor_id(self) -> str:
        """Only this hash is ever stored, so a copy of the database holds nobody's cookie."""
        return _hashed(self._secret)[:32]

    def headers(self, *, renew: bool, secure: bool) -> list[tuple[bytes, bytes]]:
        """What the reply sets. It takes back any cookie that this browser was given by mistake."""
        if not (renew or self.are_missing or len(self._dated) > 1):
            return []
        oldest, *mistakes = self._dated or [f"{_NAME}-{time.time_ns() // 10**6:013}"]
        kept = dict.fromkeys((_NAME, oldest), self._secret)
        if self.has_token:
            kept[owner_cookie_name(self._token)] = self._token
        cookies = [f"{name}={value}; Max-Age={_LIFE_S}" for name, value in kept.items()]
        cookies += [f"{name}=; Max-Age=0" for name in mistakes]
        attributes = f"Path=/; HttpOnly; SameSite=Lax{'; Secure' * secure}"
        return [(b"set-cookie", f"{cookie}; {attributes}".encode()) for cookie in cookies]


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
