"""From a game that is won to the facts that put it on a family's scoreboard."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wahoo.engine.game import Game, to_the_win
from wahoo.engine.players import identity, names_of
from wahoo.engine.position import state_of
from wahoo.families.facts import FamilyFact, Person, Scored, Scorer
from wahoo.families.family import Family, is_real_name
from wahoo.tables.play.table import Result


class Count(NamedTuple):
    """What only a replay can tell."""

    course: str | None
    captures: Counter[int]


class Win(NamedTuple):
    table_id: str
    at: float
    result: Result
    counted: Count = Count(None, Counter())

    @property
    def id(self) -> str:
        """A game that went two ways has two results."""
        return f"{self.table_id}-{int(self.at)}"


def count_of(game: Game) -> Count:
    captures, steps = Counter[int](), list[str]()
    for before, step, after in to_the_win(game.replay()):
        state = state_of(after)
        victims = (event.arm for event in state.events if event.kind == "capture")
        captures[before.turn] += sum(victim not in state.side(before.turn) for victim in victims)
        steps.append(str(step))
    course = repr(([identity(name, None) for name in names_of(game.players).values()], game.roll_off, steps))
    return Count(hashlib.sha256(course.encode()).hexdigest()[:16], captures)


def credit(
    family: Family, win: Win, person_of: Callable[[str | None], Person | None]
) -> Iterator[FamilyFact]:
    """`person_of` says which of the family a seat's holder is, if any."""
    seats, (winners, *_, helped) = win.result.credited, win.result
    held = Counter(seat.holder for seat in seats.values())
    players, climbers = list[Scorer](), list[str]()
    for arm, name in names_of(seats).items():
        seat = seats[arm]
        holder, person = person_of(seat.holder), family.person(seat.person)
        if holder and not person:
            person = family.recognize(name, holder if held[seat.holder] == 1 else None)
        if person and not person.name and is_real_name(name):
            yield person.model_copy(update={"name": name, "at": win.at})
        if (climber := person or holder) and arm in winners and not set(helped) & set(winners):
            climbers.append(climber.id)
        who = person.id if person else None
        wins, captures = int(arm in winners), win.counted.captures[arm]
        namesake = bool(seat.person and not person and family.named(name))
        players.append(
            Scorer(name=name, level=seat.level, person=who, namesake=namesake, wins=wins, captures=captures)
        )
    yield Scored(
        id=win.id,
        at=win.at,
        kind="table",
        year=time.localtime(win.at).tm_year,
        players=tuple(players),
        table=win.table_id,
        course=win.counted.course,
        climbers=tuple(climbers),
    )
