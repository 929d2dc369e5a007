"""Awards, from what happened in a game. None of this needs the network."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wahoo.analysis.coach.plays import opponent_at
from wahoo.engine.board import CENTER, HOME
from wahoo.engine.game import Game, to_the_win
from wahoo.engine.move import Move
from wahoo.engine.players import names_by_arm
from wahoo.engine.position import route_of, state_of
from wahoo.engine.words.narration import three_in_a_row

MOST_AWARDS = 2


@dataclass(frozen=True)
class Award:
    kind: str
    arm: int
    title: str
    text: str
    to_you: str  # the same, said to its winner


class _Contest(NamedTuple):
    """It goes to whoever alone has the most, and at least `fewest`. `notable` is a high count."""

    title: str
    fewest: int
    notable: int
    words: str


_CONTESTS = {
    "captures": _Contest("Sharpest shot", 2, 3, "{name} sent {count} marbles back to base."),
    "bounced-back": _Contest(
        "Never gave up", 3, 4, "{name} {was} knocked out {count} times, and kept going."
    ),
    "patience": _Contest("Most patient", 6, 10, "{name} rolled {count} times in a row without a move."),
    "arrows": _Contest("Arrow rider", 2, 4, "{name} rode the arrows {times}."),
    "center": _Contest("Daredevil", 2, 3, "{name} went into the center {times}."),
    "sixes": _Contest("Hot hand", 5, 30, "{name} rolled {count} sixes, more than anyone else."),
    "three-in-a-row": _Contest("Too hot to handle", 2, 3, "{name} lost {count} turns for {three}."),
}
# Beside counts that are 1 when they are `notable`.
_UNTOUCHED, _FIRST_HOME = 1.5, 0.4


def awards(game: Game) -> list[Award]:
    """The most notable, up to the win, and each for another player. People come before computers."""
    by_merit = sorted(_earned(game), key=lambda each: (bool(game.players[each[1].arm].level), -each[0]))
    best_of_each: dict[int, Award] = {}
    for _, award in by_merit:
        best_of_each.setdefault(award.arm, award)
    return list(best_of_each.values())[:MOST_AWARDS]


def _earned(game: Game) -> Iterator[tuple[float, Award]]:
    (counts, first_home), names = _counts(game), names_by_arm(game.players)

    def award(kind: str, arm: int, title: str, words: str, **figures: object) -> Award:
        to_all, to_you = (
            words.format(name=n, was=w, **figures) for n, w in ((names[arm], "was"), ("You", "were"))
        )
        return Award(kind, arm, title, to_all, to_you)

    for kind, (title, fewest, notable, words) in _CONTESTS.items():
        (arm, count), (_, next_best), *_ = counts[kind].most_common(2) + [(0, 0)] * 2
        if count >= fewest and count > next_best:
            times, three = "twice" if count == 2 else f"{count} times", three_in_a_row(game.rules)
            yield count / notable, award(kind, arm, title, words, count=count, times=times, three=three)
    spared = [arm for arm in game.players if not counts["bounced-back"][arm]]
    if len(spared) == 1 and counts["bounced-back"].total() >= 3 and counts["moves"][spared[0]]:
        yield _UNTOUCHED, award("untouched", spared[0], "Untouchable", "{name} {was} never knocked out.")
    if first_home is not None:
        yield (
            _FIRST_HOME,
            award("first-home", first_home, "First one home", "{name} brought the first marble home."),
        )


def _counts(game: Game) -> tuple[defaultdict[str, Counter[int]], int | None]:
    """By kind and arm, and who brought the first marble home."""
    counts, waits, first_home = defaultdict[str, Counter[int]](Counter), Counter[int](), None
    for before, step, after in to_the_win(game.replay()):
        arm, events = before.turn, state_of(after).events
        counts["bounced-back"].update(event.arm for event in events if event.kind == "capture")
        counts["three-in-a-row"].update(event.arm for event in events if event.kind == "third-roll")
        if not isinstance(step, Move):
            counts["sixes"][arm] += step.count(6)
            waits[arm] = 0 if after.legal_moves() else waits[arm] + 1
            counts["patience"][arm] = max(counts["patience"][arm], waits[arm])
            continue
        route = route_of(before, step)
        counts["moves"][arm] += 1
        counts["captures"][arm] += opponent_at(state_of(before), route) is not None
        counts["arrows"][arm] += route.kind == "ride"
        counts["center"][arm] += route.target == CENTER
        if first_home is None and route.target in HOME:
            first_home = arm
    return counts, first_home
