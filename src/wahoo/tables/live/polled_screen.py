"""A screen that has no socket, and so comes to fetch its messages."""

import asyncio

from wahoo.tables.live.audience import Message
from wahoo.tables.play.table import Visitor, new_secret

MOST_UNREAD = 100


class PolledScreen:
    """Keeps each message until a later request shows that it has arrived."""

    def __init__(self, visitor: Visitor, address: str, table_id: str) -> None:
        self.id, self.table_id = new_secret(), table_id
        self.visitor, self.address = visitor, address
        self.unread: list[Message] = []
        self.count = 0
        self.has_news, self.was_asked = asyncio.Event(), asyncio.Event()
        self.watching: asyncio.Task[None] | None = None

    def send(self, message: Message) -> None:
        self.unread = [*self.unread[1 - MOST_UNREAD :], message]
        self.count += 1
        self.has_news.set()
