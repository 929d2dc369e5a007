"""What the log says of a step that moves no marble."""

from wahoo.engine.phrases import listed
from wahoo.engine.players import COLORS
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.table import Table


def news_of(before: Table, fact: Fact, after: Table) -> list[str]:
    match fact["type"]:
        case "seat":
            name, color = after.names[fact["arm"]], COLORS[fact["arm"]]
            news = {
                "sit": f"{name} takes the {color} seat.",
                "claim": f"{name} moves to another device.",
                "hand-over": f"The computer plays for {name}.",
                "resume-seat": f"The computer stops playing for {name}.",
                "free-seat": f"The {color} seat is open.",
            }
            return [news.get(fact["why"], f"The host changes the {color} seat.")]
        case "let-in":
            names = listed(after.names[int(arm)] for arm in fact["seats"])
            moved = f"{names} {'is' if len(fact['seats']) == 1 else 'are'} let in on another device."
            return [moved, *([_new_host(after)] if after.host != before.host else [])]
        case "host":
            return [_new_host(after)]
        case "settings":
            now = after.settings
            told = (
                f"The pace is now {now.pace}.",
                "Rolls are now typed in from real dice."
                if now.real_dice
                else "The table now rolls the dice.",
                "Coaching is now allowed." if now.coaching else "Coaching is now off.",
                "The table now plays every turn that has no choice."
                if now.auto_play
                else "Everyone now plays each of their own turns.",
            )
            return [text for text, old, new in zip(told, before.settings, now, strict=True) if old != new]
        case "pause":
            return [f"{fact['by']} pauses the game." if fact["by"] else "The game goes on."]
        case "start":
            return ["The game begins. The highest roll goes first."]
        case "play-on":
            return ["The game goes on for the next place."]
        case _:
            return ["A rematch begins."]


def _new_host(table: Table) -> str:
    arms = [arm for arm, seat in table.seats.items() if seat.holder == table.host]
    return f"{table.names[arms[0]] if arms else 'The computer that runs Wahoo'} is now the host."
