"""A second, naive reading of docs/rules.md, which shares no code with the engine.

It names holes by their text, walks every route afresh, and plays the game as one generator.
"""

import copy

HOMES = ["H1", "H2", "H3", "H4", "H5"]


class Oracle:
    def __init__(self, rules, marbles, turn):
        self.rules = rules
        self.track = rules.arms * rules.arm_holes
        self.door = str(self.track - rules.start_after_door)
        first_corner = rules.arm_holes // 2 - rules.start_after_door
        self.corners = [str(first_corner + rules.arm_holes * arm) for arm in range(rules.arms)]
        self.marbles = {arm: text.split() for arm, text in enumerate(marbles) if text != "-"}
        self.turn, self.dice, self.places, self.queue, self.walked = turn, [], [], [], []
        self.last_home = "H5" if rules.marbles == 5 else "H4"
        self.adding = rules.dice == 2 and rules.dice_use != "each"
        self.rolls, self.latest, self.took_a_die = [], None, None  # a marble is its color and its hole
        self.phase, self.moves = "roll", {}
        self._game = self._play()
        next(self._game)

    def step(self, dice_or_move):
        self._game.send(dice_or_move)

    def side(self, arm):
        if self.rules.partners and self.rules.two_teams:
            return tuple(other for other in range(self.rules.arms) if other % 2 == arm % 2)
        partner = (arm + self.rules.arms // 2) % self.rules.arms
        return tuple(sorted({arm, partner})) if self.rules.partners else (arm,)

    def finished(self, arm):
        return all(hole in HOMES for hole in self.marbles[arm])

    @property
    def color(self):
        arm = self.turn
        while arm not in self.side(self.turn) or self.finished(arm):
            arm = (arm + 1) % self.rules.arms
        return arm

    # The board

    def walk(self, hole, steps):
        route = []
        while len(route) < steps and hole != self.last_home:
            if hole in HOMES:
                hole = HOMES[HOMES.index(hole) + 1]
            else:
                hole = "H1" if hole == self.door else str((int(hole) + 1) % self.track)
            route.append(hole)
        return route

    def ride(self, hole, steps):
        route = []
        while len(route) < steps and hole != self.corners[-1]:
            hole = self.corners[self.corners.index(hole) + 1]
            route.append(hole)
        if len(route) < steps and self.rules.arrow_exit == "door":
            hole = self.door
            route.append(hole)
        return route + self.walk(hole, steps - len(route))

    def rides(self, hole, steps):
        index, way_off = self.corners.index(hole), self.rules.arrow_exit
        if way_off == "exact":
            round_and_round = self.corners * 4
            return [round_and_round[index + 1 : index + 1 + steps]] if steps < self.rules.arms else []
        if way_off == "any-corner":
            return [
                self.corners[index + 1 : off + 1] + self.walk(self.corners[off], steps - (off - index))
                for off in range(index + 1, len(self.corners))
            ]
        return [self.ride(hole, steps)] if way_off == "door" or hole != self.corners[-1] else []

    def may_enter_from(self, hole, die, total):
        if self.rules.center_entry == "from-start":
            return True
        return {
            "anywhere": True,
            "corner": die == 1,
            "start-or-corner": die == 1 or hole == "0",
            "total": total or not self.adding,
        }[self.rules.center_from]

    def routes(self, hole, die, total):
        rules = self.rules
        if hole == "B":
            return [("start", ["0"])] if die in rules.start_on else []
        if hole == "C":
            exits = {
                "last-corner": [self.corners[-1]],
                "diagonal": [str(int(self.corners[0]) + self.track // 2)],
                "any-corner": self.corners,
            }[rules.center_exit_to]
            return [("leave-center", [corner]) for corner in exits if die in rules.center_exit_on]
        forward = self.walk(hole, die)
        found = [("forward", forward)]
        doorways = {
            "any-corner": self.corners,
            "first-corner": self.corners[:1],
            "from-start": self.corners[:1] if hole == "0" else [],
        }.get(rules.center_entry, [])
        if (
            len(forward) == die
            and [hole, *forward][die - 1] in doorways
            and self.may_enter_from(hole, die, total)
        ):
            found.append(("enter-center", [*forward[:-1], "C"]))
        rested = rules.arrows == "any-roll" or (rules.arrows == "next-turn" and hole not in self.walked)
        may_begin = hole in self.corners and (rules.ride_from == "any-corner" or hole == self.corners[0])
        if may_begin and rested:
            found += [("ride", ride) for ride in self.rides(hole, die)]
        if rules.backward_four and die == 4 and hole.isdigit():
            found.append(("backward", [str((int(hole) - back) % self.track) for back in (1, 2, 3, 4)]))
        return [(kind, route) for kind, route in found if len(route) == die]

    def other_in(self, hole):
        for arm, holes in self.marbles.items():
            theirs = hole
            if hole.isdigit():
                theirs = str((int(hole) + self.rules.arm_holes * (self.color - arm)) % self.track)
            if arm != self.color and hole not in HOMES and theirs in holes:
                return arm, theirs
        return None, None

    # What is legal

    def own_stopper(self, route):
        for hole in route:
            may_pass = self.rules.pass_own and hole.isdigit() and hole != route[-1]
            if hole in self.marbles[self.color] and not may_pass:
                return hole
        return None

    def is_open(self, route):
        other, theirs = self.other_in(route[-1])
        safe = {"none": [], "start": ["0"], "corners": self.corners}[self.rules.safe_holes]
        on_partner = other in self.side(self.color) and self.rules.partner_landing == "blocked"
        return not (self.own_stopper(route) or theirs in safe or on_partner)

    def moves_with(self, die, total=False):
        own = self.marbles[self.color]
        moves = {
            f"{die}:{hole}-{route[-1]}": (kind, hole, route)
            for hole in own
            for kind, route in self.routes(hole, die, total)
            if self.is_open(route) and (self.color, hole) != self.took_a_die
            if not total or kind in ("forward", "ride", "enter-center")
        }
        fronts = [self.own_stopper(self.walk(hole, die)) for hole in own if hole not in ("B", "C")]
        of_fronts = {text: move for text, move in moves.items() if move[1] in fronts}
        return of_fronts if self.rules.move_front_marble and of_fronts else moves

    def legal_moves(self):
        moves = {text: move for die in self.dice for text, move in self.moves_with(die).items()}
        if not self.adding or len(self.dice) < 2:
            return moves
        totals = self.moves_with(sum(self.dice), total=True)
        for text, (kind, hole, _) in list(moves.items()):
            has_total = hole in [source for _, source, _ in totals.values()]
            if self.rules.dice_use == "total-on-one" and kind == "forward" and has_total:
                trial = copy.copy(self)
                trial.marbles, trial.dice = copy.deepcopy(self.marbles), list(self.dice)
                trial._spend(text, moves[text])
                done = all(map(trial.finished, self.side(self.turn)))
                if not done and {kind for kind, _, _ in trial.legal_moves().values()} <= {"backward"}:
                    del moves[text]
        return moves | totals

    # The game

    def _ask(self, phase, moves=()):
        self.phase, self.moves = phase, dict(moves)
        return (yield)

    def _make(self, kind, source, route):
        """Move a marble, and give the opponent that it captured, if any."""
        color = self.color
        other, theirs = self.other_in(route[-1])
        if other is not None:
            self.marbles[other][self.marbles[other].index(theirs)] = "B"
        self.marbles[color][self.marbles[color].index(source)] = route[-1]
        self.walked = [hole for hole in self.walked if hole != source] + (
            [] if kind == "ride" else route[-1:]
        )
        self.latest = color, route[-1]
        return None if other in self.side(color) else other

    def _spend(self, text, move):
        pips = int(text.split(":")[0])
        if pips in self.dice:
            self.dice.remove(pips)
        else:
            self.dice.clear()
        victim = self._make(*move)
        if self.rules.dice_use == "total-on-one" and move[0] not in ("start", "leave-center"):
            self.took_a_die = self.latest
        return victim

    def _punish(self):
        color, hole = self.color, None
        if self.rules.three_in_a_row == "last-moved" and self.latest and self.latest[1] not in HOMES:
            color, hole = self.latest
        if self.rules.three_in_a_row == "lead-marble":
            past_door = int(self.door) + 1
            rear_first = [str(hole) for hole in (*range(past_door, self.track), *range(past_door))]
            hole = next((hole for hole in reversed(rear_first) if hole in self.marbles[color]), None)
        if hole:
            self.marbles[color][self.marbles[color].index(hole)] = "B"

    def _roll(self):
        """Steps 1 to 4 of a turn, which end in "again", "done", "lost" or "finished"."""
        rules = self.rules
        self.dice = list((yield from self._ask("roll")))
        doubles = len(self.dice) == 2 and len(set(self.dice)) == 1
        again = set(self.dice) & set(rules.again_on) or (doubles and rules.again_on_doubles)
        self.rolls.append(bool(again))
        self.took_a_die = None
        if rules.three_in_a_row != "none" and self.rolls[-3:] == [True, True, True]:
            self.dice = []
            self._punish()
            return "lost"
        while moves := self.legal_moves():
            if {kind for kind, _, _ in moves.values()} == {"backward"}:
                moves["stay"] = ("stay", None, [])
            text = yield from self._ask("move", moves)
            if text == "stay":
                break
            victim = self._spend(text, moves[text])
            if victim is not None and rules.capture_bonus == "capturer":
                again = True
            if victim is not None and rules.capture_bonus == "victim" and victim not in self.queue:
                self.queue.append(victim)
            if all(map(self.finished, self.side(self.turn))):
                self.dice = []
                return "finished"
        stuck, self.dice = bool(self.dice), []
        return "again" if again and (rules.again_when_stuck or not stuck) else "done"

    def _turn(self):
        self.walked, self.rolls, self.latest = [], [], None
        while (outcome := (yield from self._roll())) == "again":
            pass
        if outcome == "finished":
            self.places.append(self.side(self.turn))
            self.queue = [arm for arm in self.queue if arm not in self.side(self.turn)]
        elif outcome == "done" and self.rules.center_entry == "end-of-turn" and self.is_open(["C"]):
            past = [str(int(corner) + 1) for corner in self.corners]
            offers = {
                f"{hole}-C": ("place", hole, ["C"]) for hole in self.marbles[self.color] if hole in past
            }
            if offers:
                text = yield from self._ask("move", offers | {"stay": ("stay", None, [])})
                if text != "stay":
                    self._make(*offers[text])

    def _play(self):
        ordinary = self.turn
        while True:
            yield from self._turn()
            racing = [arm for arm in self.marbles if self.side(arm) not in self.places]
            if len({self.side(arm) for arm in racing}) == 1:
                self.places.append(self.side(racing[0]))
                yield from self._ask("over")
            if self.queue:
                self.turn = self.queue.pop(0)
            else:
                self.turn = ordinary = min(racing, key=lambda arm: (arm - ordinary - 1) % self.rules.arms)
