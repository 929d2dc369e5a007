import wahoo
from tests.analysis.coach.games import played
from wahoo.tables.scoreboard import PlayerScore, Score, Standing, groups_of, score_of


def game(number, winner, *others, luck=0.5):
    players = [(winner, True), *((name, False) for name in others)]
    return Score(
        str(number),
        [PlayerScore(name, "easy" if name == "Blue" else None, won, 2, luck) for name, won in players],
    )


def test_wins_captures_streaks_and_luck_add_up_whatever_the_letter_case():
    winners = [("ann", "Jo"), ("ANN", "Jo"), ("Jo", "Ann"), ("Ann", "Jo")]
    (group,) = groups_of([game(number, *names) for number, names in enumerate(winners)])
    assert (group.name, group.games) == ("Ann and Jo", 4)
    assert group.standings == [
        Standing("Ann", None, 4, 3, 8, 1, 2, 2.0),
        Standing("Jo", None, 4, 1, 8, 0, 1, 2.0),
    ]


def test_a_group_is_its_people_and_a_copy_of_a_game_counts_once():
    games = [game(1, "Ann", "Cy"), game(2, "Ann", "Jo"), game(2, "Ann", "Jo"), game(3, "Blue", "Jo", "Ann")]
    found = [(group.name, group.games) for group in groups_of(games)]
    assert found == [("All games", 3), ("Ann and Jo", 2), ("Ann and Cy", 1)]


def test_luck_is_unknown_if_one_games_is():
    (group,) = groups_of([game(1, "Ann", "Jo", luck=None), game(2, "Ann", "Jo")])
    assert [row.luck for row in group.standings] == [None, None]


def test_only_captures_of_opponents_count_and_namesakes_stay_apart():
    rules = wahoo.Rules.preset("fire-station", marbles=2, partners=True, partner_landing="capture")
    whole = played(rules, ["random"] * 4, names=["Al", "al", "Cy", "Di"])
    captured = [
        (before.turn, (victim - before.turn) % 2)
        for before, _, after in whole.replay()
        for victim in range(4)
        if after.marbles(victim).count("B") > before.marbles(victim).count("B")
    ]
    assert {is_opponent for _, is_opponent in captured} == {0, 1}
    players = score_of(whole, {}).players
    assert [player.captures for player in players] == [captured.count((arm, 1)) for arm in range(4)]
    assert [player.name for player in players] == ["Al (Red)", "al (Blue)", "Cy", "Di"]
    assert [player.won for player in players] == [arm in whole.position.places[0] for arm in range(4)]
