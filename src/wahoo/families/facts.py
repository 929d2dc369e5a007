"""What is stored of a family. A kind of fact, once released, keeps its meaning.

Phones may store facts in different orders before they agree, so every fact makes sense at any time.
"""

import time
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from wahoo.tables.play.commands import Message, SeatPlan
from wahoo.tables.play.table import Pace

Face = Literal["bun", "glasses", "cap", "beard", "pigtails", "curls", "hat", "bob", "moustache", "tuft"]
FACES = get_args(Face)
Time = Annotated[float, Field(ge=0, le=1e11)]


class _Fact(BaseModel):
    model_config = ConfigDict(frozen=True)
    at: Time = Field(default_factory=lambda: time.time())


class Founded(_Fact):
    type: Literal["founded"] = "founded"
    id: str


class Named(_Fact):
    type: Literal["named"] = "named"
    name: str


class Invited(_Fact):
    """Its link has been given out. Each time after the first, it is a new link."""

    type: Literal["invited"] = "invited"
    by: str


class Person(_Fact):
    """Someone is added, or changed. One who has `left` keeps their results."""

    type: Literal["person"] = "person"
    id: str
    name: str = ""
    face: Face | None = None
    left: bool = False


class Same(_Fact):
    """All that was `id`'s is `person`'s. It is their double, or a browser from before there were families."""

    type: Literal["same"] = "same"
    id: str
    person: str


class Joined(_Fact):
    type: Literal["joined"] = "joined"
    person: str


class Ruled(_Fact):
    """A house-rules file is kept under its title, or put in force, or its title is forgotten."""

    type: Literal["keep", "in-force", "forget"]
    file: str


class SetUp(Message):
    seats: list[SeatPlan] = Field(default=[], max_length=6)
    pace: Pace = "normal"
    real_dice: bool = False
    coaching: bool = True
    auto_play: bool = False


class LastSetUp(_Fact):
    type: Literal["set-up"] = "set-up"
    set_up: SetUp


class Scorer(BaseModel):
    """A computer, a `person` of the family, or a guest, who becomes whoever comes to have their name.

    A `namesake` is a guest on a phone of their own, who typed a name that one of the family already had.
    """

    model_config = ConfigDict(frozen=True)
    name: str
    level: str | None = None
    person: str | None = None
    namesake: bool = False
    wins: int = 0
    captures: int = 0


class Scored(_Fact):
    """A game's result, or an old tally. A later one with the same `id` only fills in what this lacks.

    Copies of a game, opened from its record, have the same `course`. `climbers` earned its rung.
    """

    type: Literal["scored"] = "scored"
    id: str
    kind: Literal["table", "wooden", "tally"]
    year: int
    players: tuple[Scorer, ...]
    table: str | None = None
    course: str | None = None
    climbers: tuple[str, ...] = ()


class Struck(_Fact):
    type: Literal["struck"] = "struck"
    id: str
    struck: bool
    by: str


class Begun(_Fact):
    """Where there is a mailbox, this is how a family's other phones hear of a game, and that it is `gone`."""

    type: Literal["begun"] = "begun"
    table: str
    alone: str | None = None  # the only one of the family who plays it
    gone: bool = False


FamilyFact = Founded | Named | Invited | Person | Same | Joined | Ruled | LastSetUp | Scored | Struck | Begun
read_family_fact = TypeAdapter[FamilyFact](Annotated[FamilyFact, Field(discriminator="type")]).validate_json
