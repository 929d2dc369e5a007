"""What the log says of a step that moves no marble."""

from dataclasses import astuple

from wahoo.engine.players import COLORS
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.table import Table


def news_of(before: Table, fact: Fact, after: Table) -> list[str]:
    match fact["type"]:
        case "seat":
            name, color = after.names[fact["arm"]], COLORS[fact["arm"]]
            news = {
                "sit": f"{name} takes the {color} seat.",
                "rename": f"{before.names[fact['arm']]} is now called {name}.",
                "claim": f"{name} moves to another device.",
                "hand-over": f"The computer plays for {name}.",
                "resume-seat": f"The computer stops playing for {name}.",
                "free-seat": f"The {color} seat is open.",
            }
            return [news.get(fact["why"], f"The host changes the {color} seat.")]
        case "let-in":
            return [f"{after.names[arm]} moves to another device." for arm in fact["seats"]]
        case "latecomers":
            come = [
                f"{seat.name} is in the next game."
                for seat in after.latecomers
                if seat not in before.latecomers
            ]
            return come or ["Someone has stopped waiting for the next game."]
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
                "This game now goes on through the week."
                if now.auto_play
                else "This game is now played together.",
            )
            changes = zip(told, astuple(before.settings), astuple(now), strict=True)
            return [text for text, old, new in changes if old != new]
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
