"""The review of a game in words: luck and skill, the biggest swings, and costly moves."""

from collections.abc import Callable, Sequence

from wahoo.analysis.coach import sentences
from wahoo.analysis.coach.findings import Findings, finding
from wahoo.analysis.coach.ledger import Ledger
from wahoo.analysis.coach.points import Share, to_three_places
from wahoo.analysis.coach.report import VERSION, DecisiveRoll, PlayerReview, Review, SideChances, TurningPoint
from wahoo.analysis.coach.stories import recollection
from wahoo.analysis.coach.swings import Swing
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.phrases import listed
from wahoo.engine.players import names_by_arm
from wahoo.engine.state import Side


def review(game: Game, on_progress: Callable[[float], object] = lambda share: None) -> Review:
    work = finding(game, Ledger(game.start))
    while True:
        try:
            on_progress(next(work))
        except StopIteration as end:
            return told(end.value)


def told(found: Findings, you: int | None = None) -> Review:
    """Its sentences say "you" to the player at that arm."""
    voice, best, sides = sentences.Voice(names_by_arm(found.players), you), found.best, list(found.chart)
    is_helped = any(found.conduct[arm].had_stand_in for arm in best)
    winner = voice.of(best, *["the stand-in"] * is_helped)
    seats = {arm: conduct.seat.in_points() for arm, conduct in found.conduct.items()}
    answer, grounds = sentences.verdict(winner, best, sides, seats, found.finished)
    decisive = found.turning_point and _decisive_roll(found.turning_point, voice)
    turn = "No one roll stands out as a turning point."
    if swing := found.turning_point:
        effect = "" if swing.roller in best else f", which helped {voice.of(best)}"
        turn = f"The turning point: {recollection(swing.played, voice.names)}{effect}."
    return Review(
        version=VERSION,
        title=found.title,
        finished=found.finished,
        steps=found.steps,
        verdict=f"{answer} {grounds}",
        players=[_player(found, arm, voice) for arm in found.players],
        turning_points=[_swing(found, swing, voice) for swing in found.swings],
        sides=[_side_chances(side, line, voice) for side, line in found.chart.items()],
        dice=found.dice,
        answer=answer,
        summary=[sentences.about_result(voice, best, found.chart[best], found.finished), grounds, turn],
        decisive_roll=decisive,
    )


def _player(found: Findings, arm: int, voice: sentences.Voice) -> PlayerReview:
    account, _, costs, costliest, had_stand_in = found.conduct[arm]
    others = [found.conduct[side[0]].account.in_points().luck for side in found.chart if arm not in side]
    points, skill = account.in_points(), sentences.skill_in_words(costs, had_stand_in)
    luck = sentences.luck_in_words(points.luck, others)
    sentence = sentences.about_player(voice, arm, found.finished, luck, skill)
    return PlayerReview(
        voice.given[arm], found.players[arm].level, arm, *account, sentence, costliest, points
    )


def _swing(found: Findings, swing: Swing, voice: sentences.Voice) -> TurningPoint:
    before, after = found.chart[swing.side][swing.first], found.chart[swing.side][swing.end]
    headline = f"{voice.opening(swing.side)}: {'up' if after > before else 'down'} from {before} to {after}"
    name, text = listed(voice.given[arm] for arm in swing.side), _story(swing, voice)
    return TurningPoint(swing.end, swing.roller, text, name, before.chance, after.chance, headline)


def _decisive_roll(swing: Swing, voice: sentences.Voice) -> DecisiveRoll:
    dice = swing.played[0].step
    assert not isinstance(dice, Move)
    return DecisiveRoll(swing.end, swing.roller, list(dice), _story(swing, voice))


def _story(swing: Swing, voice: sentences.Voice) -> str:
    return f"{recollection(swing.played, voice.names, voice.opening((swing.roller,)))}."


def _side_chances(side: Side, line: Sequence[Share], voice: sentences.Voice) -> SideChances:
    name, chances = listed(voice.given[arm] for arm in side), [to_three_places(each.chance) for each in line]
    sentence = sentences.about_line(voice.opening(side), line)
    return SideChances(name, list(side), chances, list(map(str, line)), sentence)
