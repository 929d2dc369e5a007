"""Records of games that a chosen side wins."""

import random

import wahoo
from wahoo.engine.rules import side_of


def record_won_by(winner, players):
    """Two marbles each, with partners if four play, and dice that let only the winner's side out."""
    rules = wahoo.Rules.preset("classic", marbles=2, partners=len(players) == 4)
    game = wahoo.Game(rules, players, [{arm: 1 if arm else 6 for arm in players}], "Ours")
    dice = random.Random(str(players))
    while not game.position.places:
        if game.position.phase == "move":
            game.play(game.position.legal_moves()[0])
        else:
            game.roll(dice.randint(1, 6) if game.position.turn in side_of(rules, winner) else 2)
    return wahoo.write_record(game)


def against(rival, name="Ann"):
    return {0: wahoo.Player(name), 2: wahoo.Player(rival.name, rival.level)}
