"""Each reason is read back from its words, and checked by playing the position out through the library."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

import wahoo
from tests.analysis.coach.games import played
from tests.engine.random_games import crowded_positions
from wahoo.analysis.coach.danger import in_danger
from wahoo.analysis.coach.hint import hint
from wahoo.analysis.coach.reasons import Case, clauses, reason
from wahoo.bots import evaluator
from wahoo.bots.mixes import random_rules
from wahoo.cli.terminal.hints import hint_note
from wahoo.engine.board import hole_name
from wahoo.engine.players import COLORS
from wahoo.engine.position import route_of, state_of

CLASSIC = wahoo.Rules()


def side_of(position, arm):
    arms = position.rules.arms
    return {arm, (arm + arms // 2) % arms} if position.rules.partners else {arm}


def sent_back(before, after):
    """The marbles of the mover's opponents that a step has captured."""
    opponents = set(range(before.rules.arms)) - side_of(before, before.turn)
    return {(arm, hole) for arm in opponents for hole in set(before.marbles(arm)) - set(after.marbles(arm))}


@cache
def reach(position, arm):
    def captures(before):
        for move in before.legal_moves():
            after = before.play(move)
            yield from sent_back(before, after)
            yield from captures(after)

    marbles = [" ".join(position.marbles(each)) or "-" for each in range(position.rules.arms)]
    to_roll = wahoo.Position.setup(position.rules, marbles, arm)
    rolls = {tuple(sorted(dice)) for dice in product(range(1, 7), repeat=position.rules.dice)}
    return {marble for dice in rolls for marble in captures(to_roll.roll(*dice))}


def from_home(rules, hole):
    track = rules.arms * rules.arm_holes
    return track if int(hole) == track - 1 else track - 1 - int(hole)


class Claims:
    """A method for each kind of clause, which its docstring matches."""

    def __init__(self, position, move):
        self.before, self.move, self.after = position, move, position.play(move)
        self.rules, self.color = position.rules, state_of(position).color_moved_by(position.turn)
        track = self.rules.arms * self.rules.arm_holes
        self.corners = [
            str(hole) for hole in range(self.rules.arm_holes // 2 - 2, track, self.rules.arm_holes)
        ]
        self.own = self.after.marbles(self.color)

    def check(self, clause):
        for name, claim in vars(Claims).items():
            if name.startswith("is_") and (words := re.fullmatch(claim.__doc__, clause)):
                assert claim(self, *words.groups()), f"{self.move} in {self.before!r} never {clause}"
                return name
        raise AssertionError(f"Nothing checks {clause!r}")

    def arms(self, names):
        return [COLORS.index(name) for name in re.findall("[A-Z][a-z]+", names)]

    def hunters(self, position, hole):
        seated = (arm for arm in range(self.rules.arms) if position.marbles(arm))
        return [arm for arm in seated if (self.color, hole) in reach(position, arm)]

    def is_capture(self, name):
        r"sends (\w+) back to base"
        return [arm for arm, _ in sent_back(self.before, self.after)] == self.arms(name)

    def is_home(self):
        "brings a marble safely home"
        return str(self.own).count("H") == str(self.before.marbles(self.color)).count("H") + 1

    def is_out(self, article):
        "gets (a|another) marble into the race"
        racing = sum(hole.isdigit() for hole in self.own)
        return self.move.source == "B" and (racing > 1) == (article == "another")

    def is_center(self):
        "takes the shortcut into the center"
        return self.move.target == "C"

    def is_exit(self, holes):
        r"leaves the center, (\d+) holes? from home"
        return self.move.source == "C" and self.is_distance(holes)

    def is_distance(self, holes):
        r"leaves that marble (\d+) holes? from home"
        return from_home(self.rules, self.move.target) == int(holes)

    def is_shortcut(self, holes):
        r"takes a shortcut that gains (\d+) holes"
        gain = from_home(self.rules, self.move.source) - from_home(self.rules, self.move.target)
        return gain == int(holes) > self.move.die

    def is_escape(self, names):
        "gets out of (.+) reach"
        was_hunted = self.hunters(self.before, self.move.source) == self.arms(names)
        return was_hunted and not self.hunters(self.after, self.move.target)

    def is_safe(self):
        "lands on a safe hole"
        return (
            self.move.target in {"none": [], "start": ["0"], "corners": self.corners}[self.rules.safe_holes]
        )

    def is_arrow(self):
        "lands on an arrow"
        return self.rules.arrows != "off" and self.move.target in self.corners

    def is_room(self):
        "makes room in home|moves a marble deeper into home"
        return "H1" <= self.move.source < self.move.target

    def is_start(self):
        "clears the start for the next marble"
        return self.move.source == "0" and "0" not in self.own and "B" in self.own

    def is_chase(self, names):
        "gets close enough to capture (.+)"
        new = reach(self.after, self.before.turn) - reach(self.before, self.before.turn)
        return sorted({arm for arm, _ in new}) == self.arms(names)

    def is_caution(self, names):
        "avoids landing in (.+) reach"
        others = (move for move in self.before.legal_moves() if move != self.move)
        return not self.hunters(self.after, self.move.target) and any(
            set(self.arms(names)) <= set(self.hunters(self.before.play(move), move.target)) for move in others
        )

    def is_kept_arrow(self):
        "keeps another marble on its arrow"
        movable = {move.source for move in self.before.legal_moves()} - {self.move.source}
        return self.rules.arrows != "off" and movable & set(self.corners) & set(self.own)

    def is_stay(self, words):
        "(keeps the marble on the track|avoids going backward)"
        kinds = {move.kind for move in self.before.legal_moves()} - {"stay"}
        return self.move.kind == "stay" and kinds == {"backward" if "backward" in words else "place"}


def choices(seeds, steps):
    for seed in seeds:
        for position in crowded_positions(seed, steps, mix=random_rules):
            moves = position.legal_moves()
            if len(moves) > 1 and not any(position.play(move).places for move in moves):
                yield position


def test_all_that_is_said_for_any_move_under_any_rules_is_true():
    seen = Counter()
    rare = [
        wahoo.Position.setup(CLASSIC, ["B B 0 17", "-", "B B B C", "-"]).roll(3),
        wahoo.Position.setup(CLASSIC, ["B B B 4", "-", "B B B 9", "-"]).roll(2).play("2:4-6"),
    ]
    for position in (*rare, *choices(range(40), 5)):
        for move in position.legal_moves():
            case = Case(state_of(position), route_of(position, move), COLORS)
            said = list(clauses(case)) or [reason(case).removeprefix("It ").removesuffix(".")]
            seen.update(map(Claims(position, move).check, said))
    assert set(seen) == {name for name in vars(Claims) if name.startswith("is_")}


def test_the_marks_of_danger_are_exactly_what_some_roll_captures():
    marked = 0
    for position in choices(range(25), 4):
        expected = {}
        for arm in filter(position.marbles, range(position.rules.arms)):
            for marble in reach(position, arm):
                expected.setdefault(marble, []).append(arm)
        found = {(arm, hole_name(hole)): by for (arm, hole), by in in_danger(state_of(position)).items()}
        assert found == expected, repr(position)
        marked += len(found)
    assert marked > 100


def test_a_marble_that_must_wait_to_ride_is_no_danger_on_its_extra_roll():
    arrived = wahoo.Position.setup(CLASSIC, ["B B B 4", "-", "B B B 5", "-"]).roll(1).play("1:4-5")
    assert (2, 5) not in in_danger(state_of(arrived))
    assert in_danger(state_of(wahoo.Position.setup(CLASSIC, ["B B B 5", "-", "B B B 5", "-"])))[2, 5] == [0]


def test_the_hint_is_the_move_with_the_best_chance_and_its_leaders_and_sequels_are_real():
    seen = Counter()
    games = (
        played(rules, ["easy"] * 4, steps=400) for rules in (CLASSIC, wahoo.Rules.preset("fire-station"))
    )
    for position in (each for game in games for each, _, _ in game.replay() if each.legal_moves()):
        move, why, chances = hint(position)
        assert list(chances) == position.legal_moves()
        assert chances[move] == max(chances.values())
        after = position.play(move)
        if leader := re.search(r"sends the leader, (\w+), back", why):
            now, arm = evaluator.chances([position])[0], COLORS.index(leader[1])
            assert now[arm] == max(now)
            assert Claims(position, move).is_capture(leader[1])
            seen["leader"] += 1
        if sequel := re.search(r"followed by capturing (\w+) (?:with the (\d)|in the center)", why):
            sequels = [each for each in after.legal_moves() if each.die == (sequel[2] and int(sequel[2]))]
            assert any(Claims(after, each).is_capture(sequel[1]) for each in sequels)
            seen["capture"] += 1
        if "opens the way into the center" in why:
            assert (move.target, "C") in [(each.source, each.target) for each in after.legal_moves()]
            seen["center"] += 1
    assert set(seen) == {"leader", "capture", "center"}


@pytest.mark.parametrize(
    ("marbles", "move", "expected"),
    [
        (["B B 8 20", "-", "B B B 44", "-"], "4:20-24", "It gets out of Yellow's reach."),
        (["B B 8 20", "-", "B B B 40", "-"], "4:8-12", "It sends Yellow back to base."),
        (["51 H2 H3 H4", "-", "B B B 40", "-"], "4:51-H1", "It wins the game."),
    ],
)
def test_a_reason_is_a_short_sentence(marbles, move, expected):
    position = wahoo.Position.setup(CLASSIC, marbles).roll(4)
    assert reason(Case(state_of(position), route_of(position, move), COLORS)) == expected


def test_the_terminal_gives_the_move_its_reason_and_every_chance():
    position = wahoo.Position.setup(CLASSIC, ["B B 8 20", "-", "B B B 40", "-"]).roll(4)
    best = position.legal_moves().index(wahoo.bot("hard")(position)) + 1
    pattern = rf"Hint: play {best}\. It .+\. Chance of winning after 1: \d+%, 2: \d+%\."
    assert re.fullmatch(pattern, hint_note(position, COLORS))
