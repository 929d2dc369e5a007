"""What can be asked of a table. Every command names the step that it expects the table to be at."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from wahoo.tables.play.table import Pace

Arm = Annotated[int, Field(ge=0, le=5, description="0 is Red's, at the bottom, and the rest go clockwise.")]
Die = Annotated[int, Field(ge=1, le=6)]
Text = Annotated[str, Field(max_length=200)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Sitter(Message):
    name: Text = Field(default="", description="Your own or the arm's color, if left out.")
    person: Text | None = Field(default=None, description="One of your family. Wahoo also goes by the name.")
    face: Text | None = Field(default=None, description="Wahoo fills this in.")


class SeatPlan(Sitter):
    """A person on this device, a `relative` on their own, a computer, a guest's seat, or an unused arm."""

    kind: Literal["person", "relative", "computer", "open", "empty"]
    level: Text = Field(default="medium", description="For a computer.")


class _Command(Message):
    step: int = Field(ge=0, le=2**31)


class Roll(_Command):
    """Roll for the seat whose turn it is. Give `dice` only at a table with real dice."""

    type: Literal["roll"]
    dice: Annotated[list[Die], Field(min_length=1, max_length=2)] | None = None


class Play(_Command):
    """Make one of the view's `moves`."""

    type: Literal["move"]
    move: Text


class Sit(_Command, Sitter):
    """Take an open seat, or `rename` one that you hold."""

    type: Literal["sit", "rename"]
    arm: Arm


class WaitForNext(_Command, Sitter):
    """Be seated in the rematch."""

    type: Literal["next-game"]


class StopWaiting(_Command):
    """Strike one of the view's `latecomers`, by its index."""

    type: Literal["stop-waiting"]
    index: int = Field(ge=0, le=5)


class ChangeHands(_Command):
    """Let the computer play a seat, take it back, open it for someone else, or make its holder the host."""

    type: Literal["hand-over", "resume-seat", "free-seat", "make-host"]
    arm: Arm


class SetSeat(_Command):
    """Change a seat before the game starts."""

    type: Literal["set-seat"]
    arm: Arm
    seat: SeatPlan


class ChangeSettings(_Command):
    """Change the settings that are given."""

    type: Literal["settings"]
    pace: Pace | None = None
    real_dice: bool | None = None
    coaching: bool | None = None
    auto_play: bool | None = None


class Bare(_Command):
    """A command that needs nothing but its name."""

    type: Literal[
        "start", "take-back", "take-back-roll", "pause", "resume", "play-on", "rematch", "take-hosting"
    ]


Command = Roll | Play | Sit | WaitForNext | StopWaiting | ChangeHands | SetSeat | ChangeSettings | Bare
