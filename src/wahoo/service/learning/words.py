"""Rules, `as_played`, in words that a child can read."""

from wahoo.engine.phrases import faces_in_words
from wahoo.engine.rules import Rules


def into_center(rules: Rules) -> str:
    if rules.center_entry == "end-of-turn":
        return "End your turn one hole past a corner, and you may hop in."
    corner = "a corner" if rules.center_entry == "any-corner" else "your first corner"
    if rules.center_entry == "from-start":
        return "An exact roll from your start takes you in."
    if rules.center_from == "corner":
        return f"From {corner}, a 1 takes you in."
    if rules.center_from == "start-or-corner":
        return f"From {corner}, a 1 takes you in. So does an exact roll from your start."
    if rules.center_from == "total":
        return f"It is one step from {corner}. Add both dice to land right in it."
    return f"It is one step from {corner}. Land right in it."


def out_of_center(rules: Rules) -> str:
    return f"You need {faces_in_words(rules.center_exit_on)} to get out."


def after_capture(rules: Rules) -> str:
    return {
        "capturer": "A capture earns another roll.",
        "victim": "Its owner gets an extra turn.",
    }.get(rules.capture_bonus, "")


def safe_places(rules: Rules) -> str:
    return {
        "start": "A marble on its own start is safe.",
        "corners": "A marble on a corner is safe.",
    }.get(rules.safe_holes, "")


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
