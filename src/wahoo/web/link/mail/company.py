"""The other phones at a table that this one is watching: their steps, their presence and their reactions."""

import json
from contextlib import suppress
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError

from wahoo.service.play.tables import Reaction
from wahoo.tables.live.audience import Message
from wahoo.tables.live.room import Room
from wahoo.tables.play.commands import Arm
from wahoo.tables.play.table import Visitor, new_secret
from wahoo.web.link.mail.mailbox import GOES_ON, OUT_OF_REACH
from wahoo.web.link.mail.storage import MailStorage

STAGGER_S = 1.5  # between one phone's turn to play the computers and the next's


class _Card(BaseModel):
    id: str
    people: tuple[str, ...]


class _Note(Reaction):
    arm: Arm


@dataclass(eq=False)
class _OtherPhone:
    """It counts as present. It draws its own views."""

    visitor: Visitor

    def send(self, message: Message) -> None:
        pass


class Company:
    def __init__(self, storage: MailStorage, room: Room) -> None:
        self._storage, self._room, self._id = storage, room, new_secret()
        self._others: dict[Visitor, _OtherPhone] = {}
        self._card: _Card | None = None
        self._is_passing_on = False
        self._listener = storage.mailbox.client.listen(room.table.id, self._hear)

    def see(self, visitor: Visitor, message: Message) -> None:
        """Whatever this phone's own screen is sent."""
        if self._card != (card := _Card(id=self._id, people=visitor.people)):
            self._card = card
            self._listener.card(card.model_dump_json())
        if message.get("type") == "reaction" and not self._is_passing_on:
            self._listener.note(json.dumps({"arm": message["arm"], "reaction": message["reaction"]}))

    def close(self) -> None:
        self._listener.close()
        self._seat([])

    def _hear(self, text: str) -> None:
        news, storage, table_id = json.loads(text), self._storage, self._room.table.id
        with suppress(ValidationError):
            if news["type"] == "entries":
                storage.rounds.in_the_background(storage.tables.fetch(table_id, news))
            elif news["type"] == "cards":
                self._seat([_Card.model_validate_json(card) for card in news["cards"] if card])
            elif news["type"] == "note":
                note, self._is_passing_on = _Note.model_validate_json(news["text"] or ""), True
                self._room.send_all({"type": "reaction", **note.model_dump()})
                self._is_passing_on = False
            else:
                storage.rounds.in_the_background(self._follow_line(news["up"]))

    async def _follow_line(self, is_up: bool) -> None:
        storage, room = self._storage, self._room
        if not is_up:
            self._seat([])
        if await storage.is_shared(room.table):
            room.send_all({"type": "mailbox", "message": "" if is_up else f"{OUT_OF_REACH} {GOES_ON}"})
        if is_up:
            await storage.tables.fetch(room.table.id)
            await storage.tables.send(room.table.id)

    def _seat(self, cards: list[_Card]) -> None:
        room, visitors = self._room, {Visitor(card.id, people=card.people) for card in cards}
        for visitor in visitors - self._others.keys():
            room.join(self._others.setdefault(visitor, _OtherPhone(visitor)))
            self._storage.rounds.send_soon()
        for visitor in self._others.keys() - visitors:
            room.leave(self._others.pop(visitor))
        room.holds_back_s = STAGGER_S * sum(card.id < self._id for card in cards)
        (self._storage.watched_elsewhere.add if cards else self._storage.watched_elsewhere.discard)(
            room.table.id
        )
