"""Each clause of a reason, read back from its words and checked by playing it out through the library."""

import re
from functools import lru_cache
from itertools import product

import wahoo
from wahoo.engine.players import COLORS
from wahoo.engine.position import state_of


def side_of(rules, arm):
    if not rules.partners:
        return {arm}
    return (
        set(range(arm % 2, rules.arms, 2)) if rules.two_teams else {arm, (arm + rules.arms // 2) % rules.arms}
    )


def color_moved(position):
    arms = position.rules.arms
    clockwise = [(position.turn + gap) % arms for gap in range(arms)]
    partners = (arm for arm in clockwise if arm in side_of(position.rules, position.turn))
    return next(arm for arm in partners if not all(hole[0] == "H" for hole in position.marbles(arm)))


def lost(before, after, arms):
    then, now = state_of(before).marbles, state_of(after).marbles
    changed = (arm for arm in arms if then[arm] != now[arm])
    return {(arm, hole) for arm in changed for hole in set(before.marbles(arm)) - set(after.marbles(arm))}


def sent_back(before, after):
    """The marbles of the mover's opponents that a step has captured."""
    return lost(before, after, opponents(before.rules.arms, side_of(before.rules, before.turn)))


def opponents(arms, side):
    return [arm for arm in range(arms) if arm not in side]


def rolls(rules):
    return {tuple(sorted(dice)) for dice in product(range(1, 7), repeat=rules.dice)}


def ways(position):
    """Every way to finish a roll, as the position before each move, the move and the position after."""
    for move in position.legal_moves():
        after = position.play(move)
        for rest in list(ways(after)) or [[]]:
            yield [(position, move, after), *rest]


def to_roll(position, arm):
    if position.phase == "roll" and position.turn == arm:
        return position
    marbles = [" ".join(position.marbles(each)) or "-" for each in range(position.rules.arms)]
    return wahoo.Position.setup(position.rules, marbles, arm)


def next_rolls(position, arm):
    position = to_roll(position, arm)
    return (way for dice in rolls(position.rules) for way in ways(position.roll(*dice)))


@lru_cache(256)
def reach(position, arm):
    steps = (step for way in next_rolls(position, arm) for step in way)
    return {marble for before, _, after in steps for marble in sent_back(before, after)}


def hunters(position, color, hole):
    if hole[0] in "BH":
        return []
    rivals = filter(position.marbles, opponents(position.rules.arms, side_of(position.rules, color)))
    return [arm for arm in rivals if (color, hole) in reach(position, arm)]


def at_stake(position):
    """A roll alone moves no marble, unless it is the third in a row."""
    if position.phase != "roll":
        return set()
    arms = range(position.rules.arms)
    return {marble for dice in rolls(position.rules) for marble in lost(position, position.roll(*dice), arms)}


def corners(rules):
    return list(
        range(rules.arm_holes // 2 - rules.start_after_door, rules.arms * rules.arm_holes, rules.arm_holes)
    )


def from_home(rules, hole):
    track = rules.arms * rules.arm_holes
    if hole == "C":
        exit_to = corners(rules)[rules.arms // 2 if rules.center_exit_to == "diagonal" else -1]
        return 1 + from_home(rules, exit_to)
    return (-rules.start_after_door - int(hole)) % track + 1


def place_after(way, color, hole):
    for before, move, _ in way:
        if move.source == hole and color_moved(before) == color:
            hole = move.target
    return hole


def resting_place(way):
    """Of the marble that moves first."""
    return place_after(way[1:], color_moved(way[0][0]), way[0][1].target)


def deeds(way):
    """What the whole of a roll achieves, by the names of the claims that say so."""
    moves = [move for _, move, _ in way if move.target]
    done = {COLORS[arm] for before, _, after in way for arm, _ in sent_back(before, after)}
    done |= {"is_home", "is_later_home"} if any(m.source[0] != "H" == m.target[0] for m in moves) else set()
    done |= {"is_out"} if any(move.source == "B" for move in moves) else set()
    return done | (
        {"is_exit"}
        if any(move.source == "C" != move.target and move.target[0] != "H" for move in moves)
        else set()
    )


class Claims:
    """A method for each kind of clause, which its docstring matches."""

    def __init__(self, way, rival):
        self.rival = rival
        self.way, self.end, self.rest = way, way[-1][2], resting_place(way)
        self.before, self.move, self.after = way[0]
        self.rules, self.color = self.before.rules, color_moved(self.before)
        self.own = self.end.marbles(self.color)

    def check(self, clause):
        for name, claim in vars(Claims).items():
            if name.startswith("is_") and (words := re.fullmatch(claim.__doc__, clause)):
                moves = [move for _, move, _ in self.way]
                assert claim(self, *words.groups()), f"{moves} in {self.before!r} never {clause}"
                said = words[1] if "capture" in name else name
                assert said not in deeds(self.rival), f"The rival of {moves} also {clause}"
                return name
        raise AssertionError(f"Nothing checks {clause!r}")

    def arms(self, names):
        return [COLORS.index(name) for name in re.findall("[A-Z][a-z]+", names)]

    def ends_safely(self):
        moved = {(color_moved(before), move.target) for before, move, _ in self.way if move.target}
        standing = {(color, hole) for color, hole in moved if hole in self.end.marbles(color)}
        return not any(hunters(self.end, *marble) for marble in standing) and not standing & at_stake(
            self.end
        )

    def has_arrow(self, hole):
        marbles = [" ".join(["B"] * self.rules.marbles)] * self.rules.arms
        marbles[0] = marbles[0].replace("B", hole, 1)
        alone = wahoo.Position.setup(self.rules, marbles)
        moves = (move for dice in rolls(self.rules) for move in alone.roll(*dice).legal_moves())
        return any(move.kind == "ride" for move in moves)

    def is_capture(self, name):
        r"sends (\w+) back to base"
        return [arm for arm, _ in sent_back(self.before, self.after)] == self.arms(name)

    def is_later_capture(self, name, die):
        r"can be followed by capturing (\w+) (?:with the (\d)|in the center)"
        return any(
            move.die == (die and int(die)) and [arm for arm, _ in sent_back(before, after)] == self.arms(name)
            for before, move, after in self.way[1:]
        )

    def is_home(self):
        "brings a marble safely home"
        return str(self.after.marbles(self.color)).count("H") > str(self.before.marbles(self.color)).count(
            "H"
        )

    def is_later_home(self):
        "can be followed by bringing that marble home"
        return self.move.target[0] != "H" and self.rest[0] == "H"

    def is_out(self, article):
        "gets (a|another) marble into the race"
        racing = sum(hole[0] not in "BH" for hole in self.after.marbles(self.color))
        return self.move.source == "B" and (racing > 1) == (article == "another")

    def is_center(self):
        "takes the shortcut into the center"
        gain = from_home(self.rules, self.move.source) - from_home(self.rules, "C")
        return self.move.target == "C" and gain > (self.move.die or 1)

    def is_way_in(self):
        "opens the way into the center"
        entries = [
            move for _, move, _ in self.way[1:] if (move.source, move.target) == (self.move.target, "C")
        ]
        return entries and from_home(self.rules, "C") < from_home(self.rules, self.move.target)

    def is_exit(self, holes):
        r"leaves the center for a corner (\d+) holes? from home"
        return self.move.source == "C" and from_home(self.rules, self.move.target) == int(holes)

    def is_shortcut(self, holes):
        r"takes a shortcut that gains (\d+) holes"
        gain = from_home(self.rules, self.move.source) - from_home(self.rules, self.move.target)
        return gain == int(holes) > self.move.die

    def is_less_at_stake(self, what):
        r"leaves (no marble|only a marble .+ so far) to lose for three \w+ in a row(?: with .+)?"

        def to_go(position):
            return min((from_home(self.rules, hole) for _, hole in at_stake(position)), default=999)

        is_best = to_go(self.rival[-1][2]) < to_go(self.end)
        return is_best and (what == "no marble") == (not at_stake(self.end))

    def is_escape(self, names):
        "gets out of (.+) reach"
        stays = hunters(self.rival[-1][2], self.color, place_after(self.rival, self.color, self.move.source))
        was_hunted = set(self.arms(names)) <= set(hunters(self.before, self.color, self.move.source)) & set(
            stays
        )
        return was_hunted and not hunters(self.after, self.color, self.move.target) and self.ends_safely()

    def is_safe(self):
        "lands on a safe hole"
        safe = {"none": [], "start": [0], "corners": corners(self.rules)}[self.rules.safe_holes]
        return int(self.move.target) in safe and self.rest == self.move.target and self.ends_safely()

    def is_arrow(self):
        "lands on an arrow"
        walks_off = any(
            move.source == self.move.target and move.kind != "ride" for _, move, _ in self.way[1:2]
        )
        return self.has_arrow(self.move.target) and not walks_off

    def is_room(self):
        "makes room in home"
        return "H1" <= self.move.source < self.move.target

    def is_start(self):
        "clears the start for the next marble"
        is_clear = "0" not in self.own or any(move.kind == "start" for _, move, _ in self.way)
        return self.move.source == "0" and is_clear and "B" in self.after.marbles(self.color)

    def is_chase(self, names):
        "gets close enough to capture (.+)"
        track, caught = self.rules.arms * self.rules.arm_holes, set()
        for way in next_rolls(self.end, self.before.turn):
            hole = self.rest
            for before, move, after in way:
                if move.source == hole and move.kind != "backward":
                    hole, source = move.target, self.move.source
                    is_closer = hole.isdigit() and (
                        not source.isdigit()
                        or (int(hole) - int(self.rest)) % track < (int(hole) - int(source)) % track
                    )
                    caught |= sent_back(before, after) if is_closer else set()
        new = caught - reach(self.before, self.before.turn)
        return self.rest == self.move.target and set(self.arms(names)) <= {arm for arm, _ in new}

    def is_caution(self, names):
        "avoids landing in (.+) reach"
        end = self.rival[-1][2]
        landings = {(color_moved(before), move.target) for before, move, _ in self.rival if move.target}
        threats = {arm for marble in landings for arm in hunters(end, *marble)}
        return self.ends_safely() and set(self.arms(names)) <= threats

    def is_kept_arrow(self):
        "keeps another marble on its arrow"
        hole = self.rival[0][1].source
        return hole in self.own and self.has_arrow(hole) and hole != self.move.source
