"""What the network's features need to know about holes, all of it drawn from the route map."""

import numpy as np

from wahoo.bots.hole_facts import HOLES, dice_to_home, hole_facts
from wahoo.bots.kernel.records import Array
from wahoo.engine.board import BASE, CENTER, HOME
from wahoo.engine.options import FACES
from wahoo.engine.routes import NO_DIE, RouteMap, route_map_of
from wahoo.engine.rules import Rules

STRETCHES = 8


def fill_survey(survey: Array, rules: Rules) -> None:
    route_map = route_map_of(rules)
    track, to_go = route_map.board.track, np.array(hole_facts(rules).to_go)
    survey["rolls_to_home"] = dice_to_home(route_map, idle_die=1)
    survey["stake"] = 1 - to_go / to_go[BASE]
    survey["exposed"][[hole for hole in (*range(track), CENTER) if hole not in route_map.safe]] = True
    survey["home_bit"][list(HOME)] = 1 << np.arange(len(HOME))
    survey["stretch"][:track] = np.arange(track) * STRETCHES // track
    survey["stretch"][CENTER] = STRETCHES
    survey["chance"] = [1 - (1 - faces.bit_count() / len(FACES)) ** rules.dice for faces in range(64)]
    survey["later"] = _later_landings(route_map, to_go).transpose()
    survey["keys"] = np.random.default_rng(0).integers(2**64, size=survey["keys"].shape, dtype=np.uint64)
    faces, lands, blocked = survey["faces"], survey["lands"], survey["blocked"]
    for source, by_die in route_map.routes.items():
        for die in FACES:
            for index, route in enumerate(by_die[die]):
                bit = 1 << (die - 1 if index == 0 else die + 5)
                faces[source] |= bit
                lands[route.target, source] |= bit
                if index < 2:
                    blocked[source, list(route.blockers)] |= bit


def _later_landings(route_map: RouteMap, to_go: Array) -> Array:
    """[3, source, hole]: how likely a lone marble is to land there later this turn, soon, and some time."""
    rules = route_map.rules
    offered = np.zeros((len(FACES), HOLES, HOLES))  # every landing that a die offers
    taken = np.zeros_like(offered)  # the one that a marble in a hurry takes
    placings = np.zeros((HOLES, HOLES))
    for source, by_die in route_map.routes.items():
        placings[source, CENTER] = bool(by_die[NO_DIE])
        for die in FACES:
            targets = [route.target for route in by_die[die]]
            offered[die - 1, source, targets] = 1
            taken[die - 1, source, min(targets, key=to_go.__getitem__, default=source)] = 1
    lands, step = offered.mean(axis=0), taken.mean(axis=0)
    # With two dice, any die may be followed by another.
    again = step if rules.dice == 2 else taken[[die - 1 for die in rules.again_on]].sum(axis=0) / len(FACES)
    this_turn = rules.dice * again @ lands + placings + lands @ placings
    soon = step @ lands
    some_time = step @ np.linalg.solve(np.eye(HOLES) - 0.8 * step, soon)
    return np.stack([2 * this_turn, 2 * soon, some_time])
